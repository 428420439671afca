-- Pull requests.


-- Issues, and routines that filter or fan out.


-- Comments on results, and tasks that compete.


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


-- Lists and the inbox.
