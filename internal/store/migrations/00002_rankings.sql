-- +goose Up
CREATE TABLE rankings (
    digest TEXT PRIMARY KEY,
    body   BLOB NOT NULL -- a run's components and ranking, as gzipped JSON
);
ALTER TABLE runs ADD COLUMN ranking TEXT REFERENCES rankings;
