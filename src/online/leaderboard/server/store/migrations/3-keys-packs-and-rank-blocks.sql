-- No stored value changes here. The server fills in `secrets` and `rank_blocks` when it starts.

-- One row. Daily seeds come from it, so every server on this database has the same ones.
CREATE TABLE secrets (id BIGINT PRIMARY KEY, secret BYTEA NOT NULL);

-- The public key that signed the run, or '' for a guest.
ALTER TABLE runs ADD COLUMN owner TEXT NOT NULL DEFAULT '';
CREATE INDEX runs_by_owner ON runs (owner) WHERE owner <> '';

-- The names that belong to a key. `player` is the same for every spelling of a name.
CREATE TABLE names (player BYTEA PRIMARY KEY, name TEXT NOT NULL, owner TEXT NOT NULL);
CREATE INDEX names_by_owner ON names (owner);
CREATE TABLE renames (owner TEXT PRIMARY KEY, total BIGINT NOT NULL);
CREATE TABLE bans (owner TEXT PRIMARY KEY);

-- The day of a daily challenge, and the seed and the deadline of a challenge or a contest.
ALTER TABLE boards ADD COLUMN daily TEXT;
ALTER TABLE boards ADD COLUMN seed TEXT;
ALTER TABLE boards ADD COLUMN closes BIGINT;
-- A hash of the address that opened a custom board.
ALTER TABLE boards ADD COLUMN client TEXT;

-- Published wave files and packs. `publisher` is a public key, or '' if there was none.
CREATE TABLE packs (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    author TEXT,
    publisher TEXT NOT NULL,
    version BIGINT NOT NULL,
    client TEXT NOT NULL,
    bytes BIGINT NOT NULL
);
CREATE INDEX packs_by_publisher ON packs (publisher, title, version);

CREATE TABLE pack_files (
    pack TEXT PRIMARY KEY REFERENCES packs (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    file BYTEA NOT NULL
);

-- Every board that a published file can be played on, whether or not it has been opened.
CREATE TABLE pack_boards (
    board TEXT PRIMARY KEY,
    pack TEXT NOT NULL REFERENCES packs (id) ON DELETE CASCADE,
    mode TEXT NOT NULL,
    title TEXT NOT NULL,
    -- The size of the maps and tables that a replay of it carries.
    content_bytes BIGINT NOT NULL
);
CREATE INDEX pack_boards_by_pack ON pack_boards (pack);
CREATE INDEX pack_boards_by_size ON pack_boards (mode, content_bytes);

-- A board's listed runs in rank order, counted in blocks. Each starts at a standing and a turn.
CREATE TABLE rank_blocks (
    board TEXT NOT NULL REFERENCES boards (id) ON DELETE CASCADE,
    standing BIGINT NOT NULL,
    turn BIGINT NOT NULL,
    size BIGINT NOT NULL,
    PRIMARY KEY (board, standing, turn)
);
