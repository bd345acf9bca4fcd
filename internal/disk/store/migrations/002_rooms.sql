-- +goose Up
-- A game in a room has seats and clocks, and may be in two browsers' lists.
ALTER TABLE games ADD COLUMN room  TEXT NOT NULL DEFAULT ''; -- JSON; empty for a game at one device
ALTER TABLE games ADD COLUMN guest TEXT NOT NULL DEFAULT ''; -- who took the other seat
ALTER TABLE games ADD COLUMN stage TEXT NOT NULL DEFAULT ''; -- a room's: waiting, playing or over
ALTER TABLE games ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;

CREATE INDEX games_by_guest ON games (guest) WHERE guest != '';
CREATE INDEX open_rooms ON games (stage, listed) WHERE stage IN ('waiting', 'playing');
