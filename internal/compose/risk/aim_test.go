package risk

import (
	"fmt"
	"testing"

	"github.com/onager-go/onager/internal/experiment"
)

func TestOnlyMajorDependenciesAreTested(t *testing.T) {
	components := []*experiment.Component{{Name: "own", Prob: 1e-6}}
	for i := range 10 {
		// Two functions each, of a package whose prob is half that of the one before.
		function := &experiment.Component{Package: fmt.Sprint(i), ThirdParty: true, Prob: 0.25 / float64(int(1)<<i)}
		components = append(components, function, new(*function))
	}
	for size, want := range map[int]string{385: "own001122334499", 3000: "own0011223344556699", 1 << 30: "own00112233445566778899"} {
		got := ""
		for _, c := range worthTesting(components, func(c *experiment.Component) bool { return c.Package == "9" }, size) {
			got += home(c)
		}
		if got != want {
			t.Errorf("with %d faults, %s are tested, want %s", size, got, want)
		}
	}
}
