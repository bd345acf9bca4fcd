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
) STRICT;
INSERT INTO "games" VALUES('aaaaaaaaaaaa','owner','traditional','4-4-4-4-4-4-4-4-4-4-4-4-0-0-S','FfCb','','',0,2,7,4,1798171200000,1798171260000);
INSERT INTO "games" VALUES('bbbbbbbbbbbb','owner','abapa','4-4-4-4-4-4-4-4-4-4-4-4-0-0-S','E','resignation','south',4,0,-9,2,1798171300000,1798171360000);
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO "goose_db_version" VALUES(1,0,1,'2026-12-25 04:40:14');
INSERT INTO "goose_db_version" VALUES(2,1,1,'2026-12-25 04:40:14');
CREATE INDEX games_by_owner ON games (owner, updated DESC);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('goose_db_version',2);
COMMIT;
