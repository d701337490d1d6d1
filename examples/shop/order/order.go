// Package order reads customers' orders.
package order

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// MaxQuantity is the most that one line may ask for.
const MaxQuantity = 99

// ErrEmpty is returned for an order without lines.
var ErrEmpty = errors.New("order has no lines")

// A Line asks for a quantity of one product.
type Line struct {
	SKU      string
	Quantity int
}

// Parse reads an order with one "SKU QUANTITY" pair per line.
// It skips blank lines and those that start with #.
func Parse(r io.Reader) ([]Line, error) {
	var lines []Line
	scanner := bufio.NewScanner(r)
	for n := 1; scanner.Scan(); n++ {
		text := strings.TrimSpace(scanner.Text())
		if text == "" || strings.HasPrefix(text, "#") {
			continue
		}
		line, err := parseLine(text)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
		lines = append(lines, line)
	}
	if err := scanner.Err(); err != nil {
		return nil, fmt.Errorf("read order: %w", err)
	}
	if len(lines) == 0 {
		return nil, ErrEmpty
	}
	return lines, nil
}

func parseLine(text string) (Line, error) {
	fields := strings.Fields(text)
	if len(fields) != 2 {
		return Line{}, fmt.Errorf("want SKU and quantity, got %q", text)
	}
	quantity, err := strconv.Atoi(fields[1])
	if err != nil {
		return Line{}, fmt.Errorf("quantity: %w", err)
	}
	if quantity < 1 || quantity > MaxQuantity {
		return Line{}, fmt.Errorf("quantity %d is out of range", quantity)
	}
	return Line{SKU: strings.ToUpper(fields[0]), Quantity: quantity}, nil
}
