-- Pull requests.
ALTER TABLE tasks ADD COLUMN pr INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN issue TEXT NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE routines ADD COLUMN pr INTEGER NOT NULL DEFAULT 0;
ALTER TABLE worktrees ADD COLUMN taken_in TEXT;

-- A task's pull request, from when it is asked for. A task has another only after one has ended.
CREATE TABLE pull_requests (
    position      INTEGER PRIMARY KEY,
    id            TEXT NOT NULL UNIQUE,
    task          TEXT NOT NULL REFERENCES tasks (identifier),
    repository    TEXT NOT NULL, -- JSON
    user_config   TEXT NOT NULL,
    environment   TEXT NOT NULL,
    poll          REAL NOT NULL,
    max_rounds    INTEGER NOT NULL,
    draft         INTEGER NOT NULL,
    state         TEXT NOT NULL,
    number        INTEGER,
    url           TEXT,
    branch        TEXT NOT NULL,
    trunk         TEXT,
    base          TEXT,
    published     TEXT NOT NULL, -- JSON
    pushing       TEXT NOT NULL, -- JSON
    revision      INTEGER NOT NULL,
    rounds        INTEGER NOT NULL,
    round         TEXT NOT NULL, -- JSON
    sent          TEXT NOT NULL, -- JSON
    is_linked     INTEGER NOT NULL,
    is_held       INTEGER NOT NULL,
    is_closing    INTEGER NOT NULL,
    cause         TEXT,
    detail        TEXT,
    needs_person  INTEGER NOT NULL,
    reason        TEXT NOT NULL,
    next          TEXT,
    asked_at      TEXT NOT NULL,
    changed_at    TEXT NOT NULL,
    ended_at      TEXT,
    is_cleaned_up INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX pull_requests_by_task ON pull_requests (task, position);
CREATE UNIQUE INDEX pull_requests_unended ON pull_requests (task) WHERE ended_at IS NULL;
CREATE INDEX pull_requests_to_clean_up ON pull_requests (position)
    WHERE ended_at IS NOT NULL AND NOT is_cleaned_up;


-- Issues, and routines that filter or fan out.
ALTER TABLE routines ADD COLUMN condition TEXT;
ALTER TABLE routines ADD COLUMN each_line INTEGER NOT NULL DEFAULT 0;
ALTER TABLE routines ADD COLUMN repository TEXT NOT NULL DEFAULT 'null'; -- JSON
CREATE INDEX tasks_by_issue ON tasks (json_extract(issue, '$.url')) WHERE issue != 'null';
ALTER TABLE triggers ADD COLUMN label TEXT;
CREATE INDEX triggers_on_issues ON triggers (routine) WHERE kind = 'issues';
ALTER TABLE firings ADD COLUMN item TEXT;
ALTER TABLE firings ADD COLUMN parent TEXT;
CREATE INDEX firings_by_parent ON firings (parent) WHERE parent IS NOT NULL;
-- Items outlive their firings, which retention removes.
CREATE TABLE routine_items (
    routine TEXT NOT NULL REFERENCES routines (id) ON DELETE CASCADE,
    item    TEXT NOT NULL,
    PRIMARY KEY (routine, item)
) WITHOUT ROWID;


-- Comments on results, and tasks that compete.
ALTER TABLE results ADD COLUMN summary TEXT;
ALTER TABLE results ADD COLUMN verdicts TEXT NOT NULL DEFAULT '[]'; -- JSON

ALTER TABLE comments ADD COLUMN at TEXT NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE comments ADD COLUMN state TEXT; -- NULL if it is not meant for the task's agent
ALTER TABLE comments ADD COLUMN sent_with INTEGER; -- a revision
UPDATE comments SET state = 'pending' WHERE instruction IS NULL AND written_at > (
    SELECT sealed_at FROM tasks JOIN results ON results.run = tasks.run
    WHERE tasks.id = comments.task);

ALTER TABLE tasks ADD COLUMN contest TEXT;
CREATE INDEX tasks_by_contest ON tasks (contest) WHERE contest NOT NULL;

-- A task whose rival has been accepted.
CREATE TABLE beaten (
    task      TEXT PRIMARY KEY,
    contest   TEXT NOT NULL,
    winner    TEXT NOT NULL,
    chosen_by TEXT NOT NULL,
    is_due    INTEGER NOT NULL -- its run is yet to be stopped, and its worktree removed
);
CREATE INDEX beaten_and_due ON beaten (contest) WHERE is_due;


-- Transcripts and costs.
CREATE INDEX runs_of_tasks ON runs (task) WHERE task IS NOT NULL;

-- One file of a transcript: that of a stage's execution, or of a session that has no run.
CREATE TABLE transcripts (
    position   INTEGER PRIMARY KEY AUTOINCREMENT, -- cursors hold it, so it is never used again
    file       TEXT NOT NULL UNIQUE,
    run_id     TEXT REFERENCES runs (id),
    execution  INTEGER,
    stage      TEXT,
    session    TEXT,
    size       INTEGER NOT NULL,
    noted      TEXT NOT NULL, -- JSON
    generation INTEGER NOT NULL,
    cursors    TEXT NOT NULL, -- JSON
    written_at TEXT NOT NULL
);
CREATE INDEX transcripts_by_owner ON transcripts (run_id, session);

-- What each attempt used on each local day. An earlier attempt counts for the day that it began.
CREATE TABLE costs (
    root      TEXT NOT NULL REFERENCES runs (id),
    run_id    TEXT NOT NULL REFERENCES runs (id),
    execution INTEGER NOT NULL,
    attempt   INTEGER NOT NULL,
    day       TEXT NOT NULL,
    agent     TEXT,
    usage     TEXT NOT NULL, -- JSON
    PRIMARY KEY (root, run_id, execution, attempt, day)
) WITHOUT ROWID;
INSERT INTO costs
    SELECT root, t.run_id, t.execution, attempt,
        date(coalesce(json_extract(s.execution, '$.started_at'), runs.started_at), 'localtime'),
        json_extract(s.execution, '$.seat.agent'), json_extract(totals, '$.usage')
    FROM tallies t JOIN beginnings b ON b.run_id = t.run_id JOIN runs ON runs.id = t.run_id
    LEFT JOIN stages s ON s.run_id = t.run_id AND number = t.execution
    WHERE json_extract(totals, '$.usage') IS NOT NULL;
ALTER TABLE spending ADD COLUMN unpriced_tokens INTEGER NOT NULL DEFAULT 0;


-- Finding a run's retry.
CREATE INDEX runs_by_retry ON runs (retry_of) WHERE retry_of IS NOT NULL;
