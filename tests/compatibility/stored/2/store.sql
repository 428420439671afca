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
    ended_at       TEXT, recheck INTEGER NOT NULL DEFAULT 0, trees TEXT NOT NULL DEFAULT 'null', ending TEXT NOT NULL DEFAULT 'null',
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
INSERT INTO alerts VALUES ('a-tnvztz5u', NULL, NULL, 'failures o-vkyeyzgq', 'blocked', 'the routine broken has paused itself, since it has failed: a: exit status 3', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', '2026-12-30T05:14:51.124570+00:00', 'pushed');
INSERT INTO askings VALUES (1, 'r-kk9f76ye.1.1 a', 'q-3nqs22n6', 'r-kk9f76ye', 1, 1, 'a', NULL, 0, 'taken', NULL, 0);
INSERT INTO askings VALUES (2, 'r-frkhuqwg.1.1 a', 'q-vndsxqt2', 'r-frkhuqwg', 1, 1, 'a', NULL, 0, 'withdrawn', NULL, 0);
INSERT INTO askings VALUES (3, 'r-svgwnadj.1.1 a', 'q-k2bvc4bz', 'r-svgwnadj', 1, 1, 'a', NULL, 0, 'open', NULL, 0);
INSERT INTO beginnings VALUES ('r-5sun7pwc', 'e192133c1794fb82a7b3853609effb53200d0892ced715bfdf98de0ddced0970', 'p', 'a4e1db4dcb7f28ed7d546bf3a5935cd947029fae2683ccc1c91c21c3a2d671e8', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-5sun7pwc', 3, 'null');
INSERT INTO beginnings VALUES ('r-7tcucmak', 'e192133c1794fb82a7b3853609effb53200d0892ced715bfdf98de0ddced0970', 'worker:lint', '1d3e4b2599f4c91882f308dc9c1325ef3668aa99c091d71dbc40667832fd0591', '{"run_id":"r-5sun7pwc","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":1,"feedback":null,"stage":"loop","attempt":1,"faults":[],"previous":null,"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-5sun7pwc', 3, 'null');
INSERT INTO beginnings VALUES ('r-p3s9pkc7', 'e192133c1794fb82a7b3853609effb53200d0892ced715bfdf98de0ddced0970', 'worker:lint', 'a0fafba128e9bf13dd2f5a35bdb6acb766a44d86205f2745a008a9bc80a0a7f0', '{"run_id":"r-5sun7pwc","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":2,"feedback":{"stage":"loop","reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","details":[],"iteration":1,"max_iterations":10},"stage":"loop","attempt":1,"faults":[],"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-5sun7pwc', 3, 'null');
INSERT INTO beginnings VALUES ('r-mmxxyyuh', 'e192133c1794fb82a7b3853609effb53200d0892ced715bfdf98de0ddced0970', 'item', '8f6224a920e7d8f9d8069a5e738ffd8a66952944b058f55ab110f0b108a6d39c', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-5sun7pwc', 3, 'null');
INSERT INTO beginnings VALUES ('r-emv94t8s', 'e192133c1794fb82a7b3853609effb53200d0892ced715bfdf98de0ddced0970', 'item', '0c4af676432c267b610b18f6b1093b13763295e05efe166a430151c8a4d9e9fd', '1', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-5sun7pwc', 3, 'null');
INSERT INTO beginnings VALUES ('r-stkk9nb4', 'e192133c1794fb82a7b3853609effb53200d0892ced715bfdf98de0ddced0970', 'item', '0b7718198c081cabf68176d864f1c364433641c5ff5f6c0f3aa37e1f06e6fad9', '"é"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-5sun7pwc', 3, 'null');
INSERT INTO beginnings VALUES ('r-4q5j9r7u', '3b6318be11212cf4a4581d4f8f2bd9ab1114f2289f9ef51c3733e5201048b9da', 'failing', '08b3a2e9a89e6c04f66d5cd2b613ca8e4716204aabf27756e4b7804ed3f916f7', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-4q5j9r7u', 3, 'null');
INSERT INTO beginnings VALUES ('r-kk9f76ye', '6cd21df06fd7ec87e6de9affeddcb464c1e5fcc1c14ad1551bb7a74109aac214', 'remembering', 'ad851621bd6f8bfac3ad594c5a1a12060e17f8103c5c6a8758f1d3aa816b837d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-kk9f76ye', 3, 'null');
INSERT INTO beginnings VALUES ('r-frkhuqwg', 'a95d948afbe17c44771a7d55c513f6c719b01b15f3cd3ca5e2813147a0866fda', 'waiting', 'c06cda6ad14736b425540aa068a587e5aa81a4becc2b5fcc935dc97ffa1bb14d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-frkhuqwg', 3, 'null');
INSERT INTO beginnings VALUES ('r-svgwnadj', 'a95d948afbe17c44771a7d55c513f6c719b01b15f3cd3ca5e2813147a0866fda', 'waiting', 'c06cda6ad14736b425540aa068a587e5aa81a4becc2b5fcc935dc97ffa1bb14d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-svgwnadj', 3, 'null');
INSERT INTO beginnings VALUES ('r-58gdh3q6', 'd99ec6e319b9744e02cc0e59d4de7fa7fe6366eaa036e315f0fdb8d8e3afe894', 'pipeline+', '82550c9465a4fe5c7815f3ce9919becd646f1c10d3157e6b4546cd8943c9f966', '"Reject this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-58gdh3q6', 3, 'null');
INSERT INTO beginnings VALUES ('r-7fh4msdw', 'd99ec6e319b9744e02cc0e59d4de7fa7fe6366eaa036e315f0fdb8d8e3afe894', 'pipeline+', '6c128fe7ee4bca41bd18e776c090eafa262a628fd9fe25eecbdc2828157c9ac7', '"Reject this.\n\nAn earlier try is in the workspace, and was sent back: Again."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-7fh4msdw', 3, 'null');
INSERT INTO beginnings VALUES ('r-z376hn2p', '45ecd02ce8d2815f179808db51b2b4448ecd746235940975d92f54196d858dd7', 'pipeline+', '265af4c051fccec022011d99d0d090a3916810d51f2229ab90934d7afdfc5b0e', '"Accept this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-z376hn2p', 3, 'null');
INSERT INTO beginnings VALUES ('r-p7rk7943', '7613c9368c597b9cdee5dafea1bde5bd3bb15d4cb12558c1ddea6839b6d8bd25', 'pipeline+', 'd9c56fafc8aad3aecd41b675689424f7cca8b84016bf4b58ac556dd52e956d0c', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-p7rk7943', 3, 'null');
INSERT INTO beginnings VALUES ('r-ndqtvgz4', 'f90f734d6fac2d73b9b48afa592da5a90e1cec35a6c3d16b49d5c8d659eedb9b', 'item+', '47476c682c1505b4a8949b8cf99ba423efd19b9834da4ed614fe3e36d3f0d38f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ndqtvgz4', 3, 'null');
INSERT INTO beginnings VALUES ('r-s34js3qa', 'f90f734d6fac2d73b9b48afa592da5a90e1cec35a6c3d16b49d5c8d659eedb9b', 'item+', '47476c682c1505b4a8949b8cf99ba423efd19b9834da4ed614fe3e36d3f0d38f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-s34js3qa', 3, 'null');
INSERT INTO beginnings VALUES ('r-rk7bu3n4', 'a13350c056abf20d0a73509c71ed94edf4d3bf608a769b541bfb9c200f402ad6', 'failing+', '0d5038e12ef6b48a844be13042834ad53c03c9b5fc3c431e63ff7b5654f47d59', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-rk7bu3n4', 3, 'null');
INSERT INTO beginnings VALUES ('r-8rm6ew97', '3fb308d22d599abdb4c9ac667725cbbcf9c0b2dc6d4cfdc7947543ca7e743d48', 'remote', '237eead4b130af7692d4055ad19b15ee790966917b467fa8c45312561820d652', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-8rm6ew97', 3, 'null');
INSERT INTO beginnings VALUES ('r-hv7usmhx', '453119ca8804c0390aed2351a4bb2083ea17ab4b43ab2802f9d3c13f875fd7c6', 'pipeline', '2fe8faae25c98f3a1678035d2347526f4f6f3505bac389027fa5353a86c4e1e8', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-hv7usmhx', 3, 'null');
INSERT INTO budgets VALUES ('agent editor', 'day', 100, NULL, NULL, 80, NULL);
INSERT INTO carried_results VALUES ('r-z376hn2p', 0, '791a41de9e759232d3656e0dafd624dfbaef6b83', X'5041434B0000000200000007930D789C95CB310EC2300C40D13DA7C8CEE216274E2484903804B36B3BB4A22528A4F787810BF0A7B7FCDECC3CC7C42013622970042B83328A6AD0A8A034E694641A48D5BDB8D9B37B36158C098A488C8401422E3A3152301C9189C7A4467274BCF7B9367FDD6D5DEE73F727F9E9B256E175AEEF7EF603E51481624EFE00DF9CD46D5B7AB7BF4777ABEDE13E2E54411F930A789C95CB310EC2300C40D13DA7F0CE12A2D4B5258490380473E2BAA42295A5E0DE1F062EC09FDEF27DA842AE94A6453027A9A8954BC4A853AE2B2DC88968ADAA99630EE5F06603EE87F6EDD91C2EF2D3AD9B94DEECED5738CF4C1867648253FC16C4F67D73D7BFC7F0B0F10A1F63A23267AA02789C3334303033315128D2AD323637CBC8332AD02BA92861C8B8F6453F6BF39CCC2F1BACFECC3DB1EED76BFEC93B003B1412BE35789C2BC938BC920B00078E025320789C030000000001950E789C95CB3D0EC2300C40E13DA7C88E406ED22636420854B1B080B8417E1C5AA9A5556BEE0F0317E04DDFF26461D6107DCED1005A2A0688730918A3271B42630C141BB9B11E51CD61E1976800340EC8934BC6C450972AA36D62E4CAD92A5071758DB92652E12DDDB4E8F6CD43FFEC441FD24FA7614A61E8A6558EBAF2840EBC43AF37F04DA5691C7B11FE7B54F7C7ED7A69B766AFCF29F12C5ABA7EDDA90FA9604475A507789C33343030333151D04BCF2CC94CCFCB2F4A6588CE665738F9EE81EE8AC3E26E160CACDA768D9B440C21AA8A74AB8CCDCD32F28C0AF44A2A4A1832AE7DD1CFDA3C27F3CB06AB3F734FACFBF59A7FF20EA8CAE2E4A2CC8212BDE20C06A595EF8FA5EC134CF9B2CF764173D08B75819EF77301C3772F4D3DF08F380BA9FD31C0087B5009E6A404BDCB1849');
INSERT INTO children VALUES ('r-7tcucmak', 'r-5sun7pwc', 7, 1, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-p3s9pkc7', 'r-5sun7pwc', 7, 2, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-mmxxyyuh', 'r-5sun7pwc', 8, 1, 'call', NULL, 0, NULL);
INSERT INTO children VALUES ('r-emv94t8s', 'r-5sun7pwc', 9, 1, 'map', 0, 0, NULL);
INSERT INTO children VALUES ('r-stkk9nb4', 'r-5sun7pwc', 9, 1, 'map', 1, 0, NULL);
INSERT INTO comments VALUES (1, 't-3za2azbe', 'person', NULL, 'Sent back: Again.', '2026-12-30T05:14:46.806062+00:00', 'Again.');
INSERT INTO comments VALUES (2, 't-he7fpmur', 'person', NULL, 'It looks right.', '2026-12-30T05:14:47.936500+00:00', NULL);
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 1, NULL, '# One', NULL, 'person', NULL, NULL, '2026-12-30T05:14:48.137914+00:00');
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 2, NULL, '# Two', NULL, 'person', NULL, NULL, '2026-12-30T05:14:48.347661+00:00');
INSERT INTO events VALUES (1, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:39.493684Z","run_id":null,"session":"lead","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (2, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:40.301105Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (3, 'r-5sun7pwc', '{"type":"run","id":0,"time":"2026-12-30T05:14:40.716754Z","run_id":"r-5sun7pwc","session":null,"pipeline":"p","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (4, 'r-5sun7pwc', '{"type":"run","id":0,"time":"2026-12-30T05:14:40.737747Z","run_id":"r-5sun7pwc","session":null,"pipeline":"p","status":"running","reason":null,"stage":"start-up","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (5, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:40.746784Z","run_id":"r-5sun7pwc","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (6, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:40.746784Z","run_id":"r-5sun7pwc","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (7, 'r-5sun7pwc', '{"type":"context","id":0,"time":"2026-12-30T05:14:40.753360Z","run_id":"r-5sun7pwc","session":null,"stage":"pane","execution":2,"attempt":1,"sizes":{"input":8}}');
INSERT INTO events VALUES (8, 'r-5sun7pwc', '{"type":"session","id":0,"time":"2026-12-30T05:14:40.756959Z","run_id":"r-5sun7pwc","session":"r-5sun7pwc-pane","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (9, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:40.756959Z","run_id":null,"session":"r-5sun7pwc-pane","message_id":"m-tx3wf62q","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (10, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:40.802967Z","run_id":null,"session":"r-5sun7pwc-pane","message_id":"m-tx3wf62q","state":"queued","held_because":"the screen shows no input box","stuck":false}');
INSERT INTO events VALUES (11, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:40.944825Z","run_id":null,"session":"r-5sun7pwc-pane","message_id":"m-tx3wf62q","state":"queued","held_because":"the screen is still changing","stuck":false}');
INSERT INTO events VALUES (12, 'r-5sun7pwc', '{"type":"session","id":0,"time":"2026-12-30T05:14:41.606914Z","run_id":"r-5sun7pwc","session":"r-5sun7pwc-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (13, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:41.609260Z","run_id":null,"session":"r-5sun7pwc-pane","message_id":"m-tx3wf62q","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (14, 'r-5sun7pwc', '{"type":"session","id":0,"time":"2026-12-30T05:14:41.646961Z","run_id":"r-5sun7pwc","session":"r-5sun7pwc-pane","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (15, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:41.650406Z","run_id":null,"session":"r-5sun7pwc-pane","message_id":"m-tx3wf62q","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (16, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:41.664909Z","run_id":null,"session":"r-5sun7pwc-pane","message_id":"m-tx3wf62q","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (17, 'r-5sun7pwc', '{"type":"turn","id":0,"time":"2026-12-30T05:14:41.664909Z","run_id":"r-5sun7pwc","session":"r-5sun7pwc-pane","ending":"reply"}');
INSERT INTO events VALUES (18, 'r-5sun7pwc', '{"type":"session","id":0,"time":"2026-12-30T05:14:41.681606Z","run_id":"r-5sun7pwc","session":"r-5sun7pwc-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (19, 'r-5sun7pwc', '{"type":"usage","id":0,"time":"2026-12-30T05:14:41.687592Z","run_id":"r-5sun7pwc","session":null,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}}');
INSERT INTO events VALUES (20, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:41.691303Z","run_id":"r-5sun7pwc","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.944557,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (21, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:41.691303Z","run_id":"r-5sun7pwc","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (22, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:41.691303Z","run_id":"r-5sun7pwc","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (23, 'r-5sun7pwc', '{"type":"context","id":0,"time":"2026-12-30T05:14:41.697354Z","run_id":"r-5sun7pwc","session":null,"stage":"headless","execution":3,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (24, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:41.846383Z","run_id":"r-5sun7pwc","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.155054,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (25, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:41.846383Z","run_id":"r-5sun7pwc","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (26, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:41.846383Z","run_id":"r-5sun7pwc","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (27, 'r-5sun7pwc', '{"type":"context","id":0,"time":"2026-12-30T05:14:41.851078Z","run_id":"r-5sun7pwc","session":null,"stage":"acp","execution":4,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (28, 'r-5sun7pwc', '{"type":"said","id":0,"time":"2026-12-30T05:14:43.667236Z","run_id":"r-5sun7pwc","session":null,"stage":"acp","execution":4,"attempt":1,"kind":"tokens","text":"```json\n1\n```"}');
INSERT INTO events VALUES (29, 'r-5sun7pwc', '{"type":"usage","id":0,"time":"2026-12-30T05:14:43.667236Z","run_id":"r-5sun7pwc","session":null,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}}');
INSERT INTO events VALUES (30, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:43.671280Z","run_id":"r-5sun7pwc","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":1.82494,"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (31, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:43.671280Z","run_id":"r-5sun7pwc","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (32, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:43.671280Z","run_id":"r-5sun7pwc","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (33, 'r-5sun7pwc', '{"type":"context","id":0,"time":"2026-12-30T05:14:43.674255Z","run_id":"r-5sun7pwc","session":null,"stage":"model","execution":5,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (34, 'r-5sun7pwc', '{"type":"tool_call","id":0,"time":"2026-12-30T05:14:44.059796Z","run_id":"r-5sun7pwc","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","arguments":{"path":"script.sh"}}');
INSERT INTO events VALUES (35, 'r-5sun7pwc', '{"type":"tool_result","id":0,"time":"2026-12-30T05:14:44.059796Z","run_id":"r-5sun7pwc","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","result":{"path":"script.sh","content":"echo 1"},"error":null,"seconds":0.07}');
INSERT INTO events VALUES (36, 'r-5sun7pwc', '{"type":"said","id":0,"time":"2026-12-30T05:14:44.059796Z","run_id":"r-5sun7pwc","session":null,"stage":"model","execution":5,"attempt":1,"kind":"tokens","text":"\"Hi.\""}');
INSERT INTO events VALUES (37, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.062599Z","run_id":"r-5sun7pwc","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"Hi.","seconds":0.391273,"usage":null,"tool_calls":1}');
INSERT INTO events VALUES (38, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.062599Z","run_id":"r-5sun7pwc","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (39, 'r-5sun7pwc', '{"type":"warning","id":0,"time":"2026-12-30T05:14:44.069384Z","run_id":"r-5sun7pwc","session":null,"stage":"script","execution":6,"attempt":1,"text":"its `after` hook failed: exit 1\nexit status 1"}');
INSERT INTO events VALUES (40, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.070760Z","run_id":"r-5sun7pwc","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.008253,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (41, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.070760Z","run_id":"r-5sun7pwc","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (42, 'r-7tcucmak', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.072479Z","run_id":"r-7tcucmak","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-5sun7pwc","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (43, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.072479Z","run_id":"r-5sun7pwc","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-7tcucmak","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (44, 'r-7tcucmak', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.076646Z","run_id":"r-7tcucmak","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-5sun7pwc","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (45, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.076646Z","run_id":"r-5sun7pwc","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-7tcucmak","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (46, 'r-7tcucmak', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.076646Z","run_id":"r-7tcucmak","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (47, 'r-7tcucmak', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.081284Z","run_id":"r-7tcucmak","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.004781,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (48, 'r-7tcucmak', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.081284Z","run_id":"r-7tcucmak","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-5sun7pwc","depth":1,"task":null,"seconds":0.008865,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (49, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.081284Z","run_id":"r-5sun7pwc","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-7tcucmak","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (50, 'r-5sun7pwc', '{"type":"iteration","id":0,"time":"2026-12-30T05:14:44.092616Z","run_id":"r-5sun7pwc","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T05:14:44.070456Z","ended_at":"2026-12-30T05:14:44.092067Z"}}');
INSERT INTO events VALUES (51, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.092616Z","run_id":"r-5sun7pwc","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (52, 'r-p3s9pkc7', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.094447Z","run_id":"r-p3s9pkc7","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-5sun7pwc","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (53, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.094447Z","run_id":"r-5sun7pwc","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-p3s9pkc7","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (54, 'r-p3s9pkc7', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.097188Z","run_id":"r-p3s9pkc7","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-5sun7pwc","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (55, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.097188Z","run_id":"r-5sun7pwc","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-p3s9pkc7","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (56, 'r-p3s9pkc7', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.097188Z","run_id":"r-p3s9pkc7","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (57, 'r-p3s9pkc7', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.101192Z","run_id":"r-p3s9pkc7","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.004077,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (58, 'r-p3s9pkc7', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.101192Z","run_id":"r-p3s9pkc7","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-5sun7pwc","depth":1,"task":null,"seconds":0.006799,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (59, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.101192Z","run_id":"r-5sun7pwc","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-p3s9pkc7","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (60, 'r-5sun7pwc', '{"type":"iteration","id":0,"time":"2026-12-30T05:14:44.112014Z","run_id":"r-5sun7pwc","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T05:14:44.092067Z","ended_at":"2026-12-30T05:14:44.111368Z"}}');
INSERT INTO events VALUES (61, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.112014Z","run_id":"r-5sun7pwc","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"seconds":0.040912,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (62, 'r-5sun7pwc', '{"type":"group","id":0,"time":"2026-12-30T05:14:44.112014Z","run_id":"r-5sun7pwc","session":null,"group":"both","step":"started","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (63, 'r-5sun7pwc', '{"type":"group","id":0,"time":"2026-12-30T05:14:44.112014Z","run_id":"r-5sun7pwc","session":null,"group":"both","step":"iteration","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (64, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.112014Z","run_id":"r-5sun7pwc","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (65, 'r-mmxxyyuh', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.115719Z","run_id":"r-mmxxyyuh","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-5sun7pwc","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (66, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.115719Z","run_id":"r-5sun7pwc","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-mmxxyyuh","item":null,"status":"queued","reason":null}');
INSERT INTO events VALUES (67, 'r-mmxxyyuh', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.119108Z","run_id":"r-mmxxyyuh","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-5sun7pwc","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (68, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.119108Z","run_id":"r-5sun7pwc","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-mmxxyyuh","item":null,"status":"running","reason":null}');
INSERT INTO events VALUES (69, 'r-mmxxyyuh', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.119108Z","run_id":"r-mmxxyyuh","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (70, 'r-mmxxyyuh', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.124194Z","run_id":"r-mmxxyyuh","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.00522,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (71, 'r-mmxxyyuh', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.124194Z","run_id":"r-mmxxyyuh","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-5sun7pwc","depth":1,"task":null,"seconds":0.008553,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (72, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.124194Z","run_id":"r-5sun7pwc","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-mmxxyyuh","item":null,"status":"completed","reason":null}');
INSERT INTO events VALUES (73, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.127186Z","run_id":"r-5sun7pwc","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.015473,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (74, 'r-5sun7pwc', '{"type":"group","id":0,"time":"2026-12-30T05:14:44.127186Z","run_id":"r-5sun7pwc","session":null,"group":"both","step":"ended","iteration":1,"max_iterations":1,"parallel":true,"status":"completed","reason":null,"details":[]}');
INSERT INTO events VALUES (75, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.127186Z","run_id":"r-5sun7pwc","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (76, 'r-emv94t8s', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.130025Z","run_id":"r-emv94t8s","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-5sun7pwc","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (77, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.130025Z","run_id":"r-5sun7pwc","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-emv94t8s","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (78, 'r-emv94t8s', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.132653Z","run_id":"r-emv94t8s","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-5sun7pwc","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (79, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.132653Z","run_id":"r-5sun7pwc","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-emv94t8s","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (80, 'r-emv94t8s', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.132653Z","run_id":"r-emv94t8s","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (81, 'r-emv94t8s', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.137544Z","run_id":"r-emv94t8s","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.004882,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (82, 'r-emv94t8s', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.137544Z","run_id":"r-emv94t8s","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-5sun7pwc","depth":1,"task":null,"seconds":0.007623,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (83, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.137544Z","run_id":"r-5sun7pwc","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-emv94t8s","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (84, 'r-stkk9nb4', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.139853Z","run_id":"r-stkk9nb4","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-5sun7pwc","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (85, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.139853Z","run_id":"r-5sun7pwc","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-stkk9nb4","item":1,"status":"queued","reason":null}');
INSERT INTO events VALUES (86, 'r-stkk9nb4', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.142542Z","run_id":"r-stkk9nb4","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-5sun7pwc","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (87, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.142542Z","run_id":"r-5sun7pwc","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-stkk9nb4","item":1,"status":"running","reason":null}');
INSERT INTO events VALUES (88, 'r-stkk9nb4', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.142542Z","run_id":"r-stkk9nb4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (89, 'r-stkk9nb4', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.147165Z","run_id":"r-stkk9nb4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"é","seconds":0.004707,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (90, 'r-stkk9nb4', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.147165Z","run_id":"r-stkk9nb4","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-5sun7pwc","depth":1,"task":null,"seconds":0.007533,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (91, 'r-5sun7pwc', '{"type":"child","id":0,"time":"2026-12-30T05:14:44.147165Z","run_id":"r-5sun7pwc","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-stkk9nb4","item":1,"status":"completed","reason":null}');
INSERT INTO events VALUES (92, 'r-5sun7pwc', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.149927Z","run_id":"r-5sun7pwc","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-emv94t8s"},{"index":1,"status":"completed","output":"é","run_id":"r-stkk9nb4"}],"outputs":[1,"é"]},"seconds":0.02289,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (93, 'r-5sun7pwc', '{"type":"session","id":0,"time":"2026-12-30T05:14:44.149927Z","run_id":"r-5sun7pwc","session":"r-5sun7pwc-pane","state":"idle","reason":null,"closing":true,"held":false}');
INSERT INTO events VALUES (94, 'r-5sun7pwc', '{"type":"notice","id":0,"time":"2026-12-30T05:14:44.149927Z","run_id":"r-5sun7pwc","session":"lead","seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (95, 'r-5sun7pwc', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.149927Z","run_id":"r-5sun7pwc","session":null,"pipeline":"p","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":3.444932,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null},"tool_calls":1}');
INSERT INTO events VALUES (96, 'r-5sun7pwc', '{"type":"session","id":0,"time":"2026-12-30T05:14:44.195504Z","run_id":"r-5sun7pwc","session":"r-5sun7pwc-pane","state":"exited","reason":"the session was stopped","closing":false,"held":false}');
INSERT INTO events VALUES (97, 'r-5sun7pwc', '{"type":"notice","id":0,"time":"2026-12-30T05:14:44.202804Z","run_id":"r-5sun7pwc","session":"lead","seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (98, 'r-4q5j9r7u', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.451195Z","run_id":"r-4q5j9r7u","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (99, 'r-4q5j9r7u', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.454328Z","run_id":"r-4q5j9r7u","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (100, 'r-4q5j9r7u', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.454328Z","run_id":"r-4q5j9r7u","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (101, 'r-4q5j9r7u', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.462655Z","run_id":"r-4q5j9r7u","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (102, 'r-4q5j9r7u', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.474785Z","run_id":"r-4q5j9r7u","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (103, 'r-4q5j9r7u', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.479456Z","run_id":"r-4q5j9r7u","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.025193,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (104, 'r-4q5j9r7u', '{"type":"notice","id":0,"time":"2026-12-30T05:14:44.479456Z","run_id":"r-4q5j9r7u","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (105, 'r-4q5j9r7u', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.479456Z","run_id":"r-4q5j9r7u","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":null,"seconds":0.035863,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (106, 'r-4q5j9r7u', '{"type":"notice","id":0,"time":"2026-12-30T05:14:44.516899Z","run_id":"r-4q5j9r7u","session":null,"seq":1,"state":"failed","collected":true}');
INSERT INTO events VALUES (107, 'r-kk9f76ye', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.738255Z","run_id":"r-kk9f76ye","session":null,"pipeline":"remembering","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (108, 'r-kk9f76ye', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.741353Z","run_id":"r-kk9f76ye","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (109, 'r-kk9f76ye', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.741353Z","run_id":"r-kk9f76ye","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (110, 'r-kk9f76ye', '{"type":"question","id":0,"time":"2026-12-30T05:14:44.743608Z","run_id":"r-kk9f76ye","session":null,"question_id":"q-3nqs22n6","name":"a","stage":"a","state":"asked","prompt":"For whom?","deadline":null,"by":null}');
INSERT INTO events VALUES (111, 'r-kk9f76ye', '{"type":"stage","id":0,"time":"2026-12-30T05:14:44.747230Z","run_id":"r-kk9f76ye","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-3nqs22n6 of anyone: For whom? (one of: staff, public)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (112, 'r-kk9f76ye', '{"type":"notice","id":0,"time":"2026-12-30T05:14:44.747230Z","run_id":"r-kk9f76ye","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (113, 'r-kk9f76ye', '{"type":"run","id":0,"time":"2026-12-30T05:14:44.747230Z","run_id":"r-kk9f76ye","session":null,"pipeline":"remembering","status":"blocked","reason":"a: it asks q-3nqs22n6 of anyone: For whom? (one of: staff, public)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (114, 'r-kk9f76ye', '{"type":"notice","id":0,"time":"2026-12-30T05:14:44.800753Z","run_id":"r-kk9f76ye","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (115, 'r-kk9f76ye', '{"type":"question","id":0,"time":"2026-12-30T05:14:45.195933Z","run_id":"r-kk9f76ye","session":null,"question_id":"q-3nqs22n6","name":"a","stage":"a","state":"answered","prompt":null,"deadline":null,"by":"person"}');
INSERT INTO events VALUES (116, 'r-kk9f76ye', '{"type":"run","id":0,"time":"2026-12-30T05:14:45.199188Z","run_id":"r-kk9f76ye","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (117, 'r-kk9f76ye', '{"type":"stage","id":0,"time":"2026-12-30T05:14:45.199188Z","run_id":"r-kk9f76ye","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (118, 'r-kk9f76ye', '{"type":"stage","id":0,"time":"2026-12-30T05:14:45.207004Z","run_id":"r-kk9f76ye","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"staff","seconds":0.465712,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (119, 'r-kk9f76ye', '{"type":"notice","id":0,"time":"2026-12-30T05:14:45.207004Z","run_id":"r-kk9f76ye","session":null,"seq":2,"state":"completed","collected":false}');
INSERT INTO events VALUES (120, 'r-kk9f76ye', '{"type":"run","id":0,"time":"2026-12-30T05:14:45.207004Z","run_id":"r-kk9f76ye","session":null,"pipeline":"remembering","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.476056,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (121, 'r-frkhuqwg', '{"type":"run","id":0,"time":"2026-12-30T05:14:45.630894Z","run_id":"r-frkhuqwg","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (122, 'r-frkhuqwg', '{"type":"run","id":0,"time":"2026-12-30T05:14:45.634658Z","run_id":"r-frkhuqwg","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (123, 'r-frkhuqwg', '{"type":"stage","id":0,"time":"2026-12-30T05:14:45.634658Z","run_id":"r-frkhuqwg","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (124, 'r-frkhuqwg', '{"type":"question","id":0,"time":"2026-12-30T05:14:45.637724Z","run_id":"r-frkhuqwg","session":null,"question_id":"q-vndsxqt2","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (125, 'r-frkhuqwg', '{"type":"stage","id":0,"time":"2026-12-30T05:14:45.641303Z","run_id":"r-frkhuqwg","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-vndsxqt2 of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (126, 'r-frkhuqwg', '{"type":"notice","id":0,"time":"2026-12-30T05:14:45.641303Z","run_id":"r-frkhuqwg","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (127, 'r-frkhuqwg', '{"type":"run","id":0,"time":"2026-12-30T05:14:45.641303Z","run_id":"r-frkhuqwg","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-vndsxqt2 of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (128, 'r-frkhuqwg', '{"type":"notice","id":0,"time":"2026-12-30T05:14:45.646706Z","run_id":"r-frkhuqwg","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (129, 'r-frkhuqwg', '{"type":"run","id":0,"time":"2026-12-30T05:14:45.831309Z","run_id":"r-frkhuqwg","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (130, 'r-frkhuqwg', '{"type":"question","id":0,"time":"2026-12-30T05:14:45.831309Z","run_id":"r-frkhuqwg","session":null,"question_id":"q-vndsxqt2","name":"a","stage":"a","state":"withdrawn","prompt":null,"deadline":null,"by":null}');
INSERT INTO events VALUES (131, 'r-frkhuqwg', '{"type":"stage","id":0,"time":"2026-12-30T05:14:45.831309Z","run_id":"r-frkhuqwg","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (132, 'r-frkhuqwg', '{"type":"stage","id":0,"time":"2026-12-30T05:14:45.834053Z","run_id":"r-frkhuqwg","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"cancelled","reason":null,"details":[],"faults":[],"output":null,"seconds":0.199583,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (133, 'r-frkhuqwg', '{"type":"notice","id":0,"time":"2026-12-30T05:14:45.834053Z","run_id":"r-frkhuqwg","session":null,"seq":2,"state":"cancelled","collected":false}');
INSERT INTO events VALUES (134, 'r-frkhuqwg', '{"type":"run","id":0,"time":"2026-12-30T05:14:45.834053Z","run_id":"r-frkhuqwg","session":null,"pipeline":"waiting","status":"cancelled","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":0.211239,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (135, 'r-svgwnadj', '{"type":"run","id":0,"time":"2026-12-30T05:14:46.068275Z","run_id":"r-svgwnadj","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (136, 'r-svgwnadj', '{"type":"run","id":0,"time":"2026-12-30T05:14:46.071309Z","run_id":"r-svgwnadj","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (137, 'r-svgwnadj', '{"type":"stage","id":0,"time":"2026-12-30T05:14:46.071309Z","run_id":"r-svgwnadj","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (138, 'r-svgwnadj', '{"type":"question","id":0,"time":"2026-12-30T05:14:46.073673Z","run_id":"r-svgwnadj","session":null,"question_id":"q-k2bvc4bz","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (139, 'r-svgwnadj', '{"type":"stage","id":0,"time":"2026-12-30T05:14:46.076834Z","run_id":"r-svgwnadj","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-k2bvc4bz of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (140, 'r-svgwnadj', '{"type":"notice","id":0,"time":"2026-12-30T05:14:46.076834Z","run_id":"r-svgwnadj","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (141, 'r-svgwnadj', '{"type":"run","id":0,"time":"2026-12-30T05:14:46.076834Z","run_id":"r-svgwnadj","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-k2bvc4bz of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (142, 'r-svgwnadj', '{"type":"notice","id":0,"time":"2026-12-30T05:14:46.130405Z","run_id":"r-svgwnadj","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (143, 'r-58gdh3q6', '{"type":"run","id":0,"time":"2026-12-30T05:14:46.373766Z","run_id":"r-58gdh3q6","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (144, 'r-58gdh3q6', '{"type":"run","id":0,"time":"2026-12-30T05:14:46.381367Z","run_id":"r-58gdh3q6","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (145, 'r-58gdh3q6', '{"type":"stage","id":0,"time":"2026-12-30T05:14:46.438582Z","run_id":"r-58gdh3q6","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (146, 'r-58gdh3q6', '{"type":"stage","id":0,"time":"2026-12-30T05:14:46.438582Z","run_id":"r-58gdh3q6","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (147, 'r-58gdh3q6', '{"type":"context","id":0,"time":"2026-12-30T05:14:46.441467Z","run_id":"r-58gdh3q6","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (148, 'r-58gdh3q6', '{"type":"stage","id":0,"time":"2026-12-30T05:14:46.448243Z","run_id":"r-58gdh3q6","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.009422,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (149, 'r-58gdh3q6', '{"type":"notice","id":0,"time":"2026-12-30T05:14:46.539995Z","run_id":"r-58gdh3q6","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (150, 'r-58gdh3q6', '{"type":"run","id":0,"time":"2026-12-30T05:14:46.539995Z","run_id":"r-58gdh3q6","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.190115,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (151, 'r-58gdh3q6', '{"type":"notice","id":0,"time":"2026-12-30T05:14:46.806062Z","run_id":"r-58gdh3q6","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (152, 'r-58gdh3q6', '{"type":"task","id":0,"time":"2026-12-30T05:14:46.806062Z","run_id":"r-58gdh3q6","session":null,"task":"PROJEC-1","change":"revised","by":"person"}');
INSERT INTO events VALUES (153, 'r-58gdh3q6', '{"type":"task","id":0,"time":"2026-12-30T05:14:46.806062Z","run_id":"r-58gdh3q6","session":null,"task":"PROJEC-1","change":"comment","by":"person"}');
INSERT INTO events VALUES (154, 'r-7fh4msdw', '{"type":"run","id":0,"time":"2026-12-30T05:14:46.806062Z","run_id":"r-7fh4msdw","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (155, 'r-7fh4msdw', '{"type":"run","id":0,"time":"2026-12-30T05:14:46.813942Z","run_id":"r-7fh4msdw","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (156, 'r-7fh4msdw', '{"type":"stage","id":0,"time":"2026-12-30T05:14:46.824216Z","run_id":"r-7fh4msdw","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (157, 'r-7fh4msdw', '{"type":"stage","id":0,"time":"2026-12-30T05:14:46.824216Z","run_id":"r-7fh4msdw","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (158, 'r-7fh4msdw', '{"type":"context","id":0,"time":"2026-12-30T05:14:46.827634Z","run_id":"r-7fh4msdw","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (159, 'r-7fh4msdw', '{"type":"stage","id":0,"time":"2026-12-30T05:14:46.833945Z","run_id":"r-7fh4msdw","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.009668,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (160, 'r-7fh4msdw', '{"type":"notice","id":0,"time":"2026-12-30T05:14:46.908874Z","run_id":"r-7fh4msdw","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (161, 'r-7fh4msdw', '{"type":"run","id":0,"time":"2026-12-30T05:14:46.908874Z","run_id":"r-7fh4msdw","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.117382,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (162, 'r-7fh4msdw', '{"type":"notice","id":0,"time":"2026-12-30T05:14:47.234291Z","run_id":"r-7fh4msdw","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (163, 'r-7fh4msdw', '{"type":"task","id":0,"time":"2026-12-30T05:14:47.234291Z","run_id":"r-7fh4msdw","session":null,"task":"PROJEC-1","change":"rejected","by":"person"}');
INSERT INTO events VALUES (164, 'r-z376hn2p', '{"type":"run","id":0,"time":"2026-12-30T05:14:47.529381Z","run_id":"r-z376hn2p","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (165, 'r-z376hn2p', '{"type":"run","id":0,"time":"2026-12-30T05:14:47.538185Z","run_id":"r-z376hn2p","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (166, 'r-z376hn2p', '{"type":"stage","id":0,"time":"2026-12-30T05:14:47.594746Z","run_id":"r-z376hn2p","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (167, 'r-z376hn2p', '{"type":"stage","id":0,"time":"2026-12-30T05:14:47.594746Z","run_id":"r-z376hn2p","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (168, 'r-z376hn2p', '{"type":"context","id":0,"time":"2026-12-30T05:14:47.597960Z","run_id":"r-z376hn2p","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (169, 'r-z376hn2p', '{"type":"stage","id":0,"time":"2026-12-30T05:14:47.604917Z","run_id":"r-z376hn2p","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.009951,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (170, 'r-z376hn2p', '{"type":"notice","id":0,"time":"2026-12-30T05:14:47.689505Z","run_id":"r-z376hn2p","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (171, 'r-z376hn2p', '{"type":"run","id":0,"time":"2026-12-30T05:14:47.689505Z","run_id":"r-z376hn2p","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":0.183156,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (172, 'r-z376hn2p', '{"type":"task","id":0,"time":"2026-12-30T05:14:47.936500Z","run_id":"r-z376hn2p","session":null,"task":"PROJEC-2","change":"comment","by":"person"}');
INSERT INTO events VALUES (173, 'r-z376hn2p', '{"type":"task","id":0,"time":"2026-12-30T05:14:48.137914Z","run_id":"r-z376hn2p","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (174, 'r-z376hn2p', '{"type":"task","id":0,"time":"2026-12-30T05:14:48.347661Z","run_id":"r-z376hn2p","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (175, 'r-p7rk7943', '{"type":"run","id":0,"time":"2026-12-30T05:14:48.561008Z","run_id":"r-p7rk7943","session":null,"pipeline":"workflow","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (176, 'r-p7rk7943', '{"type":"run","id":0,"time":"2026-12-30T05:14:48.565033Z","run_id":"r-p7rk7943","session":null,"pipeline":"workflow","status":"running","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (177, 'r-ndqtvgz4', '{"type":"run","id":0,"time":"2026-12-30T05:14:48.803009Z","run_id":"r-ndqtvgz4","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (178, 'r-ndqtvgz4', '{"type":"run","id":0,"time":"2026-12-30T05:14:48.809082Z","run_id":"r-ndqtvgz4","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (179, 'r-ndqtvgz4', '{"type":"stage","id":0,"time":"2026-12-30T05:14:48.809082Z","run_id":"r-ndqtvgz4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (180, 'r-ndqtvgz4', '{"type":"stage","id":0,"time":"2026-12-30T05:14:48.815764Z","run_id":"r-ndqtvgz4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.006651,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (181, 'r-ndqtvgz4', '{"type":"run","id":0,"time":"2026-12-30T05:14:48.821154Z","run_id":"r-ndqtvgz4","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":0.027638,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (182, 'r-p7rk7943', '{"type":"notice","id":0,"time":"2026-12-30T05:14:49.174411Z","run_id":"r-p7rk7943","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (183, 'r-p7rk7943', '{"type":"run","id":0,"time":"2026-12-30T05:14:49.174411Z","run_id":"r-p7rk7943","session":null,"pipeline":"workflow","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.613511,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (184, NULL, '{"type":"routine","id":0,"time":"2026-12-30T05:14:50.142010Z","run_id":null,"session":null,"routine":"morning","change":"added"}');
INSERT INTO events VALUES (185, 'r-s34js3qa', '{"type":"run","id":0,"time":"2026-12-30T05:14:50.385729Z","run_id":"r-s34js3qa","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (186, NULL, '{"type":"firing","id":0,"time":"2026-12-30T05:14:50.385729Z","run_id":null,"session":null,"routine":"morning","firing":"f-mzd647u7","status":"queued","reason":null,"task":"PROJEC-4"}');
INSERT INTO events VALUES (187, 'r-s34js3qa', '{"type":"run","id":0,"time":"2026-12-30T05:14:50.397314Z","run_id":"r-s34js3qa","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (188, 'r-s34js3qa', '{"type":"stage","id":0,"time":"2026-12-30T05:14:50.397314Z","run_id":"r-s34js3qa","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (189, 'r-s34js3qa', '{"type":"stage","id":0,"time":"2026-12-30T05:14:50.406847Z","run_id":"r-s34js3qa","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.009401,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (190, 'r-s34js3qa', '{"type":"notice","id":0,"time":"2026-12-30T05:14:50.413559Z","run_id":"r-s34js3qa","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (191, 'r-s34js3qa', '{"type":"run","id":0,"time":"2026-12-30T05:14:50.413559Z","run_id":"r-s34js3qa","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":0.030339,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (192, NULL, '{"type":"routine","id":0,"time":"2026-12-30T05:14:50.836899Z","run_id":null,"session":null,"routine":"broken","change":"added"}');
INSERT INTO events VALUES (193, 'r-rk7bu3n4', '{"type":"run","id":0,"time":"2026-12-30T05:14:51.084829Z","run_id":"r-rk7bu3n4","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (194, NULL, '{"type":"firing","id":0,"time":"2026-12-30T05:14:51.084829Z","run_id":null,"session":null,"routine":"broken","firing":"f-32uuuttr","status":"queued","reason":null,"task":"PROJEC-5"}');
INSERT INTO events VALUES (195, 'r-rk7bu3n4', '{"type":"run","id":0,"time":"2026-12-30T05:14:51.093370Z","run_id":"r-rk7bu3n4","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (196, 'r-rk7bu3n4', '{"type":"stage","id":0,"time":"2026-12-30T05:14:51.093370Z","run_id":"r-rk7bu3n4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (197, 'r-rk7bu3n4', '{"type":"stage","id":0,"time":"2026-12-30T05:14:51.106092Z","run_id":"r-rk7bu3n4","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (198, 'r-rk7bu3n4', '{"type":"stage","id":0,"time":"2026-12-30T05:14:51.117123Z","run_id":"r-rk7bu3n4","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (199, 'r-rk7bu3n4', '{"type":"stage","id":0,"time":"2026-12-30T05:14:51.124570Z","run_id":"r-rk7bu3n4","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.031365,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (200, 'r-rk7bu3n4', '{"type":"notice","id":0,"time":"2026-12-30T05:14:51.124570Z","run_id":"r-rk7bu3n4","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (201, NULL, '{"type":"routine","id":0,"time":"2026-12-30T05:14:51.124570Z","run_id":null,"session":null,"routine":"broken","change":"paused"}');
INSERT INTO events VALUES (202, NULL, '{"type":"alert","id":0,"time":"2026-12-30T05:14:51.124570Z","run_id":null,"session":null,"alert_id":"a-tnvztz5u","reason":"the routine broken has paused itself, since it has failed: a: exit status 3"}');
INSERT INTO events VALUES (203, 'r-rk7bu3n4', '{"type":"run","id":0,"time":"2026-12-30T05:14:51.124570Z","run_id":"r-rk7bu3n4","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":0.042364,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (204, NULL, '{"type":"routine","id":0,"time":"2026-12-30T05:14:51.552072Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (205, NULL, '{"type":"routine","id":0,"time":"2026-12-30T05:14:51.764087Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (206, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:51.965142Z","run_id":null,"session":"lead","message_id":"m-ca8274yz","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (207, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.026296Z","run_id":null,"session":"lead","message_id":"m-ca8274yz","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (208, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.066945Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (209, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.068970Z","run_id":null,"session":"lead","message_id":"m-ca8274yz","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (210, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.084106Z","run_id":null,"session":"lead","message_id":"m-ca8274yz","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (211, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.101220Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (212, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.273479Z","run_id":null,"session":"lead","message_id":"m-jqbkhdut","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (213, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T05:14:52.273479Z","run_id":null,"session":"lead","compaction_id":"c-6a632985","step":"preparing","outcome":null,"reason":null}');
INSERT INTO events VALUES (214, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.283217Z","run_id":null,"session":"lead","message_id":"m-jqbkhdut","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (215, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.329298Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (216, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.333149Z","run_id":null,"session":"lead","message_id":"m-jqbkhdut","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (217, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.350554Z","run_id":null,"session":"lead","message_id":"m-jqbkhdut","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (218, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.371271Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (219, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.374944Z","run_id":null,"session":"lead","message_id":"m-6yvsfres","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (220, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T05:14:52.374944Z","run_id":null,"session":"lead","compaction_id":"c-6a632985","step":"compacting","outcome":null,"reason":null}');
INSERT INTO events VALUES (221, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.419306Z","run_id":null,"session":"lead","message_id":"m-6yvsfres","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (222, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.466743Z","run_id":null,"session":"lead","message_id":"m-6yvsfres","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (223, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.466743Z","run_id":null,"session":"lead","state":"compacting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (224, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.470073Z","run_id":null,"session":"lead","message_id":"m-8jssq8q5","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (225, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T05:14:52.470073Z","run_id":null,"session":"lead","compaction_id":"c-6a632985","step":"compacted","outcome":null,"reason":null}');
INSERT INTO events VALUES (226, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.472955Z","run_id":null,"session":"lead","message_id":"m-8jssq8q5","state":"queued","held_because":"the agent is compacting","stuck":false}');
INSERT INTO events VALUES (227, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.479491Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (228, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.482244Z","run_id":null,"session":"lead","message_id":"m-8jssq8q5","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (229, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.499000Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (230, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.545891Z","run_id":null,"session":"lead","message_id":"m-8jssq8q5","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (231, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.591189Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (232, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.595081Z","run_id":null,"session":"lead","message_id":"m-8jssq8q5","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (233, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.612514Z","run_id":null,"session":"lead","message_id":"m-8jssq8q5","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (234, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.616192Z","run_id":null,"session":"lead","message_id":"m-rqhw5kuj","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (235, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T05:14:52.616192Z","run_id":null,"session":"lead","compaction_id":"c-6a632985","step":"restoring","outcome":null,"reason":null}');
INSERT INTO events VALUES (236, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.618994Z","run_id":null,"session":"lead","message_id":"m-rqhw5kuj","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (237, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.625199Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (238, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.673004Z","run_id":null,"session":"lead","message_id":"m-rqhw5kuj","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (239, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.718992Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (240, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.721904Z","run_id":null,"session":"lead","message_id":"m-rqhw5kuj","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (241, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.737667Z","run_id":null,"session":"lead","message_id":"m-rqhw5kuj","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (242, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.755302Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (243, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.759345Z","run_id":null,"session":"lead","message_id":"m-d4umqtsj","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (244, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T05:14:52.759345Z","run_id":null,"session":"lead","compaction_id":"c-6a632985","step":"auditing","outcome":null,"reason":null}');
INSERT INTO events VALUES (245, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.802592Z","run_id":null,"session":"lead","message_id":"m-d4umqtsj","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (246, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.850577Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (247, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.854604Z","run_id":null,"session":"lead","message_id":"m-d4umqtsj","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (248, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:52.872258Z","run_id":null,"session":"lead","message_id":"m-d4umqtsj","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (249, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:52.890751Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (250, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T05:14:52.894174Z","run_id":null,"session":"lead","compaction_id":"c-6a632985","step":null,"outcome":"completed","reason":null}');
INSERT INTO events VALUES (251, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:53.076555Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":true}');
INSERT INTO events VALUES (252, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:53.267050Z","run_id":null,"session":"lead","message_id":"m-tx7urks3","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (253, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:53.274746Z","run_id":null,"session":"lead","message_id":"m-tx7urks3","state":"queued","held_because":"a person holds the session","stuck":false}');
INSERT INTO events VALUES (254, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:53.467600Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":true,"held":true}');
INSERT INTO events VALUES (255, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:14:53.507963Z","run_id":null,"session":"lead","message_id":"m-tx7urks3","state":"cancelled","held_because":"the session was stopped","stuck":false}');
INSERT INTO events VALUES (256, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:14:53.507963Z","run_id":null,"session":"lead","state":"exited","reason":"the session was stopped","closing":false,"held":true}');
INSERT INTO events VALUES (257, 'r-8rm6ew97', '{"type":"run","id":0,"time":"2026-12-30T05:14:55.957063Z","run_id":"r-8rm6ew97","session":null,"pipeline":"remote","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (258, 'r-8rm6ew97', '{"type":"run","id":0,"time":"2026-12-30T05:14:55.960217Z","run_id":"r-8rm6ew97","session":null,"pipeline":"remote","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (259, 'r-8rm6ew97', '{"type":"stage","id":0,"time":"2026-12-30T05:14:55.960217Z","run_id":"r-8rm6ew97","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":"big","status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (260, 'r-8rm6ew97', '{"type":"placed","id":0,"time":"2026-12-30T05:14:56.864009Z","run_id":"r-8rm6ew97","session":null,"stage":"a","execution":1,"attempt":1,"pool":"big","machine":"host-366895"}');
INSERT INTO events VALUES (261, 'r-8rm6ew97', '{"type":"stage","id":0,"time":"2026-12-30T05:14:57.094179Z","run_id":"r-8rm6ew97","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":"big","status":"completed","reason":null,"details":[],"faults":[],"output":"far","seconds":1.134002,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (262, 'r-8rm6ew97', '{"type":"notice","id":0,"time":"2026-12-30T05:14:57.094179Z","run_id":"r-8rm6ew97","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (263, 'r-8rm6ew97', '{"type":"run","id":0,"time":"2026-12-30T05:14:57.094179Z","run_id":"r-8rm6ew97","session":null,"pipeline":"remote","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":1.14549,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (264, 'r-8rm6ew97', '{"type":"notice","id":0,"time":"2026-12-30T05:14:57.101045Z","run_id":"r-8rm6ew97","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (265, 'r-hv7usmhx', '{"type":"run","id":0,"time":"2026-12-30T05:14:57.420106Z","run_id":"r-hv7usmhx","session":null,"pipeline":"pipeline","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (266, 'r-hv7usmhx', '{"type":"run","id":0,"time":"2026-12-30T05:14:57.440413Z","run_id":"r-hv7usmhx","session":null,"pipeline":"pipeline","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (267, 'r-hv7usmhx', '{"type":"stage","id":0,"time":"2026-12-30T05:14:57.440413Z","run_id":"r-hv7usmhx","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (268, 'r-hv7usmhx', '{"type":"stage","id":0,"time":"2026-12-30T05:14:58.352359Z","run_id":"r-hv7usmhx","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"lost","reason":"the supervisor stopped while `hang` may have been at work","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (269, 'r-hv7usmhx', '{"type":"notice","id":0,"time":"2026-12-30T05:14:58.352359Z","run_id":"r-hv7usmhx","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (270, 'r-hv7usmhx', '{"type":"run","id":0,"time":"2026-12-30T05:14:58.352359Z","run_id":"r-hv7usmhx","session":null,"pipeline":"pipeline","status":"blocked","reason":"a: the supervisor stopped while `hang` may have been at work","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (271, NULL, '{"type":"pause","id":0,"time":"2026-12-30T05:14:58.551222Z","run_id":null,"session":null,"paused":true}');
INSERT INTO firings VALUES (1, 'f-mzd647u7', 'o-me29hzn6', 1, NULL, 'manual', '2026-12-30T05:14:50.357547+00:00', 1, 'Etc/UTC', 'completed', NULL, 'PROJEC-4', 'r-s34js3qa', '{}', 'null', 'beb7b1a4cf52bfb109186776', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-30T05:14:50.357547+00:00', '2026-12-30T05:14:50.397314+00:00', '2026-12-30T05:14:50.413559+00:00', 0);
INSERT INTO firings VALUES (2, 'f-32uuuttr', 'o-vkyeyzgq', 1, NULL, 'manual', '2026-12-30T05:14:51.057071+00:00', 1, 'Etc/UTC', 'failed', 'a: exit status 3', 'PROJEC-5', 'r-rk7bu3n4', '{}', 'null', 'd99f6adf078f0be8d1ed522b', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-30T05:14:51.057071+00:00', '2026-12-30T05:14:51.093370+00:00', '2026-12-30T05:14:51.124570+00:00', 0);
INSERT INTO iterations VALUES ('r-5sun7pwc', 7, 1, '{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T05:14:44.070456Z","ended_at":"2026-12-30T05:14:44.092067Z"}');
INSERT INTO iterations VALUES ('r-5sun7pwc', 7, 2, '{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T05:14:44.092067Z","ended_at":"2026-12-30T05:14:44.111368Z"}');
INSERT INTO keys VALUES ('answer', '7d50614e4472a8267e811ba2', 'q-3nqs22n6');
INSERT INTO keys VALUES ('comment', '325a56653dda1e4976a28cb7', 't-he7fpmur');
INSERT INTO keys VALUES ('compaction', 'ff6de3dec14e1f17a2e1ed18', 'c-6a632985');
INSERT INTO keys VALUES ('document', '0be6999bacfb2e940e08c81b', '2');
INSERT INTO keys VALUES ('document', 'ba1be7522be582825471dd5f', '1');
INSERT INTO keys VALUES ('event', 'r-58gdh3q6.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-5sun7pwc.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-5sun7pwc.3.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-5sun7pwc.4.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-5sun7pwc.5.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-5sun7pwc.6.1.after0', 'logged');
INSERT INTO keys VALUES ('event', 'r-7fh4msdw.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-z376hn2p.2.1.context', 'logged');
INSERT INTO keys VALUES ('message:lead', 'send 6f42125ec9ff41fbcab43a30', 'm-tx7urks3');
INSERT INTO keys VALUES ('message:lead', 'send 918c33cdda29b8c674684c59', 'm-ca8274yz');
INSERT INTO keys VALUES ('message:r-5sun7pwc-pane', 'prompt r-5sun7pwc.2.1', 'm-tx3wf62q');
INSERT INTO keys VALUES ('routine', '34ea70fba3b4a6476f92a1f1', 'o-me29hzn6');
INSERT INTO keys VALUES ('routine', '67d4d8cb7fcef86051616d74', 'o-me29hzn6');
INSERT INTO keys VALUES ('routine', '8a3d671775104cae4f06a51f', 'o-vkyeyzgq');
INSERT INTO keys VALUES ('run', '386694ed043a2cca49895220', 'r-8rm6ew97');
INSERT INTO keys VALUES ('run', '59a858c815200cfcd8ef2b4c', 'r-kk9f76ye');
INSERT INTO keys VALUES ('run', '5f609f8b26d32fe230456f29', 'r-4q5j9r7u');
INSERT INTO keys VALUES ('run', '675e6c9bd7d011d559c34481', 'r-p7rk7943');
INSERT INTO keys VALUES ('run', '9fd76e7972d353404f358e76', 'r-frkhuqwg');
INSERT INTO keys VALUES ('run', 'ad5de9445e1ad7d43c8256a8', 'r-svgwnadj');
INSERT INTO keys VALUES ('run', 'b860cd2b9d17b343f2d428eb', 'r-5sun7pwc');
INSERT INTO keys VALUES ('run', 'c39fde229ae1f31ee931fc40', 'r-hv7usmhx');
INSERT INTO keys VALUES ('run', 'e2f6a1f16024156286e91401', 'r-p7rk7943');
INSERT INTO keys VALUES ('run', 'r-5sun7pwc.7.1.0', 'r-7tcucmak');
INSERT INTO keys VALUES ('run', 'r-5sun7pwc.7.2.0', 'r-p3s9pkc7');
INSERT INTO keys VALUES ('run', 'r-5sun7pwc.8.1.None', 'r-mmxxyyuh');
INSERT INTO keys VALUES ('run', 'r-5sun7pwc.9.1.0', 'r-emv94t8s');
INSERT INTO keys VALUES ('run', 'r-5sun7pwc.9.1.1', 'r-stkk9nb4');
INSERT INTO keys VALUES ('run', 'task t-3za2azbe 1', 'r-58gdh3q6');
INSERT INTO keys VALUES ('run', 'task t-3za2azbe 2', 'r-7fh4msdw');
INSERT INTO keys VALUES ('run', 'task t-42qp6ar3 1', 'r-ndqtvgz4');
INSERT INTO keys VALUES ('run', 'task t-8ms4qa5x 1', 'r-s34js3qa');
INSERT INTO keys VALUES ('run', 'task t-93ffmy79 1', 'r-rk7bu3n4');
INSERT INTO keys VALUES ('run', 'task t-he7fpmur 1', 'r-z376hn2p');
INSERT INTO keys VALUES ('session', '45541548f1f70041aeb6349b', 'lead');
INSERT INTO keys VALUES ('session', 'prompt r-5sun7pwc.2.1', 'r-5sun7pwc-pane');
INSERT INTO keys VALUES ('task', '15bfd9ad912d02a4fc6de6f6', 't-3za2azbe');
INSERT INTO keys VALUES ('task', 'a34b4669fe0fe1fd8eed4e9d', 't-42qp6ar3');
INSERT INTO keys VALUES ('task', 'a7b322060f94dc93f11a2edb', 't-3za2azbe');
INSERT INTO keys VALUES ('task', 'ee9ef6bc172e8a634ac6700e', 't-he7fpmur');
INSERT INTO keys VALUES ('task', 'f-32uuuttr', 't-93ffmy79');
INSERT INTO keys VALUES ('task', 'f-mzd647u7', 't-8ms4qa5x');
INSERT INTO keys VALUES ('trigger', 'da70fe2997948517b6411843', 'g-qvs892yf');
INSERT INTO messages VALUES (1, 'm-tx3wf62q', 'r-5sun7pwc-pane', 'delivered', 'transcript', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-30T05:14:40.756959+00:00', '2026-12-30T05:14:41.629990+00:00', '2026-12-30T05:14:41.664909+00:00', '## The run''s input
[1, "é"]

## Your task
Build.

When you have finished, end your reply with your report: a JSON value in a fenced code block marked json, with nothing after it.
An object with a short "summary" will do.');
INSERT INTO messages VALUES (9, 'm-ca8274yz', 'lead', 'delivered', 'transcript', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-30T05:14:51.965142+00:00', '2026-12-30T05:14:52.048614+00:00', '2026-12-30T05:14:52.084106+00:00', 'Build.');
INSERT INTO messages VALUES (15, 'm-jqbkhdut', 'lead', 'delivered', 'transcript', NULL, NULL, 0, 0, 'prepare', 0, 1, 1, 1, '2026-12-30T05:14:52.273479+00:00', '2026-12-30T05:14:52.308290+00:00', '2026-12-30T05:14:52.350554+00:00', 'Your context is about to be compacted. First write a restore map for yourself, to the file "@ROOT@/project/.cuelight-maps/lead.c-6a632985.md". Put in it your goal, what is done, what comes next, the decisions made and why, what you were told to do or to avoid, and the files that you must read again. Any summary of this conversation should name that file.

Its last line must be: <!-- cuelight-map-complete c-6a632985 -->

If you cannot write there, give the map as your reply, with the same last line. Then end your turn, and start no other work.');
INSERT INTO messages VALUES (21, 'm-6yvsfres', 'lead', 'delivered', 'transcript', NULL, NULL, 0, 0, 'compact', 0, 1, 1, 1, '2026-12-30T05:14:52.374944+00:00', '2026-12-30T05:14:52.444578+00:00', '2026-12-30T05:14:52.466743+00:00', '/compact Keep the goal, the state of the work and all standing instructions. Note that the user has asked for a restore and an audit, in messages from Cuelight that will follow. Name the restore map, "@ROOT@/project/.cuelight-maps/lead.c-6a632985.md".');
INSERT INTO messages VALUES (26, 'm-8jssq8q5', 'lead', 'delivered', 'transcript', NULL, NULL, 0, 0, 'boundary', 0, 1, 1, 1, '2026-12-30T05:14:52.470073+00:00', '2026-12-30T05:14:52.570187+00:00', '2026-12-30T05:14:52.612514+00:00', 'Your context has just been compacted. Reply with the one word READY, and do nothing else. The next message says how to pick up your work.');
INSERT INTO messages VALUES (34, 'm-rqhw5kuj', 'lead', 'delivered', 'transcript', NULL, NULL, 0, 0, 'restore', 0, 1, 1, 1, '2026-12-30T05:14:52.616192+00:00', '2026-12-30T05:14:52.698440+00:00', '2026-12-30T05:14:52.737667+00:00', 'Your context was compacted, so restore it now. Read your restore map, "@ROOT@/project/.cuelight-maps/lead.c-6a632985.md", and then every file that it lists.

Cuelight has no stage or open run on record for you.

Then say in a few lines where you stand, and end your turn without starting other work.');
INSERT INTO messages VALUES (41, 'm-d4umqtsj', 'lead', 'delivered', 'transcript', NULL, NULL, 0, 0, 'audit', 0, 1, 1, 1, '2026-12-30T05:14:52.759345+00:00', '2026-12-30T05:14:52.828486+00:00', '2026-12-30T05:14:52.872258+00:00', 'Audit your restore. List each file that your work depends on as FULL, PARTIAL or NOT_READ, by how much of it you have read since the compaction. Read what is missing. End with the final list, and with anything that you could not recover.');
INSERT INTO messages VALUES (47, 'm-tx7urks3', 'lead', 'cancelled', NULL, 'the session was stopped', '2026-12-30T05:14:53.507963+00:00', 0, 0, NULL, 0, 0, 0, 0, '2026-12-30T05:14:53.267050+00:00', NULL, NULL, 'This one is held.');
INSERT INTO notices VALUES (1, 'r-5sun7pwc', 1, 'completed', NULL, 'lead', '2026-12-30T05:14:44.149927+00:00', 1, NULL, NULL);
INSERT INTO notices VALUES (2, 'r-4q5j9r7u', 1, 'failed', 'a: exit status 3', NULL, '2026-12-30T05:14:44.479456+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (3, 'r-kk9f76ye', 1, 'blocked', 'a: it asks q-3nqs22n6 of anyone: For whom? (one of: staff, public)', NULL, '2026-12-30T05:14:44.747230+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (4, 'r-kk9f76ye', 2, 'completed', NULL, NULL, '2026-12-30T05:14:45.207004+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (5, 'r-frkhuqwg', 1, 'blocked', 'a: it asks q-vndsxqt2 of anyone: Why? (text)', NULL, '2026-12-30T05:14:45.641303+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (6, 'r-frkhuqwg', 2, 'cancelled', NULL, NULL, '2026-12-30T05:14:45.834053+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (7, 'r-svgwnadj', 1, 'blocked', 'a: it asks q-k2bvc4bz of anyone: Why? (text)', NULL, '2026-12-30T05:14:46.076834+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (8, 'r-58gdh3q6', 1, 'completed', NULL, NULL, '2026-12-30T05:14:46.539995+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (9, 'r-7fh4msdw', 1, 'completed', NULL, NULL, '2026-12-30T05:14:46.908874+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (10, 'r-z376hn2p', 1, 'completed', NULL, NULL, '2026-12-30T05:14:47.689505+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (11, 'r-p7rk7943', 1, 'completed', NULL, NULL, '2026-12-30T05:14:49.174411+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (12, 'r-s34js3qa', 1, 'completed', NULL, NULL, '2026-12-30T05:14:50.413559+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (13, 'r-rk7bu3n4', 1, 'failed', 'a: exit status 3', NULL, '2026-12-30T05:14:51.124570+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (14, 'r-8rm6ew97', 1, 'completed', NULL, NULL, '2026-12-30T05:14:57.094179+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (15, 'r-hv7usmhx', 1, 'blocked', 'a: the supervisor stopped while `hang` may have been at work', NULL, '2026-12-30T05:14:58.352359+00:00', 0, 'pushed', NULL);
INSERT INTO parts VALUES ('r-hv7usmhx.1.1', 0, '{"a":1}');
INSERT INTO parts VALUES ('r-hv7usmhx.1.1', 1, NULL);
INSERT INTO placements VALUES ('r-8rm6ew97.1.1', 'r-8rm6ew97', 1, 1, 'big', '{"address":"127.0.0.1:36561","namespace":"default","tls":null,"api_key_file":null}', 'host-366895', 1);
INSERT INTO prefixes VALUES ('PROJEC', 5);
INSERT INTO projects VALUES ('63b8ba05f2bf20de', '@ROOT@/project', '[]');
INSERT INTO questions VALUES (1, 'q-3nqs22n6', '89327e402e8517d037c660920d50b482230ed67e2fb4f36f3542c924e55ed2a4', '89327e402e8517d037c660920d50b482230ed67e2fb4f36f3542c924e55ed2a4', '@ROOT@/project', 'remembering', 'r-kk9f76ye', 'a', NULL, 'a', 'choice', 'For whom?', NULL, '{"enum":["staff","public"]}', 'anyone', 'project', '@ROOT@/project', NULL, 'answered', 0, '"staff"', 'person', '["r-kk9f76ye"]', '2026-12-30T05:14:44.742986+00:00', '2026-12-30T05:14:45.195933+00:00', NULL);
INSERT INTO questions VALUES (2, 'q-vndsxqt2', '99f12c9b8b5341c05cc544ab0e321df77bab73699b534d6ce21330b94d452c41', '99f12c9b8b5341c05cc544ab0e321df77bab73699b534d6ce21330b94d452c41', '@ROOT@/project', 'waiting', 'r-frkhuqwg', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-frkhuqwg.1.1 a', NULL, 'withdrawn', 0, 'null', NULL, '[]', '2026-12-30T05:14:45.636918+00:00', NULL, NULL);
INSERT INTO questions VALUES (3, 'q-k2bvc4bz', '852bcca9da23e10a39fe361a94d583a1d5d61010fe89864d5f67d87645efe693', '852bcca9da23e10a39fe361a94d583a1d5d61010fe89864d5f67d87645efe693', '@ROOT@/project', 'waiting', 'r-svgwnadj', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-svgwnadj.1.1 a', NULL, 'pending', 0, 'null', NULL, '[]', '2026-12-30T05:14:46.073120+00:00', NULL, NULL);
INSERT INTO results VALUES ('r-58gdh3q6', 't-3za2azbe', 1, '926c8342ebee63daefc8ac8f8ca9d387483129d6969c75b827ab774be59112f5', '{}', '["r-58gdh3q6.txt"]', 1, '2026-12-30T05:14:46.531503+00:00', 'revised', 'person', '2026-12-30T05:14:46.806062+00:00', 'Again.', NULL, 'e2220a68c20afe79f28ee1da2243b0644fd31153', '0082609796c22ba4f1d835bbe1631a9f6448d499', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-7fh4msdw', 't-3za2azbe', 2, '94e1bf36679a868a92700dbb6f00335caab36212f494e72b975ffa9e0a7cdd28', '{}', '["r-58gdh3q6.txt","r-7fh4msdw.txt"]', 1, '2026-12-30T05:14:46.902252+00:00', 'rejected', 'person', '2026-12-30T05:14:47.234291+00:00', 'No.', NULL, '8cd57b3ce7efee6f9a8ae885447a59c33fe57c28', '0082609796c22ba4f1d835bbe1631a9f6448d499', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-z376hn2p', 't-he7fpmur', 1, '20524b75926e6335e6239adffc2e971f6e1996f5e8b4f85ae0a7f46a7fa0f078', '{}', '["r-z376hn2p.txt"]', 1, '2026-12-30T05:14:47.680905+00:00', NULL, NULL, NULL, NULL, NULL, '3a678b2c792d24a5006f31f9375b3b5fdf960c5a', '0082609796c22ba4f1d835bbe1631a9f6448d499', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-ndqtvgz4', 't-42qp6ar3', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 1, '2026-12-30T05:14:48.819278+00:00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-s34js3qa', 't-8ms4qa5x', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 0, '2026-12-30T05:14:50.411257+00:00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]');
INSERT INTO routine_revisions VALUES ('o-me29hzn6', 1, '{"title":"morning","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T05:14:50.142010+00:00');
INSERT INTO routine_revisions VALUES ('o-vkyeyzgq', 1, '{"title":"broken","instructions":"1","agent":null,"pipeline":"failing","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T05:14:50.836899+00:00');
INSERT INTO routine_revisions VALUES ('o-me29hzn6', 2, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T05:14:51.552072+00:00');
INSERT INTO routine_revisions VALUES ('o-me29hzn6', 3, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true},{"kind":"webhook","cron":null,"tz":null,"every":null,"signing":"bearer","enabled":true}]', 'person', '2026-12-30T05:14:51.764087+00:00');
INSERT INTO routines VALUES ('o-me29hzn6', 'morning', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 3, 'Each new year', '1', NULL, 'item', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 0, NULL, 0, 0, '2026-12-30T05:14:50.113467+00:00', '2026-12-30T05:14:51.764087+00:00', 'enqueue');
INSERT INTO routines VALUES ('o-vkyeyzgq', 'broken', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 1, 'broken', '1', NULL, 'failing', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 1, 'it has failed: a: exit status 3', 1, 0, '2026-12-30T05:14:50.810587+00:00', '2026-12-30T05:14:50.836899+00:00', 'enqueue');
INSERT INTO runs VALUES (1, 'r-5sun7pwc', 'p', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, NULL, 0, NULL, NULL, '{"a":1}', '2026-12-30T05:14:40.704995+00:00', '2026-12-30T05:14:44.149927+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (2, 'r-7tcucmak', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-5sun7pwc', 1, NULL, NULL, 'null', '2026-12-30T05:14:44.072419+00:00', '2026-12-30T05:14:44.081284+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (3, 'r-p3s9pkc7', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-5sun7pwc', 1, NULL, NULL, 'null', '2026-12-30T05:14:44.094393+00:00', '2026-12-30T05:14:44.101192+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (4, 'r-mmxxyyuh', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-5sun7pwc', 1, NULL, NULL, 'null', '2026-12-30T05:14:44.115641+00:00', '2026-12-30T05:14:44.124194+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (5, 'r-emv94t8s', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-5sun7pwc', 1, NULL, NULL, 'null', '2026-12-30T05:14:44.129921+00:00', '2026-12-30T05:14:44.137544+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (6, 'r-stkk9nb4', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-5sun7pwc', 1, NULL, NULL, 'null', '2026-12-30T05:14:44.139632+00:00', '2026-12-30T05:14:44.147165+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (7, 'r-4q5j9r7u', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:14:44.443593+00:00', '2026-12-30T05:14:44.479456+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (8, 'r-kk9f76ye', 'remembering', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:14:44.730948+00:00', '2026-12-30T05:14:45.207004+00:00', NULL, 0.451928, 1);
INSERT INTO runs VALUES (9, 'r-frkhuqwg', 'waiting', 'cancelled', 'a', NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:14:45.622814+00:00', '2026-12-30T05:14:45.834053+00:00', NULL, 0.190044, 1);
INSERT INTO runs VALUES (10, 'r-svgwnadj', 'waiting', 'blocked', 'a', 'a: it asks q-k2bvc4bz of anyone: Why? (text)', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:14:46.060731+00:00', NULL, '2026-12-30T05:14:46.076600+00:00', 0.0, 1);
INSERT INTO runs VALUES (11, 'r-58gdh3q6', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-58gdh3q6', NULL, NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-30T05:14:46.349880+00:00', '2026-12-30T05:14:46.539995+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (12, 'r-7fh4msdw', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-58gdh3q6', 'r-58gdh3q6', NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-30T05:14:46.791492+00:00', '2026-12-30T05:14:46.908874+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (13, 'r-z376hn2p', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-z376hn2p', NULL, NULL, 0, NULL, 'PROJEC-2', 'null', '2026-12-30T05:14:47.506349+00:00', '2026-12-30T05:14:47.689505+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (14, 'r-p7rk7943', 'workflow', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:14:48.560900+00:00', '2026-12-30T05:14:49.174411+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (15, 'r-ndqtvgz4', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-3', 'null', '2026-12-30T05:14:48.793516+00:00', '2026-12-30T05:14:48.821154+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (16, 'r-s34js3qa', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-4', 'null', '2026-12-30T05:14:50.383220+00:00', '2026-12-30T05:14:50.413559+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (17, 'r-rk7bu3n4', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-5', 'null', '2026-12-30T05:14:51.082206+00:00', '2026-12-30T05:14:51.124570+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (18, 'r-8rm6ew97', 'remote', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:14:55.948689+00:00', '2026-12-30T05:14:57.094179+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (19, 'r-hv7usmhx', 'pipeline', 'blocked', 'a', 'a: the supervisor stopped while `hang` may have been at work', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:14:57.419702+00:00', NULL, '2026-12-30T05:14:58.352048+00:00', 0.0, 1);
INSERT INTO sessions VALUES ('lead', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":["--mcp-config","{\"mcpServers\": {\"cuelight\": {\"command\": \"@VENV@/bin/python3\", \"args\": [\"-I\", \"-c\", \"import runpy, sys; sys.path[:] = [''/'', ''@PYTHON@/lib/python311.zip'', ''@PYTHON@/lib/python3.11'', ''@PYTHON@/lib/python3.11/lib-dynload'', ''@VENV@/lib/python3.11/site-packages'', ''@CHECKOUT@'']; runpy.run_module(''cuelight'', {}, ''__main__'')\", \"mcp\", \"--home=@ROOT@/home\"]}}}","--allowedTools","mcp__cuelight"],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, NULL, '@ROOT@/project', '756fd26c9cc5093d', '@ROOT@/claude', 'ef695c73-723b-4f60-8f7a-7edae399b708', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%1', 3378, '{"pid":3378,"started":8293.34}', 'exited', 'the session was stopped', '2026-12-30T05:14:53.507963+00:00', NULL, 1000, NULL, NULL, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', '{"id":"c-6a632985","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-6a632985.md","audit":"Done.","started_at":"2026-12-30T05:14:52.273479Z","ended_at":"2026-12-30T05:14:52.893535Z","step":null,"since":"2026-12-30T05:14:52.758718Z","message":"m-d4umqtsj","answer":null,"compacted":true,"owes_briefing":false,"latch":null}', NULL, '{"id":"c-6a632985","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-6a632985.md","audit":"Done.","started_at":"2026-12-30T05:14:52.273479Z","ended_at":"2026-12-30T05:14:52.893535Z"}', 'null', NULL, 'other', NULL, '{"@ROOT@/claude/projects/stand-in/ef695c73-723b-4f60-8f7a-7edae399b708.jsonl":2870}', '{"at":"2026-12-30T05:14:52.868115Z","source":"transcript","ended_turn":true}', 1, 1, 0);
INSERT INTO sessions VALUES ('r-5sun7pwc-pane', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, 'r-5sun7pwc', '@ROOT@/project', '9e4e13c254cf0f87', '@ROOT@/claude', '8c3325fe-2c03-4d02-83d2-b6d46b6e9191', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%2', 3435, '{"pid":3435,"started":8294.56}', 'exited', 'the session was stopped', '2026-12-30T05:14:44.195504+00:00', NULL, 1000, NULL, NULL, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', 'null', NULL, 'null', 'null', NULL, 'other', NULL, '{"@ROOT@/claude/projects/stand-in/8c3325fe-2c03-4d02-83d2-b6d46b6e9191.jsonl":542}', '{"at":"2026-12-30T05:14:41.660228Z","source":"transcript","ended_turn":true}', 0, 1, 0);
INSERT INTO settings VALUES ('retention', '{"events":259200000.0,"logs":2592000.0,"firings":34560000.0}');
INSERT INTO settings VALUES ('machine', '{"name":"host-cae790"}');
INSERT INTO settings VALUES ('pause', '{"since":"2026-12-30T05:14:58.551222Z"}');
INSERT INTO snapshots VALUES ('e192133c1794fb82a7b3853609effb53200d0892ced715bfdf98de0ddced0970', '{"entry":"","pipelines":{"p":{"name":"p","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"start-up","work":{"type":"startup","commands":[{"name":"greeting","script":"echo hello","timeout":60.0,"required":true}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"pane","work":{"type":"pane","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report","insisted":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":{"input":true,"outputs":null,"tool_results":null,"feedback":false,"startup":false,"stage":false,"packs":[]},"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"headless","work":{"type":"headless","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"acp","work":{"type":"acp","agent":{"name":"mate","product":"acp","command":["@VENV@/bin/python","@CHECKOUT@/tests/rig/acp_agent.py","[[{\"say\": \"```json\\n1\\n```\"}]]"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"model","work":{"type":"model","agent":{"name":"model","product":"api","command":[],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":"mock","sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":["read_file"],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[{"type":"builtin","name":"read_file","action":"read_file","guarded":false,"success":"completed"}],"answer":"text","provider":{"name":"mock","api":"mock","base_url":null,"key_variable":null,"key_source":null,"json_mode":false},"mock":{"output":"Hi.","tool_calls":[{"name":"read_file","arguments":{"path":"script.sh"}}]}},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"script","work":{"type":"script","path":"script.sh","runtime":"shell","interpreter":null,"stdin":null,"as_javascript":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[{"script":"exit 1","label":"its `after` hook failed: exit 1","on_failure":"warn","timeout":30.0,"tool":null}],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"loop","work":{"type":"uses","parts":[{"name":"lint","otherwise":{"type":"call","pipeline":"worker:lint","input":"{{ input }}","needs_mapping":false},"optional":false},{"name":"build-test","otherwise":{"type":"build-and-test","build":"true","test":"true"},"optional":false}]},"fallback":null,"condition":null,"loop":{"until":{"source":"iterations >= 2","tree":{"type":"compare","operator":">=","left":{"type":"lookup","path":["iterations"]},"right":{"type":"constant","value":2}}},"max_iterations":10,"on_cap":"reject","progress":null,"patience":2},"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"group","name":"both","stages":[{"type":"stage","name":"call","work":{"type":"call","pipeline":"item","input":"{{ input }}","needs_mapping":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}],"condition":null,"max_iterations":1,"parallel":true,"concurrency":null,"fail_fast":true,"on_rejection":"loop","forgets":false},{"type":"stage","name":"map","work":{"type":"map","pipeline":"item","input":"{{ item }}","needs_mapping":false,"over":"{{ input }}","concurrency":1,"fail_fast":true,"needs_all":true,"cache":null,"success":"completed"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"worker:lint":{"name":"worker:lint","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":true,"stages":[{"type":"stage","name":"lint","work":{"type":"command","script":"echo {}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('3b6318be11212cf4a4581d4f8f2bd9ab1114f2289f9ef51c3733e5201048b9da', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('6cd21df06fd7ec87e6de9affeddcb464c1e5fcc1c14ad1551bb7a74109aac214', '{"entry":"","pipelines":{"remembering":{"name":"remembering","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"choice","prompt":"For whom?","options":["staff","public"],"schema":null,"connector":null,"persist":"project","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('a95d948afbe17c44771a7d55c513f6c719b01b15f3cd3ca5e2813147a0866fda', '{"entry":"","pipelines":{"waiting":{"name":"waiting","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"form","prompt":"Why?","options":null,"schema":null,"connector":null,"persist":"none","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"b","work":{"type":"command","script":"echo {{ stages.a.output }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('d99ec6e319b9744e02cc0e59d4de7fa7fe6366eaa036e315f0fdb8d8e3afe894', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-58gdh3q6","source":"@ROOT@/project","project_id":"63b8ba05f2bf20de","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-58gdh3q6","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('45ecd02ce8d2815f179808db51b2b4448ecd746235940975d92f54196d858dd7', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-z376hn2p","source":"@ROOT@/project","project_id":"63b8ba05f2bf20de","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-z376hn2p","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('7613c9368c597b9cdee5dafea1bde5bd3bb15d4cb12558c1ddea6839b6d8bd25', '{"entry":"","pipelines":{"pipeline":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"script","work":{"type":"command","script":"true"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":31536000.0,"on_failure":"fail","idempotent":true,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('f90f734d6fac2d73b9b48afa592da5a90e1cec35a6c3d16b49d5c8d659eedb9b', '{"entry":"","pipelines":{"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item+":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null,"by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('a13350c056abf20d0a73509c71ed94edf4d3bf608a769b541bfb9c200f402ad6', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"failing+":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null,"by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('3fb308d22d599abdb4c9ac667725cbbcf9c0b2dc6d4cfdc7947543ca7e743d48', '{"entry":"","pipelines":{"remote":{"name":"remote","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo far"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":"big"}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":{"temporal":{"address":"127.0.0.1:36561","namespace":"default","tls":null,"api_key_file":null},"git_remote":null,"lost_after":300.0},"warnings":[]}');
INSERT INTO snapshots VALUES ('453119ca8804c0390aed2351a4bb2083ea17ab4b43ab2802f9d3c13f875fd7c6', '{"entry":"","pipelines":{"pipeline":{"name":"pipeline","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"uses","parts":[{"name":"quick","otherwise":null,"optional":false},{"name":"hang","otherwise":null,"optional":false}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":["hang","quick"],"pooling":null,"warnings":[]}');
INSERT INTO spending VALUES ('agent claude', '2026-12-30', 1, 1000, 0.0);
INSERT INTO spending VALUES ('agent editor', '2026-12-30', 3, 0, 0.0);
INSERT INTO spending VALUES ('agent mate', '2026-12-30', 1, 110, 0.0);
INSERT INTO spending VALUES ('agent model', '2026-12-30', 1, 0, 0.0);
INSERT INTO spending VALUES ('project @ROOT@/project', '2026-12-30', 14, 1110, 0.0);
INSERT INTO spending VALUES ('routine broken', '2026-12-30', 1, 0, 0.0);
INSERT INTO spending VALUES ('routine morning', '2026-12-30', 1, 0, 0.0);
INSERT INTO stages VALUES ('r-4q5j9r7u', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:44.454035+00:00', '2026-12-30T05:14:44.474499+00:00', NULL, '2026-12-30T05:14:44.479228+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-58gdh3q6', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:46.381108+00:00', '2026-12-30T05:14:46.381108+00:00', NULL, '2026-12-30T05:14:46.438280+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-58gdh3q6', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:46.438280+00:00', '2026-12-30T05:14:46.438280+00:00', NULL, '2026-12-30T05:14:46.447702+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-58gdh3q6', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:46.447702+00:00', '2026-12-30T05:14:46.447702+00:00', NULL, '2026-12-30T05:14:46.535138+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-58gdh3q6', 4, 'teardown', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:46.535138+00:00', '2026-12-30T05:14:46.535138+00:00', NULL, '2026-12-30T05:14:46.539785+00:00', 0, 'null', '{"status":"completed","reason":null,"stage":null}');
INSERT INTO stages VALUES ('r-5sun7pwc', 1, 'start-up', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"greeting":"hello"}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:40.737334+00:00', '2026-12-30T05:14:40.737334+00:00', NULL, '2026-12-30T05:14:40.746379+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-5sun7pwc', 2, 'pane', '[{"index":1}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:40.746379+00:00', '2026-12-30T05:14:40.746379+00:00', NULL, '2026-12-30T05:14:41.690936+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-5sun7pwc', 3, 'headless', '[{"index":2}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:41.690936+00:00', '2026-12-30T05:14:41.690936+00:00', NULL, '2026-12-30T05:14:41.845990+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-5sun7pwc', 4, 'acp', '[{"index":3}]', 'completed', 1, '{"agent":"mate","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:41.845990+00:00', '2026-12-30T05:14:41.845990+00:00', NULL, '2026-12-30T05:14:43.670930+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-5sun7pwc', 5, 'model', '[{"index":4}]', 'completed', 1, '{"agent":"model","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"Hi."', NULL, '[]', '[]', '[{"id":"mock-1","name":"read_file","arguments":{"path":"script.sh"},"result":{"path":"script.sh","content":"echo 1"}}]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:43.670930+00:00', '2026-12-30T05:14:43.670930+00:00', NULL, '2026-12-30T05:14:44.062203+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-5sun7pwc', 6, 'script', '[{"index":5}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:44.062203+00:00', '2026-12-30T05:14:44.062203+00:00', NULL, '2026-12-30T05:14:44.070456+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-5sun7pwc', 7, 'loop', '[{"index":6}]', 'completed', 1, 'null', 0, 0, 1, 2, 2, '{"began_at":"2026-12-30T05:14:44.092067Z","cap":10,"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","best":null,"stale":1,"halted":null}', 0, '{}', '[]', 0, 'until-satisfied', '{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:44.070456+00:00', '2026-12-30T05:14:44.092067+00:00', NULL, '2026-12-30T05:14:44.111368+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-5sun7pwc', 8, 'call', '[{"index":7},{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:44.111368+00:00', '2026-12-30T05:14:44.111368+00:00', NULL, '2026-12-30T05:14:44.126841+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-5sun7pwc', 9, 'map', '[{"index":8}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-emv94t8s"},{"index":1,"status":"completed","output":"é","run_id":"r-stkk9nb4"}],"outputs":[1,"é"]}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:44.126841+00:00', '2026-12-30T05:14:44.126841+00:00', NULL, '2026-12-30T05:14:44.149731+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-7fh4msdw', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:46.813662+00:00', '2026-12-30T05:14:46.813662+00:00', NULL, '2026-12-30T05:14:46.823906+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-7fh4msdw', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:46.823906+00:00', '2026-12-30T05:14:46.823906+00:00', NULL, '2026-12-30T05:14:46.833574+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-7fh4msdw', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:46.833574+00:00', '2026-12-30T05:14:46.833574+00:00', NULL, '2026-12-30T05:14:46.904251+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-7fh4msdw', 4, 'teardown', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:46.904251+00:00', '2026-12-30T05:14:46.904251+00:00', NULL, '2026-12-30T05:14:46.908680+00:00', 0, 'null', '{"status":"completed","reason":null,"stage":null}');
INSERT INTO stages VALUES ('r-7tcucmak', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:44.076300+00:00', '2026-12-30T05:14:44.076300+00:00', NULL, '2026-12-30T05:14:44.081081+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-8rm6ew97', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"far"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:55.959928+00:00', '2026-12-30T05:14:55.959928+00:00', NULL, '2026-12-30T05:14:57.093930+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-emv94t8s', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:44.132426+00:00', '2026-12-30T05:14:44.132426+00:00', NULL, '2026-12-30T05:14:44.137308+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-frkhuqwg', 1, 'a', '[{"index":0}]', 'cancelled', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', 'cancel', NULL, NULL, 0.190044, '2026-12-30T05:14:45.634222+00:00', '2026-12-30T05:14:45.634222+00:00', NULL, '2026-12-30T05:14:45.833805+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-hv7usmhx', 1, 'a', '[{"index":0}]', 'lost', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'the supervisor stopped while `hang` may have been at work', '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:57.439991+00:00', '2026-12-30T05:14:57.439991+00:00', NULL, NULL, 0, 'null', 'null');
INSERT INTO stages VALUES ('r-kk9f76ye', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"staff"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:44.741073+00:00', '2026-12-30T05:14:45.198928+00:00', NULL, '2026-12-30T05:14:45.206785+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-mmxxyyuh', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:44.118808+00:00', '2026-12-30T05:14:44.118808+00:00', NULL, '2026-12-30T05:14:44.124028+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ndqtvgz4', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:48.808757+00:00', '2026-12-30T05:14:48.808757+00:00', NULL, '2026-12-30T05:14:48.815408+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ndqtvgz4', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:48.815408+00:00', '2026-12-30T05:14:48.815408+00:00', NULL, '2026-12-30T05:14:48.820941+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-p3s9pkc7', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:44.096942+00:00', '2026-12-30T05:14:44.096942+00:00', NULL, '2026-12-30T05:14:44.101019+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-rk7bu3n4', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:51.092930+00:00', '2026-12-30T05:14:51.116698+00:00', NULL, '2026-12-30T05:14:51.124295+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-s34js3qa', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:50.396924+00:00', '2026-12-30T05:14:50.396924+00:00', NULL, '2026-12-30T05:14:50.406325+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-s34js3qa', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:50.406325+00:00', '2026-12-30T05:14:50.406325+00:00', NULL, '2026-12-30T05:14:50.413053+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-stkk9nb4', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"é"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:44.142290+00:00', '2026-12-30T05:14:44.142290+00:00', NULL, '2026-12-30T05:14:44.146997+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-svgwnadj', 1, 'a', '[{"index":0}]', 'blocked', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'it asks q-k2bvc4bz of anyone: Why? (text)', '[]', '[]', '[]', NULL, NULL, 'question', 0.0, '2026-12-30T05:14:46.071027+00:00', '2026-12-30T05:14:46.071027+00:00', '2026-12-30T05:14:46.076600+00:00', NULL, 0, 'null', 'null');
INSERT INTO stages VALUES ('r-z376hn2p', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:47.537920+00:00', '2026-12-30T05:14:47.537920+00:00', NULL, '2026-12-30T05:14:47.594443+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-z376hn2p', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:47.594443+00:00', '2026-12-30T05:14:47.594443+00:00', NULL, '2026-12-30T05:14:47.604394+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-z376hn2p', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:47.604394+00:00', '2026-12-30T05:14:47.604394+00:00', NULL, '2026-12-30T05:14:47.683472+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-z376hn2p', 4, 'teardown', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:14:47.683472+00:00', '2026-12-30T05:14:47.683472+00:00', NULL, '2026-12-30T05:14:47.689275+00:00', 0, 'null', '{"status":"completed","reason":null,"stage":null}');
INSERT INTO tallies VALUES ('r-5sun7pwc', 2, 1, 'pane', '{"@ROOT@/claude/projects/stand-in/8c3325fe-2c03-4d02-83d2-b6d46b6e9191.jsonl":[0,542]}', '{"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-5sun7pwc', 4, 1, 'acp', '{"@ROOT@/home/runs/r-5sun7pwc/4.1.stdout":[0,237]}', '{"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-5sun7pwc', 5, 1, 'model', '{"@ROOT@/home/runs/r-5sun7pwc/5.1.stdout":[0,360]}', '{"usage":null,"tool_calls":1}');
INSERT INTO tallies VALUES ('r-8rm6ew97', 1, 1, 'a', '{"events":[0,5]}', '{"usage":null,"tool_calls":0}');
INSERT INTO tasks VALUES (1, 't-3za2azbe', 'PROJEC-1', '@ROOT@/project', 'Reject this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-7fh4msdw', 2, '@ROOT@/home/worktrees/project/r-58gdh3q6', NULL, NULL, 'null', NULL, NULL, 0, 'rejected', '2026-12-30T05:14:46.349880+00:00', NULL, NULL);
INSERT INTO tasks VALUES (2, 't-he7fpmur', 'PROJEC-2', '@ROOT@/project', 'Accept this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-z376hn2p', 1, '@ROOT@/home/worktrees/project/r-z376hn2p', NULL, NULL, 'null', NULL, NULL, 0, 'candidate', '2026-12-30T05:14:47.506349+00:00', NULL, NULL);
INSERT INTO tasks VALUES (3, 't-42qp6ar3', 'PROJEC-3', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-ndqtvgz4', 1, NULL, 'r-p7rk7943', 'one', 'null', NULL, NULL, 0, 'candidate', '2026-12-30T05:14:48.793516+00:00', NULL, NULL);
INSERT INTO tasks VALUES (4, 't-8ms4qa5x', 'PROJEC-4', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 0, '[]', 'routine morning', 0, 'r-s34js3qa', 1, NULL, NULL, NULL, 'null', 'morning', 'f-mzd647u7', 0, 'done', '2026-12-30T05:14:50.383220+00:00', NULL, NULL);
INSERT INTO tasks VALUES (5, 't-93ffmy79', 'PROJEC-5', '@ROOT@/project', '1', NULL, 'failing', 0, '[]', 'normal', 0, '[]', 'routine broken', 0, 'r-rk7bu3n4', 1, NULL, NULL, NULL, 'null', 'broken', 'f-32uuuttr', 0, 'failed', '2026-12-30T05:14:51.082206+00:00', NULL, NULL);
INSERT INTO totals VALUES ('r-5sun7pwc', 0, '{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}', 1);
INSERT INTO totals VALUES ('r-5sun7pwc', 2, '{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-5sun7pwc', 4, '{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-5sun7pwc', 5, 'null', 1);
INSERT INTO triggers VALUES (1, 'g-pbnd4wbm', 'o-me29hzn6', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, '2027-01-01T07:00:00.000000+00:00', '2026-12-30T05:14:50.142010+00:00', '2026-12-30T05:14:50.113467+00:00');
INSERT INTO triggers VALUES (2, 'g-v2kc7bz2', 'o-vkyeyzgq', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, NULL, '2026-12-30T05:14:51.124570+00:00', '2026-12-30T05:14:50.810587+00:00');
INSERT INTO triggers VALUES (3, 'g-qvs892yf', 'o-me29hzn6', 'webhook', NULL, NULL, NULL, 'bearer', 1, NULL, '2026-12-30T05:14:51.764087+00:00', '2026-12-30T05:14:51.763926+00:00');
INSERT INTO turns VALUES (1, 'r-5sun7pwc-pane', 1, 'reply', 'Done.

```json
1
```');
INSERT INTO workflows VALUES ('r-p7rk7943', 'r-p7rk7943', 4);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-58gdh3q6', '@ROOT@/project', '@ROOT@/project/.git', 0, '63b8ba05f2bf20de', 'refs/heads/main', 'removed', '{"commit":"0082609796c22ba4f1d835bbe1631a9f6448d499","fork":"0082609796c22ba4f1d835bbe1631a9f6448d499","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79860768643570303917e+09, 29960, '[]', NULL);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-z376hn2p', '@ROOT@/project', '@ROOT@/project/.git', 0, '63b8ba05f2bf20de', 'refs/heads/main', 'ready', '{"commit":"0082609796c22ba4f1d835bbe1631a9f6448d499","fork":"0082609796c22ba4f1d835bbe1631a9f6448d499","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.7986076875917031765e+09, 27230, '[]', NULL);
INSERT INTO task_words (task_words) VALUES ('rebuild');
