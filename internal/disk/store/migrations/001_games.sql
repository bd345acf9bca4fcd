-- +goose Up
CREATE TABLE games (
    id          TEXT PRIMARY KEY,
    owner       TEXT NOT NULL,    -- a hash of the browser's secret
    rules       TEXT NOT NULL,
    start       TEXT NOT NULL,
    moves       TEXT NOT NULL,    -- letters, run together
    decision    TEXT NOT NULL,    -- the ending, if the players and not the board made it
    winner      TEXT NOT NULL,    -- of that decision
    south_level INTEGER NOT NULL, -- 0 is a person
    north_level INTEGER NOT NULL,
    seed        INTEGER NOT NULL,
    revision    INTEGER NOT NULL,
    created     INTEGER NOT NULL, -- Unix milliseconds
    updated     INTEGER NOT NULL
) STRICT;

CREATE INDEX games_by_owner ON games (owner, updated DESC);
