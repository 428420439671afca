-- Pull requests.
ALTER TABLE tasks ADD COLUMN pr INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN issue TEXT NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE routines ADD COLUMN pr INTEGER NOT NULL DEFAULT 0;


-- Issues, and routines that filter or fan out.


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


-- Lists and the inbox.
CREATE INDEX runs_by_retry ON runs (retry_of) WHERE retry_of IS NOT NULL;
