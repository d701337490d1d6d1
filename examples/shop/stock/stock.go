// Package stock keeps track of what is on the shelves.
package stock

import (
	"errors"
	"fmt"
	"sync"
)

// Errors that a Warehouse returns.
var (
	ErrQuantity    = errors.New("quantity must be positive")
	ErrOutOfStock  = errors.New("out of stock")
	ErrNotReserved = errors.New("no such reservation")
)

type reservation struct {
	sku      string
	quantity int
}

// A Warehouse holds products for orders. It is safe for concurrent use.
type Warehouse struct {
	mu        sync.Mutex
	available map[string]int
	reserved  map[int]reservation
	lastID    int
}

// New returns a warehouse that holds the given quantity of each SKU.
func New(quantities map[string]int) *Warehouse {
	w := &Warehouse{available: map[string]int{}, reserved: map[int]reservation{}}
	for sku, quantity := range quantities {
		w.available[sku] = quantity
	}
	return w
}

// Available reports how many units of a product can still be reserved.
func (w *Warehouse) Available(sku string) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.available[sku]
}

// Reserve sets units aside and returns the reservation's id.
func (w *Warehouse) Reserve(sku string, quantity int) (int, error) {
	if quantity <= 0 {
		return 0, ErrQuantity
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.available[sku] < quantity {
		return 0, fmt.Errorf("%w: %s", ErrOutOfStock, sku)
	}
	w.available[sku] -= quantity
	w.lastID++
	w.reserved[w.lastID] = reservation{sku: sku, quantity: quantity}
	return w.lastID, nil
}

// Release cancels a reservation and puts its units back.
func (w *Warehouse) Release(id int) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	r, ok := w.reserved[id]
	if !ok {
		return ErrNotReserved
	}
	w.available[r.sku] += r.quantity
	delete(w.reserved, id)
	return nil
}
