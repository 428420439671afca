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
INSERT INTO alerts VALUES ('a-as3ppxrk', NULL, NULL, 'failures o-68bebu3x', 'blocked', 'the routine broken has paused itself, since it has failed: a: exit status 3', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', '2026-12-30T04:22:36.104817+00:00', 'pushed');
INSERT INTO askings VALUES (1, 'r-gn9q867j.1.1 a', 'q-sg59bjdd', 'r-gn9q867j', 1, 1, 'a', NULL, 0, 'taken', NULL);
INSERT INTO askings VALUES (2, 'r-9jgqap89.1.1 a', 'q-5ubhh844', 'r-9jgqap89', 1, 1, 'a', NULL, 0, 'withdrawn', NULL);
INSERT INTO askings VALUES (3, 'r-d46zwjqt.1.1 a', 'q-ay7ddfgv', 'r-d46zwjqt', 1, 1, 'a', NULL, 0, 'open', NULL);
INSERT INTO beginnings VALUES ('r-m64587wq', 'c4125e15e19ae900d8a3bd28ef51d97eb24f39322e0ec8d9bf033c1d2c6dec02', 'p', '727929b935d83523cdec380240d2338b9a14720b2d99364e31e025a6003bbd01', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-m64587wq', 3, 'null');
INSERT INTO beginnings VALUES ('r-4daq8eza', 'c4125e15e19ae900d8a3bd28ef51d97eb24f39322e0ec8d9bf033c1d2c6dec02', 'worker:lint', 'a2f49015407317774a5175cd632b585c7c4460ad8e7f45bde395a38da882b5b0', '{"run_id":"r-m64587wq","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":1,"feedback":null,"stage":"loop","attempt":1,"faults":[],"previous":null,"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-m64587wq', 3, 'null');
INSERT INTO beginnings VALUES ('r-e6k8jyvv', 'c4125e15e19ae900d8a3bd28ef51d97eb24f39322e0ec8d9bf033c1d2c6dec02', 'worker:lint', '759e7d75d90c3f17c37f0d1c90fe50c6276f189e5c84e0930c5b9ceb52f0d46f', '{"run_id":"r-m64587wq","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":2,"feedback":{"stage":"loop","reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","details":[],"iteration":1,"max_iterations":10},"stage":"loop","attempt":1,"faults":[],"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-m64587wq', 3, 'null');
INSERT INTO beginnings VALUES ('r-6975mx45', 'c4125e15e19ae900d8a3bd28ef51d97eb24f39322e0ec8d9bf033c1d2c6dec02', 'item', '94ddb287e6a15bdd367e8a9fc8d0320f0c94e7aaec1d69a7479999ad040b27fe', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-m64587wq', 3, 'null');
INSERT INTO beginnings VALUES ('r-ufb4gcx9', 'c4125e15e19ae900d8a3bd28ef51d97eb24f39322e0ec8d9bf033c1d2c6dec02', 'item', '47e62c207516455eb902f2d9947892072d35ec84622feb2ad7e74ef9f507a6a6', '1', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-m64587wq', 3, 'null');
INSERT INTO beginnings VALUES ('r-pzazxew2', 'c4125e15e19ae900d8a3bd28ef51d97eb24f39322e0ec8d9bf033c1d2c6dec02', 'item', 'e4e7e823aa4c45511016f963a1658542e756ca88e87e89b6a8316dfcb00c2358', '"é"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-m64587wq', 3, 'null');
INSERT INTO beginnings VALUES ('r-n95eb635', '86ab010333328efd5bcf04d6d393cba43ed24416c2d631ef4645dee610d4c356', 'failing', '08b3a2e9a89e6c04f66d5cd2b613ca8e4716204aabf27756e4b7804ed3f916f7', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-n95eb635', 3, 'null');
INSERT INTO beginnings VALUES ('r-gn9q867j', '55485eb01269052f9af78da4c76e8c2fdd2f31da2800679acb55f0431fb7fd0d', 'remembering', 'ad851621bd6f8bfac3ad594c5a1a12060e17f8103c5c6a8758f1d3aa816b837d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-gn9q867j', 3, 'null');
INSERT INTO beginnings VALUES ('r-9jgqap89', '16a5cc073d489028332d519bd04bc519c404754aabf74418b1893a9e31ad8bc2', 'waiting', 'c06cda6ad14736b425540aa068a587e5aa81a4becc2b5fcc935dc97ffa1bb14d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-9jgqap89', 3, 'null');
INSERT INTO beginnings VALUES ('r-d46zwjqt', '16a5cc073d489028332d519bd04bc519c404754aabf74418b1893a9e31ad8bc2', 'waiting', 'c06cda6ad14736b425540aa068a587e5aa81a4becc2b5fcc935dc97ffa1bb14d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-d46zwjqt', 3, 'null');
INSERT INTO beginnings VALUES ('r-jd9gdu73', '7ad79d871f7f24bce771b3646be06c20e9d33712e66ab3d9fa54baaeca537183', 'pipeline+', '4919c4a9a9e0c3c35f2947a21f561164b18a78ea09d06e299ad4577ad79d75dc', '"Reject this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-jd9gdu73', 3, 'null');
INSERT INTO beginnings VALUES ('r-ef94m75h', '7ad79d871f7f24bce771b3646be06c20e9d33712e66ab3d9fa54baaeca537183', 'pipeline+', '675a5ba2005d04f664237fa9b5bbba871c8fce773a95c01bc9b0b0b27910062c', '"Reject this.\n\nAn earlier try is in the workspace, and was sent back: Again."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ef94m75h', 3, 'null');
INSERT INTO beginnings VALUES ('r-dfpye6ka', 'd92197c47f2324c818786dea41dcad0044411319fc3bf2dc76def850842a3b2b', 'pipeline+', '1e37dae48c128afb7f9d05947e9fc070fc6e29a7044f5290beabdfb7f33c1a4d', '"Accept this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-dfpye6ka', 3, 'null');
INSERT INTO beginnings VALUES ('r-r87wa4s5', '1efc48cdf171bd58706373f8c7825870876f5603f77f323b7cb00cd0e06f2471', 'pipeline+', 'd9c56fafc8aad3aecd41b675689424f7cca8b84016bf4b58ac556dd52e956d0c', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-r87wa4s5', 3, 'null');
INSERT INTO beginnings VALUES ('r-9hb34g6h', '432fdd0fc7ccbdb68ead85abb760ea0396b1bcbcce22a0b69207dd111c695e17', 'item+', '47476c682c1505b4a8949b8cf99ba423efd19b9834da4ed614fe3e36d3f0d38f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-9hb34g6h', 3, 'null');
INSERT INTO beginnings VALUES ('r-2ry4zeur', '432fdd0fc7ccbdb68ead85abb760ea0396b1bcbcce22a0b69207dd111c695e17', 'item+', '47476c682c1505b4a8949b8cf99ba423efd19b9834da4ed614fe3e36d3f0d38f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-2ry4zeur', 3, 'null');
INSERT INTO beginnings VALUES ('r-w8sjap24', '150a5dd140e200bf81b1bc097b4aaab679ec8c3b4b09e814d9fdd0665c8d5719', 'failing+', '0d5038e12ef6b48a844be13042834ad53c03c9b5fc3c431e63ff7b5654f47d59', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-w8sjap24', 3, 'null');
INSERT INTO beginnings VALUES ('r-5fkrkag8', 'f51903d39922a7fee66f4910d113f1ea11e5801e9a8acaf47fcb4202b463ee8c', 'remote', '237eead4b130af7692d4055ad19b15ee790966917b467fa8c45312561820d652', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-5fkrkag8', 3, 'null');
INSERT INTO beginnings VALUES ('r-xhpqtkfh', '31c62d795b4f355f19c8087f69e7cf9f975ead08a6b4012984c61f1881e608c0', 'pipeline', '2fe8faae25c98f3a1678035d2347526f4f6f3505bac389027fa5353a86c4e1e8', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-xhpqtkfh', 3, 'null');
INSERT INTO budgets VALUES ('agent editor', 'day', 100, NULL, NULL, 80, NULL);
INSERT INTO carried_results VALUES ('r-dfpye6ka', 0, '12f4e12a32dd3855f1d89ce96df3282f9d823d70', X'5041434B0000000200000007930D789C958D310EC2300C00F7BC223B8BDDA476232184C4239813D7A5152D41C1FD3F1DF800DB0D773A6BAA9E9480521893301EC803A632F1D80340EE2486A9103122B8776EFA321F91C390428950B2227539CA88421CBA20E150010431657179B7B9367FDB755D1EB3F9B3FCE8BA56C9EB5C3F76F1C86920883D913F1D477052B76D31D3BF4377AFEDE9BE5DBF3E54930A789C95CB310EC2300C40D13DA7F0CE1222C7241242481C82394E5D5291CA52EADE1F865EA07F7ACBB72102C829C4A91286CA249C8B272F11794E13E590D2CC22983DBAB25BD301AF5DFAF26906F77AE8D9B596DE74B3075C6F3991C7480417FFCF555DD7C54C4E8FEEADE3EB7E60893255AA02789C3334303033315128D24D492BA84C35CB4ED42BA92861C8B8F6453F6BF39CCC2F1BACFECC3DB1EED76BFEC93B004B65134635789C2BC938BC920B00078E025320789C030000000001950E789C95CB4D0E82301040E17D4FD1BDD174FAC3B4C6180D71E346E30DDA3215121002C3FD65E1057CAB6FF3782692C953812AB9E050B968B3D641790F366E20930C60D3008016539CE9C352A3431F7231C6294207458321C26443F0B694CA9414B1008AB8723BCEB25EA9EFDE2DCB53FEE9D28F39F6EDB8F05902065F29EB9C963BB525F2380C1D33FD3D8AE7EB71BFD57B7D94D79C6962C96DB71CC4171DCC43D5A307789C3331000205BDE4D2D49CCCF48C128620034E11B69B0F7A132A9AE20E9B99D7DE0EEB59606860606662A250A49B925650996A969DA8575251C29071ED8B7ED6E639995F3658FD997B62DDAFD7FC93774055162717651694E815673028AD7C7F2C659F60CA977DB60B9A835EAC0BF4BC9F0B00FA5C306EAAB98AAE26CDD5A9D709C0A10AC06EE7B5E31961');
INSERT INTO children VALUES ('r-4daq8eza', 'r-m64587wq', 7, 1, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-e6k8jyvv', 'r-m64587wq', 7, 2, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-6975mx45', 'r-m64587wq', 8, 1, 'call', NULL, 0, NULL);
INSERT INTO children VALUES ('r-ufb4gcx9', 'r-m64587wq', 9, 1, 'map', 0, 0, NULL);
INSERT INTO children VALUES ('r-pzazxew2', 'r-m64587wq', 9, 1, 'map', 1, 0, NULL);
INSERT INTO comments VALUES (1, 't-8w6xguvs', 'person', NULL, 'Sent back: Again.', '2026-12-30T04:22:31.094914+00:00', 'Again.');
INSERT INTO comments VALUES (2, 't-hxy6qj3c', 'person', NULL, 'It looks right.', '2026-12-30T04:22:32.405730+00:00', NULL);
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 1, NULL, '# One', NULL, 'person', NULL, NULL, '2026-12-30T04:22:32.613081+00:00');
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 2, NULL, '# Two', NULL, 'person', NULL, NULL, '2026-12-30T04:22:32.834651+00:00');
INSERT INTO events VALUES (1, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:22.493922Z","run_id":null,"session":"lead","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (2, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:23.356373Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (3, 'r-m64587wq', '{"type":"run","id":0,"time":"2026-12-30T04:22:23.802972Z","run_id":"r-m64587wq","session":null,"pipeline":"p","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (4, 'r-m64587wq', '{"type":"run","id":0,"time":"2026-12-30T04:22:23.816828Z","run_id":"r-m64587wq","session":null,"pipeline":"p","status":"running","reason":null,"stage":"start-up","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (5, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:23.825277Z","run_id":"r-m64587wq","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (6, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:23.828145Z","run_id":"r-m64587wq","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (7, 'r-m64587wq', '{"type":"context","id":0,"time":"2026-12-30T04:22:23.832689Z","run_id":"r-m64587wq","session":null,"stage":"pane","execution":2,"attempt":1,"sizes":{"input":8}}');
INSERT INTO events VALUES (8, 'r-m64587wq', '{"type":"session","id":0,"time":"2026-12-30T04:22:23.836113Z","run_id":"r-m64587wq","session":"r-m64587wq-pane","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (9, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:23.836113Z","run_id":null,"session":"r-m64587wq-pane","message_id":"m-634cgsn2","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (10, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:23.879246Z","run_id":null,"session":"r-m64587wq-pane","message_id":"m-634cgsn2","state":"queued","held_because":"the screen shows no input box","stuck":false}');
INSERT INTO events VALUES (11, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:24.031451Z","run_id":null,"session":"r-m64587wq-pane","message_id":"m-634cgsn2","state":"queued","held_because":"the screen is still changing","stuck":false}');
INSERT INTO events VALUES (12, 'r-m64587wq', '{"type":"session","id":0,"time":"2026-12-30T04:22:24.727988Z","run_id":"r-m64587wq","session":"r-m64587wq-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (13, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:24.741335Z","run_id":null,"session":"r-m64587wq-pane","message_id":"m-634cgsn2","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (14, 'r-m64587wq', '{"type":"session","id":0,"time":"2026-12-30T04:22:24.811344Z","run_id":"r-m64587wq","session":"r-m64587wq-pane","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (15, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:24.818168Z","run_id":null,"session":"r-m64587wq-pane","message_id":"m-634cgsn2","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (16, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:24.860966Z","run_id":null,"session":"r-m64587wq-pane","message_id":"m-634cgsn2","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (17, 'r-m64587wq', '{"type":"turn","id":0,"time":"2026-12-30T04:22:24.883806Z","run_id":"r-m64587wq","session":"r-m64587wq-pane","ending":"reply"}');
INSERT INTO events VALUES (18, 'r-m64587wq', '{"type":"session","id":0,"time":"2026-12-30T04:22:24.892513Z","run_id":"r-m64587wq","session":"r-m64587wq-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (19, 'r-m64587wq', '{"type":"usage","id":0,"time":"2026-12-30T04:22:24.906549Z","run_id":"r-m64587wq","session":null,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}}');
INSERT INTO events VALUES (20, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:24.920644Z","run_id":"r-m64587wq","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":1.095209,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (21, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:24.920644Z","run_id":"r-m64587wq","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (22, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:24.925791Z","run_id":"r-m64587wq","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (23, 'r-m64587wq', '{"type":"context","id":0,"time":"2026-12-30T04:22:24.933980Z","run_id":"r-m64587wq","session":null,"stage":"headless","execution":3,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (24, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:25.193556Z","run_id":"r-m64587wq","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.272966,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (25, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:25.193556Z","run_id":"r-m64587wq","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (26, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:25.199152Z","run_id":"r-m64587wq","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (27, 'r-m64587wq', '{"type":"context","id":0,"time":"2026-12-30T04:22:25.205018Z","run_id":"r-m64587wq","session":null,"stage":"acp","execution":4,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (28, 'r-m64587wq', '{"type":"said","id":0,"time":"2026-12-30T04:22:27.662080Z","run_id":"r-m64587wq","session":null,"stage":"acp","execution":4,"attempt":1,"kind":"tokens","text":"```json\n1\n```"}');
INSERT INTO events VALUES (29, 'r-m64587wq', '{"type":"usage","id":0,"time":"2026-12-30T04:22:27.662080Z","run_id":"r-m64587wq","session":null,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}}');
INSERT INTO events VALUES (30, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:27.796451Z","run_id":"r-m64587wq","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":2.602866,"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (31, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:27.796451Z","run_id":"r-m64587wq","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (32, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:27.798467Z","run_id":"r-m64587wq","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (33, 'r-m64587wq', '{"type":"context","id":0,"time":"2026-12-30T04:22:27.800768Z","run_id":"r-m64587wq","session":null,"stage":"model","execution":5,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (34, 'r-m64587wq', '{"type":"tool_call","id":0,"time":"2026-12-30T04:22:28.213225Z","run_id":"r-m64587wq","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","arguments":{"path":"script.sh"}}');
INSERT INTO events VALUES (35, 'r-m64587wq', '{"type":"tool_result","id":0,"time":"2026-12-30T04:22:28.313420Z","run_id":"r-m64587wq","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","result":{"path":"script.sh","content":"echo 1"},"error":null,"seconds":0.119}');
INSERT INTO events VALUES (36, 'r-m64587wq', '{"type":"said","id":0,"time":"2026-12-30T04:22:28.313420Z","run_id":"r-m64587wq","session":null,"stage":"model","execution":5,"attempt":1,"kind":"tokens","text":"\"Hi.\""}');
INSERT INTO events VALUES (37, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.315895Z","run_id":"r-m64587wq","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"Hi.","seconds":0.5194,"usage":null,"tool_calls":1}');
INSERT INTO events VALUES (38, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.315895Z","run_id":"r-m64587wq","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (39, 'r-m64587wq', '{"type":"warning","id":0,"time":"2026-12-30T04:22:28.325679Z","run_id":"r-m64587wq","session":null,"stage":"script","execution":6,"attempt":1,"text":"its `after` hook failed: exit 1\nexit status 1"}');
INSERT INTO events VALUES (40, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.327133Z","run_id":"r-m64587wq","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.011249,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (41, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.327133Z","run_id":"r-m64587wq","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (42, 'r-4daq8eza', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.328922Z","run_id":"r-4daq8eza","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-m64587wq","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (43, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.328922Z","run_id":"r-m64587wq","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-4daq8eza","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (44, 'r-4daq8eza', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.332479Z","run_id":"r-4daq8eza","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-m64587wq","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (45, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.332479Z","run_id":"r-m64587wq","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-4daq8eza","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (46, 'r-4daq8eza', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.332479Z","run_id":"r-4daq8eza","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (47, 'r-4daq8eza', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.338134Z","run_id":"r-4daq8eza","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.005671,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (48, 'r-4daq8eza', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.338134Z","run_id":"r-4daq8eza","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-m64587wq","depth":1,"task":null,"seconds":0.009277,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (49, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.338134Z","run_id":"r-m64587wq","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-4daq8eza","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (50, 'r-m64587wq', '{"type":"iteration","id":0,"time":"2026-12-30T04:22:28.360937Z","run_id":"r-m64587wq","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T04:22:28.326933Z","ended_at":"2026-12-30T04:22:28.360484Z"}}');
INSERT INTO events VALUES (51, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.360937Z","run_id":"r-m64587wq","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (52, 'r-e6k8jyvv', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.362820Z","run_id":"r-e6k8jyvv","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-m64587wq","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (53, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.362820Z","run_id":"r-m64587wq","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-e6k8jyvv","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (54, 'r-e6k8jyvv', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.366625Z","run_id":"r-e6k8jyvv","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-m64587wq","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (55, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.366625Z","run_id":"r-m64587wq","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-e6k8jyvv","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (56, 'r-e6k8jyvv', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.366625Z","run_id":"r-e6k8jyvv","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (57, 'r-e6k8jyvv', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.371978Z","run_id":"r-e6k8jyvv","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.005368,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (58, 'r-e6k8jyvv', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.371978Z","run_id":"r-e6k8jyvv","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-m64587wq","depth":1,"task":null,"seconds":0.009222,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (59, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.371978Z","run_id":"r-m64587wq","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-e6k8jyvv","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (60, 'r-m64587wq', '{"type":"iteration","id":0,"time":"2026-12-30T04:22:28.387846Z","run_id":"r-m64587wq","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T04:22:28.360484Z","ended_at":"2026-12-30T04:22:28.387321Z"}}');
INSERT INTO events VALUES (61, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.387846Z","run_id":"r-m64587wq","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"seconds":0.060388,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (62, 'r-m64587wq', '{"type":"group","id":0,"time":"2026-12-30T04:22:28.387846Z","run_id":"r-m64587wq","session":null,"group":"both","step":"started","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (63, 'r-m64587wq', '{"type":"group","id":0,"time":"2026-12-30T04:22:28.387846Z","run_id":"r-m64587wq","session":null,"group":"both","step":"iteration","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (64, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.387846Z","run_id":"r-m64587wq","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (65, 'r-6975mx45', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.393848Z","run_id":"r-6975mx45","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-m64587wq","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (66, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.393848Z","run_id":"r-m64587wq","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-6975mx45","item":null,"status":"queued","reason":null}');
INSERT INTO events VALUES (67, 'r-6975mx45', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.397247Z","run_id":"r-6975mx45","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-m64587wq","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (68, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.397247Z","run_id":"r-m64587wq","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-6975mx45","item":null,"status":"running","reason":null}');
INSERT INTO events VALUES (69, 'r-6975mx45', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.397247Z","run_id":"r-6975mx45","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (70, 'r-6975mx45', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.403391Z","run_id":"r-6975mx45","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.006174,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (71, 'r-6975mx45', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.403391Z","run_id":"r-6975mx45","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-m64587wq","depth":1,"task":null,"seconds":0.009628,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (72, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.403391Z","run_id":"r-m64587wq","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-6975mx45","item":null,"status":"completed","reason":null}');
INSERT INTO events VALUES (73, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.406867Z","run_id":"r-m64587wq","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.018997,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (74, 'r-m64587wq', '{"type":"group","id":0,"time":"2026-12-30T04:22:28.406867Z","run_id":"r-m64587wq","session":null,"group":"both","step":"ended","iteration":1,"max_iterations":1,"parallel":true,"status":"completed","reason":null,"details":[]}');
INSERT INTO events VALUES (75, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.406867Z","run_id":"r-m64587wq","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (76, 'r-ufb4gcx9', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.410279Z","run_id":"r-ufb4gcx9","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-m64587wq","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (77, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.410279Z","run_id":"r-m64587wq","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-ufb4gcx9","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (78, 'r-ufb4gcx9', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.412928Z","run_id":"r-ufb4gcx9","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-m64587wq","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (79, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.412928Z","run_id":"r-m64587wq","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-ufb4gcx9","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (80, 'r-ufb4gcx9', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.412928Z","run_id":"r-ufb4gcx9","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (81, 'r-ufb4gcx9', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.422898Z","run_id":"r-ufb4gcx9","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.009962,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (82, 'r-ufb4gcx9', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.422898Z","run_id":"r-ufb4gcx9","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-m64587wq","depth":1,"task":null,"seconds":0.01274,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (83, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.422898Z","run_id":"r-m64587wq","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-ufb4gcx9","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (84, 'r-pzazxew2', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.427443Z","run_id":"r-pzazxew2","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-m64587wq","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (85, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.427443Z","run_id":"r-m64587wq","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-pzazxew2","item":1,"status":"queued","reason":null}');
INSERT INTO events VALUES (86, 'r-pzazxew2', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.430125Z","run_id":"r-pzazxew2","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-m64587wq","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (87, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.430125Z","run_id":"r-m64587wq","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-pzazxew2","item":1,"status":"running","reason":null}');
INSERT INTO events VALUES (88, 'r-pzazxew2', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.430125Z","run_id":"r-pzazxew2","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (89, 'r-pzazxew2', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.436074Z","run_id":"r-pzazxew2","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"é","seconds":0.005949,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (90, 'r-pzazxew2', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.436074Z","run_id":"r-pzazxew2","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-m64587wq","depth":1,"task":null,"seconds":0.00883,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (91, 'r-m64587wq', '{"type":"child","id":0,"time":"2026-12-30T04:22:28.436074Z","run_id":"r-m64587wq","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-pzazxew2","item":1,"status":"completed","reason":null}');
INSERT INTO events VALUES (92, 'r-m64587wq', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.439010Z","run_id":"r-m64587wq","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-ufb4gcx9"},{"index":1,"status":"completed","output":"é","run_id":"r-pzazxew2"}],"outputs":[1,"é"]},"seconds":0.03229,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (93, 'r-m64587wq', '{"type":"session","id":0,"time":"2026-12-30T04:22:28.439010Z","run_id":"r-m64587wq","session":"r-m64587wq-pane","state":"idle","reason":null,"closing":true,"held":false}');
INSERT INTO events VALUES (94, 'r-m64587wq', '{"type":"notice","id":0,"time":"2026-12-30T04:22:28.439010Z","run_id":"r-m64587wq","session":"lead","seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (95, 'r-m64587wq', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.439010Z","run_id":"r-m64587wq","session":null,"pipeline":"p","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":4.638497,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null},"tool_calls":1}');
INSERT INTO events VALUES (96, 'r-m64587wq', '{"type":"session","id":0,"time":"2026-12-30T04:22:28.493733Z","run_id":"r-m64587wq","session":"r-m64587wq-pane","state":"exited","reason":"the session was stopped","closing":false,"held":false}');
INSERT INTO events VALUES (97, 'r-m64587wq', '{"type":"notice","id":0,"time":"2026-12-30T04:22:28.503127Z","run_id":"r-m64587wq","session":"lead","seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (98, 'r-n95eb635', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.784848Z","run_id":"r-n95eb635","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (99, 'r-n95eb635', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.793562Z","run_id":"r-n95eb635","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (100, 'r-n95eb635', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.793562Z","run_id":"r-n95eb635","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (101, 'r-n95eb635', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.815350Z","run_id":"r-n95eb635","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (102, 'r-n95eb635', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.825835Z","run_id":"r-n95eb635","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (103, 'r-n95eb635', '{"type":"stage","id":0,"time":"2026-12-30T04:22:28.832478Z","run_id":"r-n95eb635","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.038932,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (104, 'r-n95eb635', '{"type":"notice","id":0,"time":"2026-12-30T04:22:28.832478Z","run_id":"r-n95eb635","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (105, 'r-n95eb635', '{"type":"run","id":0,"time":"2026-12-30T04:22:28.832478Z","run_id":"r-n95eb635","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":null,"seconds":0.056746,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (106, 'r-n95eb635', '{"type":"notice","id":0,"time":"2026-12-30T04:22:28.870272Z","run_id":"r-n95eb635","session":null,"seq":1,"state":"failed","collected":true}');
INSERT INTO events VALUES (107, 'r-gn9q867j', '{"type":"run","id":0,"time":"2026-12-30T04:22:29.152182Z","run_id":"r-gn9q867j","session":null,"pipeline":"remembering","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (108, 'r-gn9q867j', '{"type":"run","id":0,"time":"2026-12-30T04:22:29.157483Z","run_id":"r-gn9q867j","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (109, 'r-gn9q867j', '{"type":"stage","id":0,"time":"2026-12-30T04:22:29.157483Z","run_id":"r-gn9q867j","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (110, 'r-gn9q867j', '{"type":"question","id":0,"time":"2026-12-30T04:22:29.159956Z","run_id":"r-gn9q867j","session":null,"question_id":"q-sg59bjdd","name":"a","stage":"a","state":"asked","prompt":"For whom?","deadline":null,"by":null}');
INSERT INTO events VALUES (111, 'r-gn9q867j', '{"type":"stage","id":0,"time":"2026-12-30T04:22:29.163038Z","run_id":"r-gn9q867j","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-sg59bjdd of anyone: For whom? (one of: staff, public)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (112, 'r-gn9q867j', '{"type":"notice","id":0,"time":"2026-12-30T04:22:29.163038Z","run_id":"r-gn9q867j","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (113, 'r-gn9q867j', '{"type":"run","id":0,"time":"2026-12-30T04:22:29.163038Z","run_id":"r-gn9q867j","session":null,"pipeline":"remembering","status":"blocked","reason":"a: it asks q-sg59bjdd of anyone: For whom? (one of: staff, public)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (114, 'r-gn9q867j', '{"type":"notice","id":0,"time":"2026-12-30T04:22:29.215085Z","run_id":"r-gn9q867j","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (115, 'r-gn9q867j', '{"type":"question","id":0,"time":"2026-12-30T04:22:29.579390Z","run_id":"r-gn9q867j","session":null,"question_id":"q-sg59bjdd","name":"a","stage":"a","state":"answered","prompt":null,"deadline":null,"by":"person"}');
INSERT INTO events VALUES (116, 'r-gn9q867j', '{"type":"run","id":0,"time":"2026-12-30T04:22:29.582532Z","run_id":"r-gn9q867j","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (117, 'r-gn9q867j', '{"type":"stage","id":0,"time":"2026-12-30T04:22:29.582532Z","run_id":"r-gn9q867j","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (118, 'r-gn9q867j', '{"type":"stage","id":0,"time":"2026-12-30T04:22:29.589375Z","run_id":"r-gn9q867j","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"staff","seconds":0.431905,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (119, 'r-gn9q867j', '{"type":"notice","id":0,"time":"2026-12-30T04:22:29.589375Z","run_id":"r-gn9q867j","session":null,"seq":2,"state":"completed","collected":false}');
INSERT INTO events VALUES (120, 'r-gn9q867j', '{"type":"run","id":0,"time":"2026-12-30T04:22:29.589375Z","run_id":"r-gn9q867j","session":null,"pipeline":"remembering","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.439101,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (121, 'r-9jgqap89', '{"type":"run","id":0,"time":"2026-12-30T04:22:29.944439Z","run_id":"r-9jgqap89","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (122, 'r-9jgqap89', '{"type":"run","id":0,"time":"2026-12-30T04:22:29.952986Z","run_id":"r-9jgqap89","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (123, 'r-9jgqap89', '{"type":"stage","id":0,"time":"2026-12-30T04:22:29.952986Z","run_id":"r-9jgqap89","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (124, 'r-9jgqap89', '{"type":"question","id":0,"time":"2026-12-30T04:22:29.955170Z","run_id":"r-9jgqap89","session":null,"question_id":"q-5ubhh844","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (125, 'r-9jgqap89', '{"type":"stage","id":0,"time":"2026-12-30T04:22:29.958179Z","run_id":"r-9jgqap89","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-5ubhh844 of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (126, 'r-9jgqap89', '{"type":"notice","id":0,"time":"2026-12-30T04:22:29.958179Z","run_id":"r-9jgqap89","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (127, 'r-9jgqap89', '{"type":"run","id":0,"time":"2026-12-30T04:22:29.958179Z","run_id":"r-9jgqap89","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-5ubhh844 of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (128, 'r-9jgqap89', '{"type":"notice","id":0,"time":"2026-12-30T04:22:30.010492Z","run_id":"r-9jgqap89","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (129, 'r-9jgqap89', '{"type":"run","id":0,"time":"2026-12-30T04:22:30.174170Z","run_id":"r-9jgqap89","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (130, 'r-9jgqap89', '{"type":"question","id":0,"time":"2026-12-30T04:22:30.174170Z","run_id":"r-9jgqap89","session":null,"question_id":"q-5ubhh844","name":"a","stage":"a","state":"withdrawn","prompt":null,"deadline":null,"by":null}');
INSERT INTO events VALUES (131, 'r-9jgqap89', '{"type":"stage","id":0,"time":"2026-12-30T04:22:30.174170Z","run_id":"r-9jgqap89","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (132, 'r-9jgqap89', '{"type":"stage","id":0,"time":"2026-12-30T04:22:30.176576Z","run_id":"r-9jgqap89","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"cancelled","reason":null,"details":[],"faults":[],"output":null,"seconds":0.223599,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (133, 'r-9jgqap89', '{"type":"notice","id":0,"time":"2026-12-30T04:22:30.176576Z","run_id":"r-9jgqap89","session":null,"seq":2,"state":"cancelled","collected":false}');
INSERT INTO events VALUES (134, 'r-9jgqap89', '{"type":"run","id":0,"time":"2026-12-30T04:22:30.176576Z","run_id":"r-9jgqap89","session":null,"pipeline":"waiting","status":"cancelled","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":0.23394,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (135, 'r-d46zwjqt', '{"type":"run","id":0,"time":"2026-12-30T04:22:30.381204Z","run_id":"r-d46zwjqt","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (136, 'r-d46zwjqt', '{"type":"run","id":0,"time":"2026-12-30T04:22:30.385261Z","run_id":"r-d46zwjqt","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (137, 'r-d46zwjqt', '{"type":"stage","id":0,"time":"2026-12-30T04:22:30.385261Z","run_id":"r-d46zwjqt","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (138, 'r-d46zwjqt', '{"type":"question","id":0,"time":"2026-12-30T04:22:30.389371Z","run_id":"r-d46zwjqt","session":null,"question_id":"q-ay7ddfgv","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (139, 'r-d46zwjqt', '{"type":"stage","id":0,"time":"2026-12-30T04:22:30.392091Z","run_id":"r-d46zwjqt","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-ay7ddfgv of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (140, 'r-d46zwjqt', '{"type":"notice","id":0,"time":"2026-12-30T04:22:30.392091Z","run_id":"r-d46zwjqt","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (141, 'r-d46zwjqt', '{"type":"run","id":0,"time":"2026-12-30T04:22:30.392091Z","run_id":"r-d46zwjqt","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-ay7ddfgv of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (142, 'r-d46zwjqt', '{"type":"notice","id":0,"time":"2026-12-30T04:22:30.444098Z","run_id":"r-d46zwjqt","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (143, 'r-jd9gdu73', '{"type":"run","id":0,"time":"2026-12-30T04:22:30.678209Z","run_id":"r-jd9gdu73","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (144, 'r-jd9gdu73', '{"type":"run","id":0,"time":"2026-12-30T04:22:30.685609Z","run_id":"r-jd9gdu73","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (145, 'r-jd9gdu73', '{"type":"stage","id":0,"time":"2026-12-30T04:22:30.757672Z","run_id":"r-jd9gdu73","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (146, 'r-jd9gdu73', '{"type":"stage","id":0,"time":"2026-12-30T04:22:30.759475Z","run_id":"r-jd9gdu73","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (147, 'r-jd9gdu73', '{"type":"context","id":0,"time":"2026-12-30T04:22:30.761677Z","run_id":"r-jd9gdu73","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (148, 'r-jd9gdu73', '{"type":"stage","id":0,"time":"2026-12-30T04:22:30.767744Z","run_id":"r-jd9gdu73","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.01001,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (149, 'r-jd9gdu73', '{"type":"notice","id":0,"time":"2026-12-30T04:22:30.880713Z","run_id":"r-jd9gdu73","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (150, 'r-jd9gdu73', '{"type":"run","id":0,"time":"2026-12-30T04:22:30.880713Z","run_id":"r-jd9gdu73","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.223487,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (151, 'r-jd9gdu73', '{"type":"notice","id":0,"time":"2026-12-30T04:22:31.094914Z","run_id":"r-jd9gdu73","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (152, 'r-jd9gdu73', '{"type":"task","id":0,"time":"2026-12-30T04:22:31.094914Z","run_id":"r-jd9gdu73","session":null,"task":"PROJEC-1","change":"revised","by":"person"}');
INSERT INTO events VALUES (153, 'r-jd9gdu73', '{"type":"task","id":0,"time":"2026-12-30T04:22:31.094914Z","run_id":"r-jd9gdu73","session":null,"task":"PROJEC-1","change":"comment","by":"person"}');
INSERT INTO events VALUES (154, 'r-ef94m75h', '{"type":"run","id":0,"time":"2026-12-30T04:22:31.094914Z","run_id":"r-ef94m75h","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (155, 'r-ef94m75h', '{"type":"run","id":0,"time":"2026-12-30T04:22:31.104127Z","run_id":"r-ef94m75h","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (156, 'r-ef94m75h', '{"type":"stage","id":0,"time":"2026-12-30T04:22:31.117460Z","run_id":"r-ef94m75h","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (157, 'r-ef94m75h', '{"type":"stage","id":0,"time":"2026-12-30T04:22:31.119005Z","run_id":"r-ef94m75h","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (158, 'r-ef94m75h', '{"type":"context","id":0,"time":"2026-12-30T04:22:31.121868Z","run_id":"r-ef94m75h","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (159, 'r-ef94m75h', '{"type":"stage","id":0,"time":"2026-12-30T04:22:31.128294Z","run_id":"r-ef94m75h","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.010812,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (160, 'r-ef94m75h', '{"type":"notice","id":0,"time":"2026-12-30T04:22:31.244283Z","run_id":"r-ef94m75h","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (161, 'r-ef94m75h', '{"type":"run","id":0,"time":"2026-12-30T04:22:31.244283Z","run_id":"r-ef94m75h","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.157544,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (162, 'r-ef94m75h', '{"type":"notice","id":0,"time":"2026-12-30T04:22:31.589528Z","run_id":"r-ef94m75h","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (163, 'r-ef94m75h', '{"type":"task","id":0,"time":"2026-12-30T04:22:31.589528Z","run_id":"r-ef94m75h","session":null,"task":"PROJEC-1","change":"rejected","by":"person"}');
INSERT INTO events VALUES (164, 'r-dfpye6ka', '{"type":"run","id":0,"time":"2026-12-30T04:22:31.895215Z","run_id":"r-dfpye6ka","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (165, 'r-dfpye6ka', '{"type":"run","id":0,"time":"2026-12-30T04:22:31.899551Z","run_id":"r-dfpye6ka","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (166, 'r-dfpye6ka', '{"type":"stage","id":0,"time":"2026-12-30T04:22:32.016191Z","run_id":"r-dfpye6ka","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (167, 'r-dfpye6ka', '{"type":"stage","id":0,"time":"2026-12-30T04:22:32.019447Z","run_id":"r-dfpye6ka","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (168, 'r-dfpye6ka', '{"type":"context","id":0,"time":"2026-12-30T04:22:32.026970Z","run_id":"r-dfpye6ka","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (169, 'r-dfpye6ka', '{"type":"stage","id":0,"time":"2026-12-30T04:22:32.045241Z","run_id":"r-dfpye6ka","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.029744,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (170, 'r-dfpye6ka', '{"type":"notice","id":0,"time":"2026-12-30T04:22:32.204784Z","run_id":"r-dfpye6ka","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (171, 'r-dfpye6ka', '{"type":"run","id":0,"time":"2026-12-30T04:22:32.204784Z","run_id":"r-dfpye6ka","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":0.324787,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (172, 'r-dfpye6ka', '{"type":"task","id":0,"time":"2026-12-30T04:22:32.405730Z","run_id":"r-dfpye6ka","session":null,"task":"PROJEC-2","change":"comment","by":"person"}');
INSERT INTO events VALUES (173, 'r-dfpye6ka', '{"type":"task","id":0,"time":"2026-12-30T04:22:32.613081Z","run_id":"r-dfpye6ka","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (174, 'r-dfpye6ka', '{"type":"task","id":0,"time":"2026-12-30T04:22:32.834651Z","run_id":"r-dfpye6ka","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (175, 'r-r87wa4s5', '{"type":"run","id":0,"time":"2026-12-30T04:22:33.079639Z","run_id":"r-r87wa4s5","session":null,"pipeline":"workflow","status":"running","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (176, 'r-9hb34g6h', '{"type":"run","id":0,"time":"2026-12-30T04:22:33.343431Z","run_id":"r-9hb34g6h","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (177, 'r-9hb34g6h', '{"type":"run","id":0,"time":"2026-12-30T04:22:33.349852Z","run_id":"r-9hb34g6h","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (178, 'r-9hb34g6h', '{"type":"stage","id":0,"time":"2026-12-30T04:22:33.349852Z","run_id":"r-9hb34g6h","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (179, 'r-9hb34g6h', '{"type":"stage","id":0,"time":"2026-12-30T04:22:33.364646Z","run_id":"r-9hb34g6h","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.014689,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (180, 'r-9hb34g6h', '{"type":"run","id":0,"time":"2026-12-30T04:22:33.376154Z","run_id":"r-9hb34g6h","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":0.039319,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (181, 'r-r87wa4s5', '{"type":"notice","id":0,"time":"2026-12-30T04:22:33.768149Z","run_id":"r-r87wa4s5","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (182, 'r-r87wa4s5', '{"type":"run","id":0,"time":"2026-12-30T04:22:33.768149Z","run_id":"r-r87wa4s5","session":null,"pipeline":"workflow","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.688602,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (183, NULL, '{"type":"routine","id":0,"time":"2026-12-30T04:22:34.789681Z","run_id":null,"session":null,"routine":"morning","change":"added"}');
INSERT INTO events VALUES (184, 'r-2ry4zeur', '{"type":"run","id":0,"time":"2026-12-30T04:22:35.058018Z","run_id":"r-2ry4zeur","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (185, NULL, '{"type":"firing","id":0,"time":"2026-12-30T04:22:35.058018Z","run_id":null,"session":null,"routine":"morning","firing":"f-72uyz38e","status":"queued","reason":null,"task":"PROJEC-4"}');
INSERT INTO events VALUES (186, 'r-2ry4zeur', '{"type":"run","id":0,"time":"2026-12-30T04:22:35.064416Z","run_id":"r-2ry4zeur","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (187, 'r-2ry4zeur', '{"type":"stage","id":0,"time":"2026-12-30T04:22:35.064416Z","run_id":"r-2ry4zeur","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (188, 'r-2ry4zeur', '{"type":"stage","id":0,"time":"2026-12-30T04:22:35.080436Z","run_id":"r-2ry4zeur","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.01594,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (189, 'r-2ry4zeur', '{"type":"notice","id":0,"time":"2026-12-30T04:22:35.093045Z","run_id":"r-2ry4zeur","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (190, 'r-2ry4zeur', '{"type":"run","id":0,"time":"2026-12-30T04:22:35.093045Z","run_id":"r-2ry4zeur","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":0.037067,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (191, NULL, '{"type":"routine","id":0,"time":"2026-12-30T04:22:35.815102Z","run_id":null,"session":null,"routine":"broken","change":"added"}');
INSERT INTO events VALUES (192, 'r-w8sjap24', '{"type":"run","id":0,"time":"2026-12-30T04:22:36.062937Z","run_id":"r-w8sjap24","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (193, NULL, '{"type":"firing","id":0,"time":"2026-12-30T04:22:36.062937Z","run_id":null,"session":null,"routine":"broken","firing":"f-2xcvdenu","status":"queued","reason":null,"task":"PROJEC-5"}');
INSERT INTO events VALUES (194, 'r-w8sjap24', '{"type":"run","id":0,"time":"2026-12-30T04:22:36.071760Z","run_id":"r-w8sjap24","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (195, 'r-w8sjap24', '{"type":"stage","id":0,"time":"2026-12-30T04:22:36.071760Z","run_id":"r-w8sjap24","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (196, 'r-w8sjap24', '{"type":"stage","id":0,"time":"2026-12-30T04:22:36.086729Z","run_id":"r-w8sjap24","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (197, 'r-w8sjap24', '{"type":"stage","id":0,"time":"2026-12-30T04:22:36.098255Z","run_id":"r-w8sjap24","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (198, 'r-w8sjap24', '{"type":"stage","id":0,"time":"2026-12-30T04:22:36.104817Z","run_id":"r-w8sjap24","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.03306,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (199, 'r-w8sjap24', '{"type":"notice","id":0,"time":"2026-12-30T04:22:36.104817Z","run_id":"r-w8sjap24","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (200, 'r-w8sjap24', '{"type":"run","id":0,"time":"2026-12-30T04:22:36.104817Z","run_id":"r-w8sjap24","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":0.044018,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (201, NULL, '{"type":"routine","id":0,"time":"2026-12-30T04:22:36.104817Z","run_id":null,"session":null,"routine":"broken","change":"paused"}');
INSERT INTO events VALUES (202, NULL, '{"type":"alert","id":0,"time":"2026-12-30T04:22:36.104817Z","run_id":null,"session":null,"alert_id":"a-as3ppxrk","reason":"the routine broken has paused itself, since it has failed: a: exit status 3"}');
INSERT INTO events VALUES (203, NULL, '{"type":"routine","id":0,"time":"2026-12-30T04:22:36.560677Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (204, NULL, '{"type":"routine","id":0,"time":"2026-12-30T04:22:36.751616Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (205, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:36.976737Z","run_id":null,"session":"lead","message_id":"m-fkdb99ra","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (206, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.023880Z","run_id":null,"session":"lead","message_id":"m-fkdb99ra","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (207, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:37.066138Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (208, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.072122Z","run_id":null,"session":"lead","message_id":"m-fkdb99ra","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (209, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.099817Z","run_id":null,"session":"lead","message_id":"m-fkdb99ra","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (210, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:37.111261Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (211, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.333680Z","run_id":null,"session":"lead","message_id":"m-6z7d243m","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (212, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T04:22:37.333680Z","run_id":null,"session":"lead","compaction_id":"c-e213b4a6","step":"preparing","outcome":null,"reason":null}');
INSERT INTO events VALUES (213, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.345988Z","run_id":null,"session":"lead","message_id":"m-6z7d243m","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (214, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:37.388842Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (215, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.391812Z","run_id":null,"session":"lead","message_id":"m-6z7d243m","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (216, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.407468Z","run_id":null,"session":"lead","message_id":"m-6z7d243m","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (217, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:37.429319Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (218, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.432679Z","run_id":null,"session":"lead","message_id":"m-h2hv94ss","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (219, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T04:22:37.432679Z","run_id":null,"session":"lead","compaction_id":"c-e213b4a6","step":"compacting","outcome":null,"reason":null}');
INSERT INTO events VALUES (220, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.476783Z","run_id":null,"session":"lead","message_id":"m-h2hv94ss","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (221, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:37.534803Z","run_id":null,"session":"lead","state":"compacting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (222, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.540771Z","run_id":null,"session":"lead","message_id":"m-h2hv94ss","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (223, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.560950Z","run_id":null,"session":"lead","message_id":"m-5ra56skt","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (224, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T04:22:37.560950Z","run_id":null,"session":"lead","compaction_id":"c-e213b4a6","step":"compacted","outcome":null,"reason":null}');
INSERT INTO events VALUES (225, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.568785Z","run_id":null,"session":"lead","message_id":"m-5ra56skt","state":"queued","held_because":"the agent is compacting","stuck":false}');
INSERT INTO events VALUES (226, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:37.581006Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (227, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.624331Z","run_id":null,"session":"lead","message_id":"m-5ra56skt","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (228, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:37.665687Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (229, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.676269Z","run_id":null,"session":"lead","message_id":"m-5ra56skt","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (230, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.693980Z","run_id":null,"session":"lead","message_id":"m-5ra56skt","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (231, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.714414Z","run_id":null,"session":"lead","message_id":"m-8273snhd","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (232, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T04:22:37.714414Z","run_id":null,"session":"lead","compaction_id":"c-e213b4a6","step":"restoring","outcome":null,"reason":null}');
INSERT INTO events VALUES (233, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.717903Z","run_id":null,"session":"lead","message_id":"m-8273snhd","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (234, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:37.725967Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (235, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.771875Z","run_id":null,"session":"lead","message_id":"m-8273snhd","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (236, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:37.835098Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (237, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.841946Z","run_id":null,"session":"lead","message_id":"m-8273snhd","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (238, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.867898Z","run_id":null,"session":"lead","message_id":"m-8273snhd","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (239, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.904428Z","run_id":null,"session":"lead","message_id":"m-6ph3ythp","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (240, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T04:22:37.904428Z","run_id":null,"session":"lead","compaction_id":"c-e213b4a6","step":"auditing","outcome":null,"reason":null}');
INSERT INTO events VALUES (241, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.909934Z","run_id":null,"session":"lead","message_id":"m-6ph3ythp","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (242, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:37.919077Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (243, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:37.965138Z","run_id":null,"session":"lead","message_id":"m-6ph3ythp","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (244, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:38.011871Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (245, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:38.015102Z","run_id":null,"session":"lead","message_id":"m-6ph3ythp","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (246, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:38.040399Z","run_id":null,"session":"lead","message_id":"m-6ph3ythp","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (247, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:38.050074Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (248, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T04:22:38.054162Z","run_id":null,"session":"lead","compaction_id":"c-e213b4a6","step":null,"outcome":"completed","reason":null}');
INSERT INTO events VALUES (249, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:38.294170Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":true}');
INSERT INTO events VALUES (250, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:38.487068Z","run_id":null,"session":"lead","message_id":"m-62y86e73","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (251, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:38.500337Z","run_id":null,"session":"lead","message_id":"m-62y86e73","state":"queued","held_because":"a person holds the session","stuck":false}');
INSERT INTO events VALUES (252, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:38.690332Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":true,"held":true}');
INSERT INTO events VALUES (253, NULL, '{"type":"message","id":0,"time":"2026-12-30T04:22:38.738071Z","run_id":null,"session":"lead","message_id":"m-62y86e73","state":"cancelled","held_because":"the session was stopped","stuck":false}');
INSERT INTO events VALUES (254, NULL, '{"type":"session","id":0,"time":"2026-12-30T04:22:38.738071Z","run_id":null,"session":"lead","state":"exited","reason":"the session was stopped","closing":false,"held":true}');
INSERT INTO events VALUES (255, 'r-5fkrkag8', '{"type":"run","id":0,"time":"2026-12-30T04:22:42.543388Z","run_id":"r-5fkrkag8","session":null,"pipeline":"remote","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (256, 'r-5fkrkag8', '{"type":"run","id":0,"time":"2026-12-30T04:22:42.549746Z","run_id":"r-5fkrkag8","session":null,"pipeline":"remote","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (257, 'r-5fkrkag8', '{"type":"stage","id":0,"time":"2026-12-30T04:22:42.549746Z","run_id":"r-5fkrkag8","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":"big","status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (258, 'r-5fkrkag8', '{"type":"placed","id":0,"time":"2026-12-30T04:22:43.644299Z","run_id":"r-5fkrkag8","session":null,"stage":"a","execution":1,"attempt":1,"pool":"big","machine":"host-241ee7"}');
INSERT INTO events VALUES (259, 'r-5fkrkag8', '{"type":"stage","id":0,"time":"2026-12-30T04:22:43.970840Z","run_id":"r-5fkrkag8","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":"big","status":"completed","reason":null,"details":[],"faults":[],"output":"far","seconds":1.421119,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (260, 'r-5fkrkag8', '{"type":"notice","id":0,"time":"2026-12-30T04:22:43.970840Z","run_id":"r-5fkrkag8","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (261, 'r-5fkrkag8', '{"type":"run","id":0,"time":"2026-12-30T04:22:43.970840Z","run_id":"r-5fkrkag8","session":null,"pipeline":"remote","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":1.431129,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (262, 'r-5fkrkag8', '{"type":"notice","id":0,"time":"2026-12-30T04:22:43.979232Z","run_id":"r-5fkrkag8","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (263, 'r-xhpqtkfh', '{"type":"run","id":0,"time":"2026-12-30T04:22:44.520434Z","run_id":"r-xhpqtkfh","session":null,"pipeline":"pipeline","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (264, 'r-xhpqtkfh', '{"type":"run","id":0,"time":"2026-12-30T04:22:44.582363Z","run_id":"r-xhpqtkfh","session":null,"pipeline":"pipeline","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (265, 'r-xhpqtkfh', '{"type":"stage","id":0,"time":"2026-12-30T04:22:44.582363Z","run_id":"r-xhpqtkfh","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (266, 'r-xhpqtkfh', '{"type":"stage","id":0,"time":"2026-12-30T04:22:45.812504Z","run_id":"r-xhpqtkfh","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"lost","reason":"the supervisor stopped while `hang` may have been at work","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (267, 'r-xhpqtkfh', '{"type":"notice","id":0,"time":"2026-12-30T04:22:45.812504Z","run_id":"r-xhpqtkfh","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (268, 'r-xhpqtkfh', '{"type":"run","id":0,"time":"2026-12-30T04:22:45.812504Z","run_id":"r-xhpqtkfh","session":null,"pipeline":"pipeline","status":"blocked","reason":"a: the supervisor stopped while `hang` may have been at work","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (269, NULL, '{"type":"pause","id":0,"time":"2026-12-30T04:22:46.044589Z","run_id":null,"session":null,"paused":true}');
INSERT INTO firings VALUES (1, 'f-72uyz38e', 'o-asuretfk', 1, NULL, 'manual', '2026-12-30T04:22:35.036457+00:00', 1, 'Etc/UTC', 'completed', NULL, 'PROJEC-4', 'r-2ry4zeur', '{}', 'null', '1f7ffb3681bd6c6f97054723', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-30T04:22:35.036457+00:00', '2026-12-30T04:22:35.064416+00:00', '2026-12-30T04:22:35.093045+00:00', 0);
INSERT INTO firings VALUES (2, 'f-2xcvdenu', 'o-68bebu3x', 1, NULL, 'manual', '2026-12-30T04:22:36.044275+00:00', 1, 'Etc/UTC', 'failed', 'a: exit status 3', 'PROJEC-5', 'r-w8sjap24', '{}', 'null', '2e35d11bbec9c67e3b10a5ff', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-30T04:22:36.044275+00:00', '2026-12-30T04:22:36.071760+00:00', '2026-12-30T04:22:36.104817+00:00', 0);
INSERT INTO iterations VALUES ('r-m64587wq', 7, 1, '{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T04:22:28.326933Z","ended_at":"2026-12-30T04:22:28.360484Z"}');
INSERT INTO iterations VALUES ('r-m64587wq', 7, 2, '{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T04:22:28.360484Z","ended_at":"2026-12-30T04:22:28.387321Z"}');
INSERT INTO keys VALUES ('answer', '307d2dcf47b31815e633c31f', 'q-sg59bjdd');
INSERT INTO keys VALUES ('comment', '61480fe7f5dcb8b13046de48', 't-hxy6qj3c');
INSERT INTO keys VALUES ('compaction', '8808eddd8c5004bf7d33ee06', 'c-e213b4a6');
INSERT INTO keys VALUES ('document', '32561e107aa0d4840c92a422', '2');
INSERT INTO keys VALUES ('document', '579ccf926b73fc7bc9e0ddaa', '1');
INSERT INTO keys VALUES ('event', 'r-dfpye6ka.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ef94m75h.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-jd9gdu73.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-m64587wq.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-m64587wq.3.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-m64587wq.4.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-m64587wq.5.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-m64587wq.6.1.after0', 'logged');
INSERT INTO keys VALUES ('message:lead', 'send 15cad96ba735ca11a6daa264', 'm-fkdb99ra');
INSERT INTO keys VALUES ('message:lead', 'send 821d3919e86f24f5236c249d', 'm-62y86e73');
INSERT INTO keys VALUES ('message:r-m64587wq-pane', 'prompt r-m64587wq.2.1', 'm-634cgsn2');
INSERT INTO keys VALUES ('routine', '3aae9cd3b39a371444c15f0e', 'o-68bebu3x');
INSERT INTO keys VALUES ('routine', '73287f94b40a2fddd983ab47', 'o-asuretfk');
INSERT INTO keys VALUES ('routine', 'd2095009627f0aeb1c7e89d5', 'o-asuretfk');
INSERT INTO keys VALUES ('run', '288dd9c7915e60300137255e', 'r-n95eb635');
INSERT INTO keys VALUES ('run', '2bcf1d31864c7b3b93f58513', 'r-d46zwjqt');
INSERT INTO keys VALUES ('run', '363840a4ac8d07c094896465', 'r-gn9q867j');
INSERT INTO keys VALUES ('run', '4f0591c4243dcda035bd6b43', 'r-9jgqap89');
INSERT INTO keys VALUES ('run', '5548ca5db66e61955548b591', 'r-m64587wq');
INSERT INTO keys VALUES ('run', '892d71d923f7b2d9ea8cc7c2', 'r-xhpqtkfh');
INSERT INTO keys VALUES ('run', '9462f16ae3e9abac24738023', 'r-r87wa4s5');
INSERT INTO keys VALUES ('run', 'a2f8521a885f7a23fd1d2216', 'r-r87wa4s5');
INSERT INTO keys VALUES ('run', 'eac69dab15e12c1e3e07421f', 'r-5fkrkag8');
INSERT INTO keys VALUES ('run', 'r-m64587wq.7.1.0', 'r-4daq8eza');
INSERT INTO keys VALUES ('run', 'r-m64587wq.7.2.0', 'r-e6k8jyvv');
INSERT INTO keys VALUES ('run', 'r-m64587wq.8.1.None', 'r-6975mx45');
INSERT INTO keys VALUES ('run', 'r-m64587wq.9.1.0', 'r-ufb4gcx9');
INSERT INTO keys VALUES ('run', 'r-m64587wq.9.1.1', 'r-pzazxew2');
INSERT INTO keys VALUES ('run', 'task t-8w6xguvs 1', 'r-jd9gdu73');
INSERT INTO keys VALUES ('run', 'task t-8w6xguvs 2', 'r-ef94m75h');
INSERT INTO keys VALUES ('run', 'task t-ds9v7p93 1', 'r-2ry4zeur');
INSERT INTO keys VALUES ('run', 'task t-hxy6qj3c 1', 'r-dfpye6ka');
INSERT INTO keys VALUES ('run', 'task t-qnfkbmfs 1', 'r-w8sjap24');
INSERT INTO keys VALUES ('run', 'task t-r5agk2u5 1', 'r-9hb34g6h');
INSERT INTO keys VALUES ('session', 'efc5020b76a0262f1ff6d8ce', 'lead');
INSERT INTO keys VALUES ('session', 'prompt r-m64587wq.2.1', 'r-m64587wq-pane');
INSERT INTO keys VALUES ('task', '2938edf68f6d6887864cc9fe', 't-r5agk2u5');
INSERT INTO keys VALUES ('task', '337819ece1e23495a46e863c', 't-8w6xguvs');
INSERT INTO keys VALUES ('task', '422233c02d4c41b6b15bb200', 't-hxy6qj3c');
INSERT INTO keys VALUES ('task', 'd9cdfdc1d83efd65c19d8225', 't-8w6xguvs');
INSERT INTO keys VALUES ('task', 'f-2xcvdenu', 't-qnfkbmfs');
INSERT INTO keys VALUES ('task', 'f-72uyz38e', 't-ds9v7p93');
INSERT INTO keys VALUES ('trigger', '8af44aee0ad3b2d24c7974fb', 'g-numbbhdg');
INSERT INTO messages VALUES (1, 'm-634cgsn2', 'r-m64587wq-pane', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-30T04:22:23.836113+00:00', '2026-12-30T04:22:24.777066+00:00', '2026-12-30T04:22:24.860966+00:00', '## The run''s input
[1, "é"]

## Your task
Build.

When you have finished, end your reply with your report: a JSON value in a fenced code block marked json, with nothing after it.
An object with a short "summary" will do.');
INSERT INTO messages VALUES (9, 'm-fkdb99ra', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-30T04:22:36.976737+00:00', '2026-12-30T04:22:37.047372+00:00', '2026-12-30T04:22:37.099817+00:00', 'Build.');
INSERT INTO messages VALUES (15, 'm-6z7d243m', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'prepare', 0, 1, 1, 1, '2026-12-30T04:22:37.333680+00:00', '2026-12-30T04:22:37.369955+00:00', '2026-12-30T04:22:37.407468+00:00', 'Your context (0% used) is about to be compacted. First write a restore map for yourself, to the file "@ROOT@/project/.cuelight-maps/lead.c-e213b4a6.md". Put in it your goal, what is done, what comes next, the decisions made and why, what you were told to do or to avoid, and the files that you must read again. Any summary of this conversation should name that file.

Its last line must be: <!-- cuelight-map-complete c-e213b4a6 -->

If you cannot write there, give the map as your reply, with the same last line. Then end your turn, and start no other work.');
INSERT INTO messages VALUES (21, 'm-h2hv94ss', 'lead', 'delivered', 'screen', NULL, NULL, 0, 0, 'compact', 0, 1, 1, 1, '2026-12-30T04:22:37.432679+00:00', '2026-12-30T04:22:37.503539+00:00', '2026-12-30T04:22:37.540771+00:00', '/compact Keep the goal, the state of the work and all standing instructions. Note that the user has asked for a restore and an audit, in messages from Cuelight that will follow. Name the restore map, "@ROOT@/project/.cuelight-maps/lead.c-e213b4a6.md".');
INSERT INTO messages VALUES (26, 'm-5ra56skt', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'boundary', 0, 1, 1, 1, '2026-12-30T04:22:37.560950+00:00', '2026-12-30T04:22:37.646192+00:00', '2026-12-30T04:22:37.693980+00:00', 'Your context has just been compacted. Reply with the one word READY, and do nothing else. The next message says how to pick up your work.');
INSERT INTO messages VALUES (33, 'm-8273snhd', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'restore', 0, 1, 1, 1, '2026-12-30T04:22:37.714414+00:00', '2026-12-30T04:22:37.803829+00:00', '2026-12-30T04:22:37.867898+00:00', 'Your context was compacted, so restore it now. Read your restore map, "@ROOT@/project/.cuelight-maps/lead.c-e213b4a6.md", and then every file that it lists.

Cuelight has no stage or open run on record for you.

Then say in a few lines where you stand, and end your turn without starting other work.');
INSERT INTO messages VALUES (40, 'm-6ph3ythp', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'audit', 0, 1, 1, 1, '2026-12-30T04:22:37.904428+00:00', '2026-12-30T04:22:37.987359+00:00', '2026-12-30T04:22:38.040399+00:00', 'Audit your restore. List each file that your work depends on as FULL, PARTIAL or NOT_READ, by how much of it you have read since the compaction. Read what is missing. End with the final list, and with anything that you could not recover.');
INSERT INTO messages VALUES (47, 'm-62y86e73', 'lead', 'cancelled', NULL, 'the session was stopped', '2026-12-30T04:22:38.738071+00:00', 0, 0, NULL, 0, 0, 0, 0, '2026-12-30T04:22:38.487068+00:00', NULL, NULL, 'This one is held.');
INSERT INTO notices VALUES (1, 'r-m64587wq', 1, 'completed', NULL, 'lead', '2026-12-30T04:22:28.439010+00:00', 1, NULL, NULL);
INSERT INTO notices VALUES (2, 'r-n95eb635', 1, 'failed', 'a: exit status 3', NULL, '2026-12-30T04:22:28.832478+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (3, 'r-gn9q867j', 1, 'blocked', 'a: it asks q-sg59bjdd of anyone: For whom? (one of: staff, public)', NULL, '2026-12-30T04:22:29.163038+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (4, 'r-gn9q867j', 2, 'completed', NULL, NULL, '2026-12-30T04:22:29.589375+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (5, 'r-9jgqap89', 1, 'blocked', 'a: it asks q-5ubhh844 of anyone: Why? (text)', NULL, '2026-12-30T04:22:29.958179+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (6, 'r-9jgqap89', 2, 'cancelled', NULL, NULL, '2026-12-30T04:22:30.176576+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (7, 'r-d46zwjqt', 1, 'blocked', 'a: it asks q-ay7ddfgv of anyone: Why? (text)', NULL, '2026-12-30T04:22:30.392091+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (8, 'r-jd9gdu73', 1, 'completed', NULL, NULL, '2026-12-30T04:22:30.880713+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (9, 'r-ef94m75h', 1, 'completed', NULL, NULL, '2026-12-30T04:22:31.244283+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (10, 'r-dfpye6ka', 1, 'completed', NULL, NULL, '2026-12-30T04:22:32.204784+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (11, 'r-r87wa4s5', 1, 'completed', NULL, NULL, '2026-12-30T04:22:33.768149+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (12, 'r-2ry4zeur', 1, 'completed', NULL, NULL, '2026-12-30T04:22:35.093045+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (13, 'r-w8sjap24', 1, 'failed', 'a: exit status 3', NULL, '2026-12-30T04:22:36.104817+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (14, 'r-5fkrkag8', 1, 'completed', NULL, NULL, '2026-12-30T04:22:43.970840+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (15, 'r-xhpqtkfh', 1, 'blocked', 'a: the supervisor stopped while `hang` may have been at work', NULL, '2026-12-30T04:22:45.812504+00:00', 0, 'pushed', NULL);
INSERT INTO parts VALUES ('r-xhpqtkfh.1.1', 0, '{"a":1}');
INSERT INTO parts VALUES ('r-xhpqtkfh.1.1', 1, NULL);
INSERT INTO placements VALUES ('r-5fkrkag8.1.1', 'r-5fkrkag8', 1, 1, 'big', '{"address":"127.0.0.1:44823","namespace":"default","tls":null,"api_key_file":null}', 'host-241ee7', 1);
INSERT INTO prefixes VALUES ('PROJEC', 5);
INSERT INTO projects VALUES ('42b39262c4930b26', '@ROOT@/project', '[]');
INSERT INTO questions VALUES (1, 'q-sg59bjdd', '1fb67f29dd2b0f3a70f1c77588e7055e458643e2c734b1f821b1585f20f1306a', '1fb67f29dd2b0f3a70f1c77588e7055e458643e2c734b1f821b1585f20f1306a', '@ROOT@/project', 'remembering', 'r-gn9q867j', 'a', NULL, 'a', 'choice', 'For whom?', NULL, '{"enum":["staff","public"]}', 'anyone', 'project', '@ROOT@/project', NULL, 'answered', 0, '"staff"', 'person', '["r-gn9q867j"]', '2026-12-30T04:22:29.159304+00:00', '2026-12-30T04:22:29.579390+00:00', NULL);
INSERT INTO questions VALUES (2, 'q-5ubhh844', 'd98ff6e92064208b78b0de567138cf403e8e3bd10926340227f2ac1b2b760bcb', 'd98ff6e92064208b78b0de567138cf403e8e3bd10926340227f2ac1b2b760bcb', '@ROOT@/project', 'waiting', 'r-9jgqap89', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-9jgqap89.1.1 a', NULL, 'withdrawn', 0, 'null', NULL, '[]', '2026-12-30T04:22:29.954680+00:00', NULL, NULL);
INSERT INTO questions VALUES (3, 'q-ay7ddfgv', 'cbe52a0c7f218788167dd081e764a57b8555aa95d7b34895e1b1531e4ab52c38', 'cbe52a0c7f218788167dd081e764a57b8555aa95d7b34895e1b1531e4ab52c38', '@ROOT@/project', 'waiting', 'r-d46zwjqt', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-d46zwjqt.1.1 a', NULL, 'pending', 0, 'null', NULL, '[]', '2026-12-30T04:22:30.388762+00:00', NULL, NULL);
INSERT INTO results VALUES ('r-jd9gdu73', 't-8w6xguvs', 1, 'b09860787d0224833e3fcc54280945fa4b4558b066f0b9b8b40a9984eb761f89', '{}', '["r-jd9gdu73.txt"]', 1, '2026-12-30T04:22:30.871069+00:00', 'revised', 'person', '2026-12-30T04:22:31.094914+00:00', 'Again.', NULL, 'aba59506bbfd3576142d4fbeb8a87dcf4a55cf51', '275789cf3350e751f213ee7b49984ff63fba7f17', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-ef94m75h', 't-8w6xguvs', 2, 'c1e5ce08beef533746221af4619899655f27bf901485c4e3a6f9287888de0fd6', '{}', '["r-ef94m75h.txt","r-jd9gdu73.txt"]', 1, '2026-12-30T04:22:31.228966+00:00', 'rejected', 'person', '2026-12-30T04:22:31.589528+00:00', 'No.', NULL, '6306a8959485fdd120cd7537056a8e12bd6a6ab8', '275789cf3350e751f213ee7b49984ff63fba7f17', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-dfpye6ka', 't-hxy6qj3c', 1, '6b0ede4e3d3ce9252a7c4ba2529e54eed2b98f599a54a90c1f86bfe3a025c35f', '{}', '["r-dfpye6ka.txt"]', 1, '2026-12-30T04:22:32.190772+00:00', NULL, NULL, NULL, NULL, NULL, '968792501e7dced31398545030bc736c9dc102b6', '275789cf3350e751f213ee7b49984ff63fba7f17', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-9hb34g6h', 't-r5agk2u5', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 1, '2026-12-30T04:22:33.373825+00:00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-2ry4zeur', 't-ds9v7p93', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 0, '2026-12-30T04:22:35.090901+00:00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]');
INSERT INTO routine_revisions VALUES ('o-asuretfk', 1, '{"title":"morning","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T04:22:34.789681+00:00');
INSERT INTO routine_revisions VALUES ('o-68bebu3x', 1, '{"title":"broken","instructions":"1","agent":null,"pipeline":"failing","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T04:22:35.815102+00:00');
INSERT INTO routine_revisions VALUES ('o-asuretfk', 2, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T04:22:36.560677+00:00');
INSERT INTO routine_revisions VALUES ('o-asuretfk', 3, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true},{"kind":"webhook","cron":null,"tz":null,"every":null,"signing":"bearer","enabled":true}]', 'person', '2026-12-30T04:22:36.751616+00:00');
INSERT INTO routines VALUES ('o-asuretfk', 'morning', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 3, 'Each new year', '1', NULL, 'item', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 0, NULL, 0, 0, '2026-12-30T04:22:34.756161+00:00', '2026-12-30T04:22:36.751616+00:00', 'enqueue');
INSERT INTO routines VALUES ('o-68bebu3x', 'broken', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 1, 'broken', '1', NULL, 'failing', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 1, 'it has failed: a: exit status 3', 1, 0, '2026-12-30T04:22:35.520113+00:00', '2026-12-30T04:22:35.815102+00:00', 'enqueue');
INSERT INTO runs VALUES (1, 'r-m64587wq', 'p', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, NULL, 0, NULL, NULL, '{"a":1}', '2026-12-30T04:22:23.800513+00:00', '2026-12-30T04:22:28.439010+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (2, 'r-4daq8eza', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-m64587wq', 1, NULL, NULL, 'null', '2026-12-30T04:22:28.328857+00:00', '2026-12-30T04:22:28.338134+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (3, 'r-e6k8jyvv', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-m64587wq', 1, NULL, NULL, 'null', '2026-12-30T04:22:28.362756+00:00', '2026-12-30T04:22:28.371978+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (4, 'r-6975mx45', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-m64587wq', 1, NULL, NULL, 'null', '2026-12-30T04:22:28.393763+00:00', '2026-12-30T04:22:28.403391+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (5, 'r-ufb4gcx9', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-m64587wq', 1, NULL, NULL, 'null', '2026-12-30T04:22:28.410158+00:00', '2026-12-30T04:22:28.422898+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (6, 'r-pzazxew2', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-m64587wq', 1, NULL, NULL, 'null', '2026-12-30T04:22:28.427244+00:00', '2026-12-30T04:22:28.436074+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (7, 'r-n95eb635', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T04:22:28.775732+00:00', '2026-12-30T04:22:28.832478+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (8, 'r-gn9q867j', 'remembering', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T04:22:29.150274+00:00', '2026-12-30T04:22:29.589375+00:00', NULL, 0.419494, 1);
INSERT INTO runs VALUES (9, 'r-9jgqap89', 'waiting', 'cancelled', 'a', NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T04:22:29.942636+00:00', '2026-12-30T04:22:30.176576+00:00', NULL, 0.215991, 1);
INSERT INTO runs VALUES (10, 'r-d46zwjqt', 'waiting', 'blocked', 'a', 'a: it asks q-ay7ddfgv of anyone: Why? (text)', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T04:22:30.378987+00:00', NULL, '2026-12-30T04:22:30.392091+00:00', 0.0, 1);
INSERT INTO runs VALUES (11, 'r-jd9gdu73', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-jd9gdu73', NULL, NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-30T04:22:30.657226+00:00', '2026-12-30T04:22:30.880713+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (12, 'r-ef94m75h', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-jd9gdu73', 'r-jd9gdu73', NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-30T04:22:31.086739+00:00', '2026-12-30T04:22:31.244283+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (13, 'r-dfpye6ka', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-dfpye6ka', NULL, NULL, 0, NULL, 'PROJEC-2', 'null', '2026-12-30T04:22:31.879997+00:00', '2026-12-30T04:22:32.204784+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (14, 'r-r87wa4s5', 'workflow', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T04:22:33.079547+00:00', '2026-12-30T04:22:33.768149+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (15, 'r-9hb34g6h', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-3', 'null', '2026-12-30T04:22:33.336835+00:00', '2026-12-30T04:22:33.376154+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (16, 'r-2ry4zeur', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-4', 'null', '2026-12-30T04:22:35.055978+00:00', '2026-12-30T04:22:35.093045+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (17, 'r-w8sjap24', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-5', 'null', '2026-12-30T04:22:36.060799+00:00', '2026-12-30T04:22:36.104817+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (18, 'r-5fkrkag8', 'remote', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T04:22:42.539711+00:00', '2026-12-30T04:22:43.970840+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (19, 'r-xhpqtkfh', 'pipeline', 'blocked', 'a', 'a: the supervisor stopped while `hang` may have been at work', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T04:22:44.520190+00:00', NULL, '2026-12-30T04:22:45.812504+00:00', 0.0, 1);
INSERT INTO sessions VALUES ('lead', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":["--mcp-config","{\"mcpServers\": {\"cuelight\": {\"command\": \"@VENV@/bin/python3\", \"args\": [\"-I\", \"-c\", \"import runpy, sys; sys.path[:] = [''/'', ''@PYTHON@/lib/python311.zip'', ''@PYTHON@/lib/python3.11'', ''@PYTHON@/lib/python3.11/lib-dynload'', ''@VENV@/lib/python3.11/site-packages'', ''@CHECKOUT@'']; runpy.run_module(''cuelight'', {}, ''__main__'')\", \"mcp\", \"--home=@ROOT@/home\"]}}}","--allowedTools","mcp__cuelight"],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, NULL, '@ROOT@/project', '968075156bcc16f3', '@ROOT@/claude', 'dc9f275e-1143-41ed-b9c1-97de4ab1c2a7', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%1', 29269, '{"pid":29269,"started":5156.34}', 'exited', 'the session was stopped', '2026-12-30T04:22:38.738071+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', '{"id":"c-e213b4a6","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-e213b4a6.md","audit":"Done.","started_at":"2026-12-30T04:22:37.333680Z","ended_at":"2026-12-30T04:22:38.053824Z","step":null,"since":"2026-12-30T04:22:37.903524Z","message":"m-6ph3ythp","answer":null,"compacted":true,"owes_briefing":false,"latch":null}', NULL, '{"id":"c-e213b4a6","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-e213b4a6.md","audit":"Done.","started_at":"2026-12-30T04:22:37.333680Z","ended_at":"2026-12-30T04:22:38.053824Z"}', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/968075156bcc16f3/hooks.jsonl":4550,"@ROOT@/claude/projects/stand-in/dc9f275e-1143-41ed-b9c1-97de4ab1c2a7.jsonl":2880}', '{"at":"2026-12-30T04:22:38.035884Z","source":"hook","ended_turn":true}', 1, 1, 0);
INSERT INTO sessions VALUES ('r-m64587wq-pane', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, 'r-m64587wq', '@ROOT@/project', 'f283e3a8896af417', '@ROOT@/claude', '2def2b44-0741-4d14-b7aa-df2766d2abc3', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%2', 29432, '{"pid":29432,"started":5157.64}', 'exited', 'the session was stopped', '2026-12-30T04:22:28.493733+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', 'null', NULL, 'null', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/f283e3a8896af417/hooks.jsonl":1041,"@ROOT@/claude/projects/stand-in/2def2b44-0741-4d14-b7aa-df2766d2abc3.jsonl":542}', '{"at":"2026-12-30T04:22:24.874573Z","source":"hook","ended_turn":true}', 0, 1, 0);
INSERT INTO settings VALUES ('retention', '{"events":259200000.0,"logs":2592000.0,"firings":34560000.0}');
INSERT INTO settings VALUES ('machine', '{"name":"host-22f0d6"}');
INSERT INTO settings VALUES ('pause', '{"since":"2026-12-30T04:22:46.044589Z"}');
INSERT INTO snapshots VALUES ('c4125e15e19ae900d8a3bd28ef51d97eb24f39322e0ec8d9bf033c1d2c6dec02', '{"entry":"","pipelines":{"p":{"name":"p","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"start-up","work":{"type":"startup","commands":[{"name":"greeting","script":"echo hello","timeout":60.0,"required":true}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"pane","work":{"type":"pane","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report","insisted":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":{"input":true,"outputs":null,"tool_results":null,"feedback":false,"startup":false,"stage":false,"packs":[]},"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"headless","work":{"type":"headless","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"acp","work":{"type":"acp","agent":{"name":"mate","product":"acp","command":["@VENV@/bin/python","@CHECKOUT@/tests/rig/acp_agent.py","[[{\"say\": \"```json\\n1\\n```\"}]]"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"model","work":{"type":"model","agent":{"name":"model","product":"api","command":[],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":"mock","sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":["read_file"],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[{"type":"builtin","name":"read_file","action":"read_file","guarded":false,"success":"completed"}],"answer":"text","provider":{"name":"mock","api":"mock","base_url":null,"key_variable":null,"key_source":null,"json_mode":false},"mock":{"output":"Hi.","tool_calls":[{"name":"read_file","arguments":{"path":"script.sh"}}]}},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"script","work":{"type":"script","path":"script.sh","runtime":"shell","interpreter":null,"stdin":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[{"script":"exit 1","label":"its `after` hook failed: exit 1","on_failure":"warn","timeout":30.0,"tool":null}],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"loop","work":{"type":"uses","parts":[{"name":"lint","otherwise":{"type":"call","pipeline":"worker:lint","input":"{{ input }}","needs_mapping":false},"optional":false},{"name":"build-test","otherwise":{"type":"build-and-test","build":"true","test":"true"},"optional":false}]},"fallback":null,"condition":null,"loop":{"until":{"source":"iterations >= 2","tree":{"type":"compare","operator":">=","left":{"type":"lookup","path":["iterations"]},"right":{"type":"constant","value":2}}},"max_iterations":10,"on_cap":"reject","progress":null,"patience":2},"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"group","name":"both","stages":[{"type":"stage","name":"call","work":{"type":"call","pipeline":"item","input":"{{ input }}","needs_mapping":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}],"condition":null,"max_iterations":1,"parallel":true,"concurrency":null,"fail_fast":true,"on_rejection":"loop","forgets":false},{"type":"stage","name":"map","work":{"type":"map","pipeline":"item","input":"{{ item }}","needs_mapping":false,"over":"{{ input }}","concurrency":1,"fail_fast":true,"needs_all":true,"cache":null,"success":"completed"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"worker:lint":{"name":"worker:lint","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":true,"stages":[{"type":"stage","name":"lint","work":{"type":"command","script":"echo {}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('86ab010333328efd5bcf04d6d393cba43ed24416c2d631ef4645dee610d4c356', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('55485eb01269052f9af78da4c76e8c2fdd2f31da2800679acb55f0431fb7fd0d', '{"entry":"","pipelines":{"remembering":{"name":"remembering","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"choice","prompt":"For whom?","options":["staff","public"],"schema":null,"connector":null,"persist":"project","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('16a5cc073d489028332d519bd04bc519c404754aabf74418b1893a9e31ad8bc2', '{"entry":"","pipelines":{"waiting":{"name":"waiting","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"form","prompt":"Why?","options":null,"schema":null,"connector":null,"persist":"none","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"b","work":{"type":"command","script":"echo {{ stages.a.output }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('7ad79d871f7f24bce771b3646be06c20e9d33712e66ab3d9fa54baaeca537183', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-jd9gdu73","source":"@ROOT@/project","project_id":"42b39262c4930b26","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-jd9gdu73","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('d92197c47f2324c818786dea41dcad0044411319fc3bf2dc76def850842a3b2b', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-dfpye6ka","source":"@ROOT@/project","project_id":"42b39262c4930b26","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-dfpye6ka","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('1efc48cdf171bd58706373f8c7825870876f5603f77f323b7cb00cd0e06f2471', '{"entry":"","pipelines":{"pipeline":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"script","work":{"type":"command","script":"true"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":31536000.0,"on_failure":"fail","idempotent":true,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('432fdd0fc7ccbdb68ead85abb760ea0396b1bcbcce22a0b69207dd111c695e17', '{"entry":"","pipelines":{"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item+":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null,"by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('150a5dd140e200bf81b1bc097b4aaab679ec8c3b4b09e814d9fdd0665c8d5719', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"failing+":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null,"by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('f51903d39922a7fee66f4910d113f1ea11e5801e9a8acaf47fcb4202b463ee8c', '{"entry":"","pipelines":{"remote":{"name":"remote","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo far"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":"big"}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":{"temporal":{"address":"127.0.0.1:44823","namespace":"default","tls":null,"api_key_file":null},"git_remote":null,"lost_after":300.0},"warnings":[]}');
INSERT INTO snapshots VALUES ('31c62d795b4f355f19c8087f69e7cf9f975ead08a6b4012984c61f1881e608c0', '{"entry":"","pipelines":{"pipeline":{"name":"pipeline","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"uses","parts":[{"name":"quick","otherwise":null,"optional":false},{"name":"hang","otherwise":null,"optional":false}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":["hang","quick"],"pooling":null,"warnings":[]}');
INSERT INTO spending VALUES ('agent claude', '2026-12-30', 1, 1000, 0.0);
INSERT INTO spending VALUES ('agent editor', '2026-12-30', 3, 0, 0.0);
INSERT INTO spending VALUES ('agent mate', '2026-12-30', 1, 110, 0.0);
INSERT INTO spending VALUES ('agent model', '2026-12-30', 1, 0, 0.0);
INSERT INTO spending VALUES ('project @ROOT@/project', '2026-12-30', 14, 1110, 0.0);
INSERT INTO spending VALUES ('routine broken', '2026-12-30', 1, 0, 0.0);
INSERT INTO spending VALUES ('routine morning', '2026-12-30', 1, 0, 0.0);
INSERT INTO stages VALUES ('r-2ry4zeur', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:35.064250+00:00', '2026-12-30T04:22:35.064250+00:00', NULL, '2026-12-30T04:22:35.080190+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-2ry4zeur', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:35.080224+00:00', '2026-12-30T04:22:35.080224+00:00', NULL, '2026-12-30T04:22:35.092893+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-4daq8eza', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:28.332307+00:00', '2026-12-30T04:22:28.332307+00:00', NULL, '2026-12-30T04:22:28.337978+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-5fkrkag8', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"far"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:42.549526+00:00', '2026-12-30T04:22:42.549526+00:00', NULL, '2026-12-30T04:22:43.970645+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-6975mx45', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:28.397060+00:00', '2026-12-30T04:22:28.397060+00:00', NULL, '2026-12-30T04:22:28.403234+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-9hb34g6h', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:33.349681+00:00', '2026-12-30T04:22:33.349681+00:00', NULL, '2026-12-30T04:22:33.364370+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-9hb34g6h', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:33.364404+00:00', '2026-12-30T04:22:33.364404+00:00', NULL, '2026-12-30T04:22:33.375993+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-9jgqap89', 1, 'a', '[{"index":0}]', 'cancelled', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', 'cancel', NULL, NULL, 0.215992, '2026-12-30T04:22:29.952810+00:00', '2026-12-30T04:22:29.952810+00:00', NULL, '2026-12-30T04:22:30.176409+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-d46zwjqt', 1, 'a', '[{"index":0}]', 'blocked', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'it asks q-ay7ddfgv of anyone: Why? (text)', '[]', '[]', '[]', NULL, NULL, 'question', 0.0, '2026-12-30T04:22:30.385089+00:00', '2026-12-30T04:22:30.385089+00:00', '2026-12-30T04:22:30.391951+00:00', NULL, 0, 'null', 'null');
INSERT INTO stages VALUES ('r-dfpye6ka', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:31.899388+00:00', '2026-12-30T04:22:31.899388+00:00', NULL, '2026-12-30T04:22:32.015234+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-dfpye6ka', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:32.015262+00:00', '2026-12-30T04:22:32.019330+00:00', NULL, '2026-12-30T04:22:32.045006+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-dfpye6ka', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:32.045039+00:00', '2026-12-30T04:22:32.045039+00:00', NULL, '2026-12-30T04:22:32.196947+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-dfpye6ka', 4, 'teardown', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:32.196972+00:00', '2026-12-30T04:22:32.196972+00:00', NULL, '2026-12-30T04:22:32.204644+00:00', 0, 'null', '{"status":"completed","reason":null,"stage":null}');
INSERT INTO stages VALUES ('r-e6k8jyvv', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:28.366451+00:00', '2026-12-30T04:22:28.366451+00:00', NULL, '2026-12-30T04:22:28.371819+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ef94m75h', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:31.103945+00:00', '2026-12-30T04:22:31.103945+00:00', NULL, '2026-12-30T04:22:31.117224+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ef94m75h', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:31.117252+00:00', '2026-12-30T04:22:31.118897+00:00', NULL, '2026-12-30T04:22:31.128064+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ef94m75h', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:31.128096+00:00', '2026-12-30T04:22:31.128096+00:00', NULL, '2026-12-30T04:22:31.231172+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ef94m75h', 4, 'teardown', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:31.231200+00:00', '2026-12-30T04:22:31.231200+00:00', NULL, '2026-12-30T04:22:31.244154+00:00', 0, 'null', '{"status":"completed","reason":null,"stage":null}');
INSERT INTO stages VALUES ('r-gn9q867j', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"staff"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:29.157310+00:00', '2026-12-30T04:22:29.582388+00:00', NULL, '2026-12-30T04:22:29.589215+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-jd9gdu73', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:30.685449+00:00', '2026-12-30T04:22:30.685449+00:00', NULL, '2026-12-30T04:22:30.757453+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-jd9gdu73', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:30.757480+00:00', '2026-12-30T04:22:30.758821+00:00', NULL, '2026-12-30T04:22:30.767490+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-jd9gdu73', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:30.767522+00:00', '2026-12-30T04:22:30.767522+00:00', NULL, '2026-12-30T04:22:30.874277+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-jd9gdu73', 4, 'teardown', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:30.874302+00:00', '2026-12-30T04:22:30.874302+00:00', NULL, '2026-12-30T04:22:30.880559+00:00', 0, 'null', '{"status":"completed","reason":null,"stage":null}');
INSERT INTO stages VALUES ('r-m64587wq', 1, 'start-up', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"greeting":"hello"}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:23.816560+00:00', '2026-12-30T04:22:23.816560+00:00', NULL, '2026-12-30T04:22:23.824990+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-m64587wq', 2, 'pane', '[{"index":1}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:23.825022+00:00', '2026-12-30T04:22:23.826660+00:00', NULL, '2026-12-30T04:22:24.920231+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-m64587wq', 3, 'headless', '[{"index":2}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:24.920284+00:00', '2026-12-30T04:22:24.925642+00:00', NULL, '2026-12-30T04:22:25.193250+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-m64587wq', 4, 'acp', '[{"index":3}]', 'completed', 1, '{"agent":"mate","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:25.193297+00:00', '2026-12-30T04:22:25.197536+00:00', NULL, '2026-12-30T04:22:27.796163+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-m64587wq', 5, 'model', '[{"index":4}]', 'completed', 1, '{"agent":"model","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"Hi."', NULL, '[]', '[]', '[{"id":"mock-1","name":"read_file","arguments":{"path":"script.sh"},"result":{"path":"script.sh","content":"echo 1"}}]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:27.796208+00:00', '2026-12-30T04:22:27.797918+00:00', NULL, '2026-12-30T04:22:28.315608+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-m64587wq', 6, 'script', '[{"index":5}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:28.315647+00:00', '2026-12-30T04:22:28.315647+00:00', NULL, '2026-12-30T04:22:28.326896+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-m64587wq', 7, 'loop', '[{"index":6}]', 'completed', 1, 'null', 0, 0, 1, 2, 2, '{"began_at":"2026-12-30T04:22:28.360484Z","cap":10,"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","best":null,"stale":1,"halted":null}', 0, '{}', '[]', 0, 'until-satisfied', '{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:28.326933+00:00', '2026-12-30T04:22:28.360786+00:00', NULL, '2026-12-30T04:22:28.387321+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-m64587wq', 8, 'call', '[{"index":7},{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:28.387559+00:00', '2026-12-30T04:22:28.387559+00:00', NULL, '2026-12-30T04:22:28.406556+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-m64587wq', 9, 'map', '[{"index":8}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-ufb4gcx9"},{"index":1,"status":"completed","output":"é","run_id":"r-pzazxew2"}],"outputs":[1,"é"]}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:28.406583+00:00', '2026-12-30T04:22:28.406583+00:00', NULL, '2026-12-30T04:22:28.438873+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-n95eb635', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:28.793381+00:00', '2026-12-30T04:22:28.825675+00:00', NULL, '2026-12-30T04:22:28.832313+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-pzazxew2', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"é"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:28.429964+00:00', '2026-12-30T04:22:28.429964+00:00', NULL, '2026-12-30T04:22:28.435913+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ufb4gcx9', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:28.412774+00:00', '2026-12-30T04:22:28.412774+00:00', NULL, '2026-12-30T04:22:28.422736+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-w8sjap24', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:36.071568+00:00', '2026-12-30T04:22:36.098100+00:00', NULL, '2026-12-30T04:22:36.104628+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-xhpqtkfh', 1, 'a', '[{"index":0}]', 'lost', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'the supervisor stopped while `hang` may have been at work', '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T04:22:44.582084+00:00', '2026-12-30T04:22:44.582084+00:00', NULL, NULL, 0, 'null', 'null');
INSERT INTO tallies VALUES ('r-5fkrkag8', 1, 1, 'a', '{"events":[0,5]}', '{"usage":null,"tool_calls":0}');
INSERT INTO tallies VALUES ('r-m64587wq', 2, 1, 'pane', '{"@ROOT@/claude/projects/stand-in/2def2b44-0741-4d14-b7aa-df2766d2abc3.jsonl":[0,542]}', '{"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-m64587wq', 4, 1, 'acp', '{"@ROOT@/home/runs/r-m64587wq/4.1.stdout":[0,237]}', '{"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-m64587wq', 5, 1, 'model', '{"@ROOT@/home/runs/r-m64587wq/5.1.stdout":[0,361]}', '{"usage":null,"tool_calls":1}');
INSERT INTO tasks VALUES (1, 't-8w6xguvs', 'PROJEC-1', '@ROOT@/project', 'Reject this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-ef94m75h', 2, '@ROOT@/home/worktrees/project/r-jd9gdu73', NULL, NULL, 'null', NULL, NULL, 0, 'rejected', '2026-12-30T04:22:30.657226+00:00', NULL, NULL);
INSERT INTO tasks VALUES (2, 't-hxy6qj3c', 'PROJEC-2', '@ROOT@/project', 'Accept this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-dfpye6ka', 1, '@ROOT@/home/worktrees/project/r-dfpye6ka', NULL, NULL, 'null', NULL, NULL, 0, 'candidate', '2026-12-30T04:22:31.879997+00:00', NULL, NULL);
INSERT INTO tasks VALUES (3, 't-r5agk2u5', 'PROJEC-3', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-9hb34g6h', 1, NULL, 'r-r87wa4s5', 'one', 'null', NULL, NULL, 0, 'candidate', '2026-12-30T04:22:33.336835+00:00', NULL, NULL);
INSERT INTO tasks VALUES (4, 't-ds9v7p93', 'PROJEC-4', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 0, '[]', 'routine morning', 0, 'r-2ry4zeur', 1, NULL, NULL, NULL, 'null', 'morning', 'f-72uyz38e', 0, 'done', '2026-12-30T04:22:35.055978+00:00', NULL, NULL);
INSERT INTO tasks VALUES (5, 't-qnfkbmfs', 'PROJEC-5', '@ROOT@/project', '1', NULL, 'failing', 0, '[]', 'normal', 0, '[]', 'routine broken', 0, 'r-w8sjap24', 1, NULL, NULL, NULL, 'null', 'broken', 'f-2xcvdenu', 0, 'failed', '2026-12-30T04:22:36.060799+00:00', NULL, NULL);
INSERT INTO totals VALUES ('r-m64587wq', 0, '{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}', 1);
INSERT INTO totals VALUES ('r-m64587wq', 2, '{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-m64587wq', 4, '{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-m64587wq', 5, 'null', 1);
INSERT INTO triggers VALUES (1, 'g-39dgtuvb', 'o-asuretfk', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, '2027-01-01T07:00:00.000000+00:00', '2026-12-30T04:22:34.789681+00:00', '2026-12-30T04:22:34.756161+00:00');
INSERT INTO triggers VALUES (2, 'g-qtgbm7sv', 'o-68bebu3x', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, NULL, '2026-12-30T04:22:36.104817+00:00', '2026-12-30T04:22:35.520113+00:00');
INSERT INTO triggers VALUES (3, 'g-numbbhdg', 'o-asuretfk', 'webhook', NULL, NULL, NULL, 'bearer', 1, NULL, '2026-12-30T04:22:36.751616+00:00', '2026-12-30T04:22:36.751483+00:00');
INSERT INTO turns VALUES (1, 'r-m64587wq-pane', 1, 'reply', 'Done.

```json
1
```');
INSERT INTO workflows VALUES ('r-r87wa4s5', 'r-r87wa4s5', 4);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-jd9gdu73', '@ROOT@/project', '@ROOT@/project/.git', 0, '42b39262c4930b26', 'refs/heads/main', 'removed', '{"commit":"275789cf3350e751f213ee7b49984ff63fba7f17","fork":"275789cf3350e751f213ee7b49984ff63fba7f17","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79860455075153684613e+09, 22100, '[]', NULL);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-dfpye6ka', '@ROOT@/project', '@ROOT@/project/.git', 0, '42b39262c4930b26', 'refs/heads/main', 'ready', '{"commit":"275789cf3350e751f213ee7b49984ff63fba7f17","fork":"275789cf3350e751f213ee7b49984ff63fba7f17","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79860455201153683667e+09, 21940, '[]', NULL);
INSERT INTO task_words (task_words) VALUES ('rebuild');
