-- +goose Up
-- Times are Unix milliseconds.
CREATE TABLE players (
    id      TEXT PRIMARY KEY, -- the holder of their games
    name    TEXT NOT NULL,
    created INTEGER NOT NULL
) STRICT;

-- A browser with no row is a guest, whose games are held under the browser's own ID.
CREATE TABLE browsers (
    id     TEXT PRIMARY KEY, -- a hash of its secret
    guest  TEXT NOT NULL,    -- the holder of its guest's games
    space  TEXT NOT NULL,    -- where it keeps its guest's data
    device TEXT NOT NULL     -- the sign-in that is in use, if any
) STRICT;

CREATE TABLE devices (
    id      TEXT PRIMARY KEY,
    browser TEXT NOT NULL,
    player  TEXT NOT NULL, -- empty once signed out, which tells the browser to clear the space
    space   TEXT NOT NULL,
    label   TEXT NOT NULL,
    created INTEGER NOT NULL,
    seen    INTEGER NOT NULL
) STRICT;

CREATE INDEX devices_by_browser ON devices (browser);
CREATE INDEX devices_by_player ON devices (player);

CREATE TABLE sign_ins (
    id      TEXT PRIMARY KEY,
    hash    TEXT NOT NULL UNIQUE,
    player  TEXT NOT NULL,
    club    TEXT NOT NULL,           -- whose host made it, if the player did not
    maker   TEXT NOT NULL,           -- a player
    device  TEXT NOT NULL DEFAULT '', -- that used it, and may ask again if the answer was lost
    created INTEGER NOT NULL,
    expires INTEGER NOT NULL
) STRICT;

CREATE INDEX sign_ins_by_player ON sign_ins (player);

CREATE TABLE progress (
    player     TEXT PRIMARY KEY,
    revision   INTEGER NOT NULL,
    remembered TEXT NOT NULL -- JSON, whose keys carry their versions
) STRICT;

-- Or a player's other devices would send a deleted game back.
CREATE TABLE deleted_games (
    player TEXT NOT NULL,
    game   TEXT NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

-- Imported games and named analyses. A deleted one stays with no text, for the player's other devices to learn of.
CREATE TABLE library (
    serial   INTEGER PRIMARY KEY AUTOINCREMENT, -- new at each write
    owner    TEXT NOT NULL,
    id       TEXT NOT NULL,
    mark     TEXT NOT NULL,
    card     TEXT NOT NULL,    -- what a search needs, with its own version
    version  INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    updated  INTEGER NOT NULL, -- Unix milliseconds
    past     TEXT NOT NULL,    -- its earlier marks, parted by spaces
    text     TEXT NOT NULL,    -- OGN
    UNIQUE (owner, id)
) STRICT;

-- Clubs.
CREATE TABLE clubs (
    id      TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    code    TEXT NOT NULL UNIQUE,
    open    INTEGER NOT NULL DEFAULT 0,
    chapter TEXT NOT NULL DEFAULT '', -- of the course, set for its members
    theme   TEXT NOT NULL DEFAULT '', -- of puzzles, likewise
    since   TEXT NOT NULL DEFAULT '', -- the first day on which puzzles count towards the theme
    created INTEGER NOT NULL
) STRICT;

CREATE TABLE members (
    id          TEXT PRIMARY KEY,
    club        TEXT NOT NULL,
    player      TEXT NOT NULL, -- empty once erased or merged
    name        TEXT NOT NULL,
    role        TEXT NOT NULL,
    merged_into TEXT NOT NULL DEFAULT '',
    came_as     TEXT NOT NULL DEFAULT '', -- under which they came, so that an old list still finds them
    removed     INTEGER NOT NULL DEFAULT 0 -- by a host, so that the code does not let them in
) STRICT;

CREATE INDEX members_by_club ON members (club);
CREATE UNIQUE INDEX members_by_player ON members (player, club) WHERE player != '';

CREATE TABLE member_log (
    id     INTEGER PRIMARY KEY,
    club   TEXT NOT NULL,
    time   INTEGER NOT NULL,
    actor  TEXT NOT NULL, -- a member
    deed   TEXT NOT NULL,
    member TEXT NOT NULL,
    was    TEXT NOT NULL -- the name that it did away with; emptied when the member is erased
) STRICT;

CREATE INDEX member_log_by_club ON member_log (club, id);

-- Tournaments.
CREATE TABLE tournaments (
    id      TEXT PRIMARY KEY,
    club    TEXT NOT NULL,
    heading TEXT NOT NULL, -- JSON: what a list shows, as of the last change
    stage   TEXT NOT NULL,
    created INTEGER NOT NULL
) STRICT;

CREATE INDEX tournaments_by_club ON tournaments (club, created);

-- A tournament is its log, played again.
CREATE TABLE tournament_log (
    tournament TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    entry      TEXT NOT NULL, -- JSON
    PRIMARY KEY (tournament, revision)
) STRICT, WITHOUT ROWID;

-- A rated game has a row for each player, with their rating after it.
CREATE TABLE ratings (
    club       TEXT NOT NULL,
    turn       INTEGER NOT NULL, -- the order in which the club's games are rated
    side       INTEGER NOT NULL,
    tournament TEXT NOT NULL,
    game       INTEGER NOT NULL,
    member     TEXT NOT NULL,
    played     INTEGER NOT NULL,
    score      REAL NOT NULL,
    value      REAL NOT NULL DEFAULT 0,
    deviation  REAL NOT NULL DEFAULT 0,
    volatility REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (club, turn, side)
) STRICT, WITHOUT ROWID;

CREATE INDEX ratings_by_game ON ratings (tournament, game);
CREATE INDEX ratings_by_member ON ratings (member, turn);

-- A tournament keeps its games when their players have deleted them.
ALTER TABLE games ADD COLUMN tournament TEXT NOT NULL DEFAULT '';
CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament != '';
