// Package report writes runs, experiments and forecasts for people and for programs.
//
// Much of what it writes comes from the subject: source, test names and test
// output. In text, control characters in all of it are shown as escapes, so
// that none can steer a terminal.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/onager-go/onager/internal/compose/risk"
	"github.com/onager-go/onager/internal/compose/wrap"
	"github.com/onager-go/onager/internal/experiment"
)

// Document is what can be written as JSON.
type Document interface {
	experiment.Run | experiment.Experiment | experiment.Forecast | []experiment.Run | Replay | wrap.Result | risk.Comparison
}

// JSON writes one document.
func JSON[D Document](w io.Writer, document D) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

// Plain returns text with all that a terminal would obey, or that reorders a line, written as escapes.
func Plain(text string) string {
	var plain strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			plain.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			plain.WriteRune(r)
		}
	}
	return plain.String()
}

// page collects lines of text.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// gap makes sure that a blank line comes before what follows.
func (p *page) gap() {
	if p.Len() > 0 && !strings.HasSuffix(p.String(), "\n\n") {
		p.WriteByte('\n')
	}
}

func (p *page) indented(indent, text string) {
	for line := range strings.Lines(text) {
		p.line("%s", strings.TrimRight(indent+line, " \t\r\n"))
	}
}

func (p *page) flush(w io.Writer) error {
	_, err := io.WriteString(w, Plain(p.String()))
	return err
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
