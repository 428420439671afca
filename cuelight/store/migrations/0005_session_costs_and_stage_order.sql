-- What sessions that belong to no run cost.
ALTER TABLE sessions ADD COLUMN usage TEXT NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE sessions ADD COLUMN supervised_from TEXT;

-- How far each log of such a session has been paid for, whichever session had it then.
CREATE TABLE metered_logs (
    log     TEXT PRIMARY KEY,
    counted INTEGER NOT NULL
) WITHOUT ROWID;

-- What each attempt used on each local day, and each such session in each local hour.
ALTER TABLE costs RENAME TO old_costs;
CREATE TABLE costs (
    root      TEXT REFERENCES runs (id),
    run_id    TEXT REFERENCES runs (id),
    execution INTEGER,
    attempt   INTEGER,
    session   TEXT,
    hour      TEXT, -- when the session's hour began
    day       TEXT NOT NULL,
    agent     TEXT,
    usage     TEXT NOT NULL, -- JSON
    CHECK ((root IS NULL) != (session IS NULL))
);
CREATE UNIQUE INDEX costs_of_attempts ON costs (root, run_id, execution, attempt, day);
CREATE UNIQUE INDEX costs_of_sessions ON costs (hour, session, agent) WHERE hour IS NOT NULL;
INSERT INTO costs (root, run_id, execution, attempt, day, agent, usage)
    SELECT root, run_id, execution, attempt, day, agent, usage FROM old_costs;
DROP TABLE old_costs;

-- The state of the landing that a notice tells of. Earlier notices have only their words to go by.
ALTER TABLE notices ADD COLUMN landing_state TEXT;
UPDATE notices SET landing_state = (
    SELECT l.state FROM runs JOIN landings l ON l.task = runs.task
    WHERE runs.id = notices.run_id AND l.reason = notices.reason ORDER BY l.position DESC LIMIT 1)
WHERE reason IS NOT NULL;

-- Executions lie in the order in which they began, not by run, so that a commit which many runs
-- share changes a few pages and not one for each run.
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
);
CREATE INDEX stages_with_seats ON stages (status, due_at, number, seat) WHERE seat IS NOT NULL;
INSERT INTO stages SELECT * FROM old_stages;
DROP TABLE old_stages;
