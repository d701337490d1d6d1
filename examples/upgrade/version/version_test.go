package version

import "testing"

func TestNewer(t *testing.T) {
	if newer, err := Newer("1.10.0", "1.9.0"); !newer || err != nil {
		t.Errorf("got %v, %v", newer, err)
	}
	if _, err := Newer("one", "1.9.0"); err == nil {
		t.Error("a word is taken for a version")
	}
}

func TestWithin(t *testing.T) {
	for text, want := range map[string]bool{"1.1.9": false, "1.2.0": true, "2.0.0": false} {
		if got, err := Within(text, ">= 1.2.0, < 2.0.0"); got != want || err != nil {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}
