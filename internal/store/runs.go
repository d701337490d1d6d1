package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/experiment"
)

// Runs returns the summaries of all runs, the latest first, without their components.
func (s *Store) Runs() ([]experiment.Run, error) {
	return decode[experiment.Run](s, `SELECT json_remove(summary, '$.components', '$.ranking', '$.standings') FROM runs ORDER BY number DESC`)
}

// Entry is what an id names: a whole run, or one experiment with the summary of its latest run.
type Entry struct {
	Run        experiment.Run
	Experiment *experiment.Experiment
}

// Find looks up an id, or the start of just one, in any letter case.
func (s *Store) Find(start string) (Entry, error) {
	var ids []string
	err := each(s.db.Query(`
		SELECT id FROM runs WHERE id BETWEEN ?1 AND ?1 || '~'
		UNION SELECT id FROM experiments JOIN run_results USING (result) WHERE id BETWEEN ?1 AND ?1 || '~'
		LIMIT 4`, strings.ToLower(start)))(func(rows *sql.Rows) error {
		ids = append(ids, "")
		return rows.Scan(&ids[len(ids)-1])
	})
	switch {
	case err != nil:
		return Entry{}, s.explain(err)
	case len(ids) == 0:
		return Entry{}, fmt.Errorf("no run or finding has the id %q; onager runs lists the runs, and onager show RUN their findings", start)
	case len(ids) > 1:
		return Entry{}, fmt.Errorf("several ids start with %q, such as %s; give more of it", start, strings.Join(ids, ", "))
	}
	runs, err := decode[experiment.Run](s, `SELECT summary FROM runs WHERE id = ?1 OR number = (
		SELECT max(run) FROM experiments JOIN run_results USING (result) WHERE id = ?1)`, ids[0])
	if err != nil {
		return Entry{}, err
	}
	entry := Entry{Run: runs[0]}
	if err := s.loadRanking(&entry.Run); err != nil {
		return Entry{}, err
	}
	experiments, err := decode[experiment.Experiment](s, `
		SELECT body FROM runs JOIN run_results ON run = number JOIN experiments USING (result)
		WHERE runs.id = ?1 AND ?2 IN (runs.id, experiments.id)`, entry.Run.ID, ids[0])
	if entry.Run.ID == ids[0] {
		entry.Run.Collect(experiments)
	} else if err == nil {
		// A ranking tries one fault under two workloads.
		entry.Experiment = &experiments[max(0, slices.IndexFunc(experiments, experiment.Experiment.IsFinding))]
	}
	return entry, err
}

// decode reads one column of JSON.
func decode[T experiment.Run | experiment.Experiment](s *Store, query string, ids ...string) (values []T, err error) {
	args := make([]any, len(ids))
	for i, id := range ids {
		args[i] = id
	}
	err = each(s.db.Query(query, args...))(func(rows *sql.Rows) error {
		var text sql.RawBytes
		if err := rows.Scan(&text); err != nil {
			return err
		}
		values = append(values, *new(T))
		return json.Unmarshal(text, &values[len(values)-1])
	})
	return values, s.explain(err)
}
