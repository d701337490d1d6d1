// Package vote judges one implementation's answer to a call by those of others.
//
// No implementation is known to be right, so a verdict is an estimate: it says
// that the subject stands alone, or with a minority.
package vote

// Answer is what one implementation made of a call.
type Answer struct {
	// Refused says that it returned an error.
	Refused bool
	// Value is equal for equal results, or for errors of one kind. Vague says that the error is of no known kind.
	Value uint64
	Vague bool
}

// Verdict is how the subject differs from the others.
type Verdict uint8

// The verdicts.
const (
	Agrees Verdict = iota
	// Silent is success where an error was due, and Hindering the wrong error.
	Silent
	Hindering
	// Changed is another result, or an error where a result was due.
	Changed
)

// Judge returns the verdict on the subject, and the number of one of the others
// that stands for the winning answer. The subject loses a tie, so that a single other can outvote it.
func Judge(subject Answer, others []Answer) (verdict Verdict, witness int) {
	sides := func(answer Answer) bool { return answer.Refused == subject.Refused }
	if witness, outvoted := outvote(others, sides, func(a, b Answer) bool { return a.Refused == b.Refused }); outvoted && subject.Refused {
		return Changed, witness
	} else if outvoted {
		return Silent, witness
	}
	witness, outvoted := outvote(others, func(answer Answer) bool { return answer == subject }, func(a, b Answer) bool {
		return a == b && sides(a) && !a.Vague
	})
	switch {
	case !outvoted:
		return Agrees, 0
	case subject.Refused:
		return Hindering, witness
	}
	return Changed, witness
}

func outvote(others []Answer, withSubject func(Answer) bool, alike func(a, b Answer) bool) (witness int, outvoted bool) {
	support, most := 1, 0
	for i, answer := range others {
		if withSubject(answer) {
			support++
			continue
		}
		votes := 0
		for _, other := range others {
			if alike(answer, other) {
				votes++
			}
		}
		if votes > most {
			witness, most = i, votes
		}
	}
	return witness, most >= support
}
