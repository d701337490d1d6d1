// Package store keeps what commands found, in one SQLite file per project.
//
// A [Result] is what one job gave, filed under the job's content key. A run
// points to its results, which later runs may share. A memo is a small fact
// about the subject that spares a later command some work. Every write is one
// transaction, so a command may be killed at any moment, and several may work
// on one store at once.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // The driver.
)

//go:embed migrations/*.sql
var migrations embed.FS

const fileName = "store.db"

// Store is an open store. Its calls are short and take no context, so that an
// interrupted command can still save what it has.
type Store struct {
	dir string
	db  *sql.DB
}

// Exists reports whether the folder holds a store.
func Exists(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, fileName))
	return err == nil
}

// Open opens the store in a folder, making both if need be.
func Open(dir string) (*Store, error) {
	s := &Store{dir: dir}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, fmt.Errorf("%w; Onager keeps its results there, so run it in a copy that you can write to", err)
	}
	if err := s.exclusively(s.open); err != nil {
		if s.db != nil {
			_ = s.db.Close()
		}
		return nil, s.explain(err)
	}
	return s, nil
}

// exclusively keeps other commands from setting the folder up at the same time.
func (s *Store) exclusively(step func() error) error {
	lock := flock.New(filepath.Join(s.dir, "lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	return errors.Join(step(), lock.Close())
}

func (s *Store) open() error {
	ignore := filepath.Join(s.dir, ".gitignore")
	if info, err := os.Stat(ignore); err != nil || info.Size() == 0 {
		if err := os.WriteFile(ignore, []byte("*\n"), 0o644); err != nil {
			return err
		}
	}
	address := url.URL{Scheme: "file", Path: filepath.Join(s.dir, fileName),
		RawQuery: "_pragma=busy_timeout(60000)&_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)&_txlock=immediate"}
	var err error
	if s.db, err = sql.Open("sqlite", address.String()); err != nil {
		return err
	}
	s.db.SetMaxOpenConns(1)
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.db, files)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(context.Background())
	switch {
	case err != nil || stored == known:
		return err
	case stored > known:
		return errNewer
	}
	_, err = provider.Up(context.Background())
	return err
}

// Close ends the use of the store.
func (s *Store) Close() error { return s.explain(s.db.Close()) }

var errNewer = errors.New("a newer Onager wrote it")

func (s *Store) explain(err error) error {
	if err == nil {
		return nil
	}
	remedy := "check that the disk has room and that the folder can be written; if the file is damaged, move the folder away"
	if errors.Is(err, errNewer) {
		remedy = "upgrade, or move the folder away to start afresh"
	}
	return fmt.Errorf("the store in %s: %w; %s", s.dir, err, remedy)
}

// Recall returns a memo, or nil.
func (s *Store) Recall(key string) (value []byte, err error) {
	err = s.db.QueryRow(`SELECT value FROM memos WHERE key = ?`, key).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return value, s.explain(err)
}

// Remember sets a memo.
func (s *Store) Remember(key string, value []byte) error {
	_, err := s.db.Exec(`REPLACE INTO memos VALUES (?, ?)`, key, value)
	return s.explain(err)
}

// each calls scan on every row.
func each(rows *sql.Rows, err error) func(scan func(*sql.Rows) error) error {
	return func(scan func(*sql.Rows) error) error {
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			if err := scan(rows); err != nil {
				return err
			}
		}
		return rows.Err()
	}
}
