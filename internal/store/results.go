package store

import (
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/onager-go/onager/internal/experiment"
)

// Result is what a job gave.
type Result struct {
	// Key covers what was known beforehand to decide the result, and Witness
	// what the job turned out to depend on.
	Key, Witness string
	// Reusable is false where another try may well get further.
	Reusable    bool
	Experiments []experiment.Experiment

	// number is zero until the result is stored.
	number int64
}

// Results returns, for each key, the reusable results, the latest first.
func (s *Store) Results(keys []string) (map[string][]*Result, error) {
	list, err := json.Marshal(keys)
	if err != nil {
		return nil, err
	}
	found := map[string][]*Result{}
	last := &Result{}
	err = each(s.db.Query(`
		SELECT number, key, witness, body FROM results LEFT JOIN experiments ON result = number
		WHERE number IN (
			SELECT max(number) FROM results WHERE key IN (SELECT value FROM json_each(?)) GROUP BY key, witness
		) AND reusable
		ORDER BY number DESC`, string(list)))(func(rows *sql.Rows) error {
		next := &Result{Reusable: true}
		var body sql.RawBytes
		if err := rows.Scan(&next.number, &next.Key, &next.Witness, &body); err != nil {
			return err
		}
		if next.number != last.number {
			last, found[next.Key] = next, append(found[next.Key], next)
		}
		if body == nil {
			return nil
		}
		last.Experiments = append(last.Experiments, experiment.Experiment{})
		return json.Unmarshal(body, &last.Experiments[len(last.Experiments)-1])
	})
	return found, s.explain(err)
}

// Save stores a run's summary as it stands, adds some results to the run and takes others from it.
func (s *Store) Save(run experiment.Run, added, withdrawn []*Result) error {
	tx, err := s.db.Begin()
	if err != nil {
		return s.explain(err)
	}
	if err := save(tx, run, added, withdrawn); err != nil {
		_ = tx.Rollback()
		return s.explain(err)
	}
	return s.explain(tx.Commit())
}

func save(tx *sql.Tx, run experiment.Run, added, withdrawn []*Result) error {
	run.Findings, run.Experiments, run.Rates = nil, nil, nil
	ranking, err := saveRanking(tx, &run)
	if err != nil {
		return err
	}
	summary, err := json.Marshal(run)
	if err != nil {
		return err
	}
	var number int64
	err = tx.QueryRow(`INSERT INTO runs (id, summary, ranking) VALUES (?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET summary = excluded.summary, ranking = excluded.ranking RETURNING number`, run.ID, string(summary), ranking).Scan(&number)
	if err != nil {
		return err
	}
	if err := insert(tx, added); err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT OR IGNORE INTO run_results SELECT ?, value FROM json_each(?)`, number, numbers(added))
	if err == nil && len(withdrawn) > 0 {
		_, err = tx.Exec(`DELETE FROM run_results WHERE run = ? AND result IN (SELECT value FROM json_each(?))`, number, numbers(withdrawn))
	}
	return err
}

func insert(tx *sql.Tx, results []*Result) error {
	addResult, resultErr := tx.Prepare(`INSERT INTO results (key, witness, reusable) VALUES (?, ?, ?)`)
	addExperiment, experimentErr := tx.Prepare(`INSERT INTO experiments VALUES (?, ?, ?)`)
	if err := errors.Join(resultErr, experimentErr); err != nil {
		return err
	}
	for _, result := range results {
		if result.number != 0 {
			continue
		}
		row, err := addResult.Exec(result.Key, result.Witness, result.Reusable)
		if err != nil {
			return err
		}
		if result.number, err = row.LastInsertId(); err != nil {
			return err
		}
		for _, e := range result.Experiments {
			body, err := json.Marshal(e)
			if err != nil {
				return err
			}
			if _, err := addExperiment.Exec(result.number, e.ID, string(body)); err != nil {
				return err
			}
		}
	}
	return nil
}

func numbers(results []*Result) string {
	list := make([]int64, len(results))
	for i, result := range results {
		list[i] = result.number
	}
	text, _ := json.Marshal(list)
	return string(text)
}
