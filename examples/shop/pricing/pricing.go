// Package pricing works out what an order costs.
package pricing

import (
	"errors"
	"fmt"

	"example.com/shop/order"
)

// Cents is an amount of money.
type Cents int

const (
	bulkQuantity  = 10
	bulkPercent   = 15
	memberPercent = 5

	shippingFee      Cents = 495
	freeShippingFrom Cents = 5000
)

// ErrUnknownProduct is returned for a SKU that has no price.
var ErrUnknownProduct = errors.New("unknown product")

// A Catalog holds the unit price of each SKU.
type Catalog map[string]Cents

// A Quote is the price of an order.
type Quote struct {
	Subtotal Cents
	Discount Cents
	Shipping Cents
}

// Quote prices an order. Each line gets the bulk discount or the members'
// discount, never both, and shipping depends on the price after discounts.
func (c Catalog) Quote(lines []order.Line, member bool) (Quote, error) {
	var q Quote
	for _, line := range lines {
		price, ok := c[line.SKU]
		if !ok {
			return Quote{}, fmt.Errorf("%w: %s", ErrUnknownProduct, line.SKU)
		}
		amount := price * Cents(line.Quantity)
		q.Subtotal += amount
		q.Discount += discount(amount, line.Quantity, member)
	}
	q.Shipping = shipping(q.Subtotal - q.Discount)
	return q, nil
}

// Total is what the customer pays.
func (q Quote) Total() Cents {
	return q.Subtotal - q.Discount + q.Shipping
}

// Refund is what the customer gets back on cancelling the order.
// Shipping is not refunded once the parcel has left.
func (q Quote) Refund(shipped bool) Cents {
	if shipped {
		return q.Total() - q.Shipping
	}
	return q.Total()
}

func discount(amount Cents, quantity int, member bool) Cents {
	switch {
	case quantity >= bulkQuantity:
		return amount * bulkPercent / 100
	case member:
		return amount * memberPercent / 100
	}
	return 0
}

func shipping(goods Cents) Cents {
	if goods >= freeShippingFrom {
		return 0
	}
	return shippingFee
}
