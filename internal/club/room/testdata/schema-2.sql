BEGIN TRANSACTION;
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
, room  TEXT NOT NULL DEFAULT '', guest TEXT NOT NULL DEFAULT '', stage TEXT NOT NULL DEFAULT '', listed INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "games" VALUES('aaaaaaaaaaaaaaaa','ama','abapa','4-4-4-4-4-4-4-4-4-4-4-4-0-0-S','FfC','','',0,0,7,5,1798171200000,1798171260000,'{"version":1,"seats":[{"holder":"ama","name":"Ama","level":0},{"holder":"kofi","name":"Kofi","level":0}],"clock":{"initial":180000000000,"increment":2000000000},"left":[172000000000,180000000000],"step":3,"offer":{"kind":"stop","by":"south"}}','kofi','playing',1);
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO "goose_db_version" VALUES(1,0,1,'2026-12-25 06:05:28');
INSERT INTO "goose_db_version" VALUES(2,1,1,'2026-12-25 06:05:28');
INSERT INTO "goose_db_version" VALUES(3,2,1,'2026-12-25 06:05:28');
CREATE INDEX games_by_owner ON games (owner, updated DESC);
CREATE INDEX games_by_guest ON games (guest) WHERE guest != '';
CREATE INDEX open_rooms ON games (stage, listed) WHERE stage IN ('waiting', 'playing');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('goose_db_version',3);
COMMIT;
