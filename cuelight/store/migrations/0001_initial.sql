-- Times are ISO 8601 in UTC. A column marked JSON holds a struct from `cuelight.protocol`.

CREATE TABLE runs (
    position     INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    pipeline     TEXT NOT NULL,
    status       TEXT NOT NULL,
    stage        TEXT,
    reason       TEXT,
    owner        TEXT,
    cwd          TEXT NOT NULL,
    retry_of     TEXT,
    parent       TEXT REFERENCES runs (id),
    depth        INTEGER NOT NULL,
    conversation TEXT,
    task         TEXT,
    meta         TEXT NOT NULL, -- JSON
    started_at   TEXT NOT NULL,
    ended_at     TEXT,
    blocked_at   TEXT,
    waited       REAL NOT NULL DEFAULT 0, -- seconds spent blocked before that
    has_logs     INTEGER NOT NULL DEFAULT 1 -- until retention has removed its files
);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_end ON runs (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX roots_by_end ON runs (ended_at) WHERE ended_at IS NOT NULL AND parent IS NULL;
CREATE INDEX runs_with_logs ON runs (ended_at) WHERE ended_at IS NOT NULL AND has_logs;
CREATE INDEX runs_by_parent ON runs (parent, position);

-- Many runs share one: a map's children, and each run of a pipeline that has not been edited.
CREATE TABLE snapshots (
    digest   TEXT PRIMARY KEY,
    snapshot TEXT NOT NULL -- JSON
);

-- Apart from `runs`, because SQLite rewrites a whole row to change one column.
CREATE TABLE beginnings (
    run_id      TEXT PRIMARY KEY REFERENCES runs (id),
    digest      TEXT NOT NULL REFERENCES snapshots (digest),
    entry       TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    input       TEXT NOT NULL, -- JSON
    user_config TEXT NOT NULL,
    project     TEXT NOT NULL,
    root        TEXT NOT NULL,
    deepest     INTEGER NOT NULL,
    resumption  TEXT NOT NULL -- JSON
);

CREATE TABLE children (
    child     TEXT PRIMARY KEY REFERENCES runs (id),
    parent    TEXT NOT NULL REFERENCES runs (id),
    execution INTEGER NOT NULL,
    attempt   INTEGER NOT NULL,
    stage     TEXT NOT NULL,
    item      INTEGER,
    by_agent  INTEGER NOT NULL,
    cache_key TEXT
);
CREATE INDEX children_by_parent ON children (parent, execution);
CREATE INDEX children_by_cache_key ON children (cache_key) WHERE cache_key IS NOT NULL;

CREATE TABLE stages (
    run_id         TEXT NOT NULL REFERENCES runs (id),
    number         INTEGER NOT NULL,
    name           TEXT NOT NULL,
    place          TEXT NOT NULL, -- JSON
    status         TEXT NOT NULL,
    listed         INTEGER NOT NULL,
    seat           TEXT NOT NULL, -- JSON
    fallback       INTEGER NOT NULL,
    limits         INTEGER NOT NULL,
    attempts       INTEGER NOT NULL,
    total_attempts INTEGER NOT NULL,
    iterations     INTEGER NOT NULL,
    round          TEXT NOT NULL, -- JSON
    ends_by_hand   INTEGER NOT NULL,
    answers        TEXT NOT NULL, -- JSON
    answered       TEXT NOT NULL, -- JSON
    answered_in    INTEGER NOT NULL,
    termination    TEXT,
    output         TEXT NOT NULL, -- JSON
    reason         TEXT,
    details        TEXT NOT NULL, -- JSON
    faults         TEXT NOT NULL, -- JSON
    calls          TEXT NOT NULL, -- JSON
    stopping       TEXT,
    carried        TEXT,
    blocked_on     TEXT,
    paused         REAL NOT NULL,
    started_at     TEXT NOT NULL,
    due_at         TEXT,
    blocked_at     TEXT,
    ended_at       TEXT,
    PRIMARY KEY (run_id, number)
) WITHOUT ROWID;
CREATE INDEX stages_with_seats ON stages (status, due_at, number, seat, ended_at)
    WHERE seat != 'null' AND ended_at IS NULL;

-- Of the stages that loop.
CREATE TABLE iterations (
    run_id    TEXT NOT NULL,
    execution INTEGER NOT NULL,
    iteration INTEGER NOT NULL,
    audit     TEXT NOT NULL, -- JSON
    PRIMARY KEY (run_id, execution, iteration)
) WITHOUT ROWID;

-- What the workers of one attempt have done, where that must outlast it.
CREATE TABLE parts (
    attempt TEXT NOT NULL,
    part    INTEGER NOT NULL,
    output  TEXT, -- JSON; NULL from when it begins until it returns
    PRIMARY KEY (attempt, part)
) WITHOUT ROWID;

-- The attempts that were offered to a pool.
CREATE TABLE placements (
    attempt   TEXT PRIMARY KEY,
    run_id    TEXT NOT NULL REFERENCES runs (id),
    execution INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    pool      TEXT NOT NULL,
    temporal  TEXT NOT NULL, -- JSON
    machine   TEXT,
    released  INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX placements_by_run ON placements (run_id, execution, number);
CREATE INDEX placements_open ON placements (attempt) WHERE NOT released;

CREATE TABLE questions (
    position     INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    key          TEXT NOT NULL,
    template_key TEXT NOT NULL,
    project      TEXT NOT NULL,
    pipeline     TEXT,
    run          TEXT,
    stage        TEXT,
    session      TEXT,
    name         TEXT NOT NULL,
    kind         TEXT NOT NULL,
    prompt       TEXT NOT NULL,
    detail       TEXT,
    schema       TEXT NOT NULL, -- JSON
    audience     TEXT NOT NULL,
    persist      TEXT NOT NULL,
    scope        TEXT NOT NULL,
    "commit"     TEXT,
    state        TEXT NOT NULL,
    prefilled    INTEGER NOT NULL,
    value        TEXT NOT NULL, -- JSON
    answered_by  TEXT,
    runs         TEXT NOT NULL, -- JSON
    asked_at     TEXT NOT NULL,
    answered_at  TEXT,
    expires_at   TEXT
);
CREATE INDEX questions_by_key ON questions (key);
CREATE INDEX questions_by_state ON questions (state, project);

CREATE TABLE askings (
    position  INTEGER PRIMARY KEY,
    slot      TEXT NOT NULL UNIQUE,
    question  TEXT NOT NULL REFERENCES questions (id),
    run_id    TEXT REFERENCES runs (id),
    execution INTEGER,
    attempt   INTEGER,
    stage     TEXT,
    session   TEXT,
    by_agent  INTEGER NOT NULL,
    state     TEXT NOT NULL,
    deadline  TEXT
);
CREATE INDEX askings_by_question ON askings (question, state);
CREATE INDEX askings_by_run ON askings (run_id, execution);
CREATE INDEX askings_by_deadline ON askings (deadline) WHERE state = 'open' AND deadline IS NOT NULL;

CREATE TABLE tallies (
    run_id    TEXT NOT NULL REFERENCES runs (id),
    execution INTEGER NOT NULL,
    attempt   INTEGER NOT NULL,
    stage     TEXT NOT NULL,
    cursors   TEXT NOT NULL, -- JSON
    totals    TEXT NOT NULL, -- JSON
    PRIMARY KEY (run_id, execution, attempt)
) WITHOUT ROWID;

-- The tallies summed, those of descendants included. Execution 0 stands for the whole run.
CREATE TABLE totals (
    run_id     TEXT NOT NULL REFERENCES runs (id),
    execution  INTEGER NOT NULL,
    usage      TEXT NOT NULL, -- JSON
    tool_calls INTEGER NOT NULL,
    PRIMARY KEY (run_id, execution)
) WITHOUT ROWID;

CREATE TABLE tasks (
    position   INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    identifier TEXT NOT NULL UNIQUE COLLATE NOCASE,
    project    TEXT NOT NULL,
    text       TEXT NOT NULL,
    agent      TEXT,
    pipeline   TEXT,
    headless   INTEGER NOT NULL,
    criteria   TEXT NOT NULL, -- JSON
    priority   TEXT NOT NULL,
    review     INTEGER NOT NULL,
    after      TEXT NOT NULL, -- JSON
    origin     TEXT NOT NULL,
    depth      INTEGER NOT NULL,
    run        TEXT NOT NULL UNIQUE,
    revision   INTEGER NOT NULL,
    worktree   TEXT,
    workflow   TEXT, -- the journal that it is a step of
    step       TEXT,
    batch      TEXT NOT NULL, -- JSON
    routine    TEXT,
    firing     TEXT,
    waits      INTEGER NOT NULL DEFAULT 0, -- its run has yet to be let begin
    filed_as   TEXT NOT NULL DEFAULT 'queued', -- its status, copied here to be indexed
    assignee   TEXT AS (coalesce(agent, pipeline)),
    created_at TEXT NOT NULL,
    UNIQUE (workflow, step)
);
CREATE INDEX tasks_waiting ON tasks (position) WHERE waits;
CREATE INDEX tasks_by_project ON tasks (project, position);
CREATE INDEX tasks_by_status ON tasks (filed_as);
CREATE INDEX tasks_by_assignee ON tasks (assignee);
CREATE INDEX tasks_by_project_and_status ON tasks (project, filed_as);
CREATE INDEX tasks_by_assignee_and_status ON tasks (assignee, filed_as);
CREATE INDEX tasks_by_assignee_and_project ON tasks (assignee, project);
CREATE INDEX tasks_by_routine ON tasks (routine, position) WHERE routine IS NOT NULL;
CREATE INDEX tasks_by_worktree ON tasks (worktree) WHERE worktree IS NOT NULL;
CREATE VIRTUAL TABLE task_words
    USING fts5 (identifier, text, content = tasks, content_rowid = position, tokenize = trigram);

-- The last number that was given out under each prefix.
CREATE TABLE prefixes (
    prefix TEXT PRIMARY KEY,
    number INTEGER NOT NULL
);

CREATE TABLE results (
    run        TEXT PRIMARY KEY REFERENCES runs (id),
    task       TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    digest     TEXT NOT NULL,
    reply      TEXT NOT NULL, -- JSON
    files      TEXT NOT NULL, -- JSON
    to_review  INTEGER NOT NULL,
    sealed_at  TEXT NOT NULL,
    decision   TEXT,
    decided_by TEXT,
    decided_at TEXT,
    reason     TEXT,
    applied_at TEXT
);
CREATE INDEX results_by_task ON results (task);
CREATE INDEX results_to_review ON results (run) WHERE to_review AND decision IS NULL;

CREATE TABLE patches (
    run   TEXT PRIMARY KEY REFERENCES runs (id),
    patch BLOB NOT NULL
);

CREATE TABLE comments (
    position   INTEGER PRIMARY KEY,
    task       TEXT NOT NULL,
    author     TEXT NOT NULL,
    run        TEXT,
    text       TEXT NOT NULL,
    written_at TEXT NOT NULL
);
CREATE INDEX comments_by_task ON comments (task);

CREATE TABLE documents (
    task       TEXT NOT NULL,
    key        TEXT NOT NULL,
    revision   INTEGER NOT NULL,
    title      TEXT,
    body       TEXT NOT NULL,
    summary    TEXT,
    author     TEXT NOT NULL,
    agent      TEXT,
    run        TEXT,
    written_at TEXT NOT NULL,
    PRIMARY KEY (task, key, revision)
);

CREATE TABLE workflows (
    run_id       TEXT PRIMARY KEY REFERENCES runs (id),
    journal      TEXT NOT NULL, -- the first of the runs that resume one another
    max_parallel INTEGER NOT NULL
);

CREATE TABLE worktrees (
    path     TEXT PRIMARY KEY,
    source   TEXT NOT NULL,
    git_dir  TEXT, -- ours, for a folder that is no repository
    left_out TEXT NOT NULL, -- JSON
    base     TEXT, -- set once it is ready
    removed  INTEGER NOT NULL
);
CREATE INDEX worktrees_standing ON worktrees (source) WHERE NOT removed;

CREATE TABLE routines (
    id             TEXT PRIMARY KEY,
    name           TEXT NOT NULL UNIQUE,
    project        TEXT NOT NULL,
    cwd            TEXT NOT NULL,
    user_config    TEXT NOT NULL,
    zone           TEXT NOT NULL,
    creator        TEXT NOT NULL,
    revision       INTEGER NOT NULL,
    title          TEXT NOT NULL,
    instructions   TEXT NOT NULL,
    agent          TEXT,
    pipeline       TEXT,
    variables      TEXT NOT NULL, -- JSON
    headless       INTEGER NOT NULL,
    in_place       INTEGER NOT NULL,
    review         INTEGER NOT NULL,
    priority       TEXT NOT NULL,
    overlap        TEXT NOT NULL,
    max_queued     INTEGER NOT NULL,
    catch_up       TEXT NOT NULL,
    max_catch_up   INTEGER NOT NULL,
    max_late       REAL NOT NULL,
    "check"        TEXT,
    check_timeout  REAL NOT NULL,
    max_failures   INTEGER NOT NULL,
    env            TEXT NOT NULL, -- JSON; names alone
    paused         INTEGER NOT NULL,
    paused_because TEXT,
    failures       INTEGER NOT NULL,
    skips          INTEGER NOT NULL,
    created_at     TEXT NOT NULL,
    updated_at     TEXT NOT NULL
);
CREATE INDEX routines_in_trouble ON routines (name) WHERE paused_because IS NOT NULL;

CREATE TABLE routine_revisions (
    routine    TEXT NOT NULL REFERENCES routines (id) ON DELETE CASCADE,
    revision   INTEGER NOT NULL,
    recipe     TEXT NOT NULL, -- JSON
    triggers   TEXT NOT NULL, -- JSON
    author     TEXT NOT NULL,
    written_at TEXT NOT NULL,
    PRIMARY KEY (routine, revision)
);

CREATE TABLE triggers (
    position   INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    routine    TEXT NOT NULL REFERENCES routines (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    cron       TEXT,
    tz         TEXT,
    every      REAL,
    signing    TEXT,
    enabled    INTEGER NOT NULL,
    next_at    TEXT, -- NULL unless it is a schedule, and neither it nor its routine is paused
    planned_at TEXT,
    updated_at TEXT NOT NULL
);
CREATE INDEX triggers_by_routine ON triggers (routine);
CREATE INDEX triggers_by_next ON triggers (next_at) WHERE next_at IS NOT NULL;
CREATE INDEX triggers_by_plan ON triggers (planned_at) WHERE next_at IS NOT NULL;

CREATE TABLE firings (
    position      INTEGER PRIMARY KEY,
    id            TEXT NOT NULL UNIQUE,
    routine       TEXT NOT NULL REFERENCES routines (id) ON DELETE CASCADE,
    revision      INTEGER NOT NULL,
    "trigger"     TEXT,
    source        TEXT NOT NULL,
    scheduled_for TEXT NOT NULL,
    slots         INTEGER NOT NULL,
    zone          TEXT NOT NULL,
    status        TEXT NOT NULL,
    reason        TEXT,
    task          TEXT UNIQUE,
    run           TEXT,
    given         TEXT NOT NULL, -- JSON
    payload       TEXT NOT NULL, -- JSON
    key           TEXT,
    digest        TEXT,
    signature     TEXT,
    lines_up      INTEGER NOT NULL,
    replaced      INTEGER NOT NULL,
    fired_at      TEXT NOT NULL,
    started_at    TEXT,
    finished_at   TEXT
);
CREATE UNIQUE INDEX firings_by_slot ON firings ("trigger", scheduled_for)
    WHERE source IN ('cron', 'interval');
CREATE UNIQUE INDEX firings_by_key ON firings (routine, key) WHERE key IS NOT NULL;
CREATE UNIQUE INDEX firings_by_signature ON firings (signature) WHERE signature IS NOT NULL;
CREATE INDEX firings_by_routine ON firings (routine, position);
CREATE INDEX firings_open ON firings (routine) WHERE finished_at IS NULL;
CREATE INDEX firings_by_end ON firings (finished_at) WHERE finished_at IS NOT NULL;
CREATE INDEX firings_pending ON firings (routine) WHERE status = 'pending';
CREATE INDEX firings_to_cancel ON firings (run) WHERE replaced AND finished_at IS NULL;

-- `account` is a scope and its subject, as in 'agent codex'. Days are the machine's own.
CREATE TABLE spending (
    account TEXT NOT NULL,
    day     TEXT NOT NULL,
    runs    INTEGER NOT NULL,
    tokens  INTEGER NOT NULL,
    usd     REAL NOT NULL,
    PRIMARY KEY (account, day)
) WITHOUT ROWID;

CREATE TABLE budgets (
    account      TEXT NOT NULL,
    per          TEXT NOT NULL,
    runs         INTEGER,
    tokens       INTEGER,
    usd          REAL,
    warn_percent INTEGER NOT NULL,
    warned_for   TEXT, -- the first day of the period
    PRIMARY KEY (account, per)
) WITHOUT ROWID;

-- What a person has set for the whole home, such as 'retention'.
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
);

CREATE TABLE sessions (
    name            TEXT PRIMARY KEY,
    generation      INTEGER NOT NULL,
    agent           TEXT NOT NULL,
    definition      TEXT NOT NULL, -- JSON
    user_config     TEXT NOT NULL,
    project         TEXT NOT NULL,
    zone            TEXT,
    adopted         INTEGER NOT NULL,
    run_id          TEXT REFERENCES runs (id),
    cwd             TEXT NOT NULL,
    launch          TEXT,
    state_dir       TEXT NOT NULL,
    conversation    TEXT,
    backend         TEXT NOT NULL,
    tmux_socket     TEXT,
    herdr           TEXT NOT NULL, -- JSON
    pane            TEXT,
    pane_pid        INTEGER,
    process         TEXT NOT NULL, -- JSON
    state           TEXT NOT NULL,
    reason          TEXT,
    since           TEXT NOT NULL,
    context_percent REAL,
    context_tokens  INTEGER,
    context_window  INTEGER,
    reported_window INTEGER,
    policy          TEXT NOT NULL, -- JSON
    overrides       TEXT NOT NULL, -- JSON
    auto_compact    INTEGER NOT NULL,
    compacts        TEXT NOT NULL,
    cycle           TEXT NOT NULL, -- JSON
    compaction      TEXT,
    last_compaction TEXT NOT NULL, -- JSON
    "limit"         TEXT NOT NULL, -- JSON
    limited_until   TEXT,
    speaker         TEXT NOT NULL,
    attended_at     TEXT,
    offsets         TEXT NOT NULL, -- JSON
    pulse           TEXT NOT NULL, -- JSON
    held            INTEGER NOT NULL,
    drafts_guarded  INTEGER NOT NULL,
    closing         INTEGER NOT NULL
);
CREATE INDEX sessions_by_run ON sessions (run_id) WHERE run_id IS NOT NULL;
CREATE INDEX sessions_live ON sessions (name) WHERE state != 'exited' OR closing;

CREATE TABLE messages (
    position     INTEGER PRIMARY KEY AUTOINCREMENT,
    id           TEXT NOT NULL UNIQUE,
    session      TEXT NOT NULL REFERENCES sessions (name),
    state        TEXT NOT NULL,
    proof        TEXT,
    held_because TEXT,
    held_since   TEXT,
    stuck        INTEGER NOT NULL,
    lenient      INTEGER NOT NULL,
    purpose      TEXT,
    pushed       INTEGER NOT NULL DEFAULT 0,
    pastes       INTEGER NOT NULL,
    pasted       INTEGER NOT NULL,
    enters       INTEGER NOT NULL,
    queued_at    TEXT NOT NULL,
    touched_at   TEXT,
    delivered_at TEXT,
    text         TEXT NOT NULL
);
CREATE INDEX messages_by_session ON messages (session, state);
CREATE INDEX messages_open ON messages (session) WHERE state IN ('queued', 'sending', 'uncertain');
CREATE INDEX messages_stuck ON messages (position) WHERE stuck;

-- The ends of turns in sessions that work for a run.
CREATE TABLE turns (
    position INTEGER PRIMARY KEY,
    session  TEXT NOT NULL REFERENCES sessions (name),
    follows  INTEGER NOT NULL, -- the position of the latest message delivered before it ended
    ending   TEXT NOT NULL,
    reply    TEXT NOT NULL
);
CREATE INDEX turns_by_session ON turns (session, follows);

CREATE TABLE notices (
    position   INTEGER PRIMARY KEY,
    run_id     TEXT NOT NULL REFERENCES runs (id),
    seq        INTEGER NOT NULL,
    state      TEXT NOT NULL,
    reason     TEXT,
    owner      TEXT,
    written_at TEXT NOT NULL,
    collected  INTEGER NOT NULL DEFAULT 0,
    inbox      TEXT, -- 'new', 'pushed' or 'cleared', once no owner can be reached
    message_id TEXT REFERENCES messages (id),
    UNIQUE (run_id, seq)
);
CREATE INDEX notices_unposted ON notices (owner)
    WHERE owner IS NOT NULL AND message_id IS NULL AND NOT collected;
CREATE INDEX notices_in_inbox ON notices (inbox, collected) WHERE inbox IS NOT NULL;
CREATE INDEX notices_by_message ON notices (message_id) WHERE message_id IS NOT NULL;

-- Trouble that is no change in any run's state.
CREATE TABLE alerts (
    id          TEXT PRIMARY KEY,
    session     TEXT,
    run_id      TEXT REFERENCES runs (id),
    topic       TEXT, -- while it is set, no other alert is raised on it
    state       TEXT NOT NULL,
    reason      TEXT NOT NULL,
    cwd         TEXT NOT NULL,
    user_config TEXT NOT NULL,
    written_at  TEXT NOT NULL,
    inbox       TEXT -- as for a notice
);
CREATE UNIQUE INDEX alerts_by_topic ON alerts (topic) WHERE topic IS NOT NULL;
CREATE INDEX alerts_in_inbox ON alerts (inbox) WHERE inbox IS NOT NULL;

-- What a request with this idempotency key made the first time.
CREATE TABLE keys (
    scope   TEXT NOT NULL,
    key     TEXT NOT NULL,
    subject TEXT NOT NULL,
    PRIMARY KEY (scope, key)
) WITHOUT ROWID;

-- Ids are cursors and must never be reused, so whatever prunes this table keeps its newest row.
CREATE TABLE events (
    id     INTEGER PRIMARY KEY,
    run_id TEXT,
    event  TEXT NOT NULL -- JSON
);
CREATE INDEX events_by_run ON events (run_id) WHERE run_id IS NOT NULL;
