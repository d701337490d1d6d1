package boundary

import (
	"cmp"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// shape is an error that the callees whose full names match can return.
type shape struct {
	callees *regexp.Regexp
	says    string
	// source has $op for the operation, and $text for the first string among the arguments.
	source string
}

const ioError = "an I/O error"

// shapes is in order of precedence.
var shapes = []shape{
	{regexp.MustCompile(`^strconv\.(Atoi|Parse)`), "a syntax error", `&‹strconv.NumError›{Func: "$name", Num: $text, Err: «strconv.ErrSyntax»}`},
	{regexp.MustCompile(`^strconv\.`), "a syntax error", `«strconv.ErrSyntax»`},
	{regexp.MustCompile(`^encoding/json\.(Unmarshal|Compact|Indent)`), "a syntax error", `«encoding/json.Unmarshal»([]byte("{"), new(struct{}))`},
	{regexp.MustCompile(`^encoding/json\.Marshal`), "an unsupported value", `&‹encoding/json.UnsupportedValueError›{Str: "NaN"}`},
	{regexp.MustCompile(`^time\.Parse(InLocation)?$`), "a syntax error", `&‹time.ParseError›{Layout: arg0, Value: arg1, Message: ": bad value"}`},
	{regexp.MustCompile(`^(\(\*)?net/url\.(URL\)\.)?Parse(RequestURI)?$|^net/http\.NewRequest`), "a bad URL", `&‹net/url.Error›{Op: "parse", URL: $text, Err: ‹net/url.EscapeError›("%zz")}`},
	{regexp.MustCompile(`^net/url\.`), "a bad escape", `‹net/url.EscapeError›("%zz")`},
	{regexp.MustCompile(`^regexp\.`), "a syntax error", `&‹regexp/syntax.Error›{Code: «regexp/syntax.ErrMissingParen», Expr: $text}`},
	{regexp.MustCompile(`^\(\*encoding/base64\.Encoding\)`), "corrupt input", `‹encoding/base64.CorruptInputError›(0)`},
	{regexp.MustCompile(`^encoding/hex\.Decode`), "corrupt input", `«encoding/hex.ErrLength»`},
	{regexp.MustCompile(`^(path/filepath|io/fs)\.(Match|Glob)$|^path\.Match`), "a bad pattern", `«path.ErrBadPattern»`},
	{regexp.MustCompile(`^net\.(Parse|SplitHostPort|Resolve)`), "a bad address", `&‹net.AddrError›{Err: "invalid address", Addr: $text}`},
	{regexp.MustCompile(`^(net\.|\(\*net\.Resolver\)\.)Lookup`), "a failed lookup", `&‹net.DNSError›{Err: "server misbehaving", Name: $text, IsTemporary: true}`},
	{regexp.MustCompile(`^\(?\*?(net|crypto/tls)\..*Dial`), "a refused connection", `&‹net.OpError›{Op: "dial", Net: "tcp", Err: «os.NewSyscallError»("connect", «syscall.ECONNREFUSED»)}`},
	{regexp.MustCompile(`^\(?\*?(net|net/http|crypto/tls)\..*(Listen[^e)]*|Accept\w*)$`), "too many open files", `&‹net.OpError›{Op: "$op", Net: "tcp", Err: «os.NewSyscallError»("socket", «syscall.EMFILE»)}`},
	{regexp.MustCompile(`^(net/http\.|\(\*net/http\.Client\)\.)(Do|Get|Head|Post|PostForm)$`), "a reset connection", `&‹net/url.Error›{Op: "$name", URL: $text, Err: «syscall.ECONNRESET»}`},
	{regexp.MustCompile(`^\(\*net/http\.Request\)\.Cookie`), "no such cookie", `«net/http.ErrNoCookie»`},
	{regexp.MustCompile(`^\(\*?(net|net/http|crypto/tls)\.`), "a reset connection", `&‹net.OpError›{Op: "$op", Net: "tcp", Err: «syscall.ECONNRESET»}`},
	{regexp.MustCompile(`^\(\*database/sql\.(DB|Tx|Conn|Stmt|Row|Rows)\)`), "a lost connection", `«database/sql/driver.ErrBadConn»`},
	{regexp.MustCompile(`^os/exec\.LookPath`), "no such program", `&‹os/exec.Error›{Name: arg0, Err: «os/exec.ErrNotFound»}`},
	{regexp.MustCompile(`^\(\*os/exec\.Cmd\)\.(Run|Start|Output|CombinedOutput)`), "a lack of memory", `&‹os.PathError›{Op: "fork/exec", Path: "program", Err: «syscall.ENOMEM»}`},
	{regexp.MustCompile(`^os\.(Rename|Link|Symlink)$`), ioError, `&‹os.LinkError›{Op: "$op", Old: arg0, New: arg1, Err: «syscall.EIO»}`},
	{regexp.MustCompile(`^os\.(Getwd|Pipe|Hostname)$`), ioError, `«os.NewSyscallError»("$op", «syscall.EIO»)`},
	{regexp.MustCompile(`^(syscall|golang\.org/x/sys/unix)\.`), ioError, `«syscall.EIO»`},
}

var (
	// pathShape is what a file gives, and so what a stream may.
	pathShape   = shape{regexp.MustCompile(`^\(?\*?(os|io|io/fs|io/ioutil|path/filepath)\.`), ioError, `&‹os.PathError›{Op: "$op", Path: $text, Err: «syscall.EIO»}`}
	opaqueShape = shape{nil, "an error", `«errors.New»("injected failure")`}

	operation = regexp.MustCompile(`^(?:Read|Write|Open|Mkdir|Remove|Close|Accept|Listen)`)
	// Such calls release something even when they fail, so the real one is made first.
	releasing = regexp.MustCompile(`^(Close|Wait|Unlock|RUnlock|Rollback|Shutdown|Stop|Release|Kill|Munmap)`)
	// These packages' writers hold data back, which a Close that fails has not delivered.
	buffering = regexp.MustCompile(`^\(\*(compress/\w+|archive/\w+|mime/\w+|encoding/\w+)\.(Writer|Encoder)\)\.Close$`)
)

func (c *callSite) shape(nature Nature) shape {
	full := c.Callee(c.expr)
	if i := slices.IndexFunc(shapes, func(s shape) bool { return s.callees.MatchString(full) }); i >= 0 {
		return shapes[i]
	}
	if _, live := c.streams(); nature.Cause == World && (live > 0 || pathShape.callees.MatchString(full)) {
		return pathShape
	}
	if function, ok := c.callee.(*types.Func); ok && !c.abstract() && c.CanImport(function.Pkg()) {
		if summary := c.callees.summarise(function); summary.sentinel != "" {
			return shape{says: function.Pkg().Name() + "." + summary.sentinel, source: "«" + function.Pkg().Path() + "." + summary.sentinel + "»"}
		}
	}
	return opaqueShape
}

// ender returns the method by which the receiver ends itself when this call fails, or "".
func (c *callSite) ender() string {
	switch receiver := c.receiver(); {
	case c.Callee(c.expr) == "(*database/sql.Rows).Next":
		return "Close"
	case receiver != nil && c.callee.Name() == "Commit":
		method, _, _ := types.LookupFieldOrMethod(c.TypeOf(receiver), true, nil, "Rollback")
		if method != nil && method.Type().String() == "func() error" {
			return "Rollback"
		}
	}
	return ""
}

func (c *callSite) failures(nature Nature) []way {
	if nature.Cause == Never {
		return nil
	}
	shape, name, text := c.shape(nature), c.callee.Name(), `"file"`
	if i := slices.IndexFunc(c.parameters(), func(t types.Type) bool { return t == types.Typ[types.String] }); i >= 0 && !nature.Relays {
		text = argument(i)
	}
	w := way{does: "fails with " + shape.says, body: "_ = failure; return"}
	w.failure = strings.NewReplacer("$name", name, "$op", strings.ToLower(cmp.Or(operation.FindString(name), name)), "$text", text).Replace(shape.source)
	if c.failsLast() {
		w.body = c.errorResult() + " = failure; return"
	} else if len(c.operands()) == 0 {
		// There would be nowhere to leave the error.
		return nil
	}
	switch {
	case c.ender() != "" && len(c.operands()) > 0 && isPath(c.receiver()):
		w.body = "_ = OPERAND.(interface{ " + c.ender() + "() error })." + c.ender() + "(); " + w.body
	case c.keepsValue() || (releasing.MatchString(name) || name == "Commit") && !buffering.MatchString(c.Callee(c.expr)):
		w.body = "CALL; " + w.body
	}
	return []way{w}
}

// keepsValue reports whether callers may count on a pointer even beside an error, so that the real call must supply it.
func (c *callSite) keepsValue() bool {
	function, ok := c.callee.(*types.Func)
	return ok && len(c.values()) > 0 && isPointer(c.values()[0]) && c.callees.givesValue(function)
}
