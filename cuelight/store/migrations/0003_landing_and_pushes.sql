ALTER TABLE tasks ADD COLUMN land INTEGER NOT NULL DEFAULT 0; -- accepted in advance
ALTER TABLE routines ADD COLUMN land INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN is_landing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN landed_commit TEXT;

-- A task's way through the queue onto a branch. Each `task land` adds a row.
CREATE TABLE landings (
    position          INTEGER PRIMARY KEY,
    id                TEXT NOT NULL UNIQUE,
    task              TEXT NOT NULL REFERENCES tasks (identifier),
    queue             TEXT NOT NULL,
    branch            TEXT NOT NULL,
    remote            TEXT,
    priority          TEXT NOT NULL,
    terms             TEXT NOT NULL, -- JSON
    environment       TEXT NOT NULL,
    in_advance        INTEGER NOT NULL,
    accepted_revision INTEGER,
    state             TEXT NOT NULL,
    cause             TEXT,
    files             TEXT NOT NULL, -- JSON
    stands_on         TEXT NOT NULL, -- JSON
    detail            TEXT,
    reason            TEXT NOT NULL,
    next              TEXT,
    needs_person      INTEGER NOT NULL,
    place             INTEGER,
    trial             TEXT NOT NULL, -- JSON
    run               TEXT,
    "commit"          TEXT,
    repairs           INTEGER NOT NULL,
    queued_at         TEXT NOT NULL,
    since             TEXT NOT NULL,
    ended_at          TEXT,
    is_cleaned_up     INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX landings_by_task ON landings (task, position);
CREATE UNIQUE INDEX landings_open ON landings (task) WHERE ended_at IS NULL;
CREATE INDEX landings_by_end ON landings (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX landings_to_clean_up ON landings (position)
    WHERE ended_at IS NOT NULL AND NOT is_cleaned_up;

-- The runs that check landings, until their worktrees have been removed.
CREATE TABLE landing_runs (
    run      TEXT PRIMARY KEY REFERENCES runs (id),
    landing  TEXT NOT NULL REFERENCES landings (id),
    worktree TEXT NOT NULL,
    has_turn INTEGER NOT NULL -- it counts towards `parallel`
);

-- What is on its way to the person's phone, and what has been put on that way.

ALTER TABLE questions ADD COLUMN pushed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX questions_to_push ON questions (position) WHERE state = 'pending' AND NOT pushed;
ALTER TABLE sessions ADD COLUMN pushed_since TEXT; -- the `since` of the last block that was pushed
ALTER TABLE notices ADD COLUMN push TEXT; -- 'due' or 'queued', for a block that has an owner too
CREATE INDEX notices_to_push ON notices (position) WHERE push = 'due';

-- One row for each item and channel, until it has been sent or is no longer needed.
CREATE TABLE pushes (
    position    INTEGER PRIMARY KEY,
    channel     TEXT NOT NULL, -- its place in the config, and never its URL
    item        TEXT NOT NULL, -- JSON
    cwd         TEXT NOT NULL,
    user_config TEXT NOT NULL,
    failures    INTEGER NOT NULL DEFAULT 0,
    due_at      TEXT NOT NULL,
    job         TEXT -- set while it is being sent, and `due_at` is then when that began
);
CREATE INDEX pushes_by_channel ON pushes (channel);
