// Package awkward makes calls in the places and of the types that a wrapper finds hardest.
package awkward

import (
	"context"
	"database/sql"
	"encoding/base64"
	"encoding/csv"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	stdos "os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"syscall"
	"time"
)

var text, loadErr = stdos.ReadFile(name())

func name() string { return "a" }

type file struct{ *stdos.File }

type Source[T any] interface {
	Next(context.Context, ...T) (T, error)
}

type problem struct{}

func (*problem) Error() string { return "" }

func concrete(f file) *problem {
	file, os := f, 1
	if file.Sync() != nil && os > 0 {
		return &problem{}
	}
	return nil
}

func generic[T any](s Source[T], w interface{ Put(T) error }) (_ T, _ error) {
	type local struct{ n int }
	var locals Source[local]
	_, _ = locals.Next(nil, local{})
	value, err := s.Next(context.TODO())
	_ = slices.Index([]int{1}, 1)
	defer w.Put(value)
	go io.Copy(nil, nil)
	return value, err
}

func pair() (io.Writer, io.Reader) { return nil, nil }

func places(w io.Writer, db *sql.DB, args []any) (a, b int, err error) {
	if _, err := io.Copy(pair()); err != nil {
		return 0, 0, (err)
	}
	for _, err = fmt.Fprint(w, args...); err == nil; _, err = (w.Write)(nil) {
	}
	switch io.Closer.Close(nil) {
	case json.
		NewEncoder(w). // a comment
		Encode(args):
	}
	rows, _ := db.Query("")
	for rows.Next() {
		err = rows.Scan(&a)
	}
	tx, _ := db.Begin()
	table := csv.NewWriter(w)
	table.Flush()
	return a, b, func() error { return tx.Commit() }()
}

func shapes(s string, r *http.Request, data []byte) {
	strconv.Atoi(s)
	strconv.Unquote(s)
	json.Unmarshal(data, &s)
	json.Marshal(float64(len(s)))
	time.Parse(s, s)
	url.Parse(s)
	url.ParseQuery(s)
	regexp.Compile(s)
	base64.StdEncoding.DecodeString(s)
	hex.DecodeString(s)
	filepath.Match(s, s)
	net.SplitHostPort(s)
	net.LookupHost(s)
	conn, _ := net.Dial(s, s)
	conn.Read(data)
	net.Listen(s, s)
	http.DefaultClient.Do(r)
	r.Cookie(s)
	exec.LookPath(s)
	exec.Command(s).Run()
	stdos.Rename(s, s)
	stdos.Getwd()
	syscall.Close(0)
}
