-- One row. Every write begins by raising it, so writers take turns even from different servers.
CREATE TABLE turns (latest BIGINT NOT NULL);
INSERT INTO turns VALUES (0);

CREATE TABLE boards (
    id TEXT PRIMARY KEY,
    mode TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    rules BIGINT NOT NULL,
    title TEXT NOT NULL,
    custom BIGINT NOT NULL,
    entries BIGINT NOT NULL,
    waves TEXT
);

CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    board TEXT NOT NULL REFERENCES boards (id),
    name TEXT NOT NULL,
    seed TEXT NOT NULL,
    score BIGINT NOT NULL,
    kills BIGINT NOT NULL,
    ticks BIGINT NOT NULL,
    -- The lesser is the better, and of two equals the one with the earlier turn.
    standing BIGINT NOT NULL,
    turn BIGINT NOT NULL,
    -- 1 for a name's best run on its board.
    listed BIGINT NOT NULL
);
CREATE INDEX runs_by_rank ON runs (board, standing, turn) WHERE listed = 1;
CREATE INDEX runs_by_name ON runs (name, board, standing, turn);
CREATE INDEX runs_by_seed ON runs (board, seed);

CREATE TABLE replays (
    run TEXT PRIMARY KEY REFERENCES runs (id) ON DELETE CASCADE,
    file BYTEA NOT NULL
);
