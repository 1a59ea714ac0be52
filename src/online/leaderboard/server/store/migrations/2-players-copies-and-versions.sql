-- The server fills the new columns in for older rows when it starts. No stored value changes here.

-- The id that the game now gives the board, and the one that a 0.1.0 game gives it.
ALTER TABLE boards ADD COLUMN play_id TEXT;
ALTER TABLE boards ADD COLUMN id_in_0_1_0 TEXT;
-- 1 for a board that is not on the server's present content.
ALTER TABLE boards ADD COLUMN earlier BIGINT NOT NULL DEFAULT 0;
-- The id of the server's content at the time that `earlier` was worked out.
ALTER TABLE boards ADD COLUMN catalog TEXT;
-- Seconds since 1970. It stays NULL for a board that 0.1.0 opened.
ALTER TABLE boards ADD COLUMN created BIGINT;
CREATE INDEX boards_by_play_id ON boards (play_id);
CREATE INDEX boards_by_id_in_0_1_0 ON boards (id_in_0_1_0);

-- The same for every spelling of a name.
ALTER TABLE runs ADD COLUMN player BYTEA;
-- These two recognise a copy of the run.
ALTER TABLE runs ADD COLUMN inputs_id TEXT;
ALTER TABLE runs ADD COLUMN midway_checkpoint TEXT;
-- It stays NULL outside survival, and for a run that 0.1.0 stored.
ALTER TABLE runs ADD COLUMN points BIGINT;
CREATE INDEX runs_by_player ON runs (player, board);
CREATE INDEX runs_by_inputs ON runs (inputs_id, id);
DROP INDEX runs_by_seed;
CREATE INDEX runs_by_seed ON runs (seed) WHERE midway_checkpoint IS NOT NULL;

-- The health check writes here.
CREATE TABLE write_tests (bytes BYTEA NOT NULL);
