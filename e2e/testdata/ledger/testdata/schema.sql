CREATE TABLE IF NOT EXISTS accounts (name text PRIMARY KEY, cents integer NOT NULL);
