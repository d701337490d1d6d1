package pricing

import (
	"errors"
	"testing"

	"example.com/shop/order"
)

var catalog = Catalog{"TEA": 400, "MUG": 1200, "KETTLE": 6500}

func TestQuote(t *testing.T) {
	tests := []struct {
		name   string
		lines  []order.Line
		member bool
		want   Cents
	}{
		{"small order", []order.Line{{SKU: "TEA", Quantity: 2}, {SKU: "MUG", Quantity: 1}}, false, 2495},
		{"free shipping", []order.Line{{SKU: "KETTLE", Quantity: 1}}, false, 6500},
		{"member", []order.Line{{SKU: "MUG", Quantity: 2}}, true, 2775},
		{"just below bulk", []order.Line{{SKU: "TEA", Quantity: 9}}, false, 4095},
		{"bulk", []order.Line{{SKU: "TEA", Quantity: 10}}, false, 3895},
		{"discounts do not add up", []order.Line{{SKU: "MUG", Quantity: 10}}, true, 10200},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			q, err := catalog.Quote(tt.lines, tt.member)
			if err != nil {
				t.Fatal(err)
			}
			if got := q.Total(); got != tt.want {
				t.Errorf("Total = %d, want %d", got, tt.want)
			}
		})
	}
}

func TestQuoteRejectsUnknownProduct(t *testing.T) {
	_, err := catalog.Quote([]order.Line{{SKU: "SPOON", Quantity: 1}}, false)
	if !errors.Is(err, ErrUnknownProduct) {
		t.Errorf("error = %v, want %v", err, ErrUnknownProduct)
	}
}
