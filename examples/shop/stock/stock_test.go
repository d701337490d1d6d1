package stock

import (
	"errors"
	"testing"
)

func reserve(t *testing.T, w *Warehouse, sku string, quantity int) int {
	t.Helper()
	id, err := w.Reserve(sku, quantity)
	if err != nil {
		t.Fatal(err)
	}
	return id
}

func TestReserve(t *testing.T) {
	w := New(map[string]int{"TEA": 5})
	reserve(t, w, "TEA", 1)
	if got := w.Available("TEA"); got != 4 {
		t.Errorf("Available = %d, want 4", got)
	}
	reserve(t, w, "TEA", 4)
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
	id := reserve(t, w, "TEA", 2)
	reserve(t, w, "TEA", 1)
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
