PRAGMA application_id = 1131767116;
PRAGMA user_version = 1;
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
CREATE TABLE snapshots (
    digest   TEXT PRIMARY KEY,
    snapshot TEXT NOT NULL -- JSON
);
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
CREATE TABLE iterations (
    run_id    TEXT NOT NULL,
    execution INTEGER NOT NULL,
    iteration INTEGER NOT NULL,
    audit     TEXT NOT NULL, -- JSON
    PRIMARY KEY (run_id, execution, iteration)
) WITHOUT ROWID;
CREATE TABLE parts (
    attempt TEXT NOT NULL,
    part    INTEGER NOT NULL,
    output  TEXT, -- JSON; NULL from when it begins until it returns
    PRIMARY KEY (attempt, part)
) WITHOUT ROWID;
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
CREATE TABLE keys (
    scope   TEXT NOT NULL,
    key     TEXT NOT NULL,
    subject TEXT NOT NULL,
    PRIMARY KEY (scope, key)
) WITHOUT ROWID;
CREATE TABLE events (
    id     INTEGER PRIMARY KEY,
    run_id TEXT,
    event  TEXT NOT NULL -- JSON
);
CREATE INDEX events_by_run ON events (run_id) WHERE run_id IS NOT NULL;
INSERT INTO alerts VALUES ('a-b56cjgpb', NULL, NULL, 'failures o-hzdsx5nu', 'blocked', 'the routine broken has paused itself, since it has failed: a: exit status 3', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', '2026-12-25T22:21:55.045191+00:00', 'pushed');
INSERT INTO askings VALUES (1, 'r-ev77hkcn.1.1 a', 'q-aaq5q4bd', 'r-ev77hkcn', 1, 1, 'a', NULL, 0, 'taken', NULL);
INSERT INTO askings VALUES (2, 'r-bhxt7khf.1.1 a', 'q-a7m6fmmg', 'r-bhxt7khf', 1, 1, 'a', NULL, 0, 'withdrawn', NULL);
INSERT INTO askings VALUES (3, 'r-fr4f3rzm.1.1 a', 'q-58qxdqg3', 'r-fr4f3rzm', 1, 1, 'a', NULL, 0, 'open', NULL);
INSERT INTO beginnings VALUES ('r-7wqw9nbm', '0d750c00ddbcce459a8b05a23caa93b5c752150692247059e604440e73b14b87', 'p', '14b9e5387a22bad8d280683555af967d39212b4eacfb395f4bb32d25c6b186d4', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-7wqw9nbm', 3, 'null');
INSERT INTO beginnings VALUES ('r-er3x9s6q', '0d750c00ddbcce459a8b05a23caa93b5c752150692247059e604440e73b14b87', 'worker:lint', '23dfcfa5883504bb55fc255795bcd2a6d4381e120eed13bd0295981f645fe9c5', '{"run_id":"r-7wqw9nbm","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":1,"feedback":null,"stage":"loop","attempt":1,"faults":[],"previous":null,"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-7wqw9nbm', 3, 'null');
INSERT INTO beginnings VALUES ('r-5tctefsh', '0d750c00ddbcce459a8b05a23caa93b5c752150692247059e604440e73b14b87', 'worker:lint', '6f996eecf6ae2fbedfab3c61cce4c49243faea7e5c2d3c500ba8d3cd1266d518', '{"run_id":"r-7wqw9nbm","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":2,"feedback":{"stage":"loop","reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","details":[],"iteration":1,"max_iterations":10},"stage":"loop","attempt":1,"faults":[],"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-7wqw9nbm', 3, 'null');
INSERT INTO beginnings VALUES ('r-xty3eka8', '0d750c00ddbcce459a8b05a23caa93b5c752150692247059e604440e73b14b87', 'item', '1b73b3cda4ecc1fde880b71171b1bcd945d29f17b3c6b0ac299d1aa9a9f22e07', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-7wqw9nbm', 3, 'null');
INSERT INTO beginnings VALUES ('r-nh9sdjrz', '0d750c00ddbcce459a8b05a23caa93b5c752150692247059e604440e73b14b87', 'item', 'ff9c07092d6706c2b9957ee821d8ea8d3c9708466ebfbb3cadf5e16d2713fae2', '1', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-7wqw9nbm', 3, 'null');
INSERT INTO beginnings VALUES ('r-tx8mmrxw', '0d750c00ddbcce459a8b05a23caa93b5c752150692247059e604440e73b14b87', 'item', '4a3f17a8f6d6390920178e1153da3b02fa13fe0789ab4c49d2f8b0cf0f1dbb16', '"é"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-7wqw9nbm', 3, 'null');
INSERT INTO beginnings VALUES ('r-rjrqfrev', 'dfa9a794c39222a45ab2aa9b5ffa689ec637379ea26e3fe40f22a965a1e253f3', 'failing', 'c74e1b78208621db103aea5d1f90bf14678716ef821edafd9c0e6f92eedfb349', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-rjrqfrev', 3, 'null');
INSERT INTO beginnings VALUES ('r-ev77hkcn', '0a759fd08a147aca703ae3a0148c4e00b125c0df06cdef386106ab294ba2ff8b', 'remembering', '2b76adda94f33ae3f7d339fecf51a920bccd717c68830a642699fa6f46c4f296', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ev77hkcn', 3, 'null');
INSERT INTO beginnings VALUES ('r-bhxt7khf', '16ea09a634bf2e4c974e571bc73ea28a78201f4e7fa52bdd2e5808309ea55183', 'waiting', 'cec5538684dd942dc9fe939c701ebf175023f3b5ca6ecefd43fcf1612d2c42b9', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-bhxt7khf', 3, 'null');
INSERT INTO beginnings VALUES ('r-fr4f3rzm', '16ea09a634bf2e4c974e571bc73ea28a78201f4e7fa52bdd2e5808309ea55183', 'waiting', 'cec5538684dd942dc9fe939c701ebf175023f3b5ca6ecefd43fcf1612d2c42b9', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-fr4f3rzm', 3, 'null');
INSERT INTO beginnings VALUES ('r-ee9wq5y5', '9966dd71bae2bccbc99ea6b5a7b38a39e07a4c7b73f8eaccec4d1c30baf152ad', 'pipeline+', '0304f357d437b14a50a9faacfdcb1380a9da0ad63d1053be0a769471718b37c1', '"Reject this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ee9wq5y5', 3, 'null');
INSERT INTO beginnings VALUES ('r-jum5wrdk', '9966dd71bae2bccbc99ea6b5a7b38a39e07a4c7b73f8eaccec4d1c30baf152ad', 'pipeline+', '66e20cf9a522c5c5cb90b68167e54ca916dca07ca2754ae5625e6a2e693f1fa3', '"Reject this.\n\nAn earlier try is in the workspace, and was sent back: Again."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-jum5wrdk', 3, 'null');
INSERT INTO beginnings VALUES ('r-26482tgc', 'b2d8455c731c82f0591e50d9ac1318ad118e92a2bf99020bcd07fdba6704b3d0', 'pipeline+', '89549e7b01b01781399c702d7bf7e108b5dc7e94d538b63b0867299922ab471f', '"Accept this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-26482tgc', 3, 'null');
INSERT INTO beginnings VALUES ('r-zhn7y924', '350fdcb964159b24fefde3f27551d4e576f63f1685669e40b3058084c897e503', 'pipeline+', '1d0579601e2ff1d8ead14d183758cd03db5bcdf3b314c0b41d7be62871e7cf35', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zhn7y924', 3, 'null');
INSERT INTO beginnings VALUES ('r-46u65azs', '9d7269669f089e2089cb7a87d9c198d74e26a73cd072d803a3cb1bbc4b8801f2', 'item+', '01dbb7a6f73ea08e860a5e3a85b777983b7567f013fa89af4f03f23c244a7623', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-46u65azs', 3, 'null');
INSERT INTO beginnings VALUES ('r-xcarq7yg', '9d7269669f089e2089cb7a87d9c198d74e26a73cd072d803a3cb1bbc4b8801f2', 'item+', '01dbb7a6f73ea08e860a5e3a85b777983b7567f013fa89af4f03f23c244a7623', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-xcarq7yg', 3, 'null');
INSERT INTO beginnings VALUES ('r-mkqmxxhd', '9dae1c30152d913b05009fc1d638867e1d3deff1731cc488bf16edb4e12f47cd', 'failing+', '83433bffb56b151e6ecbde15ea75e4e6ca91afe2103606d366c6c78aec316b1f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-mkqmxxhd', 3, 'null');
INSERT INTO beginnings VALUES ('r-vkg8bkws', 'd12897eb112a342a5b6c0aa7323df92ddd710bca080dadb83dd43792687dd62a', 'remote', '7b693e5bcd2102ef1da5ec932fca7581df926c099dc8caea72f5f997b1bdd231', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-vkg8bkws', 3, 'null');
INSERT INTO beginnings VALUES ('r-7nqzyyjz', 'c63896e328036244f951e91686adcf0c8ee58c8a78c11bb5bf59d7863f7d0182', 'pipeline', 'a253c3234b963c25d3498d5590b502c624607d30bda11e32277933b4657c1e35', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-7nqzyyjz', 3, 'null');
INSERT INTO budgets VALUES ('agent editor', 'day', 100, NULL, NULL, 80, NULL);
INSERT INTO children VALUES ('r-er3x9s6q', 'r-7wqw9nbm', 7, 1, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-5tctefsh', 'r-7wqw9nbm', 7, 2, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-xty3eka8', 'r-7wqw9nbm', 8, 1, 'call', NULL, 0, NULL);
INSERT INTO children VALUES ('r-nh9sdjrz', 'r-7wqw9nbm', 9, 1, 'map', 0, 0, NULL);
INSERT INTO children VALUES ('r-tx8mmrxw', 'r-7wqw9nbm', 9, 1, 'map', 1, 0, NULL);
INSERT INTO comments VALUES (1, 't-k9wppxbs', 'person', NULL, 'Sent back: Again.', '2026-12-25T22:21:51.781127+00:00');
INSERT INTO comments VALUES (2, 't-dp3x97qb', 'person', NULL, 'It looks right.', '2026-12-25T22:21:52.547891+00:00');
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 1, NULL, '# One', NULL, 'person', NULL, NULL, '2026-12-25T22:21:52.674711+00:00');
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 2, NULL, '# Two', NULL, 'person', NULL, NULL, '2026-12-25T22:21:52.851643+00:00');
INSERT INTO events VALUES (1, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:46.191563Z","run_id":null,"session":"lead","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (2, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:46.904005Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (3, 'r-7wqw9nbm', '{"type":"run","id":0,"time":"2026-12-25T22:21:47.122391Z","run_id":"r-7wqw9nbm","session":null,"pipeline":"p","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (4, 'r-7wqw9nbm', '{"type":"run","id":0,"time":"2026-12-25T22:21:47.132958Z","run_id":"r-7wqw9nbm","session":null,"pipeline":"p","status":"running","reason":null,"stage":"start-up","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (5, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:47.139998Z","run_id":"r-7wqw9nbm","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (6, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:47.141525Z","run_id":"r-7wqw9nbm","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (7, 'r-7wqw9nbm', '{"type":"context","id":0,"time":"2026-12-25T22:21:47.148147Z","run_id":"r-7wqw9nbm","session":null,"stage":"pane","execution":2,"attempt":1,"sizes":{"input":8}}');
INSERT INTO events VALUES (8, 'r-7wqw9nbm', '{"type":"session","id":0,"time":"2026-12-25T22:21:47.151328Z","run_id":"r-7wqw9nbm","session":"r-7wqw9nbm-pane","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (9, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:47.151328Z","run_id":null,"session":"r-7wqw9nbm-pane","message_id":"m-w4jy2gav","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (10, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:47.179719Z","run_id":null,"session":"r-7wqw9nbm-pane","message_id":"m-w4jy2gav","state":"queued","held_because":"the screen shows no input box","stuck":false}');
INSERT INTO events VALUES (11, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:47.298664Z","run_id":null,"session":"r-7wqw9nbm-pane","message_id":"m-w4jy2gav","state":"queued","held_because":"the screen is still changing","stuck":false}');
INSERT INTO events VALUES (12, 'r-7wqw9nbm', '{"type":"session","id":0,"time":"2026-12-25T22:21:47.949163Z","run_id":"r-7wqw9nbm","session":"r-7wqw9nbm-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (13, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:47.951080Z","run_id":null,"session":"r-7wqw9nbm-pane","message_id":"m-w4jy2gav","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (14, 'r-7wqw9nbm', '{"type":"session","id":0,"time":"2026-12-25T22:21:47.985817Z","run_id":"r-7wqw9nbm","session":"r-7wqw9nbm-pane","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (15, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:47.991589Z","run_id":null,"session":"r-7wqw9nbm-pane","message_id":"m-w4jy2gav","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (16, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:47.995979Z","run_id":null,"session":"r-7wqw9nbm-pane","message_id":"m-w4jy2gav","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (17, 'r-7wqw9nbm', '{"type":"turn","id":0,"time":"2026-12-25T22:21:48.009925Z","run_id":"r-7wqw9nbm","session":"r-7wqw9nbm-pane","ending":"reply"}');
INSERT INTO events VALUES (18, 'r-7wqw9nbm', '{"type":"session","id":0,"time":"2026-12-25T22:21:48.015221Z","run_id":"r-7wqw9nbm","session":"r-7wqw9nbm-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (19, 'r-7wqw9nbm', '{"type":"usage","id":0,"time":"2026-12-25T22:21:48.019754Z","run_id":"r-7wqw9nbm","session":null,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}}');
INSERT INTO events VALUES (20, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:48.022076Z","run_id":"r-7wqw9nbm","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.882051,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (21, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:48.022076Z","run_id":"r-7wqw9nbm","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (22, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:48.023807Z","run_id":"r-7wqw9nbm","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (23, 'r-7wqw9nbm', '{"type":"context","id":0,"time":"2026-12-25T22:21:48.027324Z","run_id":"r-7wqw9nbm","session":null,"stage":"headless","execution":3,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (24, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:48.136094Z","run_id":"r-7wqw9nbm","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.113931,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (25, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:48.136094Z","run_id":"r-7wqw9nbm","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"agent":"mate","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (26, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:48.137659Z","run_id":"r-7wqw9nbm","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"agent":"mate","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (27, 'r-7wqw9nbm', '{"type":"context","id":0,"time":"2026-12-25T22:21:48.139714Z","run_id":"r-7wqw9nbm","session":null,"stage":"acp","execution":4,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (28, 'r-7wqw9nbm', '{"type":"said","id":0,"time":"2026-12-25T22:21:49.549660Z","run_id":"r-7wqw9nbm","session":null,"stage":"acp","execution":4,"attempt":1,"kind":"tokens","text":"```json\n1\n```"}');
INSERT INTO events VALUES (29, 'r-7wqw9nbm', '{"type":"usage","id":0,"time":"2026-12-25T22:21:49.549660Z","run_id":"r-7wqw9nbm","session":null,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}}');
INSERT INTO events VALUES (30, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.561552Z","run_id":"r-7wqw9nbm","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"agent":"mate","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":1.425456,"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (31, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.561552Z","run_id":"r-7wqw9nbm","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"agent":"model","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (32, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.563338Z","run_id":"r-7wqw9nbm","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"agent":"model","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (33, 'r-7wqw9nbm', '{"type":"context","id":0,"time":"2026-12-25T22:21:49.565780Z","run_id":"r-7wqw9nbm","session":null,"stage":"model","execution":5,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (34, 'r-7wqw9nbm', '{"type":"tool_call","id":0,"time":"2026-12-25T22:21:49.771358Z","run_id":"r-7wqw9nbm","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","arguments":{"path":"script.sh"}}');
INSERT INTO events VALUES (35, 'r-7wqw9nbm', '{"type":"tool_result","id":0,"time":"2026-12-25T22:21:49.873711Z","run_id":"r-7wqw9nbm","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","result":{"path":"script.sh","content":"echo 1"},"error":null,"seconds":0.065}');
INSERT INTO events VALUES (36, 'r-7wqw9nbm', '{"type":"said","id":0,"time":"2026-12-25T22:21:49.873711Z","run_id":"r-7wqw9nbm","session":null,"stage":"model","execution":5,"attempt":1,"kind":"tokens","text":"\"Hi.\""}');
INSERT INTO events VALUES (37, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.876130Z","run_id":"r-7wqw9nbm","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"agent":"model","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"Hi.","seconds":0.314492,"usage":null,"tool_calls":1}');
INSERT INTO events VALUES (38, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.876130Z","run_id":"r-7wqw9nbm","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (39, 'r-7wqw9nbm', '{"type":"warning","id":0,"time":"2026-12-25T22:21:49.883590Z","run_id":"r-7wqw9nbm","session":null,"stage":"script","execution":6,"attempt":1,"text":"its `after` hook failed: exit 1\nexit status 1"}');
INSERT INTO events VALUES (40, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.884959Z","run_id":"r-7wqw9nbm","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.008851,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (41, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.884959Z","run_id":"r-7wqw9nbm","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (42, 'r-er3x9s6q', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.886572Z","run_id":"r-er3x9s6q","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (43, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.886572Z","run_id":"r-7wqw9nbm","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-er3x9s6q","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (44, 'r-er3x9s6q', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.889818Z","run_id":"r-er3x9s6q","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (45, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.889818Z","run_id":"r-7wqw9nbm","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-er3x9s6q","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (46, 'r-er3x9s6q', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.889818Z","run_id":"r-er3x9s6q","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (47, 'r-er3x9s6q', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.894075Z","run_id":"r-er3x9s6q","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.004242,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (48, 'r-er3x9s6q', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.894075Z","run_id":"r-er3x9s6q","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":0.007539,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (49, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.894075Z","run_id":"r-7wqw9nbm","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-er3x9s6q","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (50, 'r-7wqw9nbm', '{"type":"iteration","id":0,"time":"2026-12-25T22:21:49.906305Z","run_id":"r-7wqw9nbm","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-25T22:21:49.884791Z","ended_at":"2026-12-25T22:21:49.905887Z"}}');
INSERT INTO events VALUES (51, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.906305Z","run_id":"r-7wqw9nbm","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (52, 'r-5tctefsh', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.908155Z","run_id":"r-5tctefsh","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (53, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.908155Z","run_id":"r-7wqw9nbm","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-5tctefsh","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (54, 'r-5tctefsh', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.910840Z","run_id":"r-5tctefsh","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (55, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.910840Z","run_id":"r-7wqw9nbm","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-5tctefsh","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (56, 'r-5tctefsh', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.910840Z","run_id":"r-5tctefsh","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (57, 'r-5tctefsh', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.916030Z","run_id":"r-5tctefsh","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.005185,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (58, 'r-5tctefsh', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.916030Z","run_id":"r-5tctefsh","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":0.007934,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (59, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.916030Z","run_id":"r-7wqw9nbm","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-5tctefsh","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (60, 'r-7wqw9nbm', '{"type":"iteration","id":0,"time":"2026-12-25T22:21:49.928347Z","run_id":"r-7wqw9nbm","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-25T22:21:49.905887Z","ended_at":"2026-12-25T22:21:49.927882Z"}}');
INSERT INTO events VALUES (61, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.928347Z","run_id":"r-7wqw9nbm","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"seconds":0.043091,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (62, 'r-7wqw9nbm', '{"type":"group","id":0,"time":"2026-12-25T22:21:49.928347Z","run_id":"r-7wqw9nbm","session":null,"group":"both","step":"started","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (63, 'r-7wqw9nbm', '{"type":"group","id":0,"time":"2026-12-25T22:21:49.928347Z","run_id":"r-7wqw9nbm","session":null,"group":"both","step":"iteration","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (64, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.928347Z","run_id":"r-7wqw9nbm","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (65, 'r-xty3eka8', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.931408Z","run_id":"r-xty3eka8","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (66, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.931408Z","run_id":"r-7wqw9nbm","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-xty3eka8","item":null,"status":"queued","reason":null}');
INSERT INTO events VALUES (67, 'r-xty3eka8', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.934414Z","run_id":"r-xty3eka8","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (68, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.934414Z","run_id":"r-7wqw9nbm","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-xty3eka8","item":null,"status":"running","reason":null}');
INSERT INTO events VALUES (69, 'r-xty3eka8', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.934414Z","run_id":"r-xty3eka8","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (70, 'r-xty3eka8', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.939983Z","run_id":"r-xty3eka8","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.005584,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (71, 'r-xty3eka8', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.939983Z","run_id":"r-xty3eka8","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":0.008641,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (72, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.939983Z","run_id":"r-7wqw9nbm","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-xty3eka8","item":null,"status":"completed","reason":null}');
INSERT INTO events VALUES (73, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.942911Z","run_id":"r-7wqw9nbm","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.01458,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (74, 'r-7wqw9nbm', '{"type":"group","id":0,"time":"2026-12-25T22:21:49.942911Z","run_id":"r-7wqw9nbm","session":null,"group":"both","step":"ended","iteration":1,"max_iterations":1,"parallel":true,"status":"completed","reason":null,"details":[]}');
INSERT INTO events VALUES (75, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.942911Z","run_id":"r-7wqw9nbm","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (76, 'r-nh9sdjrz', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.945946Z","run_id":"r-nh9sdjrz","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (77, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.945946Z","run_id":"r-7wqw9nbm","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-nh9sdjrz","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (78, 'r-nh9sdjrz', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.948237Z","run_id":"r-nh9sdjrz","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (79, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.948237Z","run_id":"r-7wqw9nbm","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-nh9sdjrz","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (80, 'r-nh9sdjrz', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.948237Z","run_id":"r-nh9sdjrz","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (81, 'r-nh9sdjrz', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.953235Z","run_id":"r-nh9sdjrz","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.005007,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (82, 'r-nh9sdjrz', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.953235Z","run_id":"r-nh9sdjrz","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":0.007394,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (83, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.953235Z","run_id":"r-7wqw9nbm","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-nh9sdjrz","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (84, 'r-tx8mmrxw', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.955365Z","run_id":"r-tx8mmrxw","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (85, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.955365Z","run_id":"r-7wqw9nbm","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-tx8mmrxw","item":1,"status":"queued","reason":null}');
INSERT INTO events VALUES (86, 'r-tx8mmrxw', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.957661Z","run_id":"r-tx8mmrxw","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (87, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.957661Z","run_id":"r-7wqw9nbm","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-tx8mmrxw","item":1,"status":"running","reason":null}');
INSERT INTO events VALUES (88, 'r-tx8mmrxw', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.957661Z","run_id":"r-tx8mmrxw","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (89, 'r-tx8mmrxw', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.962912Z","run_id":"r-tx8mmrxw","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"é","seconds":0.005228,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (90, 'r-tx8mmrxw', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.962912Z","run_id":"r-tx8mmrxw","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-7wqw9nbm","depth":1,"task":null,"seconds":0.007724,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (91, 'r-7wqw9nbm', '{"type":"child","id":0,"time":"2026-12-25T22:21:49.962912Z","run_id":"r-7wqw9nbm","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-tx8mmrxw","item":1,"status":"completed","reason":null}');
INSERT INTO events VALUES (92, 'r-7wqw9nbm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:49.965585Z","run_id":"r-7wqw9nbm","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-nh9sdjrz"},{"index":1,"status":"completed","output":"é","run_id":"r-tx8mmrxw"}],"outputs":[1,"é"]},"seconds":0.022777,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (93, 'r-7wqw9nbm', '{"type":"session","id":0,"time":"2026-12-25T22:21:49.965585Z","run_id":"r-7wqw9nbm","session":"r-7wqw9nbm-pane","state":"idle","reason":null,"closing":true,"held":false}');
INSERT INTO events VALUES (94, 'r-7wqw9nbm', '{"type":"notice","id":0,"time":"2026-12-25T22:21:49.965585Z","run_id":"r-7wqw9nbm","session":"lead","seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (95, 'r-7wqw9nbm', '{"type":"run","id":0,"time":"2026-12-25T22:21:49.965585Z","run_id":"r-7wqw9nbm","session":null,"pipeline":"p","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":2.845989,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null},"tool_calls":1}');
INSERT INTO events VALUES (96, 'r-7wqw9nbm', '{"type":"session","id":0,"time":"2026-12-25T22:21:50.009054Z","run_id":"r-7wqw9nbm","session":"r-7wqw9nbm-pane","state":"exited","reason":"the session was stopped","closing":false,"held":false}');
INSERT INTO events VALUES (97, 'r-7wqw9nbm', '{"type":"notice","id":0,"time":"2026-12-25T22:21:50.014505Z","run_id":"r-7wqw9nbm","session":"lead","seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (98, 'r-rjrqfrev', '{"type":"run","id":0,"time":"2026-12-25T22:21:50.194173Z","run_id":"r-rjrqfrev","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (99, 'r-rjrqfrev', '{"type":"run","id":0,"time":"2026-12-25T22:21:50.198466Z","run_id":"r-rjrqfrev","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (100, 'r-rjrqfrev', '{"type":"stage","id":0,"time":"2026-12-25T22:21:50.198466Z","run_id":"r-rjrqfrev","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (101, 'r-rjrqfrev', '{"type":"stage","id":0,"time":"2026-12-25T22:21:50.203108Z","run_id":"r-rjrqfrev","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (102, 'r-rjrqfrev', '{"type":"stage","id":0,"time":"2026-12-25T22:21:50.214512Z","run_id":"r-rjrqfrev","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (103, 'r-rjrqfrev', '{"type":"stage","id":0,"time":"2026-12-25T22:21:50.218589Z","run_id":"r-rjrqfrev","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.020267,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (104, 'r-rjrqfrev', '{"type":"notice","id":0,"time":"2026-12-25T22:21:50.218589Z","run_id":"r-rjrqfrev","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (105, 'r-rjrqfrev', '{"type":"run","id":0,"time":"2026-12-25T22:21:50.218589Z","run_id":"r-rjrqfrev","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":null,"seconds":0.026253,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (106, 'r-rjrqfrev', '{"type":"notice","id":0,"time":"2026-12-25T22:21:50.257405Z","run_id":"r-rjrqfrev","session":null,"seq":1,"state":"failed","collected":true}');
INSERT INTO events VALUES (107, 'r-ev77hkcn', '{"type":"run","id":0,"time":"2026-12-25T22:21:50.390851Z","run_id":"r-ev77hkcn","session":null,"pipeline":"remembering","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (108, 'r-ev77hkcn', '{"type":"run","id":0,"time":"2026-12-25T22:21:50.393004Z","run_id":"r-ev77hkcn","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (109, 'r-ev77hkcn', '{"type":"stage","id":0,"time":"2026-12-25T22:21:50.393004Z","run_id":"r-ev77hkcn","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (110, 'r-ev77hkcn', '{"type":"question","id":0,"time":"2026-12-25T22:21:50.396345Z","run_id":"r-ev77hkcn","session":null,"question_id":"q-aaq5q4bd","name":"a","stage":"a","state":"asked","prompt":"For whom?","deadline":null,"by":null}');
INSERT INTO events VALUES (111, 'r-ev77hkcn', '{"type":"stage","id":0,"time":"2026-12-25T22:21:50.398932Z","run_id":"r-ev77hkcn","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-aaq5q4bd of anyone: For whom? (one of: staff, public)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (112, 'r-ev77hkcn', '{"type":"notice","id":0,"time":"2026-12-25T22:21:50.398932Z","run_id":"r-ev77hkcn","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (113, 'r-ev77hkcn', '{"type":"run","id":0,"time":"2026-12-25T22:21:50.398932Z","run_id":"r-ev77hkcn","session":null,"pipeline":"remembering","status":"blocked","reason":"a: it asks q-aaq5q4bd of anyone: For whom? (one of: staff, public)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (114, 'r-ev77hkcn', '{"type":"notice","id":0,"time":"2026-12-25T22:21:50.453547Z","run_id":"r-ev77hkcn","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (115, 'r-ev77hkcn', '{"type":"question","id":0,"time":"2026-12-25T22:21:50.732417Z","run_id":"r-ev77hkcn","session":null,"question_id":"q-aaq5q4bd","name":"a","stage":"a","state":"answered","prompt":null,"deadline":null,"by":"person"}');
INSERT INTO events VALUES (116, 'r-ev77hkcn', '{"type":"run","id":0,"time":"2026-12-25T22:21:50.736784Z","run_id":"r-ev77hkcn","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (117, 'r-ev77hkcn', '{"type":"stage","id":0,"time":"2026-12-25T22:21:50.736784Z","run_id":"r-ev77hkcn","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (118, 'r-ev77hkcn', '{"type":"stage","id":0,"time":"2026-12-25T22:21:50.739200Z","run_id":"r-ev77hkcn","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"staff","seconds":0.346228,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (119, 'r-ev77hkcn', '{"type":"notice","id":0,"time":"2026-12-25T22:21:50.739200Z","run_id":"r-ev77hkcn","session":null,"seq":2,"state":"completed","collected":false}');
INSERT INTO events VALUES (120, 'r-ev77hkcn', '{"type":"run","id":0,"time":"2026-12-25T22:21:50.739200Z","run_id":"r-ev77hkcn","session":null,"pipeline":"remembering","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.350068,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (121, 'r-bhxt7khf', '{"type":"run","id":0,"time":"2026-12-25T22:21:50.990543Z","run_id":"r-bhxt7khf","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (122, 'r-bhxt7khf', '{"type":"run","id":0,"time":"2026-12-25T22:21:50.996087Z","run_id":"r-bhxt7khf","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (123, 'r-bhxt7khf', '{"type":"stage","id":0,"time":"2026-12-25T22:21:50.996087Z","run_id":"r-bhxt7khf","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (124, 'r-bhxt7khf', '{"type":"question","id":0,"time":"2026-12-25T22:21:50.998885Z","run_id":"r-bhxt7khf","session":null,"question_id":"q-a7m6fmmg","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (125, 'r-bhxt7khf', '{"type":"stage","id":0,"time":"2026-12-25T22:21:51.000567Z","run_id":"r-bhxt7khf","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-a7m6fmmg of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (126, 'r-bhxt7khf', '{"type":"notice","id":0,"time":"2026-12-25T22:21:51.000567Z","run_id":"r-bhxt7khf","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (127, 'r-bhxt7khf', '{"type":"run","id":0,"time":"2026-12-25T22:21:51.000567Z","run_id":"r-bhxt7khf","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-a7m6fmmg of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (128, 'r-bhxt7khf', '{"type":"notice","id":0,"time":"2026-12-25T22:21:51.053003Z","run_id":"r-bhxt7khf","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (129, 'r-bhxt7khf', '{"type":"run","id":0,"time":"2026-12-25T22:21:51.186053Z","run_id":"r-bhxt7khf","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (130, 'r-bhxt7khf', '{"type":"question","id":0,"time":"2026-12-25T22:21:51.186053Z","run_id":"r-bhxt7khf","session":null,"question_id":"q-a7m6fmmg","name":"a","stage":"a","state":"withdrawn","prompt":null,"deadline":null,"by":null}');
INSERT INTO events VALUES (131, 'r-bhxt7khf', '{"type":"stage","id":0,"time":"2026-12-25T22:21:51.186053Z","run_id":"r-bhxt7khf","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (132, 'r-bhxt7khf', '{"type":"stage","id":0,"time":"2026-12-25T22:21:51.188087Z","run_id":"r-bhxt7khf","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"cancelled","reason":null,"details":[],"faults":[],"output":null,"seconds":0.192145,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (133, 'r-bhxt7khf', '{"type":"notice","id":0,"time":"2026-12-25T22:21:51.188087Z","run_id":"r-bhxt7khf","session":null,"seq":2,"state":"cancelled","collected":false}');
INSERT INTO events VALUES (134, 'r-bhxt7khf', '{"type":"run","id":0,"time":"2026-12-25T22:21:51.188087Z","run_id":"r-bhxt7khf","session":null,"pipeline":"waiting","status":"cancelled","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":0.199235,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (135, 'r-fr4f3rzm', '{"type":"run","id":0,"time":"2026-12-25T22:21:51.355489Z","run_id":"r-fr4f3rzm","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (136, 'r-fr4f3rzm', '{"type":"run","id":0,"time":"2026-12-25T22:21:51.357931Z","run_id":"r-fr4f3rzm","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (137, 'r-fr4f3rzm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:51.357931Z","run_id":"r-fr4f3rzm","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (138, 'r-fr4f3rzm', '{"type":"question","id":0,"time":"2026-12-25T22:21:51.359244Z","run_id":"r-fr4f3rzm","session":null,"question_id":"q-58qxdqg3","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (139, 'r-fr4f3rzm', '{"type":"stage","id":0,"time":"2026-12-25T22:21:51.361561Z","run_id":"r-fr4f3rzm","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-58qxdqg3 of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (140, 'r-fr4f3rzm', '{"type":"notice","id":0,"time":"2026-12-25T22:21:51.361561Z","run_id":"r-fr4f3rzm","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (141, 'r-fr4f3rzm', '{"type":"run","id":0,"time":"2026-12-25T22:21:51.361561Z","run_id":"r-fr4f3rzm","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-58qxdqg3 of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (142, 'r-fr4f3rzm', '{"type":"notice","id":0,"time":"2026-12-25T22:21:51.365938Z","run_id":"r-fr4f3rzm","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (143, 'r-ee9wq5y5', '{"type":"run","id":0,"time":"2026-12-25T22:21:51.514005Z","run_id":"r-ee9wq5y5","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (144, 'r-ee9wq5y5', '{"type":"run","id":0,"time":"2026-12-25T22:21:51.519253Z","run_id":"r-ee9wq5y5","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (145, 'r-ee9wq5y5', '{"type":"stage","id":0,"time":"2026-12-25T22:21:51.578763Z","run_id":"r-ee9wq5y5","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (146, 'r-ee9wq5y5', '{"type":"stage","id":0,"time":"2026-12-25T22:21:51.579996Z","run_id":"r-ee9wq5y5","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (147, 'r-ee9wq5y5', '{"type":"context","id":0,"time":"2026-12-25T22:21:51.582026Z","run_id":"r-ee9wq5y5","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (148, 'r-ee9wq5y5', '{"type":"stage","id":0,"time":"2026-12-25T22:21:51.588280Z","run_id":"r-ee9wq5y5","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.009496,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (149, 'r-ee9wq5y5', '{"type":"notice","id":0,"time":"2026-12-25T22:21:51.617877Z","run_id":"r-ee9wq5y5","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (150, 'r-ee9wq5y5', '{"type":"run","id":0,"time":"2026-12-25T22:21:51.617877Z","run_id":"r-ee9wq5y5","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.117275,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (151, 'r-ee9wq5y5', '{"type":"notice","id":0,"time":"2026-12-25T22:21:51.781127Z","run_id":"r-ee9wq5y5","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (152, 'r-ee9wq5y5', '{"type":"task","id":0,"time":"2026-12-25T22:21:51.781127Z","run_id":"r-ee9wq5y5","session":null,"task":"PROJEC-1","change":"revised","by":"person"}');
INSERT INTO events VALUES (153, 'r-ee9wq5y5', '{"type":"task","id":0,"time":"2026-12-25T22:21:51.781127Z","run_id":"r-ee9wq5y5","session":null,"task":"PROJEC-1","change":"comment","by":"person"}');
INSERT INTO events VALUES (154, 'r-jum5wrdk', '{"type":"run","id":0,"time":"2026-12-25T22:21:51.781127Z","run_id":"r-jum5wrdk","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (155, 'r-jum5wrdk', '{"type":"run","id":0,"time":"2026-12-25T22:21:51.786568Z","run_id":"r-jum5wrdk","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (156, 'r-jum5wrdk', '{"type":"stage","id":0,"time":"2026-12-25T22:21:51.791510Z","run_id":"r-jum5wrdk","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (157, 'r-jum5wrdk', '{"type":"stage","id":0,"time":"2026-12-25T22:21:51.792506Z","run_id":"r-jum5wrdk","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (158, 'r-jum5wrdk', '{"type":"context","id":0,"time":"2026-12-25T22:21:51.794389Z","run_id":"r-jum5wrdk","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (159, 'r-jum5wrdk', '{"type":"stage","id":0,"time":"2026-12-25T22:21:51.798986Z","run_id":"r-jum5wrdk","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.007366,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (160, 'r-jum5wrdk', '{"type":"notice","id":0,"time":"2026-12-25T22:21:51.831270Z","run_id":"r-jum5wrdk","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (161, 'r-jum5wrdk', '{"type":"run","id":0,"time":"2026-12-25T22:21:51.831270Z","run_id":"r-jum5wrdk","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.054942,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (162, 'r-jum5wrdk', '{"type":"notice","id":0,"time":"2026-12-25T22:21:52.063539Z","run_id":"r-jum5wrdk","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (163, 'r-jum5wrdk', '{"type":"task","id":0,"time":"2026-12-25T22:21:52.063539Z","run_id":"r-jum5wrdk","session":null,"task":"PROJEC-1","change":"rejected","by":"person"}');
INSERT INTO events VALUES (164, 'r-26482tgc', '{"type":"run","id":0,"time":"2026-12-25T22:21:52.222238Z","run_id":"r-26482tgc","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (165, 'r-26482tgc', '{"type":"run","id":0,"time":"2026-12-25T22:21:52.227626Z","run_id":"r-26482tgc","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (166, 'r-26482tgc', '{"type":"stage","id":0,"time":"2026-12-25T22:21:52.273457Z","run_id":"r-26482tgc","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (167, 'r-26482tgc', '{"type":"stage","id":0,"time":"2026-12-25T22:21:52.274344Z","run_id":"r-26482tgc","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (168, 'r-26482tgc', '{"type":"context","id":0,"time":"2026-12-25T22:21:52.276207Z","run_id":"r-26482tgc","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (169, 'r-26482tgc', '{"type":"stage","id":0,"time":"2026-12-25T22:21:52.282810Z","run_id":"r-26482tgc","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.009223,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (170, 'r-26482tgc', '{"type":"notice","id":0,"time":"2026-12-25T22:21:52.311178Z","run_id":"r-26482tgc","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (171, 'r-26482tgc', '{"type":"run","id":0,"time":"2026-12-25T22:21:52.311178Z","run_id":"r-26482tgc","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":0.103251,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (172, 'r-26482tgc', '{"type":"task","id":0,"time":"2026-12-25T22:21:52.547891Z","run_id":"r-26482tgc","session":null,"task":"PROJEC-2","change":"comment","by":"person"}');
INSERT INTO events VALUES (173, 'r-26482tgc', '{"type":"task","id":0,"time":"2026-12-25T22:21:52.674711Z","run_id":"r-26482tgc","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (174, 'r-26482tgc', '{"type":"task","id":0,"time":"2026-12-25T22:21:52.851643Z","run_id":"r-26482tgc","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (175, 'r-zhn7y924', '{"type":"run","id":0,"time":"2026-12-25T22:21:53.031634Z","run_id":"r-zhn7y924","session":null,"pipeline":"workflow","status":"running","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (176, 'r-46u65azs', '{"type":"run","id":0,"time":"2026-12-25T22:21:53.222849Z","run_id":"r-46u65azs","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (177, 'r-46u65azs', '{"type":"run","id":0,"time":"2026-12-25T22:21:53.232021Z","run_id":"r-46u65azs","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (178, 'r-46u65azs', '{"type":"stage","id":0,"time":"2026-12-25T22:21:53.232021Z","run_id":"r-46u65azs","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (179, 'r-46u65azs', '{"type":"stage","id":0,"time":"2026-12-25T22:21:53.238392Z","run_id":"r-46u65azs","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.006344,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (180, 'r-46u65azs', '{"type":"run","id":0,"time":"2026-12-25T22:21:53.241883Z","run_id":"r-46u65azs","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":0.021431,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (181, 'r-zhn7y924', '{"type":"notice","id":0,"time":"2026-12-25T22:21:53.524038Z","run_id":"r-zhn7y924","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (182, 'r-zhn7y924', '{"type":"run","id":0,"time":"2026-12-25T22:21:53.524038Z","run_id":"r-zhn7y924","session":null,"pipeline":"workflow","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.494817,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (183, NULL, '{"type":"routine","id":0,"time":"2026-12-25T22:21:54.379674Z","run_id":null,"session":null,"routine":"morning","change":"added"}');
INSERT INTO events VALUES (184, 'r-xcarq7yg', '{"type":"run","id":0,"time":"2026-12-25T22:21:54.548114Z","run_id":"r-xcarq7yg","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (185, NULL, '{"type":"firing","id":0,"time":"2026-12-25T22:21:54.548114Z","run_id":null,"session":null,"routine":"morning","firing":"f-qecpp2et","status":"queued","reason":null,"task":"PROJEC-4"}');
INSERT INTO events VALUES (186, 'r-xcarq7yg', '{"type":"run","id":0,"time":"2026-12-25T22:21:54.555362Z","run_id":"r-xcarq7yg","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (187, 'r-xcarq7yg', '{"type":"stage","id":0,"time":"2026-12-25T22:21:54.555362Z","run_id":"r-xcarq7yg","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (188, 'r-xcarq7yg', '{"type":"stage","id":0,"time":"2026-12-25T22:21:54.564100Z","run_id":"r-xcarq7yg","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.008691,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (189, 'r-xcarq7yg', '{"type":"notice","id":0,"time":"2026-12-25T22:21:54.567391Z","run_id":"r-xcarq7yg","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (190, 'r-xcarq7yg', '{"type":"run","id":0,"time":"2026-12-25T22:21:54.567391Z","run_id":"r-xcarq7yg","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":0.020177,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (191, NULL, '{"type":"routine","id":0,"time":"2026-12-25T22:21:54.838003Z","run_id":null,"session":null,"routine":"broken","change":"added"}');
INSERT INTO events VALUES (192, 'r-mkqmxxhd', '{"type":"run","id":0,"time":"2026-12-25T22:21:55.019027Z","run_id":"r-mkqmxxhd","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (193, NULL, '{"type":"firing","id":0,"time":"2026-12-25T22:21:55.019027Z","run_id":null,"session":null,"routine":"broken","firing":"f-vz47t7wd","status":"queued","reason":null,"task":"PROJEC-5"}');
INSERT INTO events VALUES (194, 'r-mkqmxxhd', '{"type":"run","id":0,"time":"2026-12-25T22:21:55.023016Z","run_id":"r-mkqmxxhd","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (195, 'r-mkqmxxhd', '{"type":"stage","id":0,"time":"2026-12-25T22:21:55.023016Z","run_id":"r-mkqmxxhd","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (196, 'r-mkqmxxhd', '{"type":"stage","id":0,"time":"2026-12-25T22:21:55.028340Z","run_id":"r-mkqmxxhd","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (197, 'r-mkqmxxhd', '{"type":"stage","id":0,"time":"2026-12-25T22:21:55.039775Z","run_id":"r-mkqmxxhd","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (198, 'r-mkqmxxhd', '{"type":"stage","id":0,"time":"2026-12-25T22:21:55.045191Z","run_id":"r-mkqmxxhd","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.022219,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (199, 'r-mkqmxxhd', '{"type":"notice","id":0,"time":"2026-12-25T22:21:55.045191Z","run_id":"r-mkqmxxhd","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (200, 'r-mkqmxxhd', '{"type":"run","id":0,"time":"2026-12-25T22:21:55.045191Z","run_id":"r-mkqmxxhd","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":0.027127,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (201, NULL, '{"type":"routine","id":0,"time":"2026-12-25T22:21:55.045191Z","run_id":null,"session":null,"routine":"broken","change":"paused"}');
INSERT INTO events VALUES (202, NULL, '{"type":"alert","id":0,"time":"2026-12-25T22:21:55.045191Z","run_id":null,"session":null,"alert_id":"a-b56cjgpb","reason":"the routine broken has paused itself, since it has failed: a: exit status 3"}');
INSERT INTO events VALUES (203, NULL, '{"type":"routine","id":0,"time":"2026-12-25T22:21:55.361974Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (204, NULL, '{"type":"routine","id":0,"time":"2026-12-25T22:21:55.520947Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (205, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:55.673240Z","run_id":null,"session":"lead","message_id":"m-v97rcujh","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (206, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:55.720366Z","run_id":null,"session":"lead","message_id":"m-v97rcujh","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (207, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:55.759644Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (208, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:55.761621Z","run_id":null,"session":"lead","message_id":"m-v97rcujh","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (209, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:55.773580Z","run_id":null,"session":"lead","message_id":"m-v97rcujh","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (210, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:55.804600Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (211, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:55.928676Z","run_id":null,"session":"lead","message_id":"m-qqn33nbk","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (212, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T22:21:55.928676Z","run_id":null,"session":"lead","compaction_id":"c-d7edca10","step":"preparing","outcome":null,"reason":null}');
INSERT INTO events VALUES (213, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:55.938916Z","run_id":null,"session":"lead","message_id":"m-qqn33nbk","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (214, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:55.975545Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (215, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:55.978327Z","run_id":null,"session":"lead","message_id":"m-qqn33nbk","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (216, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:55.988410Z","run_id":null,"session":"lead","message_id":"m-qqn33nbk","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (217, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:56.013737Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (218, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.016862Z","run_id":null,"session":"lead","message_id":"m-5z3x6ck7","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (219, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T22:21:56.016862Z","run_id":null,"session":"lead","compaction_id":"c-d7edca10","step":"compacting","outcome":null,"reason":null}');
INSERT INTO events VALUES (220, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.057725Z","run_id":null,"session":"lead","message_id":"m-5z3x6ck7","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (221, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:56.092147Z","run_id":null,"session":"lead","state":"compacting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (222, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.095525Z","run_id":null,"session":"lead","message_id":"m-5z3x6ck7","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (223, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.105895Z","run_id":null,"session":"lead","message_id":"m-br6wdyq4","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (224, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T22:21:56.105895Z","run_id":null,"session":"lead","compaction_id":"c-d7edca10","step":"compacted","outcome":null,"reason":null}');
INSERT INTO events VALUES (225, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.107632Z","run_id":null,"session":"lead","message_id":"m-br6wdyq4","state":"queued","held_because":"the agent is compacting","stuck":false}');
INSERT INTO events VALUES (226, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:56.111896Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (227, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.157650Z","run_id":null,"session":"lead","message_id":"m-br6wdyq4","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (228, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:56.192187Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (229, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.194199Z","run_id":null,"session":"lead","message_id":"m-br6wdyq4","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (230, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.199430Z","run_id":null,"session":"lead","message_id":"m-br6wdyq4","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (231, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.222478Z","run_id":null,"session":"lead","message_id":"m-twjh3wfv","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (232, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T22:21:56.222478Z","run_id":null,"session":"lead","compaction_id":"c-d7edca10","step":"restoring","outcome":null,"reason":null}');
INSERT INTO events VALUES (233, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.225164Z","run_id":null,"session":"lead","message_id":"m-twjh3wfv","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (234, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:56.229028Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (235, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.275926Z","run_id":null,"session":"lead","message_id":"m-twjh3wfv","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (236, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:56.319566Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (237, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.321627Z","run_id":null,"session":"lead","message_id":"m-twjh3wfv","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (238, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.330423Z","run_id":null,"session":"lead","message_id":"m-twjh3wfv","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (239, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.351949Z","run_id":null,"session":"lead","message_id":"m-hwcw84ac","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (240, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T22:21:56.351949Z","run_id":null,"session":"lead","compaction_id":"c-d7edca10","step":"auditing","outcome":null,"reason":null}');
INSERT INTO events VALUES (241, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.354002Z","run_id":null,"session":"lead","message_id":"m-hwcw84ac","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (242, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:56.358301Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (243, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.404235Z","run_id":null,"session":"lead","message_id":"m-hwcw84ac","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (244, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:56.441030Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (245, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.445250Z","run_id":null,"session":"lead","message_id":"m-hwcw84ac","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (246, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.458522Z","run_id":null,"session":"lead","message_id":"m-hwcw84ac","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (247, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T22:21:56.485140Z","run_id":null,"session":"lead","compaction_id":"c-d7edca10","step":null,"outcome":"completed","reason":null}');
INSERT INTO events VALUES (248, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:56.491366Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (249, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:56.662301Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":true}');
INSERT INTO events VALUES (250, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.826686Z","run_id":null,"session":"lead","message_id":"m-wjstr3fs","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (251, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.832976Z","run_id":null,"session":"lead","message_id":"m-wjstr3fs","state":"queued","held_because":"a person holds the session","stuck":false}');
INSERT INTO events VALUES (252, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:56.952385Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":true,"held":true}');
INSERT INTO events VALUES (253, NULL, '{"type":"message","id":0,"time":"2026-12-25T22:21:56.991029Z","run_id":null,"session":"lead","message_id":"m-wjstr3fs","state":"cancelled","held_because":"the session was stopped","stuck":false}');
INSERT INTO events VALUES (254, NULL, '{"type":"session","id":0,"time":"2026-12-25T22:21:56.991029Z","run_id":null,"session":"lead","state":"exited","reason":"the session was stopped","closing":false,"held":true}');
INSERT INTO events VALUES (255, 'r-vkg8bkws', '{"type":"run","id":0,"time":"2026-12-25T22:21:59.518209Z","run_id":"r-vkg8bkws","session":null,"pipeline":"remote","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (256, 'r-vkg8bkws', '{"type":"run","id":0,"time":"2026-12-25T22:21:59.523747Z","run_id":"r-vkg8bkws","session":null,"pipeline":"remote","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (257, 'r-vkg8bkws', '{"type":"stage","id":0,"time":"2026-12-25T22:21:59.523747Z","run_id":"r-vkg8bkws","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":"big","status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (258, 'r-vkg8bkws', '{"type":"placed","id":0,"time":"2026-12-25T22:22:00.504905Z","run_id":"r-vkg8bkws","session":null,"stage":"a","execution":1,"attempt":1,"pool":"big","machine":"host-3dfdc4"}');
INSERT INTO events VALUES (259, 'r-vkg8bkws', '{"type":"stage","id":0,"time":"2026-12-25T22:22:00.722339Z","run_id":"r-vkg8bkws","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":"big","status":"completed","reason":null,"details":[],"faults":[],"output":"far","seconds":1.198599,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (260, 'r-vkg8bkws', '{"type":"notice","id":0,"time":"2026-12-25T22:22:00.722339Z","run_id":"r-vkg8bkws","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (261, 'r-vkg8bkws', '{"type":"run","id":0,"time":"2026-12-25T22:22:00.722339Z","run_id":"r-vkg8bkws","session":null,"pipeline":"remote","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":1.206638,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (262, 'r-vkg8bkws', '{"type":"notice","id":0,"time":"2026-12-25T22:22:00.727908Z","run_id":"r-vkg8bkws","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (263, 'r-7nqzyyjz', '{"type":"run","id":0,"time":"2026-12-25T22:22:01.175605Z","run_id":"r-7nqzyyjz","session":null,"pipeline":"pipeline","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (264, 'r-7nqzyyjz', '{"type":"run","id":0,"time":"2026-12-25T22:22:01.191489Z","run_id":"r-7nqzyyjz","session":null,"pipeline":"pipeline","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (265, 'r-7nqzyyjz', '{"type":"stage","id":0,"time":"2026-12-25T22:22:01.191489Z","run_id":"r-7nqzyyjz","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (266, 'r-7nqzyyjz', '{"type":"stage","id":0,"time":"2026-12-25T22:22:01.985246Z","run_id":"r-7nqzyyjz","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"lost","reason":"the supervisor stopped while `hang` may have been at work","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (267, 'r-7nqzyyjz', '{"type":"notice","id":0,"time":"2026-12-25T22:22:01.985246Z","run_id":"r-7nqzyyjz","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (268, 'r-7nqzyyjz', '{"type":"run","id":0,"time":"2026-12-25T22:22:01.985246Z","run_id":"r-7nqzyyjz","session":null,"pipeline":"pipeline","status":"blocked","reason":"a: the supervisor stopped while `hang` may have been at work","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (269, NULL, '{"type":"pause","id":0,"time":"2026-12-25T22:22:02.167677Z","run_id":null,"session":null,"paused":true}');
INSERT INTO firings VALUES (1, 'f-qecpp2et', 'o-93ntdjne', 1, NULL, 'manual', '2026-12-25T22:21:54.532469+00:00', 1, 'Etc/UTC', 'completed', NULL, 'PROJEC-4', 'r-xcarq7yg', '{}', 'null', '1f9d1e5659753c4f919127d6', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-25T22:21:54.532469+00:00', '2026-12-25T22:21:54.555362+00:00', '2026-12-25T22:21:54.567391+00:00');
INSERT INTO firings VALUES (2, 'f-vz47t7wd', 'o-hzdsx5nu', 1, NULL, 'manual', '2026-12-25T22:21:55.005291+00:00', 1, 'Etc/UTC', 'failed', 'a: exit status 3', 'PROJEC-5', 'r-mkqmxxhd', '{}', 'null', '84ff1ab9a39cd437dbe47ea5', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-25T22:21:55.005291+00:00', '2026-12-25T22:21:55.023016+00:00', '2026-12-25T22:21:55.045191+00:00');
INSERT INTO iterations VALUES ('r-7wqw9nbm', 7, 1, '{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-25T22:21:49.884791Z","ended_at":"2026-12-25T22:21:49.905887Z"}');
INSERT INTO iterations VALUES ('r-7wqw9nbm', 7, 2, '{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-25T22:21:49.905887Z","ended_at":"2026-12-25T22:21:49.927882Z"}');
INSERT INTO keys VALUES ('answer', '629a383296d18aee381d7797', 'q-aaq5q4bd');
INSERT INTO keys VALUES ('comment', 'adcc88dbf6e33925d24279e9', 't-dp3x97qb');
INSERT INTO keys VALUES ('compaction', '53c0402d23d6f830dfc60867', 'c-d7edca10');
INSERT INTO keys VALUES ('document', '5f635a04c80af45775bc295e', '1');
INSERT INTO keys VALUES ('document', 'd98d561ad6cf70e73c6d9071', '2');
INSERT INTO keys VALUES ('event', 'r-26482tgc.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-7wqw9nbm.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-7wqw9nbm.3.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-7wqw9nbm.4.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-7wqw9nbm.5.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-7wqw9nbm.6.1.after0', 'logged');
INSERT INTO keys VALUES ('event', 'r-ee9wq5y5.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-jum5wrdk.2.1.context', 'logged');
INSERT INTO keys VALUES ('message:lead', 'send 038cc26d9d692b91d610de96', 'm-wjstr3fs');
INSERT INTO keys VALUES ('message:lead', 'send f01db4cce516ee03155ab245', 'm-v97rcujh');
INSERT INTO keys VALUES ('message:r-7wqw9nbm-pane', 'prompt r-7wqw9nbm.2.1', 'm-w4jy2gav');
INSERT INTO keys VALUES ('routine', '1ade9f36915dae40bc4489de', 'o-93ntdjne');
INSERT INTO keys VALUES ('routine', '2e3be1af3083b61f2764b7c3', 'o-93ntdjne');
INSERT INTO keys VALUES ('routine', '67955b35e0a8b99859d12404', 'o-hzdsx5nu');
INSERT INTO keys VALUES ('run', '1e6372869db2108289f6f5d3', 'r-7wqw9nbm');
INSERT INTO keys VALUES ('run', '2bbdbfc82d2fa431a777de5b', 'r-bhxt7khf');
INSERT INTO keys VALUES ('run', '2d8ab52ad44a090057b23ec1', 'r-ev77hkcn');
INSERT INTO keys VALUES ('run', '49762eee1b82696b11e6a76d', 'r-zhn7y924');
INSERT INTO keys VALUES ('run', '79719cae47b686e4ec145154', 'r-zhn7y924');
INSERT INTO keys VALUES ('run', 'a54755b1634b887671afc984', 'r-rjrqfrev');
INSERT INTO keys VALUES ('run', 'b3a750c7239e15e16c17ecb9', 'r-vkg8bkws');
INSERT INTO keys VALUES ('run', 'cb007f0b3249788ca44a095f', 'r-fr4f3rzm');
INSERT INTO keys VALUES ('run', 'e29e0179c73d14478254a8ed', 'r-7nqzyyjz');
INSERT INTO keys VALUES ('run', 'r-7wqw9nbm.7.1.0', 'r-er3x9s6q');
INSERT INTO keys VALUES ('run', 'r-7wqw9nbm.7.2.0', 'r-5tctefsh');
INSERT INTO keys VALUES ('run', 'r-7wqw9nbm.8.1.None', 'r-xty3eka8');
INSERT INTO keys VALUES ('run', 'r-7wqw9nbm.9.1.0', 'r-nh9sdjrz');
INSERT INTO keys VALUES ('run', 'r-7wqw9nbm.9.1.1', 'r-tx8mmrxw');
INSERT INTO keys VALUES ('run', 'task t-af6j86ax 1', 'r-46u65azs');
INSERT INTO keys VALUES ('run', 'task t-au4m5kfc 1', 'r-xcarq7yg');
INSERT INTO keys VALUES ('run', 'task t-dp3x97qb 1', 'r-26482tgc');
INSERT INTO keys VALUES ('run', 'task t-k9wppxbs 1', 'r-ee9wq5y5');
INSERT INTO keys VALUES ('run', 'task t-k9wppxbs 2', 'r-jum5wrdk');
INSERT INTO keys VALUES ('run', 'task t-ztzw4jag 1', 'r-mkqmxxhd');
INSERT INTO keys VALUES ('session', '347a5b7747caa86e007d9980', 'lead');
INSERT INTO keys VALUES ('session', 'prompt r-7wqw9nbm.2.1', 'r-7wqw9nbm-pane');
INSERT INTO keys VALUES ('task', '1587e73d34cf5d7789ca3798', 't-dp3x97qb');
INSERT INTO keys VALUES ('task', '756d5a3651045e3523ea5583', 't-k9wppxbs');
INSERT INTO keys VALUES ('task', '8a05629648f6fcd15abc250e', 't-k9wppxbs');
INSERT INTO keys VALUES ('task', 'ddc9b9b069e008396fbc98a7', 't-af6j86ax');
INSERT INTO keys VALUES ('task', 'f-qecpp2et', 't-au4m5kfc');
INSERT INTO keys VALUES ('task', 'f-vz47t7wd', 't-ztzw4jag');
INSERT INTO keys VALUES ('trigger', '7a21736795ab58d5b6ef4fb5', 'g-udpced89');
INSERT INTO messages VALUES (1, 'm-w4jy2gav', 'r-7wqw9nbm-pane', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-25T22:21:47.151328+00:00', '2026-12-25T22:21:47.969456+00:00', '2026-12-25T22:21:47.995979+00:00', '## The run''s input
[1, "é"]

## Your task
Build.

When you have finished, end your reply with your report: a JSON value in a fenced code block marked json, with nothing after it.
An object with a short "summary" will do.');
INSERT INTO messages VALUES (9, 'm-v97rcujh', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-25T22:21:55.673240+00:00', '2026-12-25T22:21:55.740690+00:00', '2026-12-25T22:21:55.773580+00:00', 'Build.');
INSERT INTO messages VALUES (15, 'm-qqn33nbk', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'prepare', 0, 1, 1, 1, '2026-12-25T22:21:55.928676+00:00', '2026-12-25T22:21:55.957502+00:00', '2026-12-25T22:21:55.988410+00:00', 'Your context (0% used) is about to be compacted. First write a restore map for yourself, to the file "@ROOT@/project/.cuelight-maps/lead.c-d7edca10.md". Put in it your goal, what is done, what comes next, the decisions made and why, what you were told to do or to avoid, and the files that you must read again. Any summary of this conversation should name that file.

Its last line must be: <!-- cuelight-map-complete c-d7edca10 -->

If you cannot write there, give the map as your reply, with the same last line. Then end your turn, and start no other work.');
INSERT INTO messages VALUES (21, 'm-5z3x6ck7', 'lead', 'delivered', 'screen', NULL, NULL, 0, 0, 'compact', 0, 1, 1, 1, '2026-12-25T22:21:56.016862+00:00', '2026-12-25T22:21:56.074889+00:00', '2026-12-25T22:21:56.095525+00:00', '/compact Keep the goal, the state of the work and all standing instructions. Note that the user has asked for a restore and an audit, in messages from Cuelight that will follow. Name the restore map, "@ROOT@/project/.cuelight-maps/lead.c-d7edca10.md".');
INSERT INTO messages VALUES (26, 'm-br6wdyq4', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'boundary', 0, 1, 1, 1, '2026-12-25T22:21:56.105895+00:00', '2026-12-25T22:21:56.174662+00:00', '2026-12-25T22:21:56.199430+00:00', 'Your context has just been compacted. Reply with the one word READY, and do nothing else. The next message says how to pick up your work.');
INSERT INTO messages VALUES (33, 'm-twjh3wfv', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'restore', 0, 1, 1, 1, '2026-12-25T22:21:56.222478+00:00', '2026-12-25T22:21:56.300062+00:00', '2026-12-25T22:21:56.330423+00:00', 'Your context was compacted, so restore it now. Read your restore map, "@ROOT@/project/.cuelight-maps/lead.c-d7edca10.md", and then every file that it lists.

Cuelight has no stage or open run on record for you.

Then say in a few lines where you stand, and end your turn without starting other work.');
INSERT INTO messages VALUES (40, 'm-hwcw84ac', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'audit', 0, 1, 1, 1, '2026-12-25T22:21:56.351949+00:00', '2026-12-25T22:21:56.423288+00:00', '2026-12-25T22:21:56.458522+00:00', 'Audit your restore. List each file that your work depends on as FULL, PARTIAL or NOT_READ, by how much of it you have read since the compaction. Read what is missing. End with the final list, and with anything that you could not recover.');
INSERT INTO messages VALUES (47, 'm-wjstr3fs', 'lead', 'cancelled', NULL, 'the session was stopped', '2026-12-25T22:21:56.991029+00:00', 0, 0, NULL, 0, 0, 0, 0, '2026-12-25T22:21:56.826686+00:00', NULL, NULL, 'This one is held.');
INSERT INTO notices VALUES (1, 'r-7wqw9nbm', 1, 'completed', NULL, 'lead', '2026-12-25T22:21:49.965585+00:00', 1, NULL, NULL);
INSERT INTO notices VALUES (2, 'r-rjrqfrev', 1, 'failed', 'a: exit status 3', NULL, '2026-12-25T22:21:50.218589+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (3, 'r-ev77hkcn', 1, 'blocked', 'a: it asks q-aaq5q4bd of anyone: For whom? (one of: staff, public)', NULL, '2026-12-25T22:21:50.398932+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (4, 'r-ev77hkcn', 2, 'completed', NULL, NULL, '2026-12-25T22:21:50.739200+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (5, 'r-bhxt7khf', 1, 'blocked', 'a: it asks q-a7m6fmmg of anyone: Why? (text)', NULL, '2026-12-25T22:21:51.000567+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (6, 'r-bhxt7khf', 2, 'cancelled', NULL, NULL, '2026-12-25T22:21:51.188087+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (7, 'r-fr4f3rzm', 1, 'blocked', 'a: it asks q-58qxdqg3 of anyone: Why? (text)', NULL, '2026-12-25T22:21:51.361561+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (8, 'r-ee9wq5y5', 1, 'completed', NULL, NULL, '2026-12-25T22:21:51.617877+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (9, 'r-jum5wrdk', 1, 'completed', NULL, NULL, '2026-12-25T22:21:51.831270+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (10, 'r-26482tgc', 1, 'completed', NULL, NULL, '2026-12-25T22:21:52.311178+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (11, 'r-zhn7y924', 1, 'completed', NULL, NULL, '2026-12-25T22:21:53.524038+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (12, 'r-xcarq7yg', 1, 'completed', NULL, NULL, '2026-12-25T22:21:54.567391+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (13, 'r-mkqmxxhd', 1, 'failed', 'a: exit status 3', NULL, '2026-12-25T22:21:55.045191+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (14, 'r-vkg8bkws', 1, 'completed', NULL, NULL, '2026-12-25T22:22:00.722339+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (15, 'r-7nqzyyjz', 1, 'blocked', 'a: the supervisor stopped while `hang` may have been at work', NULL, '2026-12-25T22:22:01.985246+00:00', 0, 'pushed', NULL);
INSERT INTO parts VALUES ('r-7nqzyyjz.1.1', 0, '{"a":1}');
INSERT INTO parts VALUES ('r-7nqzyyjz.1.1', 1, NULL);
INSERT INTO patches VALUES ('r-ee9wq5y5', X'64696666202D2D67697420612F722D65653977713579352E74787420622F722D65653977713579352E7478740A6E65772066696C65206D6F6465203130303634340A696E64657820303030303030302E2E363864366634320A2D2D2D202F6465762F6E756C6C0A2B2B2B20622F722D65653977713579352E7478740A4040202D302C30202B312040400A2B7468C3A90A');
INSERT INTO patches VALUES ('r-jum5wrdk', X'64696666202D2D67697420612F722D65653977713579352E74787420622F722D65653977713579352E7478740A6E65772066696C65206D6F6465203130303634340A696E64657820303030303030302E2E363864366634320A2D2D2D202F6465762F6E756C6C0A2B2B2B20622F722D65653977713579352E7478740A4040202D302C30202B312040400A2B7468C3A90A64696666202D2D67697420612F722D6A756D357772646B2E74787420622F722D6A756D357772646B2E7478740A6E65772066696C65206D6F6465203130303634340A696E64657820303030303030302E2E363864366634320A2D2D2D202F6465762F6E756C6C0A2B2B2B20622F722D6A756D357772646B2E7478740A4040202D302C30202B312040400A2B7468C3A90A');
INSERT INTO patches VALUES ('r-26482tgc', X'64696666202D2D67697420612F722D32363438327467632E74787420622F722D32363438327467632E7478740A6E65772066696C65206D6F6465203130303634340A696E64657820303030303030302E2E363864366634320A2D2D2D202F6465762F6E756C6C0A2B2B2B20622F722D32363438327467632E7478740A4040202D302C30202B312040400A2B7468C3A90A');
INSERT INTO patches VALUES ('r-46u65azs', X'');
INSERT INTO patches VALUES ('r-xcarq7yg', X'');
INSERT INTO placements VALUES ('r-vkg8bkws.1.1', 'r-vkg8bkws', 1, 1, 'big', '{"address":"127.0.0.1:46261","namespace":"default","tls":null,"api_key_file":null}', 'host-3dfdc4', 1);
INSERT INTO prefixes VALUES ('PROJEC', 5);
INSERT INTO questions VALUES (1, 'q-aaq5q4bd', '9543c086a42f127dd04f01484f1bc95d87447543cfb8d88553551cf6d85969ce', '9543c086a42f127dd04f01484f1bc95d87447543cfb8d88553551cf6d85969ce', '@ROOT@/project', 'remembering', 'r-ev77hkcn', 'a', NULL, 'a', 'choice', 'For whom?', NULL, '{"enum":["staff","public"]}', 'anyone', 'project', '@ROOT@/project', NULL, 'answered', 0, '"staff"', 'person', '["r-ev77hkcn"]', '2026-12-25T22:21:50.396151+00:00', '2026-12-25T22:21:50.732417+00:00', NULL);
INSERT INTO questions VALUES (2, 'q-a7m6fmmg', '6094891a5174ebcf5f6fb2c98b4aca1cbe2e35d1c7d8bdd3c1797195e46eb57b', '6094891a5174ebcf5f6fb2c98b4aca1cbe2e35d1c7d8bdd3c1797195e46eb57b', '@ROOT@/project', 'waiting', 'r-bhxt7khf', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-bhxt7khf.1.1 a', NULL, 'withdrawn', 0, 'null', NULL, '[]', '2026-12-25T22:21:50.998717+00:00', NULL, NULL);
INSERT INTO questions VALUES (3, 'q-58qxdqg3', '64db6c6d7111ae529dc2ef4e3df9c7f85a6fa22f3824500b5db056babcd5a4eb', '64db6c6d7111ae529dc2ef4e3df9c7f85a6fa22f3824500b5db056babcd5a4eb', '@ROOT@/project', 'waiting', 'r-fr4f3rzm', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-fr4f3rzm.1.1 a', NULL, 'pending', 0, 'null', NULL, '[]', '2026-12-25T22:21:51.359097+00:00', NULL, NULL);
INSERT INTO results VALUES ('r-ee9wq5y5', 't-k9wppxbs', 1, '0d9f0afd890ca80304ef985d73fd40e400a1cbd0fb3ab559a17094d30d88608b', '{}', '["r-ee9wq5y5.txt"]', 1, '2026-12-25T22:21:51.615519+00:00', 'revised', 'person', '2026-12-25T22:21:51.781127+00:00', 'Again.', NULL);
INSERT INTO results VALUES ('r-jum5wrdk', 't-k9wppxbs', 2, '03b8cf7ddb579a9474f9be207a819c5201eaf428016598a6d1e29ece89c0589c', '{}', '["r-ee9wq5y5.txt","r-jum5wrdk.txt"]', 1, '2026-12-25T22:21:51.829706+00:00', 'rejected', 'person', '2026-12-25T22:21:52.063539+00:00', 'No.', NULL);
INSERT INTO results VALUES ('r-26482tgc', 't-dp3x97qb', 1, '46cb222cf8c2ca38b25bdec6d64d95145ebb3e352b91ad2954fb810f3e4d72f9', '{}', '["r-26482tgc.txt"]', 1, '2026-12-25T22:21:52.309612+00:00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO results VALUES ('r-46u65azs', 't-af6j86ax', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 1, '2026-12-25T22:21:53.240731+00:00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO results VALUES ('r-xcarq7yg', 't-au4m5kfc', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 0, '2026-12-25T22:21:54.566201+00:00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO routine_revisions VALUES ('o-93ntdjne', 1, '{"title":"morning","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-25T22:21:54.379674+00:00');
INSERT INTO routine_revisions VALUES ('o-hzdsx5nu', 1, '{"title":"broken","instructions":"1","agent":null,"pipeline":"failing","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-25T22:21:54.838003+00:00');
INSERT INTO routine_revisions VALUES ('o-93ntdjne', 2, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-25T22:21:55.361974+00:00');
INSERT INTO routine_revisions VALUES ('o-93ntdjne', 3, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true},{"kind":"webhook","cron":null,"tz":null,"every":null,"signing":"bearer","enabled":true}]', 'person', '2026-12-25T22:21:55.520947+00:00');
INSERT INTO routines VALUES ('o-93ntdjne', 'morning', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 3, 'Each new year', '1', NULL, 'item', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 0, NULL, 0, 0, '2026-12-25T22:21:54.355610+00:00', '2026-12-25T22:21:55.520947+00:00');
INSERT INTO routines VALUES ('o-hzdsx5nu', 'broken', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 1, 'broken', '1', NULL, 'failing', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 1, 'it has failed: a: exit status 3', 1, 0, '2026-12-25T22:21:54.823620+00:00', '2026-12-25T22:21:54.838003+00:00');
INSERT INTO runs VALUES (1, 'r-7wqw9nbm', 'p', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, NULL, 0, NULL, NULL, '{"a":1}', '2026-12-25T22:21:47.119596+00:00', '2026-12-25T22:21:49.965585+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (2, 'r-er3x9s6q', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-7wqw9nbm', 1, NULL, NULL, 'null', '2026-12-25T22:21:49.886536+00:00', '2026-12-25T22:21:49.894075+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (3, 'r-5tctefsh', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-7wqw9nbm', 1, NULL, NULL, 'null', '2026-12-25T22:21:49.908096+00:00', '2026-12-25T22:21:49.916030+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (4, 'r-xty3eka8', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-7wqw9nbm', 1, NULL, NULL, 'null', '2026-12-25T22:21:49.931342+00:00', '2026-12-25T22:21:49.939983+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (5, 'r-nh9sdjrz', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-7wqw9nbm', 1, NULL, NULL, 'null', '2026-12-25T22:21:49.945841+00:00', '2026-12-25T22:21:49.953235+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (6, 'r-tx8mmrxw', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-7wqw9nbm', 1, NULL, NULL, 'null', '2026-12-25T22:21:49.955188+00:00', '2026-12-25T22:21:49.962912+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (7, 'r-rjrqfrev', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T22:21:50.192336+00:00', '2026-12-25T22:21:50.218589+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (8, 'r-ev77hkcn', 'remembering', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T22:21:50.389132+00:00', '2026-12-25T22:21:50.739200+00:00', NULL, 0.337852, 1);
INSERT INTO runs VALUES (9, 'r-bhxt7khf', 'waiting', 'cancelled', 'a', NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T22:21:50.988852+00:00', '2026-12-25T22:21:51.188087+00:00', NULL, 0.185486, 1);
INSERT INTO runs VALUES (10, 'r-fr4f3rzm', 'waiting', 'blocked', 'a', 'a: it asks q-58qxdqg3 of anyone: Why? (text)', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T22:21:51.353828+00:00', NULL, '2026-12-25T22:21:51.361561+00:00', 0.0, 1);
INSERT INTO runs VALUES (11, 'r-ee9wq5y5', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/project/.cuelight-worktrees/r-ee9wq5y5', NULL, NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-25T22:21:51.500602+00:00', '2026-12-25T22:21:51.617877+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (12, 'r-jum5wrdk', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/project/.cuelight-worktrees/r-ee9wq5y5', 'r-ee9wq5y5', NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-25T22:21:51.776328+00:00', '2026-12-25T22:21:51.831270+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (13, 'r-26482tgc', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/project/.cuelight-worktrees/r-26482tgc', NULL, NULL, 0, NULL, 'PROJEC-2', 'null', '2026-12-25T22:21:52.207927+00:00', '2026-12-25T22:21:52.311178+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (14, 'r-zhn7y924', 'workflow', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T22:21:53.029221+00:00', '2026-12-25T22:21:53.524038+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (15, 'r-46u65azs', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-3', 'null', '2026-12-25T22:21:53.220452+00:00', '2026-12-25T22:21:53.241883+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (16, 'r-xcarq7yg', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-4', 'null', '2026-12-25T22:21:54.547214+00:00', '2026-12-25T22:21:54.567391+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (17, 'r-mkqmxxhd', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-5', 'null', '2026-12-25T22:21:55.018064+00:00', '2026-12-25T22:21:55.045191+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (18, 'r-vkg8bkws', 'remote', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T22:21:59.515701+00:00', '2026-12-25T22:22:00.722339+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (19, 'r-7nqzyyjz', 'pipeline', 'blocked', 'a', 'a: the supervisor stopped while `hang` may have been at work', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T22:22:01.173802+00:00', NULL, '2026-12-25T22:22:01.985246+00:00', 0.0, 1);
INSERT INTO sessions VALUES ('lead', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":["--mcp-config","{\"mcpServers\": {\"cuelight\": {\"command\": \"@VENV@/bin/python3\", \"args\": [\"-I\", \"-c\", \"import runpy, sys; sys.path[:] = [''/'', ''@PYTHON@/lib/python311.zip'', ''@PYTHON@/lib/python3.11'', ''@PYTHON@/lib/python3.11/lib-dynload'', ''@VENV@/lib/python3.11/site-packages'', ''@CHECKOUT@'']; runpy.run_module(''cuelight'', {}, ''__main__'')\", \"mcp\", \"--home=@ROOT@/home\"]}}}","--allowedTools","mcp__cuelight"],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, NULL, '@ROOT@/project', '23009f20270016b9', '@ROOT@/claude', 'ba27124f-a76d-4c7d-be8a-0c01a0ef7ce9', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%1', 27, '{"pid":27,"started":6921.63}', 'exited', 'the session was stopped', '2026-12-25T22:21:56.991029+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', '{"id":"c-d7edca10","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-d7edca10.md","audit":"Done.","started_at":"2026-12-25T22:21:55.928676Z","ended_at":"2026-12-25T22:21:56.484898Z","step":null,"since":"2026-12-25T22:21:56.351636Z","message":"m-hwcw84ac","answer":null,"compacted":true,"owes_briefing":false,"latch":null}', NULL, '{"id":"c-d7edca10","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-d7edca10.md","audit":"Done.","started_at":"2026-12-25T22:21:55.928676Z","ended_at":"2026-12-25T22:21:56.484898Z"}', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/23009f20270016b9/hooks.jsonl":3134,"@ROOT@/claude/projects/stand-in/ba27124f-a76d-4c7d-be8a-0c01a0ef7ce9.jsonl":2880}', '{"at":"2026-12-25T22:21:56.472022Z","source":"hook","ended_turn":true}', 1, 1, 0);
INSERT INTO sessions VALUES ('r-7wqw9nbm-pane', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, 'r-7wqw9nbm', '@ROOT@/project', '1da4da6a202a4c40', '@ROOT@/claude', 'bb14a22d-97c9-4c22-a089-a87ca8da528c', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%2', 61, '{"pid":61,"started":6922.57}', 'exited', 'the session was stopped', '2026-12-25T22:21:50.009054+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', 'null', NULL, 'null', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/1da4da6a202a4c40/hooks.jsonl":687,"@ROOT@/claude/projects/stand-in/bb14a22d-97c9-4c22-a089-a87ca8da528c.jsonl":542}', '{"at":"2026-12-25T22:21:48.003986Z","source":"hook","ended_turn":true}', 0, 1, 0);
INSERT INTO settings VALUES ('retention', '{"events":259200000.0,"logs":2592000.0,"firings":34560000.0}');
INSERT INTO settings VALUES ('machine', '{"name":"host-0230ca"}');
INSERT INTO settings VALUES ('pause', '{"since":"2026-12-25T22:22:02.167677Z"}');
INSERT INTO snapshots VALUES ('0d750c00ddbcce459a8b05a23caa93b5c752150692247059e604440e73b14b87', '{"entry":"","pipelines":{"p":{"name":"p","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"start-up","work":{"type":"startup","commands":[{"name":"greeting","script":"echo hello","timeout":60.0,"required":true}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"pane","work":{"type":"pane","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report","insisted":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":{"input":true,"outputs":null,"tool_results":null,"feedback":false,"startup":false,"stage":false,"packs":[]},"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"headless","work":{"type":"headless","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"acp","work":{"type":"acp","agent":{"name":"mate","product":"acp","command":["@VENV@/bin/python","@CHECKOUT@/tests/rig/acp_agent.py","[[{\"say\": \"```json\\n1\\n```\"}]]"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"model","work":{"type":"model","agent":{"name":"model","product":"api","command":[],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":"mock","sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":["read_file"],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[{"type":"builtin","name":"read_file","action":"read_file","guarded":false,"success":"completed"}],"answer":"text","provider":{"name":"mock","api":"mock","base_url":null,"key_variable":null,"key_source":null,"json_mode":false},"mock":{"output":"Hi.","tool_calls":[{"name":"read_file","arguments":{"path":"script.sh"}}]}},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"script","work":{"type":"script","path":"script.sh","runtime":"shell","interpreter":null,"stdin":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[{"script":"exit 1","label":"its `after` hook failed: exit 1","on_failure":"warn","timeout":30.0,"tool":null}],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"loop","work":{"type":"uses","parts":[{"name":"lint","otherwise":{"type":"call","pipeline":"worker:lint","input":"{{ input }}","needs_mapping":false},"optional":false},{"name":"build-test","otherwise":{"type":"build-and-test","build":"true","test":"true"},"optional":false}]},"fallback":null,"condition":null,"loop":{"until":{"source":"iterations >= 2","tree":{"type":"compare","operator":">=","left":{"type":"lookup","path":["iterations"]},"right":{"type":"constant","value":2}}},"max_iterations":10,"on_cap":"reject","progress":null,"patience":2},"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"group","name":"both","stages":[{"type":"stage","name":"call","work":{"type":"call","pipeline":"item","input":"{{ input }}","needs_mapping":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}],"condition":null,"max_iterations":1,"parallel":true,"concurrency":null,"fail_fast":true,"on_rejection":"loop","forgets":false},{"type":"stage","name":"map","work":{"type":"map","pipeline":"item","input":"{{ item }}","needs_mapping":false,"over":"{{ input }}","concurrency":1,"fail_fast":true,"needs_all":true,"cache":null,"success":"completed"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"worker:lint":{"name":"worker:lint","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":true,"stages":[{"type":"stage","name":"lint","work":{"type":"command","script":"echo {}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('dfa9a794c39222a45ab2aa9b5ffa689ec637379ea26e3fe40f22a965a1e253f3', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('0a759fd08a147aca703ae3a0148c4e00b125c0df06cdef386106ab294ba2ff8b', '{"entry":"","pipelines":{"remembering":{"name":"remembering","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"choice","prompt":"For whom?","options":["staff","public"],"schema":null,"connector":null,"persist":"project","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('16ea09a634bf2e4c974e571bc73ea28a78201f4e7fa52bdd2e5808309ea55183', '{"entry":"","pipelines":{"waiting":{"name":"waiting","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"form","prompt":"Why?","options":null,"schema":null,"connector":null,"persist":"none","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"b","work":{"type":"command","script":"echo {{ stages.a.output }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('9966dd71bae2bccbc99ea6b5a7b38a39e07a4c7b73f8eaccec4d1c30baf152ad', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"path":"@ROOT@/project/.cuelight-worktrees/r-ee9wq5y5","source":"@ROOT@/project"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/project/.cuelight-worktrees/r-ee9wq5y5"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('b2d8455c731c82f0591e50d9ac1318ad118e92a2bf99020bcd07fdba6704b3d0', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"path":"@ROOT@/project/.cuelight-worktrees/r-26482tgc","source":"@ROOT@/project"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/project/.cuelight-worktrees/r-26482tgc"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('350fdcb964159b24fefde3f27551d4e576f63f1685669e40b3058084c897e503', '{"entry":"","pipelines":{"pipeline":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"script","work":{"type":"command","script":"true"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":31536000.0,"on_failure":"fail","idempotent":true,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('9d7269669f089e2089cb7a87d9c198d74e26a73cd072d803a3cb1bbc4b8801f2', '{"entry":"","pipelines":{"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item+":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('9dae1c30152d913b05009fc1d638867e1d3deff1731cc488bf16edb4e12f47cd', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"failing+":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('d12897eb112a342a5b6c0aa7323df92ddd710bca080dadb83dd43792687dd62a', '{"entry":"","pipelines":{"remote":{"name":"remote","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo far"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":"big"}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":{"temporal":{"address":"127.0.0.1:46261","namespace":"default","tls":null,"api_key_file":null},"git_remote":null,"lost_after":300.0},"warnings":[]}');
INSERT INTO snapshots VALUES ('c63896e328036244f951e91686adcf0c8ee58c8a78c11bb5bf59d7863f7d0182', '{"entry":"","pipelines":{"pipeline":{"name":"pipeline","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"uses","parts":[{"name":"quick","otherwise":null,"optional":false},{"name":"hang","otherwise":null,"optional":false}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":["hang","quick"],"pooling":null,"warnings":[]}');
INSERT INTO spending VALUES ('agent claude', '2026-12-25', 1, 1000, 0.0);
INSERT INTO spending VALUES ('agent editor', '2026-12-25', 3, 0, 0.0);
INSERT INTO spending VALUES ('agent mate', '2026-12-25', 1, 110, 0.0);
INSERT INTO spending VALUES ('agent model', '2026-12-25', 1, 0, 0.0);
INSERT INTO spending VALUES ('project @ROOT@/project', '2026-12-25', 14, 1110, 0.0);
INSERT INTO spending VALUES ('routine broken', '2026-12-25', 1, 0, 0.0);
INSERT INTO spending VALUES ('routine morning', '2026-12-25', 1, 0, 0.0);
INSERT INTO stages VALUES ('r-26482tgc', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:52.227502+00:00', '2026-12-25T22:21:52.227502+00:00', NULL, '2026-12-25T22:21:52.273308+00:00');
INSERT INTO stages VALUES ('r-26482tgc', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:52.273331+00:00', '2026-12-25T22:21:52.274270+00:00', NULL, '2026-12-25T22:21:52.282554+00:00');
INSERT INTO stages VALUES ('r-26482tgc', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:52.282625+00:00', '2026-12-25T22:21:52.282625+00:00', NULL, '2026-12-25T22:21:52.311032+00:00');
INSERT INTO stages VALUES ('r-46u65azs', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:53.231877+00:00', '2026-12-25T22:21:53.231877+00:00', NULL, '2026-12-25T22:21:53.238221+00:00');
INSERT INTO stages VALUES ('r-46u65azs', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:53.238251+00:00', '2026-12-25T22:21:53.238251+00:00', NULL, '2026-12-25T22:21:53.241781+00:00');
INSERT INTO stages VALUES ('r-5tctefsh', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:49.910716+00:00', '2026-12-25T22:21:49.910716+00:00', NULL, '2026-12-25T22:21:49.915901+00:00');
INSERT INTO stages VALUES ('r-7nqzyyjz', 1, 'a', '[{"index":0}]', 'lost', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'the supervisor stopped while `hang` may have been at work', '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:22:01.191260+00:00', '2026-12-25T22:22:01.191260+00:00', NULL, NULL);
INSERT INTO stages VALUES ('r-7wqw9nbm', 1, 'start-up', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"greeting":"hello"}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:47.132792+00:00', '2026-12-25T22:21:47.132792+00:00', NULL, '2026-12-25T22:21:47.139758+00:00');
INSERT INTO stages VALUES ('r-7wqw9nbm', 2, 'pane', '[{"index":1}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:47.139792+00:00', '2026-12-25T22:21:47.141370+00:00', NULL, '2026-12-25T22:21:48.021843+00:00');
INSERT INTO stages VALUES ('r-7wqw9nbm', 3, 'headless', '[{"index":2}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:48.021890+00:00', '2026-12-25T22:21:48.023724+00:00', NULL, '2026-12-25T22:21:48.135821+00:00');
INSERT INTO stages VALUES ('r-7wqw9nbm', 4, 'acp', '[{"index":3}]', 'completed', 1, '{"agent":"mate","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:48.135873+00:00', '2026-12-25T22:21:48.137189+00:00', NULL, '2026-12-25T22:21:49.561329+00:00');
INSERT INTO stages VALUES ('r-7wqw9nbm', 5, 'model', '[{"index":4}]', 'completed', 1, '{"agent":"model","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"Hi."', NULL, '[]', '[]', '[{"id":"mock-1","name":"read_file","arguments":{"path":"script.sh"},"result":{"path":"script.sh","content":"echo 1"}}]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:49.561369+00:00', '2026-12-25T22:21:49.563190+00:00', NULL, '2026-12-25T22:21:49.875861+00:00');
INSERT INTO stages VALUES ('r-7wqw9nbm', 6, 'script', '[{"index":5}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:49.875907+00:00', '2026-12-25T22:21:49.875907+00:00', NULL, '2026-12-25T22:21:49.884758+00:00');
INSERT INTO stages VALUES ('r-7wqw9nbm', 7, 'loop', '[{"index":6}]', 'completed', 1, 'null', 0, 0, 1, 2, 2, '{"began_at":"2026-12-25T22:21:49.905887Z","cap":10,"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","best":null,"stale":1,"halted":null}', 0, '{}', '[]', 0, 'until-satisfied', '{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:49.884791+00:00', '2026-12-25T22:21:49.906182+00:00', NULL, '2026-12-25T22:21:49.927882+00:00');
INSERT INTO stages VALUES ('r-7wqw9nbm', 8, 'call', '[{"index":7},{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:49.928113+00:00', '2026-12-25T22:21:49.928113+00:00', NULL, '2026-12-25T22:21:49.942693+00:00');
INSERT INTO stages VALUES ('r-7wqw9nbm', 9, 'map', '[{"index":8}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-nh9sdjrz"},{"index":1,"status":"completed","output":"é","run_id":"r-tx8mmrxw"}],"outputs":[1,"é"]}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:49.942720+00:00', '2026-12-25T22:21:49.942720+00:00', NULL, '2026-12-25T22:21:49.965497+00:00');
INSERT INTO stages VALUES ('r-bhxt7khf', 1, 'a', '[{"index":0}]', 'cancelled', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', 'cancel', NULL, NULL, 0.185487, '2026-12-25T22:21:50.995855+00:00', '2026-12-25T22:21:50.995855+00:00', NULL, '2026-12-25T22:21:51.188000+00:00');
INSERT INTO stages VALUES ('r-ee9wq5y5', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:51.519103+00:00', '2026-12-25T22:21:51.519103+00:00', NULL, '2026-12-25T22:21:51.578557+00:00');
INSERT INTO stages VALUES ('r-ee9wq5y5', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:51.578586+00:00', '2026-12-25T22:21:51.579909+00:00', NULL, '2026-12-25T22:21:51.588082+00:00');
INSERT INTO stages VALUES ('r-ee9wq5y5', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:51.588113+00:00', '2026-12-25T22:21:51.588113+00:00', NULL, '2026-12-25T22:21:51.617741+00:00');
INSERT INTO stages VALUES ('r-er3x9s6q', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:49.889709+00:00', '2026-12-25T22:21:49.889709+00:00', NULL, '2026-12-25T22:21:49.893951+00:00');
INSERT INTO stages VALUES ('r-ev77hkcn', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"staff"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:50.392870+00:00', '2026-12-25T22:21:50.736682+00:00', NULL, '2026-12-25T22:21:50.739098+00:00');
INSERT INTO stages VALUES ('r-fr4f3rzm', 1, 'a', '[{"index":0}]', 'blocked', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'it asks q-58qxdqg3 of anyone: Why? (text)', '[]', '[]', '[]', NULL, NULL, 'question', 0.0, '2026-12-25T22:21:51.357787+00:00', '2026-12-25T22:21:51.357787+00:00', '2026-12-25T22:21:51.361443+00:00', NULL);
INSERT INTO stages VALUES ('r-jum5wrdk', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:51.786432+00:00', '2026-12-25T22:21:51.786432+00:00', NULL, '2026-12-25T22:21:51.791377+00:00');
INSERT INTO stages VALUES ('r-jum5wrdk', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:51.791394+00:00', '2026-12-25T22:21:51.792442+00:00', NULL, '2026-12-25T22:21:51.798760+00:00');
INSERT INTO stages VALUES ('r-jum5wrdk', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:51.798787+00:00', '2026-12-25T22:21:51.798787+00:00', NULL, '2026-12-25T22:21:51.831130+00:00');
INSERT INTO stages VALUES ('r-mkqmxxhd', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:55.022823+00:00', '2026-12-25T22:21:55.039590+00:00', NULL, '2026-12-25T22:21:55.045042+00:00');
INSERT INTO stages VALUES ('r-nh9sdjrz', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:49.948117+00:00', '2026-12-25T22:21:49.948117+00:00', NULL, '2026-12-25T22:21:49.953124+00:00');
INSERT INTO stages VALUES ('r-rjrqfrev', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:50.198226+00:00', '2026-12-25T22:21:50.214391+00:00', NULL, '2026-12-25T22:21:50.218493+00:00');
INSERT INTO stages VALUES ('r-tx8mmrxw', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"é"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:49.957535+00:00', '2026-12-25T22:21:49.957535+00:00', NULL, '2026-12-25T22:21:49.962763+00:00');
INSERT INTO stages VALUES ('r-vkg8bkws', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"far"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:59.523586+00:00', '2026-12-25T22:21:59.523586+00:00', NULL, '2026-12-25T22:22:00.722185+00:00');
INSERT INTO stages VALUES ('r-xcarq7yg', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:54.555192+00:00', '2026-12-25T22:21:54.555192+00:00', NULL, '2026-12-25T22:21:54.563883+00:00');
INSERT INTO stages VALUES ('r-xcarq7yg', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:54.563920+00:00', '2026-12-25T22:21:54.563920+00:00', NULL, '2026-12-25T22:21:54.567276+00:00');
INSERT INTO stages VALUES ('r-xty3eka8', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T22:21:49.934249+00:00', '2026-12-25T22:21:49.934249+00:00', NULL, '2026-12-25T22:21:49.939833+00:00');
INSERT INTO tallies VALUES ('r-7wqw9nbm', 2, 1, 'pane', '{"@ROOT@/claude/projects/stand-in/bb14a22d-97c9-4c22-a089-a87ca8da528c.jsonl":[0,542]}', '{"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-7wqw9nbm', 4, 1, 'acp', '{"@ROOT@/home/runs/r-7wqw9nbm/4.1.stdout":[0,237]}', '{"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-7wqw9nbm', 5, 1, 'model', '{"@ROOT@/home/runs/r-7wqw9nbm/5.1.stdout":[0,361]}', '{"usage":null,"tool_calls":1}');
INSERT INTO tallies VALUES ('r-vkg8bkws', 1, 1, 'a', '{"events":[0,5]}', '{"usage":null,"tool_calls":0}');
INSERT INTO tasks VALUES (1, 't-k9wppxbs', 'PROJEC-1', '@ROOT@/project', 'Reject this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-jum5wrdk', 2, '@ROOT@/project/.cuelight-worktrees/r-ee9wq5y5', NULL, NULL, 'null', NULL, NULL, 0, 'rejected', '2026-12-25T22:21:51.500602+00:00');
INSERT INTO tasks VALUES (2, 't-dp3x97qb', 'PROJEC-2', '@ROOT@/project', 'Accept this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-26482tgc', 1, '@ROOT@/project/.cuelight-worktrees/r-26482tgc', NULL, NULL, 'null', NULL, NULL, 0, 'candidate', '2026-12-25T22:21:52.207927+00:00');
INSERT INTO tasks VALUES (3, 't-af6j86ax', 'PROJEC-3', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-46u65azs', 1, NULL, 'r-zhn7y924', 'one', 'null', NULL, NULL, 0, 'candidate', '2026-12-25T22:21:53.220452+00:00');
INSERT INTO tasks VALUES (4, 't-au4m5kfc', 'PROJEC-4', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 0, '[]', 'routine morning', 0, 'r-xcarq7yg', 1, NULL, NULL, NULL, 'null', 'morning', 'f-qecpp2et', 0, 'done', '2026-12-25T22:21:54.547214+00:00');
INSERT INTO tasks VALUES (5, 't-ztzw4jag', 'PROJEC-5', '@ROOT@/project', '1', NULL, 'failing', 0, '[]', 'normal', 0, '[]', 'routine broken', 0, 'r-mkqmxxhd', 1, NULL, NULL, NULL, 'null', 'broken', 'f-vz47t7wd', 0, 'failed', '2026-12-25T22:21:55.018064+00:00');
INSERT INTO totals VALUES ('r-7wqw9nbm', 0, '{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}', 1);
INSERT INTO totals VALUES ('r-7wqw9nbm', 2, '{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-7wqw9nbm', 4, '{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-7wqw9nbm', 5, 'null', 1);
INSERT INTO triggers VALUES (1, 'g-y56vn6wp', 'o-93ntdjne', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, '2027-01-01T07:00:00.000000+00:00', '2026-12-25T22:21:54.379674+00:00', '2026-12-25T22:21:54.355610+00:00');
INSERT INTO triggers VALUES (2, 'g-v3h5xpm8', 'o-hzdsx5nu', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, NULL, '2026-12-25T22:21:55.045191+00:00', '2026-12-25T22:21:54.823620+00:00');
INSERT INTO triggers VALUES (3, 'g-udpced89', 'o-93ntdjne', 'webhook', NULL, NULL, NULL, 'bearer', 1, NULL, '2026-12-25T22:21:55.520947+00:00', '2026-12-25T22:21:55.520815+00:00');
INSERT INTO turns VALUES (1, 'r-7wqw9nbm-pane', 1, 'reply', 'Done.

```json
1
```');
INSERT INTO workflows VALUES ('r-zhn7y924', 'r-zhn7y924', 4);
INSERT INTO worktrees VALUES ('@ROOT@/project/.cuelight-worktrees/r-ee9wq5y5', '@ROOT@/project', NULL, '[]', '7d4841048a77fa5aef3449ec00b8ccd630ee93f4', 1);
INSERT INTO worktrees VALUES ('@ROOT@/project/.cuelight-worktrees/r-26482tgc', '@ROOT@/project', NULL, '[]', '7d4841048a77fa5aef3449ec00b8ccd630ee93f4', 0);
INSERT INTO task_words (task_words) VALUES ('rebuild');
