PRAGMA application_id = 1131767116;
PRAGMA user_version = 2;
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
, is_permission INTEGER NOT NULL DEFAULT 0);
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
    created_at TEXT NOT NULL, "on" TEXT, base TEXT,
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
, "commit" TEXT, base TEXT, checks TEXT NOT NULL DEFAULT '[]', stands_on TEXT NOT NULL DEFAULT '[]', submodules TEXT NOT NULL DEFAULT '[]', left_out TEXT NOT NULL DEFAULT '[]');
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
, instruction TEXT);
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
, webhook_overlap TEXT NOT NULL DEFAULT 'enqueue');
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
, held INTEGER NOT NULL DEFAULT 0);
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
    last_logged           TEXT NOT NULL, -- JSON
    held            INTEGER NOT NULL,
    drafts_guarded  INTEGER NOT NULL,
    closing         INTEGER NOT NULL
, detail TEXT);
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
CREATE TABLE carried_results (
    run    TEXT NOT NULL REFERENCES runs (id),
    piece  INTEGER NOT NULL,
    change TEXT NOT NULL, -- a commit of the changed files alone, whose parent has them as they were
    data   BLOB NOT NULL,
    PRIMARY KEY (run, piece)
);
CREATE INDEX beginnings_of_descendants ON beginnings (root) WHERE root != run_id;
CREATE TABLE projects (
    id        TEXT PRIMARY KEY,
    path      TEXT NOT NULL,
    landmarks TEXT NOT NULL -- JSON; for a plain folder, which holds no id
);
CREATE INDEX projects_by_path ON projects (path);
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
CREATE INDEX sessions_by_launch ON sessions (launch);
CREATE INDEX sessions_by_pane ON sessions (pane);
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
INSERT INTO alerts VALUES ('a-4qvqh4u7', NULL, NULL, 'failures o-6rv6awss', 'blocked', 'the routine broken has paused itself, since it has failed: a: exit status 3', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', '2026-12-30T07:36:10.990884+00:00', 'pushed');
INSERT INTO askings VALUES (1, 'r-ayh5z2e4.1.1 a', 'q-e49yep3a', 'r-ayh5z2e4', 1, 1, 'a', NULL, 0, 'taken', NULL, 0);
INSERT INTO askings VALUES (2, 'r-cnugfxgy.1.1 a', 'q-5rm4cexd', 'r-cnugfxgy', 1, 1, 'a', NULL, 0, 'withdrawn', NULL, 0);
INSERT INTO askings VALUES (3, 'r-gn5x2x7m.1.1 a', 'q-jcrj4vbb', 'r-gn5x2x7m', 1, 1, 'a', NULL, 0, 'open', NULL, 0);
INSERT INTO beginnings VALUES ('r-zh9syebf', 'c14820345078a1e31cde75970b76367929deed691dd7fd2cefb85e609739dda7', 'p', 'a4e1db4dcb7f28ed7d546bf3a5935cd947029fae2683ccc1c91c21c3a2d671e8', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zh9syebf', 3, 'null');
INSERT INTO beginnings VALUES ('r-ykw2hwrs', 'c14820345078a1e31cde75970b76367929deed691dd7fd2cefb85e609739dda7', 'worker:lint', 'c0c637058df4d17903acf471d611c66fcbca9daaed826457a4be950b1e735de3', '{"run_id":"r-zh9syebf","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":1,"feedback":null,"stage":"loop","attempt":1,"faults":[],"previous":null,"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zh9syebf', 3, 'null');
INSERT INTO beginnings VALUES ('r-dvprgw2t', 'c14820345078a1e31cde75970b76367929deed691dd7fd2cefb85e609739dda7', 'worker:lint', '96510fa3928aa56afbd27cf808149c7f3bf96decc9b48986f0704c1d83cd025e', '{"run_id":"r-zh9syebf","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":2,"feedback":{"stage":"loop","reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","details":[],"iteration":1,"max_iterations":10},"stage":"loop","attempt":1,"faults":[],"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zh9syebf', 3, 'null');
INSERT INTO beginnings VALUES ('r-b6z7f7pv', 'c14820345078a1e31cde75970b76367929deed691dd7fd2cefb85e609739dda7', 'item', '8f6224a920e7d8f9d8069a5e738ffd8a66952944b058f55ab110f0b108a6d39c', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zh9syebf', 3, 'null');
INSERT INTO beginnings VALUES ('r-f9dhb8pn', 'c14820345078a1e31cde75970b76367929deed691dd7fd2cefb85e609739dda7', 'item', '0c4af676432c267b610b18f6b1093b13763295e05efe166a430151c8a4d9e9fd', '1', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zh9syebf', 3, 'null');
INSERT INTO beginnings VALUES ('r-czvm85vx', 'c14820345078a1e31cde75970b76367929deed691dd7fd2cefb85e609739dda7', 'item', '0b7718198c081cabf68176d864f1c364433641c5ff5f6c0f3aa37e1f06e6fad9', '"é"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zh9syebf', 3, 'null');
INSERT INTO beginnings VALUES ('r-f6ezjbve', 'de99fb920fcde11e9d412c3742d43b6c9403026b8966c1fb24c3170dd390100d', 'failing', '08b3a2e9a89e6c04f66d5cd2b613ca8e4716204aabf27756e4b7804ed3f916f7', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-f6ezjbve', 3, 'null');
INSERT INTO beginnings VALUES ('r-ayh5z2e4', '1591434913f961c1536bdea8d5d3daad9c86488633cce246f3f7c16ed3272953', 'remembering', 'ad851621bd6f8bfac3ad594c5a1a12060e17f8103c5c6a8758f1d3aa816b837d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ayh5z2e4', 3, 'null');
INSERT INTO beginnings VALUES ('r-cnugfxgy', '6ee82dd903525a72819ec15c123c25af90ef4bac28d15e56b526915cb4628b61', 'waiting', 'c06cda6ad14736b425540aa068a587e5aa81a4becc2b5fcc935dc97ffa1bb14d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-cnugfxgy', 3, 'null');
INSERT INTO beginnings VALUES ('r-gn5x2x7m', '6ee82dd903525a72819ec15c123c25af90ef4bac28d15e56b526915cb4628b61', 'waiting', 'c06cda6ad14736b425540aa068a587e5aa81a4becc2b5fcc935dc97ffa1bb14d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-gn5x2x7m', 3, 'null');
INSERT INTO beginnings VALUES ('r-fnfrpe3p', '4b7e75bd823367c428e922f558f8c388791ea5ef47570289d196449d78ab913c', 'pipeline+', '0c4a562431a25b45c156047cc23cf7970cf1ffe7ca4efe652eee938d6bf2e38d', '"Reject this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-fnfrpe3p', 3, 'null');
INSERT INTO beginnings VALUES ('r-bs9z2y4y', '4b7e75bd823367c428e922f558f8c388791ea5ef47570289d196449d78ab913c', 'pipeline+', '30a93fef7f7da294b3e1fd2f9b7d53c980e7310dc1d5c50ae763b4b5bcc18a15', '"Reject this.\n\nAn earlier try is in the workspace, and was sent back: Again."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-bs9z2y4y', 3, 'null');
INSERT INTO beginnings VALUES ('r-727ztjtv', 'a2ef1d4898d1ecc200d622ba929a84ea05b2fe5ac446c3a7a030fe9bf8daef05', 'pipeline+', '322ff6513740ef192389640386f968812ac47f66ad63292b3cc6d61aabe365e3', '"Accept this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-727ztjtv', 3, 'null');
INSERT INTO beginnings VALUES ('r-38xtmjn2', 'e649c9efa0fb7ae14a678e3fdf0da95ceba738d2339bd8a4c482a910832271bb', 'pipeline', 'e648e67e7022b1dd5b2149194ff08fc0c213c75d887b5581fe7d19ddf61954c2', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-38xtmjn2', 3, 'null');
INSERT INTO beginnings VALUES ('r-wrjvmaja', 'e64f9a40617adc769e16d43656220bfa52b3632b969847075d08f9e82a5f3f0b', 'item+', '47476c682c1505b4a8949b8cf99ba423efd19b9834da4ed614fe3e36d3f0d38f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-wrjvmaja', 3, 'null');
INSERT INTO beginnings VALUES ('r-57rw8xwg', 'e64f9a40617adc769e16d43656220bfa52b3632b969847075d08f9e82a5f3f0b', 'item+', '47476c682c1505b4a8949b8cf99ba423efd19b9834da4ed614fe3e36d3f0d38f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-57rw8xwg', 3, 'null');
INSERT INTO beginnings VALUES ('r-h865ea3u', '9a0d1037aaf7e5f3cf79e56f6e0c98108f331f19ce2b00b499c2e8011a2aff5e', 'failing+', '0d5038e12ef6b48a844be13042834ad53c03c9b5fc3c431e63ff7b5654f47d59', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-h865ea3u', 3, 'null');
INSERT INTO beginnings VALUES ('r-twzp7q9u', '828dbdabebb7006d68304d95301c03b86d9e5c716daa2932384ecad6b000acad', 'remote', '237eead4b130af7692d4055ad19b15ee790966917b467fa8c45312561820d652', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-twzp7q9u', 3, 'null');
INSERT INTO beginnings VALUES ('r-exsc87hy', '4cbb3a658576748320e9e9a6b68d3c229ed6a53ce06bd51fe324119d770c9f7d', 'pipeline', '2fe8faae25c98f3a1678035d2347526f4f6f3505bac389027fa5353a86c4e1e8', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-exsc87hy', 3, 'null');
INSERT INTO budgets VALUES ('agent editor', 'day', 100, NULL, NULL, 80, NULL);
INSERT INTO carried_results VALUES ('r-727ztjtv', 0, 'a78a81eb9facf4b09560b6f9fc92cecc22f79f3c', X'5041434B0000000200000007930D789C95CB3D0EC2300C40E13DA7C8CE92C4CD8F2584903804B36B6C5AD1922AA4F7A70317E04D6FF97A13B132AA48841823314248E010B30F81531185904319081CA1D9A8C9BBDBE206141E39070E08048FE2F2A80AA4E80FE3655064886A68EF536DF6B6CB323FA76ECFFCBBEB529996A97EFAC5FA8C25F9E431D9933B325CD775EE5DFE86E65EDBCB7C01272E3FA8930A789C95CB310EC2300C40D13DA7F0CE9244A989258490380473ECBAA42255A4E0DE9F0EBD007F7ACBB7A10A89739C66C1148551998A47AF53E225CF4831E7855513F9E4CA6EB50F78EEDAD67735B8C9A947EB525AED5FBB43B852C68081102EFEC849DFB6D54CFF1EDDAB8F8FFB01613D3259AA02789C3334303033315128D2353732AF2AC92A29D32BA92861C8B8F6453F6BF39CCC2F1BACFECC3DB1EED76BFEC93B0042C7130E35789C2BC938BC920B00078E025320789C030000000001950E789C958C4D0AC2301046F73945F6A234BF6D4444296EDC28DE60324E4CA135A59DDEDF0A5EC0F76DDEE67B3C114987D681B7609235C127A38C56645213BD4A4E55295144171A2F4698E8CD129FC9EB608000636D81A20EC137E4740D2A3E4D038E682D04010BE732C976A1BE7B659607FCD9A92F087D2E331FA5AAD7B4FA4E6EAA158165183A66FAFB28EE8FDBF5D26EF55E9E116964C9B99B77E20345E0457EA507789C33343030333151D04BCF2CC94CCFCB2F4A6588CE665738F9EE81EE8AC3E26E160CACDA768D9B440C21AA8A74CD8DCCAB4AB24ACAF44A2A4A1832AE7DD1CFDA3C27F3CB06AB3F734FACFBF59A7FF20EA8CAE2E4A2CC8212BDE20C06A595EF8FA5EC134CF9B2CF764173D08B75819EF77301D6BA2F9DF4B3EB62EE6B4614BA221F2200DEC1D97CDCF140');
INSERT INTO children VALUES ('r-ykw2hwrs', 'r-zh9syebf', 7, 1, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-dvprgw2t', 'r-zh9syebf', 7, 2, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-b6z7f7pv', 'r-zh9syebf', 8, 1, 'call', NULL, 0, NULL);
INSERT INTO children VALUES ('r-f9dhb8pn', 'r-zh9syebf', 9, 1, 'map', 0, 0, NULL);
INSERT INTO children VALUES ('r-czvm85vx', 'r-zh9syebf', 9, 1, 'map', 1, 0, NULL);
INSERT INTO comments VALUES (1, 't-zqwysw79', 'person', NULL, 'Sent back: Again.', '2026-12-30T07:35:58.686152+00:00', 'Again.');
INSERT INTO comments VALUES (2, 't-afmcc35v', 'person', NULL, 'It looks right.', '2026-12-30T07:36:02.467132+00:00', NULL);
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 1, NULL, '# One', NULL, 'person', NULL, NULL, '2026-12-30T07:36:03.121088+00:00');
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 2, NULL, '# Two', NULL, 'person', NULL, NULL, '2026-12-30T07:36:03.655164+00:00');
INSERT INTO events VALUES (1, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:35:39.203370Z","run_id":null,"session":"lead","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (2, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:35:40.227219Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (3, 'r-zh9syebf', '{"type":"run","id":0,"time":"2026-12-30T07:35:40.984864Z","run_id":"r-zh9syebf","session":null,"pipeline":"p","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (4, 'r-zh9syebf', '{"type":"run","id":0,"time":"2026-12-30T07:35:41.014284Z","run_id":"r-zh9syebf","session":null,"pipeline":"p","status":"running","reason":null,"stage":"start-up","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (5, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:41.052603Z","run_id":"r-zh9syebf","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (6, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:41.052603Z","run_id":"r-zh9syebf","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (7, 'r-zh9syebf', '{"type":"context","id":0,"time":"2026-12-30T07:35:41.095672Z","run_id":"r-zh9syebf","session":null,"stage":"pane","execution":2,"attempt":1,"sizes":{"input":8}}');
INSERT INTO events VALUES (8, 'r-zh9syebf', '{"type":"session","id":0,"time":"2026-12-30T07:35:41.118613Z","run_id":"r-zh9syebf","session":"r-zh9syebf-pane","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (9, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:35:41.118613Z","run_id":null,"session":"r-zh9syebf-pane","message_id":"m-p8st4za9","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (10, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:35:41.232435Z","run_id":null,"session":"r-zh9syebf-pane","message_id":"m-p8st4za9","state":"queued","held_because":"the screen shows no input box","stuck":false}');
INSERT INTO events VALUES (11, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:35:41.741572Z","run_id":null,"session":"r-zh9syebf-pane","message_id":"m-p8st4za9","state":"queued","held_because":"the screen is still changing","stuck":false}');
INSERT INTO events VALUES (12, 'r-zh9syebf', '{"type":"session","id":0,"time":"2026-12-30T07:35:42.325611Z","run_id":"r-zh9syebf","session":"r-zh9syebf-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (13, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:35:42.352186Z","run_id":null,"session":"r-zh9syebf-pane","message_id":"m-p8st4za9","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (14, 'r-zh9syebf', '{"type":"session","id":0,"time":"2026-12-30T07:35:42.443493Z","run_id":"r-zh9syebf","session":"r-zh9syebf-pane","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (15, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:35:42.458097Z","run_id":null,"session":"r-zh9syebf-pane","message_id":"m-p8st4za9","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (16, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:35:42.539902Z","run_id":null,"session":"r-zh9syebf-pane","message_id":"m-p8st4za9","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (17, 'r-zh9syebf', '{"type":"turn","id":0,"time":"2026-12-30T07:35:42.596364Z","run_id":"r-zh9syebf","session":"r-zh9syebf-pane","ending":"reply"}');
INSERT INTO events VALUES (18, 'r-zh9syebf', '{"type":"session","id":0,"time":"2026-12-30T07:35:42.648796Z","run_id":"r-zh9syebf","session":"r-zh9syebf-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (19, 'r-zh9syebf', '{"type":"usage","id":0,"time":"2026-12-30T07:35:42.672797Z","run_id":"r-zh9syebf","session":null,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}}');
INSERT INTO events VALUES (20, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:42.701561Z","run_id":"r-zh9syebf","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":1.654289,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (21, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:42.701561Z","run_id":"r-zh9syebf","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (22, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:42.701561Z","run_id":"r-zh9syebf","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (23, 'r-zh9syebf', '{"type":"context","id":0,"time":"2026-12-30T07:35:42.723471Z","run_id":"r-zh9syebf","session":null,"stage":"headless","execution":3,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (24, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:43.338514Z","run_id":"r-zh9syebf","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.636946,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (25, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:43.338514Z","run_id":"r-zh9syebf","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (26, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:43.338514Z","run_id":"r-zh9syebf","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (27, 'r-zh9syebf', '{"type":"context","id":0,"time":"2026-12-30T07:35:43.354412Z","run_id":"r-zh9syebf","session":null,"stage":"acp","execution":4,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (28, 'r-zh9syebf', '{"type":"said","id":0,"time":"2026-12-30T07:35:48.254049Z","run_id":"r-zh9syebf","session":null,"stage":"acp","execution":4,"attempt":1,"kind":"tokens","text":"```json\n1\n```"}');
INSERT INTO events VALUES (29, 'r-zh9syebf', '{"type":"usage","id":0,"time":"2026-12-30T07:35:48.254049Z","run_id":"r-zh9syebf","session":null,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}}');
INSERT INTO events VALUES (30, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:48.682107Z","run_id":"r-zh9syebf","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":5.343526,"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (31, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:48.682107Z","run_id":"r-zh9syebf","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (32, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:48.682107Z","run_id":"r-zh9syebf","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (33, 'r-zh9syebf', '{"type":"context","id":0,"time":"2026-12-30T07:35:48.689724Z","run_id":"r-zh9syebf","session":null,"stage":"model","execution":5,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (34, 'r-zh9syebf', '{"type":"tool_call","id":0,"time":"2026-12-30T07:35:49.952821Z","run_id":"r-zh9syebf","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","arguments":{"path":"script.sh"}}');
INSERT INTO events VALUES (35, 'r-zh9syebf', '{"type":"tool_result","id":0,"time":"2026-12-30T07:35:50.160281Z","run_id":"r-zh9syebf","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","result":{"path":"script.sh","content":"echo 1"},"error":null,"seconds":0.269}');
INSERT INTO events VALUES (36, 'r-zh9syebf', '{"type":"said","id":0,"time":"2026-12-30T07:35:50.160281Z","run_id":"r-zh9syebf","session":null,"stage":"model","execution":5,"attempt":1,"kind":"tokens","text":"\"Hi.\""}');
INSERT INTO events VALUES (37, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.263393Z","run_id":"r-zh9syebf","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"Hi.","seconds":1.580704,"usage":null,"tool_calls":1}');
INSERT INTO events VALUES (38, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.263393Z","run_id":"r-zh9syebf","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (39, 'r-zh9syebf', '{"type":"warning","id":0,"time":"2026-12-30T07:35:50.298459Z","run_id":"r-zh9syebf","session":null,"stage":"script","execution":6,"attempt":1,"text":"its `after` hook failed: exit 1\nexit status 1"}');
INSERT INTO events VALUES (40, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.309319Z","run_id":"r-zh9syebf","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.046578,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (41, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.309319Z","run_id":"r-zh9syebf","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (42, 'r-ykw2hwrs', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.317860Z","run_id":"r-ykw2hwrs","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-zh9syebf","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (43, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.317860Z","run_id":"r-zh9syebf","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-ykw2hwrs","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (44, 'r-ykw2hwrs', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.334562Z","run_id":"r-ykw2hwrs","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-zh9syebf","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (45, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.334562Z","run_id":"r-zh9syebf","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-ykw2hwrs","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (46, 'r-ykw2hwrs', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.334562Z","run_id":"r-ykw2hwrs","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (47, 'r-ykw2hwrs', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.349965Z","run_id":"r-ykw2hwrs","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.01548,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (48, 'r-ykw2hwrs', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.349965Z","run_id":"r-ykw2hwrs","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-zh9syebf","depth":1,"task":null,"seconds":0.032208,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (49, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.349965Z","run_id":"r-zh9syebf","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-ykw2hwrs","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (50, 'r-zh9syebf', '{"type":"iteration","id":0,"time":"2026-12-30T07:35:50.393470Z","run_id":"r-zh9syebf","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T07:35:50.309000Z","ended_at":"2026-12-30T07:35:50.393027Z"}}');
INSERT INTO events VALUES (51, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.393470Z","run_id":"r-zh9syebf","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (52, 'r-dvprgw2t', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.403591Z","run_id":"r-dvprgw2t","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-zh9syebf","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (53, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.403591Z","run_id":"r-zh9syebf","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-dvprgw2t","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (54, 'r-dvprgw2t', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.414992Z","run_id":"r-dvprgw2t","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-zh9syebf","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (55, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.414992Z","run_id":"r-zh9syebf","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-dvprgw2t","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (56, 'r-dvprgw2t', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.414992Z","run_id":"r-dvprgw2t","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (57, 'r-dvprgw2t', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.430628Z","run_id":"r-dvprgw2t","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.015188,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (58, 'r-dvprgw2t', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.430628Z","run_id":"r-dvprgw2t","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-zh9syebf","depth":1,"task":null,"seconds":0.027109,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (59, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.430628Z","run_id":"r-zh9syebf","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-dvprgw2t","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (60, 'r-zh9syebf', '{"type":"iteration","id":0,"time":"2026-12-30T07:35:50.469569Z","run_id":"r-zh9syebf","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T07:35:50.393027Z","ended_at":"2026-12-30T07:35:50.469013Z"}}');
INSERT INTO events VALUES (61, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.469569Z","run_id":"r-zh9syebf","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"seconds":0.160013,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (62, 'r-zh9syebf', '{"type":"group","id":0,"time":"2026-12-30T07:35:50.469569Z","run_id":"r-zh9syebf","session":null,"group":"both","step":"started","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (63, 'r-zh9syebf', '{"type":"group","id":0,"time":"2026-12-30T07:35:50.469569Z","run_id":"r-zh9syebf","session":null,"group":"both","step":"iteration","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (64, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.469569Z","run_id":"r-zh9syebf","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (65, 'r-b6z7f7pv', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.479863Z","run_id":"r-b6z7f7pv","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-zh9syebf","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (66, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.479863Z","run_id":"r-zh9syebf","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-b6z7f7pv","item":null,"status":"queued","reason":null}');
INSERT INTO events VALUES (67, 'r-b6z7f7pv', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.495155Z","run_id":"r-b6z7f7pv","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-zh9syebf","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (68, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.495155Z","run_id":"r-zh9syebf","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-b6z7f7pv","item":null,"status":"running","reason":null}');
INSERT INTO events VALUES (69, 'r-b6z7f7pv', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.495155Z","run_id":"r-b6z7f7pv","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (70, 'r-b6z7f7pv', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.523570Z","run_id":"r-b6z7f7pv","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.028533,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (71, 'r-b6z7f7pv', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.523570Z","run_id":"r-b6z7f7pv","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-zh9syebf","depth":1,"task":null,"seconds":0.043833,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (72, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.523570Z","run_id":"r-zh9syebf","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-b6z7f7pv","item":null,"status":"completed","reason":null}');
INSERT INTO events VALUES (73, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.540505Z","run_id":"r-zh9syebf","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.071154,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (74, 'r-zh9syebf', '{"type":"group","id":0,"time":"2026-12-30T07:35:50.540505Z","run_id":"r-zh9syebf","session":null,"group":"both","step":"ended","iteration":1,"max_iterations":1,"parallel":true,"status":"completed","reason":null,"details":[]}');
INSERT INTO events VALUES (75, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.540505Z","run_id":"r-zh9syebf","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (76, 'r-f9dhb8pn', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.553935Z","run_id":"r-f9dhb8pn","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-zh9syebf","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (77, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.553935Z","run_id":"r-zh9syebf","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-f9dhb8pn","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (78, 'r-f9dhb8pn', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.562063Z","run_id":"r-f9dhb8pn","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-zh9syebf","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (79, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.562063Z","run_id":"r-zh9syebf","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-f9dhb8pn","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (80, 'r-f9dhb8pn', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.562063Z","run_id":"r-f9dhb8pn","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (81, 'r-f9dhb8pn', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.591204Z","run_id":"r-f9dhb8pn","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.029157,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (82, 'r-f9dhb8pn', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.591204Z","run_id":"r-f9dhb8pn","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-zh9syebf","depth":1,"task":null,"seconds":0.037482,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (83, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.591204Z","run_id":"r-zh9syebf","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-f9dhb8pn","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (84, 'r-czvm85vx', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.597741Z","run_id":"r-czvm85vx","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-zh9syebf","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (85, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.597741Z","run_id":"r-zh9syebf","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-czvm85vx","item":1,"status":"queued","reason":null}');
INSERT INTO events VALUES (86, 'r-czvm85vx', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.615658Z","run_id":"r-czvm85vx","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-zh9syebf","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (87, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.615658Z","run_id":"r-zh9syebf","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-czvm85vx","item":1,"status":"running","reason":null}');
INSERT INTO events VALUES (88, 'r-czvm85vx', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.615658Z","run_id":"r-czvm85vx","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (89, 'r-czvm85vx', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.657003Z","run_id":"r-czvm85vx","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"é","seconds":0.04137,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (90, 'r-czvm85vx', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.657003Z","run_id":"r-czvm85vx","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-zh9syebf","depth":1,"task":null,"seconds":0.059508,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (91, 'r-zh9syebf', '{"type":"child","id":0,"time":"2026-12-30T07:35:50.657003Z","run_id":"r-zh9syebf","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-czvm85vx","item":1,"status":"completed","reason":null}');
INSERT INTO events VALUES (92, 'r-zh9syebf', '{"type":"stage","id":0,"time":"2026-12-30T07:35:50.669191Z","run_id":"r-zh9syebf","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-f9dhb8pn"},{"index":1,"status":"completed","output":"é","run_id":"r-czvm85vx"}],"outputs":[1,"é"]},"seconds":0.128837,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (93, 'r-zh9syebf', '{"type":"session","id":0,"time":"2026-12-30T07:35:50.669191Z","run_id":"r-zh9syebf","session":"r-zh9syebf-pane","state":"idle","reason":null,"closing":true,"held":false}');
INSERT INTO events VALUES (94, 'r-zh9syebf', '{"type":"notice","id":0,"time":"2026-12-30T07:35:50.669191Z","run_id":"r-zh9syebf","session":"lead","seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (95, 'r-zh9syebf', '{"type":"run","id":0,"time":"2026-12-30T07:35:50.669191Z","run_id":"r-zh9syebf","session":null,"pipeline":"p","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":9.712446,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null},"tool_calls":1}');
INSERT INTO events VALUES (96, 'r-zh9syebf', '{"type":"session","id":0,"time":"2026-12-30T07:35:50.787646Z","run_id":"r-zh9syebf","session":"r-zh9syebf-pane","state":"exited","reason":"the session was stopped","closing":false,"held":false}');
INSERT INTO events VALUES (97, 'r-zh9syebf', '{"type":"notice","id":0,"time":"2026-12-30T07:35:50.804768Z","run_id":"r-zh9syebf","session":"lead","seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (98, 'r-f6ezjbve', '{"type":"run","id":0,"time":"2026-12-30T07:35:51.556051Z","run_id":"r-f6ezjbve","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (99, 'r-f6ezjbve', '{"type":"run","id":0,"time":"2026-12-30T07:35:51.561984Z","run_id":"r-f6ezjbve","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (100, 'r-f6ezjbve', '{"type":"stage","id":0,"time":"2026-12-30T07:35:51.561984Z","run_id":"r-f6ezjbve","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (101, 'r-f6ezjbve', '{"type":"stage","id":0,"time":"2026-12-30T07:35:51.583347Z","run_id":"r-f6ezjbve","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (102, 'r-f6ezjbve', '{"type":"stage","id":0,"time":"2026-12-30T07:35:51.593593Z","run_id":"r-f6ezjbve","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (103, 'r-f6ezjbve', '{"type":"stage","id":0,"time":"2026-12-30T07:35:51.600451Z","run_id":"r-f6ezjbve","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.038523,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (104, 'r-f6ezjbve', '{"type":"notice","id":0,"time":"2026-12-30T07:35:51.600451Z","run_id":"r-f6ezjbve","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (105, 'r-f6ezjbve', '{"type":"run","id":0,"time":"2026-12-30T07:35:51.600451Z","run_id":"r-f6ezjbve","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":null,"seconds":0.066275,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (106, 'r-f6ezjbve', '{"type":"notice","id":0,"time":"2026-12-30T07:35:51.643332Z","run_id":"r-f6ezjbve","session":null,"seq":1,"state":"failed","collected":true}');
INSERT INTO events VALUES (107, 'r-ayh5z2e4', '{"type":"run","id":0,"time":"2026-12-30T07:35:52.228912Z","run_id":"r-ayh5z2e4","session":null,"pipeline":"remembering","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (108, 'r-ayh5z2e4', '{"type":"run","id":0,"time":"2026-12-30T07:35:52.238568Z","run_id":"r-ayh5z2e4","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (109, 'r-ayh5z2e4', '{"type":"stage","id":0,"time":"2026-12-30T07:35:52.238568Z","run_id":"r-ayh5z2e4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (110, 'r-ayh5z2e4', '{"type":"question","id":0,"time":"2026-12-30T07:35:52.257124Z","run_id":"r-ayh5z2e4","session":null,"question_id":"q-e49yep3a","name":"a","stage":"a","state":"asked","prompt":"For whom?","deadline":null,"by":null}');
INSERT INTO events VALUES (111, 'r-ayh5z2e4', '{"type":"stage","id":0,"time":"2026-12-30T07:35:52.273645Z","run_id":"r-ayh5z2e4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-e49yep3a of anyone: For whom? (one of: staff, public)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (112, 'r-ayh5z2e4', '{"type":"notice","id":0,"time":"2026-12-30T07:35:52.273645Z","run_id":"r-ayh5z2e4","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (113, 'r-ayh5z2e4', '{"type":"run","id":0,"time":"2026-12-30T07:35:52.273645Z","run_id":"r-ayh5z2e4","session":null,"pipeline":"remembering","status":"blocked","reason":"a: it asks q-e49yep3a of anyone: For whom? (one of: staff, public)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (114, 'r-ayh5z2e4', '{"type":"notice","id":0,"time":"2026-12-30T07:35:52.331052Z","run_id":"r-ayh5z2e4","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (115, 'r-ayh5z2e4', '{"type":"question","id":0,"time":"2026-12-30T07:35:53.468827Z","run_id":"r-ayh5z2e4","session":null,"question_id":"q-e49yep3a","name":"a","stage":"a","state":"answered","prompt":null,"deadline":null,"by":"person"}');
INSERT INTO events VALUES (116, 'r-ayh5z2e4', '{"type":"run","id":0,"time":"2026-12-30T07:35:53.479679Z","run_id":"r-ayh5z2e4","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (117, 'r-ayh5z2e4', '{"type":"stage","id":0,"time":"2026-12-30T07:35:53.479679Z","run_id":"r-ayh5z2e4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (118, 'r-ayh5z2e4', '{"type":"stage","id":0,"time":"2026-12-30T07:35:53.502030Z","run_id":"r-ayh5z2e4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"staff","seconds":1.26349,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (119, 'r-ayh5z2e4', '{"type":"notice","id":0,"time":"2026-12-30T07:35:53.502030Z","run_id":"r-ayh5z2e4","session":null,"seq":2,"state":"completed","collected":false}');
INSERT INTO events VALUES (120, 'r-ayh5z2e4', '{"type":"run","id":0,"time":"2026-12-30T07:35:53.502030Z","run_id":"r-ayh5z2e4","session":null,"pipeline":"remembering","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":1.299953,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (121, 'r-cnugfxgy', '{"type":"run","id":0,"time":"2026-12-30T07:35:54.800861Z","run_id":"r-cnugfxgy","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (122, 'r-cnugfxgy', '{"type":"run","id":0,"time":"2026-12-30T07:35:54.808257Z","run_id":"r-cnugfxgy","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (123, 'r-cnugfxgy', '{"type":"stage","id":0,"time":"2026-12-30T07:35:54.808257Z","run_id":"r-cnugfxgy","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (124, 'r-cnugfxgy', '{"type":"question","id":0,"time":"2026-12-30T07:35:54.813865Z","run_id":"r-cnugfxgy","session":null,"question_id":"q-5rm4cexd","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (125, 'r-cnugfxgy', '{"type":"stage","id":0,"time":"2026-12-30T07:35:54.821581Z","run_id":"r-cnugfxgy","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-5rm4cexd of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (126, 'r-cnugfxgy', '{"type":"notice","id":0,"time":"2026-12-30T07:35:54.821581Z","run_id":"r-cnugfxgy","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (127, 'r-cnugfxgy', '{"type":"run","id":0,"time":"2026-12-30T07:35:54.821581Z","run_id":"r-cnugfxgy","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-5rm4cexd of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (128, 'r-cnugfxgy', '{"type":"notice","id":0,"time":"2026-12-30T07:35:54.878593Z","run_id":"r-cnugfxgy","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (129, 'r-cnugfxgy', '{"type":"run","id":0,"time":"2026-12-30T07:35:55.501258Z","run_id":"r-cnugfxgy","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (130, 'r-cnugfxgy', '{"type":"question","id":0,"time":"2026-12-30T07:35:55.501258Z","run_id":"r-cnugfxgy","session":null,"question_id":"q-5rm4cexd","name":"a","stage":"a","state":"withdrawn","prompt":null,"deadline":null,"by":null}');
INSERT INTO events VALUES (131, 'r-cnugfxgy', '{"type":"stage","id":0,"time":"2026-12-30T07:35:55.501258Z","run_id":"r-cnugfxgy","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (132, 'r-cnugfxgy', '{"type":"stage","id":0,"time":"2026-12-30T07:35:55.508027Z","run_id":"r-cnugfxgy","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"cancelled","reason":null,"details":[],"faults":[],"output":null,"seconds":0.699741,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (133, 'r-cnugfxgy', '{"type":"notice","id":0,"time":"2026-12-30T07:35:55.508027Z","run_id":"r-cnugfxgy","session":null,"seq":2,"state":"cancelled","collected":false}');
INSERT INTO events VALUES (134, 'r-cnugfxgy', '{"type":"run","id":0,"time":"2026-12-30T07:35:55.508027Z","run_id":"r-cnugfxgy","session":null,"pipeline":"waiting","status":"cancelled","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":0.72383,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (135, 'r-gn5x2x7m', '{"type":"run","id":0,"time":"2026-12-30T07:35:56.404897Z","run_id":"r-gn5x2x7m","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (136, 'r-gn5x2x7m', '{"type":"run","id":0,"time":"2026-12-30T07:35:56.412064Z","run_id":"r-gn5x2x7m","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (137, 'r-gn5x2x7m', '{"type":"stage","id":0,"time":"2026-12-30T07:35:56.412064Z","run_id":"r-gn5x2x7m","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (138, 'r-gn5x2x7m', '{"type":"question","id":0,"time":"2026-12-30T07:35:56.423541Z","run_id":"r-gn5x2x7m","session":null,"question_id":"q-jcrj4vbb","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (139, 'r-gn5x2x7m', '{"type":"stage","id":0,"time":"2026-12-30T07:35:56.429417Z","run_id":"r-gn5x2x7m","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-jcrj4vbb of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (140, 'r-gn5x2x7m', '{"type":"notice","id":0,"time":"2026-12-30T07:35:56.429417Z","run_id":"r-gn5x2x7m","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (141, 'r-gn5x2x7m', '{"type":"run","id":0,"time":"2026-12-30T07:35:56.429417Z","run_id":"r-gn5x2x7m","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-jcrj4vbb of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (142, 'r-gn5x2x7m', '{"type":"notice","id":0,"time":"2026-12-30T07:35:56.487205Z","run_id":"r-gn5x2x7m","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (143, 'r-fnfrpe3p', '{"type":"run","id":0,"time":"2026-12-30T07:35:57.245404Z","run_id":"r-fnfrpe3p","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (144, 'r-fnfrpe3p', '{"type":"run","id":0,"time":"2026-12-30T07:35:57.291065Z","run_id":"r-fnfrpe3p","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (145, 'r-fnfrpe3p', '{"type":"stage","id":0,"time":"2026-12-30T07:35:57.513372Z","run_id":"r-fnfrpe3p","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (146, 'r-fnfrpe3p', '{"type":"stage","id":0,"time":"2026-12-30T07:35:57.513372Z","run_id":"r-fnfrpe3p","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (147, 'r-fnfrpe3p', '{"type":"context","id":0,"time":"2026-12-30T07:35:57.523359Z","run_id":"r-fnfrpe3p","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (148, 'r-fnfrpe3p', '{"type":"stage","id":0,"time":"2026-12-30T07:35:57.566280Z","run_id":"r-fnfrpe3p","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.05293,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (149, 'r-fnfrpe3p', '{"type":"notice","id":0,"time":"2026-12-30T07:35:57.911783Z","run_id":"r-fnfrpe3p","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (150, 'r-fnfrpe3p', '{"type":"run","id":0,"time":"2026-12-30T07:35:57.911783Z","run_id":"r-fnfrpe3p","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.723737,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (151, 'r-fnfrpe3p', '{"type":"notice","id":0,"time":"2026-12-30T07:35:58.686152Z","run_id":"r-fnfrpe3p","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (152, 'r-fnfrpe3p', '{"type":"task","id":0,"time":"2026-12-30T07:35:58.686152Z","run_id":"r-fnfrpe3p","session":null,"task":"PROJEC-1","change":"revised","by":"person"}');
INSERT INTO events VALUES (153, 'r-fnfrpe3p', '{"type":"task","id":0,"time":"2026-12-30T07:35:58.686152Z","run_id":"r-fnfrpe3p","session":null,"task":"PROJEC-1","change":"comment","by":"person"}');
INSERT INTO events VALUES (154, 'r-bs9z2y4y', '{"type":"run","id":0,"time":"2026-12-30T07:35:58.686152Z","run_id":"r-bs9z2y4y","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (155, 'r-bs9z2y4y', '{"type":"run","id":0,"time":"2026-12-30T07:35:58.717069Z","run_id":"r-bs9z2y4y","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (156, 'r-bs9z2y4y', '{"type":"stage","id":0,"time":"2026-12-30T07:35:58.773167Z","run_id":"r-bs9z2y4y","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (157, 'r-bs9z2y4y', '{"type":"stage","id":0,"time":"2026-12-30T07:35:58.773167Z","run_id":"r-bs9z2y4y","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (158, 'r-bs9z2y4y', '{"type":"context","id":0,"time":"2026-12-30T07:35:58.792115Z","run_id":"r-bs9z2y4y","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (159, 'r-bs9z2y4y', '{"type":"stage","id":0,"time":"2026-12-30T07:35:58.823538Z","run_id":"r-bs9z2y4y","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.050351,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (160, 'r-bs9z2y4y', '{"type":"notice","id":0,"time":"2026-12-30T07:35:59.213104Z","run_id":"r-bs9z2y4y","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (161, 'r-bs9z2y4y', '{"type":"run","id":0,"time":"2026-12-30T07:35:59.213104Z","run_id":"r-bs9z2y4y","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.566705,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (162, 'r-bs9z2y4y', '{"type":"notice","id":0,"time":"2026-12-30T07:36:00.032830Z","run_id":"r-bs9z2y4y","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (163, 'r-bs9z2y4y', '{"type":"task","id":0,"time":"2026-12-30T07:36:00.032830Z","run_id":"r-bs9z2y4y","session":null,"task":"PROJEC-1","change":"rejected","by":"person"}');
INSERT INTO events VALUES (164, 'r-727ztjtv', '{"type":"run","id":0,"time":"2026-12-30T07:36:01.067776Z","run_id":"r-727ztjtv","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (165, 'r-727ztjtv', '{"type":"run","id":0,"time":"2026-12-30T07:36:01.090928Z","run_id":"r-727ztjtv","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (166, 'r-727ztjtv', '{"type":"stage","id":0,"time":"2026-12-30T07:36:01.379758Z","run_id":"r-727ztjtv","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (167, 'r-727ztjtv', '{"type":"stage","id":0,"time":"2026-12-30T07:36:01.379758Z","run_id":"r-727ztjtv","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (168, 'r-727ztjtv', '{"type":"context","id":0,"time":"2026-12-30T07:36:01.424994Z","run_id":"r-727ztjtv","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (169, 'r-727ztjtv', '{"type":"stage","id":0,"time":"2026-12-30T07:36:01.467305Z","run_id":"r-727ztjtv","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.087613,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (170, 'r-727ztjtv', '{"type":"notice","id":0,"time":"2026-12-30T07:36:01.793322Z","run_id":"r-727ztjtv","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (171, 'r-727ztjtv', '{"type":"run","id":0,"time":"2026-12-30T07:36:01.793322Z","run_id":"r-727ztjtv","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":0.777259,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (172, 'r-727ztjtv', '{"type":"task","id":0,"time":"2026-12-30T07:36:02.467132Z","run_id":"r-727ztjtv","session":null,"task":"PROJEC-2","change":"comment","by":"person"}');
INSERT INTO events VALUES (173, 'r-727ztjtv', '{"type":"task","id":0,"time":"2026-12-30T07:36:03.121088Z","run_id":"r-727ztjtv","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (174, 'r-727ztjtv', '{"type":"task","id":0,"time":"2026-12-30T07:36:03.655164Z","run_id":"r-727ztjtv","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (175, 'r-38xtmjn2', '{"type":"run","id":0,"time":"2026-12-30T07:36:04.306510Z","run_id":"r-38xtmjn2","session":null,"pipeline":"workflow","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (176, 'r-38xtmjn2', '{"type":"run","id":0,"time":"2026-12-30T07:36:04.321904Z","run_id":"r-38xtmjn2","session":null,"pipeline":"workflow","status":"running","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (177, 'r-wrjvmaja', '{"type":"run","id":0,"time":"2026-12-30T07:36:05.022535Z","run_id":"r-wrjvmaja","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (178, 'r-wrjvmaja', '{"type":"run","id":0,"time":"2026-12-30T07:36:05.049075Z","run_id":"r-wrjvmaja","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (179, 'r-wrjvmaja', '{"type":"stage","id":0,"time":"2026-12-30T07:36:05.049075Z","run_id":"r-wrjvmaja","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (180, 'r-wrjvmaja', '{"type":"stage","id":0,"time":"2026-12-30T07:36:05.085453Z","run_id":"r-wrjvmaja","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.036364,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (181, 'r-wrjvmaja', '{"type":"run","id":0,"time":"2026-12-30T07:36:05.123483Z","run_id":"r-wrjvmaja","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":0.140016,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (182, 'r-38xtmjn2', '{"type":"notice","id":0,"time":"2026-12-30T07:36:05.917008Z","run_id":"r-38xtmjn2","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (183, 'r-38xtmjn2', '{"type":"run","id":0,"time":"2026-12-30T07:36:05.917008Z","run_id":"r-38xtmjn2","session":null,"pipeline":"workflow","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":1.610659,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (184, NULL, '{"type":"routine","id":0,"time":"2026-12-30T07:36:08.346348Z","run_id":null,"session":null,"routine":"morning","change":"added"}');
INSERT INTO events VALUES (185, 'r-57rw8xwg', '{"type":"run","id":0,"time":"2026-12-30T07:36:09.125742Z","run_id":"r-57rw8xwg","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (186, NULL, '{"type":"firing","id":0,"time":"2026-12-30T07:36:09.125742Z","run_id":null,"session":null,"routine":"morning","firing":"f-ph7ce77u","status":"queued","reason":null,"task":"PROJEC-4"}');
INSERT INTO events VALUES (187, 'r-57rw8xwg', '{"type":"run","id":0,"time":"2026-12-30T07:36:09.140838Z","run_id":"r-57rw8xwg","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (188, 'r-57rw8xwg', '{"type":"stage","id":0,"time":"2026-12-30T07:36:09.140838Z","run_id":"r-57rw8xwg","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (189, 'r-57rw8xwg', '{"type":"stage","id":0,"time":"2026-12-30T07:36:09.161906Z","run_id":"r-57rw8xwg","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.0213,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (190, 'r-57rw8xwg', '{"type":"notice","id":0,"time":"2026-12-30T07:36:09.182527Z","run_id":"r-57rw8xwg","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (191, 'r-57rw8xwg', '{"type":"run","id":0,"time":"2026-12-30T07:36:09.182527Z","run_id":"r-57rw8xwg","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":0.058973,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (192, NULL, '{"type":"routine","id":0,"time":"2026-12-30T07:36:10.244028Z","run_id":null,"session":null,"routine":"broken","change":"added"}');
INSERT INTO events VALUES (193, 'r-h865ea3u', '{"type":"run","id":0,"time":"2026-12-30T07:36:10.863738Z","run_id":"r-h865ea3u","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (194, NULL, '{"type":"firing","id":0,"time":"2026-12-30T07:36:10.863738Z","run_id":null,"session":null,"routine":"broken","firing":"f-ptyq9h57","status":"queued","reason":null,"task":"PROJEC-5"}');
INSERT INTO events VALUES (195, 'r-h865ea3u', '{"type":"run","id":0,"time":"2026-12-30T07:36:10.894090Z","run_id":"r-h865ea3u","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (196, 'r-h865ea3u', '{"type":"stage","id":0,"time":"2026-12-30T07:36:10.894090Z","run_id":"r-h865ea3u","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (197, 'r-h865ea3u', '{"type":"stage","id":0,"time":"2026-12-30T07:36:10.953185Z","run_id":"r-h865ea3u","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (198, 'r-h865ea3u', '{"type":"stage","id":0,"time":"2026-12-30T07:36:10.971914Z","run_id":"r-h865ea3u","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (199, 'r-h865ea3u', '{"type":"stage","id":0,"time":"2026-12-30T07:36:10.990884Z","run_id":"r-h865ea3u","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.096871,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (200, 'r-h865ea3u', '{"type":"notice","id":0,"time":"2026-12-30T07:36:10.990884Z","run_id":"r-h865ea3u","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (201, NULL, '{"type":"routine","id":0,"time":"2026-12-30T07:36:10.990884Z","run_id":null,"session":null,"routine":"broken","change":"paused"}');
INSERT INTO events VALUES (202, NULL, '{"type":"alert","id":0,"time":"2026-12-30T07:36:10.990884Z","run_id":null,"session":null,"alert_id":"a-4qvqh4u7","reason":"the routine broken has paused itself, since it has failed: a: exit status 3"}');
INSERT INTO events VALUES (203, 'r-h865ea3u', '{"type":"run","id":0,"time":"2026-12-30T07:36:10.990884Z","run_id":"r-h865ea3u","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":0.128471,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (204, NULL, '{"type":"routine","id":0,"time":"2026-12-30T07:36:12.077688Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (205, NULL, '{"type":"routine","id":0,"time":"2026-12-30T07:36:12.695142Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (206, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:13.268153Z","run_id":null,"session":"lead","message_id":"m-ruwgvuwb","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (207, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:13.363052Z","run_id":null,"session":"lead","message_id":"m-ruwgvuwb","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (208, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:13.445566Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (209, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:13.450332Z","run_id":null,"session":"lead","message_id":"m-ruwgvuwb","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (210, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:13.526951Z","run_id":null,"session":"lead","message_id":"m-ruwgvuwb","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (211, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:13.689711Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (212, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:14.297760Z","run_id":null,"session":"lead","message_id":"m-hamjrq4w","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (213, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T07:36:14.297760Z","run_id":null,"session":"lead","compaction_id":"c-1eb7b485","step":"preparing","outcome":null,"reason":null}');
INSERT INTO events VALUES (214, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:14.327418Z","run_id":null,"session":"lead","message_id":"m-hamjrq4w","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (215, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:14.421682Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (216, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:14.435684Z","run_id":null,"session":"lead","message_id":"m-hamjrq4w","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (217, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:14.549635Z","run_id":null,"session":"lead","message_id":"m-hamjrq4w","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (218, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:14.625478Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (219, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:14.639114Z","run_id":null,"session":"lead","message_id":"m-bwr3mu3z","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (220, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T07:36:14.639114Z","run_id":null,"session":"lead","compaction_id":"c-1eb7b485","step":"compacting","outcome":null,"reason":null}');
INSERT INTO events VALUES (221, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:14.691965Z","run_id":null,"session":"lead","message_id":"m-bwr3mu3z","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (222, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:14.812181Z","run_id":null,"session":"lead","state":"compacting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (223, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:14.832507Z","run_id":null,"session":"lead","message_id":"m-bwr3mu3z","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (224, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:14.917815Z","run_id":null,"session":"lead","message_id":"m-nemegkx8","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (225, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T07:36:14.917815Z","run_id":null,"session":"lead","compaction_id":"c-1eb7b485","step":"compacted","outcome":null,"reason":null}');
INSERT INTO events VALUES (226, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:14.924265Z","run_id":null,"session":"lead","message_id":"m-nemegkx8","state":"queued","held_because":"the agent is compacting","stuck":false}');
INSERT INTO events VALUES (227, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:14.952407Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (228, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:15.003412Z","run_id":null,"session":"lead","message_id":"m-nemegkx8","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (229, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:15.137736Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (230, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:15.153391Z","run_id":null,"session":"lead","message_id":"m-nemegkx8","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (231, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:15.270944Z","run_id":null,"session":"lead","message_id":"m-nemegkx8","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (232, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:15.383290Z","run_id":null,"session":"lead","message_id":"m-xyf8navb","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (233, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T07:36:15.383290Z","run_id":null,"session":"lead","compaction_id":"c-1eb7b485","step":"restoring","outcome":null,"reason":null}');
INSERT INTO events VALUES (234, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:15.397384Z","run_id":null,"session":"lead","message_id":"m-xyf8navb","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (235, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:15.419195Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (236, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:15.465215Z","run_id":null,"session":"lead","message_id":"m-xyf8navb","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (237, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:15.594417Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (238, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:15.617150Z","run_id":null,"session":"lead","message_id":"m-xyf8navb","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (239, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:15.681232Z","run_id":null,"session":"lead","message_id":"m-xyf8navb","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (240, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:15.746751Z","run_id":null,"session":"lead","message_id":"m-b8dsbqht","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (241, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T07:36:15.746751Z","run_id":null,"session":"lead","compaction_id":"c-1eb7b485","step":"auditing","outcome":null,"reason":null}');
INSERT INTO events VALUES (242, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:15.776936Z","run_id":null,"session":"lead","message_id":"m-b8dsbqht","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (243, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:15.804179Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (244, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:15.856168Z","run_id":null,"session":"lead","message_id":"m-b8dsbqht","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (245, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:16.006745Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (246, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:16.029288Z","run_id":null,"session":"lead","message_id":"m-b8dsbqht","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (247, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:16.106406Z","run_id":null,"session":"lead","message_id":"m-b8dsbqht","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (248, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T07:36:16.233468Z","run_id":null,"session":"lead","compaction_id":"c-1eb7b485","step":null,"outcome":"completed","reason":null}');
INSERT INTO events VALUES (249, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:16.260008Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (250, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:17.101767Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":true}');
INSERT INTO events VALUES (251, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:17.810194Z","run_id":null,"session":"lead","message_id":"m-wezfjbuk","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (252, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:17.839785Z","run_id":null,"session":"lead","message_id":"m-wezfjbuk","state":"queued","held_because":"a person holds the session","stuck":false}');
INSERT INTO events VALUES (253, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:18.506620Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":true,"held":true}');
INSERT INTO events VALUES (254, NULL, '{"type":"message","id":0,"time":"2026-12-30T07:36:18.593326Z","run_id":null,"session":"lead","message_id":"m-wezfjbuk","state":"cancelled","held_because":"the session was stopped","stuck":false}');
INSERT INTO events VALUES (255, NULL, '{"type":"session","id":0,"time":"2026-12-30T07:36:18.593326Z","run_id":null,"session":"lead","state":"exited","reason":"the session was stopped","closing":false,"held":true}');
INSERT INTO events VALUES (256, 'r-twzp7q9u', '{"type":"run","id":0,"time":"2026-12-30T07:36:29.388802Z","run_id":"r-twzp7q9u","session":null,"pipeline":"remote","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (257, 'r-twzp7q9u', '{"type":"run","id":0,"time":"2026-12-30T07:36:29.399724Z","run_id":"r-twzp7q9u","session":null,"pipeline":"remote","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (258, 'r-twzp7q9u', '{"type":"stage","id":0,"time":"2026-12-30T07:36:29.399724Z","run_id":"r-twzp7q9u","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":"big","status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (259, 'r-twzp7q9u', '{"type":"placed","id":0,"time":"2026-12-30T07:36:31.652169Z","run_id":"r-twzp7q9u","session":null,"stage":"a","execution":1,"attempt":1,"pool":"big","machine":"host-e7d9bd"}');
INSERT INTO events VALUES (260, 'r-twzp7q9u', '{"type":"stage","id":0,"time":"2026-12-30T07:36:32.417183Z","run_id":"r-twzp7q9u","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":"big","status":"completed","reason":null,"details":[],"faults":[],"output":"far","seconds":3.017489,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (261, 'r-twzp7q9u', '{"type":"notice","id":0,"time":"2026-12-30T07:36:32.417183Z","run_id":"r-twzp7q9u","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (262, 'r-twzp7q9u', '{"type":"run","id":0,"time":"2026-12-30T07:36:32.417183Z","run_id":"r-twzp7q9u","session":null,"pipeline":"remote","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":3.044498,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (263, 'r-twzp7q9u', '{"type":"notice","id":0,"time":"2026-12-30T07:36:32.437179Z","run_id":"r-twzp7q9u","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (264, 'r-exsc87hy', '{"type":"run","id":0,"time":"2026-12-30T07:36:33.301523Z","run_id":"r-exsc87hy","session":null,"pipeline":"pipeline","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (265, 'r-exsc87hy', '{"type":"run","id":0,"time":"2026-12-30T07:36:33.353287Z","run_id":"r-exsc87hy","session":null,"pipeline":"pipeline","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (266, 'r-exsc87hy', '{"type":"stage","id":0,"time":"2026-12-30T07:36:33.353287Z","run_id":"r-exsc87hy","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (267, 'r-exsc87hy', '{"type":"stage","id":0,"time":"2026-12-30T07:36:35.591312Z","run_id":"r-exsc87hy","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"lost","reason":"the supervisor stopped while `hang` may have been at work","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (268, 'r-exsc87hy', '{"type":"notice","id":0,"time":"2026-12-30T07:36:35.591312Z","run_id":"r-exsc87hy","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (269, 'r-exsc87hy', '{"type":"run","id":0,"time":"2026-12-30T07:36:35.591312Z","run_id":"r-exsc87hy","session":null,"pipeline":"pipeline","status":"blocked","reason":"a: the supervisor stopped while `hang` may have been at work","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (270, NULL, '{"type":"pause","id":0,"time":"2026-12-30T07:36:35.976433Z","run_id":null,"session":null,"paused":true}');
INSERT INTO firings VALUES (1, 'f-ph7ce77u', 'o-jh238qf5', 1, NULL, 'manual', '2026-12-30T07:36:09.053260+00:00', 1, 'Etc/UTC', 'completed', NULL, 'PROJEC-4', 'r-57rw8xwg', '{}', 'null', '01f19102ff47fc5a3aebe5b9', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-30T07:36:09.053260+00:00', '2026-12-30T07:36:09.140838+00:00', '2026-12-30T07:36:09.182527+00:00', 0);
INSERT INTO firings VALUES (2, 'f-ptyq9h57', 'o-6rv6awss', 1, NULL, 'manual', '2026-12-30T07:36:10.778697+00:00', 1, 'Etc/UTC', 'failed', 'a: exit status 3', 'PROJEC-5', 'r-h865ea3u', '{}', 'null', 'dffabbbb49491f98390bc662', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-30T07:36:10.778697+00:00', '2026-12-30T07:36:10.894090+00:00', '2026-12-30T07:36:10.990884+00:00', 0);
INSERT INTO iterations VALUES ('r-zh9syebf', 7, 1, '{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T07:35:50.309000Z","ended_at":"2026-12-30T07:35:50.393027Z"}');
INSERT INTO iterations VALUES ('r-zh9syebf', 7, 2, '{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T07:35:50.393027Z","ended_at":"2026-12-30T07:35:50.469013Z"}');
INSERT INTO keys VALUES ('answer', '3265e3ea710aafdbb77e3d53', 'q-e49yep3a');
INSERT INTO keys VALUES ('comment', '04699f7c69fb1acb49ab9397', 't-afmcc35v');
INSERT INTO keys VALUES ('compaction', '765dec198afc150d03b3af47', 'c-1eb7b485');
INSERT INTO keys VALUES ('document', '03b728b67141cf34f5944644', '2');
INSERT INTO keys VALUES ('document', 'b161abb43131d64078381a27', '1');
INSERT INTO keys VALUES ('event', 'r-727ztjtv.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-bs9z2y4y.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-fnfrpe3p.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-zh9syebf.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-zh9syebf.3.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-zh9syebf.4.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-zh9syebf.5.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-zh9syebf.6.1.after0', 'logged');
INSERT INTO keys VALUES ('message:lead', 'send 323e0f16f2db5c39473abf86', 'm-ruwgvuwb');
INSERT INTO keys VALUES ('message:lead', 'send f10e14bcfd70ab85f7f7132e', 'm-wezfjbuk');
INSERT INTO keys VALUES ('message:r-zh9syebf-pane', 'prompt r-zh9syebf.2.1', 'm-p8st4za9');
INSERT INTO keys VALUES ('routine', '034ff6d8e63e063c00ea56e0', 'o-jh238qf5');
INSERT INTO keys VALUES ('routine', '3f972af133be136899c21ddd', 'o-6rv6awss');
INSERT INTO keys VALUES ('routine', '463e1aca383bcca051196d72', 'o-jh238qf5');
INSERT INTO keys VALUES ('run', '0cfe0f7a3ee374e2a3d875e1', 'r-exsc87hy');
INSERT INTO keys VALUES ('run', '1707b220eb07d652cb5c4277', 'r-cnugfxgy');
INSERT INTO keys VALUES ('run', '26e64fb93eb1856e8da8184c', 'r-gn5x2x7m');
INSERT INTO keys VALUES ('run', '662a0acb259f492a2bc85b96', 'r-ayh5z2e4');
INSERT INTO keys VALUES ('run', '7836a8aa95f9d23a4854bf43', 'r-zh9syebf');
INSERT INTO keys VALUES ('run', 'a2e45bc523e09aba0009c0da', 'r-twzp7q9u');
INSERT INTO keys VALUES ('run', 'b9e99f1df49de4f9c69e7192', 'r-38xtmjn2');
INSERT INTO keys VALUES ('run', 'c28dc0343ac5625a434536d6', 'r-f6ezjbve');
INSERT INTO keys VALUES ('run', 'e33d38cd294c7de900482822', 'r-38xtmjn2');
INSERT INTO keys VALUES ('run', 'r-zh9syebf.7.1.0', 'r-ykw2hwrs');
INSERT INTO keys VALUES ('run', 'r-zh9syebf.7.2.0', 'r-dvprgw2t');
INSERT INTO keys VALUES ('run', 'r-zh9syebf.8.1.None', 'r-b6z7f7pv');
INSERT INTO keys VALUES ('run', 'r-zh9syebf.9.1.0', 'r-f9dhb8pn');
INSERT INTO keys VALUES ('run', 'r-zh9syebf.9.1.1', 'r-czvm85vx');
INSERT INTO keys VALUES ('run', 'task t-afmcc35v 1', 'r-727ztjtv');
INSERT INTO keys VALUES ('run', 'task t-d9y2pept 1', 'r-h865ea3u');
INSERT INTO keys VALUES ('run', 'task t-jetzgx9r 1', 'r-57rw8xwg');
INSERT INTO keys VALUES ('run', 'task t-ur6b252j 1', 'r-wrjvmaja');
INSERT INTO keys VALUES ('run', 'task t-zqwysw79 1', 'r-fnfrpe3p');
INSERT INTO keys VALUES ('run', 'task t-zqwysw79 2', 'r-bs9z2y4y');
INSERT INTO keys VALUES ('session', '32cbcbfa56da80d9f805c245', 'lead');
INSERT INTO keys VALUES ('session', 'prompt r-zh9syebf.2.1', 'r-zh9syebf-pane');
INSERT INTO keys VALUES ('task', '31f5eabe15eb2ed3759d8a38', 't-afmcc35v');
INSERT INTO keys VALUES ('task', '48723081c494663700c0340e', 't-zqwysw79');
INSERT INTO keys VALUES ('task', '5a07e74c80fa069bec2bfaab', 't-zqwysw79');
INSERT INTO keys VALUES ('task', 'e93b8530fa1c6b6f588bf46c', 't-ur6b252j');
INSERT INTO keys VALUES ('task', 'f-ph7ce77u', 't-jetzgx9r');
INSERT INTO keys VALUES ('task', 'f-ptyq9h57', 't-d9y2pept');
INSERT INTO keys VALUES ('trigger', '40c1d060f18d2c55b2d9ed91', 'g-ectmmzd9');
INSERT INTO messages VALUES (1, 'm-p8st4za9', 'r-zh9syebf-pane', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-30T07:35:41.118613+00:00', '2026-12-30T07:35:42.409338+00:00', '2026-12-30T07:35:42.539902+00:00', '## The run''s input
[1, "é"]

## Your task
Build.

When you have finished, end your reply with your report: a JSON value in a fenced code block marked json, with nothing after it.
An object with a short "summary" will do.');
INSERT INTO messages VALUES (9, 'm-ruwgvuwb', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-30T07:36:13.268153+00:00', '2026-12-30T07:36:13.406741+00:00', '2026-12-30T07:36:13.526951+00:00', 'Build.');
INSERT INTO messages VALUES (15, 'm-hamjrq4w', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'prepare', 0, 1, 1, 1, '2026-12-30T07:36:14.297760+00:00', '2026-12-30T07:36:14.377524+00:00', '2026-12-30T07:36:14.549635+00:00', 'Your context (0% used) is about to be compacted. First write a restore map for yourself, to the file "@ROOT@/project/.cuelight-maps/lead.c-1eb7b485.md". Put in it your goal, what is done, what comes next, the decisions made and why, what you were told to do or to avoid, and the files that you must read again. Any summary of this conversation should name that file.

Its last line must be: <!-- cuelight-map-complete c-1eb7b485 -->

If you cannot write there, give the map as your reply, with the same last line. Then end your turn, and start no other work.');
INSERT INTO messages VALUES (21, 'm-bwr3mu3z', 'lead', 'delivered', 'screen', NULL, NULL, 0, 0, 'compact', 0, 1, 1, 1, '2026-12-30T07:36:14.639114+00:00', '2026-12-30T07:36:14.754448+00:00', '2026-12-30T07:36:14.832507+00:00', '/compact Keep the goal, the state of the work and all standing instructions. Note that the user has asked for a restore and an audit, in messages from Cuelight that will follow. Name the restore map, "@ROOT@/project/.cuelight-maps/lead.c-1eb7b485.md".');
INSERT INTO messages VALUES (26, 'm-nemegkx8', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'boundary', 0, 1, 1, 1, '2026-12-30T07:36:14.917815+00:00', '2026-12-30T07:36:15.069938+00:00', '2026-12-30T07:36:15.270944+00:00', 'Your context has just been compacted. Reply with the one word READY, and do nothing else. The next message says how to pick up your work.');
INSERT INTO messages VALUES (33, 'm-xyf8navb', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'restore', 0, 1, 1, 1, '2026-12-30T07:36:15.383290+00:00', '2026-12-30T07:36:15.545772+00:00', '2026-12-30T07:36:15.681232+00:00', 'Your context was compacted, so restore it now. Read your restore map, "@ROOT@/project/.cuelight-maps/lead.c-1eb7b485.md", and then every file that it lists.

Cuelight has no stage or open run on record for you.

Then say in a few lines where you stand, and end your turn without starting other work.');
INSERT INTO messages VALUES (40, 'm-b8dsbqht', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'audit', 0, 1, 1, 1, '2026-12-30T07:36:15.746751+00:00', '2026-12-30T07:36:15.936175+00:00', '2026-12-30T07:36:16.106406+00:00', 'Audit your restore. List each file that your work depends on as FULL, PARTIAL or NOT_READ, by how much of it you have read since the compaction. Read what is missing. End with the final list, and with anything that you could not recover.');
INSERT INTO messages VALUES (47, 'm-wezfjbuk', 'lead', 'cancelled', NULL, 'the session was stopped', '2026-12-30T07:36:18.593326+00:00', 0, 0, NULL, 0, 0, 0, 0, '2026-12-30T07:36:17.810194+00:00', NULL, NULL, 'This one is held.');
INSERT INTO notices VALUES (1, 'r-zh9syebf', 1, 'completed', NULL, 'lead', '2026-12-30T07:35:50.669191+00:00', 1, NULL, NULL);
INSERT INTO notices VALUES (2, 'r-f6ezjbve', 1, 'failed', 'a: exit status 3', NULL, '2026-12-30T07:35:51.600451+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (3, 'r-ayh5z2e4', 1, 'blocked', 'a: it asks q-e49yep3a of anyone: For whom? (one of: staff, public)', NULL, '2026-12-30T07:35:52.273645+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (4, 'r-ayh5z2e4', 2, 'completed', NULL, NULL, '2026-12-30T07:35:53.502030+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (5, 'r-cnugfxgy', 1, 'blocked', 'a: it asks q-5rm4cexd of anyone: Why? (text)', NULL, '2026-12-30T07:35:54.821581+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (6, 'r-cnugfxgy', 2, 'cancelled', NULL, NULL, '2026-12-30T07:35:55.508027+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (7, 'r-gn5x2x7m', 1, 'blocked', 'a: it asks q-jcrj4vbb of anyone: Why? (text)', NULL, '2026-12-30T07:35:56.429417+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (8, 'r-fnfrpe3p', 1, 'completed', NULL, NULL, '2026-12-30T07:35:57.911783+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (9, 'r-bs9z2y4y', 1, 'completed', NULL, NULL, '2026-12-30T07:35:59.213104+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (10, 'r-727ztjtv', 1, 'completed', NULL, NULL, '2026-12-30T07:36:01.793322+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (11, 'r-38xtmjn2', 1, 'completed', NULL, NULL, '2026-12-30T07:36:05.917008+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (12, 'r-57rw8xwg', 1, 'completed', NULL, NULL, '2026-12-30T07:36:09.182527+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (13, 'r-h865ea3u', 1, 'failed', 'a: exit status 3', NULL, '2026-12-30T07:36:10.990884+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (14, 'r-twzp7q9u', 1, 'completed', NULL, NULL, '2026-12-30T07:36:32.417183+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (15, 'r-exsc87hy', 1, 'blocked', 'a: the supervisor stopped while `hang` may have been at work', NULL, '2026-12-30T07:36:35.591312+00:00', 0, 'pushed', NULL);
INSERT INTO parts VALUES ('r-exsc87hy.1.1', 0, '{"a":1}');
INSERT INTO parts VALUES ('r-exsc87hy.1.1', 1, NULL);
INSERT INTO placements VALUES ('r-twzp7q9u.1.1', 'r-twzp7q9u', 1, 1, 'big', '{"address":"127.0.0.1:36805","namespace":"default","tls":null,"api_key_file":null}', 'host-e7d9bd', 1);
INSERT INTO prefixes VALUES ('PROJEC', 5);
INSERT INTO projects VALUES ('6439d617bf112e2f', '@ROOT@/project', '[]');
INSERT INTO questions VALUES (1, 'q-e49yep3a', '81c1659fb9b8aa15d99fc8a174080b6158cf784d4860804c0ab7c3da9f7af5c7', '81c1659fb9b8aa15d99fc8a174080b6158cf784d4860804c0ab7c3da9f7af5c7', '@ROOT@/project', 'remembering', 'r-ayh5z2e4', 'a', NULL, 'a', 'choice', 'For whom?', NULL, '{"enum":["staff","public"]}', 'anyone', 'project', '@ROOT@/project', NULL, 'answered', 0, '"staff"', 'person', '["r-ayh5z2e4"]', '2026-12-30T07:35:52.255490+00:00', '2026-12-30T07:35:53.468827+00:00', NULL);
INSERT INTO questions VALUES (2, 'q-5rm4cexd', '4315a8b6c6ac2cabe6f3a7c40909efdc6579d2a0e59f54ede61db58569ad135b', '4315a8b6c6ac2cabe6f3a7c40909efdc6579d2a0e59f54ede61db58569ad135b', '@ROOT@/project', 'waiting', 'r-cnugfxgy', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-cnugfxgy.1.1 a', NULL, 'withdrawn', 0, 'null', NULL, '[]', '2026-12-30T07:35:54.813177+00:00', NULL, NULL);
INSERT INTO questions VALUES (3, 'q-jcrj4vbb', '225723b8c8149c6971f3a931e2fcf8ea0da58cac1d51e942f7e619b672a54ba0', '225723b8c8149c6971f3a931e2fcf8ea0da58cac1d51e942f7e619b672a54ba0', '@ROOT@/project', 'waiting', 'r-gn5x2x7m', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-gn5x2x7m.1.1 a', NULL, 'pending', 0, 'null', NULL, '[]', '2026-12-30T07:35:56.422066+00:00', NULL, NULL);
INSERT INTO results VALUES ('r-fnfrpe3p', 't-zqwysw79', 1, '86d424609f41fff92b3d8b9255392e1423940f3e59d8395a30e146d10903d675', '{}', '["r-fnfrpe3p.txt"]', 1, '2026-12-30T07:35:57.866413+00:00', 'revised', 'person', '2026-12-30T07:35:58.686152+00:00', 'Again.', NULL, 'fa6cbf8597c71001b32472d5f6b4f8522036b11a', 'cdf6293aeacb74aeb29968e527a1bd38a5ee21e9', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-bs9z2y4y', 't-zqwysw79', 2, '4b1539097651257a5f9994ec9d8bc8c714c1bfd9fc8404bc675628c1d254d133', '{}', '["r-bs9z2y4y.txt","r-fnfrpe3p.txt"]', 1, '2026-12-30T07:35:59.180926+00:00', 'rejected', 'person', '2026-12-30T07:36:00.032830+00:00', 'No.', NULL, 'e4db1b52bf3bbbdbcd324631fbb9bf3bafebf206', 'cdf6293aeacb74aeb29968e527a1bd38a5ee21e9', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-727ztjtv', 't-afmcc35v', 1, '329ed4b8545d9c06ccc89fb0d14be668f302720c85e47e6fddfef173c0422770', '{}', '["r-727ztjtv.txt"]', 1, '2026-12-30T07:36:01.766547+00:00', NULL, NULL, NULL, NULL, NULL, '0efa2066754877c4ccbecea50c358b69931ce7e3', 'cdf6293aeacb74aeb29968e527a1bd38a5ee21e9', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-wrjvmaja', 't-ur6b252j', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 1, '2026-12-30T07:36:05.112475+00:00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-57rw8xwg', 't-jetzgx9r', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 0, '2026-12-30T07:36:09.171333+00:00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]');
INSERT INTO routine_revisions VALUES ('o-jh238qf5', 1, '{"title":"morning","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T07:36:08.346348+00:00');
INSERT INTO routine_revisions VALUES ('o-6rv6awss', 1, '{"title":"broken","instructions":"1","agent":null,"pipeline":"failing","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T07:36:10.244028+00:00');
INSERT INTO routine_revisions VALUES ('o-jh238qf5', 2, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T07:36:12.077688+00:00');
INSERT INTO routine_revisions VALUES ('o-jh238qf5', 3, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true},{"kind":"webhook","cron":null,"tz":null,"every":null,"signing":"bearer","enabled":true}]', 'person', '2026-12-30T07:36:12.695142+00:00');
INSERT INTO routines VALUES ('o-jh238qf5', 'morning', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 3, 'Each new year', '1', NULL, 'item', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 0, NULL, 0, 0, '2026-12-30T07:36:08.276116+00:00', '2026-12-30T07:36:12.695142+00:00', 'enqueue');
INSERT INTO routines VALUES ('o-6rv6awss', 'broken', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 1, 'broken', '1', NULL, 'failing', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 1, 'it has failed: a: exit status 3', 1, 0, '2026-12-30T07:36:10.140084+00:00', '2026-12-30T07:36:10.244028+00:00', 'enqueue');
INSERT INTO runs VALUES (1, 'r-zh9syebf', 'p', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, NULL, 0, NULL, NULL, '{"a":1}', '2026-12-30T07:35:40.956745+00:00', '2026-12-30T07:35:50.669191+00:00', NULL, 0.057214, 1);
INSERT INTO runs VALUES (2, 'r-ykw2hwrs', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-zh9syebf', 1, NULL, NULL, 'null', '2026-12-30T07:35:50.317757+00:00', '2026-12-30T07:35:50.349965+00:00', NULL, 0.01649, 1);
INSERT INTO runs VALUES (3, 'r-dvprgw2t', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-zh9syebf', 1, NULL, NULL, 'null', '2026-12-30T07:35:50.403519+00:00', '2026-12-30T07:35:50.430628+00:00', NULL, 1.1226999999999999133e-02, 1);
INSERT INTO runs VALUES (4, 'r-b6z7f7pv', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-zh9syebf', 1, NULL, NULL, 'null', '2026-12-30T07:35:50.479737+00:00', '2026-12-30T07:35:50.523570+00:00', NULL, 0.015107, 1);
INSERT INTO runs VALUES (5, 'r-f9dhb8pn', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-zh9syebf', 1, NULL, NULL, 'null', '2026-12-30T07:35:50.553722+00:00', '2026-12-30T07:35:50.591204+00:00', NULL, 0.00815, 1);
INSERT INTO runs VALUES (6, 'r-czvm85vx', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-zh9syebf', 1, NULL, NULL, 'null', '2026-12-30T07:35:50.597495+00:00', '2026-12-30T07:35:50.657003+00:00', NULL, 0.017951, 1);
INSERT INTO runs VALUES (7, 'r-f6ezjbve', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T07:35:51.534176+00:00', '2026-12-30T07:35:51.600451+00:00', NULL, 0.027557, 1);
INSERT INTO runs VALUES (8, 'r-ayh5z2e4', 'remembering', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T07:35:52.202077+00:00', '2026-12-30T07:35:53.502030+00:00', NULL, 1.242243, 1);
INSERT INTO runs VALUES (9, 'r-cnugfxgy', 'waiting', 'cancelled', 'a', NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T07:35:54.784197+00:00', '2026-12-30T07:35:55.508027+00:00', NULL, 0.703504, 1);
INSERT INTO runs VALUES (10, 'r-gn5x2x7m', 'waiting', 'blocked', 'a', 'a: it asks q-jcrj4vbb of anyone: Why? (text)', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T07:35:56.389336+00:00', NULL, '2026-12-30T07:35:56.429203+00:00', 0.022497, 1);
INSERT INTO runs VALUES (11, 'r-fnfrpe3p', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-fnfrpe3p', NULL, NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-30T07:35:57.188046+00:00', '2026-12-30T07:35:57.911783+00:00', NULL, 0.102662, 1);
INSERT INTO runs VALUES (12, 'r-bs9z2y4y', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-fnfrpe3p', 'r-fnfrpe3p', NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-30T07:35:58.646399+00:00', '2026-12-30T07:35:59.213104+00:00', NULL, 0.070444, 1);
INSERT INTO runs VALUES (13, 'r-727ztjtv', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-727ztjtv', NULL, NULL, 0, NULL, 'PROJEC-2', 'null', '2026-12-30T07:36:01.016063+00:00', '2026-12-30T07:36:01.793322+00:00', NULL, 0.074439, 1);
INSERT INTO runs VALUES (14, 'r-38xtmjn2', 'workflow', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T07:36:04.306349+00:00', '2026-12-30T07:36:05.917008+00:00', NULL, 0.01538, 1);
INSERT INTO runs VALUES (15, 'r-wrjvmaja', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-3', 'null', '2026-12-30T07:36:04.983467+00:00', '2026-12-30T07:36:05.123483+00:00', NULL, 0.065339, 1);
INSERT INTO runs VALUES (16, 'r-57rw8xwg', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-4', 'null', '2026-12-30T07:36:09.123554+00:00', '2026-12-30T07:36:09.182527+00:00', NULL, 0.016821, 1);
INSERT INTO runs VALUES (17, 'r-h865ea3u', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-5', 'null', '2026-12-30T07:36:10.862413+00:00', '2026-12-30T07:36:10.990884+00:00', NULL, 0.031397, 1);
INSERT INTO runs VALUES (18, 'r-twzp7q9u', 'remote', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T07:36:29.372685+00:00', '2026-12-30T07:36:32.417183+00:00', NULL, 0.0268, 1);
INSERT INTO runs VALUES (19, 'r-exsc87hy', 'pipeline', 'blocked', 'a', 'a: the supervisor stopped while `hang` may have been at work', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T07:36:33.301413+00:00', NULL, '2026-12-30T07:36:35.591000+00:00', 0.051487, 1);
INSERT INTO sessions VALUES ('lead', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":["--mcp-config","{\"mcpServers\": {\"cuelight\": {\"command\": \"@VENV@/bin/python3\", \"args\": [\"-I\", \"-c\", \"import runpy, sys; sys.path[:] = [''/'', ''@PYTHON@/lib/python311.zip'', ''@PYTHON@/lib/python3.11'', ''@PYTHON@/lib/python3.11/lib-dynload'', ''@VENV@/lib/python3.11/site-packages'', ''@CHECKOUT@'']; runpy.run_module(''cuelight'', {}, ''__main__'')\", \"mcp\", \"--home=@ROOT@/home\"]}}}","--allowedTools","mcp__cuelight"],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, NULL, '@ROOT@/project', 'db58873186a196d3', '@ROOT@/claude', '3180cbc6-d9a4-46a8-87d0-1f584a7fd8e1', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%1', 25576, '{"pid":25576,"started":16753.09}', 'exited', 'the session was stopped', '2026-12-30T07:36:18.593326+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', '{"id":"c-1eb7b485","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-1eb7b485.md","audit":"Done.","started_at":"2026-12-30T07:36:14.297760Z","ended_at":"2026-12-30T07:36:16.224883Z","step":null,"since":"2026-12-30T07:36:15.746122Z","message":"m-b8dsbqht","answer":null,"compacted":true,"owes_briefing":false,"latch":null}', NULL, '{"id":"c-1eb7b485","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-1eb7b485.md","audit":"Done.","started_at":"2026-12-30T07:36:14.297760Z","ended_at":"2026-12-30T07:36:16.224883Z"}', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/db58873186a196d3/hooks.jsonl":4550,"@ROOT@/claude/projects/stand-in/3180cbc6-d9a4-46a8-87d0-1f584a7fd8e1.jsonl":2880}', '{"at":"2026-12-30T07:36:16.174171Z","source":"hook","ended_turn":true}', 1, 1, 0, NULL);
INSERT INTO sessions VALUES ('r-zh9syebf-pane', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, 'r-zh9syebf', '@ROOT@/project', '53424d8b887df058', '@ROOT@/claude', '1e2d2b11-d133-48aa-bb4c-42e2ec5861e9', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%2', 25700, '{"pid":25700,"started":16754.96}', 'exited', 'the session was stopped', '2026-12-30T07:35:50.787646+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', 'null', NULL, 'null', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/53424d8b887df058/hooks.jsonl":1041,"@ROOT@/claude/projects/stand-in/1e2d2b11-d133-48aa-bb4c-42e2ec5861e9.jsonl":542}', '{"at":"2026-12-30T07:35:42.584384Z","source":"hook","ended_turn":true}', 0, 1, 0, NULL);
INSERT INTO settings VALUES ('retention', '{"events":259200000.0,"logs":2592000.0,"firings":34560000.0}');
INSERT INTO settings VALUES ('machine', '{"name":"host-817656"}');
INSERT INTO settings VALUES ('pause', '{"since":"2026-12-30T07:36:35.976433Z"}');
INSERT INTO snapshots VALUES ('c14820345078a1e31cde75970b76367929deed691dd7fd2cefb85e609739dda7', '{"entry":"","pipelines":{"p":{"name":"p","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"start-up","work":{"type":"startup","commands":[{"name":"greeting","script":"echo hello","timeout":60.0,"required":true}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"pane","work":{"type":"pane","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report","insisted":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":{"input":true,"outputs":null,"tool_results":null,"feedback":false,"startup":false,"stage":false,"packs":[]},"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"headless","work":{"type":"headless","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"acp","work":{"type":"acp","agent":{"name":"mate","product":"acp","command":["@VENV@/bin/python","@CHECKOUT@/tests/rig/acp_agent.py","[[{\"say\": \"```json\\n1\\n```\"}]]"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"model","work":{"type":"model","agent":{"name":"model","product":"api","command":[],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":"mock","sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":["read_file"],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[{"type":"builtin","name":"read_file","action":"read_file","guarded":false,"success":"completed"}],"answer":"text","provider":{"name":"mock","api":"mock","base_url":null,"key_variable":null,"key_source":null,"json_mode":false},"mock":{"output":"Hi.","tool_calls":[{"name":"read_file","arguments":{"path":"script.sh"}}]}},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"script","work":{"type":"script","path":"script.sh","runtime":"shell","interpreter":null,"stdin":null,"as_javascript":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[{"script":"exit 1","label":"its `after` hook failed: exit 1","on_failure":"warn","timeout":30.0,"tool":null}],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"loop","work":{"type":"uses","parts":[{"name":"lint","otherwise":{"type":"call","pipeline":"worker:lint","input":"{{ input }}","needs_mapping":false},"optional":false},{"name":"build-test","otherwise":{"type":"build-and-test","build":"true","test":"true"},"optional":false}]},"fallback":null,"condition":null,"loop":{"until":{"source":"iterations >= 2","tree":{"type":"compare","operator":">=","left":{"type":"lookup","path":["iterations"]},"right":{"type":"constant","value":2}}},"max_iterations":10,"on_cap":"reject","progress":null,"patience":2},"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"group","name":"both","stages":[{"type":"stage","name":"call","work":{"type":"call","pipeline":"item","input":"{{ input }}","needs_mapping":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}],"condition":null,"max_iterations":1,"parallel":true,"concurrency":null,"fail_fast":true,"on_rejection":"loop","forgets":false},{"type":"stage","name":"map","work":{"type":"map","pipeline":"item","input":"{{ item }}","needs_mapping":false,"over":"{{ input }}","concurrency":1,"fail_fast":true,"needs_all":true,"cache":null,"success":"completed"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"worker:lint":{"name":"worker:lint","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":true,"stages":[{"type":"stage","name":"lint","work":{"type":"command","script":"echo {}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('de99fb920fcde11e9d412c3742d43b6c9403026b8966c1fb24c3170dd390100d', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('1591434913f961c1536bdea8d5d3daad9c86488633cce246f3f7c16ed3272953', '{"entry":"","pipelines":{"remembering":{"name":"remembering","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"choice","prompt":"For whom?","options":["staff","public"],"schema":null,"connector":null,"persist":"project","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('6ee82dd903525a72819ec15c123c25af90ef4bac28d15e56b526915cb4628b61', '{"entry":"","pipelines":{"waiting":{"name":"waiting","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"form","prompt":"Why?","options":null,"schema":null,"connector":null,"persist":"none","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"b","work":{"type":"command","script":"echo {{ stages.a.output }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('4b7e75bd823367c428e922f558f8c388791ea5ef47570289d196449d78ab913c', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-fnfrpe3p","source":"@ROOT@/project","project_id":"6439d617bf112e2f","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-fnfrpe3p","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('a2ef1d4898d1ecc200d622ba929a84ea05b2fe5ac446c3a7a030fe9bf8daef05', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-727ztjtv","source":"@ROOT@/project","project_id":"6439d617bf112e2f","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-727ztjtv","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('e649c9efa0fb7ae14a678e3fdf0da95ceba738d2339bd8a4c482a910832271bb', '{"entry":"","pipelines":{"pipeline":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('e64f9a40617adc769e16d43656220bfa52b3632b969847075d08f9e82a5f3f0b', '{"entry":"","pipelines":{"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item+":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null,"by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('9a0d1037aaf7e5f3cf79e56f6e0c98108f331f19ce2b00b499c2e8011a2aff5e', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"failing+":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null,"by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('828dbdabebb7006d68304d95301c03b86d9e5c716daa2932384ecad6b000acad', '{"entry":"","pipelines":{"remote":{"name":"remote","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo far"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":"big"}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":{"temporal":{"address":"127.0.0.1:36805","namespace":"default","tls":null,"api_key_file":null},"git_remote":null,"lost_after":300.0},"warnings":[]}');
INSERT INTO snapshots VALUES ('4cbb3a658576748320e9e9a6b68d3c229ed6a53ce06bd51fe324119d770c9f7d', '{"entry":"","pipelines":{"pipeline":{"name":"pipeline","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"uses","parts":[{"name":"quick","otherwise":null,"optional":false},{"name":"hang","otherwise":null,"optional":false}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":["hang","quick"],"pooling":null,"warnings":[]}');
INSERT INTO spending VALUES ('agent claude', '2026-12-30', 1, 1000, 0.0);
INSERT INTO spending VALUES ('agent editor', '2026-12-30', 3, 0, 0.0);
INSERT INTO spending VALUES ('agent mate', '2026-12-30', 1, 110, 0.0);
INSERT INTO spending VALUES ('agent model', '2026-12-30', 1, 0, 0.0);
INSERT INTO spending VALUES ('project @ROOT@/project', '2026-12-30', 14, 1110, 0.0);
INSERT INTO spending VALUES ('routine broken', '2026-12-30', 1, 0, 0.0);
INSERT INTO spending VALUES ('routine morning', '2026-12-30', 1, 0, 0.0);
INSERT INTO stages VALUES ('r-57rw8xwg', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-30T07:36:09.140375Z","ended_at":"2026-12-30T07:36:09.161675Z","run_id":"r-57rw8xwg","place":[{"index":0}],"due_at":"2026-12-30T07:36:09.140375Z"}');
INSERT INTO stages VALUES ('r-57rw8xwg', 2, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-30T07:36:09.161675Z","ended_at":"2026-12-30T07:36:09.182347Z","run_id":"r-57rw8xwg","place":[{"index":1}],"listed":false,"due_at":"2026-12-30T07:36:09.161675Z"}');
INSERT INTO stages VALUES ('r-727ztjtv', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"worktree","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-30T07:36:01.090502Z","ended_at":"2026-12-30T07:36:01.379433Z","run_id":"r-727ztjtv","place":[{"index":0}],"listed":false,"due_at":"2026-12-30T07:36:01.090502Z"}');
INSERT INTO stages VALUES ('r-727ztjtv', 2, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"work","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-30T07:36:01.379433Z","ended_at":"2026-12-30T07:36:01.467046Z","run_id":"r-727ztjtv","place":[{"index":1}],"seat":{"agent":"editor","of_agent":null,"in_all":8},"due_at":"2026-12-30T07:36:01.379433Z"}');
INSERT INTO stages VALUES ('r-727ztjtv', 3, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-30T07:36:01.467046Z","ended_at":"2026-12-30T07:36:01.774208Z","run_id":"r-727ztjtv","place":[{"index":2}],"listed":false,"due_at":"2026-12-30T07:36:01.467046Z"}');
INSERT INTO stages VALUES ('r-727ztjtv', 4, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"teardown","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-30T07:36:01.774208Z","ended_at":"2026-12-30T07:36:01.793158Z","run_id":"r-727ztjtv","place":[{"index":0}],"listed":false,"due_at":"2026-12-30T07:36:01.774208Z","ending":{"status":"completed","reason":null,"stage":null}}');
INSERT INTO stages VALUES ('r-ayh5z2e4', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":"staff","started_at":"2026-12-30T07:35:52.238329Z","ended_at":"2026-12-30T07:35:53.501819Z","run_id":"r-ayh5z2e4","place":[{"index":0}],"due_at":"2026-12-30T07:35:53.479437Z","paused":0.0}');
INSERT INTO stages VALUES ('r-b6z7f7pv', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":[1,"é"],"started_at":"2026-12-30T07:35:50.494844Z","ended_at":"2026-12-30T07:35:50.523377Z","run_id":"r-b6z7f7pv","place":[{"index":0}],"due_at":"2026-12-30T07:35:50.494844Z"}');
INSERT INTO stages VALUES ('r-bs9z2y4y', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"worktree","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-30T07:35:58.716843Z","ended_at":"2026-12-30T07:35:58.772942Z","run_id":"r-bs9z2y4y","place":[{"index":0}],"listed":false,"due_at":"2026-12-30T07:35:58.716843Z"}');
INSERT INTO stages VALUES ('r-bs9z2y4y', 2, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"work","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-30T07:35:58.772942Z","ended_at":"2026-12-30T07:35:58.823293Z","run_id":"r-bs9z2y4y","place":[{"index":1}],"seat":{"agent":"editor","of_agent":null,"in_all":8},"due_at":"2026-12-30T07:35:58.772942Z"}');
INSERT INTO stages VALUES ('r-bs9z2y4y', 3, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-30T07:35:58.823293Z","ended_at":"2026-12-30T07:35:59.188105Z","run_id":"r-bs9z2y4y","place":[{"index":2}],"listed":false,"due_at":"2026-12-30T07:35:58.823293Z"}');
INSERT INTO stages VALUES ('r-bs9z2y4y', 4, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"teardown","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-30T07:35:59.188105Z","ended_at":"2026-12-30T07:35:59.212953Z","run_id":"r-bs9z2y4y","place":[{"index":0}],"listed":false,"due_at":"2026-12-30T07:35:59.188105Z","ending":{"status":"completed","reason":null,"stage":null}}');
INSERT INTO stages VALUES ('r-cnugfxgy', 1, 'cancelled', NULL, 0, NULL, NULL, NULL, '{"name":"a","number":1,"status":"cancelled","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-30T07:35:54.808028Z","ended_at":"2026-12-30T07:35:55.507769Z","run_id":"r-cnugfxgy","place":[{"index":0}],"due_at":"2026-12-30T07:35:54.808028Z","stopping":"cancel","paused":0.679673}');
INSERT INTO stages VALUES ('r-czvm85vx', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":"é","started_at":"2026-12-30T07:35:50.615446Z","ended_at":"2026-12-30T07:35:50.656816Z","run_id":"r-czvm85vx","place":[{"index":0}],"due_at":"2026-12-30T07:35:50.615446Z"}');
INSERT INTO stages VALUES ('r-dvprgw2t', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"lint","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-30T07:35:50.414746Z","ended_at":"2026-12-30T07:35:50.429934Z","run_id":"r-dvprgw2t","place":[{"index":0}],"due_at":"2026-12-30T07:35:50.414746Z"}');
INSERT INTO stages VALUES ('r-exsc87hy', 1, 'lost', NULL, 0, NULL, NULL, NULL, '{"name":"a","number":1,"status":"lost","attempts":1,"total_attempts":1,"iterations":1,"reason":"the supervisor stopped while `hang` may have been at work","started_at":"2026-12-30T07:36:33.352900Z","run_id":"r-exsc87hy","place":[{"index":0}],"due_at":"2026-12-30T07:36:33.352900Z"}');
INSERT INTO stages VALUES ('r-f6ezjbve', 1, 'failed', NULL, 0, NULL, NULL, NULL, '{"name":"a","number":1,"status":"failed","attempts":2,"total_attempts":2,"iterations":1,"termination":"no-loop","reason":"exit status 3","faults":["exit status 3","exit status 3"],"started_at":"2026-12-30T07:35:51.561733Z","ended_at":"2026-12-30T07:35:51.600256Z","run_id":"r-f6ezjbve","place":[{"index":0}],"due_at":"2026-12-30T07:35:51.593383Z","paused":0.0}');
INSERT INTO stages VALUES ('r-f9dhb8pn', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-30T07:35:50.561872Z","ended_at":"2026-12-30T07:35:50.591029Z","run_id":"r-f9dhb8pn","place":[{"index":0}],"due_at":"2026-12-30T07:35:50.561872Z"}');
INSERT INTO stages VALUES ('r-fnfrpe3p', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"worktree","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-30T07:35:57.290708Z","ended_at":"2026-12-30T07:35:57.513079Z","run_id":"r-fnfrpe3p","place":[{"index":0}],"listed":false,"due_at":"2026-12-30T07:35:57.290708Z"}');
INSERT INTO stages VALUES ('r-fnfrpe3p', 2, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"work","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-30T07:35:57.513079Z","ended_at":"2026-12-30T07:35:57.566009Z","run_id":"r-fnfrpe3p","place":[{"index":1}],"seat":{"agent":"editor","of_agent":null,"in_all":8},"due_at":"2026-12-30T07:35:57.513079Z"}');
INSERT INTO stages VALUES ('r-fnfrpe3p', 3, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-30T07:35:57.566009Z","ended_at":"2026-12-30T07:35:57.877789Z","run_id":"r-fnfrpe3p","place":[{"index":2}],"listed":false,"due_at":"2026-12-30T07:35:57.566009Z"}');
INSERT INTO stages VALUES ('r-fnfrpe3p', 4, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"teardown","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-30T07:35:57.877789Z","ended_at":"2026-12-30T07:35:57.911596Z","run_id":"r-fnfrpe3p","place":[{"index":0}],"listed":false,"due_at":"2026-12-30T07:35:57.877789Z","ending":{"status":"completed","reason":null,"stage":null}}');
INSERT INTO stages VALUES ('r-gn5x2x7m', 1, 'blocked', 'question', 0, NULL, NULL, NULL, '{"name":"a","number":1,"status":"blocked","attempts":1,"total_attempts":1,"iterations":1,"reason":"it asks q-jcrj4vbb of anyone: Why? (text)","started_at":"2026-12-30T07:35:56.411833Z","run_id":"r-gn5x2x7m","place":[{"index":0}],"due_at":"2026-12-30T07:35:56.411833Z","blocked_on":"question","blocked_at":"2026-12-30T07:35:56.429203Z"}');
INSERT INTO stages VALUES ('r-h865ea3u', 1, 'failed', NULL, 0, NULL, NULL, NULL, '{"name":"a","number":1,"status":"failed","attempts":2,"total_attempts":2,"iterations":1,"termination":"no-loop","reason":"exit status 3","faults":["exit status 3","exit status 3"],"started_at":"2026-12-30T07:36:10.893810Z","ended_at":"2026-12-30T07:36:10.990681Z","run_id":"r-h865ea3u","place":[{"index":0}],"due_at":"2026-12-30T07:36:10.971730Z","paused":0.0}');
INSERT INTO stages VALUES ('r-twzp7q9u', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":"far","started_at":"2026-12-30T07:36:29.399485Z","ended_at":"2026-12-30T07:36:32.416974Z","run_id":"r-twzp7q9u","place":[{"index":0}],"due_at":"2026-12-30T07:36:29.399485Z"}');
INSERT INTO stages VALUES ('r-wrjvmaja', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-30T07:36:05.048806Z","ended_at":"2026-12-30T07:36:05.085170Z","run_id":"r-wrjvmaja","place":[{"index":0}],"due_at":"2026-12-30T07:36:05.048806Z"}');
INSERT INTO stages VALUES ('r-wrjvmaja', 2, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-30T07:36:05.085170Z","ended_at":"2026-12-30T07:36:05.123306Z","run_id":"r-wrjvmaja","place":[{"index":1}],"listed":false,"due_at":"2026-12-30T07:36:05.085170Z"}');
INSERT INTO stages VALUES ('r-ykw2hwrs', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"lint","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-30T07:35:50.334247Z","ended_at":"2026-12-30T07:35:50.349727Z","run_id":"r-ykw2hwrs","place":[{"index":0}],"due_at":"2026-12-30T07:35:50.334247Z"}');
INSERT INTO stages VALUES ('r-zh9syebf', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"start-up","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{"greeting":"hello"},"started_at":"2026-12-30T07:35:41.013959Z","ended_at":"2026-12-30T07:35:41.046957Z","run_id":"r-zh9syebf","place":[{"index":0}],"listed":false,"due_at":"2026-12-30T07:35:41.013959Z"}');
INSERT INTO stages VALUES ('r-zh9syebf', 2, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"pane","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-30T07:35:41.046957Z","ended_at":"2026-12-30T07:35:42.701246Z","run_id":"r-zh9syebf","place":[{"index":1}],"seat":{"agent":"claude","of_agent":null,"in_all":8},"due_at":"2026-12-30T07:35:41.046957Z"}');
INSERT INTO stages VALUES ('r-zh9syebf', 3, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"headless","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-30T07:35:42.701246Z","ended_at":"2026-12-30T07:35:43.338192Z","run_id":"r-zh9syebf","place":[{"index":2}],"seat":{"agent":"claude","of_agent":null,"in_all":8},"due_at":"2026-12-30T07:35:42.701246Z"}');
INSERT INTO stages VALUES ('r-zh9syebf', 4, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"acp","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-30T07:35:43.338192Z","ended_at":"2026-12-30T07:35:48.681718Z","run_id":"r-zh9syebf","place":[{"index":3}],"seat":{"agent":"mate","of_agent":null,"in_all":8},"due_at":"2026-12-30T07:35:43.338192Z"}');
INSERT INTO stages VALUES ('r-zh9syebf', 5, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"model","number":5,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":"Hi.","started_at":"2026-12-30T07:35:48.681718Z","ended_at":"2026-12-30T07:35:50.262422Z","run_id":"r-zh9syebf","place":[{"index":4}],"seat":{"agent":"model","of_agent":null,"in_all":8},"calls":[{"id":"mock-1","name":"read_file","arguments":{"path":"script.sh"},"result":{"path":"script.sh","content":"echo 1"}}],"due_at":"2026-12-30T07:35:48.681718Z"}');
INSERT INTO stages VALUES ('r-zh9syebf', 6, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"script","number":6,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-30T07:35:50.262422Z","ended_at":"2026-12-30T07:35:50.309000Z","run_id":"r-zh9syebf","place":[{"index":5}],"due_at":"2026-12-30T07:35:50.262422Z"}');
INSERT INTO stages VALUES ('r-zh9syebf', 7, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"loop","number":7,"status":"completed","attempts":1,"total_attempts":2,"iterations":2,"termination":"until-satisfied","output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"started_at":"2026-12-30T07:35:50.309000Z","ended_at":"2026-12-30T07:35:50.469013Z","run_id":"r-zh9syebf","place":[{"index":6}],"round":{"began_at":"2026-12-30T07:35:50.393027Z","cap":10,"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","best":null,"stale":1,"halted":null},"due_at":"2026-12-30T07:35:50.393027Z","paused":0.0}');
INSERT INTO stages VALUES ('r-zh9syebf', 8, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"call","number":8,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":[1,"é"],"started_at":"2026-12-30T07:35:50.469013Z","ended_at":"2026-12-30T07:35:50.540167Z","run_id":"r-zh9syebf","place":[{"index":7},{"index":0}],"due_at":"2026-12-30T07:35:50.469013Z"}');
INSERT INTO stages VALUES ('r-zh9syebf', 9, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"map","number":9,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-f9dhb8pn"},{"index":1,"status":"completed","output":"é","run_id":"r-czvm85vx"}],"outputs":[1,"é"]},"started_at":"2026-12-30T07:35:50.540167Z","ended_at":"2026-12-30T07:35:50.669004Z","run_id":"r-zh9syebf","place":[{"index":8}],"due_at":"2026-12-30T07:35:50.540167Z"}');
INSERT INTO tallies VALUES ('r-twzp7q9u', 1, 1, 'a', '{"events":[0,5]}', '{"usage":null,"tool_calls":0}');
INSERT INTO tallies VALUES ('r-zh9syebf', 2, 1, 'pane', '{"@ROOT@/claude/projects/stand-in/1e2d2b11-d133-48aa-bb4c-42e2ec5861e9.jsonl":[0,542]}', '{"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-zh9syebf', 4, 1, 'acp', '{"@ROOT@/home/runs/r-zh9syebf/4.1.stdout":[0,237]}', '{"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-zh9syebf', 5, 1, 'model', '{"@ROOT@/home/runs/r-zh9syebf/5.1.stdout":[0,361]}', '{"usage":null,"tool_calls":1}');
INSERT INTO tasks VALUES (1, 't-zqwysw79', 'PROJEC-1', '@ROOT@/project', 'Reject this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-bs9z2y4y', 2, '@ROOT@/home/worktrees/project/r-fnfrpe3p', NULL, NULL, 'null', NULL, NULL, 0, 'rejected', '2026-12-30T07:35:57.188046+00:00', NULL, NULL);
INSERT INTO tasks VALUES (2, 't-afmcc35v', 'PROJEC-2', '@ROOT@/project', 'Accept this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-727ztjtv', 1, '@ROOT@/home/worktrees/project/r-727ztjtv', NULL, NULL, 'null', NULL, NULL, 0, 'candidate', '2026-12-30T07:36:01.016063+00:00', NULL, NULL);
INSERT INTO tasks VALUES (3, 't-ur6b252j', 'PROJEC-3', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-wrjvmaja', 1, NULL, 'r-38xtmjn2', 'one', 'null', NULL, NULL, 0, 'candidate', '2026-12-30T07:36:04.983467+00:00', NULL, NULL);
INSERT INTO tasks VALUES (4, 't-jetzgx9r', 'PROJEC-4', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 0, '[]', 'routine morning', 0, 'r-57rw8xwg', 1, NULL, NULL, NULL, 'null', 'morning', 'f-ph7ce77u', 0, 'done', '2026-12-30T07:36:09.123554+00:00', NULL, NULL);
INSERT INTO tasks VALUES (5, 't-d9y2pept', 'PROJEC-5', '@ROOT@/project', '1', NULL, 'failing', 0, '[]', 'normal', 0, '[]', 'routine broken', 0, 'r-h865ea3u', 1, NULL, NULL, NULL, 'null', 'broken', 'f-ptyq9h57', 0, 'failed', '2026-12-30T07:36:10.862413+00:00', NULL, NULL);
INSERT INTO totals VALUES ('r-zh9syebf', 0, '{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}', 1);
INSERT INTO totals VALUES ('r-zh9syebf', 2, '{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-zh9syebf', 4, '{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-zh9syebf', 5, 'null', 1);
INSERT INTO triggers VALUES (1, 'g-85v9p6ae', 'o-jh238qf5', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, '2027-01-01T07:00:00.000000+00:00', '2026-12-30T07:36:08.346348+00:00', '2026-12-30T07:36:08.276116+00:00');
INSERT INTO triggers VALUES (2, 'g-mabhupez', 'o-6rv6awss', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, NULL, '2026-12-30T07:36:10.990884+00:00', '2026-12-30T07:36:10.140084+00:00');
INSERT INTO triggers VALUES (3, 'g-ectmmzd9', 'o-jh238qf5', 'webhook', NULL, NULL, NULL, 'bearer', 1, NULL, '2026-12-30T07:36:12.695142+00:00', '2026-12-30T07:36:12.695001+00:00');
INSERT INTO turns VALUES (1, 'r-zh9syebf-pane', 1, 'reply', 'Done.

```json
1
```');
INSERT INTO workflows VALUES ('r-38xtmjn2', 'r-38xtmjn2', 4);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-fnfrpe3p', '@ROOT@/project', '@ROOT@/project/.git', 0, '6439d617bf112e2f', 'refs/heads/main', 'removed', '{"commit":"cdf6293aeacb74aeb29968e527a1bd38a5ee21e9","fork":"cdf6293aeacb74aeb29968e527a1bd38a5ee21e9","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79861615750015234943e+09, 24710, '[]', NULL);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-727ztjtv', '@ROOT@/project', '@ROOT@/project/.git', 0, '6439d617bf112e2f', 'refs/heads/main', 'ready', '{"commit":"cdf6293aeacb74aeb29968e527a1bd38a5ee21e9","fork":"cdf6293aeacb74aeb29968e527a1bd38a5ee21e9","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79861616136415266992e+09, 28660, '[]', NULL);
INSERT INTO task_words (task_words) VALUES ('rebuild');
