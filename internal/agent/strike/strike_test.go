package strike

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/lzw"
	"compress/zlib"
	"encoding/base32"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"mime/multipart"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestErrorsStick holds the names of the standard library's fields to what its types then do.
func TestErrorsStick(t *testing.T) {
	injected := errors.New("injected")
	var sink bytes.Buffer
	deflater, _ := flate.NewWriter(&sink, 1)
	for _, w := range []io.Writer{
		bufio.NewWriter(&sink), gzip.NewWriter(&sink), zlib.NewWriter(&sink), deflater, lzw.NewWriter(&sink, lzw.LSB, 8), tar.NewWriter(&sink),
		base64.NewEncoder(base64.StdEncoding, &sink), base32.NewEncoder(base32.StdEncoding, &sink), hex.NewEncoder(&sink),
	} {
		follow(w, injected, true)
		if _, err := w.Write([]byte("a")); !errors.Is(err, injected) {
			t.Errorf("%T gives %v", w, err)
		}
	}
	scanner, encoder, spared := bufio.NewScanner(&sink), json.NewEncoder(&sink), bufio.NewWriter(&sink)
	follow(scanner, injected, true)
	follow(encoder, injected, true)
	follow(spared, injected, false)
	if !errors.Is(scanner.Err(), injected) || !errors.Is(encoder.Encode(1), injected) || spared.Flush() != nil {
		t.Error(scanner.Err(), encoder.Encode(1), spared.Flush())
	}
}

func TestStreamsEnd(t *testing.T) {
	part, _ := multipart.NewWriter(bufio.NewWriter(new(bytes.Buffer))).CreatePart(nil)
	used := gzip.NewWriter(new(strings.Builder))
	_, _ = used.Write(nil)
	for want, stream := range map[string]any{
		"*strings.Builder": used, "io.discard": io.MultiWriter(io.Discard),
		"*bytes.Buffer": part, "*strings.Reader": json.NewDecoder(io.LimitReader(strings.NewReader(""), 1)), "*os.File": gzip.NewWriter(os.Stdout),
	} {
		if ends := follow(stream, nil, false); !slices.Equal(ends, []string{want}) {
			t.Errorf("%T ends in %v", stream, ends)
		}
	}
}

func FuzzLog(f *testing.F) {
	f.Add("input/output error", "*os.File", "goroutine 1 [running]:\n", 3, "torn\x1f")
	f.Add("\x1e", "\x1d", "\x1f", -1, "\x1e\x1e")
	f.Fuzz(func(t *testing.T, text, name, stack string, test int, junk string) {
		event := Event{Struck, test, time.Duration(test), test > 0, test > 1, text, []string{name}, stack}
		want := event
		want.Text, want.Names, want.Stack = plain.Replace(text), []string{plain.Replace(name)}, plain.Replace(stack)
		if read := Read(event.encode() + junk); len(read) == 0 || !reflect.DeepEqual(read[0], want) {
			t.Errorf("%+v comes back as %+v", want, read)
		}
	})
}
