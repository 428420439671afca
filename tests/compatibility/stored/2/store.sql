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
INSERT INTO alerts VALUES ('a-rbezfwaf', NULL, NULL, 'failures o-fz4ps48m', 'blocked', 'the routine broken has paused itself, since it has failed: a: exit status 3', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', '2026-12-30T05:18:46.465734+00:00', 'pushed');
INSERT INTO askings VALUES (1, 'r-egtumk7e.1.1 a', 'q-q8guhsq7', 'r-egtumk7e', 1, 1, 'a', NULL, 0, 'taken', NULL);
INSERT INTO askings VALUES (2, 'r-sr7qrcdj.1.1 a', 'q-z8ehcn97', 'r-sr7qrcdj', 1, 1, 'a', NULL, 0, 'withdrawn', NULL);
INSERT INTO askings VALUES (3, 'r-xbpee2h4.1.1 a', 'q-f8bh3gqa', 'r-xbpee2h4', 1, 1, 'a', NULL, 0, 'open', NULL);
INSERT INTO beginnings VALUES ('r-c79abhdx', '840076126bdadfa246b3e2cef5fbb874da9d014141407a32f7fa492128bc627d', 'p', '23805a7e45ef3cb393290e31e853d1ad7debb003bae4e5934a6f5a59cec27c8e', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-c79abhdx', 3, 'null');
INSERT INTO beginnings VALUES ('r-rmjuwrg6', '840076126bdadfa246b3e2cef5fbb874da9d014141407a32f7fa492128bc627d', 'worker:lint', 'b013566a5f39d430ed3ec2a6f0da0ade792efec0a7f198177c4111ba0827773e', '{"run_id":"r-c79abhdx","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":1,"feedback":null,"stage":"loop","attempt":1,"faults":[],"previous":null,"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-c79abhdx', 3, 'null');
INSERT INTO beginnings VALUES ('r-mwqyn7h8', '840076126bdadfa246b3e2cef5fbb874da9d014141407a32f7fa492128bc627d', 'worker:lint', '479ae13fd03ad89041cc431c1ac69c45925248a028a912067814c13371012f32', '{"run_id":"r-c79abhdx","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":2,"feedback":{"stage":"loop","reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","details":[],"iteration":1,"max_iterations":10},"stage":"loop","attempt":1,"faults":[],"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-c79abhdx', 3, 'null');
INSERT INTO beginnings VALUES ('r-g4qvd7nx', '840076126bdadfa246b3e2cef5fbb874da9d014141407a32f7fa492128bc627d', 'item', '56df540297cd6bff3f1298ef9027736d50915de682963289bb61929d3247c7fa', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-c79abhdx', 3, 'null');
INSERT INTO beginnings VALUES ('r-wuuq54wr', '840076126bdadfa246b3e2cef5fbb874da9d014141407a32f7fa492128bc627d', 'item', '44ded269cea45f52646939659d861f5452153948f47ed82851e6ed1e25a53149', '1', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-c79abhdx', 3, 'null');
INSERT INTO beginnings VALUES ('r-y8ekzvgd', '840076126bdadfa246b3e2cef5fbb874da9d014141407a32f7fa492128bc627d', 'item', 'd83d3c8e5ed3b256196f2ce41705acccb18ebd2fb7d959416006cb66ff55a8ee', '"é"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-c79abhdx', 3, 'null');
INSERT INTO beginnings VALUES ('r-6m5w3cra', '695cab9452cf8e97ea6135cf71bfe3e97b76643da1be94860117d9a37b03b589', 'failing', '08b3a2e9a89e6c04f66d5cd2b613ca8e4716204aabf27756e4b7804ed3f916f7', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-6m5w3cra', 3, 'null');
INSERT INTO beginnings VALUES ('r-egtumk7e', '302d6e5e57ffff7020b979ac68c277d855607c659a7a01cc45428b53e4ff8746', 'remembering', 'ad851621bd6f8bfac3ad594c5a1a12060e17f8103c5c6a8758f1d3aa816b837d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-egtumk7e', 3, 'null');
INSERT INTO beginnings VALUES ('r-sr7qrcdj', 'f9898b6faa6c742e745af890344bf5ea5de2179bb4f744df73fd26c36b7e3774', 'waiting', 'c06cda6ad14736b425540aa068a587e5aa81a4becc2b5fcc935dc97ffa1bb14d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-sr7qrcdj', 3, 'null');
INSERT INTO beginnings VALUES ('r-xbpee2h4', 'f9898b6faa6c742e745af890344bf5ea5de2179bb4f744df73fd26c36b7e3774', 'waiting', 'c06cda6ad14736b425540aa068a587e5aa81a4becc2b5fcc935dc97ffa1bb14d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-xbpee2h4', 3, 'null');
INSERT INTO beginnings VALUES ('r-ys3ehkv3', 'cc0eef4333553af2ca4f350e665aecb3f2e393b7b5a46e6641b4c2667bca7e93', 'pipeline+', '938dc4adffa764cb61676e4c07af035ad172e3ef7c7697d11005a06c7658e57e', '"Reject this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ys3ehkv3', 3, 'null');
INSERT INTO beginnings VALUES ('r-vexrmhhr', 'cc0eef4333553af2ca4f350e665aecb3f2e393b7b5a46e6641b4c2667bca7e93', 'pipeline+', 'c7efd1a3014f6135954e4a29c25a6d726ecb485cbe9c3932e0ad8bb3d27fa8a7', '"Reject this.\n\nAn earlier try is in the workspace, and was sent back: Again."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-vexrmhhr', 3, 'null');
INSERT INTO beginnings VALUES ('r-u28cmqef', 'b03a0d51f6305d939996c671c0622229d96ac0de00f215696762fc7689ab7d00', 'pipeline+', 'a790c3058c317e06381f7645860d3583098435f62e2546d99b3d24bed88fe9f7', '"Accept this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-u28cmqef', 3, 'null');
INSERT INTO beginnings VALUES ('r-2q3ya5r5', '00238b21b2a463374a2cd05c1984287cf762557916fbc1852f5bc6d431e57679', 'pipeline+', 'd9c56fafc8aad3aecd41b675689424f7cca8b84016bf4b58ac556dd52e956d0c', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-2q3ya5r5', 3, 'null');
INSERT INTO beginnings VALUES ('r-fuquzx6k', 'cfca7976f98b5bf17ec7ea5dc70bfb7e77c14d2a61aab05467fb668f1ac554fd', 'item+', '47476c682c1505b4a8949b8cf99ba423efd19b9834da4ed614fe3e36d3f0d38f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-fuquzx6k', 3, 'null');
INSERT INTO beginnings VALUES ('r-amjry8md', 'cfca7976f98b5bf17ec7ea5dc70bfb7e77c14d2a61aab05467fb668f1ac554fd', 'item+', '47476c682c1505b4a8949b8cf99ba423efd19b9834da4ed614fe3e36d3f0d38f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-amjry8md', 3, 'null');
INSERT INTO beginnings VALUES ('r-5argdvzc', 'c829bae2c66cdc422d3ed7eea4886eb61da2d8b91f36be5b296c98827e56b2da', 'failing+', '0d5038e12ef6b48a844be13042834ad53c03c9b5fc3c431e63ff7b5654f47d59', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-5argdvzc', 3, 'null');
INSERT INTO beginnings VALUES ('r-2vkbq9hm', '0dbf334df40a552cbadc939fb3e8f7d839be981c1838fc23b4e340eccd816045', 'remote', '237eead4b130af7692d4055ad19b15ee790966917b467fa8c45312561820d652', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-2vkbq9hm', 3, 'null');
INSERT INTO beginnings VALUES ('r-afdgtnee', '30dd5ae1f7599b32f678d0f7a200b02aba60bad6096dd85920a15a68c30a53bb', 'pipeline', '2fe8faae25c98f3a1678035d2347526f4f6f3505bac389027fa5353a86c4e1e8', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-afdgtnee', 3, 'null');
INSERT INTO budgets VALUES ('agent editor', 'day', 100, NULL, NULL, 80, NULL);
INSERT INTO carried_results VALUES ('r-u28cmqef', 0, 'b0d1cb35f7bb68a03263f1f666bc302f28ec3b97', X'5041434B0000000200000007930D789C958C390EC23010007BBFC23DCDDA1B1F2B2184C423A8BDF69A44241819E7FFA4E0037453CCCCE822DA454663840B521542CE50C006B4BE04CF800E92835827AFDEA9CB6BE8C26CAB4F620950080E1BC027CB5227F29403576B1CC6A2D23EE6D6F56D977579CC439FF38FAE6BCB699DDB675CB409143D04C2499F8E11A8DCB66D1943FE0ED5BDF5A7FA021A5B3F7C930A789C95CB310EC2300C40D13DA7C8CE9206D775248490380473E2BAA42295A5D4BD3F0C5CA07F7ACBB72EE2A1501C6746885C504ACA01838C50169A3145A2A588400AE0F26155BB7F1ED2D677357FE3BF1E4D39B7AABBDDFD3025C230A52BF84BF8E558B76D3593D3A37B69FFB82F614F3259AA02789C3334303033315128D22D35B248CE2D4C4DD32BA92861C8B8F6453F6BF39CCC2F1BACFECC3DB1EED76BFEC93B0044F6131735789C2BC938BC920B00078E025320789C030000000001950E789C958B390EC23010007BBFC23D02F9882F841028A2A101F10367BDC691121C259BFF93820F30D54C313423729F8C17320BCC8DF3C1E82C1BD5A16994879C1D00589D7D749A4D71C60FF1A49332DA06655D9226290B5B820F5D3409D3F6C5A8739686C5954A9D79BBE2D0BF0BF113FCEC32548843A90B9DB974C15BE182527C273618D471EC89F0EF913D5F8FFBADDDAB23BF02E0449C4ABF1CD817EF5E44FEA507789C33343030333151D04BCF2CC94CCFCB2F4A6588CE665738F9EE81EE8AC3E26E160CACDA768D9B440C21AA8A744B8D2C92730B53D3F44A2A4A1832AE7DD1CFDA3C27F3CB06AB3F734FACFBF59A7FF20EA8CAE2E4A2CC8212BDE20C06A595EF8FA5EC134CF9B2CF764173D08B75819EF77301DA362FA696696A2335F6F1107DEC37220E7C05D91F09A2DC');
INSERT INTO children VALUES ('r-rmjuwrg6', 'r-c79abhdx', 7, 1, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-mwqyn7h8', 'r-c79abhdx', 7, 2, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-g4qvd7nx', 'r-c79abhdx', 8, 1, 'call', NULL, 0, NULL);
INSERT INTO children VALUES ('r-wuuq54wr', 'r-c79abhdx', 9, 1, 'map', 0, 0, NULL);
INSERT INTO children VALUES ('r-y8ekzvgd', 'r-c79abhdx', 9, 1, 'map', 1, 0, NULL);
INSERT INTO comments VALUES (1, 't-ge9tabus', 'person', NULL, 'Sent back: Again.', '2026-12-30T05:18:42.126432+00:00', 'Again.');
INSERT INTO comments VALUES (2, 't-949kcd3w', 'person', NULL, 'It looks right.', '2026-12-30T05:18:43.185481+00:00', NULL);
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 1, NULL, '# One', NULL, 'person', NULL, NULL, '2026-12-30T05:18:43.370184+00:00');
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 2, NULL, '# Two', NULL, 'person', NULL, NULL, '2026-12-30T05:18:43.553379+00:00');
INSERT INTO events VALUES (1, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:33.967043Z","run_id":null,"session":"lead","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (2, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:34.762955Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (3, 'r-c79abhdx', '{"type":"run","id":0,"time":"2026-12-30T05:18:35.179680Z","run_id":"r-c79abhdx","session":null,"pipeline":"p","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (4, 'r-c79abhdx', '{"type":"run","id":0,"time":"2026-12-30T05:18:35.196052Z","run_id":"r-c79abhdx","session":null,"pipeline":"p","status":"running","reason":null,"stage":"start-up","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (5, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:35.205328Z","run_id":"r-c79abhdx","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (6, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:35.209013Z","run_id":"r-c79abhdx","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (7, 'r-c79abhdx', '{"type":"context","id":0,"time":"2026-12-30T05:18:35.213602Z","run_id":"r-c79abhdx","session":null,"stage":"pane","execution":2,"attempt":1,"sizes":{"input":8}}');
INSERT INTO events VALUES (8, 'r-c79abhdx', '{"type":"session","id":0,"time":"2026-12-30T05:18:35.217277Z","run_id":"r-c79abhdx","session":"r-c79abhdx-pane","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (9, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:35.217277Z","run_id":null,"session":"r-c79abhdx-pane","message_id":"m-fhtxmcbe","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (10, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:35.260831Z","run_id":null,"session":"r-c79abhdx-pane","message_id":"m-fhtxmcbe","state":"queued","held_because":"the screen shows no input box","stuck":false}');
INSERT INTO events VALUES (11, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:35.419622Z","run_id":null,"session":"r-c79abhdx-pane","message_id":"m-fhtxmcbe","state":"queued","held_because":"the screen is still changing","stuck":false}');
INSERT INTO events VALUES (12, 'r-c79abhdx', '{"type":"session","id":0,"time":"2026-12-30T05:18:36.095312Z","run_id":"r-c79abhdx","session":"r-c79abhdx-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (13, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:36.098425Z","run_id":null,"session":"r-c79abhdx-pane","message_id":"m-fhtxmcbe","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (14, 'r-c79abhdx', '{"type":"session","id":0,"time":"2026-12-30T05:18:36.143752Z","run_id":"r-c79abhdx","session":"r-c79abhdx-pane","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (15, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:36.150400Z","run_id":null,"session":"r-c79abhdx-pane","message_id":"m-fhtxmcbe","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (16, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:36.162566Z","run_id":null,"session":"r-c79abhdx-pane","message_id":"m-fhtxmcbe","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (17, 'r-c79abhdx', '{"type":"turn","id":0,"time":"2026-12-30T05:18:36.182577Z","run_id":"r-c79abhdx","session":"r-c79abhdx-pane","ending":"reply"}');
INSERT INTO events VALUES (18, 'r-c79abhdx', '{"type":"session","id":0,"time":"2026-12-30T05:18:36.191411Z","run_id":"r-c79abhdx","session":"r-c79abhdx-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (19, 'r-c79abhdx', '{"type":"usage","id":0,"time":"2026-12-30T05:18:36.199092Z","run_id":"r-c79abhdx","session":null,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}}');
INSERT INTO events VALUES (20, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:36.205158Z","run_id":"r-c79abhdx","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.999747,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (21, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:36.205158Z","run_id":"r-c79abhdx","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (22, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:36.210037Z","run_id":"r-c79abhdx","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (23, 'r-c79abhdx', '{"type":"context","id":0,"time":"2026-12-30T05:18:36.214777Z","run_id":"r-c79abhdx","session":null,"stage":"headless","execution":3,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (24, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:36.397817Z","run_id":"r-c79abhdx","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.192688,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (25, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:36.397817Z","run_id":"r-c79abhdx","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (26, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:36.399696Z","run_id":"r-c79abhdx","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (27, 'r-c79abhdx', '{"type":"context","id":0,"time":"2026-12-30T05:18:36.402598Z","run_id":"r-c79abhdx","session":null,"stage":"acp","execution":4,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (28, 'r-c79abhdx', '{"type":"said","id":0,"time":"2026-12-30T05:18:38.624680Z","run_id":"r-c79abhdx","session":null,"stage":"acp","execution":4,"attempt":1,"kind":"tokens","text":"```json\n1\n```"}');
INSERT INTO events VALUES (29, 'r-c79abhdx', '{"type":"usage","id":0,"time":"2026-12-30T05:18:38.624680Z","run_id":"r-c79abhdx","session":null,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}}');
INSERT INTO events VALUES (30, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:38.771086Z","run_id":"r-c79abhdx","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":2.373152,"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (31, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:38.771086Z","run_id":"r-c79abhdx","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (32, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:38.773535Z","run_id":"r-c79abhdx","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (33, 'r-c79abhdx', '{"type":"context","id":0,"time":"2026-12-30T05:18:38.776454Z","run_id":"r-c79abhdx","session":null,"stage":"model","execution":5,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (34, 'r-c79abhdx', '{"type":"tool_call","id":0,"time":"2026-12-30T05:18:39.184519Z","run_id":"r-c79abhdx","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","arguments":{"path":"script.sh"}}');
INSERT INTO events VALUES (35, 'r-c79abhdx', '{"type":"tool_result","id":0,"time":"2026-12-30T05:18:39.184519Z","run_id":"r-c79abhdx","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","result":{"path":"script.sh","content":"echo 1"},"error":null,"seconds":0.091}');
INSERT INTO events VALUES (36, 'r-c79abhdx', '{"type":"said","id":0,"time":"2026-12-30T05:18:39.184519Z","run_id":"r-c79abhdx","session":null,"stage":"model","execution":5,"attempt":1,"kind":"tokens","text":"\"Hi.\""}');
INSERT INTO events VALUES (37, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.206523Z","run_id":"r-c79abhdx","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"Hi.","seconds":0.435508,"usage":null,"tool_calls":1}');
INSERT INTO events VALUES (38, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.206523Z","run_id":"r-c79abhdx","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (39, 'r-c79abhdx', '{"type":"warning","id":0,"time":"2026-12-30T05:18:39.216170Z","run_id":"r-c79abhdx","session":null,"stage":"script","execution":6,"attempt":1,"text":"its `after` hook failed: exit 1\nexit status 1"}');
INSERT INTO events VALUES (40, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.217850Z","run_id":"r-c79abhdx","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.011247,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (41, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.217850Z","run_id":"r-c79abhdx","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (42, 'r-rmjuwrg6', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.219963Z","run_id":"r-rmjuwrg6","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-c79abhdx","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (43, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.219963Z","run_id":"r-c79abhdx","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-rmjuwrg6","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (44, 'r-rmjuwrg6', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.225073Z","run_id":"r-rmjuwrg6","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-c79abhdx","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (45, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.225073Z","run_id":"r-c79abhdx","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-rmjuwrg6","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (46, 'r-rmjuwrg6', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.225073Z","run_id":"r-rmjuwrg6","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (47, 'r-rmjuwrg6', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.231188Z","run_id":"r-rmjuwrg6","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.00624,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (48, 'r-rmjuwrg6', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.231188Z","run_id":"r-rmjuwrg6","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-c79abhdx","depth":1,"task":null,"seconds":0.011341,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (49, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.231188Z","run_id":"r-c79abhdx","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-rmjuwrg6","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (50, 'r-c79abhdx', '{"type":"iteration","id":0,"time":"2026-12-30T05:18:39.245796Z","run_id":"r-c79abhdx","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T05:18:39.217580Z","ended_at":"2026-12-30T05:18:39.245398Z"}}');
INSERT INTO events VALUES (51, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.245796Z","run_id":"r-c79abhdx","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (52, 'r-mwqyn7h8', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.248077Z","run_id":"r-mwqyn7h8","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-c79abhdx","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (53, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.248077Z","run_id":"r-c79abhdx","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-mwqyn7h8","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (54, 'r-mwqyn7h8', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.251801Z","run_id":"r-mwqyn7h8","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-c79abhdx","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (55, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.251801Z","run_id":"r-c79abhdx","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-mwqyn7h8","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (56, 'r-mwqyn7h8', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.251801Z","run_id":"r-mwqyn7h8","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (57, 'r-mwqyn7h8', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.256740Z","run_id":"r-mwqyn7h8","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.004929,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (58, 'r-mwqyn7h8', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.256740Z","run_id":"r-mwqyn7h8","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-c79abhdx","depth":1,"task":null,"seconds":0.008737,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (59, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.256740Z","run_id":"r-c79abhdx","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-mwqyn7h8","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (60, 'r-c79abhdx', '{"type":"iteration","id":0,"time":"2026-12-30T05:18:39.269595Z","run_id":"r-c79abhdx","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T05:18:39.245398Z","ended_at":"2026-12-30T05:18:39.269100Z"}}');
INSERT INTO events VALUES (61, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.269595Z","run_id":"r-c79abhdx","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"seconds":0.05152,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (62, 'r-c79abhdx', '{"type":"group","id":0,"time":"2026-12-30T05:18:39.269595Z","run_id":"r-c79abhdx","session":null,"group":"both","step":"started","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (63, 'r-c79abhdx', '{"type":"group","id":0,"time":"2026-12-30T05:18:39.269595Z","run_id":"r-c79abhdx","session":null,"group":"both","step":"iteration","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (64, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.269595Z","run_id":"r-c79abhdx","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (65, 'r-g4qvd7nx', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.273307Z","run_id":"r-g4qvd7nx","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-c79abhdx","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (66, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.273307Z","run_id":"r-c79abhdx","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-g4qvd7nx","item":null,"status":"queued","reason":null}');
INSERT INTO events VALUES (67, 'r-g4qvd7nx', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.276888Z","run_id":"r-g4qvd7nx","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-c79abhdx","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (68, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.276888Z","run_id":"r-c79abhdx","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-g4qvd7nx","item":null,"status":"running","reason":null}');
INSERT INTO events VALUES (69, 'r-g4qvd7nx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.276888Z","run_id":"r-g4qvd7nx","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (70, 'r-g4qvd7nx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.282655Z","run_id":"r-g4qvd7nx","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.005812,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (71, 'r-g4qvd7nx', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.282655Z","run_id":"r-g4qvd7nx","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-c79abhdx","depth":1,"task":null,"seconds":0.009446,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (72, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.282655Z","run_id":"r-c79abhdx","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-g4qvd7nx","item":null,"status":"completed","reason":null}');
INSERT INTO events VALUES (73, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.286486Z","run_id":"r-c79abhdx","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.016852,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (74, 'r-c79abhdx', '{"type":"group","id":0,"time":"2026-12-30T05:18:39.286486Z","run_id":"r-c79abhdx","session":null,"group":"both","step":"ended","iteration":1,"max_iterations":1,"parallel":true,"status":"completed","reason":null,"details":[]}');
INSERT INTO events VALUES (75, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.286486Z","run_id":"r-c79abhdx","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (76, 'r-wuuq54wr', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.291173Z","run_id":"r-wuuq54wr","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-c79abhdx","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (77, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.291173Z","run_id":"r-c79abhdx","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-wuuq54wr","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (78, 'r-wuuq54wr', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.294273Z","run_id":"r-wuuq54wr","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-c79abhdx","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (79, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.294273Z","run_id":"r-c79abhdx","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-wuuq54wr","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (80, 'r-wuuq54wr', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.294273Z","run_id":"r-wuuq54wr","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (81, 'r-wuuq54wr', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.299613Z","run_id":"r-wuuq54wr","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.005346,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (82, 'r-wuuq54wr', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.299613Z","run_id":"r-wuuq54wr","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-c79abhdx","depth":1,"task":null,"seconds":0.008599,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (83, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.299613Z","run_id":"r-c79abhdx","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-wuuq54wr","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (84, 'r-y8ekzvgd', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.302160Z","run_id":"r-y8ekzvgd","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-c79abhdx","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (85, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.302160Z","run_id":"r-c79abhdx","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-y8ekzvgd","item":1,"status":"queued","reason":null}');
INSERT INTO events VALUES (86, 'r-y8ekzvgd', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.304980Z","run_id":"r-y8ekzvgd","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-c79abhdx","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (87, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.304980Z","run_id":"r-c79abhdx","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-y8ekzvgd","item":1,"status":"running","reason":null}');
INSERT INTO events VALUES (88, 'r-y8ekzvgd', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.304980Z","run_id":"r-y8ekzvgd","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (89, 'r-y8ekzvgd', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.310436Z","run_id":"r-y8ekzvgd","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"é","seconds":0.005465,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (90, 'r-y8ekzvgd', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.310436Z","run_id":"r-y8ekzvgd","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-c79abhdx","depth":1,"task":null,"seconds":0.008475,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (91, 'r-c79abhdx', '{"type":"child","id":0,"time":"2026-12-30T05:18:39.310436Z","run_id":"r-c79abhdx","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-y8ekzvgd","item":1,"status":"completed","reason":null}');
INSERT INTO events VALUES (92, 'r-c79abhdx', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.313855Z","run_id":"r-c79abhdx","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-wuuq54wr"},{"index":1,"status":"completed","output":"é","run_id":"r-y8ekzvgd"}],"outputs":[1,"é"]},"seconds":0.027464,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (93, 'r-c79abhdx', '{"type":"session","id":0,"time":"2026-12-30T05:18:39.313855Z","run_id":"r-c79abhdx","session":"r-c79abhdx-pane","state":"idle","reason":null,"closing":true,"held":false}');
INSERT INTO events VALUES (94, 'r-c79abhdx', '{"type":"notice","id":0,"time":"2026-12-30T05:18:39.313855Z","run_id":"r-c79abhdx","session":"lead","seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (95, 'r-c79abhdx', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.313855Z","run_id":"r-c79abhdx","session":null,"pipeline":"p","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":4.144494,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null},"tool_calls":1}');
INSERT INTO events VALUES (96, 'r-c79abhdx', '{"type":"session","id":0,"time":"2026-12-30T05:18:39.359909Z","run_id":"r-c79abhdx","session":"r-c79abhdx-pane","state":"exited","reason":"the session was stopped","closing":false,"held":false}');
INSERT INTO events VALUES (97, 'r-c79abhdx', '{"type":"notice","id":0,"time":"2026-12-30T05:18:39.366369Z","run_id":"r-c79abhdx","session":"lead","seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (98, 'r-6m5w3cra', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.621935Z","run_id":"r-6m5w3cra","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (99, 'r-6m5w3cra', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.625175Z","run_id":"r-6m5w3cra","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (100, 'r-6m5w3cra', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.625175Z","run_id":"r-6m5w3cra","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (101, 'r-6m5w3cra', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.633510Z","run_id":"r-6m5w3cra","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (102, 'r-6m5w3cra', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.643926Z","run_id":"r-6m5w3cra","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (103, 'r-6m5w3cra', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.649270Z","run_id":"r-6m5w3cra","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.024006,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (104, 'r-6m5w3cra', '{"type":"notice","id":0,"time":"2026-12-30T05:18:39.649270Z","run_id":"r-6m5w3cra","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (105, 'r-6m5w3cra', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.649270Z","run_id":"r-6m5w3cra","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":null,"seconds":0.034825,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (106, 'r-6m5w3cra', '{"type":"notice","id":0,"time":"2026-12-30T05:18:39.687539Z","run_id":"r-6m5w3cra","session":null,"seq":1,"state":"failed","collected":true}');
INSERT INTO events VALUES (107, 'r-egtumk7e', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.915249Z","run_id":"r-egtumk7e","session":null,"pipeline":"remembering","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (108, 'r-egtumk7e', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.918869Z","run_id":"r-egtumk7e","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (109, 'r-egtumk7e', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.918869Z","run_id":"r-egtumk7e","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (110, 'r-egtumk7e', '{"type":"question","id":0,"time":"2026-12-30T05:18:39.921915Z","run_id":"r-egtumk7e","session":null,"question_id":"q-q8guhsq7","name":"a","stage":"a","state":"asked","prompt":"For whom?","deadline":null,"by":null}');
INSERT INTO events VALUES (111, 'r-egtumk7e', '{"type":"stage","id":0,"time":"2026-12-30T05:18:39.925857Z","run_id":"r-egtumk7e","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-q8guhsq7 of anyone: For whom? (one of: staff, public)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (112, 'r-egtumk7e', '{"type":"notice","id":0,"time":"2026-12-30T05:18:39.925857Z","run_id":"r-egtumk7e","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (113, 'r-egtumk7e', '{"type":"run","id":0,"time":"2026-12-30T05:18:39.925857Z","run_id":"r-egtumk7e","session":null,"pipeline":"remembering","status":"blocked","reason":"a: it asks q-q8guhsq7 of anyone: For whom? (one of: staff, public)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (114, 'r-egtumk7e', '{"type":"notice","id":0,"time":"2026-12-30T05:18:39.930621Z","run_id":"r-egtumk7e","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (115, 'r-egtumk7e', '{"type":"question","id":0,"time":"2026-12-30T05:18:40.391322Z","run_id":"r-egtumk7e","session":null,"question_id":"q-q8guhsq7","name":"a","stage":"a","state":"answered","prompt":null,"deadline":null,"by":"person"}');
INSERT INTO events VALUES (116, 'r-egtumk7e', '{"type":"run","id":0,"time":"2026-12-30T05:18:40.397923Z","run_id":"r-egtumk7e","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (117, 'r-egtumk7e', '{"type":"stage","id":0,"time":"2026-12-30T05:18:40.397923Z","run_id":"r-egtumk7e","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (118, 'r-egtumk7e', '{"type":"stage","id":0,"time":"2026-12-30T05:18:40.404020Z","run_id":"r-egtumk7e","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"staff","seconds":0.485159,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (119, 'r-egtumk7e', '{"type":"notice","id":0,"time":"2026-12-30T05:18:40.404020Z","run_id":"r-egtumk7e","session":null,"seq":2,"state":"completed","collected":false}');
INSERT INTO events VALUES (120, 'r-egtumk7e', '{"type":"run","id":0,"time":"2026-12-30T05:18:40.404020Z","run_id":"r-egtumk7e","session":null,"pipeline":"remembering","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.496555,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (121, 'r-sr7qrcdj', '{"type":"run","id":0,"time":"2026-12-30T05:18:40.866797Z","run_id":"r-sr7qrcdj","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (122, 'r-sr7qrcdj', '{"type":"run","id":0,"time":"2026-12-30T05:18:40.870006Z","run_id":"r-sr7qrcdj","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (123, 'r-sr7qrcdj', '{"type":"stage","id":0,"time":"2026-12-30T05:18:40.870006Z","run_id":"r-sr7qrcdj","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (124, 'r-sr7qrcdj', '{"type":"question","id":0,"time":"2026-12-30T05:18:40.872611Z","run_id":"r-sr7qrcdj","session":null,"question_id":"q-z8ehcn97","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (125, 'r-sr7qrcdj', '{"type":"stage","id":0,"time":"2026-12-30T05:18:40.875700Z","run_id":"r-sr7qrcdj","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-z8ehcn97 of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (126, 'r-sr7qrcdj', '{"type":"notice","id":0,"time":"2026-12-30T05:18:40.875700Z","run_id":"r-sr7qrcdj","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (127, 'r-sr7qrcdj', '{"type":"run","id":0,"time":"2026-12-30T05:18:40.875700Z","run_id":"r-sr7qrcdj","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-z8ehcn97 of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (128, 'r-sr7qrcdj', '{"type":"notice","id":0,"time":"2026-12-30T05:18:40.927437Z","run_id":"r-sr7qrcdj","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (129, 'r-sr7qrcdj', '{"type":"run","id":0,"time":"2026-12-30T05:18:41.111116Z","run_id":"r-sr7qrcdj","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (130, 'r-sr7qrcdj', '{"type":"question","id":0,"time":"2026-12-30T05:18:41.111116Z","run_id":"r-sr7qrcdj","session":null,"question_id":"q-z8ehcn97","name":"a","stage":"a","state":"withdrawn","prompt":null,"deadline":null,"by":null}');
INSERT INTO events VALUES (131, 'r-sr7qrcdj', '{"type":"stage","id":0,"time":"2026-12-30T05:18:41.111116Z","run_id":"r-sr7qrcdj","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (132, 'r-sr7qrcdj', '{"type":"stage","id":0,"time":"2026-12-30T05:18:41.113960Z","run_id":"r-sr7qrcdj","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"cancelled","reason":null,"details":[],"faults":[],"output":null,"seconds":0.243994,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (133, 'r-sr7qrcdj', '{"type":"notice","id":0,"time":"2026-12-30T05:18:41.113960Z","run_id":"r-sr7qrcdj","session":null,"seq":2,"state":"cancelled","collected":false}');
INSERT INTO events VALUES (134, 'r-sr7qrcdj', '{"type":"run","id":0,"time":"2026-12-30T05:18:41.113960Z","run_id":"r-sr7qrcdj","session":null,"pipeline":"waiting","status":"cancelled","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":0.254788,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (135, 'r-xbpee2h4', '{"type":"run","id":0,"time":"2026-12-30T05:18:41.349076Z","run_id":"r-xbpee2h4","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (136, 'r-xbpee2h4', '{"type":"run","id":0,"time":"2026-12-30T05:18:41.356019Z","run_id":"r-xbpee2h4","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (137, 'r-xbpee2h4', '{"type":"stage","id":0,"time":"2026-12-30T05:18:41.356019Z","run_id":"r-xbpee2h4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (138, 'r-xbpee2h4', '{"type":"question","id":0,"time":"2026-12-30T05:18:41.359842Z","run_id":"r-xbpee2h4","session":null,"question_id":"q-f8bh3gqa","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (139, 'r-xbpee2h4', '{"type":"stage","id":0,"time":"2026-12-30T05:18:41.362628Z","run_id":"r-xbpee2h4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-f8bh3gqa of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (140, 'r-xbpee2h4', '{"type":"notice","id":0,"time":"2026-12-30T05:18:41.362628Z","run_id":"r-xbpee2h4","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (141, 'r-xbpee2h4', '{"type":"run","id":0,"time":"2026-12-30T05:18:41.362628Z","run_id":"r-xbpee2h4","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-f8bh3gqa of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (142, 'r-xbpee2h4', '{"type":"notice","id":0,"time":"2026-12-30T05:18:41.414602Z","run_id":"r-xbpee2h4","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (143, 'r-ys3ehkv3', '{"type":"run","id":0,"time":"2026-12-30T05:18:41.701605Z","run_id":"r-ys3ehkv3","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (144, 'r-ys3ehkv3', '{"type":"run","id":0,"time":"2026-12-30T05:18:41.709786Z","run_id":"r-ys3ehkv3","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (145, 'r-ys3ehkv3', '{"type":"stage","id":0,"time":"2026-12-30T05:18:41.766497Z","run_id":"r-ys3ehkv3","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (146, 'r-ys3ehkv3', '{"type":"stage","id":0,"time":"2026-12-30T05:18:41.768853Z","run_id":"r-ys3ehkv3","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (147, 'r-ys3ehkv3', '{"type":"context","id":0,"time":"2026-12-30T05:18:41.771214Z","run_id":"r-ys3ehkv3","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (148, 'r-ys3ehkv3', '{"type":"stage","id":0,"time":"2026-12-30T05:18:41.777446Z","run_id":"r-ys3ehkv3","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.01093,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (149, 'r-ys3ehkv3', '{"type":"notice","id":0,"time":"2026-12-30T05:18:41.857584Z","run_id":"r-ys3ehkv3","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (150, 'r-ys3ehkv3', '{"type":"run","id":0,"time":"2026-12-30T05:18:41.857584Z","run_id":"r-ys3ehkv3","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.181382,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (151, 'r-ys3ehkv3', '{"type":"notice","id":0,"time":"2026-12-30T05:18:42.126432Z","run_id":"r-ys3ehkv3","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (152, 'r-ys3ehkv3', '{"type":"task","id":0,"time":"2026-12-30T05:18:42.126432Z","run_id":"r-ys3ehkv3","session":null,"task":"PROJEC-1","change":"revised","by":"person"}');
INSERT INTO events VALUES (153, 'r-ys3ehkv3', '{"type":"task","id":0,"time":"2026-12-30T05:18:42.126432Z","run_id":"r-ys3ehkv3","session":null,"task":"PROJEC-1","change":"comment","by":"person"}');
INSERT INTO events VALUES (154, 'r-vexrmhhr', '{"type":"run","id":0,"time":"2026-12-30T05:18:42.126432Z","run_id":"r-vexrmhhr","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (155, 'r-vexrmhhr', '{"type":"run","id":0,"time":"2026-12-30T05:18:42.134793Z","run_id":"r-vexrmhhr","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (156, 'r-vexrmhhr', '{"type":"stage","id":0,"time":"2026-12-30T05:18:42.150066Z","run_id":"r-vexrmhhr","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (157, 'r-vexrmhhr', '{"type":"stage","id":0,"time":"2026-12-30T05:18:42.153524Z","run_id":"r-vexrmhhr","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (158, 'r-vexrmhhr', '{"type":"context","id":0,"time":"2026-12-30T05:18:42.157436Z","run_id":"r-vexrmhhr","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (159, 'r-vexrmhhr', '{"type":"stage","id":0,"time":"2026-12-30T05:18:42.166336Z","run_id":"r-vexrmhhr","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.016259,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (160, 'r-vexrmhhr', '{"type":"notice","id":0,"time":"2026-12-30T05:18:42.250416Z","run_id":"r-vexrmhhr","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (161, 'r-vexrmhhr', '{"type":"run","id":0,"time":"2026-12-30T05:18:42.250416Z","run_id":"r-vexrmhhr","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.141407,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (162, 'r-vexrmhhr', '{"type":"notice","id":0,"time":"2026-12-30T05:18:42.528453Z","run_id":"r-vexrmhhr","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (163, 'r-vexrmhhr', '{"type":"task","id":0,"time":"2026-12-30T05:18:42.528453Z","run_id":"r-vexrmhhr","session":null,"task":"PROJEC-1","change":"rejected","by":"person"}');
INSERT INTO events VALUES (164, 'r-u28cmqef', '{"type":"run","id":0,"time":"2026-12-30T05:18:42.807782Z","run_id":"r-u28cmqef","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (165, 'r-u28cmqef', '{"type":"run","id":0,"time":"2026-12-30T05:18:42.813334Z","run_id":"r-u28cmqef","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (166, 'r-u28cmqef', '{"type":"stage","id":0,"time":"2026-12-30T05:18:42.865252Z","run_id":"r-u28cmqef","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (167, 'r-u28cmqef', '{"type":"stage","id":0,"time":"2026-12-30T05:18:42.867315Z","run_id":"r-u28cmqef","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (168, 'r-u28cmqef', '{"type":"context","id":0,"time":"2026-12-30T05:18:42.869776Z","run_id":"r-u28cmqef","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (169, 'r-u28cmqef', '{"type":"stage","id":0,"time":"2026-12-30T05:18:42.875546Z","run_id":"r-u28cmqef","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.010253,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (170, 'r-u28cmqef', '{"type":"notice","id":0,"time":"2026-12-30T05:18:42.950902Z","run_id":"r-u28cmqef","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (171, 'r-u28cmqef', '{"type":"run","id":0,"time":"2026-12-30T05:18:42.950902Z","run_id":"r-u28cmqef","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":0.162236,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (172, 'r-u28cmqef', '{"type":"task","id":0,"time":"2026-12-30T05:18:43.185481Z","run_id":"r-u28cmqef","session":null,"task":"PROJEC-2","change":"comment","by":"person"}');
INSERT INTO events VALUES (173, 'r-u28cmqef', '{"type":"task","id":0,"time":"2026-12-30T05:18:43.370184Z","run_id":"r-u28cmqef","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (174, 'r-u28cmqef', '{"type":"task","id":0,"time":"2026-12-30T05:18:43.553379Z","run_id":"r-u28cmqef","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (175, 'r-2q3ya5r5', '{"type":"run","id":0,"time":"2026-12-30T05:18:43.762689Z","run_id":"r-2q3ya5r5","session":null,"pipeline":"workflow","status":"running","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (176, 'r-fuquzx6k', '{"type":"run","id":0,"time":"2026-12-30T05:18:44.019977Z","run_id":"r-fuquzx6k","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (177, 'r-fuquzx6k', '{"type":"run","id":0,"time":"2026-12-30T05:18:44.029957Z","run_id":"r-fuquzx6k","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (178, 'r-fuquzx6k', '{"type":"stage","id":0,"time":"2026-12-30T05:18:44.029957Z","run_id":"r-fuquzx6k","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (179, 'r-fuquzx6k', '{"type":"stage","id":0,"time":"2026-12-30T05:18:44.037037Z","run_id":"r-fuquzx6k","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.006888,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (180, 'r-fuquzx6k', '{"type":"run","id":0,"time":"2026-12-30T05:18:44.043454Z","run_id":"r-fuquzx6k","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":0.032721,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (181, 'r-2q3ya5r5', '{"type":"notice","id":0,"time":"2026-12-30T05:18:44.405882Z","run_id":"r-2q3ya5r5","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (182, 'r-2q3ya5r5', '{"type":"run","id":0,"time":"2026-12-30T05:18:44.405882Z","run_id":"r-2q3ya5r5","session":null,"pipeline":"workflow","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.643284,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (183, NULL, '{"type":"routine","id":0,"time":"2026-12-30T05:18:45.388070Z","run_id":null,"session":null,"routine":"morning","change":"added"}');
INSERT INTO events VALUES (184, 'r-amjry8md', '{"type":"run","id":0,"time":"2026-12-30T05:18:45.648500Z","run_id":"r-amjry8md","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (185, NULL, '{"type":"firing","id":0,"time":"2026-12-30T05:18:45.648500Z","run_id":null,"session":null,"routine":"morning","firing":"f-nfmhugup","status":"queued","reason":null,"task":"PROJEC-4"}');
INSERT INTO events VALUES (186, 'r-amjry8md', '{"type":"run","id":0,"time":"2026-12-30T05:18:45.655887Z","run_id":"r-amjry8md","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (187, 'r-amjry8md', '{"type":"stage","id":0,"time":"2026-12-30T05:18:45.655887Z","run_id":"r-amjry8md","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (188, 'r-amjry8md', '{"type":"stage","id":0,"time":"2026-12-30T05:18:45.666296Z","run_id":"r-amjry8md","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.010336,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (189, 'r-amjry8md', '{"type":"notice","id":0,"time":"2026-12-30T05:18:45.674054Z","run_id":"r-amjry8md","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (190, 'r-amjry8md', '{"type":"run","id":0,"time":"2026-12-30T05:18:45.674054Z","run_id":"r-amjry8md","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":0.027971,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (191, NULL, '{"type":"routine","id":0,"time":"2026-12-30T05:18:46.136576Z","run_id":null,"session":null,"routine":"broken","change":"added"}');
INSERT INTO events VALUES (192, 'r-5argdvzc', '{"type":"run","id":0,"time":"2026-12-30T05:18:46.423545Z","run_id":"r-5argdvzc","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (193, NULL, '{"type":"firing","id":0,"time":"2026-12-30T05:18:46.423545Z","run_id":null,"session":null,"routine":"broken","firing":"f-ym8zuq3y","status":"queued","reason":null,"task":"PROJEC-5"}');
INSERT INTO events VALUES (194, 'r-5argdvzc', '{"type":"run","id":0,"time":"2026-12-30T05:18:46.430873Z","run_id":"r-5argdvzc","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (195, 'r-5argdvzc', '{"type":"stage","id":0,"time":"2026-12-30T05:18:46.430873Z","run_id":"r-5argdvzc","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (196, 'r-5argdvzc', '{"type":"stage","id":0,"time":"2026-12-30T05:18:46.447576Z","run_id":"r-5argdvzc","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (197, 'r-5argdvzc', '{"type":"stage","id":0,"time":"2026-12-30T05:18:46.458543Z","run_id":"r-5argdvzc","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (198, 'r-5argdvzc', '{"type":"stage","id":0,"time":"2026-12-30T05:18:46.465734Z","run_id":"r-5argdvzc","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.034815,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (199, 'r-5argdvzc', '{"type":"notice","id":0,"time":"2026-12-30T05:18:46.465734Z","run_id":"r-5argdvzc","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (200, 'r-5argdvzc', '{"type":"run","id":0,"time":"2026-12-30T05:18:46.465734Z","run_id":"r-5argdvzc","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":0.045002,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (201, NULL, '{"type":"routine","id":0,"time":"2026-12-30T05:18:46.465734Z","run_id":null,"session":null,"routine":"broken","change":"paused"}');
INSERT INTO events VALUES (202, NULL, '{"type":"alert","id":0,"time":"2026-12-30T05:18:46.465734Z","run_id":null,"session":null,"alert_id":"a-rbezfwaf","reason":"the routine broken has paused itself, since it has failed: a: exit status 3"}');
INSERT INTO events VALUES (203, NULL, '{"type":"routine","id":0,"time":"2026-12-30T05:18:46.893875Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (204, NULL, '{"type":"routine","id":0,"time":"2026-12-30T05:18:47.086953Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (205, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.281979Z","run_id":null,"session":"lead","message_id":"m-cwzkzrsn","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (206, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.332092Z","run_id":null,"session":"lead","message_id":"m-cwzkzrsn","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (207, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:47.374020Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (208, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.376268Z","run_id":null,"session":"lead","message_id":"m-cwzkzrsn","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (209, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.383589Z","run_id":null,"session":"lead","message_id":"m-cwzkzrsn","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (210, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:47.413009Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (211, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.568428Z","run_id":null,"session":"lead","message_id":"m-nk7t936f","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (212, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T05:18:47.568428Z","run_id":null,"session":"lead","compaction_id":"c-363b8df5","step":"preparing","outcome":null,"reason":null}');
INSERT INTO events VALUES (213, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.578585Z","run_id":null,"session":"lead","message_id":"m-nk7t936f","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (214, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:47.627897Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (215, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.632126Z","run_id":null,"session":"lead","message_id":"m-nk7t936f","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (216, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.642020Z","run_id":null,"session":"lead","message_id":"m-nk7t936f","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (217, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:47.675363Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (218, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.678324Z","run_id":null,"session":"lead","message_id":"m-63tqqs6s","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (219, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T05:18:47.678324Z","run_id":null,"session":"lead","compaction_id":"c-363b8df5","step":"compacting","outcome":null,"reason":null}');
INSERT INTO events VALUES (220, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.718895Z","run_id":null,"session":"lead","message_id":"m-63tqqs6s","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (221, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:47.762181Z","run_id":null,"session":"lead","state":"compacting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (222, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.766498Z","run_id":null,"session":"lead","message_id":"m-63tqqs6s","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (223, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.776502Z","run_id":null,"session":"lead","message_id":"m-rt9bud9u","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (224, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T05:18:47.776502Z","run_id":null,"session":"lead","compaction_id":"c-363b8df5","step":"compacted","outcome":null,"reason":null}');
INSERT INTO events VALUES (225, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.779449Z","run_id":null,"session":"lead","message_id":"m-rt9bud9u","state":"queued","held_because":"the agent is compacting","stuck":false}');
INSERT INTO events VALUES (226, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:47.787053Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (227, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.833866Z","run_id":null,"session":"lead","message_id":"m-rt9bud9u","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (228, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:47.877103Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (229, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.879800Z","run_id":null,"session":"lead","message_id":"m-rt9bud9u","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (230, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.886977Z","run_id":null,"session":"lead","message_id":"m-rt9bud9u","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (231, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.907987Z","run_id":null,"session":"lead","message_id":"m-tc6tb2yd","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (232, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T05:18:47.907987Z","run_id":null,"session":"lead","compaction_id":"c-363b8df5","step":"restoring","outcome":null,"reason":null}');
INSERT INTO events VALUES (233, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.911137Z","run_id":null,"session":"lead","message_id":"m-tc6tb2yd","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (234, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:47.918255Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (235, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:47.960784Z","run_id":null,"session":"lead","message_id":"m-tc6tb2yd","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (236, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:48.012839Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (237, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:48.021975Z","run_id":null,"session":"lead","message_id":"m-tc6tb2yd","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (238, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:48.055732Z","run_id":null,"session":"lead","message_id":"m-tc6tb2yd","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (239, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:48.067929Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (240, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:48.072433Z","run_id":null,"session":"lead","message_id":"m-traq96ft","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (241, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T05:18:48.072433Z","run_id":null,"session":"lead","compaction_id":"c-363b8df5","step":"auditing","outcome":null,"reason":null}');
INSERT INTO events VALUES (242, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:48.112628Z","run_id":null,"session":"lead","message_id":"m-traq96ft","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (243, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:48.156969Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (244, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:48.161231Z","run_id":null,"session":"lead","message_id":"m-traq96ft","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (245, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:48.174426Z","run_id":null,"session":"lead","message_id":"m-traq96ft","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (246, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T05:18:48.198283Z","run_id":null,"session":"lead","compaction_id":"c-363b8df5","step":null,"outcome":"completed","reason":null}');
INSERT INTO events VALUES (247, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:48.206398Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (248, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:48.404400Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":true}');
INSERT INTO events VALUES (249, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:48.596270Z","run_id":null,"session":"lead","message_id":"m-n6yj3quc","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (250, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:48.604083Z","run_id":null,"session":"lead","message_id":"m-n6yj3quc","state":"queued","held_because":"a person holds the session","stuck":false}');
INSERT INTO events VALUES (251, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:48.802645Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":true,"held":true}');
INSERT INTO events VALUES (252, NULL, '{"type":"message","id":0,"time":"2026-12-30T05:18:48.843550Z","run_id":null,"session":"lead","message_id":"m-n6yj3quc","state":"cancelled","held_because":"the session was stopped","stuck":false}');
INSERT INTO events VALUES (253, NULL, '{"type":"session","id":0,"time":"2026-12-30T05:18:48.843550Z","run_id":null,"session":"lead","state":"exited","reason":"the session was stopped","closing":false,"held":true}');
INSERT INTO events VALUES (254, 'r-2vkbq9hm', '{"type":"run","id":0,"time":"2026-12-30T05:18:51.560961Z","run_id":"r-2vkbq9hm","session":null,"pipeline":"remote","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (255, 'r-2vkbq9hm', '{"type":"run","id":0,"time":"2026-12-30T05:18:51.564234Z","run_id":"r-2vkbq9hm","session":null,"pipeline":"remote","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (256, 'r-2vkbq9hm', '{"type":"stage","id":0,"time":"2026-12-30T05:18:51.564234Z","run_id":"r-2vkbq9hm","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":"big","status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (257, 'r-2vkbq9hm', '{"type":"placed","id":0,"time":"2026-12-30T05:18:52.581429Z","run_id":"r-2vkbq9hm","session":null,"stage":"a","execution":1,"attempt":1,"pool":"big","machine":"host-00167c"}');
INSERT INTO events VALUES (258, 'r-2vkbq9hm', '{"type":"stage","id":0,"time":"2026-12-30T05:18:52.860770Z","run_id":"r-2vkbq9hm","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":"big","status":"completed","reason":null,"details":[],"faults":[],"output":"far","seconds":1.296412,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (259, 'r-2vkbq9hm', '{"type":"notice","id":0,"time":"2026-12-30T05:18:52.860770Z","run_id":"r-2vkbq9hm","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (260, 'r-2vkbq9hm', '{"type":"run","id":0,"time":"2026-12-30T05:18:52.860770Z","run_id":"r-2vkbq9hm","session":null,"pipeline":"remote","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":1.309019,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (261, 'r-2vkbq9hm', '{"type":"notice","id":0,"time":"2026-12-30T05:18:52.866694Z","run_id":"r-2vkbq9hm","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (262, 'r-afdgtnee', '{"type":"run","id":0,"time":"2026-12-30T05:18:53.249838Z","run_id":"r-afdgtnee","session":null,"pipeline":"pipeline","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (263, 'r-afdgtnee', '{"type":"run","id":0,"time":"2026-12-30T05:18:53.268601Z","run_id":"r-afdgtnee","session":null,"pipeline":"pipeline","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (264, 'r-afdgtnee', '{"type":"stage","id":0,"time":"2026-12-30T05:18:53.268601Z","run_id":"r-afdgtnee","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (265, 'r-afdgtnee', '{"type":"stage","id":0,"time":"2026-12-30T05:18:54.206045Z","run_id":"r-afdgtnee","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"lost","reason":"the supervisor stopped while `hang` may have been at work","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (266, 'r-afdgtnee', '{"type":"notice","id":0,"time":"2026-12-30T05:18:54.206045Z","run_id":"r-afdgtnee","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (267, 'r-afdgtnee', '{"type":"run","id":0,"time":"2026-12-30T05:18:54.206045Z","run_id":"r-afdgtnee","session":null,"pipeline":"pipeline","status":"blocked","reason":"a: the supervisor stopped while `hang` may have been at work","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (268, NULL, '{"type":"pause","id":0,"time":"2026-12-30T05:18:54.398270Z","run_id":null,"session":null,"paused":true}');
INSERT INTO firings VALUES (1, 'f-nfmhugup', 'o-44cav26b', 1, NULL, 'manual', '2026-12-30T05:18:45.619739+00:00', 1, 'Etc/UTC', 'completed', NULL, 'PROJEC-4', 'r-amjry8md', '{}', 'null', 'fb3a049d559cc694b3dec051', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-30T05:18:45.619739+00:00', '2026-12-30T05:18:45.655887+00:00', '2026-12-30T05:18:45.674054+00:00', 0);
INSERT INTO firings VALUES (2, 'f-ym8zuq3y', 'o-fz4ps48m', 1, NULL, 'manual', '2026-12-30T05:18:46.383732+00:00', 1, 'Etc/UTC', 'failed', 'a: exit status 3', 'PROJEC-5', 'r-5argdvzc', '{}', 'null', 'be7669f45dd0999b441d084f', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-30T05:18:46.383732+00:00', '2026-12-30T05:18:46.430873+00:00', '2026-12-30T05:18:46.465734+00:00', 0);
INSERT INTO iterations VALUES ('r-c79abhdx', 7, 1, '{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T05:18:39.217580Z","ended_at":"2026-12-30T05:18:39.245398Z"}');
INSERT INTO iterations VALUES ('r-c79abhdx', 7, 2, '{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T05:18:39.245398Z","ended_at":"2026-12-30T05:18:39.269100Z"}');
INSERT INTO keys VALUES ('answer', '125d9458df371e1f6950000d', 'q-q8guhsq7');
INSERT INTO keys VALUES ('comment', '96909a4572dd1881dc63e92a', 't-949kcd3w');
INSERT INTO keys VALUES ('compaction', 'd30d16c048328b3b291709f2', 'c-363b8df5');
INSERT INTO keys VALUES ('document', 'e40ecb2d6835e2ce2fa3fd89', '1');
INSERT INTO keys VALUES ('document', 'e642498cbaa33de8610d9181', '2');
INSERT INTO keys VALUES ('event', 'r-c79abhdx.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-c79abhdx.3.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-c79abhdx.4.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-c79abhdx.5.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-c79abhdx.6.1.after0', 'logged');
INSERT INTO keys VALUES ('event', 'r-u28cmqef.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-vexrmhhr.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ys3ehkv3.2.1.context', 'logged');
INSERT INTO keys VALUES ('message:lead', 'send 9d47be8c337275b5a16e15d0', 'm-n6yj3quc');
INSERT INTO keys VALUES ('message:lead', 'send d511376fd873e44e13c071bd', 'm-cwzkzrsn');
INSERT INTO keys VALUES ('message:r-c79abhdx-pane', 'prompt r-c79abhdx.2.1', 'm-fhtxmcbe');
INSERT INTO keys VALUES ('routine', '5393215c468a20231beda25d', 'o-fz4ps48m');
INSERT INTO keys VALUES ('routine', '984080712f86b7cdc2721f37', 'o-44cav26b');
INSERT INTO keys VALUES ('routine', 'f83e88ca4a9b0003b92f91d4', 'o-44cav26b');
INSERT INTO keys VALUES ('run', '0a3b82de379dcc30ee22685d', 'r-sr7qrcdj');
INSERT INTO keys VALUES ('run', '371bcb1b6b971e7ca7a47cfb', 'r-6m5w3cra');
INSERT INTO keys VALUES ('run', '44b9bb15dacdd185ebfcda01', 'r-afdgtnee');
INSERT INTO keys VALUES ('run', '5a131156a56593cab5782957', 'r-egtumk7e');
INSERT INTO keys VALUES ('run', '84d99954d35e6efcc5ece5ee', 'r-c79abhdx');
INSERT INTO keys VALUES ('run', 'a94616cba51ccea4a89f07c8', 'r-2q3ya5r5');
INSERT INTO keys VALUES ('run', 'aec3baf9b9c80b73659cd02f', 'r-xbpee2h4');
INSERT INTO keys VALUES ('run', 'd53f36e0c422b136dca7b830', 'r-2q3ya5r5');
INSERT INTO keys VALUES ('run', 'db0111a4652d18477f0926dc', 'r-2vkbq9hm');
INSERT INTO keys VALUES ('run', 'r-c79abhdx.7.1.0', 'r-rmjuwrg6');
INSERT INTO keys VALUES ('run', 'r-c79abhdx.7.2.0', 'r-mwqyn7h8');
INSERT INTO keys VALUES ('run', 'r-c79abhdx.8.1.None', 'r-g4qvd7nx');
INSERT INTO keys VALUES ('run', 'r-c79abhdx.9.1.0', 'r-wuuq54wr');
INSERT INTO keys VALUES ('run', 'r-c79abhdx.9.1.1', 'r-y8ekzvgd');
INSERT INTO keys VALUES ('run', 'task t-26s5r93r 1', 'r-5argdvzc');
INSERT INTO keys VALUES ('run', 'task t-8bchtbff 1', 'r-fuquzx6k');
INSERT INTO keys VALUES ('run', 'task t-949kcd3w 1', 'r-u28cmqef');
INSERT INTO keys VALUES ('run', 'task t-d9pcgvnf 1', 'r-amjry8md');
INSERT INTO keys VALUES ('run', 'task t-ge9tabus 1', 'r-ys3ehkv3');
INSERT INTO keys VALUES ('run', 'task t-ge9tabus 2', 'r-vexrmhhr');
INSERT INTO keys VALUES ('session', '05c6a4d3f4b84bc83549e95d', 'lead');
INSERT INTO keys VALUES ('session', 'prompt r-c79abhdx.2.1', 'r-c79abhdx-pane');
INSERT INTO keys VALUES ('task', '2aa1c5a34dd59fbedf11d93c', 't-ge9tabus');
INSERT INTO keys VALUES ('task', '2c5009eb44e7f3ec99c53a5c', 't-8bchtbff');
INSERT INTO keys VALUES ('task', 'af1ee5db6dc1e942677392b8', 't-949kcd3w');
INSERT INTO keys VALUES ('task', 'ca777a8ac482ff01773e82ee', 't-ge9tabus');
INSERT INTO keys VALUES ('task', 'f-nfmhugup', 't-d9pcgvnf');
INSERT INTO keys VALUES ('task', 'f-ym8zuq3y', 't-26s5r93r');
INSERT INTO keys VALUES ('trigger', 'ed931e85685823a9b001af46', 'g-zzw9g9bq');
INSERT INTO messages VALUES (1, 'm-fhtxmcbe', 'r-c79abhdx-pane', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-30T05:18:35.217277+00:00', '2026-12-30T05:18:36.122684+00:00', '2026-12-30T05:18:36.162566+00:00', '## The run''s input
[1, "é"]

## Your task
Build.

When you have finished, end your reply with your report: a JSON value in a fenced code block marked json, with nothing after it.
An object with a short "summary" will do.');
INSERT INTO messages VALUES (9, 'm-cwzkzrsn', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-30T05:18:47.281979+00:00', '2026-12-30T05:18:47.354936+00:00', '2026-12-30T05:18:47.383589+00:00', 'Build.');
INSERT INTO messages VALUES (15, 'm-nk7t936f', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'prepare', 0, 1, 1, 1, '2026-12-30T05:18:47.568428+00:00', '2026-12-30T05:18:47.605875+00:00', '2026-12-30T05:18:47.642020+00:00', 'Your context (0% used) is about to be compacted. First write a restore map for yourself, to the file "@ROOT@/project/.cuelight-maps/lead.c-363b8df5.md". Put in it your goal, what is done, what comes next, the decisions made and why, what you were told to do or to avoid, and the files that you must read again. Any summary of this conversation should name that file.

Its last line must be: <!-- cuelight-map-complete c-363b8df5 -->

If you cannot write there, give the map as your reply, with the same last line. Then end your turn, and start no other work.');
INSERT INTO messages VALUES (21, 'm-63tqqs6s', 'lead', 'delivered', 'screen', NULL, NULL, 0, 0, 'compact', 0, 1, 1, 1, '2026-12-30T05:18:47.678324+00:00', '2026-12-30T05:18:47.742370+00:00', '2026-12-30T05:18:47.766498+00:00', '/compact Keep the goal, the state of the work and all standing instructions. Note that the user has asked for a restore and an audit, in messages from Cuelight that will follow. Name the restore map, "@ROOT@/project/.cuelight-maps/lead.c-363b8df5.md".');
INSERT INTO messages VALUES (26, 'm-rt9bud9u', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'boundary', 0, 1, 1, 1, '2026-12-30T05:18:47.776502+00:00', '2026-12-30T05:18:47.857311+00:00', '2026-12-30T05:18:47.886977+00:00', 'Your context has just been compacted. Reply with the one word READY, and do nothing else. The next message says how to pick up your work.');
INSERT INTO messages VALUES (33, 'm-tc6tb2yd', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'restore', 0, 1, 1, 1, '2026-12-30T05:18:47.907987+00:00', '2026-12-30T05:18:47.987883+00:00', '2026-12-30T05:18:48.055732+00:00', 'Your context was compacted, so restore it now. Read your restore map, "@ROOT@/project/.cuelight-maps/lead.c-363b8df5.md", and then every file that it lists.

Cuelight has no stage or open run on record for you.

Then say in a few lines where you stand, and end your turn without starting other work.');
INSERT INTO messages VALUES (40, 'm-traq96ft', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'audit', 0, 1, 1, 1, '2026-12-30T05:18:48.072433+00:00', '2026-12-30T05:18:48.137178+00:00', '2026-12-30T05:18:48.174426+00:00', 'Audit your restore. List each file that your work depends on as FULL, PARTIAL or NOT_READ, by how much of it you have read since the compaction. Read what is missing. End with the final list, and with anything that you could not recover.');
INSERT INTO messages VALUES (46, 'm-n6yj3quc', 'lead', 'cancelled', NULL, 'the session was stopped', '2026-12-30T05:18:48.843550+00:00', 0, 0, NULL, 0, 0, 0, 0, '2026-12-30T05:18:48.596270+00:00', NULL, NULL, 'This one is held.');
INSERT INTO notices VALUES (1, 'r-c79abhdx', 1, 'completed', NULL, 'lead', '2026-12-30T05:18:39.313855+00:00', 1, NULL, NULL);
INSERT INTO notices VALUES (2, 'r-6m5w3cra', 1, 'failed', 'a: exit status 3', NULL, '2026-12-30T05:18:39.649270+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (3, 'r-egtumk7e', 1, 'blocked', 'a: it asks q-q8guhsq7 of anyone: For whom? (one of: staff, public)', NULL, '2026-12-30T05:18:39.925857+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (4, 'r-egtumk7e', 2, 'completed', NULL, NULL, '2026-12-30T05:18:40.404020+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (5, 'r-sr7qrcdj', 1, 'blocked', 'a: it asks q-z8ehcn97 of anyone: Why? (text)', NULL, '2026-12-30T05:18:40.875700+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (6, 'r-sr7qrcdj', 2, 'cancelled', NULL, NULL, '2026-12-30T05:18:41.113960+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (7, 'r-xbpee2h4', 1, 'blocked', 'a: it asks q-f8bh3gqa of anyone: Why? (text)', NULL, '2026-12-30T05:18:41.362628+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (8, 'r-ys3ehkv3', 1, 'completed', NULL, NULL, '2026-12-30T05:18:41.857584+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (9, 'r-vexrmhhr', 1, 'completed', NULL, NULL, '2026-12-30T05:18:42.250416+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (10, 'r-u28cmqef', 1, 'completed', NULL, NULL, '2026-12-30T05:18:42.950902+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (11, 'r-2q3ya5r5', 1, 'completed', NULL, NULL, '2026-12-30T05:18:44.405882+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (12, 'r-amjry8md', 1, 'completed', NULL, NULL, '2026-12-30T05:18:45.674054+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (13, 'r-5argdvzc', 1, 'failed', 'a: exit status 3', NULL, '2026-12-30T05:18:46.465734+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (14, 'r-2vkbq9hm', 1, 'completed', NULL, NULL, '2026-12-30T05:18:52.860770+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (15, 'r-afdgtnee', 1, 'blocked', 'a: the supervisor stopped while `hang` may have been at work', NULL, '2026-12-30T05:18:54.206045+00:00', 0, 'pushed', NULL);
INSERT INTO parts VALUES ('r-afdgtnee.1.1', 0, '{"a":1}');
INSERT INTO parts VALUES ('r-afdgtnee.1.1', 1, NULL);
INSERT INTO placements VALUES ('r-2vkbq9hm.1.1', 'r-2vkbq9hm', 1, 1, 'big', '{"address":"127.0.0.1:45853","namespace":"default","tls":null,"api_key_file":null}', 'host-00167c', 1);
INSERT INTO prefixes VALUES ('PROJEC', 5);
INSERT INTO projects VALUES ('fa2819ee4506e29c', '@ROOT@/project', '[]');
INSERT INTO questions VALUES (1, 'q-q8guhsq7', 'a88c90ea91e365228a961998b0a6298815192b08fbcf6340398006b1d34bcb69', 'a88c90ea91e365228a961998b0a6298815192b08fbcf6340398006b1d34bcb69', '@ROOT@/project', 'remembering', 'r-egtumk7e', 'a', NULL, 'a', 'choice', 'For whom?', NULL, '{"enum":["staff","public"]}', 'anyone', 'project', '@ROOT@/project', NULL, 'answered', 0, '"staff"', 'person', '["r-egtumk7e"]', '2026-12-30T05:18:39.921201+00:00', '2026-12-30T05:18:40.391322+00:00', NULL);
INSERT INTO questions VALUES (2, 'q-z8ehcn97', 'a6ebfcd298d7a9d495e87cc6d1aec7a390dd121f810ec87f336bef65e75cd482', 'a6ebfcd298d7a9d495e87cc6d1aec7a390dd121f810ec87f336bef65e75cd482', '@ROOT@/project', 'waiting', 'r-sr7qrcdj', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-sr7qrcdj.1.1 a', NULL, 'withdrawn', 0, 'null', NULL, '[]', '2026-12-30T05:18:40.872035+00:00', NULL, NULL);
INSERT INTO questions VALUES (3, 'q-f8bh3gqa', 'd1f681b417ccf9bc49956eb45a6350652bbf16e0fd4609754f6a13da39607133', 'd1f681b417ccf9bc49956eb45a6350652bbf16e0fd4609754f6a13da39607133', '@ROOT@/project', 'waiting', 'r-xbpee2h4', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-xbpee2h4.1.1 a', NULL, 'pending', 0, 'null', NULL, '[]', '2026-12-30T05:18:41.358991+00:00', NULL, NULL);
INSERT INTO results VALUES ('r-ys3ehkv3', 't-ge9tabus', 1, '0483169e330b58e55542e4a4261334138a2dd2dc95e68f9173ef4d0d9b13d0f2', '{}', '["r-ys3ehkv3.txt"]', 1, '2026-12-30T05:18:41.849530+00:00', 'revised', 'person', '2026-12-30T05:18:42.126432+00:00', 'Again.', NULL, 'e637bb22e203e1e4b3b64e598c27f5c47dff79bb', 'd3d25369267d15d26c253c89ba5ded542aa3ff15', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-vexrmhhr', 't-ge9tabus', 2, '03ceeeae9ab11b5e08c197bd23c30b30d172f9988f2ce4c78701839a3f7ecc11', '{}', '["r-vexrmhhr.txt","r-ys3ehkv3.txt"]', 1, '2026-12-30T05:18:42.243259+00:00', 'rejected', 'person', '2026-12-30T05:18:42.528453+00:00', 'No.', NULL, '30e3fca8b556d0759e709439b0f6661fbba79ded', 'd3d25369267d15d26c253c89ba5ded542aa3ff15', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-u28cmqef', 't-949kcd3w', 1, 'b86ad06fa66980640d75cd30e37f70129e95dbf9a94b873fee3ec52c607ec821', '{}', '["r-u28cmqef.txt"]', 1, '2026-12-30T05:18:42.944398+00:00', NULL, NULL, NULL, NULL, NULL, '5808b406188d877f0451a6dc4b4765d34e24692d', 'd3d25369267d15d26c253c89ba5ded542aa3ff15', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-fuquzx6k', 't-8bchtbff', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 1, '2026-12-30T05:18:44.041192+00:00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-amjry8md', 't-d9pcgvnf', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 0, '2026-12-30T05:18:45.671398+00:00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]');
INSERT INTO routine_revisions VALUES ('o-44cav26b', 1, '{"title":"morning","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T05:18:45.388070+00:00');
INSERT INTO routine_revisions VALUES ('o-fz4ps48m', 1, '{"title":"broken","instructions":"1","agent":null,"pipeline":"failing","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T05:18:46.136576+00:00');
INSERT INTO routine_revisions VALUES ('o-44cav26b', 2, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T05:18:46.893875+00:00');
INSERT INTO routine_revisions VALUES ('o-44cav26b', 3, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true},{"kind":"webhook","cron":null,"tz":null,"every":null,"signing":"bearer","enabled":true}]', 'person', '2026-12-30T05:18:47.086953+00:00');
INSERT INTO routines VALUES ('o-44cav26b', 'morning', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 3, 'Each new year', '1', NULL, 'item', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 0, NULL, 0, 0, '2026-12-30T05:18:45.345595+00:00', '2026-12-30T05:18:47.086953+00:00', 'enqueue');
INSERT INTO routines VALUES ('o-fz4ps48m', 'broken', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 1, 'broken', '1', NULL, 'failing', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 1, 'it has failed: a: exit status 3', 1, 0, '2026-12-30T05:18:46.100951+00:00', '2026-12-30T05:18:46.136576+00:00', 'enqueue');
INSERT INTO runs VALUES (1, 'r-c79abhdx', 'p', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, NULL, 0, NULL, NULL, '{"a":1}', '2026-12-30T05:18:35.169361+00:00', '2026-12-30T05:18:39.313855+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (2, 'r-rmjuwrg6', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-c79abhdx', 1, NULL, NULL, 'null', '2026-12-30T05:18:39.219847+00:00', '2026-12-30T05:18:39.231188+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (3, 'r-mwqyn7h8', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-c79abhdx', 1, NULL, NULL, 'null', '2026-12-30T05:18:39.248003+00:00', '2026-12-30T05:18:39.256740+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (4, 'r-g4qvd7nx', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-c79abhdx', 1, NULL, NULL, 'null', '2026-12-30T05:18:39.273209+00:00', '2026-12-30T05:18:39.282655+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (5, 'r-wuuq54wr', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-c79abhdx', 1, NULL, NULL, 'null', '2026-12-30T05:18:39.291014+00:00', '2026-12-30T05:18:39.299613+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (6, 'r-y8ekzvgd', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-c79abhdx', 1, NULL, NULL, 'null', '2026-12-30T05:18:39.301961+00:00', '2026-12-30T05:18:39.310436+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (7, 'r-6m5w3cra', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:18:39.614445+00:00', '2026-12-30T05:18:39.649270+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (8, 'r-egtumk7e', 'remembering', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:18:39.907465+00:00', '2026-12-30T05:18:40.404020+00:00', NULL, 0.472066, 1);
INSERT INTO runs VALUES (9, 'r-sr7qrcdj', 'waiting', 'cancelled', 'a', NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:18:40.859172+00:00', '2026-12-30T05:18:41.113960+00:00', NULL, 0.235416, 1);
INSERT INTO runs VALUES (10, 'r-xbpee2h4', 'waiting', 'blocked', 'a', 'a: it asks q-f8bh3gqa of anyone: Why? (text)', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:18:41.340428+00:00', NULL, '2026-12-30T05:18:41.362628+00:00', 0.0, 1);
INSERT INTO runs VALUES (11, 'r-ys3ehkv3', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-ys3ehkv3', NULL, NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-30T05:18:41.676202+00:00', '2026-12-30T05:18:41.857584+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (12, 'r-vexrmhhr', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-ys3ehkv3', 'r-ys3ehkv3', NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-30T05:18:42.109009+00:00', '2026-12-30T05:18:42.250416+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (13, 'r-u28cmqef', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-u28cmqef', NULL, NULL, 0, NULL, 'PROJEC-2', 'null', '2026-12-30T05:18:42.788666+00:00', '2026-12-30T05:18:42.950902+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (14, 'r-2q3ya5r5', 'workflow', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:18:43.762598+00:00', '2026-12-30T05:18:44.405882+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (15, 'r-fuquzx6k', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-3', 'null', '2026-12-30T05:18:44.010733+00:00', '2026-12-30T05:18:44.043454+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (16, 'r-amjry8md', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-4', 'null', '2026-12-30T05:18:45.646083+00:00', '2026-12-30T05:18:45.674054+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (17, 'r-5argdvzc', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-5', 'null', '2026-12-30T05:18:46.420732+00:00', '2026-12-30T05:18:46.465734+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (18, 'r-2vkbq9hm', 'remote', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:18:51.551751+00:00', '2026-12-30T05:18:52.860770+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (19, 'r-afdgtnee', 'pipeline', 'blocked', 'a', 'a: the supervisor stopped while `hang` may have been at work', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T05:18:53.249664+00:00', NULL, '2026-12-30T05:18:54.206045+00:00', 0.0, 1);
INSERT INTO sessions VALUES ('lead', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":["--mcp-config","{\"mcpServers\": {\"cuelight\": {\"command\": \"@VENV@/bin/python3\", \"args\": [\"-I\", \"-c\", \"import runpy, sys; sys.path[:] = [''/'', ''@PYTHON@/lib/python311.zip'', ''@PYTHON@/lib/python3.11'', ''@PYTHON@/lib/python3.11/lib-dynload'', ''@VENV@/lib/python3.11/site-packages'', ''@CHECKOUT@'']; runpy.run_module(''cuelight'', {}, ''__main__'')\", \"mcp\", \"--home=@ROOT@/home\"]}}}","--allowedTools","mcp__cuelight"],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, NULL, '@ROOT@/project', 'cfc7ffc2d83643c8', '@ROOT@/claude', 'a9a2cc3d-bb7a-481e-8208-b2898f597469', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%1', 8963, '{"pid":8963,"started":8527.81}', 'exited', 'the session was stopped', '2026-12-30T05:18:48.843550+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', '{"id":"c-363b8df5","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-363b8df5.md","audit":"Done.","started_at":"2026-12-30T05:18:47.568428Z","ended_at":"2026-12-30T05:18:48.197853Z","step":null,"since":"2026-12-30T05:18:48.071926Z","message":"m-traq96ft","answer":null,"compacted":true,"owes_briefing":false,"latch":null}', NULL, '{"id":"c-363b8df5","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-363b8df5.md","audit":"Done.","started_at":"2026-12-30T05:18:47.568428Z","ended_at":"2026-12-30T05:18:48.197853Z"}', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/cfc7ffc2d83643c8/hooks.jsonl":4550,"@ROOT@/claude/projects/stand-in/a9a2cc3d-bb7a-481e-8208-b2898f597469.jsonl":2880}', '{"at":"2026-12-30T05:18:48.184083Z","source":"hook","ended_turn":true}', 1, 1, 0);
INSERT INTO sessions VALUES ('r-c79abhdx-pane', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, 'r-c79abhdx', '@ROOT@/project', '282b9e8b92abae0d', '@ROOT@/claude', '05fbcc7f-8fd8-4ace-8a93-8782b3d97d0c', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%2', 9020, '{"pid":9020,"started":8529.02}', 'exited', 'the session was stopped', '2026-12-30T05:18:39.359909+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', 'null', NULL, 'null', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/282b9e8b92abae0d/hooks.jsonl":1041,"@ROOT@/claude/projects/stand-in/05fbcc7f-8fd8-4ace-8a93-8782b3d97d0c.jsonl":542}', '{"at":"2026-12-30T05:18:36.172201Z","source":"hook","ended_turn":true}', 0, 1, 0);
INSERT INTO settings VALUES ('retention', '{"events":259200000.0,"logs":2592000.0,"firings":34560000.0}');
INSERT INTO settings VALUES ('machine', '{"name":"host-6fe030"}');
INSERT INTO settings VALUES ('pause', '{"since":"2026-12-30T05:18:54.398270Z"}');
INSERT INTO snapshots VALUES ('840076126bdadfa246b3e2cef5fbb874da9d014141407a32f7fa492128bc627d', '{"entry":"","pipelines":{"p":{"name":"p","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"start-up","work":{"type":"startup","commands":[{"name":"greeting","script":"echo hello","timeout":60.0,"required":true}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"pane","work":{"type":"pane","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report","insisted":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":{"input":true,"outputs":null,"tool_results":null,"feedback":false,"startup":false,"stage":false,"packs":[]},"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"headless","work":{"type":"headless","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"acp","work":{"type":"acp","agent":{"name":"mate","product":"acp","command":["@VENV@/bin/python","@CHECKOUT@/tests/rig/acp_agent.py","[[{\"say\": \"```json\\n1\\n```\"}]]"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"model","work":{"type":"model","agent":{"name":"model","product":"api","command":[],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":"mock","sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":["read_file"],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[{"type":"builtin","name":"read_file","action":"read_file","guarded":false,"success":"completed"}],"answer":"text","provider":{"name":"mock","api":"mock","base_url":null,"key_variable":null,"key_source":null,"json_mode":false},"mock":{"output":"Hi.","tool_calls":[{"name":"read_file","arguments":{"path":"script.sh"}}]}},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"script","work":{"type":"script","path":"script.sh","runtime":"shell","interpreter":null,"stdin":null,"as_javascript":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[{"script":"exit 1","label":"its `after` hook failed: exit 1","on_failure":"warn","timeout":30.0,"tool":null}],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"loop","work":{"type":"uses","parts":[{"name":"lint","otherwise":{"type":"call","pipeline":"worker:lint","input":"{{ input }}","needs_mapping":false},"optional":false},{"name":"build-test","otherwise":{"type":"build-and-test","build":"true","test":"true"},"optional":false}]},"fallback":null,"condition":null,"loop":{"until":{"source":"iterations >= 2","tree":{"type":"compare","operator":">=","left":{"type":"lookup","path":["iterations"]},"right":{"type":"constant","value":2}}},"max_iterations":10,"on_cap":"reject","progress":null,"patience":2},"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"group","name":"both","stages":[{"type":"stage","name":"call","work":{"type":"call","pipeline":"item","input":"{{ input }}","needs_mapping":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}],"condition":null,"max_iterations":1,"parallel":true,"concurrency":null,"fail_fast":true,"on_rejection":"loop","forgets":false},{"type":"stage","name":"map","work":{"type":"map","pipeline":"item","input":"{{ item }}","needs_mapping":false,"over":"{{ input }}","concurrency":1,"fail_fast":true,"needs_all":true,"cache":null,"success":"completed"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"worker:lint":{"name":"worker:lint","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":true,"stages":[{"type":"stage","name":"lint","work":{"type":"command","script":"echo {}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('695cab9452cf8e97ea6135cf71bfe3e97b76643da1be94860117d9a37b03b589', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('302d6e5e57ffff7020b979ac68c277d855607c659a7a01cc45428b53e4ff8746', '{"entry":"","pipelines":{"remembering":{"name":"remembering","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"choice","prompt":"For whom?","options":["staff","public"],"schema":null,"connector":null,"persist":"project","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('f9898b6faa6c742e745af890344bf5ea5de2179bb4f744df73fd26c36b7e3774', '{"entry":"","pipelines":{"waiting":{"name":"waiting","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"form","prompt":"Why?","options":null,"schema":null,"connector":null,"persist":"none","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"b","work":{"type":"command","script":"echo {{ stages.a.output }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('cc0eef4333553af2ca4f350e665aecb3f2e393b7b5a46e6641b4c2667bca7e93', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-ys3ehkv3","source":"@ROOT@/project","project_id":"fa2819ee4506e29c","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-ys3ehkv3","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('b03a0d51f6305d939996c671c0622229d96ac0de00f215696762fc7689ab7d00', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-u28cmqef","source":"@ROOT@/project","project_id":"fa2819ee4506e29c","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-u28cmqef","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('00238b21b2a463374a2cd05c1984287cf762557916fbc1852f5bc6d431e57679', '{"entry":"","pipelines":{"pipeline":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"script","work":{"type":"command","script":"true"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":31536000.0,"on_failure":"fail","idempotent":true,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('cfca7976f98b5bf17ec7ea5dc70bfb7e77c14d2a61aab05467fb668f1ac554fd', '{"entry":"","pipelines":{"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item+":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null,"by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('c829bae2c66cdc422d3ed7eea4886eb61da2d8b91f36be5b296c98827e56b2da', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"failing+":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null,"by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('0dbf334df40a552cbadc939fb3e8f7d839be981c1838fc23b4e340eccd816045', '{"entry":"","pipelines":{"remote":{"name":"remote","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo far"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":"big"}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":{"temporal":{"address":"127.0.0.1:45853","namespace":"default","tls":null,"api_key_file":null},"git_remote":null,"lost_after":300.0},"warnings":[]}');
INSERT INTO snapshots VALUES ('30dd5ae1f7599b32f678d0f7a200b02aba60bad6096dd85920a15a68c30a53bb', '{"entry":"","pipelines":{"pipeline":{"name":"pipeline","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"uses","parts":[{"name":"quick","otherwise":null,"optional":false},{"name":"hang","otherwise":null,"optional":false}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":["hang","quick"],"pooling":null,"warnings":[]}');
INSERT INTO spending VALUES ('agent claude', '2026-12-30', 1, 1000, 0.0);
INSERT INTO spending VALUES ('agent editor', '2026-12-30', 3, 0, 0.0);
INSERT INTO spending VALUES ('agent mate', '2026-12-30', 1, 110, 0.0);
INSERT INTO spending VALUES ('agent model', '2026-12-30', 1, 0, 0.0);
INSERT INTO spending VALUES ('project @ROOT@/project', '2026-12-30', 14, 1110, 0.0);
INSERT INTO spending VALUES ('routine broken', '2026-12-30', 1, 0, 0.0);
INSERT INTO spending VALUES ('routine morning', '2026-12-30', 1, 0, 0.0);
INSERT INTO stages VALUES ('r-2vkbq9hm', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"far"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:51.564063+00:00', '2026-12-30T05:18:51.564063+00:00', NULL, '2026-12-30T05:18:52.860475+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-5argdvzc', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:46.430686+00:00', '2026-12-30T05:18:46.458314+00:00', NULL, '2026-12-30T05:18:46.465501+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-6m5w3cra', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:39.625004+00:00', '2026-12-30T05:18:39.643761+00:00', NULL, '2026-12-30T05:18:39.649010+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-afdgtnee', 1, 'a', '[{"index":0}]', 'lost', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'the supervisor stopped while `hang` may have been at work', '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:53.268291+00:00', '2026-12-30T05:18:53.268291+00:00', NULL, NULL, 0, 'null', 'null');
INSERT INTO stages VALUES ('r-amjry8md', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:45.655609+00:00', '2026-12-30T05:18:45.655609+00:00', NULL, '2026-12-30T05:18:45.665945+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-amjry8md', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:45.665990+00:00', '2026-12-30T05:18:45.665990+00:00', NULL, '2026-12-30T05:18:45.673835+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-c79abhdx', 1, 'start-up', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"greeting":"hello"}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:35.195788+00:00', '2026-12-30T05:18:35.195788+00:00', NULL, '2026-12-30T05:18:35.204973+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-c79abhdx', 2, 'pane', '[{"index":1}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:35.205005+00:00', '2026-12-30T05:18:35.207100+00:00', NULL, '2026-12-30T05:18:36.204752+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-c79abhdx', 3, 'headless', '[{"index":2}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:36.204807+00:00', '2026-12-30T05:18:36.209894+00:00', NULL, '2026-12-30T05:18:36.397495+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-c79abhdx', 4, 'acp', '[{"index":3}]', 'completed', 1, '{"agent":"mate","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:36.397543+00:00', '2026-12-30T05:18:36.399444+00:00', NULL, '2026-12-30T05:18:38.770695+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-c79abhdx', 5, 'model', '[{"index":4}]', 'completed', 1, '{"agent":"model","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"Hi."', NULL, '[]', '[]', '[{"id":"mock-1","name":"read_file","arguments":{"path":"script.sh"},"result":{"path":"script.sh","content":"echo 1"}}]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:38.770743+00:00', '2026-12-30T05:18:38.772964+00:00', NULL, '2026-12-30T05:18:39.206251+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-c79abhdx', 6, 'script', '[{"index":5}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:39.206290+00:00', '2026-12-30T05:18:39.206290+00:00', NULL, '2026-12-30T05:18:39.217537+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-c79abhdx', 7, 'loop', '[{"index":6}]', 'completed', 1, 'null', 0, 0, 1, 2, 2, '{"began_at":"2026-12-30T05:18:39.245398Z","cap":10,"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","best":null,"stale":1,"halted":null}', 0, '{}', '[]', 0, 'until-satisfied', '{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:39.217580+00:00', '2026-12-30T05:18:39.245650+00:00', NULL, '2026-12-30T05:18:39.269100+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-c79abhdx', 8, 'call', '[{"index":7},{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:39.269335+00:00', '2026-12-30T05:18:39.269335+00:00', NULL, '2026-12-30T05:18:39.286187+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-c79abhdx', 9, 'map', '[{"index":8}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-wuuq54wr"},{"index":1,"status":"completed","output":"é","run_id":"r-y8ekzvgd"}],"outputs":[1,"é"]}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:39.286216+00:00', '2026-12-30T05:18:39.286216+00:00', NULL, '2026-12-30T05:18:39.313680+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-egtumk7e', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"staff"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:39.918597+00:00', '2026-12-30T05:18:40.397715+00:00', NULL, '2026-12-30T05:18:40.403756+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-fuquzx6k', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:44.029702+00:00', '2026-12-30T05:18:44.029702+00:00', NULL, '2026-12-30T05:18:44.036590+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-fuquzx6k', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:44.036642+00:00', '2026-12-30T05:18:44.036642+00:00', NULL, '2026-12-30T05:18:44.043219+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-g4qvd7nx', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:39.276686+00:00', '2026-12-30T05:18:39.276686+00:00', NULL, '2026-12-30T05:18:39.282498+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-mwqyn7h8', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:39.251628+00:00', '2026-12-30T05:18:39.251628+00:00', NULL, '2026-12-30T05:18:39.256557+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-rmjuwrg6', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:39.224745+00:00', '2026-12-30T05:18:39.224745+00:00', NULL, '2026-12-30T05:18:39.230985+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-sr7qrcdj', 1, 'a', '[{"index":0}]', 'cancelled', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', 'cancel', NULL, NULL, 0.235426, '2026-12-30T05:18:40.869802+00:00', '2026-12-30T05:18:40.869802+00:00', NULL, '2026-12-30T05:18:41.113796+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-u28cmqef', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:42.813173+00:00', '2026-12-30T05:18:42.813173+00:00', NULL, '2026-12-30T05:18:42.865038+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-u28cmqef', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:42.865064+00:00', '2026-12-30T05:18:42.866673+00:00', NULL, '2026-12-30T05:18:42.875317+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-u28cmqef', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:42.875347+00:00', '2026-12-30T05:18:42.875347+00:00', NULL, '2026-12-30T05:18:42.946439+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-u28cmqef', 4, 'teardown', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:42.946464+00:00', '2026-12-30T05:18:42.946464+00:00', NULL, '2026-12-30T05:18:42.950756+00:00', 0, 'null', '{"status":"completed","reason":null,"stage":null}');
INSERT INTO stages VALUES ('r-vexrmhhr', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:42.134531+00:00', '2026-12-30T05:18:42.134531+00:00', NULL, '2026-12-30T05:18:42.149677+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-vexrmhhr', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:42.149720+00:00', '2026-12-30T05:18:42.152426+00:00', NULL, '2026-12-30T05:18:42.165979+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-vexrmhhr', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:42.166025+00:00', '2026-12-30T05:18:42.166025+00:00', NULL, '2026-12-30T05:18:42.245405+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-vexrmhhr', 4, 'teardown', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:42.245431+00:00', '2026-12-30T05:18:42.245431+00:00', NULL, '2026-12-30T05:18:42.250289+00:00', 0, 'null', '{"status":"completed","reason":null,"stage":null}');
INSERT INTO stages VALUES ('r-wuuq54wr', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:39.294111+00:00', '2026-12-30T05:18:39.294111+00:00', NULL, '2026-12-30T05:18:39.299457+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-xbpee2h4', 1, 'a', '[{"index":0}]', 'blocked', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'it asks q-f8bh3gqa of anyone: Why? (text)', '[]', '[]', '[]', NULL, NULL, 'question', 0.0, '2026-12-30T05:18:41.355744+00:00', '2026-12-30T05:18:41.355744+00:00', '2026-12-30T05:18:41.362474+00:00', NULL, 0, 'null', 'null');
INSERT INTO stages VALUES ('r-y8ekzvgd', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"é"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:39.304804+00:00', '2026-12-30T05:18:39.304804+00:00', NULL, '2026-12-30T05:18:39.310269+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ys3ehkv3', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:41.709626+00:00', '2026-12-30T05:18:41.709626+00:00', NULL, '2026-12-30T05:18:41.766268+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ys3ehkv3', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:41.766295+00:00', '2026-12-30T05:18:41.768055+00:00', NULL, '2026-12-30T05:18:41.777225+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ys3ehkv3', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:41.777255+00:00', '2026-12-30T05:18:41.777255+00:00', NULL, '2026-12-30T05:18:41.852996+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ys3ehkv3', 4, 'teardown', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T05:18:41.853020+00:00', '2026-12-30T05:18:41.853020+00:00', NULL, '2026-12-30T05:18:41.857459+00:00', 0, 'null', '{"status":"completed","reason":null,"stage":null}');
INSERT INTO tallies VALUES ('r-2vkbq9hm', 1, 1, 'a', '{"events":[0,5]}', '{"usage":null,"tool_calls":0}');
INSERT INTO tallies VALUES ('r-c79abhdx', 2, 1, 'pane', '{"@ROOT@/claude/projects/stand-in/05fbcc7f-8fd8-4ace-8a93-8782b3d97d0c.jsonl":[0,542]}', '{"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-c79abhdx', 4, 1, 'acp', '{"@ROOT@/home/runs/r-c79abhdx/4.1.stdout":[0,237]}', '{"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-c79abhdx', 5, 1, 'model', '{"@ROOT@/home/runs/r-c79abhdx/5.1.stdout":[0,361]}', '{"usage":null,"tool_calls":1}');
INSERT INTO tasks VALUES (1, 't-ge9tabus', 'PROJEC-1', '@ROOT@/project', 'Reject this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-vexrmhhr', 2, '@ROOT@/home/worktrees/project/r-ys3ehkv3', NULL, NULL, 'null', NULL, NULL, 0, 'rejected', '2026-12-30T05:18:41.676202+00:00', NULL, NULL);
INSERT INTO tasks VALUES (2, 't-949kcd3w', 'PROJEC-2', '@ROOT@/project', 'Accept this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-u28cmqef', 1, '@ROOT@/home/worktrees/project/r-u28cmqef', NULL, NULL, 'null', NULL, NULL, 0, 'candidate', '2026-12-30T05:18:42.788666+00:00', NULL, NULL);
INSERT INTO tasks VALUES (3, 't-8bchtbff', 'PROJEC-3', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-fuquzx6k', 1, NULL, 'r-2q3ya5r5', 'one', 'null', NULL, NULL, 0, 'candidate', '2026-12-30T05:18:44.010733+00:00', NULL, NULL);
INSERT INTO tasks VALUES (4, 't-d9pcgvnf', 'PROJEC-4', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 0, '[]', 'routine morning', 0, 'r-amjry8md', 1, NULL, NULL, NULL, 'null', 'morning', 'f-nfmhugup', 0, 'done', '2026-12-30T05:18:45.646083+00:00', NULL, NULL);
INSERT INTO tasks VALUES (5, 't-26s5r93r', 'PROJEC-5', '@ROOT@/project', '1', NULL, 'failing', 0, '[]', 'normal', 0, '[]', 'routine broken', 0, 'r-5argdvzc', 1, NULL, NULL, NULL, 'null', 'broken', 'f-ym8zuq3y', 0, 'failed', '2026-12-30T05:18:46.420732+00:00', NULL, NULL);
INSERT INTO totals VALUES ('r-c79abhdx', 0, '{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}', 1);
INSERT INTO totals VALUES ('r-c79abhdx', 2, '{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-c79abhdx', 4, '{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-c79abhdx', 5, 'null', 1);
INSERT INTO triggers VALUES (1, 'g-gxxecysc', 'o-44cav26b', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, '2027-01-01T07:00:00.000000+00:00', '2026-12-30T05:18:45.388070+00:00', '2026-12-30T05:18:45.345595+00:00');
INSERT INTO triggers VALUES (2, 'g-snbddtgj', 'o-fz4ps48m', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, NULL, '2026-12-30T05:18:46.465734+00:00', '2026-12-30T05:18:46.100951+00:00');
INSERT INTO triggers VALUES (3, 'g-zzw9g9bq', 'o-44cav26b', 'webhook', NULL, NULL, NULL, 'bearer', 1, NULL, '2026-12-30T05:18:47.086953+00:00', '2026-12-30T05:18:47.086812+00:00');
INSERT INTO turns VALUES (1, 'r-c79abhdx-pane', 1, 'reply', 'Done.

```json
1
```');
INSERT INTO workflows VALUES ('r-2q3ya5r5', 'r-2q3ya5r5', 4);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-ys3ehkv3', '@ROOT@/project', '@ROOT@/project/.git', 0, 'fa2819ee4506e29c', 'refs/heads/main', 'removed', '{"commit":"d3d25369267d15d26c253c89ba5ded542aa3ff15","fork":"d3d25369267d15d26c253c89ba5ded542aa3ff15","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79860792176256561276e+09, 28740, '[]', NULL);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-u28cmqef', '@ROOT@/project', '@ROOT@/project/.git', 0, 'fa2819ee4506e29c', 'refs/heads/main', 'ready', '{"commit":"d3d25369267d15d26c253c89ba5ded542aa3ff15","fork":"d3d25369267d15d26c253c89ba5ded542aa3ff15","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79860792285971570012e+09, 20060, '[]', NULL);
INSERT INTO task_words (task_words) VALUES ('rebuild');
