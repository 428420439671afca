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
INSERT INTO alerts VALUES ('a-27358s2b', NULL, NULL, 'failures o-t57ecm6c', 'blocked', 'the routine broken has paused itself, since it has failed: a: exit status 3', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', '2026-12-30T06:02:43.879697+00:00', 'pushed');
INSERT INTO askings VALUES (1, 'r-ykjkc6cs.1.1 a', 'q-mkzm8zup', 'r-ykjkc6cs', 1, 1, 'a', NULL, 0, 'taken', NULL, 0);
INSERT INTO askings VALUES (2, 'r-9yng936z.1.1 a', 'q-g3rywq73', 'r-9yng936z', 1, 1, 'a', NULL, 0, 'withdrawn', NULL, 0);
INSERT INTO askings VALUES (3, 'r-833qkf4h.1.1 a', 'q-x684qa4w', 'r-833qkf4h', 1, 1, 'a', NULL, 0, 'open', NULL, 0);
INSERT INTO beginnings VALUES ('r-ttv3ww6y', 'f5655c70eac84c15c226eacb81ef75f7d0bcfd3d7e36045262afe2dda055fd71', 'p', 'a4e1db4dcb7f28ed7d546bf3a5935cd947029fae2683ccc1c91c21c3a2d671e8', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ttv3ww6y', 3, 'null');
INSERT INTO beginnings VALUES ('r-ntsp8mza', 'f5655c70eac84c15c226eacb81ef75f7d0bcfd3d7e36045262afe2dda055fd71', 'worker:lint', '634b5cf5f31d9516979005e19a935a862a916bde384c997a83138a2d0c3a1193', '{"run_id":"r-ttv3ww6y","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":1,"feedback":null,"stage":"loop","attempt":1,"faults":[],"previous":null,"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ttv3ww6y', 3, 'null');
INSERT INTO beginnings VALUES ('r-scjhwtp3', 'f5655c70eac84c15c226eacb81ef75f7d0bcfd3d7e36045262afe2dda055fd71', 'worker:lint', 'ff30f2f3deefec25a815c2d0b0990987277dab97f4ce69ab9f7cf2be15a3fcf2', '{"run_id":"r-ttv3ww6y","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":2,"feedback":{"stage":"loop","reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","details":[],"iteration":1,"max_iterations":10},"stage":"loop","attempt":1,"faults":[],"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ttv3ww6y', 3, 'null');
INSERT INTO beginnings VALUES ('r-6k6j2n5c', 'f5655c70eac84c15c226eacb81ef75f7d0bcfd3d7e36045262afe2dda055fd71', 'item', '8f6224a920e7d8f9d8069a5e738ffd8a66952944b058f55ab110f0b108a6d39c', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ttv3ww6y', 3, 'null');
INSERT INTO beginnings VALUES ('r-zzcqzz7b', 'f5655c70eac84c15c226eacb81ef75f7d0bcfd3d7e36045262afe2dda055fd71', 'item', '0c4af676432c267b610b18f6b1093b13763295e05efe166a430151c8a4d9e9fd', '1', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ttv3ww6y', 3, 'null');
INSERT INTO beginnings VALUES ('r-u7b5ggwq', 'f5655c70eac84c15c226eacb81ef75f7d0bcfd3d7e36045262afe2dda055fd71', 'item', '0b7718198c081cabf68176d864f1c364433641c5ff5f6c0f3aa37e1f06e6fad9', '"é"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ttv3ww6y', 3, 'null');
INSERT INTO beginnings VALUES ('r-64a6yfpm', '5eae5c24d418c9192ba867370aeb3399978bdd840757218a04c0edeb8a79e1cd', 'failing', '08b3a2e9a89e6c04f66d5cd2b613ca8e4716204aabf27756e4b7804ed3f916f7', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-64a6yfpm', 3, 'null');
INSERT INTO beginnings VALUES ('r-ykjkc6cs', 'e47161e25c02270b21ca251cbd8437782d73105542e9fdba4af9e124c4dcef2b', 'remembering', 'ad851621bd6f8bfac3ad594c5a1a12060e17f8103c5c6a8758f1d3aa816b837d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ykjkc6cs', 3, 'null');
INSERT INTO beginnings VALUES ('r-9yng936z', 'a346ec448f178e85760a6383262ecdca49fe3be881bbd7031ab4db6599727095', 'waiting', 'c06cda6ad14736b425540aa068a587e5aa81a4becc2b5fcc935dc97ffa1bb14d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-9yng936z', 3, 'null');
INSERT INTO beginnings VALUES ('r-833qkf4h', 'a346ec448f178e85760a6383262ecdca49fe3be881bbd7031ab4db6599727095', 'waiting', 'c06cda6ad14736b425540aa068a587e5aa81a4becc2b5fcc935dc97ffa1bb14d', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-833qkf4h', 3, 'null');
INSERT INTO beginnings VALUES ('r-ttt3j6tq', 'a05522075a8a0586990249481460a719008cee5e0beb50cdfa26508307bdcbf1', 'pipeline+', '78a7d0d74714b28f5a0219da3b9ca1239cc53d35c2f6cc4330a3f6ec91d09b9d', '"Reject this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ttt3j6tq', 3, 'null');
INSERT INTO beginnings VALUES ('r-3cdz7y28', 'a05522075a8a0586990249481460a719008cee5e0beb50cdfa26508307bdcbf1', 'pipeline+', 'a432963fdc8a783d135e3aec5525f2b43a398ecec0d9ed8c20ed38a3d3c555f2', '"Reject this.\n\nAn earlier try is in the workspace, and was sent back: Again."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-3cdz7y28', 3, 'null');
INSERT INTO beginnings VALUES ('r-8h2b6gza', '89beb9a4af7c43c3e2ed305b4cab2c3d2f918ffffbf14033bfb2c73ab5384c67', 'pipeline+', '1263b89368ee9db0c4d97b15e8f4ed5103d4a3215ca7621e6685ca34c471045d', '"Accept this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-8h2b6gza', 3, 'null');
INSERT INTO beginnings VALUES ('r-kzr6gxsw', '8ddfcc56583e330007b214395a6331607eabcf655d5e64220561a47be333ecfd', 'pipeline', 'e648e67e7022b1dd5b2149194ff08fc0c213c75d887b5581fe7d19ddf61954c2', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-kzr6gxsw', 3, 'null');
INSERT INTO beginnings VALUES ('r-x47fjzcu', '587a9ee4284994d8d1cae6341a09ff73dd17d722bf2d72099fb768053e72d9d1', 'item+', '47476c682c1505b4a8949b8cf99ba423efd19b9834da4ed614fe3e36d3f0d38f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-x47fjzcu', 3, 'null');
INSERT INTO beginnings VALUES ('r-vynsxnta', '587a9ee4284994d8d1cae6341a09ff73dd17d722bf2d72099fb768053e72d9d1', 'item+', '47476c682c1505b4a8949b8cf99ba423efd19b9834da4ed614fe3e36d3f0d38f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-vynsxnta', 3, 'null');
INSERT INTO beginnings VALUES ('r-f4gzzjhs', '0de5e5298cac924a5e7cddee239102d5cc29849a17654d932d2e5606c445351e', 'failing+', '0d5038e12ef6b48a844be13042834ad53c03c9b5fc3c431e63ff7b5654f47d59', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-f4gzzjhs', 3, 'null');
INSERT INTO beginnings VALUES ('r-jms3nrdk', '744a8edf581759721d6e97bd9c8e855ea1d96ce5cb865ce051da3eb6f72ac6d3', 'remote', '237eead4b130af7692d4055ad19b15ee790966917b467fa8c45312561820d652', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-jms3nrdk', 3, 'null');
INSERT INTO beginnings VALUES ('r-wvydaj27', '476d49797c255dbbe0634c86154ed34e043933394f28a9c36297adebcd037aa5', 'pipeline', '2fe8faae25c98f3a1678035d2347526f4f6f3505bac389027fa5353a86c4e1e8', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-wvydaj27', 3, 'null');
INSERT INTO budgets VALUES ('agent editor', 'day', 100, NULL, NULL, 80, NULL);
INSERT INTO carried_results VALUES ('r-8h2b6gza', 0, 'd8da490d47c72c42e33154b269b589ae95520144', X'5041434B0000000200000007930D789C95CB310EC2300C40D13DA7C8CE123B71534B08217108E6D47169452128B8F787810BF0A7B77CEBAA7E40C222094B9E991949A80460A92947509EA6CA283AE6EA5EA5EBD37CE5C87328C880182128C59C0828015695A18E10296AA8B32BBB2DADFBCBAEDB7A5BCC1FE5A7F3D6A46C4B7BDBC943E671804019FC217C73D21E8FD54CFF1EDDB5F5BBFB00CF463EF0930A789C95CB310EC3200C40D19D5378EF621010235555A51EA233264E894A84449CFBB7432E903FBDE5EB1001CFE4C25CA27785A370CA185182E785E6981CD1C2223EA137F9D0DA07BC0E69EBA72ADCCBA967EB25B7DA777D809D12458B61B270C37FA6F46D5B55E5F268DE7D7CCD0F5E283247AA02789C3334303033315128D2B5C8304A324BAF4AD42BA92861C8B8F6453F6BF39CCC2F1BACFECC3DB1EED76BFEC93B003D6312D835789C2BC938BC920B00078E025320789C030000000001950E789C95CB3B0EC2301000D1DEA7708F40EBBF8D1002453434206EB07636385242A264B93F145C80A95E33BC104944322976BAB5D97426E9A8295052DAA34BCAB501BD83ACBA28665CE8C5D2404E04E4C115B0CEDA9634DACEDA88AE38F0C920E6108315F8E63A2DB279D3D03F2BCB43F9E9344C05873AAD7C942AA4E815380F7203DF4499C6B167A6BF47717FDCAE9766ABF7F25C0ACD2CB9F6EB4E7C00949A444FA507789C33343030333151D04BCF2CC94CCFCB2F4A6588CE665738F9EE81EE8AC3E26E160CACDA768D9B440C21AA8A742D328C92CCD2AB12F54A2A4A1832AE7DD1CFDA3C27F3CB06AB3F734FACFBF59A7FF20EA8CAE2E4A2CC8212BDE20C06A595EF8FA5EC134CF9B2CF764173D08B75819EF77301C9882F67D2E2C3C74AC21987AD122C509844FF3219E57D83');
INSERT INTO children VALUES ('r-ntsp8mza', 'r-ttv3ww6y', 7, 1, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-scjhwtp3', 'r-ttv3ww6y', 7, 2, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-6k6j2n5c', 'r-ttv3ww6y', 8, 1, 'call', NULL, 0, NULL);
INSERT INTO children VALUES ('r-zzcqzz7b', 'r-ttv3ww6y', 9, 1, 'map', 0, 0, NULL);
INSERT INTO children VALUES ('r-u7b5ggwq', 'r-ttv3ww6y', 9, 1, 'map', 1, 0, NULL);
INSERT INTO comments VALUES (1, 't-xsszfdvy', 'person', NULL, 'Sent back: Again.', '2026-12-30T06:02:39.799880+00:00', 'Again.');
INSERT INTO comments VALUES (2, 't-fcmts4hx', 'person', NULL, 'It looks right.', '2026-12-30T06:02:40.852789+00:00', NULL);
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 1, NULL, '# One', NULL, 'person', NULL, NULL, '2026-12-30T06:02:41.042659+00:00');
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 2, NULL, '# Two', NULL, 'person', NULL, NULL, '2026-12-30T06:02:41.228954+00:00');
INSERT INTO events VALUES (1, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:31.691991Z","run_id":null,"session":"lead","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (2, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:32.575739Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (3, 'r-ttv3ww6y', '{"type":"run","id":0,"time":"2026-12-30T06:02:33.035581Z","run_id":"r-ttv3ww6y","session":null,"pipeline":"p","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (4, 'r-ttv3ww6y', '{"type":"run","id":0,"time":"2026-12-30T06:02:33.054097Z","run_id":"r-ttv3ww6y","session":null,"pipeline":"p","status":"running","reason":null,"stage":"start-up","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (5, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:33.065101Z","run_id":"r-ttv3ww6y","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (6, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:33.065101Z","run_id":"r-ttv3ww6y","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (7, 'r-ttv3ww6y', '{"type":"context","id":0,"time":"2026-12-30T06:02:33.070245Z","run_id":"r-ttv3ww6y","session":null,"stage":"pane","execution":2,"attempt":1,"sizes":{"input":8}}');
INSERT INTO events VALUES (8, 'r-ttv3ww6y', '{"type":"session","id":0,"time":"2026-12-30T06:02:33.075156Z","run_id":"r-ttv3ww6y","session":"r-ttv3ww6y-pane","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (9, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:33.075156Z","run_id":null,"session":"r-ttv3ww6y-pane","message_id":"m-rcf2znv7","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (10, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:33.133320Z","run_id":null,"session":"r-ttv3ww6y-pane","message_id":"m-rcf2znv7","state":"queued","held_because":"the screen shows no input box","stuck":false}');
INSERT INTO events VALUES (11, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:33.341798Z","run_id":null,"session":"r-ttv3ww6y-pane","message_id":"m-rcf2znv7","state":"queued","held_because":"the screen is still changing","stuck":false}');
INSERT INTO events VALUES (12, 'r-ttv3ww6y', '{"type":"session","id":0,"time":"2026-12-30T06:02:34.018114Z","run_id":"r-ttv3ww6y","session":"r-ttv3ww6y-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (13, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:34.021043Z","run_id":null,"session":"r-ttv3ww6y-pane","message_id":"m-rcf2znv7","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (14, 'r-ttv3ww6y', '{"type":"session","id":0,"time":"2026-12-30T06:02:34.065386Z","run_id":"r-ttv3ww6y","session":"r-ttv3ww6y-pane","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (15, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:34.069262Z","run_id":null,"session":"r-ttv3ww6y-pane","message_id":"m-rcf2znv7","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (16, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:34.094130Z","run_id":null,"session":"r-ttv3ww6y-pane","message_id":"m-rcf2znv7","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (17, 'r-ttv3ww6y', '{"type":"turn","id":0,"time":"2026-12-30T06:02:34.109662Z","run_id":"r-ttv3ww6y","session":"r-ttv3ww6y-pane","ending":"reply"}');
INSERT INTO events VALUES (18, 'r-ttv3ww6y', '{"type":"session","id":0,"time":"2026-12-30T06:02:34.126766Z","run_id":"r-ttv3ww6y","session":"r-ttv3ww6y-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (19, 'r-ttv3ww6y', '{"type":"usage","id":0,"time":"2026-12-30T06:02:34.132957Z","run_id":"r-ttv3ww6y","session":null,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}}');
INSERT INTO events VALUES (20, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:34.137434Z","run_id":"r-ttv3ww6y","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":1.072432,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (21, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:34.137434Z","run_id":"r-ttv3ww6y","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (22, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:34.137434Z","run_id":"r-ttv3ww6y","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (23, 'r-ttv3ww6y', '{"type":"context","id":0,"time":"2026-12-30T06:02:34.145094Z","run_id":"r-ttv3ww6y","session":null,"stage":"headless","execution":3,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (24, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:34.321141Z","run_id":"r-ttv3ww6y","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.183698,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (25, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:34.321141Z","run_id":"r-ttv3ww6y","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (26, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:34.321141Z","run_id":"r-ttv3ww6y","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (27, 'r-ttv3ww6y', '{"type":"context","id":0,"time":"2026-12-30T06:02:34.325282Z","run_id":"r-ttv3ww6y","session":null,"stage":"acp","execution":4,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (28, 'r-ttv3ww6y', '{"type":"said","id":0,"time":"2026-12-30T06:02:36.351429Z","run_id":"r-ttv3ww6y","session":null,"stage":"acp","execution":4,"attempt":1,"kind":"tokens","text":"```json\n1\n```"}');
INSERT INTO events VALUES (29, 'r-ttv3ww6y', '{"type":"usage","id":0,"time":"2026-12-30T06:02:36.351429Z","run_id":"r-ttv3ww6y","session":null,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}}');
INSERT INTO events VALUES (30, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:36.499364Z","run_id":"r-ttv3ww6y","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"mate","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":2.178328,"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (31, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:36.499364Z","run_id":"r-ttv3ww6y","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (32, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:36.499364Z","run_id":"r-ttv3ww6y","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (33, 'r-ttv3ww6y', '{"type":"context","id":0,"time":"2026-12-30T06:02:36.502939Z","run_id":"r-ttv3ww6y","session":null,"stage":"model","execution":5,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (34, 'r-ttv3ww6y', '{"type":"tool_call","id":0,"time":"2026-12-30T06:02:36.909964Z","run_id":"r-ttv3ww6y","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","arguments":{"path":"script.sh"}}');
INSERT INTO events VALUES (35, 'r-ttv3ww6y', '{"type":"tool_result","id":0,"time":"2026-12-30T06:02:37.004501Z","run_id":"r-ttv3ww6y","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","result":{"path":"script.sh","content":"echo 1"},"error":null,"seconds":0.092}');
INSERT INTO events VALUES (36, 'r-ttv3ww6y', '{"type":"said","id":0,"time":"2026-12-30T06:02:37.004501Z","run_id":"r-ttv3ww6y","session":null,"stage":"model","execution":5,"attempt":1,"kind":"tokens","text":"\"Hi.\""}');
INSERT INTO events VALUES (37, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.007447Z","run_id":"r-ttv3ww6y","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":"model","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"Hi.","seconds":0.508074,"usage":null,"tool_calls":1}');
INSERT INTO events VALUES (38, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.007447Z","run_id":"r-ttv3ww6y","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (39, 'r-ttv3ww6y', '{"type":"warning","id":0,"time":"2026-12-30T06:02:37.015745Z","run_id":"r-ttv3ww6y","session":null,"stage":"script","execution":6,"attempt":1,"text":"its `after` hook failed: exit 1\nexit status 1"}');
INSERT INTO events VALUES (40, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.017504Z","run_id":"r-ttv3ww6y","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.010072,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (41, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.017504Z","run_id":"r-ttv3ww6y","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (42, 'r-ntsp8mza', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.019799Z","run_id":"r-ntsp8mza","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (43, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.019799Z","run_id":"r-ttv3ww6y","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-ntsp8mza","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (44, 'r-ntsp8mza', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.025251Z","run_id":"r-ntsp8mza","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (45, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.025251Z","run_id":"r-ttv3ww6y","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-ntsp8mza","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (46, 'r-ntsp8mza', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.025251Z","run_id":"r-ntsp8mza","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (47, 'r-ntsp8mza', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.031219Z","run_id":"r-ntsp8mza","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.006105,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (48, 'r-ntsp8mza', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.031219Z","run_id":"r-ntsp8mza","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":0.011514,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (49, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.031219Z","run_id":"r-ttv3ww6y","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-ntsp8mza","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (50, 'r-ttv3ww6y', '{"type":"iteration","id":0,"time":"2026-12-30T06:02:37.045704Z","run_id":"r-ttv3ww6y","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T06:02:37.017060Z","ended_at":"2026-12-30T06:02:37.045123Z"}}');
INSERT INTO events VALUES (51, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.045704Z","run_id":"r-ttv3ww6y","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (52, 'r-scjhwtp3', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.047809Z","run_id":"r-scjhwtp3","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (53, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.047809Z","run_id":"r-ttv3ww6y","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-scjhwtp3","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (54, 'r-scjhwtp3', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.051701Z","run_id":"r-scjhwtp3","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (55, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.051701Z","run_id":"r-ttv3ww6y","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-scjhwtp3","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (56, 'r-scjhwtp3', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.051701Z","run_id":"r-scjhwtp3","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (57, 'r-scjhwtp3', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.058659Z","run_id":"r-scjhwtp3","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.007027,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (58, 'r-scjhwtp3', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.058659Z","run_id":"r-scjhwtp3","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":0.010924,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (59, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.058659Z","run_id":"r-ttv3ww6y","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-scjhwtp3","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (60, 'r-ttv3ww6y', '{"type":"iteration","id":0,"time":"2026-12-30T06:02:37.073107Z","run_id":"r-ttv3ww6y","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T06:02:37.045123Z","ended_at":"2026-12-30T06:02:37.072270Z"}}');
INSERT INTO events VALUES (61, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.073107Z","run_id":"r-ttv3ww6y","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"seconds":0.05521,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (62, 'r-ttv3ww6y', '{"type":"group","id":0,"time":"2026-12-30T06:02:37.073107Z","run_id":"r-ttv3ww6y","session":null,"group":"both","step":"started","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (63, 'r-ttv3ww6y', '{"type":"group","id":0,"time":"2026-12-30T06:02:37.073107Z","run_id":"r-ttv3ww6y","session":null,"group":"both","step":"iteration","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (64, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.073107Z","run_id":"r-ttv3ww6y","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (65, 'r-6k6j2n5c', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.077074Z","run_id":"r-6k6j2n5c","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (66, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.077074Z","run_id":"r-ttv3ww6y","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-6k6j2n5c","item":null,"status":"queued","reason":null}');
INSERT INTO events VALUES (67, 'r-6k6j2n5c', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.081022Z","run_id":"r-6k6j2n5c","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (68, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.081022Z","run_id":"r-ttv3ww6y","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-6k6j2n5c","item":null,"status":"running","reason":null}');
INSERT INTO events VALUES (69, 'r-6k6j2n5c', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.081022Z","run_id":"r-6k6j2n5c","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (70, 'r-6k6j2n5c', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.087806Z","run_id":"r-6k6j2n5c","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.006868,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (71, 'r-6k6j2n5c', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.087806Z","run_id":"r-6k6j2n5c","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":0.010877,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (72, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.087806Z","run_id":"r-ttv3ww6y","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-6k6j2n5c","item":null,"status":"completed","reason":null}');
INSERT INTO events VALUES (73, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.091590Z","run_id":"r-ttv3ww6y","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.018893,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (74, 'r-ttv3ww6y', '{"type":"group","id":0,"time":"2026-12-30T06:02:37.091590Z","run_id":"r-ttv3ww6y","session":null,"group":"both","step":"ended","iteration":1,"max_iterations":1,"parallel":true,"status":"completed","reason":null,"details":[]}');
INSERT INTO events VALUES (75, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.091590Z","run_id":"r-ttv3ww6y","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (76, 'r-zzcqzz7b', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.094756Z","run_id":"r-zzcqzz7b","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (77, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.094756Z","run_id":"r-ttv3ww6y","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-zzcqzz7b","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (78, 'r-zzcqzz7b', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.097534Z","run_id":"r-zzcqzz7b","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (79, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.097534Z","run_id":"r-ttv3ww6y","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-zzcqzz7b","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (80, 'r-zzcqzz7b', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.097534Z","run_id":"r-zzcqzz7b","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (81, 'r-zzcqzz7b', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.103121Z","run_id":"r-zzcqzz7b","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.005634,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (82, 'r-zzcqzz7b', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.103121Z","run_id":"r-zzcqzz7b","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":0.008483,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (83, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.103121Z","run_id":"r-ttv3ww6y","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-zzcqzz7b","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (84, 'r-u7b5ggwq', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.105684Z","run_id":"r-u7b5ggwq","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (85, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.105684Z","run_id":"r-ttv3ww6y","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-u7b5ggwq","item":1,"status":"queued","reason":null}');
INSERT INTO events VALUES (86, 'r-u7b5ggwq', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.108817Z","run_id":"r-u7b5ggwq","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (87, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.108817Z","run_id":"r-ttv3ww6y","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-u7b5ggwq","item":1,"status":"running","reason":null}');
INSERT INTO events VALUES (88, 'r-u7b5ggwq', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.108817Z","run_id":"r-u7b5ggwq","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (89, 'r-u7b5ggwq', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.114075Z","run_id":"r-u7b5ggwq","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"é","seconds":0.005352,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (90, 'r-u7b5ggwq', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.114075Z","run_id":"r-u7b5ggwq","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-ttv3ww6y","depth":1,"task":null,"seconds":0.008635,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (91, 'r-ttv3ww6y', '{"type":"child","id":0,"time":"2026-12-30T06:02:37.114075Z","run_id":"r-ttv3ww6y","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-u7b5ggwq","item":1,"status":"completed","reason":null}');
INSERT INTO events VALUES (92, 'r-ttv3ww6y', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.117229Z","run_id":"r-ttv3ww6y","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-zzcqzz7b"},{"index":1,"status":"completed","output":"é","run_id":"r-u7b5ggwq"}],"outputs":[1,"é"]},"seconds":0.02586,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (93, 'r-ttv3ww6y', '{"type":"session","id":0,"time":"2026-12-30T06:02:37.117229Z","run_id":"r-ttv3ww6y","session":"r-ttv3ww6y-pane","state":"idle","reason":null,"closing":true,"held":false}');
INSERT INTO events VALUES (94, 'r-ttv3ww6y', '{"type":"notice","id":0,"time":"2026-12-30T06:02:37.117229Z","run_id":"r-ttv3ww6y","session":"lead","seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (95, 'r-ttv3ww6y', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.117229Z","run_id":"r-ttv3ww6y","session":null,"pipeline":"p","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":4.091683,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null},"tool_calls":1}');
INSERT INTO events VALUES (96, 'r-ttv3ww6y', '{"type":"session","id":0,"time":"2026-12-30T06:02:37.163332Z","run_id":"r-ttv3ww6y","session":"r-ttv3ww6y-pane","state":"exited","reason":"the session was stopped","closing":false,"held":false}');
INSERT INTO events VALUES (97, 'r-ttv3ww6y', '{"type":"notice","id":0,"time":"2026-12-30T06:02:37.169726Z","run_id":"r-ttv3ww6y","session":"lead","seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (98, 'r-64a6yfpm', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.415398Z","run_id":"r-64a6yfpm","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (99, 'r-64a6yfpm', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.418365Z","run_id":"r-64a6yfpm","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (100, 'r-64a6yfpm', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.418365Z","run_id":"r-64a6yfpm","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (101, 'r-64a6yfpm', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.427383Z","run_id":"r-64a6yfpm","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (102, 'r-64a6yfpm', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.439248Z","run_id":"r-64a6yfpm","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (103, 'r-64a6yfpm', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.443515Z","run_id":"r-64a6yfpm","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.025225,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (104, 'r-64a6yfpm', '{"type":"notice","id":0,"time":"2026-12-30T06:02:37.443515Z","run_id":"r-64a6yfpm","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (105, 'r-64a6yfpm', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.443515Z","run_id":"r-64a6yfpm","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":null,"seconds":0.035185,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (106, 'r-64a6yfpm', '{"type":"notice","id":0,"time":"2026-12-30T06:02:37.481659Z","run_id":"r-64a6yfpm","session":null,"seq":1,"state":"failed","collected":true}');
INSERT INTO events VALUES (107, 'r-ykjkc6cs', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.705380Z","run_id":"r-ykjkc6cs","session":null,"pipeline":"remembering","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (108, 'r-ykjkc6cs', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.708450Z","run_id":"r-ykjkc6cs","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (109, 'r-ykjkc6cs', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.708450Z","run_id":"r-ykjkc6cs","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (110, 'r-ykjkc6cs', '{"type":"question","id":0,"time":"2026-12-30T06:02:37.713725Z","run_id":"r-ykjkc6cs","session":null,"question_id":"q-mkzm8zup","name":"a","stage":"a","state":"asked","prompt":"For whom?","deadline":null,"by":null}');
INSERT INTO events VALUES (111, 'r-ykjkc6cs', '{"type":"stage","id":0,"time":"2026-12-30T06:02:37.719013Z","run_id":"r-ykjkc6cs","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-mkzm8zup of anyone: For whom? (one of: staff, public)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (112, 'r-ykjkc6cs', '{"type":"notice","id":0,"time":"2026-12-30T06:02:37.719013Z","run_id":"r-ykjkc6cs","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (113, 'r-ykjkc6cs', '{"type":"run","id":0,"time":"2026-12-30T06:02:37.719013Z","run_id":"r-ykjkc6cs","session":null,"pipeline":"remembering","status":"blocked","reason":"a: it asks q-mkzm8zup of anyone: For whom? (one of: staff, public)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (114, 'r-ykjkc6cs', '{"type":"notice","id":0,"time":"2026-12-30T06:02:37.771141Z","run_id":"r-ykjkc6cs","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (115, 'r-ykjkc6cs', '{"type":"question","id":0,"time":"2026-12-30T06:02:38.180965Z","run_id":"r-ykjkc6cs","session":null,"question_id":"q-mkzm8zup","name":"a","stage":"a","state":"answered","prompt":null,"deadline":null,"by":"person"}');
INSERT INTO events VALUES (116, 'r-ykjkc6cs', '{"type":"run","id":0,"time":"2026-12-30T06:02:38.184298Z","run_id":"r-ykjkc6cs","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (117, 'r-ykjkc6cs', '{"type":"stage","id":0,"time":"2026-12-30T06:02:38.184298Z","run_id":"r-ykjkc6cs","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (118, 'r-ykjkc6cs', '{"type":"stage","id":0,"time":"2026-12-30T06:02:38.188483Z","run_id":"r-ykjkc6cs","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"staff","seconds":0.480104,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (119, 'r-ykjkc6cs', '{"type":"notice","id":0,"time":"2026-12-30T06:02:38.188483Z","run_id":"r-ykjkc6cs","session":null,"seq":2,"state":"completed","collected":false}');
INSERT INTO events VALUES (120, 'r-ykjkc6cs', '{"type":"run","id":0,"time":"2026-12-30T06:02:38.188483Z","run_id":"r-ykjkc6cs","session":null,"pipeline":"remembering","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.490325,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (121, 'r-9yng936z', '{"type":"run","id":0,"time":"2026-12-30T06:02:38.594084Z","run_id":"r-9yng936z","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (122, 'r-9yng936z', '{"type":"run","id":0,"time":"2026-12-30T06:02:38.597396Z","run_id":"r-9yng936z","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (123, 'r-9yng936z', '{"type":"stage","id":0,"time":"2026-12-30T06:02:38.597396Z","run_id":"r-9yng936z","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (124, 'r-9yng936z', '{"type":"question","id":0,"time":"2026-12-30T06:02:38.599588Z","run_id":"r-9yng936z","session":null,"question_id":"q-g3rywq73","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (125, 'r-9yng936z', '{"type":"stage","id":0,"time":"2026-12-30T06:02:38.602904Z","run_id":"r-9yng936z","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-g3rywq73 of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (126, 'r-9yng936z', '{"type":"notice","id":0,"time":"2026-12-30T06:02:38.602904Z","run_id":"r-9yng936z","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (127, 'r-9yng936z', '{"type":"run","id":0,"time":"2026-12-30T06:02:38.602904Z","run_id":"r-9yng936z","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-g3rywq73 of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (128, 'r-9yng936z', '{"type":"notice","id":0,"time":"2026-12-30T06:02:38.654588Z","run_id":"r-9yng936z","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (129, 'r-9yng936z', '{"type":"run","id":0,"time":"2026-12-30T06:02:38.832333Z","run_id":"r-9yng936z","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (130, 'r-9yng936z', '{"type":"question","id":0,"time":"2026-12-30T06:02:38.832333Z","run_id":"r-9yng936z","session":null,"question_id":"q-g3rywq73","name":"a","stage":"a","state":"withdrawn","prompt":null,"deadline":null,"by":null}');
INSERT INTO events VALUES (131, 'r-9yng936z', '{"type":"stage","id":0,"time":"2026-12-30T06:02:38.832333Z","run_id":"r-9yng936z","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (132, 'r-9yng936z', '{"type":"stage","id":0,"time":"2026-12-30T06:02:38.834774Z","run_id":"r-9yng936z","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"cancelled","reason":null,"details":[],"faults":[],"output":null,"seconds":0.237481,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (133, 'r-9yng936z', '{"type":"notice","id":0,"time":"2026-12-30T06:02:38.834774Z","run_id":"r-9yng936z","session":null,"seq":2,"state":"cancelled","collected":false}');
INSERT INTO events VALUES (134, 'r-9yng936z', '{"type":"run","id":0,"time":"2026-12-30T06:02:38.834774Z","run_id":"r-9yng936z","session":null,"pipeline":"waiting","status":"cancelled","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":0.247863,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (135, 'r-833qkf4h', '{"type":"run","id":0,"time":"2026-12-30T06:02:39.062406Z","run_id":"r-833qkf4h","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (136, 'r-833qkf4h', '{"type":"run","id":0,"time":"2026-12-30T06:02:39.065249Z","run_id":"r-833qkf4h","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (137, 'r-833qkf4h', '{"type":"stage","id":0,"time":"2026-12-30T06:02:39.065249Z","run_id":"r-833qkf4h","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (138, 'r-833qkf4h', '{"type":"question","id":0,"time":"2026-12-30T06:02:39.067383Z","run_id":"r-833qkf4h","session":null,"question_id":"q-x684qa4w","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (139, 'r-833qkf4h', '{"type":"stage","id":0,"time":"2026-12-30T06:02:39.070166Z","run_id":"r-833qkf4h","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-x684qa4w of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (140, 'r-833qkf4h', '{"type":"notice","id":0,"time":"2026-12-30T06:02:39.070166Z","run_id":"r-833qkf4h","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (141, 'r-833qkf4h', '{"type":"run","id":0,"time":"2026-12-30T06:02:39.070166Z","run_id":"r-833qkf4h","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-x684qa4w of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (142, 'r-833qkf4h', '{"type":"notice","id":0,"time":"2026-12-30T06:02:39.124101Z","run_id":"r-833qkf4h","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (143, 'r-ttt3j6tq', '{"type":"run","id":0,"time":"2026-12-30T06:02:39.380270Z","run_id":"r-ttt3j6tq","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (144, 'r-ttt3j6tq', '{"type":"run","id":0,"time":"2026-12-30T06:02:39.387264Z","run_id":"r-ttt3j6tq","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (145, 'r-ttt3j6tq', '{"type":"stage","id":0,"time":"2026-12-30T06:02:39.451677Z","run_id":"r-ttt3j6tq","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (146, 'r-ttt3j6tq', '{"type":"stage","id":0,"time":"2026-12-30T06:02:39.451677Z","run_id":"r-ttt3j6tq","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (147, 'r-ttt3j6tq', '{"type":"context","id":0,"time":"2026-12-30T06:02:39.454474Z","run_id":"r-ttt3j6tq","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (148, 'r-ttt3j6tq', '{"type":"stage","id":0,"time":"2026-12-30T06:02:39.461846Z","run_id":"r-ttt3j6tq","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.010115,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (149, 'r-ttt3j6tq', '{"type":"notice","id":0,"time":"2026-12-30T06:02:39.542456Z","run_id":"r-ttt3j6tq","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (150, 'r-ttt3j6tq', '{"type":"run","id":0,"time":"2026-12-30T06:02:39.542456Z","run_id":"r-ttt3j6tq","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.169674,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (151, 'r-ttt3j6tq', '{"type":"notice","id":0,"time":"2026-12-30T06:02:39.799880Z","run_id":"r-ttt3j6tq","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (152, 'r-ttt3j6tq', '{"type":"task","id":0,"time":"2026-12-30T06:02:39.799880Z","run_id":"r-ttt3j6tq","session":null,"task":"PROJEC-1","change":"revised","by":"person"}');
INSERT INTO events VALUES (153, 'r-ttt3j6tq', '{"type":"task","id":0,"time":"2026-12-30T06:02:39.799880Z","run_id":"r-ttt3j6tq","session":null,"task":"PROJEC-1","change":"comment","by":"person"}');
INSERT INTO events VALUES (154, 'r-3cdz7y28', '{"type":"run","id":0,"time":"2026-12-30T06:02:39.799880Z","run_id":"r-3cdz7y28","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (155, 'r-3cdz7y28', '{"type":"run","id":0,"time":"2026-12-30T06:02:39.805598Z","run_id":"r-3cdz7y28","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (156, 'r-3cdz7y28', '{"type":"stage","id":0,"time":"2026-12-30T06:02:39.816808Z","run_id":"r-3cdz7y28","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (157, 'r-3cdz7y28', '{"type":"stage","id":0,"time":"2026-12-30T06:02:39.816808Z","run_id":"r-3cdz7y28","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (158, 'r-3cdz7y28', '{"type":"context","id":0,"time":"2026-12-30T06:02:39.821613Z","run_id":"r-3cdz7y28","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (159, 'r-3cdz7y28', '{"type":"stage","id":0,"time":"2026-12-30T06:02:39.827805Z","run_id":"r-3cdz7y28","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.011003,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (160, 'r-3cdz7y28', '{"type":"notice","id":0,"time":"2026-12-30T06:02:39.902652Z","run_id":"r-3cdz7y28","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (161, 'r-3cdz7y28', '{"type":"run","id":0,"time":"2026-12-30T06:02:39.902652Z","run_id":"r-3cdz7y28","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.11592,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (162, 'r-3cdz7y28', '{"type":"notice","id":0,"time":"2026-12-30T06:02:40.195362Z","run_id":"r-3cdz7y28","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (163, 'r-3cdz7y28', '{"type":"task","id":0,"time":"2026-12-30T06:02:40.195362Z","run_id":"r-3cdz7y28","session":null,"task":"PROJEC-1","change":"rejected","by":"person"}');
INSERT INTO events VALUES (164, 'r-8h2b6gza', '{"type":"run","id":0,"time":"2026-12-30T06:02:40.467158Z","run_id":"r-8h2b6gza","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (165, 'r-8h2b6gza', '{"type":"run","id":0,"time":"2026-12-30T06:02:40.472340Z","run_id":"r-8h2b6gza","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (166, 'r-8h2b6gza', '{"type":"stage","id":0,"time":"2026-12-30T06:02:40.525255Z","run_id":"r-8h2b6gza","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (167, 'r-8h2b6gza', '{"type":"stage","id":0,"time":"2026-12-30T06:02:40.525255Z","run_id":"r-8h2b6gza","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (168, 'r-8h2b6gza', '{"type":"context","id":0,"time":"2026-12-30T06:02:40.531468Z","run_id":"r-8h2b6gza","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (169, 'r-8h2b6gza', '{"type":"stage","id":0,"time":"2026-12-30T06:02:40.537540Z","run_id":"r-8h2b6gza","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.012215,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (170, 'r-8h2b6gza', '{"type":"notice","id":0,"time":"2026-12-30T06:02:40.613599Z","run_id":"r-8h2b6gza","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (171, 'r-8h2b6gza', '{"type":"run","id":0,"time":"2026-12-30T06:02:40.613599Z","run_id":"r-8h2b6gza","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":0.153684,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (172, 'r-8h2b6gza', '{"type":"task","id":0,"time":"2026-12-30T06:02:40.852789Z","run_id":"r-8h2b6gza","session":null,"task":"PROJEC-2","change":"comment","by":"person"}');
INSERT INTO events VALUES (173, 'r-8h2b6gza', '{"type":"task","id":0,"time":"2026-12-30T06:02:41.042659Z","run_id":"r-8h2b6gza","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (174, 'r-8h2b6gza', '{"type":"task","id":0,"time":"2026-12-30T06:02:41.228954Z","run_id":"r-8h2b6gza","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (175, 'r-kzr6gxsw', '{"type":"run","id":0,"time":"2026-12-30T06:02:41.432976Z","run_id":"r-kzr6gxsw","session":null,"pipeline":"workflow","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (176, 'r-kzr6gxsw', '{"type":"run","id":0,"time":"2026-12-30T06:02:41.436334Z","run_id":"r-kzr6gxsw","session":null,"pipeline":"workflow","status":"running","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (177, 'r-x47fjzcu', '{"type":"run","id":0,"time":"2026-12-30T06:02:41.664053Z","run_id":"r-x47fjzcu","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (178, 'r-x47fjzcu', '{"type":"run","id":0,"time":"2026-12-30T06:02:41.669142Z","run_id":"r-x47fjzcu","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (179, 'r-x47fjzcu', '{"type":"stage","id":0,"time":"2026-12-30T06:02:41.669142Z","run_id":"r-x47fjzcu","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (180, 'r-x47fjzcu', '{"type":"stage","id":0,"time":"2026-12-30T06:02:41.675838Z","run_id":"r-x47fjzcu","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.006578,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (181, 'r-x47fjzcu', '{"type":"run","id":0,"time":"2026-12-30T06:02:41.682221Z","run_id":"r-x47fjzcu","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":0.02587,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (182, 'r-kzr6gxsw', '{"type":"notice","id":0,"time":"2026-12-30T06:02:42.040088Z","run_id":"r-kzr6gxsw","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (183, 'r-kzr6gxsw', '{"type":"run","id":0,"time":"2026-12-30T06:02:42.040088Z","run_id":"r-kzr6gxsw","session":null,"pipeline":"workflow","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.607196,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (184, NULL, '{"type":"routine","id":0,"time":"2026-12-30T06:02:42.933857Z","run_id":null,"session":null,"routine":"morning","change":"added"}');
INSERT INTO events VALUES (185, 'r-vynsxnta', '{"type":"run","id":0,"time":"2026-12-30T06:02:43.176356Z","run_id":"r-vynsxnta","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (186, NULL, '{"type":"firing","id":0,"time":"2026-12-30T06:02:43.176356Z","run_id":null,"session":null,"routine":"morning","firing":"f-a85nq7mp","status":"queued","reason":null,"task":"PROJEC-4"}');
INSERT INTO events VALUES (187, 'r-vynsxnta', '{"type":"run","id":0,"time":"2026-12-30T06:02:43.185075Z","run_id":"r-vynsxnta","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (188, 'r-vynsxnta', '{"type":"stage","id":0,"time":"2026-12-30T06:02:43.185075Z","run_id":"r-vynsxnta","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (189, 'r-vynsxnta', '{"type":"stage","id":0,"time":"2026-12-30T06:02:43.193193Z","run_id":"r-vynsxnta","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.008025,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (190, 'r-vynsxnta', '{"type":"notice","id":0,"time":"2026-12-30T06:02:43.201609Z","run_id":"r-vynsxnta","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (191, 'r-vynsxnta', '{"type":"run","id":0,"time":"2026-12-30T06:02:43.201609Z","run_id":"r-vynsxnta","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":0.026291,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (192, NULL, '{"type":"routine","id":0,"time":"2026-12-30T06:02:43.611405Z","run_id":null,"session":null,"routine":"broken","change":"added"}');
INSERT INTO events VALUES (193, 'r-f4gzzjhs', '{"type":"run","id":0,"time":"2026-12-30T06:02:43.847927Z","run_id":"r-f4gzzjhs","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (194, NULL, '{"type":"firing","id":0,"time":"2026-12-30T06:02:43.847927Z","run_id":null,"session":null,"routine":"broken","firing":"f-9rh687dn","status":"queued","reason":null,"task":"PROJEC-5"}');
INSERT INTO events VALUES (195, 'r-f4gzzjhs', '{"type":"run","id":0,"time":"2026-12-30T06:02:43.853144Z","run_id":"r-f4gzzjhs","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (196, 'r-f4gzzjhs', '{"type":"stage","id":0,"time":"2026-12-30T06:02:43.853144Z","run_id":"r-f4gzzjhs","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (197, 'r-f4gzzjhs', '{"type":"stage","id":0,"time":"2026-12-30T06:02:43.862731Z","run_id":"r-f4gzzjhs","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (198, 'r-f4gzzjhs', '{"type":"stage","id":0,"time":"2026-12-30T06:02:43.874597Z","run_id":"r-f4gzzjhs","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (199, 'r-f4gzzjhs', '{"type":"stage","id":0,"time":"2026-12-30T06:02:43.879697Z","run_id":"r-f4gzzjhs","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"recheck":false,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.026572,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (200, 'r-f4gzzjhs', '{"type":"notice","id":0,"time":"2026-12-30T06:02:43.879697Z","run_id":"r-f4gzzjhs","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (201, NULL, '{"type":"routine","id":0,"time":"2026-12-30T06:02:43.879697Z","run_id":null,"session":null,"routine":"broken","change":"paused"}');
INSERT INTO events VALUES (202, NULL, '{"type":"alert","id":0,"time":"2026-12-30T06:02:43.879697Z","run_id":null,"session":null,"alert_id":"a-27358s2b","reason":"the routine broken has paused itself, since it has failed: a: exit status 3"}');
INSERT INTO events VALUES (203, 'r-f4gzzjhs', '{"type":"run","id":0,"time":"2026-12-30T06:02:43.879697Z","run_id":"r-f4gzzjhs","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":0.032695,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (204, NULL, '{"type":"routine","id":0,"time":"2026-12-30T06:02:44.271709Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (205, NULL, '{"type":"routine","id":0,"time":"2026-12-30T06:02:44.459046Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (206, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:44.647351Z","run_id":null,"session":"lead","message_id":"m-8mfc8dbq","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (207, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:44.693859Z","run_id":null,"session":"lead","message_id":"m-8mfc8dbq","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (208, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:44.733597Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (209, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:44.735834Z","run_id":null,"session":"lead","message_id":"m-8mfc8dbq","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (210, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:44.744825Z","run_id":null,"session":"lead","message_id":"m-8mfc8dbq","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (211, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:44.776414Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (212, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:44.930148Z","run_id":null,"session":"lead","message_id":"m-nqg8a3bw","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (213, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T06:02:44.930148Z","run_id":null,"session":"lead","compaction_id":"c-6128376b","step":"preparing","outcome":null,"reason":null}');
INSERT INTO events VALUES (214, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:44.941127Z","run_id":null,"session":"lead","message_id":"m-nqg8a3bw","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (215, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:44.981768Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (216, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:44.985941Z","run_id":null,"session":"lead","message_id":"m-nqg8a3bw","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (217, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:44.996130Z","run_id":null,"session":"lead","message_id":"m-nqg8a3bw","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (218, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:45.023693Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (219, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.026515Z","run_id":null,"session":"lead","message_id":"m-j85u37xp","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (220, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T06:02:45.026515Z","run_id":null,"session":"lead","compaction_id":"c-6128376b","step":"compacting","outcome":null,"reason":null}');
INSERT INTO events VALUES (221, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.064260Z","run_id":null,"session":"lead","message_id":"m-j85u37xp","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (222, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:45.104846Z","run_id":null,"session":"lead","state":"compacting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (223, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.107399Z","run_id":null,"session":"lead","message_id":"m-j85u37xp","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (224, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.120137Z","run_id":null,"session":"lead","message_id":"m-eyfv6wmw","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (225, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T06:02:45.120137Z","run_id":null,"session":"lead","compaction_id":"c-6128376b","step":"compacted","outcome":null,"reason":null}');
INSERT INTO events VALUES (226, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.122919Z","run_id":null,"session":"lead","message_id":"m-eyfv6wmw","state":"queued","held_because":"the agent is compacting","stuck":false}');
INSERT INTO events VALUES (227, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:45.128510Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (228, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.175010Z","run_id":null,"session":"lead","message_id":"m-eyfv6wmw","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (229, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:45.216163Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (230, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.222827Z","run_id":null,"session":"lead","message_id":"m-eyfv6wmw","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (231, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.230052Z","run_id":null,"session":"lead","message_id":"m-eyfv6wmw","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (232, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.254500Z","run_id":null,"session":"lead","message_id":"m-dathx95c","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (233, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T06:02:45.254500Z","run_id":null,"session":"lead","compaction_id":"c-6128376b","step":"restoring","outcome":null,"reason":null}');
INSERT INTO events VALUES (234, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.257165Z","run_id":null,"session":"lead","message_id":"m-dathx95c","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (235, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:45.262814Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (236, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.309777Z","run_id":null,"session":"lead","message_id":"m-dathx95c","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (237, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:45.354732Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (238, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.358266Z","run_id":null,"session":"lead","message_id":"m-dathx95c","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (239, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.364703Z","run_id":null,"session":"lead","message_id":"m-dathx95c","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (240, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.384951Z","run_id":null,"session":"lead","message_id":"m-khjsx2as","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (241, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T06:02:45.384951Z","run_id":null,"session":"lead","compaction_id":"c-6128376b","step":"auditing","outcome":null,"reason":null}');
INSERT INTO events VALUES (242, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.387907Z","run_id":null,"session":"lead","message_id":"m-khjsx2as","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (243, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:45.393594Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (244, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.439668Z","run_id":null,"session":"lead","message_id":"m-khjsx2as","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (245, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:45.479613Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (246, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.486419Z","run_id":null,"session":"lead","message_id":"m-khjsx2as","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (247, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.495895Z","run_id":null,"session":"lead","message_id":"m-khjsx2as","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (248, NULL, '{"type":"compaction","id":0,"time":"2026-12-30T06:02:45.518957Z","run_id":null,"session":"lead","compaction_id":"c-6128376b","step":null,"outcome":"completed","reason":null}');
INSERT INTO events VALUES (249, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:45.525652Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (250, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:45.701989Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":true}');
INSERT INTO events VALUES (251, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.884820Z","run_id":null,"session":"lead","message_id":"m-jg2tagbv","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (252, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:45.891101Z","run_id":null,"session":"lead","message_id":"m-jg2tagbv","state":"queued","held_because":"a person holds the session","stuck":false}');
INSERT INTO events VALUES (253, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:46.073158Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":true,"held":true}');
INSERT INTO events VALUES (254, NULL, '{"type":"message","id":0,"time":"2026-12-30T06:02:46.111901Z","run_id":null,"session":"lead","message_id":"m-jg2tagbv","state":"cancelled","held_because":"the session was stopped","stuck":false}');
INSERT INTO events VALUES (255, NULL, '{"type":"session","id":0,"time":"2026-12-30T06:02:46.111901Z","run_id":null,"session":"lead","state":"exited","reason":"the session was stopped","closing":false,"held":true}');
INSERT INTO events VALUES (256, 'r-jms3nrdk', '{"type":"run","id":0,"time":"2026-12-30T06:02:48.357961Z","run_id":"r-jms3nrdk","session":null,"pipeline":"remote","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (257, 'r-jms3nrdk', '{"type":"run","id":0,"time":"2026-12-30T06:02:48.361165Z","run_id":"r-jms3nrdk","session":null,"pipeline":"remote","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (258, 'r-jms3nrdk', '{"type":"stage","id":0,"time":"2026-12-30T06:02:48.361165Z","run_id":"r-jms3nrdk","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":"big","status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (259, 'r-jms3nrdk', '{"type":"placed","id":0,"time":"2026-12-30T06:02:49.259141Z","run_id":"r-jms3nrdk","session":null,"stage":"a","execution":1,"attempt":1,"pool":"big","machine":"host-0d8784"}');
INSERT INTO events VALUES (260, 'r-jms3nrdk', '{"type":"stage","id":0,"time":"2026-12-30T06:02:49.478235Z","run_id":"r-jms3nrdk","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":"big","status":"completed","reason":null,"details":[],"faults":[],"output":"far","seconds":1.117094,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (261, 'r-jms3nrdk', '{"type":"notice","id":0,"time":"2026-12-30T06:02:49.478235Z","run_id":"r-jms3nrdk","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (262, 'r-jms3nrdk', '{"type":"run","id":0,"time":"2026-12-30T06:02:49.478235Z","run_id":"r-jms3nrdk","session":null,"pipeline":"remote","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":1.128623,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (263, 'r-jms3nrdk', '{"type":"notice","id":0,"time":"2026-12-30T06:02:49.483819Z","run_id":"r-jms3nrdk","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (264, 'r-wvydaj27', '{"type":"run","id":0,"time":"2026-12-30T06:02:49.823793Z","run_id":"r-wvydaj27","session":null,"pipeline":"pipeline","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (265, 'r-wvydaj27', '{"type":"run","id":0,"time":"2026-12-30T06:02:49.845463Z","run_id":"r-wvydaj27","session":null,"pipeline":"pipeline","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (266, 'r-wvydaj27', '{"type":"stage","id":0,"time":"2026-12-30T06:02:49.845463Z","run_id":"r-wvydaj27","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (267, 'r-wvydaj27', '{"type":"stage","id":0,"time":"2026-12-30T06:02:50.777786Z","run_id":"r-wvydaj27","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"recheck":false,"agent":null,"pool":null,"status":"lost","reason":"the supervisor stopped while `hang` may have been at work","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (268, 'r-wvydaj27', '{"type":"notice","id":0,"time":"2026-12-30T06:02:50.777786Z","run_id":"r-wvydaj27","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (269, 'r-wvydaj27', '{"type":"run","id":0,"time":"2026-12-30T06:02:50.777786Z","run_id":"r-wvydaj27","session":null,"pipeline":"pipeline","status":"blocked","reason":"a: the supervisor stopped while `hang` may have been at work","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (270, NULL, '{"type":"pause","id":0,"time":"2026-12-30T06:02:50.969129Z","run_id":null,"session":null,"paused":true}');
INSERT INTO firings VALUES (1, 'f-a85nq7mp', 'o-r5q49vj8', 1, NULL, 'manual', '2026-12-30T06:02:43.150432+00:00', 1, 'Etc/UTC', 'completed', NULL, 'PROJEC-4', 'r-vynsxnta', '{}', 'null', '9e1916109c8ef4c1eea119ff', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-30T06:02:43.150432+00:00', '2026-12-30T06:02:43.185075+00:00', '2026-12-30T06:02:43.201609+00:00', 0);
INSERT INTO firings VALUES (2, 'f-9rh687dn', 'o-t57ecm6c', 1, NULL, 'manual', '2026-12-30T06:02:43.823752+00:00', 1, 'Etc/UTC', 'failed', 'a: exit status 3', 'PROJEC-5', 'r-f4gzzjhs', '{}', 'null', '580794f36f47a4ff389c42b9', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-30T06:02:43.823752+00:00', '2026-12-30T06:02:43.853144+00:00', '2026-12-30T06:02:43.879697+00:00', 0);
INSERT INTO iterations VALUES ('r-ttv3ww6y', 7, 1, '{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T06:02:37.017060Z","ended_at":"2026-12-30T06:02:37.045123Z"}');
INSERT INTO iterations VALUES ('r-ttv3ww6y', 7, 2, '{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-30T06:02:37.045123Z","ended_at":"2026-12-30T06:02:37.072270Z"}');
INSERT INTO keys VALUES ('answer', '8663b1eb2d2bd46991d74df9', 'q-mkzm8zup');
INSERT INTO keys VALUES ('comment', '29a7634b030f2ddefbdae660', 't-fcmts4hx');
INSERT INTO keys VALUES ('compaction', 'aff1e8e52a151863654b879b', 'c-6128376b');
INSERT INTO keys VALUES ('document', '131651f0fdb0f1c1a63ce860', '2');
INSERT INTO keys VALUES ('document', 'f3d0ebfa882d2d6234dba4ee', '1');
INSERT INTO keys VALUES ('event', 'r-3cdz7y28.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-8h2b6gza.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ttt3j6tq.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ttv3ww6y.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ttv3ww6y.3.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ttv3ww6y.4.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ttv3ww6y.5.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ttv3ww6y.6.1.after0', 'logged');
INSERT INTO keys VALUES ('message:lead', 'send 5401ae8438d5ca4976e0035d', 'm-8mfc8dbq');
INSERT INTO keys VALUES ('message:lead', 'send a2477844900ea3fc12b3d4cd', 'm-jg2tagbv');
INSERT INTO keys VALUES ('message:r-ttv3ww6y-pane', 'prompt r-ttv3ww6y.2.1', 'm-rcf2znv7');
INSERT INTO keys VALUES ('routine', '5f943dde5b99e9f1e7408af1', 'o-t57ecm6c');
INSERT INTO keys VALUES ('routine', '7fb967ed657611fe1e72cc0a', 'o-r5q49vj8');
INSERT INTO keys VALUES ('routine', '8af184d37e307f7779772ef4', 'o-r5q49vj8');
INSERT INTO keys VALUES ('run', '18def4b4bed62c6021460982', 'r-ykjkc6cs');
INSERT INTO keys VALUES ('run', '1f4afc94987293e871787958', 'r-jms3nrdk');
INSERT INTO keys VALUES ('run', '26c6cc29e902fac7bd7d04fe', 'r-ttv3ww6y');
INSERT INTO keys VALUES ('run', '27c920cde6faa38e9e6b1e5d', 'r-kzr6gxsw');
INSERT INTO keys VALUES ('run', '3c43d7c80fe5ae50318069f0', 'r-833qkf4h');
INSERT INTO keys VALUES ('run', '52b100c462d797eabe547caf', 'r-9yng936z');
INSERT INTO keys VALUES ('run', '6cf2c077adfbfa4a1283d411', 'r-kzr6gxsw');
INSERT INTO keys VALUES ('run', '77a4201416d868d61524c915', 'r-wvydaj27');
INSERT INTO keys VALUES ('run', 'd1c3e95c7eeecb9730180970', 'r-64a6yfpm');
INSERT INTO keys VALUES ('run', 'r-ttv3ww6y.7.1.0', 'r-ntsp8mza');
INSERT INTO keys VALUES ('run', 'r-ttv3ww6y.7.2.0', 'r-scjhwtp3');
INSERT INTO keys VALUES ('run', 'r-ttv3ww6y.8.1.None', 'r-6k6j2n5c');
INSERT INTO keys VALUES ('run', 'r-ttv3ww6y.9.1.0', 'r-zzcqzz7b');
INSERT INTO keys VALUES ('run', 'r-ttv3ww6y.9.1.1', 'r-u7b5ggwq');
INSERT INTO keys VALUES ('run', 'task t-fcmts4hx 1', 'r-8h2b6gza');
INSERT INTO keys VALUES ('run', 'task t-jpepu7pu 1', 'r-f4gzzjhs');
INSERT INTO keys VALUES ('run', 'task t-kk6en4jt 1', 'r-x47fjzcu');
INSERT INTO keys VALUES ('run', 'task t-xg67x4am 1', 'r-vynsxnta');
INSERT INTO keys VALUES ('run', 'task t-xsszfdvy 1', 'r-ttt3j6tq');
INSERT INTO keys VALUES ('run', 'task t-xsszfdvy 2', 'r-3cdz7y28');
INSERT INTO keys VALUES ('session', '46563a88fae74abd58bb4ad6', 'lead');
INSERT INTO keys VALUES ('session', 'prompt r-ttv3ww6y.2.1', 'r-ttv3ww6y-pane');
INSERT INTO keys VALUES ('task', '44c2f22559fb102e83dbb63f', 't-kk6en4jt');
INSERT INTO keys VALUES ('task', '5c2be83414595e96b6ba266c', 't-xsszfdvy');
INSERT INTO keys VALUES ('task', '63840a6a504ab993232d21d0', 't-xsszfdvy');
INSERT INTO keys VALUES ('task', 'dfe9e96ee8265af59e708bb6', 't-fcmts4hx');
INSERT INTO keys VALUES ('task', 'f-9rh687dn', 't-jpepu7pu');
INSERT INTO keys VALUES ('task', 'f-a85nq7mp', 't-xg67x4am');
INSERT INTO keys VALUES ('trigger', 'd148902dd70007880fa39042', 'g-4q2avedw');
INSERT INTO messages VALUES (1, 'm-rcf2znv7', 'r-ttv3ww6y-pane', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-30T06:02:33.075156+00:00', '2026-12-30T06:02:34.044780+00:00', '2026-12-30T06:02:34.094130+00:00', '## The run''s input
[1, "é"]

## Your task
Build.

When you have finished, end your reply with your report: a JSON value in a fenced code block marked json, with nothing after it.
An object with a short "summary" will do.');
INSERT INTO messages VALUES (9, 'm-8mfc8dbq', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-30T06:02:44.647351+00:00', '2026-12-30T06:02:44.714310+00:00', '2026-12-30T06:02:44.744825+00:00', 'Build.');
INSERT INTO messages VALUES (15, 'm-nqg8a3bw', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'prepare', 0, 1, 1, 1, '2026-12-30T06:02:44.930148+00:00', '2026-12-30T06:02:44.962200+00:00', '2026-12-30T06:02:44.996130+00:00', 'Your context (0% used) is about to be compacted. First write a restore map for yourself, to the file "@ROOT@/project/.cuelight-maps/lead.c-6128376b.md". Put in it your goal, what is done, what comes next, the decisions made and why, what you were told to do or to avoid, and the files that you must read again. Any summary of this conversation should name that file.

Its last line must be: <!-- cuelight-map-complete c-6128376b -->

If you cannot write there, give the map as your reply, with the same last line. Then end your turn, and start no other work.');
INSERT INTO messages VALUES (21, 'm-j85u37xp', 'lead', 'delivered', 'screen', NULL, NULL, 0, 0, 'compact', 0, 1, 1, 1, '2026-12-30T06:02:45.026515+00:00', '2026-12-30T06:02:45.086147+00:00', '2026-12-30T06:02:45.107399+00:00', '/compact Keep the goal, the state of the work and all standing instructions. Note that the user has asked for a restore and an audit, in messages from Cuelight that will follow. Name the restore map, "@ROOT@/project/.cuelight-maps/lead.c-6128376b.md".');
INSERT INTO messages VALUES (26, 'm-eyfv6wmw', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'boundary', 0, 1, 1, 1, '2026-12-30T06:02:45.120137+00:00', '2026-12-30T06:02:45.196262+00:00', '2026-12-30T06:02:45.230052+00:00', 'Your context has just been compacted. Reply with the one word READY, and do nothing else. The next message says how to pick up your work.');
INSERT INTO messages VALUES (33, 'm-dathx95c', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'restore', 0, 1, 1, 1, '2026-12-30T06:02:45.254500+00:00', '2026-12-30T06:02:45.331432+00:00', '2026-12-30T06:02:45.364703+00:00', 'Your context was compacted, so restore it now. Read your restore map, "@ROOT@/project/.cuelight-maps/lead.c-6128376b.md", and then every file that it lists.

Cuelight has no stage or open run on record for you.

Then say in a few lines where you stand, and end your turn without starting other work.');
INSERT INTO messages VALUES (40, 'm-khjsx2as', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'audit', 0, 1, 1, 1, '2026-12-30T06:02:45.384951+00:00', '2026-12-30T06:02:45.460777+00:00', '2026-12-30T06:02:45.495895+00:00', 'Audit your restore. List each file that your work depends on as FULL, PARTIAL or NOT_READ, by how much of it you have read since the compaction. Read what is missing. End with the final list, and with anything that you could not recover.');
INSERT INTO messages VALUES (47, 'm-jg2tagbv', 'lead', 'cancelled', NULL, 'the session was stopped', '2026-12-30T06:02:46.111901+00:00', 0, 0, NULL, 0, 0, 0, 0, '2026-12-30T06:02:45.884820+00:00', NULL, NULL, 'This one is held.');
INSERT INTO notices VALUES (1, 'r-ttv3ww6y', 1, 'completed', NULL, 'lead', '2026-12-30T06:02:37.117229+00:00', 1, NULL, NULL);
INSERT INTO notices VALUES (2, 'r-64a6yfpm', 1, 'failed', 'a: exit status 3', NULL, '2026-12-30T06:02:37.443515+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (3, 'r-ykjkc6cs', 1, 'blocked', 'a: it asks q-mkzm8zup of anyone: For whom? (one of: staff, public)', NULL, '2026-12-30T06:02:37.719013+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (4, 'r-ykjkc6cs', 2, 'completed', NULL, NULL, '2026-12-30T06:02:38.188483+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (5, 'r-9yng936z', 1, 'blocked', 'a: it asks q-g3rywq73 of anyone: Why? (text)', NULL, '2026-12-30T06:02:38.602904+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (6, 'r-9yng936z', 2, 'cancelled', NULL, NULL, '2026-12-30T06:02:38.834774+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (7, 'r-833qkf4h', 1, 'blocked', 'a: it asks q-x684qa4w of anyone: Why? (text)', NULL, '2026-12-30T06:02:39.070166+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (8, 'r-ttt3j6tq', 1, 'completed', NULL, NULL, '2026-12-30T06:02:39.542456+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (9, 'r-3cdz7y28', 1, 'completed', NULL, NULL, '2026-12-30T06:02:39.902652+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (10, 'r-8h2b6gza', 1, 'completed', NULL, NULL, '2026-12-30T06:02:40.613599+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (11, 'r-kzr6gxsw', 1, 'completed', NULL, NULL, '2026-12-30T06:02:42.040088+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (12, 'r-vynsxnta', 1, 'completed', NULL, NULL, '2026-12-30T06:02:43.201609+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (13, 'r-f4gzzjhs', 1, 'failed', 'a: exit status 3', NULL, '2026-12-30T06:02:43.879697+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (14, 'r-jms3nrdk', 1, 'completed', NULL, NULL, '2026-12-30T06:02:49.478235+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (15, 'r-wvydaj27', 1, 'blocked', 'a: the supervisor stopped while `hang` may have been at work', NULL, '2026-12-30T06:02:50.777786+00:00', 0, 'pushed', NULL);
INSERT INTO parts VALUES ('r-wvydaj27.1.1', 0, '{"a":1}');
INSERT INTO parts VALUES ('r-wvydaj27.1.1', 1, NULL);
INSERT INTO placements VALUES ('r-jms3nrdk.1.1', 'r-jms3nrdk', 1, 1, 'big', '{"address":"127.0.0.1:34991","namespace":"default","tls":null,"api_key_file":null}', 'host-0d8784', 1);
INSERT INTO prefixes VALUES ('PROJEC', 5);
INSERT INTO projects VALUES ('6a8a2fca42dfedd5', '@ROOT@/project', '[]');
INSERT INTO questions VALUES (1, 'q-mkzm8zup', 'ff2fe03ea79331de0082c5aac353d5787a71b125d0cc93deeb3603282f226ff8', 'ff2fe03ea79331de0082c5aac353d5787a71b125d0cc93deeb3603282f226ff8', '@ROOT@/project', 'remembering', 'r-ykjkc6cs', 'a', NULL, 'a', 'choice', 'For whom?', NULL, '{"enum":["staff","public"]}', 'anyone', 'project', '@ROOT@/project', NULL, 'answered', 0, '"staff"', 'person', '["r-ykjkc6cs"]', '2026-12-30T06:02:37.712902+00:00', '2026-12-30T06:02:38.180965+00:00', NULL);
INSERT INTO questions VALUES (2, 'q-g3rywq73', '689ddf84a7d8b2b238dc3817ccf1b1651eb5196c2d691a369b6fd98b609f51a6', '689ddf84a7d8b2b238dc3817ccf1b1651eb5196c2d691a369b6fd98b609f51a6', '@ROOT@/project', 'waiting', 'r-9yng936z', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-9yng936z.1.1 a', NULL, 'withdrawn', 0, 'null', NULL, '[]', '2026-12-30T06:02:38.599072+00:00', NULL, NULL);
INSERT INTO questions VALUES (3, 'q-x684qa4w', '7d99889b66ecbe13b7ee0c46c62bd2778a6899fa99d6e787a4778d298a9cc41c', '7d99889b66ecbe13b7ee0c46c62bd2778a6899fa99d6e787a4778d298a9cc41c', '@ROOT@/project', 'waiting', 'r-833qkf4h', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-833qkf4h.1.1 a', NULL, 'pending', 0, 'null', NULL, '[]', '2026-12-30T06:02:39.066953+00:00', NULL, NULL);
INSERT INTO results VALUES ('r-ttt3j6tq', 't-xsszfdvy', 1, '23cb551f022dcc73c6bec36ac1092476ef39a795f6224eed19aa52a7acf9c9b5', '{}', '["r-ttt3j6tq.txt"]', 1, '2026-12-30T06:02:39.534288+00:00', 'revised', 'person', '2026-12-30T06:02:39.799880+00:00', 'Again.', NULL, '3e4c063a8ee18f09bb988b6f98a3e81d1d2bd44d', '30b9e0e605c04544de2a4f448a5c50693aab7874', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-3cdz7y28', 't-xsszfdvy', 2, '668e7840806395b645b035aaf8f6ca594f2ae00d6d78485cb20babd590c74394', '{}', '["r-3cdz7y28.txt","r-ttt3j6tq.txt"]', 1, '2026-12-30T06:02:39.896202+00:00', 'rejected', 'person', '2026-12-30T06:02:40.195362+00:00', 'No.', NULL, '80df551142c2258d2a20571068d3b1f9466fb45b', '30b9e0e605c04544de2a4f448a5c50693aab7874', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-8h2b6gza', 't-fcmts4hx', 1, 'fce29b1815136a49436cf4e225db4951c4ea6dd29fc335a848a373a5d9c1a2a3', '{}', '["r-8h2b6gza.txt"]', 1, '2026-12-30T06:02:40.606458+00:00', NULL, NULL, NULL, NULL, NULL, 'e4edff55bb4ef0c2b40fb7a0801d7cdd411a8238', '30b9e0e605c04544de2a4f448a5c50693aab7874', '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-x47fjzcu', 't-kk6en4jt', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 1, '2026-12-30T06:02:41.680259+00:00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]');
INSERT INTO results VALUES ('r-vynsxnta', 't-xg67x4am', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 0, '2026-12-30T06:02:43.198696+00:00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', '[]', '[]', '[]');
INSERT INTO routine_revisions VALUES ('o-r5q49vj8', 1, '{"title":"morning","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T06:02:42.933857+00:00');
INSERT INTO routine_revisions VALUES ('o-t57ecm6c', 1, '{"title":"broken","instructions":"1","agent":null,"pipeline":"failing","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T06:02:43.611405+00:00');
INSERT INTO routine_revisions VALUES ('o-r5q49vj8', 2, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-30T06:02:44.271709+00:00');
INSERT INTO routine_revisions VALUES ('o-r5q49vj8', 3, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","webhook_overlap":"enqueue","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true},{"kind":"webhook","cron":null,"tz":null,"every":null,"signing":"bearer","enabled":true}]', 'person', '2026-12-30T06:02:44.459046+00:00');
INSERT INTO routines VALUES ('o-r5q49vj8', 'morning', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 3, 'Each new year', '1', NULL, 'item', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 0, NULL, 0, 0, '2026-12-30T06:02:42.905586+00:00', '2026-12-30T06:02:44.459046+00:00', 'enqueue');
INSERT INTO routines VALUES ('o-t57ecm6c', 'broken', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 1, 'broken', '1', NULL, 'failing', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 1, 'it has failed: a: exit status 3', 1, 0, '2026-12-30T06:02:43.584964+00:00', '2026-12-30T06:02:43.611405+00:00', 'enqueue');
INSERT INTO runs VALUES (1, 'r-ttv3ww6y', 'p', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, NULL, 0, NULL, NULL, '{"a":1}', '2026-12-30T06:02:33.025546+00:00', '2026-12-30T06:02:37.117229+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (2, 'r-ntsp8mza', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-ttv3ww6y', 1, NULL, NULL, 'null', '2026-12-30T06:02:37.019705+00:00', '2026-12-30T06:02:37.031219+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (3, 'r-scjhwtp3', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-ttv3ww6y', 1, NULL, NULL, 'null', '2026-12-30T06:02:37.047735+00:00', '2026-12-30T06:02:37.058659+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (4, 'r-6k6j2n5c', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-ttv3ww6y', 1, NULL, NULL, 'null', '2026-12-30T06:02:37.076929+00:00', '2026-12-30T06:02:37.087806+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (5, 'r-zzcqzz7b', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-ttv3ww6y', 1, NULL, NULL, 'null', '2026-12-30T06:02:37.094638+00:00', '2026-12-30T06:02:37.103121+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (6, 'r-u7b5ggwq', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-ttv3ww6y', 1, NULL, NULL, 'null', '2026-12-30T06:02:37.105440+00:00', '2026-12-30T06:02:37.114075+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (7, 'r-64a6yfpm', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T06:02:37.408330+00:00', '2026-12-30T06:02:37.443515+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (8, 'r-ykjkc6cs', 'remembering', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T06:02:37.698158+00:00', '2026-12-30T06:02:38.188483+00:00', NULL, 0.465244, 1);
INSERT INTO runs VALUES (9, 'r-9yng936z', 'waiting', 'cancelled', 'a', NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T06:02:38.586911+00:00', '2026-12-30T06:02:38.834774+00:00', NULL, 0.229406, 1);
INSERT INTO runs VALUES (10, 'r-833qkf4h', 'waiting', 'blocked', 'a', 'a: it asks q-x684qa4w of anyone: Why? (text)', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T06:02:39.055157+00:00', NULL, '2026-12-30T06:02:39.069936+00:00', 0.0, 1);
INSERT INTO runs VALUES (11, 'r-ttt3j6tq', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-ttt3j6tq', NULL, NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-30T06:02:39.372782+00:00', '2026-12-30T06:02:39.542456+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (12, 'r-3cdz7y28', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-ttt3j6tq', 'r-ttt3j6tq', NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-30T06:02:39.786732+00:00', '2026-12-30T06:02:39.902652+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (13, 'r-8h2b6gza', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/home/worktrees/project/r-8h2b6gza', NULL, NULL, 0, NULL, 'PROJEC-2', 'null', '2026-12-30T06:02:40.459915+00:00', '2026-12-30T06:02:40.613599+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (14, 'r-kzr6gxsw', 'workflow', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T06:02:41.432892+00:00', '2026-12-30T06:02:42.040088+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (15, 'r-x47fjzcu', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-3', 'null', '2026-12-30T06:02:41.656351+00:00', '2026-12-30T06:02:41.682221+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (16, 'r-vynsxnta', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-4', 'null', '2026-12-30T06:02:43.175318+00:00', '2026-12-30T06:02:43.201609+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (17, 'r-f4gzzjhs', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-5', 'null', '2026-12-30T06:02:43.847002+00:00', '2026-12-30T06:02:43.879697+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (18, 'r-jms3nrdk', 'remote', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T06:02:48.349612+00:00', '2026-12-30T06:02:49.478235+00:00', NULL, 0.0, 1);
INSERT INTO runs VALUES (19, 'r-wvydaj27', 'pipeline', 'blocked', 'a', 'a: the supervisor stopped while `hang` may have been at work', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-30T06:02:49.819227+00:00', NULL, '2026-12-30T06:02:50.777335+00:00', 0.0, 1);
INSERT INTO sessions VALUES ('lead', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":["--mcp-config","{\"mcpServers\": {\"cuelight\": {\"command\": \"@VENV@/bin/python3\", \"args\": [\"-I\", \"-c\", \"import runpy, sys; sys.path[:] = [''/'', ''@PYTHON@/lib/python311.zip'', ''@PYTHON@/lib/python3.11'', ''@PYTHON@/lib/python3.11/lib-dynload'', ''@VENV@/lib/python3.11/site-packages'', ''@CHECKOUT@'']; runpy.run_module(''cuelight'', {}, ''__main__'')\", \"mcp\", \"--home=@ROOT@/home\"]}}}","--allowedTools","mcp__cuelight"],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, NULL, '@ROOT@/project', '5f2c9bf60ac76b2e', '@ROOT@/claude', 'afcd56b5-d2a8-4b59-9e83-2261c37c1a84', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%1', 19766, '{"pid":19766,"started":11165.53}', 'exited', 'the session was stopped', '2026-12-30T06:02:46.111901+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', '{"id":"c-6128376b","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-6128376b.md","audit":"Done.","started_at":"2026-12-30T06:02:44.930148Z","ended_at":"2026-12-30T06:02:45.518599Z","step":null,"since":"2026-12-30T06:02:45.384616Z","message":"m-khjsx2as","answer":null,"compacted":true,"owes_briefing":false,"latch":null}', NULL, '{"id":"c-6128376b","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-6128376b.md","audit":"Done.","started_at":"2026-12-30T06:02:44.930148Z","ended_at":"2026-12-30T06:02:45.518599Z"}', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/5f2c9bf60ac76b2e/hooks.jsonl":4550,"@ROOT@/claude/projects/stand-in/afcd56b5-d2a8-4b59-9e83-2261c37c1a84.jsonl":2880}', '{"at":"2026-12-30T06:02:45.508169Z","source":"hook","ended_turn":true}', 1, 1, 0, NULL);
INSERT INTO sessions VALUES ('r-ttv3ww6y-pane', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, 'r-ttv3ww6y', '@ROOT@/project', '5ab9ea1784c7dd06', '@ROOT@/claude', '0709bd22-3708-43fb-978f-010f48908e9c', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%2', 19837, '{"pid":19837,"started":11166.88}', 'exited', 'the session was stopped', '2026-12-30T06:02:37.163332+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', 'null', NULL, 'null', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/5ab9ea1784c7dd06/hooks.jsonl":1041,"@ROOT@/claude/projects/stand-in/0709bd22-3708-43fb-978f-010f48908e9c.jsonl":542}', '{"at":"2026-12-30T06:02:34.100399Z","source":"hook","ended_turn":true}', 0, 1, 0, NULL);
INSERT INTO settings VALUES ('retention', '{"events":259200000.0,"logs":2592000.0,"firings":34560000.0}');
INSERT INTO settings VALUES ('machine', '{"name":"host-2e2eb3"}');
INSERT INTO settings VALUES ('pause', '{"since":"2026-12-30T06:02:50.969129Z"}');
INSERT INTO snapshots VALUES ('f5655c70eac84c15c226eacb81ef75f7d0bcfd3d7e36045262afe2dda055fd71', '{"entry":"","pipelines":{"p":{"name":"p","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"start-up","work":{"type":"startup","commands":[{"name":"greeting","script":"echo hello","timeout":60.0,"required":true}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"pane","work":{"type":"pane","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report","insisted":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":{"input":true,"outputs":null,"tool_results":null,"feedback":false,"startup":false,"stage":false,"packs":[]},"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"headless","work":{"type":"headless","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"acp","work":{"type":"acp","agent":{"name":"mate","product":"acp","command":["@VENV@/bin/python","@CHECKOUT@/tests/rig/acp_agent.py","[[{\"say\": \"```json\\n1\\n```\"}]]"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"model","work":{"type":"model","agent":{"name":"model","product":"api","command":[],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":"mock","sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":["read_file"],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[{"type":"builtin","name":"read_file","action":"read_file","guarded":false,"success":"completed"}],"answer":"text","provider":{"name":"mock","api":"mock","base_url":null,"key_variable":null,"key_source":null,"json_mode":false},"mock":{"output":"Hi.","tool_calls":[{"name":"read_file","arguments":{"path":"script.sh"}}]}},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"script","work":{"type":"script","path":"script.sh","runtime":"shell","interpreter":null,"stdin":null,"as_javascript":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[{"script":"exit 1","label":"its `after` hook failed: exit 1","on_failure":"warn","timeout":30.0,"tool":null}],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"loop","work":{"type":"uses","parts":[{"name":"lint","otherwise":{"type":"call","pipeline":"worker:lint","input":"{{ input }}","needs_mapping":false},"optional":false},{"name":"build-test","otherwise":{"type":"build-and-test","build":"true","test":"true"},"optional":false}]},"fallback":null,"condition":null,"loop":{"until":{"source":"iterations >= 2","tree":{"type":"compare","operator":">=","left":{"type":"lookup","path":["iterations"]},"right":{"type":"constant","value":2}}},"max_iterations":10,"on_cap":"reject","progress":null,"patience":2},"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"group","name":"both","stages":[{"type":"stage","name":"call","work":{"type":"call","pipeline":"item","input":"{{ input }}","needs_mapping":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}],"condition":null,"max_iterations":1,"parallel":true,"concurrency":null,"fail_fast":true,"on_rejection":"loop","forgets":false},{"type":"stage","name":"map","work":{"type":"map","pipeline":"item","input":"{{ item }}","needs_mapping":false,"over":"{{ input }}","concurrency":1,"fail_fast":true,"needs_all":true,"cache":null,"success":"completed"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"worker:lint":{"name":"worker:lint","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":true,"stages":[{"type":"stage","name":"lint","work":{"type":"command","script":"echo {}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('5eae5c24d418c9192ba867370aeb3399978bdd840757218a04c0edeb8a79e1cd', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('e47161e25c02270b21ca251cbd8437782d73105542e9fdba4af9e124c4dcef2b', '{"entry":"","pipelines":{"remembering":{"name":"remembering","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"choice","prompt":"For whom?","options":["staff","public"],"schema":null,"connector":null,"persist":"project","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('a346ec448f178e85760a6383262ecdca49fe3be881bbd7031ab4db6599727095', '{"entry":"","pipelines":{"waiting":{"name":"waiting","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"form","prompt":"Why?","options":null,"schema":null,"connector":null,"persist":"none","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"b","work":{"type":"command","script":"echo {{ stages.a.output }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('a05522075a8a0586990249481460a719008cee5e0beb50cdfa26508307bdcbf1', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-ttt3j6tq","source":"@ROOT@/project","project_id":"6a8a2fca42dfedd5","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-ttt3j6tq","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('89beb9a4af7c43c3e2ed305b4cab2c3d2f918ffffbf14033bfb2c73ab5384c67', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"teardown":null,"path":"@ROOT@/home/worktrees/project/r-8h2b6gza","source":"@ROOT@/project","project_id":"6a8a2fca42dfedd5","branch":"refs/heads/main","start":null,"merge":null,"sets_up_again":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/home/worktrees/project/r-8h2b6gza","by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('8ddfcc56583e330007b214395a6331607eabcf655d5e64220561a47be333ecfd', '{"entry":"","pipelines":{"pipeline":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('587a9ee4284994d8d1cae6341a09ff73dd17d722bf2d72099fb768053e72d9d1', '{"entry":"","pipelines":{"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item+":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null,"by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('0de5e5298cac924a5e7cddee239102d5cc29849a17654d932d2e5606c445351e', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"failing+":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null,"by_person":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('744a8edf581759721d6e97bd9c8e855ea1d96ce5cb865ce051da3eb6f72ac6d3', '{"entry":"","pipelines":{"remote":{"name":"remote","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo far"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":"big"}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":{"temporal":{"address":"127.0.0.1:34991","namespace":"default","tls":null,"api_key_file":null},"git_remote":null,"lost_after":300.0},"warnings":[]}');
INSERT INTO snapshots VALUES ('476d49797c255dbbe0634c86154ed34e043933394f28a9c36297adebcd037aa5', '{"entry":"","pipelines":{"pipeline":{"name":"pipeline","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null,"teardown":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"uses","parts":[{"name":"quick","otherwise":null,"optional":false},{"name":"hang","otherwise":null,"optional":false}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":["hang","quick"],"pooling":null,"warnings":[]}');
INSERT INTO spending VALUES ('agent claude', '2026-12-30', 1, 1000, 0.0);
INSERT INTO spending VALUES ('agent editor', '2026-12-30', 3, 0, 0.0);
INSERT INTO spending VALUES ('agent mate', '2026-12-30', 1, 110, 0.0);
INSERT INTO spending VALUES ('agent model', '2026-12-30', 1, 0, 0.0);
INSERT INTO spending VALUES ('project @ROOT@/project', '2026-12-30', 14, 1110, 0.0);
INSERT INTO spending VALUES ('routine broken', '2026-12-30', 1, 0, 0.0);
INSERT INTO spending VALUES ('routine morning', '2026-12-30', 1, 0, 0.0);
INSERT INTO stages VALUES ('r-3cdz7y28', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:39.805331+00:00', '2026-12-30T06:02:39.805331+00:00', NULL, '2026-12-30T06:02:39.816437+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-3cdz7y28', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:39.816437+00:00', '2026-12-30T06:02:39.816437+00:00', NULL, '2026-12-30T06:02:39.827440+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-3cdz7y28', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:39.827440+00:00', '2026-12-30T06:02:39.827440+00:00', NULL, '2026-12-30T06:02:39.898071+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-3cdz7y28', 4, 'teardown', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:39.898071+00:00', '2026-12-30T06:02:39.898071+00:00', NULL, '2026-12-30T06:02:39.902478+00:00', 0, 'null', '{"status":"completed","reason":null,"stage":null}');
INSERT INTO stages VALUES ('r-64a6yfpm', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:37.418056+00:00', '2026-12-30T06:02:37.438957+00:00', NULL, '2026-12-30T06:02:37.443281+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-6k6j2n5c', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:37.080724+00:00', '2026-12-30T06:02:37.080724+00:00', NULL, '2026-12-30T06:02:37.087592+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-833qkf4h', 1, 'a', '[{"index":0}]', 'blocked', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'it asks q-x684qa4w of anyone: Why? (text)', '[]', '[]', '[]', NULL, NULL, 'question', 0.0, '2026-12-30T06:02:39.064959+00:00', '2026-12-30T06:02:39.064959+00:00', '2026-12-30T06:02:39.069936+00:00', NULL, 0, 'null', 'null');
INSERT INTO stages VALUES ('r-8h2b6gza', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:40.472053+00:00', '2026-12-30T06:02:40.472053+00:00', NULL, '2026-12-30T06:02:40.524945+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-8h2b6gza', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:40.524945+00:00', '2026-12-30T06:02:40.524945+00:00', NULL, '2026-12-30T06:02:40.537160+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-8h2b6gza', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:40.537160+00:00', '2026-12-30T06:02:40.537160+00:00', NULL, '2026-12-30T06:02:40.608184+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-8h2b6gza', 4, 'teardown', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:40.608184+00:00', '2026-12-30T06:02:40.608184+00:00', NULL, '2026-12-30T06:02:40.613420+00:00', 0, 'null', '{"status":"completed","reason":null,"stage":null}');
INSERT INTO stages VALUES ('r-9yng936z', 1, 'a', '[{"index":0}]', 'cancelled', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', 'cancel', NULL, NULL, 0.229406, '2026-12-30T06:02:38.597082+00:00', '2026-12-30T06:02:38.597082+00:00', NULL, '2026-12-30T06:02:38.834563+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-f4gzzjhs', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:43.852874+00:00', '2026-12-30T06:02:43.874271+00:00', NULL, '2026-12-30T06:02:43.879446+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-jms3nrdk', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"far"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:48.360874+00:00', '2026-12-30T06:02:48.360874+00:00', NULL, '2026-12-30T06:02:49.477968+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ntsp8mza', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:37.024861+00:00', '2026-12-30T06:02:37.024861+00:00', NULL, '2026-12-30T06:02:37.030966+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-scjhwtp3', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:37.051378+00:00', '2026-12-30T06:02:37.051378+00:00', NULL, '2026-12-30T06:02:37.058405+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ttt3j6tq', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:39.387015+00:00', '2026-12-30T06:02:39.387015+00:00', NULL, '2026-12-30T06:02:39.451375+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ttt3j6tq', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:39.451375+00:00', '2026-12-30T06:02:39.451375+00:00', NULL, '2026-12-30T06:02:39.461490+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ttt3j6tq', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:39.461490+00:00', '2026-12-30T06:02:39.461490+00:00', NULL, '2026-12-30T06:02:39.537845+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ttt3j6tq', 4, 'teardown', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:39.537845+00:00', '2026-12-30T06:02:39.537845+00:00', NULL, '2026-12-30T06:02:39.542269+00:00', 0, 'null', '{"status":"completed","reason":null,"stage":null}');
INSERT INTO stages VALUES ('r-ttv3ww6y', 1, 'start-up', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"greeting":"hello"}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:33.053668+00:00', '2026-12-30T06:02:33.053668+00:00', NULL, '2026-12-30T06:02:33.064456+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ttv3ww6y', 2, 'pane', '[{"index":1}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:33.064456+00:00', '2026-12-30T06:02:33.064456+00:00', NULL, '2026-12-30T06:02:34.136888+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ttv3ww6y', 3, 'headless', '[{"index":2}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:34.136888+00:00', '2026-12-30T06:02:34.136888+00:00', NULL, '2026-12-30T06:02:34.320586+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ttv3ww6y', 4, 'acp', '[{"index":3}]', 'completed', 1, '{"agent":"mate","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:34.320586+00:00', '2026-12-30T06:02:34.320586+00:00', NULL, '2026-12-30T06:02:36.498914+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ttv3ww6y', 5, 'model', '[{"index":4}]', 'completed', 1, '{"agent":"model","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"Hi."', NULL, '[]', '[]', '[{"id":"mock-1","name":"read_file","arguments":{"path":"script.sh"},"result":{"path":"script.sh","content":"echo 1"}}]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:36.498914+00:00', '2026-12-30T06:02:36.498914+00:00', NULL, '2026-12-30T06:02:37.006988+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ttv3ww6y', 6, 'script', '[{"index":5}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:37.006988+00:00', '2026-12-30T06:02:37.006988+00:00', NULL, '2026-12-30T06:02:37.017060+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ttv3ww6y', 7, 'loop', '[{"index":6}]', 'completed', 1, 'null', 0, 0, 1, 2, 2, '{"began_at":"2026-12-30T06:02:37.045123Z","cap":10,"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","best":null,"stale":1,"halted":null}', 0, '{}', '[]', 0, 'until-satisfied', '{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:37.017060+00:00', '2026-12-30T06:02:37.045123+00:00', NULL, '2026-12-30T06:02:37.072270+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ttv3ww6y', 8, 'call', '[{"index":7},{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:37.072270+00:00', '2026-12-30T06:02:37.072270+00:00', NULL, '2026-12-30T06:02:37.091163+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ttv3ww6y', 9, 'map', '[{"index":8}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-zzcqzz7b"},{"index":1,"status":"completed","output":"é","run_id":"r-u7b5ggwq"}],"outputs":[1,"é"]}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:37.091163+00:00', '2026-12-30T06:02:37.091163+00:00', NULL, '2026-12-30T06:02:37.117023+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-u7b5ggwq', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"é"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:37.108509+00:00', '2026-12-30T06:02:37.108509+00:00', NULL, '2026-12-30T06:02:37.113861+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-vynsxnta', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:43.184777+00:00', '2026-12-30T06:02:43.184777+00:00', NULL, '2026-12-30T06:02:43.192802+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-vynsxnta', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:43.192802+00:00', '2026-12-30T06:02:43.192802+00:00', NULL, '2026-12-30T06:02:43.201379+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-wvydaj27', 1, 'a', '[{"index":0}]', 'lost', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'the supervisor stopped while `hang` may have been at work', '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:49.845008+00:00', '2026-12-30T06:02:49.845008+00:00', NULL, NULL, 0, 'null', 'null');
INSERT INTO stages VALUES ('r-x47fjzcu', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:41.668880+00:00', '2026-12-30T06:02:41.668880+00:00', NULL, '2026-12-30T06:02:41.675458+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-x47fjzcu', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:41.675458+00:00', '2026-12-30T06:02:41.675458+00:00', NULL, '2026-12-30T06:02:41.681999+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-ykjkc6cs', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"staff"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:37.708133+00:00', '2026-12-30T06:02:38.184020+00:00', NULL, '2026-12-30T06:02:38.188237+00:00', 0, 'null', 'null');
INSERT INTO stages VALUES ('r-zzcqzz7b', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-30T06:02:37.097263+00:00', '2026-12-30T06:02:37.097263+00:00', NULL, '2026-12-30T06:02:37.102897+00:00', 0, 'null', 'null');
INSERT INTO tallies VALUES ('r-jms3nrdk', 1, 1, 'a', '{"events":[0,5]}', '{"usage":null,"tool_calls":0}');
INSERT INTO tallies VALUES ('r-ttv3ww6y', 2, 1, 'pane', '{"@ROOT@/claude/projects/stand-in/0709bd22-3708-43fb-978f-010f48908e9c.jsonl":[0,542]}', '{"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-ttv3ww6y', 4, 1, 'acp', '{"@ROOT@/home/runs/r-ttv3ww6y/4.1.stdout":[0,237]}', '{"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-ttv3ww6y', 5, 1, 'model', '{"@ROOT@/home/runs/r-ttv3ww6y/5.1.stdout":[0,361]}', '{"usage":null,"tool_calls":1}');
INSERT INTO tasks VALUES (1, 't-xsszfdvy', 'PROJEC-1', '@ROOT@/project', 'Reject this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-3cdz7y28', 2, '@ROOT@/home/worktrees/project/r-ttt3j6tq', NULL, NULL, 'null', NULL, NULL, 0, 'rejected', '2026-12-30T06:02:39.372782+00:00', NULL, NULL);
INSERT INTO tasks VALUES (2, 't-fcmts4hx', 'PROJEC-2', '@ROOT@/project', 'Accept this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-8h2b6gza', 1, '@ROOT@/home/worktrees/project/r-8h2b6gza', NULL, NULL, 'null', NULL, NULL, 0, 'candidate', '2026-12-30T06:02:40.459915+00:00', NULL, NULL);
INSERT INTO tasks VALUES (3, 't-kk6en4jt', 'PROJEC-3', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-x47fjzcu', 1, NULL, 'r-kzr6gxsw', 'one', 'null', NULL, NULL, 0, 'candidate', '2026-12-30T06:02:41.656351+00:00', NULL, NULL);
INSERT INTO tasks VALUES (4, 't-xg67x4am', 'PROJEC-4', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 0, '[]', 'routine morning', 0, 'r-vynsxnta', 1, NULL, NULL, NULL, 'null', 'morning', 'f-a85nq7mp', 0, 'done', '2026-12-30T06:02:43.175318+00:00', NULL, NULL);
INSERT INTO tasks VALUES (5, 't-jpepu7pu', 'PROJEC-5', '@ROOT@/project', '1', NULL, 'failing', 0, '[]', 'normal', 0, '[]', 'routine broken', 0, 'r-f4gzzjhs', 1, NULL, NULL, NULL, 'null', 'broken', 'f-9rh687dn', 0, 'failed', '2026-12-30T06:02:43.847002+00:00', NULL, NULL);
INSERT INTO totals VALUES ('r-ttv3ww6y', 0, '{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}', 1);
INSERT INTO totals VALUES ('r-ttv3ww6y', 2, '{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-ttv3ww6y', 4, '{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-ttv3ww6y', 5, 'null', 1);
INSERT INTO triggers VALUES (1, 'g-4hhrhqux', 'o-r5q49vj8', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, '2027-01-01T07:00:00.000000+00:00', '2026-12-30T06:02:42.933857+00:00', '2026-12-30T06:02:42.905586+00:00');
INSERT INTO triggers VALUES (2, 'g-p5mz2khb', 'o-t57ecm6c', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, NULL, '2026-12-30T06:02:43.879697+00:00', '2026-12-30T06:02:43.584964+00:00');
INSERT INTO triggers VALUES (3, 'g-4q2avedw', 'o-r5q49vj8', 'webhook', NULL, NULL, NULL, 'bearer', 1, NULL, '2026-12-30T06:02:44.459046+00:00', '2026-12-30T06:02:44.458912+00:00');
INSERT INTO turns VALUES (1, 'r-ttv3ww6y-pane', 1, 'reply', 'Done.

```json
1
```');
INSERT INTO workflows VALUES ('r-kzr6gxsw', 'r-kzr6gxsw', 4);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-ttt3j6tq', '@ROOT@/project', '@ROOT@/project/.git', 0, '6a8a2fca42dfedd5', 'refs/heads/main', 'removed', '{"commit":"30b9e0e605c04544de2a4f448a5c50693aab7874","fork":"30b9e0e605c04544de2a4f448a5c50693aab7874","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79861055944846820833e+09, 24250, '[]', NULL);
INSERT INTO worktrees VALUES ('@ROOT@/home/worktrees/project/r-8h2b6gza', '@ROOT@/project', '@ROOT@/project/.git', 0, '6a8a2fca42dfedd5', 'refs/heads/main', 'ready', '{"commit":"30b9e0e605c04544de2a4f448a5c50693aab7874","fork":"30b9e0e605c04544de2a4f448a5c50693aab7874","stands_on":[]}', 'null', '[]', '[]', '[]', NULL, 'null', 1.79861056052036666873e+09, 26520, '[]', NULL);
INSERT INTO task_words (task_words) VALUES ('rebuild');
