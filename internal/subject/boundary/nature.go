package boundary

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/source"
)

// Cause is what can make a call fail.
type Cause uint8

// The causes.
const (
	// Never is for a call that returns no error, or only nil, or only makes or passes on errors.
	Never Cause = iota
	// Input is for one whose error is an answer about its arguments, as a parser's is.
	Input
	// World is for one that can fail whatever its arguments are.
	World
)

// Nature is what is known of how a call fails.
type Nature struct {
	Cause Cause
	// Relays says that it fails only if one of its streams does, and Writes that it writes to them.
	Relays, Writes bool
	// Prints says that it is of the kind whose errors Go code leaves unchecked where it has none to return.
	Prints bool
	// Remote says that its package is about the network, and Sends that it only tells a peer something.
	Remote, Sends bool
	// Outward says that it can fail even if its streams cannot.
	Outward bool
	// Vetted says that its input has been checked before.
	Vetted bool
}

var (
	// worldly matches the standard packages whose functions reach outside the process.
	worldly = regexp.MustCompile(`^(os(/exec|/user)?|io(/fs|/ioutil)?|net(/http|/rpc|/smtp)?|syscall|database/sql|crypto/tls|plugin|golang\.org/x/sys/.*)$`)
	// parsing matches their members that only look at their arguments, and touching the like of other packages that do not.
	parsing  = regexp.MustCompile(`^(net\.(Parse|SplitHostPort|Resolve.*Addr)|net/http\.(NewRequest|Parse)|\(\*net/http\.Request\)\.(Cookie|FormFile|MultipartReader)|os/exec\.LookPath|io/fs\.(Sub|Glob)|crypto/tls\.X509KeyPair|\(\*database/sql\.Null\w*\)\.Scan|\(\*(mime|archive|encoding|compress)/\w+\.\w+\)\.Set|os\.(Set|Unset)env|os\.User\w+Dir)`)
	touching = regexp.MustCompile(`^(path/filepath\.(Walk|WalkDir|EvalSymlinks)|(text|html)/template\.Parse(Files|Glob|FS)|archive/zip\.OpenReader|time\.LoadLocation)$`)
	// inert matches what has an error result and no failure of its own that a fault could stand for.
	inert = regexp.MustCompile(`^(fmt\.(Errorf|Print.*)|errors\..*|\(context\.Context\)\.Err|context\.Cause|\(\*(bytes\.(Buffer|Reader)|strings\.(Builder|Reader))\)\..*|` +
		`(math|crypto)/rand\.Read|\(\*math/rand\.Rand\)\.Read|\(\*hash/maphash\.Hash\)\..*|\(\*io\.Pipe(Reader|Writer)\)\.Close.*|\(\*bufio\.Reader\)\.Unread.*|` +
		`\(\*golang\.org/x/sync/errgroup\.Group\)\.Wait|path/filepath\.(Abs|Rel)|compress/\w+\.NewWriter\w*|\(compress/flate\.Resetter\)\.Reset|\(.*\)\.(Unwrap|Cause|\w+OrNil))$`)
	// Calls with these names fail only if a stream does. What an encoder refuses depends on types, which a test would have shown.
	writing   = regexp.MustCompile(`^(Write|Copy|F?[pP]rint|Flush|Sync|Encode|Execute|Create)`)
	reading   = regexp.MustCompile(`^(Read|Seek|Peek|Discard|Err|Close)`)
	sending   = regexp.MustCompile(`^(Write|Flush|Close|Send|Reply|Reject|Exit|Hijack|Ping)`)
	answering = regexp.MustCompile(`^(Marshal|Unmarshal|Parse|Valid|Decode|Encode|Gob|Set$|Scan$|Value$|Check|Verify|Match|Convert)`)
)

// belated holds the calls that keep their error for another to give, and the name of that one.
var belated = map[string]string{"(*bufio.Scanner).Scan": "Err", "(*database/sql.Rows).Next": "Err", "(*encoding/csv.Writer).Flush": "Error"}

func (c *callSite) failsLast() bool {
	results := c.signature.Results()
	return results.Len() > 0 && source.IsError(results.At(results.Len()-1).Type())
}

func (c *callSite) nature() Nature {
	full, name := c.Callee(c.expr), c.callee.Name()
	streams, live := c.streams()
	n := Nature{Cause: World, Remote: c.callees.networked(c.callee.Pkg())}
	n.Sends = n.Remote && sending.MatchString(name)
	n.Writes = streams > 0 && (writing.MatchString(name) && !strings.HasSuffix(name, "File") || name == "Close" && c.receiver() != nil && hasMethod(c.TypeOf(c.receiver()), "Write"))
	n.Relays = n.Writes || streams > 0 && (reading.MatchString(name) || belated[full] != "") && !strings.HasSuffix(name, "File")
	n.Prints = strings.HasPrefix(full, "fmt.Fprint") || full == "io.WriteString" || full == "(net/http.ResponseWriter).Write"
	takesError := slices.ContainsFunc(c.parameters(), source.IsError) && c.signature.Results().Len() == 1
	switch {
	case !c.failsLast() && belated[full] == "" || inert.MatchString(full) || takesError || n.Relays && live == 0 || c.cannotRefuse(full):
		return Nature{}
	case c.abstract():
		if live == 0 && answering.MatchString(name) && !c.takesContext() {
			n.Cause = Input
		}
		return n
	}
	summary := c.callees.summarise(c.callee.(*types.Func))
	path := c.callee.Pkg().Path()
	n.Outward = path == "os" || path == "os/exec" || strings.HasPrefix(path, "database/") || touching.MatchString(full) || c.takesContext()
	switch {
	case belated[full] != "":
	case summary.never || summary.always && c.signature.Results().Len() == 1:
		return Nature{}
	case parsing.MatchString(full) || summary.sentinel != "":
		n.Cause = Input
	case live == 0 && !worldly.MatchString(path) && !touching.MatchString(full) && !summary.worldly && !c.takesContext():
		n.Cause = Input
	}
	constant := (c.receiver() == nil || strings.HasPrefix(name, "Set")) && len(c.expr.Args) > 0 && !slices.ContainsFunc(c.expr.Args, func(arg ast.Expr) bool { return c.Info.Types[arg].Value == nil })
	if n.Cause == Input && constant {
		return Nature{}
	}
	n.Vetted = n.Cause == Input && c.vetted()
	return n
}

func (c *callSite) takesContext() bool {
	return slices.ContainsFunc(c.parameters(), func(t types.Type) bool { return t.String() == "context.Context" })
}

// cannotRefuse recognises the encoding of a value whose type is sure to encode, and the use of bytes that are known to be buffered.
func (c *callSite) cannotRefuse(callee string) bool {
	if strings.HasPrefix(callee, "encoding/json.Marshal") {
		return plainData(c.TypeOf(c.expr.Args[0]), 0)
	}
	if callee != "(*bufio.Reader).Discard" && callee != "(*bufio.Reader).Peek" {
		return false
	}
	for node := range ast.Preorder(c.declaration) {
		if call, ok := node.(*ast.CallExpr); ok && call.End() <= c.expr.Rparen {
			if earlier := c.Callee(call); earlier == "(*bufio.Reader).Buffered" || earlier == "(*bufio.Reader).Peek" && earlier != callee {
				return true
			}
		}
	}
	return c.TextOf(c.expr.Args[0]) == "0"
}

func plainData(t types.Type, depth int) bool {
	const deepest = 6
	for _, method := range []string{"MarshalJSON", "MarshalText"} {
		if depth > deepest || hasMethod(t, method) {
			return false
		}
	}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Info()&(types.IsBoolean|types.IsInteger|types.IsString) != 0
	case *types.Struct:
		return !slices.ContainsFunc(slices.Collect(t.Fields()), func(field *types.Var) bool {
			return (field.Exported() || field.Embedded()) && !plainData(field.Type(), depth+1)
		})
	case *types.Map:
		return source.Is(t.Key(), types.IsString|types.IsInteger) && plainData(t.Elem(), depth+1)
	case *types.Chan:
		return false
	case interface{ Elem() types.Type }:
		return plainData(t.Elem(), depth+1)
	}
	return false
}
