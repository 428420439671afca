PRAGMA application_id = 1131767116;
PRAGMA user_version = 3;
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
, pushed INTEGER NOT NULL DEFAULT 0);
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
    created_at TEXT NOT NULL, "on" TEXT, base TEXT, land INTEGER NOT NULL DEFAULT 0,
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
, "commit" TEXT, base TEXT, checks TEXT NOT NULL DEFAULT '[]', stands_on TEXT NOT NULL DEFAULT '[]', submodules TEXT NOT NULL DEFAULT '[]', left_out TEXT NOT NULL DEFAULT '[]', is_landing INTEGER NOT NULL DEFAULT 0, landed_commit TEXT);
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
, webhook_overlap TEXT NOT NULL DEFAULT 'enqueue', land INTEGER NOT NULL DEFAULT 0);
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
, detail TEXT, pushed_since TEXT);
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
    message_id TEXT REFERENCES messages (id), push TEXT,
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
CREATE TABLE landings (
    position          INTEGER PRIMARY KEY,
    id                TEXT NOT NULL UNIQUE,
    task              TEXT NOT NULL REFERENCES tasks (identifier),
    queue             TEXT NOT NULL,
    branch            TEXT NOT NULL,
    remote            TEXT,
    priority          TEXT NOT NULL,
    terms             TEXT NOT NULL, -- JSON
    environment       TEXT NOT NULL,
    in_advance        INTEGER NOT NULL,
    accepted_revision INTEGER,
    state             TEXT NOT NULL,
    cause             TEXT,
    files             TEXT NOT NULL, -- JSON
    stands_on         TEXT NOT NULL, -- JSON
    detail            TEXT,
    reason            TEXT NOT NULL,
    next              TEXT,
    needs_person      INTEGER NOT NULL,
    place             INTEGER,
    trial             TEXT NOT NULL, -- JSON
    run               TEXT,
    "commit"          TEXT,
    repairs           INTEGER NOT NULL,
    queued_at         TEXT NOT NULL,
    since             TEXT NOT NULL,
    ended_at          TEXT,
    is_cleaned_up     INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX landings_by_task ON landings (task, position);
CREATE UNIQUE INDEX landings_open ON landings (task) WHERE ended_at IS NULL;
CREATE INDEX landings_by_end ON landings (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX landings_to_clean_up ON landings (position)
    WHERE ended_at IS NOT NULL AND NOT is_cleaned_up;
CREATE TABLE landing_runs (
    run      TEXT PRIMARY KEY REFERENCES runs (id),
    landing  TEXT NOT NULL REFERENCES landings (id),
    worktree TEXT NOT NULL,
    has_turn INTEGER NOT NULL -- it counts towards `parallel`
);
CREATE INDEX questions_to_push ON questions (position) WHERE state = 'pending' AND NOT pushed;
CREATE INDEX notices_to_push ON notices (position) WHERE push = 'due';
CREATE TABLE pushes (
    position    INTEGER PRIMARY KEY,
    channel     TEXT NOT NULL, -- its place in the config, and never its URL
    item        TEXT NOT NULL, -- JSON
    cwd         TEXT NOT NULL,
    user_config TEXT NOT NULL,
    failures    INTEGER NOT NULL DEFAULT 0,
    due_at      TEXT NOT NULL,
    job         TEXT -- set while it is being sent, and `due_at` is then when that began
);
CREATE INDEX pushes_by_channel ON pushes (channel);
INSERT INTO alerts VALUES ('a-t8hbbbth', NULL, NULL, 'failures o-y9num4vp', 'blocked', 'the routine broken has paused itself, since it has failed: a: exit status 3', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', '2026-12-31T13:27:39.500149+00:00', 'pushed');
INSERT INTO askings VALUES (1, 'r-f9jdzrgy.1.1 a', 'q-rf6cnbj5', 'r-f9jdzrgy', 1, 1, 'a', NULL, 0, 'taken', NULL, 0);
INSERT INTO askings VALUES (2, 'r-fjzbg5jv.1.1 a', 'q-qzkgz3g4', 'r-fjzbg5jv', 1, 1, 'a', NULL, 0, 'withdrawn', NULL, 0);
INSERT INTO askings VALUES (3, 'r-dxryeqt9.1.1 a', 'q-6mkxhcm2', 'r-dxryeqt9', 1, 1, 'a', NULL, 0, 'open', NULL, 0);
INSERT INTO beginnings VALUES ('r-z5c6sf8z', '83657bcd9ba6145e427f97d31fde40ec1453551c87f9a3bef5ded47c32f22451', 'p', '1b619a1cc52f08e06e6912a02103e2fb42b18575f453388d7f6f56bc05c22e37', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-z5c6sf8z', 3, 'null');
INSERT INTO beginnings VALUES ('r-fn57msde', '83657bcd9ba6145e427f97d31fde40ec1453551c87f9a3bef5ded47c32f22451', 'worker:lint', '396fae40d8f3549f62e4a4149072cd79e6a102c0716d4e9c5782c792c917a09e', '{"run_id":"r-z5c6sf8z","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":1,"feedback":null,"stage":"loop","attempt":1,"faults":[],"previous":null,"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-z5c6sf8z', 3, 'null');
INSERT INTO beginnings VALUES ('r-areysp6e', '83657bcd9ba6145e427f97d31fde40ec1453551c87f9a3bef5ded47c32f22451', 'worker:lint', '751d4fab7abb0c6b945dec90a785e4b069379b3c369896359f1350d47353200c', '{"run_id":"r-z5c6sf8z","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":2,"feedback":{"stage":"loop","reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","details":[],"iteration":1,"max_iterations":10},"stage":"loop","attempt":1,"faults":[],"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-z5c6sf8z', 3, 'null');
INSERT INTO beginnings VALUES ('r-uehnjbwn', '83657bcd9ba6145e427f97d31fde40ec1453551c87f9a3bef5ded47c32f22451', 'item', 'a12e6f2ebee727ca9227175637bcbf91206e958717f953313d1acbdd459cd089', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-z5c6sf8z', 3, 'null');
INSERT INTO beginnings VALUES ('r-6fcytx33', '83657bcd9ba6145e427f97d31fde40ec1453551c87f9a3bef5ded47c32f22451', 'item', 'fdabddfbf519a04dbd1f080430e585d75049ec46cf1205bc8be089e483a31ad3', '1', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-z5c6sf8z', 3, 'null');
INSERT INTO beginnings VALUES ('r-5bmh2xm7', '83657bcd9ba6145e427f97d31fde40ec1453551c87f9a3bef5ded47c32f22451', 'item', '46cae7047fa03750d46f4157e25d8ab83ee99ccf98f7e342190bf0801dd3b668', '"é"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-z5c6sf8z', 3, 'null');
INSERT INTO beginnings VALUES ('r-2959tk9m', 'cbd69bc9e7306972e10c334434b2588835602500424d834958e3865c7c8c5ff0', 'failing', '08b3a2e9a89e6c04f66d5cd2b613ca8e4716204aabf27756e4b7804ed3f916f7', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-2959tk9m', 3, 'null');
INSERT INTO beginnings VALUES ('r-f9jdzrgy', '26134d72bd4a1bd60319b5a4b51a746aa7c2f9d4b5db99b0dee8d4b7ea7bd1dd', 'remembering', 'ad851621bd6f8bfac3ad594c5a1a12060e17f8103c5c6a8758f1d3aa816b837d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-f9jdzrgy', 3, 'null');
INSERT INTO beginnings VALUES ('r-fjzbg5jv', '72c8caa0abd58d1e21422806101fbedfd806a3ec4a906ba2698d323947eacb69', 'waiting', 'c06cda6ad14736b425540aa068a587e5aa81a4becc2b5fcc935dc97ffa1bb14d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-fjzbg5jv', 3, 'null');
INSERT INTO beginnings VALUES ('r-dxryeqt9', '72c8caa0abd58d1e21422806101fbedfd806a3ec4a906ba2698d323947eacb69', 'waiting', 'c06cda6ad14736b425540aa068a587e5aa81a4becc2b5fcc935dc97ffa1bb14d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-dxryeqt9', 3, 'null');
INSERT INTO beginnings VALUES ('r-6dbdz3ay', 'a3da1e36cd21701a463bb25b512c78a6a853afbe0028574f1c1c9bde116d6604', 'pipeline+', '168349c5870fe72805cd7749e6cdb0fb6459e0de83dca0d284efaf9528097a3e', '"Reject this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-6dbdz3ay', 3, 'null');
INSERT INTO beginnings VALUES ('r-9huhwnjr', 'a3da1e36cd21701a463bb25b512c78a6a853afbe0028574f1c1c9bde116d6604', 'pipeline+', '6f3c8b71b44cb907803c9da3a54fda596822655fb0021f28dd2b6119bc923c73', '"Reject this.\n\nAn earlier try is in the workspace, and was sent back: Again."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-9huhwnjr', 3, 'null');
INSERT INTO beginnings VALUES ('r-u4a9fww7', 'f579935cef6f1bb02b32bc1f6b916dd850786663f1c1940aacff06d0dfb01a83', 'pipeline+', '730e2b5a72e872631a9798e151f7ade8a9ba20f299cfd6131f0074192738df43', '"Accept this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-u4a9fww7', 3, 'null');
INSERT INTO beginnings VALUES ('r-vg2q9e9b', 'edbce8ebc809e6315f8f5aa763b9266b9568a723f1851a49258ab14cf12cc386', 'pipeline', 'e648e67e7022b1dd5b2149194ff08fc0c213c75d887b5581fe7d19ddf61954c2', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-vg2q9e9b', 3, 'null');
INSERT INTO beginnings VALUES ('r-jhwfzd78', 'bcc5e2ec5c68d6651bc89e8e95e2caa81e4787906ae75d9260545ef4af39395e', 'item+', '47476c682c1505b4a8949b8cf99ba423efd19b9834da4ed614fe3e36d3f0d38f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-jhwfzd78', 3, 'null');
INSERT INTO beginnings VALUES ('r-f8ykvars', '2b94da733e3cefcf9b98384e9024efdd60e0dc4522b7f261135014dbb470c04b', 'pipeline+', 'dc16c193d260368a981cdaa2b92e138b85c5af01f96e3b2642afe37bda1a4ce4', '"Land this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-f8ykvars', 3, 'null');
INSERT INTO beginnings VALUES ('r-ggevj2wc', '28c9abc50cb006e7d001efdd053b13908aa5e7c838a59a40fb16856889949fd1', 'pipeline+', 'ea0e8a6c1fb343fda1e7a3054aba8868ca1c14f7ceecb90fbab45fb9eab7855a', '"Land this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ggevj2wc', 3, 'null');
INSERT INTO beginnings VALUES ('r-k68hg3jc', '7966942ac92bb1d42a17fc02ce69198975c46d2040393c6c3af6d9e316503726', 'task:land', 'e85a0f50c596d34915b647453417c6af6751a53b6abfe01f135767ad20bb46b3', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-k68hg3jc', 3, 'null');
INSERT INTO beginnings VALUES ('r-jsndqear', '3ee3634e4674dce080d48262d6efcb05a2c481f67a1b05af1af36940d1e2be99', 'task:land', '3eae05d0647b8a75ef6551bad9b2ddd819542e2dae3a6be6d9796a26a7b011e3', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-jsndqear', 3, 'null');
INSERT INTO beginnings VALUES ('r-38sycvp8', 'bcc5e2ec5c68d6651bc89e8e95e2caa81e4787906ae75d9260545ef4af39395e', 'item+', '47476c682c1505b4a8949b8cf99ba423efd19b9834da4ed614fe3e36d3f0d38f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-38sycvp8', 3, 'null');
INSERT INTO beginnings VALUES ('r-wsvgbhms', '5bea621a060c57eabdbb778ce6c16d514e617db2e118dea15c9e1d0aa9a16574', 'failing+', '0d5038e12ef6b48a844be13042834ad53c03c9b5fc3c431e63ff7b5654f47d59', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-wsvgbhms', 3, 'null');
INSERT INTO beginnings VALUES ('r-9ay2bv3m', '386163b3abc9cc83f6a02ba56f2846ef4a4ef2ee7325f9ed7a725d4c5354f774', 'remote', '237eead4b130af7692d4055ad19b15ee790966917b467fa8c45312561820d652', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-9ay2bv3m', 3, 'null');
INSERT INTO beginnings VALUES ('r-2va86443', '6315b5f39f514027614074c47cf1c8227a2043827257bf18847672e5d9f9ac3d', 'pipeline', '2fe8faae25c98f3a1678035d2347526f4f6f3505bac389027fa5353a86c4e1e8', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-2va86443', 3, 'null');
INSERT INTO beginnings VALUES ('r-k3mrnvus', 'a1a1250b6fc7ada9673b919b14f005e6b7b7ff34cd7584aaab93b2467f9b706a', 'pipeline+', '72a27f407e66afc8f6b547eb47992b331e935bdeb6357f88f6209c86777861c4', '"Queue this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-k3mrnvus', 3, 'null');
INSERT INTO budgets VALUES ('agent editor', 'day', 100, NULL, NULL, 80, NULL);
INSERT INTO carried_results VALUES ('r-k3mrnvus', 0, 'd2e11b8ef05be17ab48da2d651eb16022d45939b', X'5041434B0000000200000007930D789C958B310EC2300C00F7BC223B4B12A7892B2184C423986DD7A1152D4121FD3F1DF80037DD70D79BAA75DEA90C2CE44198956380E006E620907394083251C84ECC9B9ABEBA2D4014334E25A1C32849BD96781499A38A4740C6324222437B9F6BB3B75DD7E531777B969F5DD72AB4CEF5D32FD6E711738094923DB9032375DB96DEF5EFD1DC6B7B9A2FB7294067930A789C95CB310EC2300C40D13DA7F0CE9286D475248490380473E2BAA42295A5D4BD3F0C5CA07F7ACBB72E02B1501867C618B8A094943D7A19635968C61488962212938F2E1F56B5C3F390B6BEABC18DFF7A34E5DCAAEE7687614A34852B22C2C5FF72ACDBB69AC9E9D1BDB47FDC1761A0325BAA02789C3334303033315128D2CD36CE2DCA2B2B2DD62BA92861C8B8F6453F6BF39CCC2F1BACFECC3DB1EED76BFEC93B004FA4137535789C2BC938BC920B00078E025320789C030000000001940E789C95CB390EC2301040D1DEA7708F408EE315218414D1D0B0DC60329EE0480946C9F8FE5070017EF59ACF0B916C3485183D6A241A7AD727ED7C30BDE911530480C19914BC45F186855E2C292A30DAFAE4030144E5302822D52AB2B6D1032AD42959E50454CE65915DA5697C669607FCE93415842997958FB2F13178DD3AE7E4467D1358E67964A6BF47717B5C2FE76E1BF6F25EA992E43CAE3BF1016C1745A1A90C789C33343030333151D04BCF2CC94CCFCB2F4A6588CE665738F9EE81EE8AC3E26E160CACDA768D9B440C21AA8A74D32C2AB3CB128B8AF54A2A4A1832AE7DD1CFDA3C27F3CB06AB3F734FACFBF59A7FF20EB8CAF4F4D4B22CA3F264C22AB38D738BF2CA4A099A599C5C945950A2579CC1A0B4F2FDB1947D82295FF6D92E680E7AB12ED0F37E2E00D69756B7671D89D8B592AD5E21CCF37794745F33829626F3');
INSERT INTO carried_results VALUES ('r-u4a9fww7', 0, '23a9a61519c3a256922b87ecdd96fecdf271401a', X'5041434B0000000200000007930D789C958B310EC2300C00F7BC223B4B62278E2B2184C42398DDD4A1152D4121FD3F1DF800379D74BADE546D464A302133A84219007102E7040A473C82871023F9389AB7347D755B5024249E0AB1E39049BD962090D218347B461EB90C486264EF736DF6B6EBBA3CE66ECFF967D7B56659E7FAE917EBD3C0099088ECC91D985CB76DE95DFF1ECDBDB6A7F902C0833F11930A789C95CB310EC2300C40D13DA7F0CE9286D475248490380473E2BAA42295A5D4BD3F0C5CA07F7ACBB72E02B1501867C618B8A094943D7A19635968C61488962212938F2E1F56B5C3F390B6BEABC18DFF7A34E5DCAAEE7687614A34852B22C2C5FF72ACDBB69AC9E9D1BDB47FDC1761A0325BAA02789C3334303033315128D22D3549B44C2B2F37D72BA92861C8B8F6453F6BF39CCC2F1BACFECC3DB1EED76BFEC93B00423E12FA35789C2BC938BC920B00078E025320789C030000000001950E789C95CB410E82301040D17D4FD1BDD1D029A5AD314643DCB8D17883613A15121002C3FD65E105FCABBF793233EB04542432E86C22CCD1046F20B08B50B22D8D0F111181A25513CEFC116D720E5C265FE440296F0A7C0350A083D41834187304C8B652B84A3BCEBA5EB9EFDEADE813FDEED28F847D3B2E72D6C6C7E0C156CEE95DB1A5681C864E84FF86EAF97ADC6FF51E8EFA4AC4936869BBE5A0BE30574544A507789C33343030333151D04BCF2CC94CCFCB2F4A6588CE665738F9EE81EE8AC3E26E160CACDA768D9B440C21AA8A744B4D122DD3CACBCDF54A2A4A1832AE7DD1CFDA3C27F3CB06AB3F734FACFBF59A7FF20EA8CAE2E4A2CC8212BDE20C06A595EF8FA5EC134CF9B2CF764173D08B75819EF77301D34D2F8961D33B6FE7994B37E0CF2E82AA90BF936066FBDE');
INSERT INTO children VALUES ('r-fn57msde', 'r-z5c6sf8z', 7, 1, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-areysp6e', 'r-z5c6sf8z', 7, 2, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-uehnjbwn', 'r-z5c6sf8z', 8, 1, 'call', NULL, 0, NULL);
INSERT INTO children VALUES ('r-6fcytx33', 'r-z5c6sf8z', 9, 1, 'map', 0, 0, NULL);
INSERT INTO children VALUES ('r-5bmh2xm7', 'r-z5c6sf8z', 9, 1, 'map', 1, 0, NULL);
INSERT INTO comments VALUES (1, 't-y9sbkxzp', 'person', NULL, 'Sent back: Again.', '2026-12-31T13:27:35.193807+00:00', 'Again.');
INSERT INTO comments VALUES (2, 't-q3d38enu', 'person', NULL, 'It looks right.', '2026-12-31T13:27:36.281642+00:00', NULL);
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 1, NULL, '# One', NULL, 'person', NULL, NULL, '2026-12-31T13:27:36.398020+00:00');
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 2, NULL, '# Two', NULL, 'person', NULL, NULL, '2026-12-31T13:27:36.522008+00:00');
INSERT INTO events VALUES (1, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:30.563473Z","run_id":null,"session":"lead","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (2, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:31.408906Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (3, 'r-z5c6sf8z', '{"type":"run","id":0,"time":"2026-12-31T13:27:31.606931Z","run_id":"r-z5c6sf8z","session":null,"pipeline":"p","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (4, 'r-z5c6sf8z', '{"type":"run","id":0,"time":"2026-12-31T13:27:31.620561Z","run_id":"r-z5c6sf8z","session":null,"pipeline":"p","status":"running","reason":null,"stage":"start-up","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (5, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:31.636806Z","run_id":"r-z5c6sf8z","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (6, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:31.636806Z","run_id":"r-z5c6sf8z","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (7, 'r-z5c6sf8z', '{"type":"context","id":0,"time":"2026-12-31T13:27:31.647167Z","run_id":"r-z5c6sf8z","session":null,"stage":"pane","execution":2,"attempt":1,"sizes":{"input":8}}');
INSERT INTO events VALUES (8, 'r-z5c6sf8z', '{"type":"session","id":0,"time":"2026-12-31T13:27:31.655293Z","run_id":"r-z5c6sf8z","session":"r-z5c6sf8z-pane","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (9, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:31.655293Z","run_id":null,"session":"r-z5c6sf8z-pane","message_id":"m-jfwhy4b4","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (10, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:31.681006Z","run_id":null,"session":"r-z5c6sf8z-pane","message_id":"m-jfwhy4b4","state":"queued","held_because":"the screen shows no input box","stuck":false}');
INSERT INTO events VALUES (11, 'r-z5c6sf8z', '{"type":"session","id":0,"time":"2026-12-31T13:27:31.786331Z","run_id":"r-z5c6sf8z","session":"r-z5c6sf8z-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (12, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:31.788253Z","run_id":null,"session":"r-z5c6sf8z-pane","message_id":"m-jfwhy4b4","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (13, 'r-z5c6sf8z', '{"type":"session","id":0,"time":"2026-12-31T13:27:31.826483Z","run_id":"r-z5c6sf8z","session":"r-z5c6sf8z-pane","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (14, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:31.829857Z","run_id":null,"session":"r-z5c6sf8z-pane","message_id":"m-jfwhy4b4","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (15, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:31.836653Z","run_id":null,"session":"r-z5c6sf8z-pane","message_id":"m-jfwhy4b4","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (16, 'r-z5c6sf8z', '{"type":"turn","id":0,"time":"2026-12-31T13:27:31.848683Z","run_id":"r-z5c6sf8z","session":"r-z5c6sf8z-pane","ending":"reply"}');
INSERT INTO events VALUES (17, 'r-z5c6sf8z', '{"type":"session","id":0,"time":"2026-12-31T13:27:31.848683Z","run_id":"r-z5c6sf8z","session":"r-z5c6sf8z-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (18, 'r-z5c6sf8z', '{"type":"usage","id":0,"time":"2026-12-31T13:27:31.852371Z","run_id":"r-z5c6sf8z","session":null,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}}');
INSERT INTO events VALUES (19, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:31.854526Z","run_id":"r-z5c6sf8z","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.217753,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (20, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:31.854526Z","run_id":"r-z5c6sf8z","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (21, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:31.854526Z","run_id":"r-z5c6sf8z","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (22, 'r-z5c6sf8z', '{"type":"context","id":0,"time":"2026-12-31T13:27:31.856706Z","run_id":"r-z5c6sf8z","session":null,"stage":"headless","execution":3,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (23, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:31.964935Z","run_id":"r-z5c6sf8z","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.110404,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (24, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:31.964935Z","run_id":"r-z5c6sf8z","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (25, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:31.964935Z","run_id":"r-z5c6sf8z","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (26, 'r-z5c6sf8z', '{"type":"context","id":0,"time":"2026-12-31T13:27:31.966726Z","run_id":"r-z5c6sf8z","session":null,"stage":"acp","execution":4,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (27, 'r-z5c6sf8z', '{"type":"said","id":0,"time":"2026-12-31T13:27:32.980342Z","run_id":"r-z5c6sf8z","session":null,"stage":"acp","execution":4,"attempt":1,"kind":"tokens","text":"```json\n1\n```"}');
INSERT INTO events VALUES (28, 'r-z5c6sf8z', '{"type":"usage","id":0,"time":"2026-12-31T13:27:32.980342Z","run_id":"r-z5c6sf8z","session":null,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}}');
INSERT INTO events VALUES (29, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.150389Z","run_id":"r-z5c6sf8z","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":1.185442,"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (30, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.150389Z","run_id":"r-z5c6sf8z","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (31, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.150389Z","run_id":"r-z5c6sf8z","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (32, 'r-z5c6sf8z', '{"type":"context","id":0,"time":"2026-12-31T13:27:33.158555Z","run_id":"r-z5c6sf8z","session":null,"stage":"model","execution":5,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (33, 'r-z5c6sf8z', '{"type":"tool_call","id":0,"time":"2026-12-31T13:27:33.374290Z","run_id":"r-z5c6sf8z","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","arguments":{"path":"script.sh"}}');
INSERT INTO events VALUES (34, 'r-z5c6sf8z', '{"type":"tool_result","id":0,"time":"2026-12-31T13:27:33.459058Z","run_id":"r-z5c6sf8z","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","result":{"path":"script.sh","content":"echo 1"},"error":null,"seconds":0.078}');
INSERT INTO events VALUES (35, 'r-z5c6sf8z', '{"type":"said","id":0,"time":"2026-12-31T13:27:33.459058Z","run_id":"r-z5c6sf8z","session":null,"stage":"model","execution":5,"attempt":1,"kind":"tokens","text":"\"Hi.\""}');
INSERT INTO events VALUES (36, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.460798Z","run_id":"r-z5c6sf8z","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"Hi.","seconds":0.31033,"usage":null,"tool_calls":1}');
INSERT INTO events VALUES (37, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.460798Z","run_id":"r-z5c6sf8z","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (38, 'r-z5c6sf8z', '{"type":"warning","id":0,"time":"2026-12-31T13:27:33.472416Z","run_id":"r-z5c6sf8z","session":null,"stage":"script","execution":6,"attempt":1,"text":"its `after` hook failed: exit 1\nexit status 1"}');
INSERT INTO events VALUES (39, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.473836Z","run_id":"r-z5c6sf8z","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.013159,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (40, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.473836Z","run_id":"r-z5c6sf8z","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (41, 'r-fn57msde', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.476287Z","run_id":"r-fn57msde","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (42, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.476287Z","run_id":"r-z5c6sf8z","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-fn57msde","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (43, 'r-fn57msde', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.481125Z","run_id":"r-fn57msde","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (44, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.481125Z","run_id":"r-z5c6sf8z","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-fn57msde","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (45, 'r-fn57msde', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.481125Z","run_id":"r-fn57msde","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (46, 'r-fn57msde', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.487788Z","run_id":"r-fn57msde","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.006704,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (47, 'r-fn57msde', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.487788Z","run_id":"r-fn57msde","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":0.011529,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (48, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.487788Z","run_id":"r-z5c6sf8z","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-fn57msde","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (49, 'r-z5c6sf8z', '{"type":"iteration","id":0,"time":"2026-12-31T13:27:33.499851Z","run_id":"r-z5c6sf8z","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-31T13:27:33.473658Z","ended_at":"2026-12-31T13:27:33.499601Z"}}');
INSERT INTO events VALUES (50, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.499851Z","run_id":"r-z5c6sf8z","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (51, 'r-areysp6e', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.501931Z","run_id":"r-areysp6e","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (52, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.501931Z","run_id":"r-z5c6sf8z","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-areysp6e","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (53, 'r-areysp6e', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.511025Z","run_id":"r-areysp6e","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (54, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.511025Z","run_id":"r-z5c6sf8z","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-areysp6e","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (55, 'r-areysp6e', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.511025Z","run_id":"r-areysp6e","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (56, 'r-areysp6e', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.518792Z","run_id":"r-areysp6e","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.007776,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (57, 'r-areysp6e', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.518792Z","run_id":"r-areysp6e","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":0.016903,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (58, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.518792Z","run_id":"r-z5c6sf8z","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-areysp6e","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (59, 'r-z5c6sf8z', '{"type":"iteration","id":0,"time":"2026-12-31T13:27:33.527754Z","run_id":"r-z5c6sf8z","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-31T13:27:33.499601Z","ended_at":"2026-12-31T13:27:33.527462Z"}}');
INSERT INTO events VALUES (60, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.527754Z","run_id":"r-z5c6sf8z","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"seconds":0.053804,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (61, 'r-z5c6sf8z', '{"type":"group","id":0,"time":"2026-12-31T13:27:33.527754Z","run_id":"r-z5c6sf8z","session":null,"group":"both","step":"started","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (62, 'r-z5c6sf8z', '{"type":"group","id":0,"time":"2026-12-31T13:27:33.527754Z","run_id":"r-z5c6sf8z","session":null,"group":"both","step":"iteration","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (63, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.527754Z","run_id":"r-z5c6sf8z","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (64, 'r-uehnjbwn', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.529699Z","run_id":"r-uehnjbwn","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (65, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.529699Z","run_id":"r-z5c6sf8z","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-uehnjbwn","item":null,"status":"queued","reason":null}');
INSERT INTO events VALUES (66, 'r-uehnjbwn', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.531337Z","run_id":"r-uehnjbwn","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (67, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.531337Z","run_id":"r-z5c6sf8z","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-uehnjbwn","item":null,"status":"running","reason":null}');
INSERT INTO events VALUES (68, 'r-uehnjbwn', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.531337Z","run_id":"r-uehnjbwn","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (69, 'r-uehnjbwn', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.535879Z","run_id":"r-uehnjbwn","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.004558,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (70, 'r-uehnjbwn', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.535879Z","run_id":"r-uehnjbwn","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":0.006221,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (71, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.535879Z","run_id":"r-z5c6sf8z","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-uehnjbwn","item":null,"status":"completed","reason":null}');
INSERT INTO events VALUES (72, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.537947Z","run_id":"r-z5c6sf8z","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.010346,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (73, 'r-z5c6sf8z', '{"type":"group","id":0,"time":"2026-12-31T13:27:33.537947Z","run_id":"r-z5c6sf8z","session":null,"group":"both","step":"ended","iteration":1,"max_iterations":1,"parallel":true,"status":"completed","reason":null,"details":[]}');
INSERT INTO events VALUES (74, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.537947Z","run_id":"r-z5c6sf8z","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (75, 'r-6fcytx33', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.539461Z","run_id":"r-6fcytx33","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (76, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.539461Z","run_id":"r-z5c6sf8z","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-6fcytx33","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (77, 'r-6fcytx33', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.540806Z","run_id":"r-6fcytx33","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (78, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.540806Z","run_id":"r-z5c6sf8z","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-6fcytx33","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (79, 'r-6fcytx33', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.540806Z","run_id":"r-6fcytx33","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (80, 'r-6fcytx33', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.544081Z","run_id":"r-6fcytx33","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.003275,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (81, 'r-6fcytx33', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.544081Z","run_id":"r-6fcytx33","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":0.004682,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (82, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.544081Z","run_id":"r-z5c6sf8z","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-6fcytx33","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (83, 'r-5bmh2xm7', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.545143Z","run_id":"r-5bmh2xm7","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (84, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.545143Z","run_id":"r-z5c6sf8z","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-5bmh2xm7","item":1,"status":"queued","reason":null}');
INSERT INTO events VALUES (85, 'r-5bmh2xm7', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.546530Z","run_id":"r-5bmh2xm7","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (86, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.546530Z","run_id":"r-z5c6sf8z","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-5bmh2xm7","item":1,"status":"running","reason":null}');
INSERT INTO events VALUES (87, 'r-5bmh2xm7', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.546530Z","run_id":"r-5bmh2xm7","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (88, 'r-5bmh2xm7', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.550468Z","run_id":"r-5bmh2xm7","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"é","seconds":0.003884,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (89, 'r-5bmh2xm7', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.550468Z","run_id":"r-5bmh2xm7","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-z5c6sf8z","depth":1,"task":null,"seconds":0.005417,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (90, 'r-z5c6sf8z', '{"type":"child","id":0,"time":"2026-12-31T13:27:33.550468Z","run_id":"r-z5c6sf8z","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-5bmh2xm7","item":1,"status":"completed","reason":null}');
INSERT INTO events VALUES (91, 'r-z5c6sf8z', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.552250Z","run_id":"r-z5c6sf8z","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-6fcytx33"},{"index":1,"status":"completed","output":"é","run_id":"r-5bmh2xm7"}],"outputs":[1,"é"]},"seconds":0.014364,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (92, 'r-z5c6sf8z', '{"type":"session","id":0,"time":"2026-12-31T13:27:33.552250Z","run_id":"r-z5c6sf8z","session":"r-z5c6sf8z-pane","state":"idle","reason":null,"closing":true,"held":false}');
INSERT INTO events VALUES (93, 'r-z5c6sf8z', '{"type":"notice","id":0,"time":"2026-12-31T13:27:33.552250Z","run_id":"r-z5c6sf8z","session":"lead","seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (94, 'r-z5c6sf8z', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.552250Z","run_id":"r-z5c6sf8z","session":null,"pipeline":"p","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":1.947754,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null},"tool_calls":1}');
INSERT INTO events VALUES (95, 'r-z5c6sf8z', '{"type":"session","id":0,"time":"2026-12-31T13:27:33.566611Z","run_id":"r-z5c6sf8z","session":"r-z5c6sf8z-pane","state":"exited","reason":"the session was stopped","closing":false,"held":false}');
INSERT INTO events VALUES (96, 'r-z5c6sf8z', '{"type":"notice","id":0,"time":"2026-12-31T13:27:33.570418Z","run_id":"r-z5c6sf8z","session":"lead","seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (97, 'r-2959tk9m', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.689028Z","run_id":"r-2959tk9m","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (98, 'r-2959tk9m', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.696223Z","run_id":"r-2959tk9m","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (99, 'r-2959tk9m', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.696223Z","run_id":"r-2959tk9m","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (100, 'r-2959tk9m', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.705257Z","run_id":"r-2959tk9m","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (101, 'r-2959tk9m', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.716654Z","run_id":"r-2959tk9m","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (102, 'r-2959tk9m', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.720825Z","run_id":"r-2959tk9m","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.024627,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (103, 'r-2959tk9m', '{"type":"notice","id":0,"time":"2026-12-31T13:27:33.720825Z","run_id":"r-2959tk9m","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (104, 'r-2959tk9m', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.720825Z","run_id":"r-2959tk9m","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":null,"seconds":0.033557,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (105, 'r-2959tk9m', '{"type":"notice","id":0,"time":"2026-12-31T13:27:33.724074Z","run_id":"r-2959tk9m","session":null,"seq":1,"state":"failed","collected":true}');
INSERT INTO events VALUES (106, 'r-f9jdzrgy', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.820572Z","run_id":"r-f9jdzrgy","session":null,"pipeline":"remembering","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (107, 'r-f9jdzrgy', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.824120Z","run_id":"r-f9jdzrgy","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (108, 'r-f9jdzrgy', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.824120Z","run_id":"r-f9jdzrgy","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (109, 'r-f9jdzrgy', '{"type":"question","id":0,"time":"2026-12-31T13:27:33.828401Z","run_id":"r-f9jdzrgy","session":null,"question_id":"q-rf6cnbj5","name":"a","stage":"a","state":"asked","prompt":"For whom?","deadline":null,"by":null}');
INSERT INTO events VALUES (110, 'r-f9jdzrgy', '{"type":"stage","id":0,"time":"2026-12-31T13:27:33.830909Z","run_id":"r-f9jdzrgy","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-rf6cnbj5 of anyone: For whom? (one of: staff, public)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (111, 'r-f9jdzrgy', '{"type":"notice","id":0,"time":"2026-12-31T13:27:33.830909Z","run_id":"r-f9jdzrgy","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (112, 'r-f9jdzrgy', '{"type":"run","id":0,"time":"2026-12-31T13:27:33.830909Z","run_id":"r-f9jdzrgy","session":null,"pipeline":"remembering","status":"blocked","reason":"a: it asks q-rf6cnbj5 of anyone: For whom? (one of: staff, public)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (113, 'r-f9jdzrgy', '{"type":"notice","id":0,"time":"2026-12-31T13:27:33.834613Z","run_id":"r-f9jdzrgy","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (114, 'r-f9jdzrgy', '{"type":"question","id":0,"time":"2026-12-31T13:27:34.053747Z","run_id":"r-f9jdzrgy","session":null,"question_id":"q-rf6cnbj5","name":"a","stage":"a","state":"answered","prompt":null,"deadline":null,"by":"person"}');
INSERT INTO events VALUES (115, 'r-f9jdzrgy', '{"type":"run","id":0,"time":"2026-12-31T13:27:34.059880Z","run_id":"r-f9jdzrgy","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (116, 'r-f9jdzrgy', '{"type":"stage","id":0,"time":"2026-12-31T13:27:34.059880Z","run_id":"r-f9jdzrgy","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (117, 'r-f9jdzrgy', '{"type":"stage","id":0,"time":"2026-12-31T13:27:34.067438Z","run_id":"r-f9jdzrgy","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"staff","seconds":0.243399,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (118, 'r-f9jdzrgy', '{"type":"notice","id":0,"time":"2026-12-31T13:27:34.067438Z","run_id":"r-f9jdzrgy","session":null,"seq":2,"state":"completed","collected":false}');
INSERT INTO events VALUES (119, 'r-f9jdzrgy', '{"type":"run","id":0,"time":"2026-12-31T13:27:34.067438Z","run_id":"r-f9jdzrgy","session":null,"pipeline":"remembering","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.248672,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (120, 'r-fjzbg5jv', '{"type":"run","id":0,"time":"2026-12-31T13:27:34.371183Z","run_id":"r-fjzbg5jv","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (121, 'r-fjzbg5jv', '{"type":"run","id":0,"time":"2026-12-31T13:27:34.374751Z","run_id":"r-fjzbg5jv","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (122, 'r-fjzbg5jv', '{"type":"stage","id":0,"time":"2026-12-31T13:27:34.374751Z","run_id":"r-fjzbg5jv","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (123, 'r-fjzbg5jv', '{"type":"question","id":0,"time":"2026-12-31T13:27:34.378570Z","run_id":"r-fjzbg5jv","session":null,"question_id":"q-qzkgz3g4","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (124, 'r-fjzbg5jv', '{"type":"stage","id":0,"time":"2026-12-31T13:27:34.383831Z","run_id":"r-fjzbg5jv","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-qzkgz3g4 of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (125, 'r-fjzbg5jv', '{"type":"notice","id":0,"time":"2026-12-31T13:27:34.383831Z","run_id":"r-fjzbg5jv","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (126, 'r-fjzbg5jv', '{"type":"run","id":0,"time":"2026-12-31T13:27:34.383831Z","run_id":"r-fjzbg5jv","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-qzkgz3g4 of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (127, 'r-fjzbg5jv', '{"type":"notice","id":0,"time":"2026-12-31T13:27:34.387690Z","run_id":"r-fjzbg5jv","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (128, 'r-fjzbg5jv', '{"type":"run","id":0,"time":"2026-12-31T13:27:34.479036Z","run_id":"r-fjzbg5jv","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (129, 'r-fjzbg5jv', '{"type":"question","id":0,"time":"2026-12-31T13:27:34.479036Z","run_id":"r-fjzbg5jv","session":null,"question_id":"q-qzkgz3g4","name":"a","stage":"a","state":"withdrawn","prompt":null,"deadline":null,"by":null}');
INSERT INTO events VALUES (130, 'r-fjzbg5jv', '{"type":"stage","id":0,"time":"2026-12-31T13:27:34.479036Z","run_id":"r-fjzbg5jv","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (131, 'r-fjzbg5jv', '{"type":"stage","id":0,"time":"2026-12-31T13:27:34.481746Z","run_id":"r-fjzbg5jv","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"cancelled","reason":null,"details":[],"faults":[],"output":null,"seconds":0.106987,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (132, 'r-fjzbg5jv', '{"type":"notice","id":0,"time":"2026-12-31T13:27:34.481746Z","run_id":"r-fjzbg5jv","session":null,"seq":2,"state":"cancelled","collected":false}');
INSERT INTO events VALUES (133, 'r-fjzbg5jv', '{"type":"run","id":0,"time":"2026-12-31T13:27:34.481746Z","run_id":"r-fjzbg5jv","session":null,"pipeline":"waiting","status":"cancelled","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":0.11269,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (134, 'r-dxryeqt9', '{"type":"run","id":0,"time":"2026-12-31T13:27:34.607736Z","run_id":"r-dxryeqt9","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (135, 'r-dxryeqt9', '{"type":"run","id":0,"time":"2026-12-31T13:27:34.611340Z","run_id":"r-dxryeqt9","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (136, 'r-dxryeqt9', '{"type":"stage","id":0,"time":"2026-12-31T13:27:34.611340Z","run_id":"r-dxryeqt9","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (137, 'r-dxryeqt9', '{"type":"question","id":0,"time":"2026-12-31T13:27:34.617857Z","run_id":"r-dxryeqt9","session":null,"question_id":"q-6mkxhcm2","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (138, 'r-dxryeqt9', '{"type":"stage","id":0,"time":"2026-12-31T13:27:34.622665Z","run_id":"r-dxryeqt9","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-6mkxhcm2 of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (139, 'r-dxryeqt9', '{"type":"notice","id":0,"time":"2026-12-31T13:27:34.622665Z","run_id":"r-dxryeqt9","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (140, 'r-dxryeqt9', '{"type":"run","id":0,"time":"2026-12-31T13:27:34.622665Z","run_id":"r-dxryeqt9","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-6mkxhcm2 of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (141, 'r-dxryeqt9', '{"type":"notice","id":0,"time":"2026-12-31T13:27:34.625408Z","run_id":"r-dxryeqt9","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (142, 'r-6dbdz3ay', '{"type":"run","id":0,"time":"2026-12-31T13:27:34.736159Z","run_id":"r-6dbdz3ay","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (143, 'r-6dbdz3ay', '{"type":"run","id":0,"time":"2026-12-31T13:27:34.746038Z","run_id":"r-6dbdz3ay","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (144, 'r-6dbdz3ay', '{"type":"stage","id":0,"time":"2026-12-31T13:27:34.887020Z","run_id":"r-6dbdz3ay","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (145, 'r-6dbdz3ay', '{"type":"stage","id":0,"time":"2026-12-31T13:27:34.887020Z","run_id":"r-6dbdz3ay","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (146, 'r-6dbdz3ay', '{"type":"context","id":0,"time":"2026-12-31T13:27:34.889218Z","run_id":"r-6dbdz3ay","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (147, 'r-6dbdz3ay', '{"type":"stage","id":0,"time":"2026-12-31T13:27:34.896844Z","run_id":"r-6dbdz3ay","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.009834,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (148, 'r-6dbdz3ay', '{"type":"notice","id":0,"time":"2026-12-31T13:27:35.035682Z","run_id":"r-6dbdz3ay","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (149, 'r-6dbdz3ay', '{"type":"run","id":0,"time":"2026-12-31T13:27:35.035682Z","run_id":"r-6dbdz3ay","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.301845,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (150, 'r-6dbdz3ay', '{"type":"notice","id":0,"time":"2026-12-31T13:27:35.193807Z","run_id":"r-6dbdz3ay","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (151, 'r-6dbdz3ay', '{"type":"task","id":0,"time":"2026-12-31T13:27:35.193807Z","run_id":"r-6dbdz3ay","session":null,"task":"PROJEC-1","change":"revised","by":"person"}');
INSERT INTO events VALUES (152, 'r-6dbdz3ay', '{"type":"task","id":0,"time":"2026-12-31T13:27:35.193807Z","run_id":"r-6dbdz3ay","session":null,"task":"PROJEC-1","change":"comment","by":"person"}');
INSERT INTO events VALUES (153, 'r-9huhwnjr', '{"type":"run","id":0,"time":"2026-12-31T13:27:35.193807Z","run_id":"r-9huhwnjr","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (154, 'r-9huhwnjr', '{"type":"run","id":0,"time":"2026-12-31T13:27:35.199719Z","run_id":"r-9huhwnjr","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (155, 'r-9huhwnjr', '{"type":"stage","id":0,"time":"2026-12-31T13:27:35.217954Z","run_id":"r-9huhwnjr","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (156, 'r-9huhwnjr', '{"type":"stage","id":0,"time":"2026-12-31T13:27:35.217954Z","run_id":"r-9huhwnjr","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (157, 'r-9huhwnjr', '{"type":"context","id":0,"time":"2026-12-31T13:27:35.221787Z","run_id":"r-9huhwnjr","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (158, 'r-9huhwnjr', '{"type":"stage","id":0,"time":"2026-12-31T13:27:35.236641Z","run_id":"r-9huhwnjr","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.018703,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (159, 'r-9huhwnjr', '{"type":"notice","id":0,"time":"2026-12-31T13:27:35.391643Z","run_id":"r-9huhwnjr","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (160, 'r-9huhwnjr', '{"type":"run","id":0,"time":"2026-12-31T13:27:35.391643Z","run_id":"r-9huhwnjr","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.202229,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (161, 'r-9huhwnjr', '{"type":"notice","id":0,"time":"2026-12-31T13:27:35.540318Z","run_id":"r-9huhwnjr","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (162, 'r-9huhwnjr', '{"type":"task","id":0,"time":"2026-12-31T13:27:35.540318Z","run_id":"r-9huhwnjr","session":null,"task":"PROJEC-1","change":"rejected","by":"person"}');
INSERT INTO events VALUES (163, 'r-u4a9fww7', '{"type":"run","id":0,"time":"2026-12-31T13:27:35.757761Z","run_id":"r-u4a9fww7","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (164, 'r-u4a9fww7', '{"type":"run","id":0,"time":"2026-12-31T13:27:35.762903Z","run_id":"r-u4a9fww7","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (165, 'r-u4a9fww7', '{"type":"stage","id":0,"time":"2026-12-31T13:27:35.897990Z","run_id":"r-u4a9fww7","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (166, 'r-u4a9fww7', '{"type":"stage","id":0,"time":"2026-12-31T13:27:35.897990Z","run_id":"r-u4a9fww7","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (167, 'r-u4a9fww7', '{"type":"context","id":0,"time":"2026-12-31T13:27:35.913031Z","run_id":"r-u4a9fww7","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (168, 'r-u4a9fww7', '{"type":"stage","id":0,"time":"2026-12-31T13:27:35.935765Z","run_id":"r-u4a9fww7","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.037736,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (169, 'r-u4a9fww7', '{"type":"notice","id":0,"time":"2026-12-31T13:27:36.155536Z","run_id":"r-u4a9fww7","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (170, 'r-u4a9fww7', '{"type":"run","id":0,"time":"2026-12-31T13:27:36.155536Z","run_id":"r-u4a9fww7","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":0.405332,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (171, 'r-u4a9fww7', '{"type":"task","id":0,"time":"2026-12-31T13:27:36.281642Z","run_id":"r-u4a9fww7","session":null,"task":"PROJEC-2","change":"comment","by":"person"}');
INSERT INTO events VALUES (172, 'r-u4a9fww7', '{"type":"task","id":0,"time":"2026-12-31T13:27:36.398020Z","run_id":"r-u4a9fww7","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (173, 'r-u4a9fww7', '{"type":"task","id":0,"time":"2026-12-31T13:27:36.522008Z","run_id":"r-u4a9fww7","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (174, 'r-vg2q9e9b', '{"type":"run","id":0,"time":"2026-12-31T13:27:36.618694Z","run_id":"r-vg2q9e9b","session":null,"pipeline":"workflow","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (175, 'r-vg2q9e9b', '{"type":"run","id":0,"time":"2026-12-31T13:27:36.626552Z","run_id":"r-vg2q9e9b","session":null,"pipeline":"workflow","status":"running","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (176, 'r-jhwfzd78', '{"type":"run","id":0,"time":"2026-12-31T13:27:36.821649Z","run_id":"r-jhwfzd78","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (177, 'r-jhwfzd78', '{"type":"run","id":0,"time":"2026-12-31T13:27:36.826831Z","run_id":"r-jhwfzd78","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (178, 'r-jhwfzd78', '{"type":"stage","id":0,"time":"2026-12-31T13:27:36.826831Z","run_id":"r-jhwfzd78","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (179, 'r-jhwfzd78', '{"type":"stage","id":0,"time":"2026-12-31T13:27:36.846008Z","run_id":"r-jhwfzd78","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.019125,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (180, 'r-jhwfzd78', '{"type":"run","id":0,"time":"2026-12-31T13:27:36.853821Z","run_id":"r-jhwfzd78","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":0.043312,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (181, 'r-vg2q9e9b', '{"type":"notice","id":0,"time":"2026-12-31T13:27:37.106939Z","run_id":"r-vg2q9e9b","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (182, 'r-vg2q9e9b', '{"type":"run","id":0,"time":"2026-12-31T13:27:37.106939Z","run_id":"r-vg2q9e9b","session":null,"pipeline":"workflow","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.488308,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (183, 'r-f8ykvars', '{"type":"run","id":0,"time":"2026-12-31T13:27:37.738990Z","run_id":"r-f8ykvars","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (184, 'r-f8ykvars', '{"type":"run","id":0,"time":"2026-12-31T13:27:37.742611Z","run_id":"r-f8ykvars","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (185, 'r-f8ykvars', '{"type":"stage","id":0,"time":"2026-12-31T13:27:37.797820Z","run_id":"r-f8ykvars","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (186, 'r-f8ykvars', '{"type":"stage","id":0,"time":"2026-12-31T13:27:37.797820Z","run_id":"r-f8ykvars","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (187, 'r-f8ykvars', '{"type":"context","id":0,"time":"2026-12-31T13:27:37.799941Z","run_id":"r-f8ykvars","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (188, 'r-f8ykvars', '{"type":"stage","id":0,"time":"2026-12-31T13:27:37.804426Z","run_id":"r-f8ykvars","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.006545,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (189, 'r-f8ykvars', '{"type":"notice","id":0,"time":"2026-12-31T13:27:37.876029Z","run_id":"r-f8ykvars","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (190, 'r-f8ykvars', '{"type":"run","id":0,"time":"2026-12-31T13:27:37.876029Z","run_id":"r-f8ykvars","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":0.140995,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (191, 'r-f8ykvars', '{"type":"notice","id":0,"time":"2026-12-31T13:27:37.879227Z","run_id":"r-f8ykvars","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (192, 'r-ggevj2wc', '{"type":"run","id":0,"time":"2026-12-31T13:27:37.983146Z","run_id":"r-ggevj2wc","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (193, 'r-ggevj2wc', '{"type":"run","id":0,"time":"2026-12-31T13:27:37.986684Z","run_id":"r-ggevj2wc","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (194, 'r-ggevj2wc', '{"type":"stage","id":0,"time":"2026-12-31T13:27:38.033840Z","run_id":"r-ggevj2wc","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (195, 'r-ggevj2wc', '{"type":"stage","id":0,"time":"2026-12-31T13:27:38.033840Z","run_id":"r-ggevj2wc","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (196, 'r-ggevj2wc', '{"type":"context","id":0,"time":"2026-12-31T13:27:38.035906Z","run_id":"r-ggevj2wc","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (197, 'r-ggevj2wc', '{"type":"stage","id":0,"time":"2026-12-31T13:27:38.040116Z","run_id":"r-ggevj2wc","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.00624,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (198, 'r-ggevj2wc', '{"type":"notice","id":0,"time":"2026-12-31T13:27:38.096048Z","run_id":"r-ggevj2wc","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (199, 'r-ggevj2wc', '{"type":"run","id":0,"time":"2026-12-31T13:27:38.096048Z","run_id":"r-ggevj2wc","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-5","seconds":0.114635,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (200, 'r-ggevj2wc', '{"type":"notice","id":0,"time":"2026-12-31T13:27:38.098755Z","run_id":"r-ggevj2wc","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (201, 'r-f8ykvars', '{"type":"task","id":0,"time":"2026-12-31T13:27:38.214367Z","run_id":"r-f8ykvars","session":null,"task":"PROJEC-4","change":"accepted","by":"person"}');
INSERT INTO events VALUES (202, 'r-f8ykvars', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.214367Z","run_id":"r-f8ykvars","session":null,"task":"PROJEC-4","branch":"main","state":"queued","reason":"it waits its turn to land on main"}');
INSERT INTO events VALUES (203, 'r-ggevj2wc', '{"type":"task","id":0,"time":"2026-12-31T13:27:38.214367Z","run_id":"r-ggevj2wc","session":null,"task":"PROJEC-5","change":"accepted","by":"person"}');
INSERT INTO events VALUES (204, 'r-ggevj2wc', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.214367Z","run_id":"r-ggevj2wc","session":null,"task":"PROJEC-5","branch":"main","state":"queued","reason":"it waits its turn to land on main"}');
INSERT INTO events VALUES (205, 'r-f8ykvars', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.258506Z","run_id":"r-f8ykvars","session":null,"task":"PROJEC-4","branch":"main","state":"checking","reason":"it is being checked as it will be on main"}');
INSERT INTO events VALUES (206, 'r-k68hg3jc', '{"type":"run","id":0,"time":"2026-12-31T13:27:38.258506Z","run_id":"r-k68hg3jc","session":null,"pipeline":"task:land","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (207, 'r-k68hg3jc', '{"type":"run","id":0,"time":"2026-12-31T13:27:38.261938Z","run_id":"r-k68hg3jc","session":null,"pipeline":"task:land","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (208, 'r-ggevj2wc', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.339597Z","run_id":"r-ggevj2wc","session":null,"task":"PROJEC-5","branch":"main","state":"queued","reason":"it waits its turn to land on main"}');
INSERT INTO events VALUES (209, 'r-jsndqear', '{"type":"run","id":0,"time":"2026-12-31T13:27:38.339597Z","run_id":"r-jsndqear","session":null,"pipeline":"task:land","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (210, 'r-jsndqear', '{"type":"run","id":0,"time":"2026-12-31T13:27:38.348795Z","run_id":"r-jsndqear","session":null,"pipeline":"task:land","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (211, 'r-k68hg3jc', '{"type":"stage","id":0,"time":"2026-12-31T13:27:38.371197Z","run_id":"r-k68hg3jc","session":null,"stage":"commit-msg","execution":2,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (212, 'r-f8ykvars', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.450925Z","run_id":"r-f8ykvars","session":null,"task":"PROJEC-4","branch":"main","state":"checking","reason":"it is being checked as it will be on main"}');
INSERT INTO events VALUES (213, 'r-k68hg3jc', '{"type":"stage","id":0,"time":"2026-12-31T13:27:38.455394Z","run_id":"r-k68hg3jc","session":null,"stage":"commit-msg","execution":2,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":null,"seconds":0.084194,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (214, 'r-k68hg3jc', '{"type":"stage","id":0,"time":"2026-12-31T13:27:38.455394Z","run_id":"r-k68hg3jc","session":null,"stage":"check","execution":3,"attempt":1,"index":1,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (215, 'r-k68hg3jc', '{"type":"stage","id":0,"time":"2026-12-31T13:27:38.462925Z","run_id":"r-k68hg3jc","session":null,"stage":"check","execution":3,"attempt":1,"index":1,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"","seconds":0.007564,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (216, 'r-f8ykvars', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.466902Z","run_id":"r-f8ykvars","session":null,"task":"PROJEC-4","branch":"main","state":"checking","reason":"it has passed, and waits for any that are ahead of it"}');
INSERT INTO events VALUES (217, 'r-ggevj2wc', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.466902Z","run_id":"r-ggevj2wc","session":null,"task":"PROJEC-5","branch":"main","state":"checking","reason":"it is being checked as it will be on main"}');
INSERT INTO events VALUES (218, 'r-k68hg3jc', '{"type":"run","id":0,"time":"2026-12-31T13:27:38.466902Z","run_id":"r-k68hg3jc","session":null,"pipeline":"task:land","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.211177,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (219, 'r-jsndqear', '{"type":"stage","id":0,"time":"2026-12-31T13:27:38.478157Z","run_id":"r-jsndqear","session":null,"stage":"commit-msg","execution":3,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (220, 'r-f8ykvars', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.534781Z","run_id":"r-f8ykvars","session":null,"task":"PROJEC-4","branch":"main","state":"moving","reason":"it has passed, and is being put on main"}');
INSERT INTO events VALUES (221, 'r-f8ykvars', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.555006Z","run_id":"r-f8ykvars","session":null,"task":"PROJEC-4","branch":"main","state":"landed","reason":"it has landed on main as 985b350d6cf9"}');
INSERT INTO events VALUES (222, 'r-f8ykvars', '{"type":"notice","id":0,"time":"2026-12-31T13:27:38.555006Z","run_id":"r-f8ykvars","session":null,"seq":2,"state":"completed","collected":false}');
INSERT INTO events VALUES (223, 'r-ggevj2wc', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.567154Z","run_id":"r-ggevj2wc","session":null,"task":"PROJEC-5","branch":"main","state":"checking","reason":"it is being checked as it will be on main"}');
INSERT INTO events VALUES (224, 'r-jsndqear', '{"type":"stage","id":0,"time":"2026-12-31T13:27:38.572745Z","run_id":"r-jsndqear","session":null,"stage":"commit-msg","execution":3,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":null,"seconds":0.094574,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (225, 'r-jsndqear', '{"type":"stage","id":0,"time":"2026-12-31T13:27:38.572745Z","run_id":"r-jsndqear","session":null,"stage":"check","execution":4,"attempt":1,"index":1,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (226, 'r-jsndqear', '{"type":"stage","id":0,"time":"2026-12-31T13:27:38.580053Z","run_id":"r-jsndqear","session":null,"stage":"check","execution":4,"attempt":1,"index":1,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"","seconds":0.007344,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (227, 'r-ggevj2wc', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.588626Z","run_id":"r-ggevj2wc","session":null,"task":"PROJEC-5","branch":"main","state":"checking","reason":"it has passed, and waits for any that are ahead of it"}');
INSERT INTO events VALUES (228, 'r-jsndqear', '{"type":"run","id":0,"time":"2026-12-31T13:27:38.588626Z","run_id":"r-jsndqear","session":null,"pipeline":"task:land","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.253321,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (229, 'r-ggevj2wc', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.639802Z","run_id":"r-ggevj2wc","session":null,"task":"PROJEC-5","branch":"main","state":"moving","reason":"it has passed, and is being put on main"}');
INSERT INTO events VALUES (230, 'r-ggevj2wc', '{"type":"landing","id":0,"time":"2026-12-31T13:27:38.658173Z","run_id":"r-ggevj2wc","session":null,"task":"PROJEC-5","branch":"main","state":"landed","reason":"it has landed on main as e90a4257d78e"}');
INSERT INTO events VALUES (231, 'r-ggevj2wc', '{"type":"notice","id":0,"time":"2026-12-31T13:27:38.658173Z","run_id":"r-ggevj2wc","session":null,"seq":2,"state":"completed","collected":false}');
INSERT INTO events VALUES (232, 'r-f8ykvars', '{"type":"notice","id":0,"time":"2026-12-31T13:27:38.662185Z","run_id":"r-f8ykvars","session":null,"seq":2,"state":"completed","collected":true}');
INSERT INTO events VALUES (233, 'r-ggevj2wc', '{"type":"notice","id":0,"time":"2026-12-31T13:27:38.666869Z","run_id":"r-ggevj2wc","session":null,"seq":2,"state":"completed","collected":true}');
INSERT INTO events VALUES (234, NULL, '{"type":"routine","id":0,"time":"2026-12-31T13:27:39.091326Z","run_id":null,"session":null,"routine":"morning","change":"added"}');
INSERT INTO events VALUES (235, 'r-38sycvp8', '{"type":"run","id":0,"time":"2026-12-31T13:27:39.194748Z","run_id":"r-38sycvp8","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-6","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (236, NULL, '{"type":"firing","id":0,"time":"2026-12-31T13:27:39.194748Z","run_id":null,"session":null,"routine":"morning","firing":"f-8trmh4en","status":"queued","reason":null,"task":"PROJEC-6"}');
INSERT INTO events VALUES (237, 'r-38sycvp8', '{"type":"run","id":0,"time":"2026-12-31T13:27:39.198465Z","run_id":"r-38sycvp8","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-6","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (238, 'r-38sycvp8', '{"type":"stage","id":0,"time":"2026-12-31T13:27:39.198465Z","run_id":"r-38sycvp8","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (239, 'r-38sycvp8', '{"type":"stage","id":0,"time":"2026-12-31T13:27:39.205134Z","run_id":"r-38sycvp8","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.006591,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (240, 'r-38sycvp8', '{"type":"notice","id":0,"time":"2026-12-31T13:27:39.207782Z","run_id":"r-38sycvp8","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (241, 'r-38sycvp8', '{"type":"run","id":0,"time":"2026-12-31T13:27:39.207782Z","run_id":"r-38sycvp8","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-6","seconds":0.013511,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (242, NULL, '{"type":"routine","id":0,"time":"2026-12-31T13:27:39.373980Z","run_id":null,"session":null,"routine":"broken","change":"added"}');
INSERT INTO events VALUES (243, 'r-wsvgbhms', '{"type":"run","id":0,"time":"2026-12-31T13:27:39.472768Z","run_id":"r-wsvgbhms","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-7","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (244, NULL, '{"type":"firing","id":0,"time":"2026-12-31T13:27:39.472768Z","run_id":null,"session":null,"routine":"broken","firing":"f-z56vnp4e","status":"queued","reason":null,"task":"PROJEC-7"}');
INSERT INTO events VALUES (245, 'r-wsvgbhms', '{"type":"run","id":0,"time":"2026-12-31T13:27:39.477689Z","run_id":"r-wsvgbhms","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-7","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (246, 'r-wsvgbhms', '{"type":"stage","id":0,"time":"2026-12-31T13:27:39.477689Z","run_id":"r-wsvgbhms","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (247, 'r-wsvgbhms', '{"type":"stage","id":0,"time":"2026-12-31T13:27:39.483029Z","run_id":"r-wsvgbhms","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (248, 'r-wsvgbhms', '{"type":"stage","id":0,"time":"2026-12-31T13:27:39.494195Z","run_id":"r-wsvgbhms","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (249, 'r-wsvgbhms', '{"type":"stage","id":0,"time":"2026-12-31T13:27:39.500149Z","run_id":"r-wsvgbhms","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.022642,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (250, 'r-wsvgbhms', '{"type":"notice","id":0,"time":"2026-12-31T13:27:39.500149Z","run_id":"r-wsvgbhms","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (251, NULL, '{"type":"routine","id":0,"time":"2026-12-31T13:27:39.500149Z","run_id":null,"session":null,"routine":"broken","change":"paused"}');
INSERT INTO events VALUES (252, NULL, '{"type":"alert","id":0,"time":"2026-12-31T13:27:39.500149Z","run_id":null,"session":null,"alert_id":"a-t8hbbbth","reason":"the routine broken has paused itself, since it has failed: a: exit status 3"}');
INSERT INTO events VALUES (253, 'r-wsvgbhms', '{"type":"run","id":0,"time":"2026-12-31T13:27:39.500149Z","run_id":"r-wsvgbhms","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":"PROJEC-7","seconds":0.02783,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (254, NULL, '{"type":"routine","id":0,"time":"2026-12-31T13:27:39.718878Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (255, NULL, '{"type":"routine","id":0,"time":"2026-12-31T13:27:39.846087Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (256, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:39.956206Z","run_id":null,"session":"lead","message_id":"m-5tj83d7m","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (257, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.005223Z","run_id":null,"session":"lead","message_id":"m-5tj83d7m","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (258, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.044446Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (259, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.046732Z","run_id":null,"session":"lead","message_id":"m-5tj83d7m","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (260, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.056534Z","run_id":null,"session":"lead","message_id":"m-5tj83d7m","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (261, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.081850Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (262, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.236786Z","run_id":null,"session":"lead","message_id":"m-hsf89pa2","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (263, NULL, '{"type":"compaction","id":0,"time":"2026-12-31T13:27:40.236786Z","run_id":null,"session":"lead","compaction_id":"c-687b14dd","step":"preparing","outcome":null,"reason":null}');
INSERT INTO events VALUES (264, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.246777Z","run_id":null,"session":"lead","message_id":"m-hsf89pa2","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (265, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.292579Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (266, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.302782Z","run_id":null,"session":"lead","message_id":"m-hsf89pa2","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (267, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.332376Z","run_id":null,"session":"lead","message_id":"m-hsf89pa2","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (268, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.358955Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (269, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.360802Z","run_id":null,"session":"lead","message_id":"m-q2r5su99","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (270, NULL, '{"type":"compaction","id":0,"time":"2026-12-31T13:27:40.360802Z","run_id":null,"session":"lead","compaction_id":"c-687b14dd","step":"compacting","outcome":null,"reason":null}');
INSERT INTO events VALUES (271, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.402634Z","run_id":null,"session":"lead","message_id":"m-q2r5su99","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (272, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.441148Z","run_id":null,"session":"lead","message_id":"m-q2r5su99","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (273, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.441148Z","run_id":null,"session":"lead","state":"compacting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (274, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.443776Z","run_id":null,"session":"lead","message_id":"m-gacnrpd8","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (275, NULL, '{"type":"compaction","id":0,"time":"2026-12-31T13:27:40.443776Z","run_id":null,"session":"lead","compaction_id":"c-687b14dd","step":"compacted","outcome":null,"reason":null}');
INSERT INTO events VALUES (276, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.445759Z","run_id":null,"session":"lead","message_id":"m-gacnrpd8","state":"queued","held_because":"the agent is compacting","stuck":false}');
INSERT INTO events VALUES (277, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.448697Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (278, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.493926Z","run_id":null,"session":"lead","message_id":"m-gacnrpd8","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (279, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.529040Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (280, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.538342Z","run_id":null,"session":"lead","message_id":"m-gacnrpd8","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (281, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.560282Z","run_id":null,"session":"lead","message_id":"m-gacnrpd8","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (282, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.563332Z","run_id":null,"session":"lead","message_id":"m-4vmp72zw","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (283, NULL, '{"type":"compaction","id":0,"time":"2026-12-31T13:27:40.563332Z","run_id":null,"session":"lead","compaction_id":"c-687b14dd","step":"restoring","outcome":null,"reason":null}');
INSERT INTO events VALUES (284, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.564946Z","run_id":null,"session":"lead","message_id":"m-4vmp72zw","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (285, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.568090Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (286, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.615457Z","run_id":null,"session":"lead","message_id":"m-4vmp72zw","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (287, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.659298Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (288, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.662305Z","run_id":null,"session":"lead","message_id":"m-4vmp72zw","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (289, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.676748Z","run_id":null,"session":"lead","message_id":"m-4vmp72zw","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (290, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.707388Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (291, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.709315Z","run_id":null,"session":"lead","message_id":"m-dawd5urq","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (292, NULL, '{"type":"compaction","id":0,"time":"2026-12-31T13:27:40.709315Z","run_id":null,"session":"lead","compaction_id":"c-687b14dd","step":"auditing","outcome":null,"reason":null}');
INSERT INTO events VALUES (293, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.750853Z","run_id":null,"session":"lead","message_id":"m-dawd5urq","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (294, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.785062Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (295, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.789023Z","run_id":null,"session":"lead","message_id":"m-dawd5urq","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (296, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:40.796505Z","run_id":null,"session":"lead","message_id":"m-dawd5urq","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (297, NULL, '{"type":"compaction","id":0,"time":"2026-12-31T13:27:40.827522Z","run_id":null,"session":"lead","compaction_id":"c-687b14dd","step":null,"outcome":"completed","reason":null}');
INSERT INTO events VALUES (298, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.838069Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (299, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:40.933009Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":true}');
INSERT INTO events VALUES (300, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:41.014244Z","run_id":null,"session":"lead","message_id":"m-6798yx38","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (301, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:41.019458Z","run_id":null,"session":"lead","message_id":"m-6798yx38","state":"queued","held_because":"a person holds the session","stuck":false}');
INSERT INTO events VALUES (302, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:41.147615Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":true,"held":true}');
INSERT INTO events VALUES (303, NULL, '{"type":"message","id":0,"time":"2026-12-31T13:27:41.161205Z","run_id":null,"session":"lead","message_id":"m-6798yx38","state":"cancelled","held_because":"the session was stopped","stuck":false}');
INSERT INTO events VALUES (304, NULL, '{"type":"session","id":0,"time":"2026-12-31T13:27:41.161205Z","run_id":null,"session":"lead","state":"exited","reason":"the session was stopped","closing":false,"held":true}');
INSERT INTO events VALUES (305, 'r-9ay2bv3m', '{"type":"run","id":0,"time":"2026-12-31T13:27:43.934288Z","run_id":"r-9ay2bv3m","session":null,"pipeline":"remote","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (306, 'r-9ay2bv3m', '{"type":"run","id":0,"time":"2026-12-31T13:27:43.939637Z","run_id":"r-9ay2bv3m","session":null,"pipeline":"remote","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (307, 'r-9ay2bv3m', '{"type":"stage","id":0,"time":"2026-12-31T13:27:43.939637Z","run_id":"r-9ay2bv3m","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":"big","status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (308, 'r-9ay2bv3m', '{"type":"placed","id":0,"time":"2026-12-31T13:27:44.732376Z","run_id":"r-9ay2bv3m","session":null,"stage":"a","execution":1,"attempt":1,"pool":"big","machine":"host-50891b"}');
INSERT INTO events VALUES (309, 'r-9ay2bv3m', '{"type":"stage","id":0,"time":"2026-12-31T13:27:44.959285Z","run_id":"r-9ay2bv3m","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":"big","status":"completed","reason":null,"details":[],"faults":[],"output":"far","seconds":1.019693,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (310, 'r-9ay2bv3m', '{"type":"notice","id":0,"time":"2026-12-31T13:27:44.959285Z","run_id":"r-9ay2bv3m","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (311, 'r-9ay2bv3m', '{"type":"run","id":0,"time":"2026-12-31T13:27:44.959285Z","run_id":"r-9ay2bv3m","session":null,"pipeline":"remote","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":1.043982,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (312, 'r-9ay2bv3m', '{"type":"notice","id":0,"time":"2026-12-31T13:27:44.964078Z","run_id":"r-9ay2bv3m","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (313, 'r-2va86443', '{"type":"run","id":0,"time":"2026-12-31T13:27:45.213449Z","run_id":"r-2va86443","session":null,"pipeline":"pipeline","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (314, 'r-2va86443', '{"type":"run","id":0,"time":"2026-12-31T13:27:45.223300Z","run_id":"r-2va86443","session":null,"pipeline":"pipeline","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (315, 'r-2va86443', '{"type":"stage","id":0,"time":"2026-12-31T13:27:45.223300Z","run_id":"r-2va86443","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (316, 'r-2va86443', '{"type":"stage","id":0,"time":"2026-12-31T13:27:45.944013Z","run_id":"r-2va86443","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"lost","reason":"the supervisor stopped while `hang` may have been at work","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (317, 'r-2va86443', '{"type":"notice","id":0,"time":"2026-12-31T13:27:45.944013Z","run_id":"r-2va86443","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (318, 'r-2va86443', '{"type":"run","id":0,"time":"2026-12-31T13:27:45.944013Z","run_id":"r-2va86443","session":null,"pipeline":"pipeline","status":"blocked","reason":"a: the supervisor stopped while `hang` may have been at work","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (319, 'r-k3mrnvus', '{"type":"run","id":0,"time":"2026-12-31T13:27:46.078252Z","run_id":"r-k3mrnvus","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-8","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (320, 'r-k3mrnvus', '{"type":"run","id":0,"time":"2026-12-31T13:27:46.083664Z","run_id":"r-k3mrnvus","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-8","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (321, 'r-k3mrnvus', '{"type":"stage","id":0,"time":"2026-12-31T13:27:46.129132Z","run_id":"r-k3mrnvus","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (322, 'r-k3mrnvus', '{"type":"stage","id":0,"time":"2026-12-31T13:27:46.129132Z","run_id":"r-k3mrnvus","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (323, 'r-k3mrnvus', '{"type":"context","id":0,"time":"2026-12-31T13:27:46.132120Z","run_id":"r-k3mrnvus","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (324, 'r-k3mrnvus', '{"type":"stage","id":0,"time":"2026-12-31T13:27:46.139798Z","run_id":"r-k3mrnvus","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.010675,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (325, 'r-k3mrnvus', '{"type":"notice","id":0,"time":"2026-12-31T13:27:46.233085Z","run_id":"r-k3mrnvus","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (326, 'r-k3mrnvus', '{"type":"run","id":0,"time":"2026-12-31T13:27:46.233085Z","run_id":"r-k3mrnvus","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-8","seconds":0.156919,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (327, 'r-k3mrnvus', '{"type":"notice","id":0,"time":"2026-12-31T13:27:46.236051Z","run_id":"r-k3mrnvus","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (328, NULL, '{"type":"pause","id":0,"time":"2026-12-31T13:27:46.307336Z","run_id":null,"session":null,"paused":true}');
INSERT INTO events VALUES (329, 'r-k3mrnvus', '{"type":"task","id":0,"time":"2026-12-31T13:27:46.408523Z","run_id":"r-k3mrnvus","session":null,"task":"PROJEC-8","change":"accepted","by":"person"}');
INSERT INTO events VALUES (330, 'r-k3mrnvus', '{"type":"landing","id":0,"time":"2026-12-31T13:27:46.408523Z","run_id":"r-k3mrnvus","session":null,"task":"PROJEC-8","branch":"main","state":"queued","reason":"it waits its turn to land on main"}');
INSERT INTO firings VALUES (1, 'f-8trmh4en', 'o-w9xwkcfb', 1, NULL, 'manual', '2026-12-31T13:27:39.188883+00:00', 1, 'Etc/UTC', 'completed', NULL, 'PROJEC-6', 'r-38sycvp8', '{}', 'null', 'fab5b0329580a189514df2e3', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-31T13:27:39.188883+00:00', '2026-12-31T13:27:39.198465+00:00', '2026-12-31T13:27:39.207782+00:00', 0);
INSERT INTO firings VALUES (2, 'f-z56vnp4e', 'o-y9num4vp', 1, NULL, 'manual', '2026-12-31T13:27:39.468258+00:00', 1, 'Etc/UTC', 'failed', 'a: exit status 3', 'PROJEC-7', 'r-wsvgbhms', '{}', 'null', '2f641362d06b084f16eb9356', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-31T13:27:39.468258+00:00', '2026-12-31T13:27:39.477689+00:00', '2026-12-31T13:27:39.500149+00:00', 0);
INSERT INTO iterations VALUES ('r-z5c6sf8z', 7, 1, '{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-31T13:27:33.473658Z","ended_at":"2026-12-31T13:27:33.499601Z"}');
INSERT INTO iterations VALUES ('r-z5c6sf8z', 7, 2, '{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-31T13:27:33.499601Z","ended_at":"2026-12-31T13:27:33.527462Z"}');
INSERT INTO keys VALUES ('answer', '5a72c23f82573e7084776e88', 'q-rf6cnbj5');
INSERT INTO keys VALUES ('comment', 'c9ad78e0b9786e1dc204c32f', 't-q3d38enu');
INSERT INTO keys VALUES ('compaction', 'f7cc722e41b2b70f26a5ba20', 'c-687b14dd');
INSERT INTO keys VALUES ('document', 'd793ac47714e44f5283b3a8a', '2');
INSERT INTO keys VALUES ('document', 'fe03812388faf162252509d1', '1');
INSERT INTO keys VALUES ('event', 'r-6dbdz3ay.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-9huhwnjr.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-f8ykvars.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ggevj2wc.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-k3mrnvus.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-u4a9fww7.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-z5c6sf8z.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-z5c6sf8z.3.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-z5c6sf8z.4.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-z5c6sf8z.5.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-z5c6sf8z.6.1.after0', 'logged');
INSERT INTO keys VALUES ('land', '652bad12ed5c88e980eae591', 't-6b3kfdg5');
INSERT INTO keys VALUES ('land', 'b0e7f6079a112d658be02644', 't-ag6tvhqp');
INSERT INTO keys VALUES ('land', 'd2300020dc029eb5951a570a', 't-ag6tvhqp');
INSERT INTO keys VALUES ('message:lead', 'send 1fcd486c0615adacda81cc2b', 'm-5tj83d7m');
INSERT INTO keys VALUES ('message:lead', 'send 770d7f509a3bb63c7d9c7c1f', 'm-6798yx38');
INSERT INTO keys VALUES ('message:r-z5c6sf8z-pane', 'prompt r-z5c6sf8z.2.1', 'm-jfwhy4b4');
INSERT INTO keys VALUES ('routine', '3468bc68d7f8c7ea0f8ec73d', 'o-w9xwkcfb');
INSERT INTO keys VALUES ('routine', '38ea270db504056dbe63abcb', 'o-y9num4vp');
INSERT INTO keys VALUES ('routine', 'e42cbcc2138cb188eb8603c7', 'o-w9xwkcfb');
INSERT INTO keys VALUES ('run', '0b60cdfde83304da4d6ed2c5', 'r-fjzbg5jv');
INSERT INTO keys VALUES ('run', '36eece644d9b2aba222cb68f', 'r-z5c6sf8z');
INSERT INTO keys VALUES ('run', '5657d676d76f496eae9af037', 'r-9ay2bv3m');
INSERT INTO keys VALUES ('run', '8fbcbf9bfad50d3fd3071e9b', 'r-vg2q9e9b');
INSERT INTO keys VALUES ('run', 'c3cd1605582b748a4a8a92a3', 'r-vg2q9e9b');
INSERT INTO keys VALUES ('run', 'c8ec5e2740ed76b315e567b2', 'r-2959tk9m');
INSERT INTO keys VALUES ('run', 'c9d19c1327f9e9a107cb5d13', 'r-dxryeqt9');
INSERT INTO keys VALUES ('run', 'f160196da61b513b5ffc908a', 'r-f9jdzrgy');
INSERT INTO keys VALUES ('run', 'landing r-jsndqear', 'r-jsndqear');
INSERT INTO keys VALUES ('run', 'landing r-k68hg3jc', 'r-k68hg3jc');
INSERT INTO keys VALUES ('run', 'r-z5c6sf8z.7.1.0', 'r-fn57msde');
INSERT INTO keys VALUES ('run', 'r-z5c6sf8z.7.2.0', 'r-areysp6e');
INSERT INTO keys VALUES ('run', 'r-z5c6sf8z.8.1.None', 'r-uehnjbwn');
INSERT INTO keys VALUES ('run', 'r-z5c6sf8z.9.1.0', 'r-6fcytx33');
INSERT INTO keys VALUES ('run', 'r-z5c6sf8z.9.1.1', 'r-5bmh2xm7');
INSERT INTO keys VALUES ('run', 'task t-6b3kfdg5 1', 'r-k3mrnvus');
INSERT INTO keys VALUES ('run', 'task t-6c849ebh 1', 'r-jhwfzd78');
INSERT INTO keys VALUES ('run', 'task t-ag6tvhqp 1', 'r-f8ykvars');
INSERT INTO keys VALUES ('run', 'task t-nefpcvz8 1', 'r-38sycvp8');
INSERT INTO keys VALUES ('run', 'task t-pwt36z88 1', 'r-wsvgbhms');
INSERT INTO keys VALUES ('run', 'task t-q3d38enu 1', 'r-u4a9fww7');
INSERT INTO keys VALUES ('run', 'task t-qbrxegs2 1', 'r-ggevj2wc');
INSERT INTO keys VALUES ('run', 'task t-y9sbkxzp 1', 'r-6dbdz3ay');
INSERT INTO keys VALUES ('run', 'task t-y9sbkxzp 2', 'r-9huhwnjr');
INSERT INTO keys VALUES ('session', '1cc858f57fd70475a82cb6ec', 'lead');
INSERT INTO keys VALUES ('session', 'prompt r-z5c6sf8z.2.1', 'r-z5c6sf8z-pane');
INSERT INTO keys VALUES ('task', '51a8cf956889667455df325c', 't-y9sbkxzp');
INSERT INTO keys VALUES ('task', '61737492ee8e4585edc09b48', 't-ag6tvhqp');
INSERT INTO keys VALUES ('task', '74e85049af89b3d2e1d2a776', 't-qbrxegs2');
INSERT INTO keys VALUES ('task', 'a8878223f2c7d6934ef7b9fc', 't-6b3kfdg5');
INSERT INTO keys VALUES ('task', 'd01bee87e4e2e320eae9ffc6', 't-q3d38enu');
INSERT INTO keys VALUES ('task', 'd09f98eed3a6cf51d80b50c3', 't-6c849ebh');
INSERT INTO keys VALUES ('task', 'f-8trmh4en', 't-nefpcvz8');
INSERT INTO keys VALUES ('task', 'f-z56vnp4e', 't-pwt36z88');
INSERT INTO keys VALUES ('task', 'fc7092228b9606ba1ab7915b', 't-y9sbkxzp');
INSERT INTO keys VALUES ('trigger', 'a098fd488deca1d9dade4288', 'g-8svuvtp6');
INSERT INTO keys VALUES ('work', '2f641362d06b084f16eb9356', '43f3a9ad098579d2312498af268a94c68fe222aedc4cbdf234975500aaad2153');
INSERT INTO keys VALUES ('work', 'fab5b0329580a189514df2e3', '684ca099f40c2f2020cc36121a2182fea121f141b6fac1f13bdfb4d69846d5d6');
INSERT INTO landings VALUES (1, 'l-pb2uvb3a', 'PROJEC-4', '(''@ROOT@/project/.git'', ''main'', None)', 'main', NULL, 'normal', '{"check":"until [ -e ~/go ]; do sleep 0.02; done","parallel":1,"repairs":2,"timeout":3600.0,"pool":null,"pooling":null,"isolation":{"copy":[],"setup":null,"teardown":null},"message":null,"user_config":"@ROOT@/.config/cuelight/config.yaml"}', 'l-pb2uvb3a', 0, 1, 'landed', NULL, '[]', '[]', NULL, 'it has landed on main as 985b350d6cf9', NULL, 0, 1, '{"base":{"commit":"1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36","tree":"cb6478130eab185f9d13c64817504a96a04be3a7"},"merged":{"commit":"ca422c42f570852fd7bbfaebb53b6981cbb19a57","tree":"e80bae003f6d2e3fd5e6c3b8d7234334ca97f8c4"},"run":"r-k68hg3jc","has_turn":true,"verdict":"passed","files":[],"output":null,"base_run":null,"is_base_green":null,"final":"985b350d6cf9f3a3518a593ab3ee9c51291487cc"}', 'r-k68hg3jc', '985b350d6cf9f3a3518a593ab3ee9c51291487cc', 0, '2026-12-31T13:27:38.214367+00:00', '2026-12-31T13:27:38.555006+00:00', '2026-12-31T13:27:38.555006+00:00', 1);
INSERT INTO landings VALUES (2, 'l-prhufr37', 'PROJEC-5', '(''@ROOT@/project/.git'', ''main'', None)', 'main', NULL, 'normal', '{"check":"until [ -e ~/go ]; do sleep 0.02; done","parallel":1,"repairs":2,"timeout":3600.0,"pool":null,"pooling":null,"isolation":{"copy":[],"setup":null,"teardown":null},"message":null,"user_config":"@ROOT@/.config/cuelight/config.yaml"}', 'l-prhufr37', 0, 1, 'landed', NULL, '[]', '[]', NULL, 'it has landed on main as e90a4257d78e', NULL, 0, 2, '{"base":{"commit":"ca422c42f570852fd7bbfaebb53b6981cbb19a57","tree":"e80bae003f6d2e3fd5e6c3b8d7234334ca97f8c4"},"merged":{"commit":"08ae4006fac7ae1e3150e2c8c7025a3d4b61962c","tree":"759eef1b48ab2bfbed4427e7417216c62b3c16aa"},"run":"r-jsndqear","has_turn":true,"verdict":"passed","files":[],"output":null,"base_run":null,"is_base_green":null,"final":"e90a4257d78eaa906c80ee030e5512fc0c2dd506"}', 'r-jsndqear', 'e90a4257d78eaa906c80ee030e5512fc0c2dd506', 0, '2026-12-31T13:27:38.214367+00:00', '2026-12-31T13:27:38.658173+00:00', '2026-12-31T13:27:38.658173+00:00', 1);
INSERT INTO landings VALUES (3, 'l-qhmynnaa', 'PROJEC-8', '(''@ROOT@/project/.git'', ''main'', None)', 'main', NULL, 'normal', '{"check":"true","parallel":1,"repairs":2,"timeout":3600.0,"pool":null,"pooling":null,"isolation":{"copy":[],"setup":null,"teardown":null},"message":null,"user_config":"@ROOT@/.config/cuelight/config.yaml"}', 'l-qhmynnaa', 0, 1, 'queued', NULL, '[]', '[]', NULL, 'it waits its turn to land on main', NULL, 0, NULL, 'null', NULL, NULL, 0, '2026-12-31T13:27:46.408523+00:00', '2026-12-31T13:27:46.408523+00:00', NULL, 0);
INSERT INTO messages VALUES (1, 'm-jfwhy4b4', 'r-z5c6sf8z-pane', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-31T13:27:31.655293+00:00', '2026-12-31T13:27:31.808031+00:00', '2026-12-31T13:27:31.836653+00:00', '## The run''s input
[1, "é"]

## Your task
Build.

When you have finished, end your reply with your report: a JSON value in a fenced code block marked json, with nothing after it.
An object with a short "summary" will do.');
INSERT INTO messages VALUES (8, 'm-5tj83d7m', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-31T13:27:39.956206+00:00', '2026-12-31T13:27:40.023616+00:00', '2026-12-31T13:27:40.056534+00:00', 'Build.');
INSERT INTO messages VALUES (14, 'm-hsf89pa2', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'prepare', 0, 1, 1, 1, '2026-12-31T13:27:40.236786+00:00', '2026-12-31T13:27:40.273736+00:00', '2026-12-31T13:27:40.332376+00:00', 'Your context (0% used) is about to be compacted. First write a restore map for yourself, to the file "@ROOT@/project/.cuelight-maps/lead.c-687b14dd.md". Put in it your goal, what is done, what comes next, the decisions made and why, what you were told to do or to avoid, and the files that you must read again. Any summary of this conversation should name that file.

Its last line must be: <!-- cuelight-map-complete c-687b14dd -->

If you cannot write there, give the map as your reply, with the same last line. Then end your turn, and start no other work.');
INSERT INTO messages VALUES (20, 'm-q2r5su99', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'compact', 0, 1, 1, 1, '2026-12-31T13:27:40.360802+00:00', '2026-12-31T13:27:40.418837+00:00', '2026-12-31T13:27:40.441148+00:00', '/compact Keep the goal, the state of the work and all standing instructions. Note that the user has asked for a restore and an audit, in messages from Cuelight that will follow. Name the restore map, "@ROOT@/project/.cuelight-maps/lead.c-687b14dd.md".');
INSERT INTO messages VALUES (25, 'm-gacnrpd8', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'boundary', 0, 1, 1, 1, '2026-12-31T13:27:40.443776+00:00', '2026-12-31T13:27:40.510222+00:00', '2026-12-31T13:27:40.560282+00:00', 'Your context has just been compacted. Reply with the one word READY, and do nothing else. The next message says how to pick up your work.');
INSERT INTO messages VALUES (32, 'm-4vmp72zw', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'restore', 0, 1, 1, 1, '2026-12-31T13:27:40.563332+00:00', '2026-12-31T13:27:40.636719+00:00', '2026-12-31T13:27:40.676748+00:00', 'Your context was compacted, so restore it now. Read your restore map, "@ROOT@/project/.cuelight-maps/lead.c-687b14dd.md", and then every file that it lists.

Cuelight has no stage or open run on record for you.

Then say in a few lines where you stand, and end your turn without starting other work.');
INSERT INTO messages VALUES (39, 'm-dawd5urq', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'audit', 0, 1, 1, 1, '2026-12-31T13:27:40.709315+00:00', '2026-12-31T13:27:40.768163+00:00', '2026-12-31T13:27:40.796505+00:00', 'Audit your restore. List each file that your work depends on as FULL, PARTIAL or NOT_READ, by how much of it you have read since the compaction. Read what is missing. End with the final list, and with anything that you could not recover.');
INSERT INTO messages VALUES (45, 'm-6798yx38', 'lead', 'cancelled', NULL, 'the session was stopped', '2026-12-31T13:27:41.161205+00:00', 0, 0, NULL, 0, 0, 0, 0, '2026-12-31T13:27:41.014244+00:00', NULL, NULL, 'This one is held.');
INSERT INTO notices VALUES (1, 'r-z5c6sf8z', 1, 'completed', NULL, 'lead', '2026-12-31T13:27:33.552250+00:00', 1, NULL, NULL, NULL);
INSERT INTO notices VALUES (2, 'r-2959tk9m', 1, 'failed', 'a: exit status 3', NULL, '2026-12-31T13:27:33.720825+00:00', 1, 'new', NULL, NULL);
INSERT INTO notices VALUES (3, 'r-f9jdzrgy', 1, 'blocked', 'a: it asks q-rf6cnbj5 of anyone: For whom? (one of: staff, public)', NULL, '2026-12-31T13:27:33.830909+00:00', 1, 'new', NULL, NULL);
INSERT INTO notices VALUES (4, 'r-f9jdzrgy', 2, 'completed', NULL, NULL, '2026-12-31T13:27:34.067438+00:00', 0, 'pushed', NULL, NULL);
INSERT INTO notices VALUES (5, 'r-fjzbg5jv', 1, 'blocked', 'a: it asks q-qzkgz3g4 of anyone: Why? (text)', NULL, '2026-12-31T13:27:34.383831+00:00', 1, 'new', NULL, NULL);
INSERT INTO notices VALUES (6, 'r-fjzbg5jv', 2, 'cancelled', NULL, NULL, '2026-12-31T13:27:34.481746+00:00', 0, 'pushed', NULL, NULL);
INSERT INTO notices VALUES (7, 'r-dxryeqt9', 1, 'blocked', 'a: it asks q-6mkxhcm2 of anyone: Why? (text)', NULL, '2026-12-31T13:27:34.622665+00:00', 1, 'new', NULL, NULL);
INSERT INTO notices VALUES (8, 'r-6dbdz3ay', 1, 'completed', NULL, NULL, '2026-12-31T13:27:35.035682+00:00', 1, 'pushed', NULL, NULL);
INSERT INTO notices VALUES (9, 'r-9huhwnjr', 1, 'completed', NULL, NULL, '2026-12-31T13:27:35.391643+00:00', 1, 'pushed', NULL, NULL);
INSERT INTO notices VALUES (10, 'r-u4a9fww7', 1, 'completed', NULL, NULL, '2026-12-31T13:27:36.155536+00:00', 0, 'pushed', NULL, NULL);
INSERT INTO notices VALUES (11, 'r-vg2q9e9b', 1, 'completed', NULL, NULL, '2026-12-31T13:27:37.106939+00:00', 0, 'pushed', NULL, NULL);
INSERT INTO notices VALUES (12, 'r-f8ykvars', 1, 'completed', NULL, NULL, '2026-12-31T13:27:37.876029+00:00', 1, 'new', NULL, NULL);
INSERT INTO notices VALUES (13, 'r-ggevj2wc', 1, 'completed', NULL, NULL, '2026-12-31T13:27:38.096048+00:00', 1, 'new', NULL, NULL);
INSERT INTO notices VALUES (14, 'r-f8ykvars', 2, 'completed', 'it has landed on main as 985b350d6cf9', NULL, '2026-12-31T13:27:38.555006+00:00', 1, 'new', NULL, NULL);
INSERT INTO notices VALUES (15, 'r-ggevj2wc', 2, 'completed', 'it has landed on main as e90a4257d78e', NULL, '2026-12-31T13:27:38.658173+00:00', 1, 'new', NULL, NULL);
INSERT INTO notices VALUES (16, 'r-38sycvp8', 1, 'completed', NULL, NULL, '2026-12-31T13:27:39.207782+00:00', 0, 'pushed', NULL, NULL);
INSERT INTO notices VALUES (17, 'r-wsvgbhms', 1, 'failed', 'a: exit status 3', NULL, '2026-12-31T13:27:39.500149+00:00', 0, 'pushed', NULL, NULL);
INSERT INTO notices VALUES (18, 'r-9ay2bv3m', 1, 'completed', NULL, NULL, '2026-12-31T13:27:44.959285+00:00', 1, 'new', NULL, NULL);
INSERT INTO notices VALUES (19, 'r-2va86443', 1, 'blocked', 'a: the supervisor stopped while `hang` may have been at work', NULL, '2026-12-31T13:27:45.944013+00:00', 0, 'pushed', NULL, NULL);
INSERT INTO notices VALUES (20, 'r-k3mrnvus', 1, 'completed', NULL, NULL, '2026-12-31T13:27:46.233085+00:00', 1, 'new', NULL, NULL);
INSERT INTO parts VALUES ('r-2va86443.1.1', 0, '{"a":1}');
INSERT INTO parts VALUES ('r-2va86443.1.1', 1, NULL);
INSERT INTO placements VALUES ('r-9ay2bv3m.1.1', 'r-9ay2bv3m', 1, 1, 'big', '{"address":"127.0.0.1:44005","namespace":"default","tls":null,"api_key_file":null}', 'host-50891b', 1);
INSERT INTO prefixes VALUES ('PROJEC', 8);
INSERT INTO projects VALUES ('2b9c86787ff7acfe', '@ROOT@/project', '[]');
INSERT INTO questions VALUES (1, 'q-rf6cnbj5', '5693921c5ad3ed997f3edd299408f4c4062b684e602838ae98000227375c4ad5', '5693921c5ad3ed997f3edd299408f4c4062b684e602838ae98000227375c4ad5', '@ROOT@/project', 'remembering', 'r-f9jdzrgy', 'a', NULL, 'a', 'choice', 'For whom?', NULL, '{"enum":["staff","public"]}', 'anyone', 'project', '@ROOT@/project', NULL, 'answered', 0, '"staff"', 'person', '["r-f9jdzrgy"]', '2026-12-31T13:27:33.828162+00:00', '2026-12-31T13:27:34.053747+00:00', NULL, 1);
INSERT INTO questions VALUES (2, 'q-qzkgz3g4', '3e6205abcd2ff0762f0c6002a0576623fef828c61d8ded5728c4421e643559a5', '3e6205abcd2ff0762f0c6002a0576623fef828c61d8ded5728c4421e643559a5', '@ROOT@/project', 'waiting', 'r-fjzbg5jv', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-fjzbg5jv.1.1 a', NULL, 'withdrawn', 0, 'null', NULL, '[]', '2026-12-31T13:27:34.378278+00:00', NULL, NULL, 1);
INSERT INTO questions VALUES (3, 'q-6mkxhcm2', 'cc9dd28e31f03585d56c061c26055fef69a2272fbeed2cb28e57cd94ae961671', 'cc9dd28e31f03585d56c061c26055fef69a2272fbeed2cb28e57cd94ae961671', '@ROOT@/project', 'waiting', 'r-dxryeqt9', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-dxryeqt9.1.1 a', NULL, 'pending', 0, 'null', NULL, '[]', '2026-12-31T13:27:34.616142+00:00', NULL, NULL, 1);
INSERT INTO results VALUES ('r-6dbdz3ay', 't-y9sbkxzp', 1, '349922b01dab0477f62fc3b605c7b6dc64cea20319c520def229287f44dcc115', '{}', '["r-6dbdz3ay.txt"]', 1, '2026-12-31T13:27:35.023976+00:00', 'revised', 'person', '2026-12-31T13:27:35.193807+00:00', 'Again.', NULL, '3a58a2808bf493bb98dfd85a05a20d50de8e73f1', '1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36', '[]', '[]', '[]', '[]', 0, NULL);
INSERT INTO results VALUES ('r-9huhwnjr', 't-y9sbkxzp', 2, '54f08dadfe2b33022b1a56acb1a0cd2c428555a398035da466c7812f0c99ef36', '{}', '["r-6dbdz3ay.txt","r-9huhwnjr.txt"]', 1, '2026-12-31T13:27:35.377901+00:00', 'rejected', 'person', '2026-12-31T13:27:35.540318+00:00', 'No.', NULL, '49444566a94c58e16be0fe16760dc8d2ae816ed3', '1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36', '[]', '[]', '[]', '[]', 0, NULL);
INSERT INTO results VALUES ('r-u4a9fww7', 't-q3d38enu', 1, 'be4522e896d64c083d1a7525dee71f42d1338e70fc72770f6c3bbe19c5e3558a', '{}', '["r-u4a9fww7.txt"]', 1, '2026-12-31T13:27:36.145840+00:00', NULL, NULL, NULL, NULL, NULL, '173c5789fb56c50fcca7eb07d00fc06ea4ce00bf', '1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36', '[]', '[]', '[]', '[]', 0, NULL);
INSERT INTO results VALUES ('r-jhwfzd78', 't-6c849ebh', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 1, '2026-12-31T13:27:36.851026+00:00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', 0, NULL);
INSERT INTO results VALUES ('r-f8ykvars', 't-ag6tvhqp', 1, '56c2955a8647bced8b7b819d1f6a1ebd2da3f5d624b5b7436239fb4476edfeee', '{}', '["r-f8ykvars.txt"]', 1, '2026-12-31T13:27:37.871869+00:00', 'accepted', 'person', '2026-12-31T13:27:38.214367+00:00', NULL, NULL, '86075b4306cb61dcb5e3e75f70931dc2d968e555', '1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36', '[]', '[]', '[]', '[]', 0, '985b350d6cf9f3a3518a593ab3ee9c51291487cc');
INSERT INTO results VALUES ('r-ggevj2wc', 't-qbrxegs2', 1, '663874184bab82d18c22e6134093287b04031885d1bd852d32c710dffa7d1bef', '{}', '["r-ggevj2wc.txt"]', 1, '2026-12-31T13:27:38.092674+00:00', 'accepted', 'person', '2026-12-31T13:27:38.214367+00:00', NULL, NULL, '1577c871765da6e3181bd046e9f41cfccdf45930', '1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36', '[]', '[]', '[]', '[]', 0, 'e90a4257d78eaa906c80ee030e5512fc0c2dd506');
INSERT INTO results VALUES ('r-38sycvp8', 't-nefpcvz8', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 0, '2026-12-31T13:27:39.206941+00:00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]', 0, NULL);
INSERT INTO results VALUES ('r-k3mrnvus', 't-6b3kfdg5', 1, 'e1a0016821920411058a9a82e2a5c28cc85e4464573e59ce7710ddbf555952a8', '{}', '["r-k3mrnvus.txt"]', 1, '2026-12-31T13:27:46.226279+00:00', 'accepted', 'person', '2026-12-31T13:27:46.408523+00:00', NULL, NULL, '23deff4d55de3d1b4abac50f9deacd07d0cfd5be', 'e90a4257d78eaa906c80ee030e5512fc0c2dd506', '[]', '[]', '[]', '[]', 1, NULL);
INSERT INTO routine_revisions VALUES ('o-w9xwkcfb', 1, '{"title":"morning","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"land":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-31T13:27:39.091326+00:00');
INSERT INTO routine_revisions VALUES ('o-y9num4vp', 1, '{"title":"broken","instructions":"1","agent":null,"pipeline":"failing","variables":[],"headless":false,"in_place":true,"review":false,"land":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-31T13:27:39.373980+00:00');
INSERT INTO routine_revisions VALUES ('o-w9xwkcfb', 2, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"land":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-31T13:27:39.718878+00:00');
INSERT INTO routine_revisions VALUES ('o-w9xwkcfb', 3, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"land":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true},{"kind":"webhook","cron":null,"tz":null,"every":null,"signing":"bearer","enabled":true}]', 'person', '2026-12-31T13:27:39.846087+00:00');
INSERT INTO routines VALUES ('o-w9xwkcfb', 'morning', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 3, 'Each new year', '1', NULL, 'item', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 0, NULL, 0, 0, '2026-12-31T13:27:39.083785+00:00', '2026-12-31T13:27:39.846087+00:00', 'enqueue', 0);
INSERT INTO routines VALUES ('o-y9num4vp', 'broken', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 1, 'broken', '1', NULL, 'failing', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 1, 'it has failed: a: exit status 3', 1, 0, '2026-12-31T13:27:39.369778+00:00', '2026-12-31T13:27:39.373980+00:00', 'enqueue', 0);
INSERT INTO runs VALUES (1, 'r-z5c6sf8z', 'p', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, NULL, 0, NULL, NULL, '{"a":1}', '2026-12-31T13:27:31.604496+00:00', '2026-12-31T13:27:33.552250+00:00', NULL, 0.015723, 1);
INSERT INTO runs VALUES (2, 'r-fn57msde', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-z5c6sf8z', 1, NULL, NULL, 'null', '2026-12-31T13:27:33.476259+00:00', '2026-12-31T13:27:33.487788+00:00', NULL, 0.004725, 1);
INSERT INTO runs VALUES (3, 'r-areysp6e', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-z5c6sf8z', 1, NULL, NULL, 'null', '2026-12-31T13:27:33.501889+00:00', '2026-12-31T13:27:33.518792+00:00', NULL, 0.009032, 1);
INSERT INTO runs VALUES (4, 'r-uehnjbwn', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-z5c6sf8z', 1, NULL, NULL, 'null', '2026-12-31T13:27:33.529658+00:00', '2026-12-31T13:27:33.535879+00:00', NULL, 0.001583, 1);
INSERT INTO runs VALUES (5, 'r-6fcytx33', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-z5c6sf8z', 1, NULL, NULL, 'null', '2026-12-31T13:27:33.539399+00:00', '2026-12-31T13:27:33.544081+00:00', NULL, 0.001334, 1);
INSERT INTO runs VALUES (6, 'r-5bmh2xm7', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-z5c6sf8z', 1, NULL, NULL, 'null', '2026-12-31T13:27:33.545051+00:00', '2026-12-31T13:27:33.550468+00:00', NULL, 0.001409, 1);
INSERT INTO runs VALUES (7, 'r-2959tk9m', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-31T13:27:33.687268+00:00', '2026-12-31T13:27:33.720825+00:00', NULL, 0.008788, 1);
INSERT INTO runs VALUES (8, 'r-f9jdzrgy', 'remembering', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-31T13:27:33.818766+00:00', '2026-12-31T13:27:34.067438+00:00', NULL, 0.234115, 1);
INSERT INTO runs VALUES (9, 'r-fjzbg5jv', 'waiting', 'cancelled', 'a', NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-31T13:27:34.369056+00:00', '2026-12-31T13:27:34.481746+00:00', NULL, 0.10065, 1);
INSERT INTO runs VALUES (10, 'r-dxryeqt9', 'waiting', 'blocked', 'a', 'a: it asks q-6mkxhcm2 of anyone: Why? (text)', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-31T13:27:34.605637+00:00', NULL, '2026-12-31T13:27:34.622526+00:00', 0.005558, 1);
INSERT INTO runs VALUES (11, 'r-6dbdz3ay', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-6dbdz3ay', NULL, NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-31T13:27:34.733837+00:00', '2026-12-31T13:27:35.035682+00:00', NULL, 0.012006, 1);
INSERT INTO runs VALUES (12, 'r-9huhwnjr', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-6dbdz3ay', 'r-6dbdz3ay', NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-31T13:27:35.189414+00:00', '2026-12-31T13:27:35.391643+00:00', NULL, 0.010187, 1);
INSERT INTO runs VALUES (13, 'r-u4a9fww7', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-u4a9fww7', NULL, NULL, 0, NULL, 'PROJEC-2', 'null', '2026-12-31T13:27:35.750204+00:00', '2026-12-31T13:27:36.155536+00:00', NULL, 0.012555, 1);
INSERT INTO runs VALUES (14, 'r-vg2q9e9b', 'workflow', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-31T13:27:36.618631+00:00', '2026-12-31T13:27:37.106939+00:00', NULL, 0.007845, 1);
INSERT INTO runs VALUES (15, 'r-jhwfzd78', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-3', 'null', '2026-12-31T13:27:36.810509+00:00', '2026-12-31T13:27:36.853821+00:00', NULL, 0.016195, 1);
INSERT INTO runs VALUES (16, 'r-f8ykvars', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-f8ykvars', NULL, NULL, 0, NULL, 'PROJEC-4', 'null', '2026-12-31T13:27:37.735034+00:00', '2026-12-31T13:27:37.876029+00:00', NULL, 0.007441, 1);
INSERT INTO runs VALUES (17, 'r-ggevj2wc', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-ggevj2wc', NULL, NULL, 0, NULL, 'PROJEC-5', 'null', '2026-12-31T13:27:37.981413+00:00', '2026-12-31T13:27:38.096048+00:00', NULL, 0.005104, 1);
INSERT INTO runs VALUES (18, 'r-k68hg3jc', 'task:land', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-k68hg3jc', NULL, NULL, 0, NULL, NULL, '{"lands":"PROJEC-4"}', '2026-12-31T13:27:38.255725+00:00', '2026-12-31T13:27:38.466902+00:00', NULL, 0.006047, 1);
INSERT INTO runs VALUES (19, 'r-jsndqear', 'task:land', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-jsndqear', NULL, NULL, 0, NULL, NULL, '{"lands":"PROJEC-5"}', '2026-12-31T13:27:38.335305+00:00', '2026-12-31T13:27:38.588626+00:00', NULL, 0.013318, 1);
INSERT INTO runs VALUES (20, 'r-38sycvp8', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-6', 'null', '2026-12-31T13:27:39.194271+00:00', '2026-12-31T13:27:39.207782+00:00', NULL, 0.004084, 1);
INSERT INTO runs VALUES (21, 'r-wsvgbhms', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-7', 'null', '2026-12-31T13:27:39.472319+00:00', '2026-12-31T13:27:39.500149+00:00', NULL, 0.005051, 1);
INSERT INTO runs VALUES (22, 'r-9ay2bv3m', 'remote', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-31T13:27:43.915303+00:00', '2026-12-31T13:27:44.959285+00:00', NULL, 0.024115, 1);
INSERT INTO runs VALUES (23, 'r-2va86443', 'pipeline', 'blocked', 'a', 'a: the supervisor stopped while `hang` may have been at work', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-31T13:27:45.211141+00:00', NULL, '2026-12-31T13:27:45.943822+00:00', 0.011891, 1);
INSERT INTO runs VALUES (24, 'r-k3mrnvus', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-k3mrnvus', NULL, NULL, 0, NULL, 'PROJEC-8', 'null', '2026-12-31T13:27:46.076166+00:00', '2026-12-31T13:27:46.233085+00:00', NULL, 0.007312, 1);
INSERT INTO sessions VALUES ('lead', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"asks\":[],\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null,\"conversation\":null}"],"args":["--mcp-config","{\"mcpServers\": {\"cuelight\": {\"command\": \"@VENV@/bin/python3\", \"args\": [\"-I\", \"-c\", \"import runpy, sys; sys.path[:] = [''/'', ''@PYTHON@/lib/python311.zip'', ''@PYTHON@/lib/python3.11'', ''@PYTHON@/lib/python3.11/lib-dynload'', ''@VENV@/lib/python3.11/site-packages'', ''@CHECKOUT@'']; runpy.run_module(''cuelight'', {}, ''__main__'')\", \"mcp\", \"--home=@ROOT@/home\"]}}}","--allowedTools","mcp__cuelight"],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, NULL, '@ROOT@/project', '6255628d544daace', '@ROOT@/claude', '23c5e44d-6d50-49b9-8567-7779083d82a9', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%1', 20371, '{"pid":20371,"started":4340.33,"boot":"2d3b45be-bef9-4684-b58e-dd8dc93c504c"}', 'exited', 'the session was stopped', '2026-12-31T13:27:41.161205+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', '{"id":"c-687b14dd","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-687b14dd.md","audit":"Done.","started_at":"2026-12-31T13:27:40.236786Z","ended_at":"2026-12-31T13:27:40.827342Z","step":null,"since":"2026-12-31T13:27:40.709156Z","message":"m-dawd5urq","answer":null,"compacted":true,"owes_briefing":false,"latch":null}', NULL, '{"id":"c-687b14dd","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-687b14dd.md","audit":"Done.","started_at":"2026-12-31T13:27:40.236786Z","ended_at":"2026-12-31T13:27:40.827342Z"}', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/6255628d544daace/hooks.jsonl":4550,"@ROOT@/claude/projects/stand-in/23c5e44d-6d50-49b9-8567-7779083d82a9.jsonl":2880}', '{"at":"2026-12-31T13:27:40.810232Z","source":"hook","ended_turn":true}', 1, 1, 0, 'stopped', NULL);
INSERT INTO sessions VALUES ('r-z5c6sf8z-pane', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"asks\":[],\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null,\"conversation\":null}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, 'r-z5c6sf8z', '@ROOT@/project', 'fd68b94749f7a26d', '@ROOT@/claude', '9e8f6863-93ad-4cad-a1bb-ac64662689fc', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%2', 20422, '{"pid":20422,"started":4341.4,"boot":"2d3b45be-bef9-4684-b58e-dd8dc93c504c"}', 'exited', 'the session was stopped', '2026-12-31T13:27:33.566611+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', 'null', NULL, 'null', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/fd68b94749f7a26d/hooks.jsonl":1041,"@ROOT@/claude/projects/stand-in/9e8f6863-93ad-4cad-a1bb-ac64662689fc.jsonl":542}', '{"at":"2026-12-31T13:27:31.834379Z","source":"hook","ended_turn":true}', 0, 1, 0, 'stopped', NULL);
INSERT INTO settings VALUES ('retention', '{"events":259200000.0,"logs":2592000.0,"firings":34560000.0}');
INSERT INTO settings VALUES ('machine', '{"name":"host-0e147d"}');
INSERT INTO settings VALUES ('pause', '{"since":"2026-12-31T13:27:46.307336Z"}');
INSERT INTO snapshots VALUES ('83657bcd9ba6145e427f97d31fde40ec1453551c87f9a3bef5ded47c32f22451', '{"entry":"","pipelines":{"p":{"name":"p","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"start-up","work":{"type":"startup","commands":[{"name":"greeting","script":"echo hello","timeout":60.0,"required":true}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"pane","work":{"type":"pane","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"asks\":[],\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null,\"conversation\":null}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report","insisted":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":{"input":true,"outputs":null,"tool_results":null,"feedback":false,"startup":false,"stage":false,"packs":[]},"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"headless","work":{"type":"headless","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"asks\":[],\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null,\"conversation\":null}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"acp","work":{"type":"acp","agent":{"name":"mate","product":"acp","command":["@VENV@/bin/python","@CHECKOUT@/tests/rig/acp_agent.py","[[{\"say\": \"```json\\n1\\n```\"}]]"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"model","work":{"type":"model","agent":{"name":"model","product":"api","command":[],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":"mock","sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":["read_file"],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[{"type":"builtin","name":"read_file","action":"read_file","guarded":false,"success":"completed"}],"answer":"text","provider":{"name":"mock","api":"mock","base_url":null,"key_variable":null,"key_source":null,"json_mode":false},"mock":{"output":"Hi.","tool_calls":[{"name":"read_file","arguments":{"path":"script.sh"}}]}},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"script","work":{"type":"script","path":"script.sh","runtime":"shell","interpreter":null,"stdin":null,"as_javascript":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[{"script":"exit 1","label":"its `after` hook failed: exit 1","on_failure":"warn","timeout":30.0,"tool":null}],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"loop","work":{"type":"uses","parts":[{"name":"lint","otherwise":{"type":"call","pipeline":"worker:lint","input":"{{ input }}","needs_mapping":false},"optional":false},{"name":"build-test","otherwise":{"type":"build-and-test","build":"true","test":"true"},"optional":false}]},"fallback":null,"condition":null,"loop":{"until":{"source":"iterations >= 2","tree":{"type":"compare","operator":">=","left":{"type":"lookup","path":["iterations"]},"right":{"type":"constant","value":2}}},"max_iterations":10,"on_cap":"reject","progress":null,"patience":2},"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"group","name":"both","stages":[{"type":"stage","name":"call","work":{"type":"call","pipeline":"item","input":"{{ input }}","needs_mapping":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}],"condition":null,"max_iterations":1,"parallel":true,"concurrency":null,"fail_fast":true,"on_rejection":"loop","forgets":false},{"type":"stage","name":"map","work":{"type":"map","pipeline":"item","input":"{{ item }}","needs_mapping":false,"over":"{{ input }}","concurrency":1,"fail_fast":true,"needs_all":true,"cache":null,"success":"completed"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"worker:lint":{"name":"worker:lint","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":true,"stages":[{"type":"stage","name":"lint","work":{"type":"command","script":"echo {}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('cbd69bc9e7306972e10c334434b2588835602500424d834958e3865c7c8c5ff0', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('26134d72bd4a1bd60319b5a4b51a746aa7c2f9d4b5db99b0dee8d4b7ea7bd1dd', '{"entry":"","pipelines":{"remembering":{"name":"remembering","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"choice","prompt":"For whom?","options":["staff","public"],"schema":null,"connector":null,"persist":"project","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('72c8caa0abd58d1e21422806101fbedfd806a3ec4a906ba2698d323947eacb69', '{"entry":"","pipelines":{"waiting":{"name":"waiting","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"form","prompt":"Why?","options":null,"schema":null,"connector":null,"persist":"none","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"b","work":{"type":"command","script":"echo {{ stages.a.output }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('a3da1e36cd21701a463bb25b512c78a6a853afbe0028574f1c1c9bde116d6604', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-6dbdz3ay","source":"@ROOT@/project","project_id":"2b9c86787ff7acfe","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false,"donors":[]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-6dbdz3ay","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('f579935cef6f1bb02b32bc1f6b916dd850786663f1c1940aacff06d0dfb01a83', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-u4a9fww7","source":"@ROOT@/project","project_id":"2b9c86787ff7acfe","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false,"donors":[]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-u4a9fww7","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('edbce8ebc809e6315f8f5aa763b9266b9568a723f1851a49258ab14cf12cc386', '{"entry":"","pipelines":{"pipeline":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('bcc5e2ec5c68d6651bc89e8e95e2caa81e4787906ae75d9260545ef4af39395e', '{"entry":"","pipelines":{"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item+":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null,"by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('2b94da733e3cefcf9b98384e9024efdd60e0dc4522b7f261135014dbb470c04b', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-f8ykvars","source":"@ROOT@/project","project_id":"2b9c86787ff7acfe","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false,"donors":[]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-f8ykvars","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('28c9abc50cb006e7d001efdd053b13908aa5e7c838a59a40fb16856889949fd1', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-ggevj2wc","source":"@ROOT@/project","project_id":"2b9c86787ff7acfe","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false,"donors":[]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-ggevj2wc","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('7966942ac92bb1d42a17fc02ce69198975c46d2040393c6c3af6d9e316503726', '{"entry":"","pipelines":{"task:land":{"name":"task:land","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-k68hg3jc","source":"@ROOT@/project","project_id":"2b9c86787ff7acfe","branch":null,"start":"ca422c42f570852fd7bbfaebb53b6981cbb19a57","merge":null,"sets_up_again":false,"donors":["@ROOT@/home/worktrees/project/r-f8ykvars"]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"commit-msg","work":{"type":"commit-hook","name":"commit-msg","folder":"@ROOT@/project/.git/hooks"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":3600.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"check","work":{"type":"command","script":"until [ -e ~/go ]; do sleep 0.02; done"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":3600.0,"on_failure":"reject","idempotent":true,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('3ee3634e4674dce080d48262d6efcb05a2c481f67a1b05af1af36940d1e2be99', '{"entry":"","pipelines":{"task:land":{"name":"task:land","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-jsndqear","source":"@ROOT@/project","project_id":"2b9c86787ff7acfe","branch":null,"start":"08ae4006fac7ae1e3150e2c8c7025a3d4b61962c","merge":null,"sets_up_again":false,"donors":["@ROOT@/home/worktrees/project/r-f8ykvars","@ROOT@/home/worktrees/project/r-ggevj2wc"]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"turn","work":{"type":"landing-turn"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":31536000.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"commit-msg","work":{"type":"commit-hook","name":"commit-msg","folder":"@ROOT@/project/.git/hooks"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":3600.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"check","work":{"type":"command","script":"until [ -e ~/go ]; do sleep 0.02; done"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":3600.0,"on_failure":"reject","idempotent":true,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('5bea621a060c57eabdbb778ce6c16d514e617db2e118dea15c9e1d0aa9a16574', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"failing+":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null,"by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('386163b3abc9cc83f6a02ba56f2846ef4a4ef2ee7325f9ed7a725d4c5354f774', '{"entry":"","pipelines":{"remote":{"name":"remote","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo far"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":"big"}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":{"temporal":{"address":"127.0.0.1:44005","namespace":"default","tls":null,"api_key_file":null},"git_remote":null,"lost_after":300.0},"warnings":[]}');
INSERT INTO snapshots VALUES ('6315b5f39f514027614074c47cf1c8227a2043827257bf18847672e5d9f9ac3d', '{"entry":"","pipelines":{"pipeline":{"name":"pipeline","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"uses","parts":[{"name":"quick","otherwise":null,"optional":false},{"name":"hang","otherwise":null,"optional":false}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":["hang","quick"],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('a1a1250b6fc7ada9673b919b14f005e6b7b7ff34cd7584aaab93b2467f9b706a', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-k3mrnvus","source":"@ROOT@/project","project_id":"2b9c86787ff7acfe","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false,"donors":[]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"allow":[],"on_permission":"ask","mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-k3mrnvus","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts, webhook-secret"}]}');
INSERT INTO spending VALUES ('agent claude', '2026-12-31', 1, 1000, 0.0);
INSERT INTO spending VALUES ('agent editor', '2026-12-31', 6, 0, 0.0);
INSERT INTO spending VALUES ('agent mate', '2026-12-31', 1, 110, 0.0);
INSERT INTO spending VALUES ('agent model', '2026-12-31', 1, 0, 0.0);
INSERT INTO spending VALUES ('project @ROOT@/project', '2026-12-31', 17, 1110, 0.0);
INSERT INTO spending VALUES ('routine broken', '2026-12-31', 1, 0, 0.0);
INSERT INTO spending VALUES ('routine morning', '2026-12-31', 1, 0, 0.0);
INSERT INTO stages VALUES ('r-2959tk9m', 1, 'failed', NULL, 0, NULL, NULL, NULL, '{"name":"a","number":1,"status":"failed","attempts":2,"total_attempts":2,"iterations":1,"termination":"no-loop","reason":"exit status 3","faults":["exit status 3","exit status 3"],"started_at":"2026-12-31T13:27:33.696056Z","ended_at":"2026-12-31T13:27:33.720683Z","run_id":"r-2959tk9m","place":[{"index":0}],"due_at":"2026-12-31T13:27:33.716506Z","paused":0.0}');
INSERT INTO stages VALUES ('r-2va86443', 1, 'lost', NULL, 0, NULL, NULL, NULL, '{"name":"a","number":1,"status":"lost","attempts":1,"total_attempts":1,"iterations":1,"reason":"the supervisor stopped while `hang` may have been at work","started_at":"2026-12-31T13:27:45.223032Z","run_id":"r-2va86443","place":[{"index":0}],"due_at":"2026-12-31T13:27:45.223032Z"}');
INSERT INTO stages VALUES ('r-38sycvp8', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-31T13:27:39.198355Z","ended_at":"2026-12-31T13:27:39.204946Z","run_id":"r-38sycvp8","place":[{"index":0}],"due_at":"2026-12-31T13:27:39.198355Z"}');
INSERT INTO stages VALUES ('r-38sycvp8', 2, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:39.204946Z","ended_at":"2026-12-31T13:27:39.207679Z","run_id":"r-38sycvp8","place":[{"index":1}],"listed":false,"due_at":"2026-12-31T13:27:39.204946Z"}');
INSERT INTO stages VALUES ('r-5bmh2xm7', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":"é","started_at":"2026-12-31T13:27:33.546460Z","ended_at":"2026-12-31T13:27:33.550344Z","run_id":"r-5bmh2xm7","place":[{"index":0}],"due_at":"2026-12-31T13:27:33.546460Z"}');
INSERT INTO stages VALUES ('r-6dbdz3ay', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"worktree","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:34.745843Z","ended_at":"2026-12-31T13:27:34.886869Z","run_id":"r-6dbdz3ay","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:34.745843Z"}');
INSERT INTO stages VALUES ('r-6dbdz3ay', 2, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"work","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-31T13:27:34.886869Z","ended_at":"2026-12-31T13:27:34.896703Z","run_id":"r-6dbdz3ay","place":[{"index":1}],"seat":{"agent":"editor","of_agent":null,"in_all":8},"due_at":"2026-12-31T13:27:34.886869Z"}');
INSERT INTO stages VALUES ('r-6dbdz3ay', 3, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:34.896703Z","ended_at":"2026-12-31T13:27:35.028811Z","run_id":"r-6dbdz3ay","place":[{"index":2}],"listed":false,"due_at":"2026-12-31T13:27:34.896703Z"}');
INSERT INTO stages VALUES ('r-6dbdz3ay', 4, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"teardown","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:35.028811Z","ended_at":"2026-12-31T13:27:35.035552Z","run_id":"r-6dbdz3ay","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:35.028811Z","ending":{"status":"completed","reason":null,"stage":null}}');
INSERT INTO stages VALUES ('r-6fcytx33', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-31T13:27:33.540733Z","ended_at":"2026-12-31T13:27:33.544008Z","run_id":"r-6fcytx33","place":[{"index":0}],"due_at":"2026-12-31T13:27:33.540733Z"}');
INSERT INTO stages VALUES ('r-9ay2bv3m', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":"far","started_at":"2026-12-31T13:27:43.939418Z","ended_at":"2026-12-31T13:27:44.959111Z","run_id":"r-9ay2bv3m","place":[{"index":0}],"due_at":"2026-12-31T13:27:43.939418Z"}');
INSERT INTO stages VALUES ('r-9huhwnjr', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"worktree","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:35.199601Z","ended_at":"2026-12-31T13:27:35.217770Z","run_id":"r-9huhwnjr","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:35.199601Z"}');
INSERT INTO stages VALUES ('r-9huhwnjr', 2, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"work","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-31T13:27:35.217770Z","ended_at":"2026-12-31T13:27:35.236473Z","run_id":"r-9huhwnjr","place":[{"index":1}],"seat":{"agent":"editor","of_agent":null,"in_all":8},"due_at":"2026-12-31T13:27:35.217770Z"}');
INSERT INTO stages VALUES ('r-9huhwnjr', 3, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:35.236473Z","ended_at":"2026-12-31T13:27:35.382660Z","run_id":"r-9huhwnjr","place":[{"index":2}],"listed":false,"due_at":"2026-12-31T13:27:35.236473Z"}');
INSERT INTO stages VALUES ('r-9huhwnjr', 4, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"teardown","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:35.382660Z","ended_at":"2026-12-31T13:27:35.391475Z","run_id":"r-9huhwnjr","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:35.382660Z","ending":{"status":"completed","reason":null,"stage":null}}');
INSERT INTO stages VALUES ('r-areysp6e', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"lint","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-31T13:27:33.510921Z","ended_at":"2026-12-31T13:27:33.518697Z","run_id":"r-areysp6e","place":[{"index":0}],"due_at":"2026-12-31T13:27:33.510921Z"}');
INSERT INTO stages VALUES ('r-dxryeqt9', 1, 'blocked', 'question', 0, NULL, NULL, NULL, '{"name":"a","number":1,"status":"blocked","attempts":1,"total_attempts":1,"iterations":1,"reason":"it asks q-6mkxhcm2 of anyone: Why? (text)","started_at":"2026-12-31T13:27:34.611195Z","run_id":"r-dxryeqt9","place":[{"index":0}],"due_at":"2026-12-31T13:27:34.611195Z","blocked_on":"question","blocked_at":"2026-12-31T13:27:34.622526Z"}');
INSERT INTO stages VALUES ('r-f8ykvars', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"worktree","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:37.742475Z","ended_at":"2026-12-31T13:27:37.797666Z","run_id":"r-f8ykvars","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:37.742475Z"}');
INSERT INTO stages VALUES ('r-f8ykvars', 2, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"work","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-31T13:27:37.797666Z","ended_at":"2026-12-31T13:27:37.804211Z","run_id":"r-f8ykvars","place":[{"index":1}],"seat":{"agent":"editor","of_agent":null,"in_all":8},"due_at":"2026-12-31T13:27:37.797666Z"}');
INSERT INTO stages VALUES ('r-f8ykvars', 3, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:37.804211Z","ended_at":"2026-12-31T13:27:37.872891Z","run_id":"r-f8ykvars","place":[{"index":2}],"listed":false,"due_at":"2026-12-31T13:27:37.804211Z"}');
INSERT INTO stages VALUES ('r-f8ykvars', 4, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"teardown","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:37.872891Z","ended_at":"2026-12-31T13:27:37.875953Z","run_id":"r-f8ykvars","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:37.872891Z","ending":{"status":"completed","reason":null,"stage":null}}');
INSERT INTO stages VALUES ('r-f9jdzrgy', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":"staff","started_at":"2026-12-31T13:27:33.823929Z","ended_at":"2026-12-31T13:27:34.067328Z","run_id":"r-f9jdzrgy","place":[{"index":0}],"due_at":"2026-12-31T13:27:34.059699Z","paused":0.0}');
INSERT INTO stages VALUES ('r-fjzbg5jv', 1, 'cancelled', NULL, 0, NULL, NULL, NULL, '{"name":"a","number":1,"status":"cancelled","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:34.374578Z","ended_at":"2026-12-31T13:27:34.481565Z","run_id":"r-fjzbg5jv","place":[{"index":0}],"due_at":"2026-12-31T13:27:34.374578Z","stopping":"cancel","paused":0.095128}');
INSERT INTO stages VALUES ('r-fn57msde', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"lint","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-31T13:27:33.480984Z","ended_at":"2026-12-31T13:27:33.487688Z","run_id":"r-fn57msde","place":[{"index":0}],"due_at":"2026-12-31T13:27:33.480984Z"}');
INSERT INTO stages VALUES ('r-ggevj2wc', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"worktree","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:37.986517Z","ended_at":"2026-12-31T13:27:38.033677Z","run_id":"r-ggevj2wc","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:37.986517Z"}');
INSERT INTO stages VALUES ('r-ggevj2wc', 2, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"work","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-31T13:27:38.033677Z","ended_at":"2026-12-31T13:27:38.039917Z","run_id":"r-ggevj2wc","place":[{"index":1}],"seat":{"agent":"editor","of_agent":null,"in_all":8},"due_at":"2026-12-31T13:27:38.033677Z"}');
INSERT INTO stages VALUES ('r-ggevj2wc', 3, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:38.039917Z","ended_at":"2026-12-31T13:27:38.093769Z","run_id":"r-ggevj2wc","place":[{"index":2}],"listed":false,"due_at":"2026-12-31T13:27:38.039917Z"}');
INSERT INTO stages VALUES ('r-ggevj2wc', 4, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"teardown","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:38.093769Z","ended_at":"2026-12-31T13:27:38.095983Z","run_id":"r-ggevj2wc","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:38.093769Z","ending":{"status":"completed","reason":null,"stage":null}}');
INSERT INTO stages VALUES ('r-jhwfzd78', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-31T13:27:36.826704Z","ended_at":"2026-12-31T13:27:36.845829Z","run_id":"r-jhwfzd78","place":[{"index":0}],"due_at":"2026-12-31T13:27:36.826704Z"}');
INSERT INTO stages VALUES ('r-jhwfzd78', 2, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:36.845829Z","ended_at":"2026-12-31T13:27:36.853710Z","run_id":"r-jhwfzd78","place":[{"index":1}],"listed":false,"due_at":"2026-12-31T13:27:36.845829Z"}');
INSERT INTO stages VALUES ('r-jsndqear', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"worktree","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:38.348623Z","ended_at":"2026-12-31T13:27:38.445712Z","run_id":"r-jsndqear","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:38.348623Z"}');
INSERT INTO stages VALUES ('r-jsndqear', 2, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"turn","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:38.445712Z","ended_at":"2026-12-31T13:27:38.477976Z","run_id":"r-jsndqear","place":[{"index":1}],"listed":false,"due_at":"2026-12-31T13:27:38.445712Z"}');
INSERT INTO stages VALUES ('r-jsndqear', 3, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"commit-msg","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:38.477976Z","ended_at":"2026-12-31T13:27:38.572550Z","run_id":"r-jsndqear","place":[{"index":2}],"due_at":"2026-12-31T13:27:38.477976Z"}');
INSERT INTO stages VALUES ('r-jsndqear', 4, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"check","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":"","started_at":"2026-12-31T13:27:38.572550Z","ended_at":"2026-12-31T13:27:38.579894Z","run_id":"r-jsndqear","place":[{"index":3}],"due_at":"2026-12-31T13:27:38.572550Z"}');
INSERT INTO stages VALUES ('r-jsndqear', 5, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"teardown","number":5,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:38.579894Z","ended_at":"2026-12-31T13:27:38.588538Z","run_id":"r-jsndqear","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:38.579894Z","ending":{"status":"completed","reason":null,"stage":null}}');
INSERT INTO stages VALUES ('r-k3mrnvus', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"worktree","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:46.083478Z","ended_at":"2026-12-31T13:27:46.128915Z","run_id":"r-k3mrnvus","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:46.083478Z"}');
INSERT INTO stages VALUES ('r-k3mrnvus', 2, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"work","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-31T13:27:46.128915Z","ended_at":"2026-12-31T13:27:46.139590Z","run_id":"r-k3mrnvus","place":[{"index":1}],"seat":{"agent":"editor","of_agent":null,"in_all":8},"due_at":"2026-12-31T13:27:46.128915Z"}');
INSERT INTO stages VALUES ('r-k3mrnvus', 3, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:46.139590Z","ended_at":"2026-12-31T13:27:46.230050Z","run_id":"r-k3mrnvus","place":[{"index":2}],"listed":false,"due_at":"2026-12-31T13:27:46.139590Z"}');
INSERT INTO stages VALUES ('r-k3mrnvus', 4, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"teardown","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:46.230050Z","ended_at":"2026-12-31T13:27:46.233005Z","run_id":"r-k3mrnvus","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:46.230050Z","ending":{"status":"completed","reason":null,"stage":null}}');
INSERT INTO stages VALUES ('r-k68hg3jc', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"worktree","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:38.261772Z","ended_at":"2026-12-31T13:27:38.371015Z","run_id":"r-k68hg3jc","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:38.261772Z"}');
INSERT INTO stages VALUES ('r-k68hg3jc', 2, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"commit-msg","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:38.371015Z","ended_at":"2026-12-31T13:27:38.455209Z","run_id":"r-k68hg3jc","place":[{"index":1}],"due_at":"2026-12-31T13:27:38.371015Z"}');
INSERT INTO stages VALUES ('r-k68hg3jc', 3, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"check","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":"","started_at":"2026-12-31T13:27:38.455209Z","ended_at":"2026-12-31T13:27:38.462773Z","run_id":"r-k68hg3jc","place":[{"index":2}],"due_at":"2026-12-31T13:27:38.455209Z"}');
INSERT INTO stages VALUES ('r-k68hg3jc', 4, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"teardown","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:38.462773Z","ended_at":"2026-12-31T13:27:38.466829Z","run_id":"r-k68hg3jc","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:38.462773Z","ending":{"status":"completed","reason":null,"stage":null}}');
INSERT INTO stages VALUES ('r-u4a9fww7', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"worktree","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:35.762759Z","ended_at":"2026-12-31T13:27:35.897840Z","run_id":"r-u4a9fww7","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:35.762759Z"}');
INSERT INTO stages VALUES ('r-u4a9fww7', 2, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"work","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{},"started_at":"2026-12-31T13:27:35.897840Z","ended_at":"2026-12-31T13:27:35.935576Z","run_id":"r-u4a9fww7","place":[{"index":1}],"seat":{"agent":"editor","of_agent":null,"in_all":8},"due_at":"2026-12-31T13:27:35.897840Z"}');
INSERT INTO stages VALUES ('r-u4a9fww7', 3, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"seal","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:35.935576Z","ended_at":"2026-12-31T13:27:36.149802Z","run_id":"r-u4a9fww7","place":[{"index":2}],"listed":false,"due_at":"2026-12-31T13:27:35.935576Z"}');
INSERT INTO stages VALUES ('r-u4a9fww7', 4, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"teardown","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","started_at":"2026-12-31T13:27:36.149802Z","ended_at":"2026-12-31T13:27:36.155464Z","run_id":"r-u4a9fww7","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:36.149802Z","ending":{"status":"completed","reason":null,"stage":null}}');
INSERT INTO stages VALUES ('r-uehnjbwn', 1, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"a","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":[1,"é"],"started_at":"2026-12-31T13:27:33.531241Z","ended_at":"2026-12-31T13:27:33.535799Z","run_id":"r-uehnjbwn","place":[{"index":0}],"due_at":"2026-12-31T13:27:33.531241Z"}');
INSERT INTO stages VALUES ('r-wsvgbhms', 1, 'failed', NULL, 0, NULL, NULL, NULL, '{"name":"a","number":1,"status":"failed","attempts":2,"total_attempts":2,"iterations":1,"termination":"no-loop","reason":"exit status 3","faults":["exit status 3","exit status 3"],"started_at":"2026-12-31T13:27:39.477370Z","ended_at":"2026-12-31T13:27:39.500012Z","run_id":"r-wsvgbhms","place":[{"index":0}],"due_at":"2026-12-31T13:27:39.494026Z","paused":0.0}');
INSERT INTO stages VALUES ('r-z5c6sf8z', 1, 'completed', NULL, 0, NULL, NULL, NULL, '{"name":"start-up","number":1,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{"greeting":"hello"},"started_at":"2026-12-31T13:27:31.620219Z","ended_at":"2026-12-31T13:27:31.636570Z","run_id":"r-z5c6sf8z","place":[{"index":0}],"listed":false,"due_at":"2026-12-31T13:27:31.620219Z"}');
INSERT INTO stages VALUES ('r-z5c6sf8z', 2, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"pane","number":2,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-31T13:27:31.636570Z","ended_at":"2026-12-31T13:27:31.854323Z","run_id":"r-z5c6sf8z","place":[{"index":1}],"seat":{"agent":"claude","of_agent":null,"in_all":8},"due_at":"2026-12-31T13:27:31.636570Z"}');
INSERT INTO stages VALUES ('r-z5c6sf8z', 3, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"headless","number":3,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-31T13:27:31.854323Z","ended_at":"2026-12-31T13:27:31.964727Z","run_id":"r-z5c6sf8z","place":[{"index":2}],"seat":{"agent":"claude","of_agent":null,"in_all":8},"due_at":"2026-12-31T13:27:31.854323Z"}');
INSERT INTO stages VALUES ('r-z5c6sf8z', 4, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"acp","number":4,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-31T13:27:31.964727Z","ended_at":"2026-12-31T13:27:33.150169Z","run_id":"r-z5c6sf8z","place":[{"index":3}],"seat":{"agent":"mate","of_agent":null,"in_all":8},"due_at":"2026-12-31T13:27:31.964727Z"}');
INSERT INTO stages VALUES ('r-z5c6sf8z', 5, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"model","number":5,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":"Hi.","started_at":"2026-12-31T13:27:33.150169Z","ended_at":"2026-12-31T13:27:33.460499Z","run_id":"r-z5c6sf8z","place":[{"index":4}],"seat":{"agent":"model","of_agent":null,"in_all":8},"calls":[{"id":"mock-1","name":"read_file","arguments":{"path":"script.sh"},"result":{"path":"script.sh","content":"echo 1"}}],"due_at":"2026-12-31T13:27:33.150169Z"}');
INSERT INTO stages VALUES ('r-z5c6sf8z', 6, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"script","number":6,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":1,"started_at":"2026-12-31T13:27:33.460499Z","ended_at":"2026-12-31T13:27:33.473658Z","run_id":"r-z5c6sf8z","place":[{"index":5}],"due_at":"2026-12-31T13:27:33.460499Z"}');
INSERT INTO stages VALUES ('r-z5c6sf8z', 7, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"loop","number":7,"status":"completed","attempts":1,"total_attempts":2,"iterations":2,"termination":"until-satisfied","output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"started_at":"2026-12-31T13:27:33.473658Z","ended_at":"2026-12-31T13:27:33.527462Z","run_id":"r-z5c6sf8z","place":[{"index":6}],"round":{"began_at":"2026-12-31T13:27:33.499601Z","cap":10,"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","best":null,"stale":1,"halted":null},"due_at":"2026-12-31T13:27:33.499601Z","paused":0.0}');
INSERT INTO stages VALUES ('r-z5c6sf8z', 8, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"call","number":8,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":[1,"é"],"started_at":"2026-12-31T13:27:33.527462Z","ended_at":"2026-12-31T13:27:33.537808Z","run_id":"r-z5c6sf8z","place":[{"index":7},{"index":0}],"due_at":"2026-12-31T13:27:33.527462Z"}');
INSERT INTO stages VALUES ('r-z5c6sf8z', 9, 'completed', NULL, 1, NULL, NULL, NULL, '{"name":"map","number":9,"status":"completed","attempts":1,"total_attempts":1,"iterations":1,"termination":"no-loop","output":{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-6fcytx33"},{"index":1,"status":"completed","output":"é","run_id":"r-5bmh2xm7"}],"outputs":[1,"é"]},"started_at":"2026-12-31T13:27:33.537808Z","ended_at":"2026-12-31T13:27:33.552172Z","run_id":"r-z5c6sf8z","place":[{"index":8}],"due_at":"2026-12-31T13:27:33.537808Z"}');
INSERT INTO tallies VALUES ('r-9ay2bv3m', 1, 1, 'a', '{"events":[0,5]}', '{"usage":null,"tool_calls":0}');
INSERT INTO tallies VALUES ('r-z5c6sf8z', 2, 1, 'pane', '{"@ROOT@/claude/projects/stand-in/9e8f6863-93ad-4cad-a1bb-ac64662689fc.jsonl":[0,542]}', '{"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-z5c6sf8z', 4, 1, 'acp', '{"@ROOT@/home/runs/r-z5c6sf8z/4.1.stdout":[0,274]}', '{"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-z5c6sf8z', 5, 1, 'model', '{"@ROOT@/home/runs/r-z5c6sf8z/5.1.stdout":[0,361]}', '{"usage":null,"tool_calls":1}');
INSERT INTO tasks VALUES (1, 't-y9sbkxzp', 'PROJEC-1', '@ROOT@/project', 'Reject this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-9huhwnjr', 2, '@ROOT@/home/worktrees/project/r-6dbdz3ay', NULL, NULL, 'null', NULL, NULL, 0, 'rejected', '2026-12-31T13:27:34.733837+00:00', NULL, NULL, 0);
INSERT INTO tasks VALUES (2, 't-q3d38enu', 'PROJEC-2', '@ROOT@/project', 'Accept this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-u4a9fww7', 1, '@ROOT@/home/worktrees/project/r-u4a9fww7', NULL, NULL, 'null', NULL, NULL, 0, 'candidate', '2026-12-31T13:27:35.750204+00:00', NULL, NULL, 0);
INSERT INTO tasks VALUES (3, 't-6c849ebh', 'PROJEC-3', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-jhwfzd78', 1, NULL, 'r-vg2q9e9b', 'one', 'null', NULL, NULL, 0, 'candidate', '2026-12-31T13:27:36.810509+00:00', NULL, NULL, 0);
INSERT INTO tasks VALUES (4, 't-ag6tvhqp', 'PROJEC-4', '@ROOT@/project', 'Land this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-f8ykvars', 1, '@ROOT@/home/worktrees/project/r-f8ykvars', NULL, NULL, 'null', NULL, NULL, 0, 'landed', '2026-12-31T13:27:37.735034+00:00', NULL, NULL, 0);
INSERT INTO tasks VALUES (5, 't-qbrxegs2', 'PROJEC-5', '@ROOT@/project', 'Land this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-ggevj2wc', 1, '@ROOT@/home/worktrees/project/r-ggevj2wc', NULL, NULL, 'null', NULL, NULL, 0, 'landed', '2026-12-31T13:27:37.981413+00:00', NULL, NULL, 0);
INSERT INTO tasks VALUES (6, 't-nefpcvz8', 'PROJEC-6', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 0, '[]', 'routine morning', 0, 'r-38sycvp8', 1, NULL, NULL, NULL, 'null', 'morning', 'f-8trmh4en', 0, 'done', '2026-12-31T13:27:39.194271+00:00', NULL, NULL, 0);
INSERT INTO tasks VALUES (7, 't-pwt36z88', 'PROJEC-7', '@ROOT@/project', '1', NULL, 'failing', 0, '[]', 'normal', 0, '[]', 'routine broken', 0, 'r-wsvgbhms', 1, NULL, NULL, NULL, 'null', 'broken', 'f-z56vnp4e', 0, 'failed', '2026-12-31T13:27:39.472319+00:00', NULL, NULL, 0);
INSERT INTO tasks VALUES (8, 't-6b3kfdg5', 'PROJEC-8', '@ROOT@/project', 'Queue this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-k3mrnvus', 1, '@ROOT@/home/worktrees/project/r-k3mrnvus', NULL, NULL, 'null', NULL, NULL, 0, 'landing', '2026-12-31T13:27:46.076166+00:00', NULL, NULL, 0);
INSERT INTO totals VALUES ('r-z5c6sf8z', 0, '{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}', 1);
INSERT INTO totals VALUES ('r-z5c6sf8z', 2, '{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-z5c6sf8z', 4, '{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-z5c6sf8z', 5, 'null', 1);
INSERT INTO triggers VALUES (1, 'g-rhb8mtzt', 'o-w9xwkcfb', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, '2027-01-01T07:00:00.000000+00:00', '2026-12-31T13:27:39.091326+00:00', '2026-12-31T13:27:39.083785+00:00');
INSERT INTO triggers VALUES (2, 'g-n4eqg3h4', 'o-y9num4vp', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, NULL, '2026-12-31T13:27:39.500149+00:00', '2026-12-31T13:27:39.369778+00:00');
INSERT INTO triggers VALUES (3, 'g-8svuvtp6', 'o-w9xwkcfb', 'webhook', NULL, NULL, NULL, 'bearer', 1, NULL, '2026-12-31T13:27:39.846087+00:00', '2026-12-31T13:27:39.845980+00:00');
INSERT INTO turns VALUES (1, 'r-z5c6sf8z-pane', 1, 'reply', 'Done.

```json
1
```');
INSERT INTO workflows VALUES ('r-vg2q9e9b', 'r-vg2q9e9b', 4);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-6dbdz3ay', '@ROOT@/project', '@ROOT@/project/.git', 0, '2b9c86787ff7acfe', 'refs/heads/main', 'removed', '{"commit":"1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36","fork":"1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79872365487982797623e+09, 27910, '[]', NULL);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-u4a9fww7', '@ROOT@/project', '@ROOT@/project/.git', 0, '2b9c86787ff7acfe', 'refs/heads/main', 'ready', '{"commit":"1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36","fork":"1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79872365588992881775e+09, 27530, '[]', NULL);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-f8ykvars', '@ROOT@/project', '@ROOT@/project/.git', 0, '2b9c86787ff7acfe', 'refs/heads/main', 'removed', '{"commit":"1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36","fork":"1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79872365779496645927e+09, 21290, '[]', NULL);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-ggevj2wc', '@ROOT@/project', '@ROOT@/project/.git', 0, '2b9c86787ff7acfe', 'refs/heads/main', 'removed', '{"commit":"1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36","fork":"1ff8e4d70f8cdf53d27b220a52db1a1a9f922f36","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79872365803199982638e+09, 31170, '[]', NULL);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-k68hg3jc', '@ROOT@/project', '@ROOT@/project/.git', 0, '2b9c86787ff7acfe', NULL, 'removed', '{"commit":"ca422c42f570852fd7bbfaebb53b6981cbb19a57","fork":"ca422c42f570852fd7bbfaebb53b6981cbb19a57","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79872365835922837264e+09, 24930, '[]', NULL);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-jsndqear', '@ROOT@/project', '@ROOT@/project/.git', 0, '2b9c86787ff7acfe', NULL, 'removed', '{"commit":"08ae4006fac7ae1e3150e2c8c7025a3d4b61962c","fork":"08ae4006fac7ae1e3150e2c8c7025a3d4b61962c","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79872365844015693657e+09, 24300, '[]', NULL);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-k3mrnvus', '@ROOT@/project', '@ROOT@/project/.git', 0, '2b9c86787ff7acfe', 'refs/heads/main', 'ready', '{"commit":"e90a4257d78eaa906c80ee030e5512fc0c2dd506","fork":"e90a4257d78eaa906c80ee030e5512fc0c2dd506","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79872366612688493721e+09, 31580, '[]', NULL);
INSERT INTO task_words (task_words) VALUES ('rebuild');
