package probe

import "testing"

func TestWhatDocsSayOfPanics(t *testing.T) {
	const silent, panics, promises = "silent", "panics", "promises"
	for doc, want := range map[string]string{
		"F panics if n < 0.":                                       panics,
		"It will\npanic on overflow.":                              panics,
		"F panics if n < 0. It does not panic for zero.":           panics,
		"F does not panic on nil, but panics if n is negative.":    panics,
		"F does not panic.":                                        promises,
		"It won't panic, whatever it is given.":                    promises,
		"F returns an error rather than panicking.":                promises,
		"Panics are recovered and returned as errors.":             promises,
		"F is the non-panicking form of G.":                        promises,
		"F does not panic if s is sorted.":                         silent,
		"F is like MustF, which panics, but returns an error.":     silent,
		"The default chain recovers panics and logs them.":         silent,
		"Using F at Fatal level will not panic nor exit.":          silent,
		"F counts Hispanic names.":                                 silent,
		"F returns an error if s is not valid or not as expected.": silent,
	} {
		got := silent
		if in := readIntent("F", doc); in.panics {
			got = panics
		} else if in.promises {
			got = promises
		}
		if got != want {
			t.Errorf("%q: %s", doc, got)
		}
	}
}

func TestWhatDocsSayOfArguments(t *testing.T) {
	for doc, want := range map[string]bool{
		"n must be at least 1.": true, "Precondition: n != 0": true, "F requires a positive size.": true,
		"n must be positive, or F returns an error.": false, "The list must be sorted.": false, "F returns n.": false,
	} {
		if readIntent("F", doc).restricts("n", true) != want {
			t.Errorf("%q restricts n: %t", doc, !want)
		}
	}
	for doc, want := range map[string]bool{"log may be nil.": true, "It is safe to call on a nil receiver.": false, "log must not be nil.": false} {
		if readIntent("F", doc).acceptsNil([]string{"r", "log"}, 1) != want {
			t.Errorf("%q accepts a nil log: %t", doc, !want)
		}
	}
}

func TestNilForSomethingElse(t *testing.T) {
	if readIntent("F", "The header may be nil.").acceptsNil([]string{"cmd", "dir"}, 0) {
		t.Error("cmd may be nil")
	}
}

func TestWhatNamesSay(t *testing.T) {
	for name, want := range map[string]bool{"MustParse": true, "Must": true, "Panicf": true, "ParseOrPanic": true, "Fatalln": true, "Mustache": false, "Hispanic": false, "Diet": false} {
		if in := readIntent(name, ""); (in.must || in.panics || in.exits) != want {
			t.Errorf("%s: %+v", name, in)
		}
	}
	if readIntent("Until", "Until returns the text until the first block of dots.").waits {
		t.Error("Until waits")
	}
}
