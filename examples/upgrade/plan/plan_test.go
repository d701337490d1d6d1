package plan

import (
	"testing"

	"example.com/upgrade/lock"
)

func TestNewest(t *testing.T) {
	releases := []Release{{Name: "log", Version: "1.3.0"}, {Name: "log", Version: "2.0.0"}}
	got, err := Newest(lock.Pin{Name: "log", Version: "1.2.0", Range: "< 2.0.0"}, releases)
	if got != releases[0] || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}
