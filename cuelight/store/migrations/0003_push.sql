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
