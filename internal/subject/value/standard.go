package value

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/agent/caller"
)

// entry is a value of the standard library's. In its source, $0 stands for any string.
type entry struct {
	name   string
	traits Trait
	source string
}

const bad = Exceptional

// standardImports are the packages that entries, helpers and generated code may use, by their own names.
var standardImports = strings.Fields(`bufio bytes context errors fmt io math net os reflect regexp runtime slices strconv strings testing time unicode
	crypto/sha256 encoding/json image io/fs math/big math/rand net/http net/http/httptest net/url path/filepath runtime/debug testing/fstest testing/iotest unicode/utf8`)

var standardHelpers = map[string]string{
	"tempFile": `// tempFile returns a new file, opened with some flag.
func tempFile(flag int) *os.File {
	f, err := os.CreateTemp("", "")
	if err == nil {
		f.WriteString("hello world\n")
		f.Close()
		f, err = os.OpenFile(f.Name(), flag, 0)
	}
	if err != nil {
		panic(err)
	}
	return f
}`,
	"shortWriter": `// shortWriter takes half of what it is given.
type shortWriter struct{}

func (shortWriter) Write(p []byte) (int, error) { return len(p) / 2, io.ErrShortWrite }`,
	"connection": `// connection returns one whose peer sends some text and takes all that it is sent.
func connection(text string) net.Conn {
	ours, theirs := net.Pipe()
	go io.Copy(io.Discard, theirs)
	go func() {
		io.WriteString(theirs, text)
		theirs.Close()
	}()
	return ours
}`,
}

var (
	files = []entry{
		{"a file", 0, "tempFile(os.O_RDWR)"}, {"a read-only file", bad, "tempFile(os.O_RDONLY)"}, {"a write-only file", bad, "tempFile(os.O_WRONLY)"},
		{"a closed file", bad, "func() *os.File { f := tempFile(os.O_RDWR); f.Close(); return f }()"},
		{"a folder", bad, "func() *os.File { f, _ := os.Open(os.TempDir()); return f }()"},
	}
	connections = []entry{
		{"", 0, "connection($0)"},
		{"a closed connection", bad, "func() net.Conn { c, _ := net.Pipe(); c.Close(); return c }()"},
		{"a connection that its peer has closed", bad, "func() net.Conn { c, peer := net.Pipe(); peer.Close(); return c }()"},
		{"a connection past its deadline", bad | Blocks, "func() net.Conn { c, _ := net.Pipe(); c.SetDeadline(time.Unix(1, 0)); return c }()"},
		{"a stalled connection", bad | Blocks, "func() net.Conn { c, _ := net.Pipe(); return c }()"},
	}
	failingReaders = []entry{
		{"a reader that fails", bad, "func() *io.PipeReader { r, w := io.Pipe(); w.CloseWithError(errors.New(\"failed\")); return r }()"},
		{"a reader that stalls", bad | Blocks, "func() *io.PipeReader { r, _ := io.Pipe(); return r }()"},
	}
	failingWriters = []entry{
		{"a writer that fails", bad, "func() *io.PipeWriter { r, w := io.Pipe(); r.Close(); return w }()"},
		{"a writer that stalls", bad | Blocks, "func() *io.PipeWriter { _, w := io.Pipe(); return w }()"},
	}
	mixed = []entry{
		{"", 0, "true"}, {"", 0, "[]int{1, 2}"}, {"", 0, `[]interface{}{1, "a", nil}`}, {"", 0, `map[string]interface{}{"a": 1}`},
		{"", 0, "struct{ A int }{1}"}, {"", 0, "&struct{ A int }{1}"}, {Receptacle, 0, "new(interface{})"}, {"", 0, "new(int)"}, {"", 0, "new(string)"},
		{"", 0, "&map[string]interface{}{}"}, {"", 0, "&[]string{}"}, {"", 0, "time.Unix(1, 0).UTC()"}, {"", 0, `errors.New("failed")`},
		{"", bad, "uint8(1)"}, {"", bad, "1i"}, {"", bad, "[2]int{}"}, {"", bad, "[]int{}"}, {"", bad, "struct{}{}"}, {"", bad, "map[int]int{1: 1}"},
		{"", bad, "&struct{ hidden int }{}"}, {"", bad, "func() {}"}, {"", bad | Blocks, "make(chan int)"}, {"a nil pointer", bad | Nil, "(*int)(nil)"},
		{"a slice that holds itself", bad | Cyclic, "func() []interface{} { s := []interface{}{nil}; s[0] = s; return s }()"},
		{"a map that holds itself", bad | Cyclic, `func() map[string]interface{} { m := map[string]interface{}{}; m["a"] = m; return m }()`},
		{"a pointer to itself", bad | Cyclic, "func() *interface{} { p := new(interface{}); *p = p; return p }()"},
	}
)

// byType holds the values of types that are well known, other than nil.
var byType = map[string][]entry{
	"error": {
		{"", 0, `errors.New("failed")`}, {"", 0, "io.EOF"}, {"", 0, `fmt.Errorf("wrapped: %w", os.ErrNotExist)`}, {"", bad, `errors.New("")`},
	},
	"context.Context": {
		{"", 0, "context.Background()"},
		{"a cancelled context", bad, "func() context.Context { c, cancel := context.WithCancel(context.Background()); cancel(); return c }()"},
		{"an expired context", bad, "func() context.Context { c, cancel := context.WithTimeout(context.Background(), 0); defer cancel(); return c }()"},
	},
	"time.Time": {
		{"", 0, "time.Date(2020, 2, 29, 12, 30, 0, 0, time.UTC)"}, {"", 0, `time.Date(2001, 12, 31, 23, 59, 59, 1, time.FixedZone("", -12600))`},
		{"", 0, "time.Unix(0, 0).UTC()"}, {"", bad, "time.Time{}"}, {"", bad, "time.Date(-1, 1, 1, 0, 0, 0, 0, time.UTC)"},
		{"", bad, "time.Date(10000, 1, 1, 0, 0, 0, 0, time.UTC)"}, {"", bad | Huge, "time.Unix(1<<62, 0).UTC()"},
	},
	"time.Duration": {
		{"", 0, "time.Millisecond"}, {"", Blocks, "time.Second"}, {"", Blocks, "36 * time.Hour"}, {"", bad, "time.Duration(0)"}, {"", bad, "-time.Second"},
		{"", bad | Blocks, "time.Nanosecond"}, {"", bad | Blocks | Huge, "time.Duration(math.MaxInt64)"}, {"", bad | Huge, "time.Duration(math.MinInt64)"},
	},
	"*time.Location":          {{"", 0, "time.UTC"}, {"", 0, `time.FixedZone("A", 3600)`}, {"", bad, `time.FixedZone("", -100000)`}},
	"*os.File":                files,
	"net.Conn":                connections,
	"*bufio.Reader":           {{"", 0, "bufio.NewReader(strings.NewReader($0))"}, {"a reader that fails", bad, "bufio.NewReader(iotest.ErrReader(io.ErrClosedPipe))"}},
	"*bufio.Writer":           {{"", 0, "bufio.NewWriter(io.Discard)"}, {"a writer that comes up short", bad, "bufio.NewWriterSize(shortWriter{}, 1)"}},
	"*bytes.Buffer":           {{"", 0, "bytes.NewBufferString($0)"}},
	"*regexp.Regexp":          {{"", 0, `regexp.MustCompile("a(b*)")`}, {"", bad, `regexp.MustCompile("")`}},
	"*math/rand.Rand":         {{"", 0, "rand.New(rand.NewSource(1))"}},
	"hash.Hash":               {{"", 0, "sha256.New()"}},
	"image.Image":             {{"", 0, "image.NewRGBA(image.Rect(0, 0, 2, 2))"}, {"", bad, "image.NewGray(image.Rect(-3, -3, -1, -1))"}, {"", bad, "&image.RGBA{}"}},
	"io/fs.FS":                {{"", 0, `fstest.MapFS{"a": {Data: []byte($0)}, "b/a": {}}`}, {"", bad, "fstest.MapFS{}"}},
	"net/http.Handler":        {{"", 0, "http.NotFoundHandler()"}},
	"net/http.ResponseWriter": {{"", 0, "httptest.NewRecorder()"}},
	"*net/url.URL": {
		{"", 0, `&url.URL{Scheme: "https", Host: "example.com", Path: "/a", RawQuery: "b=c"}`}, {"", 0, "&url.URL{Path: $0}"}, {"", bad, "&url.URL{}"},
	},
	"*net/http.Request": {
		{"", 0, `httptest.NewRequest("GET", "/a?b=c", nil)`}, {"", 0, `httptest.NewRequest("POST", "/", strings.NewReader($0))`},
		{"", bad, `httptest.NewRequest("OPTIONS", "*", nil)`}, {"", bad, `httptest.NewRequest("CONNECT", "example.com:443", nil)`},
	},
	"*math/big.Int": {
		{"", 0, "big.NewInt(1)"}, {"", 0, "big.NewInt(10)"}, {"", bad, "big.NewInt(0)"}, {"", bad, "big.NewInt(-1)"},
		{"", bad | Huge, "new(big.Int).Lsh(big.NewInt(1), 200)"},
	},
	"*math/big.Rat":   {{"", 0, "big.NewRat(1, 3)"}, {"", bad, "big.NewRat(0, 1)"}, {"", bad, "big.NewRat(-5, 2)"}},
	"*math/big.Float": {{"", 0, "big.NewFloat(1.5)"}, {"", bad, "big.NewFloat(0)"}, {"", bad, "big.NewFloat(math.Inf(-1))"}},
	// These say what another argument is, and are likely to be wrong.
	"reflect.Kind": {{"", Fake, "reflect.Int"}, {"", Fake, "reflect.String"}, {"", Fake, "reflect.Struct"}, {"", bad | Fake, "reflect.Invalid"}},
	"reflect.Type": {
		{"", Fake, "reflect.TypeOf(1)"}, {"", Fake, "reflect.TypeOf(struct{ A int }{})"}, {"", Fake, "reflect.TypeOf([]string{})"}, {"", Fake, "reflect.TypeOf(new(int))"},
	},
	"reflect.Value": {
		{"", Fake, "reflect.ValueOf(new(int)).Elem()"}, {"", Fake, `reflect.ValueOf("a")`}, {"", Fake, "reflect.ValueOf(&struct{ A int }{})"},
		{"", Fake, "reflect.ValueOf([]int{1})"}, {"", bad | Nil, "reflect.Value{}"},
	},
	// Only go test can make these.
	"*testing.T": nil, "*testing.B": nil, "*testing.F": nil, "*testing.M": nil, "testing.TB": nil,
}

// standard returns the values of a well-known type, and whether it needs no others.
func (c *Catalogue) standard(t types.Type, depth int) ([]*Value, bool) {
	name := types.TypeString(types.Unalias(t), nil)
	entries, known := byType[name]
	values := c.stocked(t, entries, depth)
	if !known || strings.HasPrefix(strings.TrimPrefix(name, "*"), c.Package.ImportPath+".") && name != "time.Duration" {
		return values, false
	}
	if isPointer(t) || types.IsInterface(t) {
		values = append(values, zero(t, "nil", Exceptional|Nil))
	}
	return values, true
}

func (c *Catalogue) stocked(t types.Type, entries []entry, depth int) (values []*Value) {
	text := types.Typ[types.String]
	for _, e := range entries {
		if !strings.Contains(e.source, "$0") {
			v := c.written(t, e.name, e.traits, e.source)
			values = append(values, v)
			continue
		}
		inputs := texts(text)
		if e.traits != 0 || depth > 0 {
			inputs = []*Value{Text(text, "hello world"), Text(text, "")}
		} else {
			for _, n := range awkwardBytes {
				inputs = append(inputs, Text(text, n.text).marked(n.name, Exceptional))
			}
		}
		for _, input := range inputs {
			values = append(values, made(Value{Form: caller.Call, Type: t, Op: c.expression(e.source, text), Args: []*Value{input}, Name: e.name, own: e.traits}))
		}
	}
	return values
}

// A stream is some entries with the methods that they share, each as name/parameters/results.
type stream struct {
	methods string
	entries []entry
}

const (
	reads  = "Read/1/2 ReadByte/0/2 ReadRune/0/3 UnreadByte/0/1 UnreadRune/0/1 WriteTo/1/2 "
	writes = "Write/1/2 WriteString/1/2 ReadFrom/1/2 "
	closes = "Close/0/1 "
)

// streamKinds go from plain to elaborate. An interface gets the first kind that can serve it.
var streamKinds = [][]stream{
	{
		{reads + "ReadAt/2/2 Seek/2/2 Len/0/1 Size/0/1", []entry{{"", 0, "strings.NewReader($0)"}}},
		{"Read/1/2", []entry{
			{"a reader of one byte at a time", bad, "iotest.OneByteReader(strings.NewReader($0))"},
			{"a reader that fails after its first read", bad, "iotest.TimeoutReader(strings.NewReader($0))"},
			{"a reader that gives EOF with its last data", bad, "iotest.DataErrReader(strings.NewReader($0))"},
		}},
		{"Read/1/2 " + closes, failingReaders},
	},
	{{"Read/1/2 " + closes, []entry{{"", 0, "io.NopCloser(strings.NewReader($0))"}}}, {"Read/1/2 " + closes, failingReaders}},
	{
		{writes + "WriteByte/1/1 WriteRune/1/2 String/0/1", []entry{{"", 0, "new(bytes.Buffer)"}}},
		{"Write/1/2", []entry{{"a writer that comes up short", bad, "shortWriter{}"}}},
		{"Write/1/2 " + closes, failingWriters},
	},
	{{reads + writes + "WriteByte/1/1", []entry{{"", 0, "bytes.NewBufferString($0)"}}}},
	{{"Read/1/2 ReadAt/2/2 WriteAt/2/2 Seek/2/2 Stat/0/2 Name/0/1 Sync/0/1 Truncate/1/1 " + writes + closes, files}},
	{{"Read/1/2 Write/1/2 LocalAddr/0/1 RemoteAddr/0/1 SetDeadline/1/1 SetReadDeadline/1/1 SetWriteDeadline/1/1 " + closes, connections}},
}

// streams lists the readers, writers, files or connections that have an interface's methods.
func (c *Catalogue) streams(t types.Type, face *types.Interface, depth int) (values []*Value) {
	serves := func(s stream) bool {
		moves := false
		for method := range face.Methods() {
			shape := fmt.Sprintf("%s/%d/%d", method.Name(), method.Signature().Params().Len(), method.Signature().Results().Len())
			if !slices.Contains(strings.Fields(s.methods), shape) {
				return false
			}
			moves = moves || strings.HasPrefix(shape, "Read") || strings.HasPrefix(shape, "Write")
		}
		return moves
	}
	if i := slices.IndexFunc(streamKinds, func(kind []stream) bool { return serves(kind[0]) }); i >= 0 {
		for _, s := range streamKinds[i] {
			if serves(s) {
				values = append(values, c.stocked(t, s.entries, depth)...)
			}
		}
	}
	return values
}

// The names of values that a probe looks for.
const (
	Receptacle = "a pointer to an empty interface"
	FilePath   = "a file's path"
	FolderPath = "a folder's path"
)

// paths adds a file and a folder that exist to the values for a parameter that names one.
func (c *Catalogue) paths(t types.Type, values []*Value) []*Value {
	for i, v := range values {
		if v.IsText() && slices.Contains([]string{"/", "..", "."}, v.Text[0].Text) {
			values[i] = v.marked(v.Name, Sweeping)
		}
	}
	if !c.Nameable(t) {
		return values
	}
	text := types.Typ[types.String]
	return append(values,
		c.written(text, FilePath, 0, "func() string { f := tempFile(os.O_RDONLY); f.Close(); return f.Name() }()"),
		c.written(text, FolderPath, 0, `func() string { dir, _ := os.MkdirTemp("", ""); return dir }()`))
}
