package lock

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestRoundTrip(t *testing.T) {
	path, pins := filepath.Join(t.TempDir(), "app.lock"), []Pin{{"log", "1.2.0", ">= 1.2.0, < 2.0.0"}}
	if err := Write(path, pins); err != nil {
		t.Fatal(err)
	}
	if got, err := Read(path); err != nil || !slices.Equal(got, pins) {
		t.Errorf("got %v, %v", got, err)
	}
}
