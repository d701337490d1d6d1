package mutant

import (
	"fmt"
	"slices"
	"strings"
)

// Kind is a kind of slip.
type Kind struct {
	Name, Group, Description string
	// Share is the kind's percentage of all faults found in the field, where it is known.
	Share float64
	// Concern weighs a missed mutant of this kind against others, from 1 to 10:
	// lost checks, errors and calls are high, and kinds that are often harmless are low.
	Concern float64
}

// The field kinds and their shares are those of Durães and Madeira's study of
// real faults, as used by G-SWFIT.
var (
	missingIf         = &Kind{"MIFS", "field", "an if is missing, with its body", 9.96, 9}
	missingCall       = &Kind{"MFC", "field", "a call is missing", 8.64, 8}
	missingAnd        = &Kind{"MLAC", "field", "an && clause is missing", 7.89, 7}
	missingGuard      = &Kind{"MIA", "field", "the if around some statements is missing", 4.32, 5}
	missingRun        = &Kind{"MLPC", "field", "a short run of statements is missing", 3.19, 7}
	missingExpression = &Kind{"MVAE", "field", "the assignment of an expression is missing", 3.00, 7}
	wrongCondition    = &Kind{"WLEC", "field", "a branch condition is inverted", 3.00, 9}
	wrongValue        = &Kind{"WVAV", "field", "a wrong value is assigned", 2.44, 5}
	missingInitial    = &Kind{"MVI", "field", "a variable is not initialised", 2.25, 5}
	missingValue      = &Kind{"MVAV", "field", "the assignment of a value is missing", 2.25, 5}
	wrongArithmetic   = &Kind{"WAEP", "field", "an argument has wrong arithmetic", 2.25, 6}
	wrongArgument     = &Kind{"WPFV", "field", "the wrong variable is an argument", 1.50, 5}

	nilError     = &Kind{"nil-error", "go", "a returned error is replaced by nil", 0, 10}
	droppedDefer = &Kind{"defer", "go", "a defer is missing", 0, 5}
	loopBranch   = &Kind{"branch", "go", "break and continue are mixed up", 0, 5}
	sliceBound   = &Kind{"slice", "go", "a slice bound is off by one", 0, 6}
	droppedCase  = &Kind{"case", "go", "a case is missing", 0, 8}

	boundary   = &Kind{"boundary", "classic", "< and <=, or > and >=, are mixed up", 0, 6}
	negation   = &Kind{"negation", "classic", "a comparison is inverted", 0, 8}
	arithmetic = &Kind{"arithmetic", "classic", "+ and -, or * and /, are mixed up", 0, 6}
	sign       = &Kind{"sign", "classic", "a minus sign is missing", 0, 5}
	increment  = &Kind{"increment", "classic", "++ and -- are mixed up", 0, 7}
	assignment = &Kind{"assignment", "classic", "+= and -=, or *= and /=, are mixed up", 0, 7}
	logical    = &Kind{"logical", "classic", "&& and || are mixed up, or an || clause or a ! is missing", 0, 6}
	result     = &Kind{"result", "classic", "a wrong result is returned", 0, 7}
	wrongConst = &Kind{"constant", "classic", "a number is off by one", 0, 2}
)

// Kinds lists every kind. Where two kinds make the same edit, the earlier names it.
var Kinds = []*Kind{
	missingIf, missingCall, missingAnd, missingGuard, missingRun, missingExpression,
	wrongCondition, wrongValue, missingInitial, missingValue, wrongArithmetic, wrongArgument,
	nilError, droppedDefer, loopBranch, sliceBound, droppedCase,
	boundary, negation, arithmetic, sign, increment, assignment, logical, result, wrongConst,
}

// SelectKinds returns the kinds with these names or in these groups, in any
// letter case. No names means all kinds.
func SelectKinds(names []string) ([]*Kind, error) {
	if len(names) == 0 {
		return Kinds, nil
	}
	var selected []*Kind
	for _, name := range names {
		name, before := strings.TrimSpace(name), len(selected)
		for _, kind := range Kinds {
			if strings.EqualFold(name, kind.Name) || strings.EqualFold(name, kind.Group) {
				selected = append(selected, kind)
			}
		}
		if len(selected) == before {
			var known []string
			for _, kind := range Kinds {
				known = append(known, kind.Name)
			}
			return nil, fmt.Errorf("--operators: there is no operator %q; choose from the groups field, go and classic, or from %s", name, strings.Join(known, ", "))
		}
	}
	return slices.DeleteFunc(slices.Clone(Kinds), func(kind *Kind) bool { return !slices.Contains(selected, kind) }), nil
}
