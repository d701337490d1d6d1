package stock

import (
	"errors"
	"testing"
)

func reserveTea(t *testing.T, w *Warehouse, quantity int) int {
	t.Helper()
	id, err := w.Reserve("TEA", quantity)
	if err != nil {
		t.Fatal(err)
	}
	return id
}

func TestReserve(t *testing.T) {
	w := New(map[string]int{"TEA": 5})
	reserveTea(t, w, 1)
	if got := w.Available("TEA"); got != 4 {
		t.Errorf("Available = %d, want 4", got)
	}
	reserveTea(t, w, 4)
	if _, err := w.Reserve("TEA", 1); !errors.Is(err, ErrOutOfStock) {
		t.Errorf("error = %v, want %v", err, ErrOutOfStock)
	}
}

func TestReserveRejectsBadQuantity(t *testing.T) {
	w := New(map[string]int{"TEA": 5})
	for _, quantity := range []int{0, -1} {
		if _, err := w.Reserve("TEA", quantity); !errors.Is(err, ErrQuantity) {
			t.Errorf("Reserve(%d): error = %v, want %v", quantity, err, ErrQuantity)
		}
	}
}

func TestRelease(t *testing.T) {
	w := New(map[string]int{"TEA": 5})
	id := reserveTea(t, w, 2)
	reserveTea(t, w, 1)
	if err := w.Release(id); err != nil {
		t.Fatal(err)
	}
	if got := w.Available("TEA"); got != 4 {
		t.Errorf("Available = %d, want 4", got)
	}
}

func TestReleaseRejectsUnknownID(t *testing.T) {
	if err := New(nil).Release(7); !errors.Is(err, ErrNotReserved) {
		t.Errorf("error = %v, want %v", err, ErrNotReserved)
	}
}
