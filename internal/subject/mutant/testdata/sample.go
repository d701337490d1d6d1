package sample

import (
	"errors"
	"log"
	"strings"
	"sync"
)

const Limit = 10 // want constant

type Shelf struct {
	mutex sync.Mutex
	items []string
	full  bool
	count int
}

func (s *Shelf) Add(item, label string) error {
	s.mutex.Lock()                              // want MFC
	defer s.mutex.Unlock()                      // want defer
	if s.full && strings.HasPrefix(item, "x") { // want MIFS WLEC logical MLAC MLAC WPFV
		return errors.New("full") // want nil-error
	}
	log.Printf("adding %s, number %d", label, s.count+1)
	s.items = append(s.items, item) // want MVAE MLPC
	s.count++                       // want MVAE increment
	if s.count >= Limit {           // want MIFS MIA WLEC boundary
		s.full = true // want WVAV
	}
	return nil
}

func (s *Shelf) Clear() {
	s.items = s.items[:s.count] // want MVAE slice
	s.full = false              // want MVAV WVAV
}

func Weigh(items []string, tare int) int {
	total := Limit // want MVI
	for _, item := range items {
		switch item {
		case "crate": // want case
			total += tare // want assignment
		case "":
		}
		if len(item) == tare { // want MIFS WLEC
			continue // want branch
		}
	}
	return max(total-tare, -tare) // want result WAEP sign
}

func Half(n, m int) bool { return n/m != n } // want negation arithmetic

//onager:ignore only a cache
func Ignored(n int) int { return -n }

func PartlyIgnored(n int) (m int) {
	m = -n //onager:ignore either sign will do
	//onager:ignore cannot happen
	if m > n {
		m--
	}
	if m < n {
		log.Println("less")
	}
	return m // want result
}
