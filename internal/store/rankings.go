package store

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/onager-go/onager/internal/experiment"
)

// saveRanking moves a run's components and ranking to a table of their own, and returns their digest, if it has any.
// They can take megabytes and seldom change, so they are compressed, and runs share them.
func saveRanking(tx *sql.Tx, run *experiment.Run) (digest sql.Null[string], _ error) {
	if run.Ranking == nil {
		return digest, nil
	}
	text, err := json.Marshal(ranked{run.Components, run.Ranking})
	if err != nil {
		return digest, err
	}
	run.Components, run.Ranking = nil, nil
	digest = sql.Null[string]{V: experiment.Digest(string(text)), Valid: true}
	var stored bool
	if err := tx.QueryRow(`SELECT count(*) FROM rankings WHERE digest = ?`, digest).Scan(&stored); err != nil || stored {
		return digest, err
	}
	var body bytes.Buffer
	packer := gzip.NewWriter(&body)
	_, err = packer.Write(text)
	if err := errors.Join(err, packer.Close()); err != nil {
		return digest, err
	}
	_, err = tx.Exec(`INSERT INTO rankings VALUES (?, ?)`, digest, body.Bytes())
	return digest, err
}

// ranked is the part of a run's JSON that the table holds.
type ranked struct {
	Components []experiment.Component `json:"components"`
	Ranking    *experiment.Ranking    `json:"ranking"`
}

// loadRanking gives a run back what [saveRanking] took.
func (s *Store) loadRanking(run *experiment.Run) error {
	var body []byte
	err := s.db.QueryRow(`SELECT body FROM runs JOIN rankings ON digest = ranking WHERE id = ?`, run.ID).Scan(&body)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err != nil {
		return s.explain(err)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(body))
	if err == nil {
		err = json.NewDecoder(unpacked).Decode(run)
	}
	return s.explain(err)
}
