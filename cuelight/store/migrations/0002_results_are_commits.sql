-- A result is a commit in a repository. `patches` keeps those of format 1.
ALTER TABLE results ADD COLUMN "commit" TEXT;
ALTER TABLE results ADD COLUMN base TEXT;
ALTER TABLE results ADD COLUMN checks TEXT NOT NULL DEFAULT '[]'; -- JSON
ALTER TABLE results ADD COLUMN stands_on TEXT NOT NULL DEFAULT '[]'; -- JSON
ALTER TABLE results ADD COLUMN submodules TEXT NOT NULL DEFAULT '[]'; -- JSON
ALTER TABLE results ADD COLUMN left_out TEXT NOT NULL DEFAULT '[]'; -- JSON

-- Only a backup fills this: a git pack of each open result, in pieces.
CREATE TABLE carried_results (
    run    TEXT NOT NULL REFERENCES runs (id),
    piece  INTEGER NOT NULL,
    change TEXT NOT NULL, -- a commit of the changed files alone, whose parent has them as they were
    data   BLOB NOT NULL,
    PRIMARY KEY (run, piece)
);

ALTER TABLE tasks ADD COLUMN "on" TEXT;
ALTER TABLE tasks ADD COLUMN base TEXT;

ALTER TABLE comments ADD COLUMN instruction TEXT; -- set if it sent the task back
UPDATE comments SET instruction = substr(text, 12)
    WHERE substr(text, 1, 11) = 'Sent back: ' AND run IS NULL;

CREATE INDEX beginnings_of_descendants ON beginnings (root) WHERE root != run_id;

-- Where each project that has tasks was last seen.
CREATE TABLE projects (
    id        TEXT PRIMARY KEY,
    path      TEXT NOT NULL,
    landmarks TEXT NOT NULL -- JSON; for a plain folder, which holds no id
);
CREATE INDEX projects_by_path ON projects (path);

ALTER TABLE worktrees RENAME TO old_worktrees;
DROP INDEX worktrees_standing;
CREATE TABLE worktrees (
    path          TEXT PRIMARY KEY,
    source        TEXT NOT NULL,
    git_dir       TEXT NOT NULL,
    is_copy       INTEGER NOT NULL,
    project_id    TEXT,
    branch        TEXT,
    state         TEXT NOT NULL,
    base          TEXT NOT NULL DEFAULT 'null', -- JSON
    merging       TEXT NOT NULL DEFAULT 'null', -- JSON
    conflicts     TEXT NOT NULL DEFAULT '[]', -- JSON
    left_out      TEXT NOT NULL, -- JSON
    copied        TEXT NOT NULL DEFAULT '[]', -- JSON
    before_setup  TEXT,
    setup_change  TEXT NOT NULL DEFAULT 'null', -- JSON
    ready_at      REAL,
    port          INTEGER,
    warnings      TEXT NOT NULL DEFAULT '[]', -- JSON
    format_1_base TEXT
);
CREATE INDEX worktrees_standing ON worktrees (source) WHERE state != 'removed';
INSERT INTO worktrees (path, source, git_dir, is_copy, state, left_out, format_1_base)
    SELECT
        path,
        source,
        coalesce(
            git_dir,
            substr(path, 1, instr(path || '/.cuelight-worktrees/', '/.cuelight-worktrees/') - 1)
                || '/.git'
        ),
        git_dir IS NOT NULL,
        CASE WHEN removed THEN 'removed' WHEN base IS NULL THEN 'checked_out' ELSE 'ready' END,
        left_out,
        base
    FROM old_worktrees;
DROP TABLE old_worktrees;

CREATE INDEX sessions_by_launch ON sessions (launch);
CREATE INDEX sessions_by_pane ON sessions (pane);

-- Format 1 cannot tell whether `skip` was chosen, so its webhooks take the side that loses nothing.
ALTER TABLE routines ADD COLUMN webhook_overlap TEXT NOT NULL DEFAULT 'enqueue';
UPDATE routines SET webhook_overlap = overlap WHERE overlap != 'skip';
UPDATE routine_revisions SET recipe = json_set(
    recipe, '$.webhook_overlap', replace(json_extract(recipe, '$.overlap'), 'skip', 'enqueue')
);
ALTER TABLE firings ADD COLUMN held INTEGER NOT NULL DEFAULT 0;

-- What was read from words is now a column.
ALTER TABLE askings ADD COLUMN is_permission INTEGER NOT NULL DEFAULT 0;
UPDATE askings SET is_permission = 1 WHERE slot GLOB 'r-*.[0-9]* permission [0-9]*';
ALTER TABLE sessions ADD COLUMN detail TEXT;
UPDATE sessions SET detail = CASE reason
    WHEN 'a dialog is open' THEN 'unread_dialog'
    WHEN 'a dialog is open that is not about its work, such as a survey or an offer' THEN 'side_menu'
    WHEN 'the agent seems to be at work' THEN 'likely_work'
    WHEN 'the screen is still changing' THEN 'screen_changing'
    WHEN 'a command of its own is running in the background' THEN 'background_command'
END;

ALTER TABLE sessions RENAME COLUMN pulse TO last_logged;

-- An execution is one JSON struct, beside copies of the few fields that queries go by.
ALTER TABLE stages RENAME TO old_stages;
DROP INDEX stages_with_seats;
CREATE TABLE stages (
    run_id       TEXT NOT NULL REFERENCES runs (id),
    number       INTEGER NOT NULL,
    status       TEXT NOT NULL,
    blocked_on   TEXT,
    gives_output INTEGER NOT NULL, -- the last of these has the run's output
    seat         TEXT, -- JSON; NULL, like the two times, unless it has a seat or waits for one
    started_at   TEXT,
    due_at       TEXT,
    execution    TEXT NOT NULL, -- JSON
    PRIMARY KEY (run_id, number)
) WITHOUT ROWID;
CREATE INDEX stages_with_seats ON stages (status, due_at, number, seat) WHERE seat IS NOT NULL;
INSERT INTO stages
    SELECT
        run_id,
        number,
        status,
        blocked_on,
        listed AND coalesce(carried, status) = 'completed',
        iif(ended_at IS NULL, nullif(seat, 'null'), NULL),
        started_at,
        due_at,
        -- The columns that are JSON already are joined as text, so that no number is rewritten.
        '{"place":' || place || ',"seat":' || seat || ',"round":' || round
            || ',"answers":' || answers || ',"answered":' || answered || ',"output":' || output
            || ',"details":' || details || ',"faults":' || faults || ',"calls":' || calls
            || ',"listed":' || iif(listed, 'true', 'false')
            || ',"fallback":' || iif(fallback, 'true', 'false')
            || ',"ends_by_hand":' || iif(ends_by_hand, 'true', 'false')
            || ',' || substr(json_object(
                'run_id', run_id, 'number', number, 'name', name, 'status', status,
                'limits', limits, 'attempts', attempts, 'total_attempts', total_attempts,
                'iterations', iterations, 'answered_in', answered_in, 'termination', termination,
                'reason', reason, 'stopping', stopping, 'carried', carried,
                'blocked_on', blocked_on, 'paused', paused, 'started_at', started_at,
                'due_at', due_at, 'blocked_at', blocked_at, 'ended_at', ended_at
            ), 2)
    FROM old_stages;
DROP TABLE old_stages;
