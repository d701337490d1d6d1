-- +goose Up
CREATE TABLE runs (
    number  INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    summary TEXT NOT NULL -- the run's JSON without findings and experiments
);

CREATE TABLE results (
    number   INTEGER PRIMARY KEY,
    key      TEXT NOT NULL,
    witness  TEXT NOT NULL,
    reusable INTEGER NOT NULL
);
CREATE INDEX results_by_key ON results (key);

CREATE TABLE experiments (
    result INTEGER NOT NULL REFERENCES results,
    id     TEXT NOT NULL,
    body   TEXT NOT NULL -- JSON
);
CREATE INDEX experiments_by_result ON experiments (result);
CREATE INDEX experiments_by_id ON experiments (id);

CREATE TABLE run_results (
    run    INTEGER NOT NULL REFERENCES runs,
    result INTEGER NOT NULL REFERENCES results,
    PRIMARY KEY (run, result)
) WITHOUT ROWID;
CREATE INDEX run_results_by_result ON run_results (result);

CREATE TABLE memos (
    key   TEXT PRIMARY KEY,
    value BLOB NOT NULL
) WITHOUT ROWID;
