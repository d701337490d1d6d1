package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/pressly/goose/v3"

	"github.com/onager-go/onager/internal/experiment"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func result(key, witness, verdict string) *Result {
	return &Result{Key: key, Witness: witness, Reusable: verdict != "unknown", Experiments: []experiment.Experiment{{ID: key, Verdict: verdict}}}
}

func TestLatestResultWins(t *testing.T) {
	// The folder's name needs escaping in an address.
	s := open(t, filepath.Join(t.TempDir(), "a ?#%41b"))
	withdrawn := result("ab3", "", "killed")
	must(t, s.Save(experiment.Run{ID: "r1"}, []*Result{result("ab1", "x", "killed"), result("ab1", "y", "killed"), result("ab2", "", "killed")}, nil))
	must(t, s.Save(experiment.Run{ID: "r2"}, []*Result{result("ab1", "x", "survived"), result("ab2", "", "unknown"), withdrawn, {Key: "none", Reusable: true}}, nil))
	must(t, s.Save(experiment.Run{ID: "r2"}, nil, []*Result{withdrawn}))

	found, err := s.Results([]string{"ab1", "ab2", "none", "absent"})
	must(t, err)
	got := map[string]string{}
	for key, results := range found {
		for _, r := range results {
			got[key] += r.Witness
			for _, e := range r.Experiments {
				got[key] += ":" + e.Verdict + " "
			}
		}
	}
	if diff := cmp.Diff(map[string]string{"ab1": "x:survived y:killed ", "none": ""}, got); diff != "" {
		t.Error(diff)
	}

	entry, err := s.Find("r2")
	if must(t, err); !cmp.Equal(entry.Run.Counts, map[string]int{"survived": 1, "unknown": 1}) {
		t.Errorf("the run counts %v", entry.Run.Counts)
	}
	entry, err = s.Find("AB1")
	if must(t, err); entry.Run.ID != "r2" || entry.Experiment.Verdict != "survived" {
		t.Errorf("found %+v", entry)
	}
	for id, message := range map[string]string{"ab": "several", "ab3": "no run or finding", "%": "no run or finding"} {
		if _, err := s.Find(id); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%s: %v", id, err)
		}
	}
}

func TestUnusableStoreIsLeftAlone(t *testing.T) {
	newer, damaged := t.TempDir(), t.TempDir()
	_, err := open(t, newer).db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
	must(t, err)
	const junk = "this is not a database, though it is long enough to be taken for one"
	must(t, os.WriteFile(filepath.Join(damaged, fileName), []byte(junk), 0o644))
	for dir, remedy := range map[string]string{newer: "upgrade", damaged: "move the folder away"} {
		if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), remedy) {
			t.Errorf("want %q, got %v", remedy, err)
		}
	}
	if content, _ := os.ReadFile(filepath.Join(damaged, fileName)); string(content) != junk {
		t.Error("the damaged file was overwritten")
	}
}

func TestOnlyAbandonedWorkDirsAreSwept(t *testing.T) {
	s := open(t, t.TempDir())
	var dirs [3]*WorkDir
	for i := range dirs {
		var err error
		dirs[i], err = s.NewWorkDir()
		if must(t, err); i == 1 {
			must(t, dirs[i].lock.Close())
		}
	}
	for i, dir := range dirs {
		if _, err := os.Stat(dir.Path); (err != nil) != (i == 1) {
			t.Errorf("folder %d: %v", i, err)
		}
	}
}

func TestRunsShareARanking(t *testing.T) {
	s := open(t, t.TempDir())
	run := experiment.Run{Ranking: &experiment.Ranking{By: experiment.ByStatic}, Components: slices.Repeat([]experiment.Component{{Name: "a"}}, 1000)}
	for _, run.ID = range []string{"r1", "r2"} {
		must(t, s.Save(run, nil, nil))
	}
	var rankings, size int
	must(t, s.db.QueryRow(`SELECT count(*), sum(length(body)) + (SELECT sum(length(summary)) FROM runs) FROM rankings`).Scan(&rankings, &size))
	if rankings != 1 || size > 10_000 {
		t.Errorf("%d rankings, and %d bytes", rankings, size)
	}
	entry, err := s.Find("r2")
	if must(t, err); !cmp.Equal(entry.Run.Components, run.Components) || !cmp.Equal(entry.Run.Ranking, run.Ranking) {
		t.Errorf("%d components by %+v", len(entry.Run.Components), entry.Run.Ranking)
	}
}

func TestFirstFormatOpensWhole(t *testing.T) {
	dir := t.TempDir()
	first, err := os.ReadFile("migrations/00001_runs.sql")
	must(t, err)
	db, err := sql.Open("sqlite", filepath.Join(dir, "store.db"))
	must(t, err)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, fstest.MapFS{"00001_runs.sql": {Data: first}})
	must(t, err)
	_, err = provider.Up(t.Context())
	must(t, err)
	_, err = db.Exec(`INSERT INTO runs VALUES (1, 'r1', '{"run": "r1", "command": "mutate"}'); INSERT INTO results VALUES (1, 'key', '', 1);
		INSERT INTO experiments VALUES (1, 'e1', '{"id": "e1", "verdict": "survived", "severity": 5}'); INSERT INTO run_results VALUES (1, 1)`)
	must(t, errors.Join(err, db.Close()))

	entry, err := open(t, dir).Find("r1")
	must(t, err)
	if run := entry.Run; run.Command != "mutate" || len(run.Findings) != 1 || run.Findings[0].ID != "e1" || run.Counts["survived"] != 1 {
		t.Errorf("%+v", run)
	}
}
