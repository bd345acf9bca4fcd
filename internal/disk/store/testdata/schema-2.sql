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
INSERT INTO "games" VALUES('edfayfxu52ennbde','06f469c97c14e84c74853bb96aa79305','traditional','4-4-4-4-4-4-4-4-4-4-4-4-0-0-S','FfC','','',0,0,6424461040295422326,3,1798596438551,1798596438725,'','','',0);
INSERT INTO "games" VALUES('jntktok2lxyklsyc','06f469c97c14e84c74853bb96aa79305','abapa','4-4-4-4-4-4-4-4-4-4-4-4-0-0-S','E','resignation','south',0,0,-8079061969939299048,2,1798596438747,1798596438818,'','','',0);
INSERT INTO "games" VALUES('wk6q2wgxobbq2m6a','06f469c97c14e84c74853bb96aa79305','abapa','1-0-0-0-0-2-1-2-1-0-0-0-21-20-S','F','','',0,5,-2417404587951435707,1,1798596438842,1798596438878,'','','',0);
INSERT INTO "games" VALUES('tqej3iomr7xlchsz','06f469c97c14e84c74853bb96aa79305','traditional','4-4-4-4-4-4-4-4-4-4-4-4-0-0-S','','','',0,0,-2916905883627068071,0,1798596438911,1798596438911,'{"version":1,"seats":[{"holder":"","name":"","level":0},{"holder":"06f469c97c14e84c74853bb96aa79305","name":"Ama","level":0}],"clock":{"initial":0,"increment":0},"left":[0,0],"step":0}','','waiting',1);
INSERT INTO "games" VALUES('mp4fzft7vlp43str','06f469c97c14e84c74853bb96aa79305','abapa','4-4-4-4-4-4-4-4-4-4-4-4-0-0-S','Ff','','',0,0,4601422948064676163,3,1798596438960,1798596439851,'{"version":1,"seats":[{"holder":"06f469c97c14e84c74853bb96aa79305","name":"Ama","level":0},{"holder":"e0b607481b442d39d3461bb4a0fbb97e","name":"Kofí","level":0}],"clock":{"initial":900000000000,"increment":5000000000},"left":[900000000000,900000000000],"step":2}','e0b607481b442d39d3461bb4a0fbb97e','playing',0);
INSERT INTO "games" VALUES('zsbdcrzqbf54acs6','06f469c97c14e84c74853bb96aa79305','abapa','4-4-4-4-4-4-4-4-4-4-4-4-0-0-S','Ff','resignation','north',0,0,864853490465359845,4,1798596440277,1798596441523,'{"version":1,"seats":[{"holder":"06f469c97c14e84c74853bb96aa79305","name":"Ama","level":0},{"holder":"e0b607481b442d39d3461bb4a0fbb97e","name":"Kofí","level":0}],"clock":{"initial":900000000000,"increment":5000000000},"left":[899598862969,900000000000],"step":2}','e0b607481b442d39d3461bb4a0fbb97e','over',0);
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
INSERT INTO "goose_db_version" VALUES(1,0,1,'2026-12-30 02:07:16');
INSERT INTO "goose_db_version" VALUES(2,1,1,'2026-12-30 02:07:16');
INSERT INTO "goose_db_version" VALUES(3,2,1,'2026-12-30 02:07:16');
CREATE INDEX games_by_owner ON games (owner, updated DESC);
CREATE INDEX games_by_guest ON games (guest) WHERE guest != '';
CREATE INDEX open_rooms ON games (stage, listed) WHERE stage IN ('waiting', 'playing');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('goose_db_version',3);
COMMIT;
