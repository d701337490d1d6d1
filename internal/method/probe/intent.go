package probe

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// intent is what an author has said of a function, in its name and its doc.
type intent struct {
	// panics says that it may panic, and promises that it does not.
	panics, promises bool
	must             bool
	exits, waits     bool
	// keeps says that it starts or stores something that outlasts the call.
	keeps bool
	// orders says that there are rules for when it may be called, or for what may follow it.
	orders bool
	// private says that it is exported only for its own package or tests.
	private bool
	// demands are the sentences that rule out some arguments, and welcomes those that allow a nil.
	demands, welcomes []string
}

var (
	sentenceEnd = regexp.MustCompile(`[.!] |; `)
	clauseEnd   = regexp.MustCompile(`(?i), (but|and|unless) | but `)

	panicWord = regexp.MustCompile(`(?i)\bpanic(s|ked|king)?\b`)
	negation  = regexp.MustCompile(`(?i)(\b(never|not|cannot|without|no|instead of|rather than)|n['’]t)( \w+){0,2} panic|\bnon-?panic|panic-(free|safe)`)
	recovery  = regexp.MustCompile(`(?i)\brecover`)
	// A promise with a condition says nothing of other arguments.
	qualifier = regexp.MustCompile(`(?i)\b(if|when|unless|as long as|provided)\b|\b(on|for|with) (a |an |the )?(nil|zero|empty|negative)|\b(using|level|nor)\b`)
	ofAnother = regexp.MustCompile(`(?i)\b(unlike|like|see|use) \[?[\w.]*Must|, which panics|\bto panic instead`)

	demand     = regexp.MustCompile(`(?i)\b(must|should|ha(s|ve) to|needs? to|assum|requir|precondition|undefined|unspecified|only (be|valid)|responsib|expects|not (allowed|safe)|illegal|never called)`)
	anyDemand  = regexp.MustCompile(`(?i)\b(positive|non-?negative|non-?empty|non-?zero)\b`)
	errorWord  = regexp.MustCompile(`(?i)\berrors?\b|\bErr[A-Z]`)
	nilWelcome = regexp.MustCompile(`(?i)\b(may|can) be nil|nil[- ]safe|\bsafe\b.*\bnil\b|\bnil\b.*\b(is (ok|fine|allowed|valid|safe|accepted|treated)|no-?op)|accepts (a )?nil|not panic (on|for|if|when).*\bnil\b`)
	ofReceiver = regexp.MustCompile(`(?i)receiver|nil[- ]safe|\bon a nil\b`)
	privateDoc = regexp.MustCompile(`(?i)(called|used) only (from|by|in)|only (be )?(called|used) (from|by)|internal use|(for|in) test(s|ing) only`)
	ordering   = regexp.MustCompile(`(?i)\b(must|should) (not |only |never )?be (called|used|invoked)|must (first )?call|only valid|(is|are) undefined|\b(must|should) not be (empty|closed|modified)|not be used after|longer (be )?(used|valid|usable)`)

	mustName  = regexp.MustCompile(`(^|[a-z])Must($|[A-Z0-9_])|^Require[A-Z]|OrDie`)
	panicName = regexp.MustCompile(`Panic($|[A-Zf]|ln)`)
	exitName  = regexp.MustCompile(`(Exit|Fatal|Terminate|Abort|Die|Kill|Goexit|FailNow|SkipNow)($|[A-Zf]|ln)`)
	exitDoc   = regexp.MustCompile(`(?i)\b(exit(s|ing)?|fatal|terminates|aborts|dies|kills|goexit)\b`)
	waitName  = regexp.MustCompile(`^(Wait|Await|Sleep|R?Lock|Acquire|Serve|Listen|Accept|Run|Loop|Recv|Receive|Watch|Block|Join|Park)($|[A-Z])|(Wait|Serve|Loop)$`)
	waitDoc   = regexp.MustCompile(`(?i)\b(block(s|ed|ing) (until|while|if|for|when|the caller)|(will|may|can|it) blocks?|blocking|wait(s|ing)?|sleeps?|pauses?|deadlock|forever|never returns)\b`)
	keepName  = regexp.MustCompile(`^(Start|Go|Run|Spawn|Serve|Listen|Watch|Notify|Subscribe|Schedule|After|Register|Add|Append|Handle|Push|Put|Store|Publish|On|Use|Tick)($|[A-Z])|Async|Var$`)
	keepDoc   = regexp.MustCompile(`(?i)goroutine|background|\bleak|register|caller must|must (be )?(call|clos|stop|releas)|responsib`)
)

func readIntent(name, doc string) intent {
	doc = strings.Join(strings.Fields(doc), " ")
	in := intent{
		panics: panicName.MatchString(name), must: mustName.MatchString(name), orders: ordering.MatchString(doc),
		exits: exitName.MatchString(name) || exitDoc.MatchString(doc), waits: waitName.MatchString(name) || waitDoc.MatchString(doc),
		keeps: keepName.MatchString(name) || keepDoc.MatchString(doc), private: privateDoc.MatchString(doc),
	}
	for _, sentence := range sentenceEnd.Split(doc, -1) {
		// What is answered with an error is allowed.
		if demand.MatchString(sentence) && !errorWord.MatchString(sentence) {
			in.demands = append(in.demands, sentence)
		}
		for _, clause := range clauseEnd.Split(sentence, -1) {
			if nilWelcome.MatchString(clause) {
				in.welcomes = append(in.welcomes, clause)
			}
			switch negated := negation.MatchString(clause); {
			case !panicWord.MatchString(clause):
			case recovery.MatchString(clause):
				in.promises = in.promises || errorWord.MatchString(sentence)
			case negated:
				in.promises = in.promises || !qualifier.MatchString(clause)
			case !ofAnother.MatchString(clause):
				in.panics = true
			}
		}
	}
	in.promises = in.promises && !in.panics
	return in
}

func names(sentence, param string) bool {
	words := strings.FieldsFunc(sentence, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	// The article is no parameter.
	if param == "a" {
		return strings.Contains(sentence, "a must") || strings.Contains(sentence, "a and b")
	}
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, param) })
}

// restricts reports whether the doc rules out values of a parameter, by name or, if it has an exceptional one, in general.
func (in intent) restricts(param string, exceptional bool) bool {
	return slices.ContainsFunc(in.demands, func(sentence string) bool {
		return names(sentence, param) || exceptional && anyDemand.MatchString(sentence)
	})
}

// acceptsNil reports whether the doc allows a nil for a parameter.
func (in intent) acceptsNil(params []string, i int) bool {
	return slices.ContainsFunc(in.welcomes, func(clause string) bool {
		return names(clause, params[i]) || len(params) == 1 || i == 0 && ofReceiver.MatchString(clause)
	})
}
