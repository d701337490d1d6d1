package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/onager-go/onager/internal/campaign"
)

type format string

const (
	text format = "text"
	json format = "json"
)

func (f *format) String() string { return string(*f) }
func (f *format) Type() string   { return "FORMAT" }

func (f *format) Set(name string) error {
	if *f = format(strings.ToLower(name)); !slices.Contains([]format{text, json}, *f) {
		return errors.New("choose text or json")
	}
	return nil
}

// pattern is a regular expression, or nil.
type pattern struct{ *regexp.Regexp }

func (p *pattern) Type() string { return "REGEXP" }

func (p *pattern) String() string {
	if p.Regexp == nil {
		return ""
	}
	return p.Regexp.String()
}

func (p *pattern) Set(text string) (err error) {
	p.Regexp, err = regexp.Compile(text)
	return err
}

// size is a number of bytes.
type size uint64

// A Go program reserves about this much before it starts.
const leastMemory = 256 << 20

func (s *size) String() string { return strings.ReplaceAll(humanize.IBytes(uint64(*s)), " ", "") }
func (s *size) Type() string   { return "SIZE" }

func (s *size) Set(text string) error {
	bytes, err := humanize.ParseBytes(text)
	if err != nil || bytes < leastMemory || bytes > 1<<50 {
		return errors.New("give a size of at least 256MiB, such as 4GiB")
	}
	*s = size(bytes)
	return nil
}

// share is a number from 0 to 1, which may be given as a percentage.
type share float64

func (s *share) String() string { return strconv.FormatFloat(float64(*s), 'g', -1, 64) }
func (s *share) Type() string   { return "SHARE" }

func (s *share) Set(text string) error {
	digits, percent := strings.CutSuffix(text, "%")
	value, err := strconv.ParseFloat(digits, 64)
	if percent || value > 1 {
		value /= 100
	}
	if *s = share(value); err != nil || !(0 <= value && value <= 1) {
		return errors.New("write it like 0.8 or 80%")
	}
	return nil
}

// addSelection adds the flags that say which experiments a campaign makes.
func addSelection(command *cobra.Command, o *campaign.Options, budget time.Duration) {
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.Since, "since", "", "keep to lines changed since the merge base with `REF`")
	flags.StringArrayVar(&o.Exclude, "exclude", nil, "leave out files that match `GLOB` (repeatable)")
	flags.DurationVar(&o.Budget, "budget", budget, "stop after this `TIME`, such as 90s; 0 for no limit")
	addWork(command, o)
}

func addWork(command *cobra.Command, o *campaign.Options) {
	flags := command.Flags()
	flags.SortFlags = false
	flags.Uint64Var(&o.Seed, "seed", 1, "`N` fixes the order of experiments")
	flags.IntVarP(&o.Workers, "jobs", "j", 0, "run `N` experiments at once (default: one for each processor, more while tests sleep)")
}

// complete fills in what the arguments say: packages, then go test flags after --.
func complete(o *campaign.Options, flags *common, command *cobra.Command, args []string) error {
	o.Command, o.Dir, o.Patterns = command.Name(), flags.dir, args
	if dash := command.ArgsLenAtDash(); dash >= 0 {
		o.Patterns, o.GoFlags = args[:dash], args[dash:]
	}
	switch {
	case o.Workers < 1 && command.Flags().Changed("jobs"):
		return fmt.Errorf("-j %d: give at least 1", o.Workers)
	case o.Budget < 0:
		return fmt.Errorf("--budget %s: give a positive time, or 0 for no limit", o.Budget)
	case o.Since == "" && command.Flags().Changed("since"):
		return errors.New("--since is empty; name a branch or commit")
	}
	return nil
}
