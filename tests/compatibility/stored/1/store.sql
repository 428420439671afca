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
    waited       REAL NOT NULL DEFAULT 0 -- seconds spent blocked before that
);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_end ON runs (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX roots_by_end ON runs (ended_at) WHERE ended_at IS NOT NULL AND parent IS NULL;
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
INSERT INTO alerts VALUES ('a-8emkdxmp', NULL, NULL, 'failures o-y5erx2dn', 'blocked', 'the routine broken has paused itself, since it has failed: a: exit status 3', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', '2026-12-25T21:11:45.092398+00:00', 'pushed');
INSERT INTO askings VALUES (1, 'r-b8zrt7vw.1.1 a', 'q-yk2x4aty', 'r-b8zrt7vw', 1, 1, 'a', NULL, 0, 'taken', NULL);
INSERT INTO askings VALUES (2, 'r-zfba7wvw.1.1 a', 'q-yxdubke2', 'r-zfba7wvw', 1, 1, 'a', NULL, 0, 'withdrawn', NULL);
INSERT INTO askings VALUES (3, 'r-7jtbtzeh.1.1 a', 'q-dvqfvp3r', 'r-7jtbtzeh', 1, 1, 'a', NULL, 0, 'open', NULL);
INSERT INTO beginnings VALUES ('r-ztkfk3xw', '2b32247bc86752f0b44c1827d75b9222e02f8a1e215e6f88102019aa3160d18b', 'p', 'bda4f2dc369cd9ccbc9dc4954a9240ca46cad372306bb22f1d4f4c03e7bf34ae', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ztkfk3xw', 3, 'null');
INSERT INTO beginnings VALUES ('r-gsvtenpq', '2b32247bc86752f0b44c1827d75b9222e02f8a1e215e6f88102019aa3160d18b', 'worker:lint', 'a438417a85352d85da8ffd44f14b8f48e7b04e7b935eb3e86efd05339624ecce', '{"run_id":"r-ztkfk3xw","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":1,"feedback":null,"stage":"loop","attempt":1,"faults":[],"previous":null,"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ztkfk3xw', 3, 'null');
INSERT INTO beginnings VALUES ('r-bhhpuz7z', '2b32247bc86752f0b44c1827d75b9222e02f8a1e215e6f88102019aa3160d18b', 'worker:lint', '03bd4b3257cd52c65ba86b56e8c19f177d05180a290e8106e54905e9aebf10b2', '{"run_id":"r-ztkfk3xw","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":2,"feedback":{"stage":"loop","reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","details":[],"iteration":1,"max_iterations":10},"stage":"loop","attempt":1,"faults":[],"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ztkfk3xw', 3, 'null');
INSERT INTO beginnings VALUES ('r-3mc7c93h', '2b32247bc86752f0b44c1827d75b9222e02f8a1e215e6f88102019aa3160d18b', 'item', '0f2f103f9d2b2bdd3d5ab2a5924a5213db2e207f4cfe28b6804fb68568fbba90', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ztkfk3xw', 3, 'null');
INSERT INTO beginnings VALUES ('r-vxvmw8r4', '2b32247bc86752f0b44c1827d75b9222e02f8a1e215e6f88102019aa3160d18b', 'item', '973eb0d5454a622e8e588d91c3aa4e078b69677c216e6ce60c367675b7e10871', '1', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ztkfk3xw', 3, 'null');
INSERT INTO beginnings VALUES ('r-c4jub6dr', '2b32247bc86752f0b44c1827d75b9222e02f8a1e215e6f88102019aa3160d18b', 'item', '0a1c93fecfbf22a42d161aff1927addd22a77b5cb49708370686081723338c5d', '"é"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ztkfk3xw', 3, 'null');
INSERT INTO beginnings VALUES ('r-nxmdnmjv', '44846d0428833ee7a14139f7931764d6dc733844dc9d45eda1c1206a3bdaa304', 'failing', 'c74e1b78208621db103aea5d1f90bf14678716ef821edafd9c0e6f92eedfb349', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-nxmdnmjv', 3, 'null');
INSERT INTO beginnings VALUES ('r-b8zrt7vw', 'ff5b869dd6e523adbd271592b8b50cb7accb53edbf8c765ecece51e18acf67da', 'remembering', '2b76adda94f33ae3f7d339fecf51a920bccd717c68830a642699fa6f46c4f296', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-b8zrt7vw', 3, 'null');
INSERT INTO beginnings VALUES ('r-zfba7wvw', 'b6a904fa2ee86457ee73b0334c91d06196ec21fcc4d1f5fa47fbb01cebc3b1ff', 'waiting', 'cec5538684dd942dc9fe939c701ebf175023f3b5ca6ecefd43fcf1612d2c42b9', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zfba7wvw', 3, 'null');
INSERT INTO beginnings VALUES ('r-7jtbtzeh', 'b6a904fa2ee86457ee73b0334c91d06196ec21fcc4d1f5fa47fbb01cebc3b1ff', 'waiting', 'cec5538684dd942dc9fe939c701ebf175023f3b5ca6ecefd43fcf1612d2c42b9', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-7jtbtzeh', 3, 'null');
INSERT INTO beginnings VALUES ('r-a6er93ug', 'd6ca2bebc9b292ccc4fcd057fe6300507b264dda5acd99b1991f10af913cdfa2', 'pipeline+', '24adb030e201c4bf4f863ee7bef03d7790a9762dd6a06ef58cb1fb87678bce7d', '"Reject this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-a6er93ug', 3, 'null');
INSERT INTO beginnings VALUES ('r-f6nwxjw9', 'd6ca2bebc9b292ccc4fcd057fe6300507b264dda5acd99b1991f10af913cdfa2', 'pipeline+', 'f6c0ebeb4f515b6118378e00fb127a317c736a05979f1dfc27bec378a002e84d', '"Reject this.\n\nAn earlier try is in the workspace, and was sent back: Again."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-f6nwxjw9', 3, 'null');
INSERT INTO beginnings VALUES ('r-rxx53gr3', '3eab49038c3aaa673c1649ec267a2d99950fa919e0a62db02c5ebaf59a53a75b', 'pipeline+', '27edbe45e7b963dd4d82fa0c473ad6ede9f9e79dd887c2d8d1f6b8a2a28513f9', '"Accept this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-rxx53gr3', 3, 'null');
INSERT INTO beginnings VALUES ('r-z336phv2', 'f95408e0f83f3e81d45ba70ef5e99b80dfa84c1cdfd14c5c819adc3a5589ce0a', 'pipeline+', '1d0579601e2ff1d8ead14d183758cd03db5bcdf3b314c0b41d7be62871e7cf35', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-z336phv2', 3, 'null');
INSERT INTO beginnings VALUES ('r-h2erfagj', '853f719d1822563dcde7c1c26baf02f1da825689d7181f7ca77700a585a8dcd7', 'item+', '01dbb7a6f73ea08e860a5e3a85b777983b7567f013fa89af4f03f23c244a7623', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-h2erfagj', 3, 'null');
INSERT INTO beginnings VALUES ('r-ppq4awzu', '853f719d1822563dcde7c1c26baf02f1da825689d7181f7ca77700a585a8dcd7', 'item+', '01dbb7a6f73ea08e860a5e3a85b777983b7567f013fa89af4f03f23c244a7623', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ppq4awzu', 3, 'null');
INSERT INTO beginnings VALUES ('r-exbvn5mg', '01a61e00cd0323c508f4055c724aa18cc49ee71e35310f61ee02a8378d030ed3', 'failing+', '83433bffb56b151e6ecbde15ea75e4e6ca91afe2103606d366c6c78aec316b1f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-exbvn5mg', 3, 'null');
INSERT INTO beginnings VALUES ('r-7w65serk', '9110d78574dfde5fb42bbd44cbe8ce9b5bc7db5970d0a109abc6377f96814678', 'remote', '7b693e5bcd2102ef1da5ec932fca7581df926c099dc8caea72f5f997b1bdd231', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-7w65serk', 3, 'null');
INSERT INTO beginnings VALUES ('r-wxqpbqp7', '81f33c35ad6c2761613faa3e9d9e3c267ae5fd8842872332897e0f96ceb39910', 'pipeline', 'a253c3234b963c25d3498d5590b502c624607d30bda11e32277933b4657c1e35', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-wxqpbqp7', 3, 'null');
INSERT INTO budgets VALUES ('agent editor', 'day', 100, NULL, NULL, 80, NULL);
INSERT INTO children VALUES ('r-gsvtenpq', 'r-ztkfk3xw', 7, 1, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-bhhpuz7z', 'r-ztkfk3xw', 7, 2, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-3mc7c93h', 'r-ztkfk3xw', 8, 1, 'call', NULL, 0, NULL);
INSERT INTO children VALUES ('r-vxvmw8r4', 'r-ztkfk3xw', 9, 1, 'map', 0, 0, NULL);
INSERT INTO children VALUES ('r-c4jub6dr', 'r-ztkfk3xw', 9, 1, 'map', 1, 0, NULL);
INSERT INTO comments VALUES (1, 't-2zgr54v3', 'person', NULL, 'Sent back: Again.', '2026-12-25T21:11:42.038707+00:00');
INSERT INTO comments VALUES (2, 't-cu47s5a6', 'person', NULL, 'It looks right.', '2026-12-25T21:11:42.741385+00:00');
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 1, NULL, '# One', NULL, 'person', NULL, NULL, '2026-12-25T21:11:42.855267+00:00');
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 2, NULL, '# Two', NULL, 'person', NULL, NULL, '2026-12-25T21:11:42.965178+00:00');
INSERT INTO events VALUES (1, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:36.773791Z","run_id":null,"session":"lead","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (2, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:37.490014Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (3, 'r-ztkfk3xw', '{"type":"run","id":0,"time":"2026-12-25T21:11:37.731005Z","run_id":"r-ztkfk3xw","session":null,"pipeline":"p","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (4, 'r-ztkfk3xw', '{"type":"run","id":0,"time":"2026-12-25T21:11:37.738393Z","run_id":"r-ztkfk3xw","session":null,"pipeline":"p","status":"running","reason":null,"stage":"start-up","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (5, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:37.745874Z","run_id":"r-ztkfk3xw","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (6, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:37.748767Z","run_id":"r-ztkfk3xw","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (7, 'r-ztkfk3xw', '{"type":"context","id":0,"time":"2026-12-25T21:11:37.752467Z","run_id":"r-ztkfk3xw","session":null,"stage":"pane","execution":2,"attempt":1,"sizes":{"input":8}}');
INSERT INTO events VALUES (8, 'r-ztkfk3xw', '{"type":"session","id":0,"time":"2026-12-25T21:11:37.754809Z","run_id":"r-ztkfk3xw","session":"r-ztkfk3xw-pane","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (9, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:37.754809Z","run_id":null,"session":"r-ztkfk3xw-pane","message_id":"m-a4v9y4vr","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (10, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:37.779528Z","run_id":null,"session":"r-ztkfk3xw-pane","message_id":"m-a4v9y4vr","state":"queued","held_because":"the screen shows no input box","stuck":false}');
INSERT INTO events VALUES (11, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:37.879305Z","run_id":null,"session":"r-ztkfk3xw-pane","message_id":"m-a4v9y4vr","state":"queued","held_because":"the screen is still changing","stuck":false}');
INSERT INTO events VALUES (12, 'r-ztkfk3xw', '{"type":"session","id":0,"time":"2026-12-25T21:11:38.532516Z","run_id":"r-ztkfk3xw","session":"r-ztkfk3xw-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (13, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:38.537249Z","run_id":null,"session":"r-ztkfk3xw-pane","message_id":"m-a4v9y4vr","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (14, 'r-ztkfk3xw', '{"type":"session","id":0,"time":"2026-12-25T21:11:38.573704Z","run_id":"r-ztkfk3xw","session":"r-ztkfk3xw-pane","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (15, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:38.577706Z","run_id":null,"session":"r-ztkfk3xw-pane","message_id":"m-a4v9y4vr","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (16, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:38.585673Z","run_id":null,"session":"r-ztkfk3xw-pane","message_id":"m-a4v9y4vr","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (17, 'r-ztkfk3xw', '{"type":"turn","id":0,"time":"2026-12-25T21:11:38.595467Z","run_id":"r-ztkfk3xw","session":"r-ztkfk3xw-pane","ending":"reply"}');
INSERT INTO events VALUES (18, 'r-ztkfk3xw', '{"type":"session","id":0,"time":"2026-12-25T21:11:38.609407Z","run_id":"r-ztkfk3xw","session":"r-ztkfk3xw-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (19, 'r-ztkfk3xw', '{"type":"usage","id":0,"time":"2026-12-25T21:11:38.613223Z","run_id":"r-ztkfk3xw","session":null,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}}');
INSERT INTO events VALUES (20, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:38.615197Z","run_id":"r-ztkfk3xw","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.869226,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (21, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:38.615197Z","run_id":"r-ztkfk3xw","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (22, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:38.616321Z","run_id":"r-ztkfk3xw","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (23, 'r-ztkfk3xw', '{"type":"context","id":0,"time":"2026-12-25T21:11:38.618415Z","run_id":"r-ztkfk3xw","session":null,"stage":"headless","execution":3,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (24, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:38.717145Z","run_id":"r-ztkfk3xw","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.101783,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (25, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:38.717145Z","run_id":"r-ztkfk3xw","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"agent":"mate","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (26, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:38.718753Z","run_id":"r-ztkfk3xw","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"agent":"mate","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (27, 'r-ztkfk3xw', '{"type":"context","id":0,"time":"2026-12-25T21:11:38.723504Z","run_id":"r-ztkfk3xw","session":null,"stage":"acp","execution":4,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (28, 'r-ztkfk3xw', '{"type":"said","id":0,"time":"2026-12-25T21:11:39.734016Z","run_id":"r-ztkfk3xw","session":null,"stage":"acp","execution":4,"attempt":1,"kind":"tokens","text":"```json\n1\n```"}');
INSERT INTO events VALUES (29, 'r-ztkfk3xw', '{"type":"usage","id":0,"time":"2026-12-25T21:11:39.734016Z","run_id":"r-ztkfk3xw","session":null,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}}');
INSERT INTO events VALUES (30, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:39.933621Z","run_id":"r-ztkfk3xw","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"agent":"mate","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":1.216441,"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (31, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:39.933621Z","run_id":"r-ztkfk3xw","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"agent":"model","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (32, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:39.935400Z","run_id":"r-ztkfk3xw","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"agent":"model","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (33, 'r-ztkfk3xw', '{"type":"context","id":0,"time":"2026-12-25T21:11:39.937504Z","run_id":"r-ztkfk3xw","session":null,"stage":"model","execution":5,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (34, 'r-ztkfk3xw', '{"type":"tool_call","id":0,"time":"2026-12-25T21:11:40.143349Z","run_id":"r-ztkfk3xw","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","arguments":{"path":"script.sh"}}');
INSERT INTO events VALUES (35, 'r-ztkfk3xw', '{"type":"tool_result","id":0,"time":"2026-12-25T21:11:40.288645Z","run_id":"r-ztkfk3xw","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","result":{"path":"script.sh","content":"echo 1"},"error":null,"seconds":0.07}');
INSERT INTO events VALUES (36, 'r-ztkfk3xw', '{"type":"said","id":0,"time":"2026-12-25T21:11:40.288645Z","run_id":"r-ztkfk3xw","session":null,"stage":"model","execution":5,"attempt":1,"kind":"tokens","text":"\"Hi.\""}');
INSERT INTO events VALUES (37, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.291098Z","run_id":"r-ztkfk3xw","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"agent":"model","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"Hi.","seconds":0.357456,"usage":null,"tool_calls":1}');
INSERT INTO events VALUES (38, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.291098Z","run_id":"r-ztkfk3xw","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (39, 'r-ztkfk3xw', '{"type":"warning","id":0,"time":"2026-12-25T21:11:40.298385Z","run_id":"r-ztkfk3xw","session":null,"stage":"script","execution":6,"attempt":1,"text":"its `after` hook failed: exit 1\nexit status 1"}');
INSERT INTO events VALUES (40, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.299720Z","run_id":"r-ztkfk3xw","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.008647,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (41, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.299720Z","run_id":"r-ztkfk3xw","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (42, 'r-gsvtenpq', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.301333Z","run_id":"r-gsvtenpq","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (43, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.301333Z","run_id":"r-ztkfk3xw","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-gsvtenpq","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (44, 'r-gsvtenpq', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.305105Z","run_id":"r-gsvtenpq","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (45, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.305105Z","run_id":"r-ztkfk3xw","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-gsvtenpq","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (46, 'r-gsvtenpq', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.305105Z","run_id":"r-gsvtenpq","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (47, 'r-gsvtenpq', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.311233Z","run_id":"r-gsvtenpq","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.006124,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (48, 'r-gsvtenpq', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.311233Z","run_id":"r-gsvtenpq","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":0.009975,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (49, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.311233Z","run_id":"r-ztkfk3xw","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-gsvtenpq","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (50, 'r-ztkfk3xw', '{"type":"iteration","id":0,"time":"2026-12-25T21:11:40.325897Z","run_id":"r-ztkfk3xw","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-25T21:11:40.299564Z","ended_at":"2026-12-25T21:11:40.325463Z"}}');
INSERT INTO events VALUES (51, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.325897Z","run_id":"r-ztkfk3xw","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (52, 'r-bhhpuz7z', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.327923Z","run_id":"r-bhhpuz7z","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (53, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.327923Z","run_id":"r-ztkfk3xw","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-bhhpuz7z","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (54, 'r-bhhpuz7z', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.330424Z","run_id":"r-bhhpuz7z","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (55, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.330424Z","run_id":"r-ztkfk3xw","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-bhhpuz7z","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (56, 'r-bhhpuz7z', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.330424Z","run_id":"r-bhhpuz7z","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (57, 'r-bhhpuz7z', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.335947Z","run_id":"r-bhhpuz7z","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.005588,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (58, 'r-bhhpuz7z', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.335947Z","run_id":"r-bhhpuz7z","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":0.008094,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (59, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.335947Z","run_id":"r-ztkfk3xw","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-bhhpuz7z","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (60, 'r-ztkfk3xw', '{"type":"iteration","id":0,"time":"2026-12-25T21:11:40.348981Z","run_id":"r-ztkfk3xw","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-25T21:11:40.325463Z","ended_at":"2026-12-25T21:11:40.348505Z"}}');
INSERT INTO events VALUES (61, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.348981Z","run_id":"r-ztkfk3xw","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"seconds":0.048941,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (62, 'r-ztkfk3xw', '{"type":"group","id":0,"time":"2026-12-25T21:11:40.348981Z","run_id":"r-ztkfk3xw","session":null,"group":"both","step":"started","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (63, 'r-ztkfk3xw', '{"type":"group","id":0,"time":"2026-12-25T21:11:40.348981Z","run_id":"r-ztkfk3xw","session":null,"group":"both","step":"iteration","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (64, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.348981Z","run_id":"r-ztkfk3xw","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (65, 'r-3mc7c93h', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.351739Z","run_id":"r-3mc7c93h","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (66, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.351739Z","run_id":"r-ztkfk3xw","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-3mc7c93h","item":null,"status":"queued","reason":null}');
INSERT INTO events VALUES (67, 'r-3mc7c93h', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.353969Z","run_id":"r-3mc7c93h","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (68, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.353969Z","run_id":"r-ztkfk3xw","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-3mc7c93h","item":null,"status":"running","reason":null}');
INSERT INTO events VALUES (69, 'r-3mc7c93h', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.353969Z","run_id":"r-3mc7c93h","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (70, 'r-3mc7c93h', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.359941Z","run_id":"r-3mc7c93h","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.006006,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (71, 'r-3mc7c93h', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.359941Z","run_id":"r-3mc7c93h","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":0.008275,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (72, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.359941Z","run_id":"r-ztkfk3xw","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-3mc7c93h","item":null,"status":"completed","reason":null}');
INSERT INTO events VALUES (73, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.363732Z","run_id":"r-ztkfk3xw","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.014067,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (74, 'r-ztkfk3xw', '{"type":"group","id":0,"time":"2026-12-25T21:11:40.363732Z","run_id":"r-ztkfk3xw","session":null,"group":"both","step":"ended","iteration":1,"max_iterations":1,"parallel":true,"status":"completed","reason":null,"details":[]}');
INSERT INTO events VALUES (75, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.363732Z","run_id":"r-ztkfk3xw","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (76, 'r-vxvmw8r4', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.368983Z","run_id":"r-vxvmw8r4","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (77, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.368983Z","run_id":"r-ztkfk3xw","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-vxvmw8r4","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (78, 'r-vxvmw8r4', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.371891Z","run_id":"r-vxvmw8r4","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (79, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.371891Z","run_id":"r-ztkfk3xw","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-vxvmw8r4","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (80, 'r-vxvmw8r4', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.371891Z","run_id":"r-vxvmw8r4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (81, 'r-vxvmw8r4', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.377345Z","run_id":"r-vxvmw8r4","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.00537,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (82, 'r-vxvmw8r4', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.377345Z","run_id":"r-vxvmw8r4","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":0.008548,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (83, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.377345Z","run_id":"r-ztkfk3xw","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-vxvmw8r4","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (84, 'r-c4jub6dr', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.379824Z","run_id":"r-c4jub6dr","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (85, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.379824Z","run_id":"r-ztkfk3xw","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-c4jub6dr","item":1,"status":"queued","reason":null}');
INSERT INTO events VALUES (86, 'r-c4jub6dr', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.382161Z","run_id":"r-c4jub6dr","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (87, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.382161Z","run_id":"r-ztkfk3xw","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-c4jub6dr","item":1,"status":"running","reason":null}');
INSERT INTO events VALUES (88, 'r-c4jub6dr', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.382161Z","run_id":"r-c4jub6dr","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (89, 'r-c4jub6dr', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.387481Z","run_id":"r-c4jub6dr","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"é","seconds":0.005268,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (90, 'r-c4jub6dr', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.387481Z","run_id":"r-c4jub6dr","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-ztkfk3xw","depth":1,"task":null,"seconds":0.007852,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (91, 'r-ztkfk3xw', '{"type":"child","id":0,"time":"2026-12-25T21:11:40.387481Z","run_id":"r-ztkfk3xw","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-c4jub6dr","item":1,"status":"completed","reason":null}');
INSERT INTO events VALUES (92, 'r-ztkfk3xw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.389767Z","run_id":"r-ztkfk3xw","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-vxvmw8r4"},{"index":1,"status":"completed","output":"é","run_id":"r-c4jub6dr"}],"outputs":[1,"é"]},"seconds":0.026166,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (93, 'r-ztkfk3xw', '{"type":"session","id":0,"time":"2026-12-25T21:11:40.389767Z","run_id":"r-ztkfk3xw","session":"r-ztkfk3xw-pane","state":"idle","reason":null,"closing":true,"held":false}');
INSERT INTO events VALUES (94, 'r-ztkfk3xw', '{"type":"notice","id":0,"time":"2026-12-25T21:11:40.389767Z","run_id":"r-ztkfk3xw","session":"lead","seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (95, 'r-ztkfk3xw', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.389767Z","run_id":"r-ztkfk3xw","session":null,"pipeline":"p","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":2.660633,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null},"tool_calls":1}');
INSERT INTO events VALUES (96, 'r-ztkfk3xw', '{"type":"session","id":0,"time":"2026-12-25T21:11:40.439779Z","run_id":"r-ztkfk3xw","session":"r-ztkfk3xw-pane","state":"exited","reason":"the session was stopped","closing":false,"held":false}');
INSERT INTO events VALUES (97, 'r-ztkfk3xw', '{"type":"notice","id":0,"time":"2026-12-25T21:11:40.447450Z","run_id":"r-ztkfk3xw","session":"lead","seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (98, 'r-nxmdnmjv', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.593360Z","run_id":"r-nxmdnmjv","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (99, 'r-nxmdnmjv', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.595231Z","run_id":"r-nxmdnmjv","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (100, 'r-nxmdnmjv', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.595231Z","run_id":"r-nxmdnmjv","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (101, 'r-nxmdnmjv', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.600014Z","run_id":"r-nxmdnmjv","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (102, 'r-nxmdnmjv', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.611247Z","run_id":"r-nxmdnmjv","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (103, 'r-nxmdnmjv', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.615796Z","run_id":"r-nxmdnmjv","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.020524,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (104, 'r-nxmdnmjv', '{"type":"notice","id":0,"time":"2026-12-25T21:11:40.615796Z","run_id":"r-nxmdnmjv","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (105, 'r-nxmdnmjv', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.615796Z","run_id":"r-nxmdnmjv","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":null,"seconds":0.023973,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (106, 'r-nxmdnmjv', '{"type":"notice","id":0,"time":"2026-12-25T21:11:40.653769Z","run_id":"r-nxmdnmjv","session":null,"seq":1,"state":"failed","collected":true}');
INSERT INTO events VALUES (107, 'r-b8zrt7vw', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.772159Z","run_id":"r-b8zrt7vw","session":null,"pipeline":"remembering","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (108, 'r-b8zrt7vw', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.775660Z","run_id":"r-b8zrt7vw","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (109, 'r-b8zrt7vw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.775660Z","run_id":"r-b8zrt7vw","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (110, 'r-b8zrt7vw', '{"type":"question","id":0,"time":"2026-12-25T21:11:40.777407Z","run_id":"r-b8zrt7vw","session":null,"question_id":"q-yk2x4aty","name":"a","stage":"a","state":"asked","prompt":"For whom?","deadline":null,"by":null}');
INSERT INTO events VALUES (111, 'r-b8zrt7vw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:40.780155Z","run_id":"r-b8zrt7vw","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-yk2x4aty of anyone: For whom? (one of: staff, public)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (112, 'r-b8zrt7vw', '{"type":"notice","id":0,"time":"2026-12-25T21:11:40.780155Z","run_id":"r-b8zrt7vw","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (113, 'r-b8zrt7vw', '{"type":"run","id":0,"time":"2026-12-25T21:11:40.780155Z","run_id":"r-b8zrt7vw","session":null,"pipeline":"remembering","status":"blocked","reason":"a: it asks q-yk2x4aty of anyone: For whom? (one of: staff, public)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (114, 'r-b8zrt7vw', '{"type":"notice","id":0,"time":"2026-12-25T21:11:40.832072Z","run_id":"r-b8zrt7vw","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (115, 'r-b8zrt7vw', '{"type":"question","id":0,"time":"2026-12-25T21:11:41.077731Z","run_id":"r-b8zrt7vw","session":null,"question_id":"q-yk2x4aty","name":"a","stage":"a","state":"answered","prompt":null,"deadline":null,"by":"person"}');
INSERT INTO events VALUES (116, 'r-b8zrt7vw', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.080015Z","run_id":"r-b8zrt7vw","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (117, 'r-b8zrt7vw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:41.080015Z","run_id":"r-b8zrt7vw","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (118, 'r-b8zrt7vw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:41.082176Z","run_id":"r-b8zrt7vw","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"staff","seconds":0.306598,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (119, 'r-b8zrt7vw', '{"type":"notice","id":0,"time":"2026-12-25T21:11:41.082176Z","run_id":"r-b8zrt7vw","session":null,"seq":2,"state":"completed","collected":false}');
INSERT INTO events VALUES (120, 'r-b8zrt7vw', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.082176Z","run_id":"r-b8zrt7vw","session":null,"pipeline":"remembering","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.311588,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (121, 'r-zfba7wvw', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.306675Z","run_id":"r-zfba7wvw","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (122, 'r-zfba7wvw', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.308703Z","run_id":"r-zfba7wvw","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (123, 'r-zfba7wvw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:41.308703Z","run_id":"r-zfba7wvw","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (124, 'r-zfba7wvw', '{"type":"question","id":0,"time":"2026-12-25T21:11:41.309813Z","run_id":"r-zfba7wvw","session":null,"question_id":"q-yxdubke2","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (125, 'r-zfba7wvw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:41.311316Z","run_id":"r-zfba7wvw","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-yxdubke2 of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (126, 'r-zfba7wvw', '{"type":"notice","id":0,"time":"2026-12-25T21:11:41.311316Z","run_id":"r-zfba7wvw","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (127, 'r-zfba7wvw', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.311316Z","run_id":"r-zfba7wvw","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-yxdubke2 of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (128, 'r-zfba7wvw', '{"type":"notice","id":0,"time":"2026-12-25T21:11:41.314580Z","run_id":"r-zfba7wvw","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (129, 'r-zfba7wvw', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.443020Z","run_id":"r-zfba7wvw","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (130, 'r-zfba7wvw', '{"type":"question","id":0,"time":"2026-12-25T21:11:41.443020Z","run_id":"r-zfba7wvw","session":null,"question_id":"q-yxdubke2","name":"a","stage":"a","state":"withdrawn","prompt":null,"deadline":null,"by":null}');
INSERT INTO events VALUES (131, 'r-zfba7wvw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:41.443020Z","run_id":"r-zfba7wvw","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (132, 'r-zfba7wvw', '{"type":"stage","id":0,"time":"2026-12-25T21:11:41.445310Z","run_id":"r-zfba7wvw","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"cancelled","reason":null,"details":[],"faults":[],"output":null,"seconds":0.136622,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (133, 'r-zfba7wvw', '{"type":"notice","id":0,"time":"2026-12-25T21:11:41.445310Z","run_id":"r-zfba7wvw","session":null,"seq":2,"state":"cancelled","collected":false}');
INSERT INTO events VALUES (134, 'r-zfba7wvw', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.445310Z","run_id":"r-zfba7wvw","session":null,"pipeline":"waiting","status":"cancelled","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":0.140007,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (135, 'r-7jtbtzeh', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.601181Z","run_id":"r-7jtbtzeh","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (136, 'r-7jtbtzeh', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.603454Z","run_id":"r-7jtbtzeh","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (137, 'r-7jtbtzeh', '{"type":"stage","id":0,"time":"2026-12-25T21:11:41.603454Z","run_id":"r-7jtbtzeh","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (138, 'r-7jtbtzeh', '{"type":"question","id":0,"time":"2026-12-25T21:11:41.604693Z","run_id":"r-7jtbtzeh","session":null,"question_id":"q-dvqfvp3r","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (139, 'r-7jtbtzeh', '{"type":"stage","id":0,"time":"2026-12-25T21:11:41.606202Z","run_id":"r-7jtbtzeh","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-dvqfvp3r of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (140, 'r-7jtbtzeh', '{"type":"notice","id":0,"time":"2026-12-25T21:11:41.606202Z","run_id":"r-7jtbtzeh","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (141, 'r-7jtbtzeh', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.606202Z","run_id":"r-7jtbtzeh","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-dvqfvp3r of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (142, 'r-7jtbtzeh', '{"type":"notice","id":0,"time":"2026-12-25T21:11:41.610218Z","run_id":"r-7jtbtzeh","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (143, 'r-a6er93ug', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.751753Z","run_id":"r-a6er93ug","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (144, 'r-a6er93ug', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.759441Z","run_id":"r-a6er93ug","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (145, 'r-a6er93ug', '{"type":"stage","id":0,"time":"2026-12-25T21:11:41.803623Z","run_id":"r-a6er93ug","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (146, 'r-a6er93ug', '{"type":"stage","id":0,"time":"2026-12-25T21:11:41.804894Z","run_id":"r-a6er93ug","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (147, 'r-a6er93ug', '{"type":"context","id":0,"time":"2026-12-25T21:11:41.806308Z","run_id":"r-a6er93ug","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (148, 'r-a6er93ug', '{"type":"stage","id":0,"time":"2026-12-25T21:11:41.811249Z","run_id":"r-a6er93ug","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.007622,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (149, 'r-a6er93ug', '{"type":"notice","id":0,"time":"2026-12-25T21:11:41.836542Z","run_id":"r-a6er93ug","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (150, 'r-a6er93ug', '{"type":"run","id":0,"time":"2026-12-25T21:11:41.836542Z","run_id":"r-a6er93ug","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.099292,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (151, 'r-a6er93ug', '{"type":"notice","id":0,"time":"2026-12-25T21:11:42.038707Z","run_id":"r-a6er93ug","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (152, 'r-a6er93ug', '{"type":"task","id":0,"time":"2026-12-25T21:11:42.038707Z","run_id":"r-a6er93ug","session":null,"task":"PROJEC-1","change":"revised","by":"person"}');
INSERT INTO events VALUES (153, 'r-a6er93ug', '{"type":"task","id":0,"time":"2026-12-25T21:11:42.038707Z","run_id":"r-a6er93ug","session":null,"task":"PROJEC-1","change":"comment","by":"person"}');
INSERT INTO events VALUES (154, 'r-f6nwxjw9', '{"type":"run","id":0,"time":"2026-12-25T21:11:42.038707Z","run_id":"r-f6nwxjw9","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (155, 'r-f6nwxjw9', '{"type":"run","id":0,"time":"2026-12-25T21:11:42.044021Z","run_id":"r-f6nwxjw9","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (156, 'r-f6nwxjw9', '{"type":"stage","id":0,"time":"2026-12-25T21:11:42.045692Z","run_id":"r-f6nwxjw9","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (157, 'r-f6nwxjw9', '{"type":"stage","id":0,"time":"2026-12-25T21:11:42.046919Z","run_id":"r-f6nwxjw9","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (158, 'r-f6nwxjw9', '{"type":"context","id":0,"time":"2026-12-25T21:11:42.048546Z","run_id":"r-f6nwxjw9","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (159, 'r-f6nwxjw9', '{"type":"stage","id":0,"time":"2026-12-25T21:11:42.053347Z","run_id":"r-f6nwxjw9","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.007617,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (160, 'r-f6nwxjw9', '{"type":"notice","id":0,"time":"2026-12-25T21:11:42.077213Z","run_id":"r-f6nwxjw9","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (161, 'r-f6nwxjw9', '{"type":"run","id":0,"time":"2026-12-25T21:11:42.077213Z","run_id":"r-f6nwxjw9","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.043535,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (162, 'r-f6nwxjw9', '{"type":"notice","id":0,"time":"2026-12-25T21:11:42.283899Z","run_id":"r-f6nwxjw9","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (163, 'r-f6nwxjw9', '{"type":"task","id":0,"time":"2026-12-25T21:11:42.283899Z","run_id":"r-f6nwxjw9","session":null,"task":"PROJEC-1","change":"rejected","by":"person"}');
INSERT INTO events VALUES (164, 'r-rxx53gr3', '{"type":"run","id":0,"time":"2026-12-25T21:11:42.436267Z","run_id":"r-rxx53gr3","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (165, 'r-rxx53gr3', '{"type":"run","id":0,"time":"2026-12-25T21:11:42.441953Z","run_id":"r-rxx53gr3","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (166, 'r-rxx53gr3', '{"type":"stage","id":0,"time":"2026-12-25T21:11:42.571447Z","run_id":"r-rxx53gr3","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (167, 'r-rxx53gr3', '{"type":"stage","id":0,"time":"2026-12-25T21:11:42.577155Z","run_id":"r-rxx53gr3","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (168, 'r-rxx53gr3', '{"type":"context","id":0,"time":"2026-12-25T21:11:42.583952Z","run_id":"r-rxx53gr3","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (169, 'r-rxx53gr3', '{"type":"stage","id":0,"time":"2026-12-25T21:11:42.596936Z","run_id":"r-rxx53gr3","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.025501,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (170, 'r-rxx53gr3', '{"type":"notice","id":0,"time":"2026-12-25T21:11:42.634568Z","run_id":"r-rxx53gr3","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (171, 'r-rxx53gr3', '{"type":"run","id":0,"time":"2026-12-25T21:11:42.634568Z","run_id":"r-rxx53gr3","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":0.219585,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (172, 'r-rxx53gr3', '{"type":"task","id":0,"time":"2026-12-25T21:11:42.741385Z","run_id":"r-rxx53gr3","session":null,"task":"PROJEC-2","change":"comment","by":"person"}');
INSERT INTO events VALUES (173, 'r-rxx53gr3', '{"type":"task","id":0,"time":"2026-12-25T21:11:42.855267Z","run_id":"r-rxx53gr3","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (174, 'r-rxx53gr3', '{"type":"task","id":0,"time":"2026-12-25T21:11:42.965178Z","run_id":"r-rxx53gr3","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (175, 'r-z336phv2', '{"type":"run","id":0,"time":"2026-12-25T21:11:43.093092Z","run_id":"r-z336phv2","session":null,"pipeline":"workflow","status":"running","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (176, 'r-h2erfagj', '{"type":"run","id":0,"time":"2026-12-25T21:11:43.263116Z","run_id":"r-h2erfagj","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (177, 'r-h2erfagj', '{"type":"run","id":0,"time":"2026-12-25T21:11:43.267734Z","run_id":"r-h2erfagj","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (178, 'r-h2erfagj', '{"type":"stage","id":0,"time":"2026-12-25T21:11:43.267734Z","run_id":"r-h2erfagj","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (179, 'r-h2erfagj', '{"type":"stage","id":0,"time":"2026-12-25T21:11:43.274838Z","run_id":"r-h2erfagj","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.007079,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (180, 'r-h2erfagj', '{"type":"run","id":0,"time":"2026-12-25T21:11:43.283848Z","run_id":"r-h2erfagj","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":0.022605,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (181, 'r-z336phv2', '{"type":"notice","id":0,"time":"2026-12-25T21:11:43.541889Z","run_id":"r-z336phv2","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (182, 'r-z336phv2', '{"type":"run","id":0,"time":"2026-12-25T21:11:43.541889Z","run_id":"r-z336phv2","session":null,"pipeline":"workflow","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.450911,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (183, NULL, '{"type":"routine","id":0,"time":"2026-12-25T21:11:44.323746Z","run_id":null,"session":null,"routine":"morning","change":"added"}');
INSERT INTO events VALUES (184, 'r-ppq4awzu', '{"type":"run","id":0,"time":"2026-12-25T21:11:44.553896Z","run_id":"r-ppq4awzu","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (185, NULL, '{"type":"firing","id":0,"time":"2026-12-25T21:11:44.553896Z","run_id":null,"session":null,"routine":"morning","firing":"f-pa553dhz","status":"queued","reason":null,"task":"PROJEC-4"}');
INSERT INTO events VALUES (186, 'r-ppq4awzu', '{"type":"run","id":0,"time":"2026-12-25T21:11:44.563632Z","run_id":"r-ppq4awzu","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (187, 'r-ppq4awzu', '{"type":"stage","id":0,"time":"2026-12-25T21:11:44.563632Z","run_id":"r-ppq4awzu","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (188, 'r-ppq4awzu', '{"type":"stage","id":0,"time":"2026-12-25T21:11:44.571230Z","run_id":"r-ppq4awzu","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.007558,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (189, 'r-ppq4awzu', '{"type":"notice","id":0,"time":"2026-12-25T21:11:44.576451Z","run_id":"r-ppq4awzu","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (190, 'r-ppq4awzu', '{"type":"run","id":0,"time":"2026-12-25T21:11:44.576451Z","run_id":"r-ppq4awzu","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":0.023523,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (191, NULL, '{"type":"routine","id":0,"time":"2026-12-25T21:11:44.902436Z","run_id":null,"session":null,"routine":"broken","change":"added"}');
INSERT INTO events VALUES (192, 'r-exbvn5mg', '{"type":"run","id":0,"time":"2026-12-25T21:11:45.064420Z","run_id":"r-exbvn5mg","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (193, NULL, '{"type":"firing","id":0,"time":"2026-12-25T21:11:45.064420Z","run_id":null,"session":null,"routine":"broken","firing":"f-zzaufb4v","status":"queued","reason":null,"task":"PROJEC-5"}');
INSERT INTO events VALUES (194, 'r-exbvn5mg', '{"type":"run","id":0,"time":"2026-12-25T21:11:45.068948Z","run_id":"r-exbvn5mg","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (195, 'r-exbvn5mg', '{"type":"stage","id":0,"time":"2026-12-25T21:11:45.068948Z","run_id":"r-exbvn5mg","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (196, 'r-exbvn5mg', '{"type":"stage","id":0,"time":"2026-12-25T21:11:45.074833Z","run_id":"r-exbvn5mg","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (197, 'r-exbvn5mg', '{"type":"stage","id":0,"time":"2026-12-25T21:11:45.086396Z","run_id":"r-exbvn5mg","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (198, 'r-exbvn5mg', '{"type":"stage","id":0,"time":"2026-12-25T21:11:45.092398Z","run_id":"r-exbvn5mg","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.023422,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (199, 'r-exbvn5mg', '{"type":"notice","id":0,"time":"2026-12-25T21:11:45.092398Z","run_id":"r-exbvn5mg","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (200, 'r-exbvn5mg', '{"type":"run","id":0,"time":"2026-12-25T21:11:45.092398Z","run_id":"r-exbvn5mg","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":0.028866,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (201, NULL, '{"type":"routine","id":0,"time":"2026-12-25T21:11:45.092398Z","run_id":null,"session":null,"routine":"broken","change":"paused"}');
INSERT INTO events VALUES (202, NULL, '{"type":"alert","id":0,"time":"2026-12-25T21:11:45.092398Z","run_id":null,"session":null,"alert_id":"a-8emkdxmp","reason":"the routine broken has paused itself, since it has failed: a: exit status 3"}');
INSERT INTO events VALUES (203, NULL, '{"type":"routine","id":0,"time":"2026-12-25T21:11:45.320993Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (204, NULL, '{"type":"routine","id":0,"time":"2026-12-25T21:11:45.423764Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (205, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.529254Z","run_id":null,"session":"lead","message_id":"m-fnnt26v7","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (206, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.577757Z","run_id":null,"session":"lead","message_id":"m-fnnt26v7","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (207, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:45.610563Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (208, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.612276Z","run_id":null,"session":"lead","message_id":"m-fnnt26v7","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (209, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.621272Z","run_id":null,"session":"lead","message_id":"m-fnnt26v7","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (210, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:45.656056Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (211, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.793664Z","run_id":null,"session":"lead","message_id":"m-pc2qg99g","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (212, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T21:11:45.793664Z","run_id":null,"session":"lead","compaction_id":"c-7e74bab5","step":"preparing","outcome":null,"reason":null}');
INSERT INTO events VALUES (213, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.803005Z","run_id":null,"session":"lead","message_id":"m-pc2qg99g","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (214, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:45.835211Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (215, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.840576Z","run_id":null,"session":"lead","message_id":"m-pc2qg99g","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (216, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.845549Z","run_id":null,"session":"lead","message_id":"m-pc2qg99g","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (217, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:45.865810Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (218, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.868181Z","run_id":null,"session":"lead","message_id":"m-7nyetaag","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (219, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T21:11:45.868181Z","run_id":null,"session":"lead","compaction_id":"c-7e74bab5","step":"compacting","outcome":null,"reason":null}');
INSERT INTO events VALUES (220, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.906912Z","run_id":null,"session":"lead","message_id":"m-7nyetaag","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (221, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:45.938330Z","run_id":null,"session":"lead","state":"compacting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (222, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.944071Z","run_id":null,"session":"lead","message_id":"m-7nyetaag","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (223, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.950370Z","run_id":null,"session":"lead","message_id":"m-gtqrjaeh","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (224, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T21:11:45.950370Z","run_id":null,"session":"lead","compaction_id":"c-7e74bab5","step":"compacted","outcome":null,"reason":null}');
INSERT INTO events VALUES (225, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:45.952163Z","run_id":null,"session":"lead","message_id":"m-gtqrjaeh","state":"queued","held_because":"the agent is compacting","stuck":false}');
INSERT INTO events VALUES (226, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:45.956097Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (227, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.001278Z","run_id":null,"session":"lead","message_id":"m-gtqrjaeh","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (228, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:46.038435Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (229, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.040508Z","run_id":null,"session":"lead","message_id":"m-gtqrjaeh","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (230, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.046861Z","run_id":null,"session":"lead","message_id":"m-gtqrjaeh","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (231, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.067283Z","run_id":null,"session":"lead","message_id":"m-suu2rpmq","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (232, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T21:11:46.067283Z","run_id":null,"session":"lead","compaction_id":"c-7e74bab5","step":"restoring","outcome":null,"reason":null}');
INSERT INTO events VALUES (233, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.069244Z","run_id":null,"session":"lead","message_id":"m-suu2rpmq","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (234, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:46.073007Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (235, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.117819Z","run_id":null,"session":"lead","message_id":"m-suu2rpmq","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (236, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:46.149502Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (237, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.150836Z","run_id":null,"session":"lead","message_id":"m-suu2rpmq","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (238, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.155816Z","run_id":null,"session":"lead","message_id":"m-suu2rpmq","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (239, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.174342Z","run_id":null,"session":"lead","message_id":"m-aek8d9aa","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (240, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T21:11:46.174342Z","run_id":null,"session":"lead","compaction_id":"c-7e74bab5","step":"auditing","outcome":null,"reason":null}');
INSERT INTO events VALUES (241, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.175859Z","run_id":null,"session":"lead","message_id":"m-aek8d9aa","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (242, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:46.179618Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (243, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.224706Z","run_id":null,"session":"lead","message_id":"m-aek8d9aa","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (244, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:46.258633Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (245, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.260326Z","run_id":null,"session":"lead","message_id":"m-aek8d9aa","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (246, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.264750Z","run_id":null,"session":"lead","message_id":"m-aek8d9aa","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (247, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T21:11:46.287415Z","run_id":null,"session":"lead","compaction_id":"c-7e74bab5","step":null,"outcome":"completed","reason":null}');
INSERT INTO events VALUES (248, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:46.293639Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (249, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:46.438699Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":true}');
INSERT INTO events VALUES (250, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.587704Z","run_id":null,"session":"lead","message_id":"m-vbn5cepk","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (251, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.591882Z","run_id":null,"session":"lead","message_id":"m-vbn5cepk","state":"queued","held_because":"a person holds the session","stuck":false}');
INSERT INTO events VALUES (252, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:46.717799Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":true,"held":true}');
INSERT INTO events VALUES (253, NULL, '{"type":"message","id":0,"time":"2026-12-25T21:11:46.757383Z","run_id":null,"session":"lead","message_id":"m-vbn5cepk","state":"cancelled","held_because":"the session was stopped","stuck":false}');
INSERT INTO events VALUES (254, NULL, '{"type":"session","id":0,"time":"2026-12-25T21:11:46.757383Z","run_id":null,"session":"lead","state":"exited","reason":"the session was stopped","closing":false,"held":true}');
INSERT INTO events VALUES (255, 'r-7w65serk', '{"type":"run","id":0,"time":"2026-12-25T21:11:48.938697Z","run_id":"r-7w65serk","session":null,"pipeline":"remote","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (256, 'r-7w65serk', '{"type":"run","id":0,"time":"2026-12-25T21:11:48.948197Z","run_id":"r-7w65serk","session":null,"pipeline":"remote","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (257, 'r-7w65serk', '{"type":"stage","id":0,"time":"2026-12-25T21:11:48.948197Z","run_id":"r-7w65serk","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":"big","status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (258, 'r-7w65serk', '{"type":"placed","id":0,"time":"2026-12-25T21:11:49.619068Z","run_id":"r-7w65serk","session":null,"stage":"a","execution":1,"attempt":1,"pool":"big","machine":"host-784f2b"}');
INSERT INTO events VALUES (259, 'r-7w65serk', '{"type":"stage","id":0,"time":"2026-12-25T21:11:49.762560Z","run_id":"r-7w65serk","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":"big","status":"completed","reason":null,"details":[],"faults":[],"output":"far","seconds":0.814464,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (260, 'r-7w65serk', '{"type":"notice","id":0,"time":"2026-12-25T21:11:49.762560Z","run_id":"r-7w65serk","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (261, 'r-7w65serk', '{"type":"run","id":0,"time":"2026-12-25T21:11:49.762560Z","run_id":"r-7w65serk","session":null,"pipeline":"remote","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":0.831643,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (262, 'r-7w65serk', '{"type":"notice","id":0,"time":"2026-12-25T21:11:49.766683Z","run_id":"r-7w65serk","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (263, 'r-wxqpbqp7', '{"type":"run","id":0,"time":"2026-12-25T21:11:50.002289Z","run_id":"r-wxqpbqp7","session":null,"pipeline":"pipeline","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (264, 'r-wxqpbqp7', '{"type":"run","id":0,"time":"2026-12-25T21:11:50.012173Z","run_id":"r-wxqpbqp7","session":null,"pipeline":"pipeline","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (265, 'r-wxqpbqp7', '{"type":"stage","id":0,"time":"2026-12-25T21:11:50.012173Z","run_id":"r-wxqpbqp7","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (266, 'r-wxqpbqp7', '{"type":"stage","id":0,"time":"2026-12-25T21:11:50.576087Z","run_id":"r-wxqpbqp7","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"lost","reason":"the supervisor stopped while `hang` may have been at work","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (267, 'r-wxqpbqp7', '{"type":"notice","id":0,"time":"2026-12-25T21:11:50.576087Z","run_id":"r-wxqpbqp7","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (268, 'r-wxqpbqp7', '{"type":"run","id":0,"time":"2026-12-25T21:11:50.576087Z","run_id":"r-wxqpbqp7","session":null,"pipeline":"pipeline","status":"blocked","reason":"a: the supervisor stopped while `hang` may have been at work","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (269, NULL, '{"type":"pause","id":0,"time":"2026-12-25T21:11:50.687984Z","run_id":null,"session":null,"paused":true}');
INSERT INTO firings VALUES (1, 'f-pa553dhz', 'o-rcfyn8db', 1, NULL, 'manual', '2026-12-25T21:11:44.539470+00:00', 1, 'Etc/UTC', 'completed', NULL, 'PROJEC-4', 'r-ppq4awzu', '{}', 'null', 'c48a443e9d032057ef9985f5', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-25T21:11:44.539470+00:00', '2026-12-25T21:11:44.563632+00:00', '2026-12-25T21:11:44.576451+00:00');
INSERT INTO firings VALUES (2, 'f-zzaufb4v', 'o-y5erx2dn', 1, NULL, 'manual', '2026-12-25T21:11:45.049972+00:00', 1, 'Etc/UTC', 'failed', 'a: exit status 3', 'PROJEC-5', 'r-exbvn5mg', '{}', 'null', '5291ed946045e79047695fcf', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-25T21:11:45.049972+00:00', '2026-12-25T21:11:45.068948+00:00', '2026-12-25T21:11:45.092398+00:00');
INSERT INTO iterations VALUES ('r-ztkfk3xw', 7, 1, '{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-25T21:11:40.299564Z","ended_at":"2026-12-25T21:11:40.325463Z"}');
INSERT INTO iterations VALUES ('r-ztkfk3xw', 7, 2, '{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-25T21:11:40.325463Z","ended_at":"2026-12-25T21:11:40.348505Z"}');
INSERT INTO keys VALUES ('answer', '50bc067e7cd7fc14f6c908fd', 'q-yk2x4aty');
INSERT INTO keys VALUES ('comment', '968d725364c6afaf253a832a', 't-cu47s5a6');
INSERT INTO keys VALUES ('compaction', '179eb8f52b9b6c06cce5e091', 'c-7e74bab5');
INSERT INTO keys VALUES ('document', '4cf0941ef03dbb400dc46934', '2');
INSERT INTO keys VALUES ('document', 'f0d7b6b762259a9700738cd9', '1');
INSERT INTO keys VALUES ('event', 'r-a6er93ug.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-f6nwxjw9.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-rxx53gr3.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ztkfk3xw.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ztkfk3xw.3.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ztkfk3xw.4.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ztkfk3xw.5.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ztkfk3xw.6.1.after0', 'logged');
INSERT INTO keys VALUES ('message:lead', 'send 60e8543b64c051536475330f', 'm-vbn5cepk');
INSERT INTO keys VALUES ('message:lead', 'send ea83d7cf1070b8d87bb7f5cc', 'm-fnnt26v7');
INSERT INTO keys VALUES ('message:r-ztkfk3xw-pane', 'prompt r-ztkfk3xw.2.1', 'm-a4v9y4vr');
INSERT INTO keys VALUES ('routine', '043e0882f7745202903212c1', 'o-rcfyn8db');
INSERT INTO keys VALUES ('routine', '1db150448dfa3a9f2d80f1e0', 'o-rcfyn8db');
INSERT INTO keys VALUES ('routine', '84e26503e2a50d398e63315d', 'o-y5erx2dn');
INSERT INTO keys VALUES ('run', '35f5443272da564cad6c7ded', 'r-wxqpbqp7');
INSERT INTO keys VALUES ('run', '37af22dbc790ae0a1b263f5d', 'r-ztkfk3xw');
INSERT INTO keys VALUES ('run', '45619b4ba908548f459e8d7a', 'r-zfba7wvw');
INSERT INTO keys VALUES ('run', '66d5c50d3102f9ad4c9e8503', 'r-z336phv2');
INSERT INTO keys VALUES ('run', 'a45887eca5f10deed2e94806', 'r-z336phv2');
INSERT INTO keys VALUES ('run', 'c9322e27f37c1c9fc69f2615', 'r-7w65serk');
INSERT INTO keys VALUES ('run', 'd26c749b8ef260b352acb6ae', 'r-nxmdnmjv');
INSERT INTO keys VALUES ('run', 'e5a94cbfdd9f75f7eeabcac1', 'r-b8zrt7vw');
INSERT INTO keys VALUES ('run', 'f6071a355d2f232fdad39f06', 'r-7jtbtzeh');
INSERT INTO keys VALUES ('run', 'r-ztkfk3xw.7.1.0', 'r-gsvtenpq');
INSERT INTO keys VALUES ('run', 'r-ztkfk3xw.7.2.0', 'r-bhhpuz7z');
INSERT INTO keys VALUES ('run', 'r-ztkfk3xw.8.1.None', 'r-3mc7c93h');
INSERT INTO keys VALUES ('run', 'r-ztkfk3xw.9.1.0', 'r-vxvmw8r4');
INSERT INTO keys VALUES ('run', 'r-ztkfk3xw.9.1.1', 'r-c4jub6dr');
INSERT INTO keys VALUES ('run', 'task t-2zgr54v3 1', 'r-a6er93ug');
INSERT INTO keys VALUES ('run', 'task t-2zgr54v3 2', 'r-f6nwxjw9');
INSERT INTO keys VALUES ('run', 'task t-6nke3rdd 1', 'r-ppq4awzu');
INSERT INTO keys VALUES ('run', 'task t-aveq6zcz 1', 'r-h2erfagj');
INSERT INTO keys VALUES ('run', 'task t-bvm4umss 1', 'r-exbvn5mg');
INSERT INTO keys VALUES ('run', 'task t-cu47s5a6 1', 'r-rxx53gr3');
INSERT INTO keys VALUES ('session', '87248faa99701f4b9b881776', 'lead');
INSERT INTO keys VALUES ('session', 'prompt r-ztkfk3xw.2.1', 'r-ztkfk3xw-pane');
INSERT INTO keys VALUES ('task', '2ae9cc3849b8f8f4ecba61db', 't-cu47s5a6');
INSERT INTO keys VALUES ('task', '6212ae50e4cb804b2b49b749', 't-2zgr54v3');
INSERT INTO keys VALUES ('task', 'a053a446e21bd82d1a4f8391', 't-aveq6zcz');
INSERT INTO keys VALUES ('task', 'f-pa553dhz', 't-6nke3rdd');
INSERT INTO keys VALUES ('task', 'f-zzaufb4v', 't-bvm4umss');
INSERT INTO keys VALUES ('task', 'f164bd3292b8be78ebd7028b', 't-2zgr54v3');
INSERT INTO keys VALUES ('trigger', 'a11e8b4cfb3be188c82fef1c', 'g-jcc2nzgw');
INSERT INTO messages VALUES (1, 'm-a4v9y4vr', 'r-ztkfk3xw-pane', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-25T21:11:37.754809+00:00', '2026-12-25T21:11:38.557699+00:00', '2026-12-25T21:11:38.585673+00:00', '## The run''s input
[1, "é"]

## Your task
Build.

When you have finished, end your reply with your report: a JSON value in a fenced code block marked json, with nothing after it.
An object with a short "summary" will do.');
INSERT INTO messages VALUES (9, 'm-fnnt26v7', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-25T21:11:45.529254+00:00', '2026-12-25T21:11:45.595717+00:00', '2026-12-25T21:11:45.621272+00:00', 'Build.');
INSERT INTO messages VALUES (15, 'm-pc2qg99g', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'prepare', 0, 1, 1, 1, '2026-12-25T21:11:45.793664+00:00', '2026-12-25T21:11:45.819739+00:00', '2026-12-25T21:11:45.845549+00:00', 'Your context (0% used) is about to be compacted. First write a restore map for yourself, to the file "@ROOT@/project/.cuelight-maps/lead.c-7e74bab5.md". Put in it your goal, what is done, what comes next, the decisions made and why, what you were told to do or to avoid, and the files that you must read again. Any summary of this conversation should name that file.

Its last line must be: <!-- cuelight-map-complete c-7e74bab5 -->

If you cannot write there, give the map as your reply, with the same last line. Then end your turn, and start no other work.');
INSERT INTO messages VALUES (21, 'm-7nyetaag', 'lead', 'delivered', 'screen', NULL, NULL, 0, 0, 'compact', 0, 1, 1, 1, '2026-12-25T21:11:45.868181+00:00', '2026-12-25T21:11:45.923528+00:00', '2026-12-25T21:11:45.944071+00:00', '/compact Keep the goal, the state of the work and all standing instructions. Note that the user has asked for a restore and an audit, in messages from Cuelight that will follow. Name the restore map, "@ROOT@/project/.cuelight-maps/lead.c-7e74bab5.md".');
INSERT INTO messages VALUES (26, 'm-gtqrjaeh', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'boundary', 0, 1, 1, 1, '2026-12-25T21:11:45.950370+00:00', '2026-12-25T21:11:46.020986+00:00', '2026-12-25T21:11:46.046861+00:00', 'Your context has just been compacted. Reply with the one word READY, and do nothing else. The next message says how to pick up your work.');
INSERT INTO messages VALUES (33, 'm-suu2rpmq', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'restore', 0, 1, 1, 1, '2026-12-25T21:11:46.067283+00:00', '2026-12-25T21:11:46.134364+00:00', '2026-12-25T21:11:46.155816+00:00', 'Your context was compacted, so restore it now. Read your restore map, "@ROOT@/project/.cuelight-maps/lead.c-7e74bab5.md", and then every file that it lists.

Cuelight has no stage or open run on record for you.

Then say in a few lines where you stand, and end your turn without starting other work.');
INSERT INTO messages VALUES (40, 'm-aek8d9aa', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'audit', 0, 1, 1, 1, '2026-12-25T21:11:46.174342+00:00', '2026-12-25T21:11:46.242311+00:00', '2026-12-25T21:11:46.264750+00:00', 'Audit your restore. List each file that your work depends on as FULL, PARTIAL or NOT_READ, by how much of it you have read since the compaction. Read what is missing. End with the final list, and with anything that you could not recover.');
INSERT INTO messages VALUES (47, 'm-vbn5cepk', 'lead', 'cancelled', NULL, 'the session was stopped', '2026-12-25T21:11:46.757383+00:00', 0, 0, NULL, 0, 0, 0, 0, '2026-12-25T21:11:46.587704+00:00', NULL, NULL, 'This one is held.');
INSERT INTO notices VALUES (1, 'r-ztkfk3xw', 1, 'completed', NULL, 'lead', '2026-12-25T21:11:40.389767+00:00', 1, NULL, NULL);
INSERT INTO notices VALUES (2, 'r-nxmdnmjv', 1, 'failed', 'a: exit status 3', NULL, '2026-12-25T21:11:40.615796+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (3, 'r-b8zrt7vw', 1, 'blocked', 'a: it asks q-yk2x4aty of anyone: For whom? (one of: staff, public)', NULL, '2026-12-25T21:11:40.780155+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (4, 'r-b8zrt7vw', 2, 'completed', NULL, NULL, '2026-12-25T21:11:41.082176+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (5, 'r-zfba7wvw', 1, 'blocked', 'a: it asks q-yxdubke2 of anyone: Why? (text)', NULL, '2026-12-25T21:11:41.311316+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (6, 'r-zfba7wvw', 2, 'cancelled', NULL, NULL, '2026-12-25T21:11:41.445310+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (7, 'r-7jtbtzeh', 1, 'blocked', 'a: it asks q-dvqfvp3r of anyone: Why? (text)', NULL, '2026-12-25T21:11:41.606202+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (8, 'r-a6er93ug', 1, 'completed', NULL, NULL, '2026-12-25T21:11:41.836542+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (9, 'r-f6nwxjw9', 1, 'completed', NULL, NULL, '2026-12-25T21:11:42.077213+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (10, 'r-rxx53gr3', 1, 'completed', NULL, NULL, '2026-12-25T21:11:42.634568+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (11, 'r-z336phv2', 1, 'completed', NULL, NULL, '2026-12-25T21:11:43.541889+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (12, 'r-ppq4awzu', 1, 'completed', NULL, NULL, '2026-12-25T21:11:44.576451+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (13, 'r-exbvn5mg', 1, 'failed', 'a: exit status 3', NULL, '2026-12-25T21:11:45.092398+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (14, 'r-7w65serk', 1, 'completed', NULL, NULL, '2026-12-25T21:11:49.762560+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (15, 'r-wxqpbqp7', 1, 'blocked', 'a: the supervisor stopped while `hang` may have been at work', NULL, '2026-12-25T21:11:50.576087+00:00', 0, 'pushed', NULL);
INSERT INTO parts VALUES ('r-wxqpbqp7.1.1', 0, '{"a":1}');
INSERT INTO parts VALUES ('r-wxqpbqp7.1.1', 1, NULL);
INSERT INTO patches VALUES ('r-a6er93ug', X'64696666202D2D67697420612F722D61366572393375672E74787420622F722D61366572393375672E7478740A6E65772066696C65206D6F6465203130303634340A696E64657820303030303030302E2E363864366634320A2D2D2D202F6465762F6E756C6C0A2B2B2B20622F722D61366572393375672E7478740A4040202D302C30202B312040400A2B7468C3A90A');
INSERT INTO patches VALUES ('r-f6nwxjw9', X'64696666202D2D67697420612F722D61366572393375672E74787420622F722D61366572393375672E7478740A6E65772066696C65206D6F6465203130303634340A696E64657820303030303030302E2E363864366634320A2D2D2D202F6465762F6E756C6C0A2B2B2B20622F722D61366572393375672E7478740A4040202D302C30202B312040400A2B7468C3A90A64696666202D2D67697420612F722D66366E77786A77392E74787420622F722D66366E77786A77392E7478740A6E65772066696C65206D6F6465203130303634340A696E64657820303030303030302E2E363864366634320A2D2D2D202F6465762F6E756C6C0A2B2B2B20622F722D66366E77786A77392E7478740A4040202D302C30202B312040400A2B7468C3A90A');
INSERT INTO patches VALUES ('r-rxx53gr3', X'64696666202D2D67697420612F722D72787835336772332E74787420622F722D72787835336772332E7478740A6E65772066696C65206D6F6465203130303634340A696E64657820303030303030302E2E363864366634320A2D2D2D202F6465762F6E756C6C0A2B2B2B20622F722D72787835336772332E7478740A4040202D302C30202B312040400A2B7468C3A90A');
INSERT INTO patches VALUES ('r-h2erfagj', X'');
INSERT INTO patches VALUES ('r-ppq4awzu', X'');
INSERT INTO placements VALUES ('r-7w65serk.1.1', 'r-7w65serk', 1, 1, 'big', '{"address":"127.0.0.1:44409","namespace":"default","tls":null,"api_key_file":null}', 'host-784f2b', 1);
INSERT INTO prefixes VALUES ('PROJEC', 5);
INSERT INTO questions VALUES (1, 'q-yk2x4aty', '4d0601ad8922452e676d3211739e5c948fc3869819a46c4d048db95cad58e5cd', '4d0601ad8922452e676d3211739e5c948fc3869819a46c4d048db95cad58e5cd', '@ROOT@/project', 'remembering', 'r-b8zrt7vw', 'a', NULL, 'a', 'choice', 'For whom?', NULL, '{"enum":["staff","public"]}', 'anyone', 'project', '@ROOT@/project', NULL, 'answered', 0, '"staff"', 'person', '["r-b8zrt7vw"]', '2026-12-25T21:11:40.777167+00:00', '2026-12-25T21:11:41.077731+00:00', NULL);
INSERT INTO questions VALUES (2, 'q-yxdubke2', '549f692612740045151a8cded0c8931e9efcd1c72feb79179b29069cdaed38d5', '549f692612740045151a8cded0c8931e9efcd1c72feb79179b29069cdaed38d5', '@ROOT@/project', 'waiting', 'r-zfba7wvw', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-zfba7wvw.1.1 a', NULL, 'withdrawn', 0, 'null', NULL, '[]', '2026-12-25T21:11:41.309705+00:00', NULL, NULL);
INSERT INTO questions VALUES (3, 'q-dvqfvp3r', 'c7bd0b3d551ce60c5d08045ac7d75c882dd0f20524aea3fb1a715bf09b85eb80', 'c7bd0b3d551ce60c5d08045ac7d75c882dd0f20524aea3fb1a715bf09b85eb80', '@ROOT@/project', 'waiting', 'r-7jtbtzeh', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-7jtbtzeh.1.1 a', NULL, 'pending', 0, 'null', NULL, '[]', '2026-12-25T21:11:41.604560+00:00', NULL, NULL);
INSERT INTO results VALUES ('r-a6er93ug', 't-2zgr54v3', 1, '89ca68262cf1d9c1c91061efbbb86e8c529d51cc0790609e60b8116867a2bb26', '{}', '["r-a6er93ug.txt"]', 1, '2026-12-25T21:11:41.834670+00:00', 'revised', 'person', '2026-12-25T21:11:42.038707+00:00', 'Again.', NULL);
INSERT INTO results VALUES ('r-f6nwxjw9', 't-2zgr54v3', 2, 'c6a7495dfb902a5b7bee333912215811d59ac4588d840caf76ee4b6d96ad02b3', '{}', '["r-a6er93ug.txt","r-f6nwxjw9.txt"]', 1, '2026-12-25T21:11:42.075307+00:00', 'rejected', 'person', '2026-12-25T21:11:42.283899+00:00', 'No.', NULL);
INSERT INTO results VALUES ('r-rxx53gr3', 't-cu47s5a6', 1, '2336d9d008e1c9594e520d5af58d772ba5f6c4af57f26e75bde7d9fea34f1a3d', '{}', '["r-rxx53gr3.txt"]', 1, '2026-12-25T21:11:42.632688+00:00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO results VALUES ('r-h2erfagj', 't-aveq6zcz', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 1, '2026-12-25T21:11:43.280700+00:00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO results VALUES ('r-ppq4awzu', 't-6nke3rdd', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 0, '2026-12-25T21:11:44.574878+00:00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO routine_revisions VALUES ('o-rcfyn8db', 1, '{"title":"morning","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-25T21:11:44.323746+00:00');
INSERT INTO routine_revisions VALUES ('o-y5erx2dn', 1, '{"title":"broken","instructions":"1","agent":null,"pipeline":"failing","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-25T21:11:44.902436+00:00');
INSERT INTO routine_revisions VALUES ('o-rcfyn8db', 2, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-25T21:11:45.320993+00:00');
INSERT INTO routine_revisions VALUES ('o-rcfyn8db', 3, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true},{"kind":"webhook","cron":null,"tz":null,"every":null,"signing":"bearer","enabled":true}]', 'person', '2026-12-25T21:11:45.423764+00:00');
INSERT INTO routines VALUES ('o-rcfyn8db', 'morning', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 3, 'Each new year', '1', NULL, 'item', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 0, NULL, 0, 0, '2026-12-25T21:11:44.306171+00:00', '2026-12-25T21:11:45.423764+00:00');
INSERT INTO routines VALUES ('o-y5erx2dn', 'broken', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 1, 'broken', '1', NULL, 'failing', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 1, 'it has failed: a: exit status 3', 1, 0, '2026-12-25T21:11:44.885846+00:00', '2026-12-25T21:11:44.902436+00:00');
INSERT INTO runs VALUES (1, 'r-ztkfk3xw', 'p', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, NULL, 0, NULL, NULL, '{"a":1}', '2026-12-25T21:11:37.729134+00:00', '2026-12-25T21:11:40.389767+00:00', NULL, 0.0);
INSERT INTO runs VALUES (2, 'r-gsvtenpq', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-ztkfk3xw', 1, NULL, NULL, 'null', '2026-12-25T21:11:40.301258+00:00', '2026-12-25T21:11:40.311233+00:00', NULL, 0.0);
INSERT INTO runs VALUES (3, 'r-bhhpuz7z', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-ztkfk3xw', 1, NULL, NULL, 'null', '2026-12-25T21:11:40.327853+00:00', '2026-12-25T21:11:40.335947+00:00', NULL, 0.0);
INSERT INTO runs VALUES (4, 'r-3mc7c93h', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-ztkfk3xw', 1, NULL, NULL, 'null', '2026-12-25T21:11:40.351666+00:00', '2026-12-25T21:11:40.359941+00:00', NULL, 0.0);
INSERT INTO runs VALUES (5, 'r-vxvmw8r4', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-ztkfk3xw', 1, NULL, NULL, 'null', '2026-12-25T21:11:40.368797+00:00', '2026-12-25T21:11:40.377345+00:00', NULL, 0.0);
INSERT INTO runs VALUES (6, 'r-c4jub6dr', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-ztkfk3xw', 1, NULL, NULL, 'null', '2026-12-25T21:11:40.379629+00:00', '2026-12-25T21:11:40.387481+00:00', NULL, 0.0);
INSERT INTO runs VALUES (7, 'r-nxmdnmjv', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T21:11:40.591823+00:00', '2026-12-25T21:11:40.615796+00:00', NULL, 0.0);
INSERT INTO runs VALUES (8, 'r-b8zrt7vw', 'remembering', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T21:11:40.770588+00:00', '2026-12-25T21:11:41.082176+00:00', NULL, 0.29986);
INSERT INTO runs VALUES (9, 'r-zfba7wvw', 'waiting', 'cancelled', 'a', NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T21:11:41.305303+00:00', '2026-12-25T21:11:41.445310+00:00', NULL, 0.131704);
INSERT INTO runs VALUES (10, 'r-7jtbtzeh', 'waiting', 'blocked', 'a', 'a: it asks q-dvqfvp3r of anyone: Why? (text)', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T21:11:41.599456+00:00', NULL, '2026-12-25T21:11:41.606202+00:00', 0.0);
INSERT INTO runs VALUES (11, 'r-a6er93ug', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/project/.cuelight-worktrees/r-a6er93ug', NULL, NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-25T21:11:41.737250+00:00', '2026-12-25T21:11:41.836542+00:00', NULL, 0.0);
INSERT INTO runs VALUES (12, 'r-f6nwxjw9', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/project/.cuelight-worktrees/r-a6er93ug', 'r-a6er93ug', NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-25T21:11:42.033678+00:00', '2026-12-25T21:11:42.077213+00:00', NULL, 0.0);
INSERT INTO runs VALUES (13, 'r-rxx53gr3', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/project/.cuelight-worktrees/r-rxx53gr3', NULL, NULL, 0, NULL, 'PROJEC-2', 'null', '2026-12-25T21:11:42.414983+00:00', '2026-12-25T21:11:42.634568+00:00', NULL, 0.0);
INSERT INTO runs VALUES (14, 'r-z336phv2', 'workflow', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T21:11:43.090978+00:00', '2026-12-25T21:11:43.541889+00:00', NULL, 0.0);
INSERT INTO runs VALUES (15, 'r-h2erfagj', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-3', 'null', '2026-12-25T21:11:43.261243+00:00', '2026-12-25T21:11:43.283848+00:00', NULL, 0.0);
INSERT INTO runs VALUES (16, 'r-ppq4awzu', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-4', 'null', '2026-12-25T21:11:44.552928+00:00', '2026-12-25T21:11:44.576451+00:00', NULL, 0.0);
INSERT INTO runs VALUES (17, 'r-exbvn5mg', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-5', 'null', '2026-12-25T21:11:45.063532+00:00', '2026-12-25T21:11:45.092398+00:00', NULL, 0.0);
INSERT INTO runs VALUES (18, 'r-7w65serk', 'remote', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T21:11:48.930917+00:00', '2026-12-25T21:11:49.762560+00:00', NULL, 0.0);
INSERT INTO runs VALUES (19, 'r-wxqpbqp7', 'pipeline', 'blocked', 'a', 'a: the supervisor stopped while `hang` may have been at work', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T21:11:50.001872+00:00', NULL, '2026-12-25T21:11:50.576087+00:00', 0.0);
INSERT INTO sessions VALUES ('lead', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":["--mcp-config","{\"mcpServers\": {\"cuelight\": {\"command\": \"@VENV@/bin/python3\", \"args\": [\"-I\", \"-c\", \"import runpy, sys; sys.path[:] = [''/'', ''@PYTHON@/lib/python311.zip'', ''@PYTHON@/lib/python3.11'', ''@PYTHON@/lib/python3.11/lib-dynload'', ''@VENV@/lib/python3.11/site-packages'', ''@CHECKOUT@'']; runpy.run_module(''cuelight'', {}, ''__main__'')\", \"mcp\", \"--home=@ROOT@/home\"]}}}","--allowedTools","mcp__cuelight"],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, NULL, '@ROOT@/project', '093980410a9cdeba', '@ROOT@/claude', '3f234cfa-230b-4fff-8526-89fd5fb0c57c', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%1', 29, '{"pid":29,"started":2712.21}', 'exited', 'the session was stopped', '2026-12-25T21:11:46.757383+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', '{"id":"c-7e74bab5","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-7e74bab5.md","audit":"Done.","started_at":"2026-12-25T21:11:45.793664Z","ended_at":"2026-12-25T21:11:46.286922Z","step":null,"since":"2026-12-25T21:11:46.174174Z","message":"m-aek8d9aa","answer":null,"compacted":true,"owes_briefing":false,"latch":null}', NULL, '{"id":"c-7e74bab5","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-7e74bab5.md","audit":"Done.","started_at":"2026-12-25T21:11:45.793664Z","ended_at":"2026-12-25T21:11:46.286922Z"}', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/093980410a9cdeba/hooks.jsonl":3134,"@ROOT@/claude/projects/stand-in/3f234cfa-230b-4fff-8526-89fd5fb0c57c.jsonl":2880}', '{"at":"2026-12-25T21:11:46.276038Z","source":"hook","ended_turn":true}', 1, 1, 0);
INSERT INTO sessions VALUES ('r-ztkfk3xw-pane', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, 'r-ztkfk3xw', '@ROOT@/project', '6be3b45f8901587b', '@ROOT@/claude', '6e9ba0f4-ed03-4ddd-804c-fcdd053e11a7', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%2', 62, '{"pid":62,"started":2713.18}', 'exited', 'the session was stopped', '2026-12-25T21:11:40.439779+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', 'null', NULL, 'null', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/6be3b45f8901587b/hooks.jsonl":687,"@ROOT@/claude/projects/stand-in/6e9ba0f4-ed03-4ddd-804c-fcdd053e11a7.jsonl":542}', '{"at":"2026-12-25T21:11:38.588085Z","source":"hook","ended_turn":true}', 0, 1, 0);
INSERT INTO settings VALUES ('retention', '{"events":259200000.0,"logs":2592000.0,"firings":34560000.0}');
INSERT INTO settings VALUES ('machine', '{"name":"host-f8f539"}');
INSERT INTO settings VALUES ('pause', '{"since":"2026-12-25T21:11:50.687984Z"}');
INSERT INTO snapshots VALUES ('2b32247bc86752f0b44c1827d75b9222e02f8a1e215e6f88102019aa3160d18b', '{"entry":"","pipelines":{"p":{"name":"p","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"start-up","work":{"type":"startup","commands":[{"name":"greeting","script":"echo hello","timeout":60.0,"required":true}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"pane","work":{"type":"pane","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report","insisted":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":{"input":true,"outputs":null,"tool_results":null,"feedback":false,"startup":false,"stage":false,"packs":[]},"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"headless","work":{"type":"headless","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"acp","work":{"type":"acp","agent":{"name":"mate","product":"acp","command":["@VENV@/bin/python","@CHECKOUT@/tests/rig/acp_agent.py","[[{\"say\": \"```json\\n1\\n```\"}]]"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"model","work":{"type":"model","agent":{"name":"model","product":"api","command":[],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":"mock","sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":["read_file"],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[{"type":"builtin","name":"read_file","action":"read_file","guarded":false,"success":"completed"}],"answer":"text","provider":{"name":"mock","api":"mock","base_url":null,"key_variable":null,"key_source":null,"json_mode":false},"mock":{"output":"Hi.","tool_calls":[{"name":"read_file","arguments":{"path":"script.sh"}}]}},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"script","work":{"type":"script","path":"script.sh","runtime":"shell","interpreter":null,"stdin":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[{"script":"exit 1","label":"its `after` hook failed: exit 1","on_failure":"warn","timeout":30.0,"tool":null}],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"loop","work":{"type":"uses","parts":[{"name":"lint","otherwise":{"type":"call","pipeline":"worker:lint","input":"{{ input }}","needs_mapping":false},"optional":false},{"name":"build-test","otherwise":{"type":"build-and-test","build":"true","test":"true"},"optional":false}]},"fallback":null,"condition":null,"loop":{"until":{"source":"iterations >= 2","tree":{"type":"compare","operator":">=","left":{"type":"lookup","path":["iterations"]},"right":{"type":"constant","value":2}}},"max_iterations":10,"on_cap":"reject","progress":null,"patience":2},"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"group","name":"both","stages":[{"type":"stage","name":"call","work":{"type":"call","pipeline":"item","input":"{{ input }}","needs_mapping":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}],"condition":null,"max_iterations":1,"parallel":true,"concurrency":null,"fail_fast":true,"on_rejection":"loop","forgets":false},{"type":"stage","name":"map","work":{"type":"map","pipeline":"item","input":"{{ item }}","needs_mapping":false,"over":"{{ input }}","concurrency":1,"fail_fast":true,"needs_all":true,"cache":null,"success":"completed"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"worker:lint":{"name":"worker:lint","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":true,"stages":[{"type":"stage","name":"lint","work":{"type":"command","script":"echo {}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('44846d0428833ee7a14139f7931764d6dc733844dc9d45eda1c1206a3bdaa304', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('ff5b869dd6e523adbd271592b8b50cb7accb53edbf8c765ecece51e18acf67da', '{"entry":"","pipelines":{"remembering":{"name":"remembering","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"choice","prompt":"For whom?","options":["staff","public"],"schema":null,"connector":null,"persist":"project","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('b6a904fa2ee86457ee73b0334c91d06196ec21fcc4d1f5fa47fbb01cebc3b1ff', '{"entry":"","pipelines":{"waiting":{"name":"waiting","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"form","prompt":"Why?","options":null,"schema":null,"connector":null,"persist":"none","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"b","work":{"type":"command","script":"echo {{ stages.a.output }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('d6ca2bebc9b292ccc4fcd057fe6300507b264dda5acd99b1991f10af913cdfa2', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"path":"@ROOT@/project/.cuelight-worktrees/r-a6er93ug","source":"@ROOT@/project"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/project/.cuelight-worktrees/r-a6er93ug"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('3eab49038c3aaa673c1649ec267a2d99950fa919e0a62db02c5ebaf59a53a75b', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"path":"@ROOT@/project/.cuelight-worktrees/r-rxx53gr3","source":"@ROOT@/project"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/project/.cuelight-worktrees/r-rxx53gr3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('f95408e0f83f3e81d45ba70ef5e99b80dfa84c1cdfd14c5c819adc3a5589ce0a', '{"entry":"","pipelines":{"pipeline":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"script","work":{"type":"command","script":"true"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":31536000.0,"on_failure":"fail","idempotent":true,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('853f719d1822563dcde7c1c26baf02f1da825689d7181f7ca77700a585a8dcd7', '{"entry":"","pipelines":{"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item+":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('01a61e00cd0323c508f4055c724aa18cc49ee71e35310f61ee02a8378d030ed3', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"failing+":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('9110d78574dfde5fb42bbd44cbe8ce9b5bc7db5970d0a109abc6377f96814678', '{"entry":"","pipelines":{"remote":{"name":"remote","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo far"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":"big"}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":{"temporal":{"address":"127.0.0.1:44409","namespace":"default","tls":null,"api_key_file":null},"git_remote":null,"lost_after":300.0},"warnings":[]}');
INSERT INTO snapshots VALUES ('81f33c35ad6c2761613faa3e9d9e3c267ae5fd8842872332897e0f96ceb39910', '{"entry":"","pipelines":{"pipeline":{"name":"pipeline","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"uses","parts":[{"name":"quick","otherwise":null,"optional":false},{"name":"hang","otherwise":null,"optional":false}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":["hang","quick"],"pooling":null,"warnings":[]}');
INSERT INTO spending VALUES ('agent claude', '2026-12-25', 1, 1000, 0.0);
INSERT INTO spending VALUES ('agent editor', '2026-12-25', 3, 0, 0.0);
INSERT INTO spending VALUES ('agent mate', '2026-12-25', 1, 110, 0.0);
INSERT INTO spending VALUES ('agent model', '2026-12-25', 1, 0, 0.0);
INSERT INTO spending VALUES ('project @ROOT@/project', '2026-12-25', 14, 1110, 0.0);
INSERT INTO spending VALUES ('routine broken', '2026-12-25', 1, 0, 0.0);
INSERT INTO spending VALUES ('routine morning', '2026-12-25', 1, 0, 0.0);
INSERT INTO stages VALUES ('r-3mc7c93h', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:40.353789+00:00', '2026-12-25T21:11:40.353789+00:00', NULL, '2026-12-25T21:11:40.359795+00:00');
INSERT INTO stages VALUES ('r-7jtbtzeh', 1, 'a', '[{"index":0}]', 'blocked', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'it asks q-dvqfvp3r of anyone: Why? (text)', '[]', '[]', '[]', NULL, NULL, 'question', 0.0, '2026-12-25T21:11:41.603324+00:00', '2026-12-25T21:11:41.603324+00:00', '2026-12-25T21:11:41.606096+00:00', NULL);
INSERT INTO stages VALUES ('r-7w65serk', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"far"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:48.947955+00:00', '2026-12-25T21:11:48.947955+00:00', NULL, '2026-12-25T21:11:49.762419+00:00');
INSERT INTO stages VALUES ('r-a6er93ug', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:41.759311+00:00', '2026-12-25T21:11:41.759311+00:00', NULL, '2026-12-25T21:11:41.803441+00:00');
INSERT INTO stages VALUES ('r-a6er93ug', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:41.803468+00:00', '2026-12-25T21:11:41.804426+00:00', NULL, '2026-12-25T21:11:41.811090+00:00');
INSERT INTO stages VALUES ('r-a6er93ug', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:41.811115+00:00', '2026-12-25T21:11:41.811115+00:00', NULL, '2026-12-25T21:11:41.836425+00:00');
INSERT INTO stages VALUES ('r-b8zrt7vw', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"staff"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:40.775512+00:00', '2026-12-25T21:11:41.079926+00:00', NULL, '2026-12-25T21:11:41.082110+00:00');
INSERT INTO stages VALUES ('r-bhhpuz7z', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:40.330210+00:00', '2026-12-25T21:11:40.330210+00:00', NULL, '2026-12-25T21:11:40.335798+00:00');
INSERT INTO stages VALUES ('r-c4jub6dr', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"é"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:40.382052+00:00', '2026-12-25T21:11:40.382052+00:00', NULL, '2026-12-25T21:11:40.387320+00:00');
INSERT INTO stages VALUES ('r-exbvn5mg', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:45.068795+00:00', '2026-12-25T21:11:45.086193+00:00', NULL, '2026-12-25T21:11:45.092217+00:00');
INSERT INTO stages VALUES ('r-f6nwxjw9', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:42.043911+00:00', '2026-12-25T21:11:42.043911+00:00', NULL, '2026-12-25T21:11:42.045576+00:00');
INSERT INTO stages VALUES ('r-f6nwxjw9', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:42.045592+00:00', '2026-12-25T21:11:42.046524+00:00', NULL, '2026-12-25T21:11:42.053209+00:00');
INSERT INTO stages VALUES ('r-f6nwxjw9', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:42.053231+00:00', '2026-12-25T21:11:42.053231+00:00', NULL, '2026-12-25T21:11:42.076976+00:00');
INSERT INTO stages VALUES ('r-gsvtenpq', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:40.304937+00:00', '2026-12-25T21:11:40.304937+00:00', NULL, '2026-12-25T21:11:40.311061+00:00');
INSERT INTO stages VALUES ('r-h2erfagj', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:43.267523+00:00', '2026-12-25T21:11:43.267523+00:00', NULL, '2026-12-25T21:11:43.274602+00:00');
INSERT INTO stages VALUES ('r-h2erfagj', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:43.274643+00:00', '2026-12-25T21:11:43.274643+00:00', NULL, '2026-12-25T21:11:43.283699+00:00');
INSERT INTO stages VALUES ('r-nxmdnmjv', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:40.595121+00:00', '2026-12-25T21:11:40.611130+00:00', NULL, '2026-12-25T21:11:40.615645+00:00');
INSERT INTO stages VALUES ('r-ppq4awzu', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:44.563445+00:00', '2026-12-25T21:11:44.563445+00:00', NULL, '2026-12-25T21:11:44.571003+00:00');
INSERT INTO stages VALUES ('r-ppq4awzu', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:44.571034+00:00', '2026-12-25T21:11:44.571034+00:00', NULL, '2026-12-25T21:11:44.576316+00:00');
INSERT INTO stages VALUES ('r-rxx53gr3', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:42.441843+00:00', '2026-12-25T21:11:42.441843+00:00', NULL, '2026-12-25T21:11:42.571231+00:00');
INSERT INTO stages VALUES ('r-rxx53gr3', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:42.571264+00:00', '2026-12-25T21:11:42.577040+00:00', NULL, '2026-12-25T21:11:42.596765+00:00');
INSERT INTO stages VALUES ('r-rxx53gr3', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:42.596793+00:00', '2026-12-25T21:11:42.596793+00:00', NULL, '2026-12-25T21:11:42.634460+00:00');
INSERT INTO stages VALUES ('r-vxvmw8r4', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:40.371785+00:00', '2026-12-25T21:11:40.371785+00:00', NULL, '2026-12-25T21:11:40.377155+00:00');
INSERT INTO stages VALUES ('r-wxqpbqp7', 1, 'a', '[{"index":0}]', 'lost', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'the supervisor stopped while `hang` may have been at work', '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:50.011975+00:00', '2026-12-25T21:11:50.011975+00:00', NULL, NULL);
INSERT INTO stages VALUES ('r-zfba7wvw', 1, 'a', '[{"index":0}]', 'cancelled', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', 'cancel', NULL, NULL, 0.131625, '2026-12-25T21:11:41.308563+00:00', '2026-12-25T21:11:41.308563+00:00', NULL, '2026-12-25T21:11:41.445185+00:00');
INSERT INTO stages VALUES ('r-ztkfk3xw', 1, 'start-up', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"greeting":"hello"}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:37.738225+00:00', '2026-12-25T21:11:37.738225+00:00', NULL, '2026-12-25T21:11:37.745656+00:00');
INSERT INTO stages VALUES ('r-ztkfk3xw', 2, 'pane', '[{"index":1}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:37.745687+00:00', '2026-12-25T21:11:37.747762+00:00', NULL, '2026-12-25T21:11:38.614913+00:00');
INSERT INTO stages VALUES ('r-ztkfk3xw', 3, 'headless', '[{"index":2}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:38.615035+00:00', '2026-12-25T21:11:38.616252+00:00', NULL, '2026-12-25T21:11:38.716818+00:00');
INSERT INTO stages VALUES ('r-ztkfk3xw', 4, 'acp', '[{"index":3}]', 'completed', 1, '{"agent":"mate","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:38.716882+00:00', '2026-12-25T21:11:38.718555+00:00', NULL, '2026-12-25T21:11:39.933323+00:00');
INSERT INTO stages VALUES ('r-ztkfk3xw', 5, 'model', '[{"index":4}]', 'completed', 1, '{"agent":"model","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"Hi."', NULL, '[]', '[]', '[{"id":"mock-1","name":"read_file","arguments":{"path":"script.sh"},"result":{"path":"script.sh","content":"echo 1"}}]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:39.933379+00:00', '2026-12-25T21:11:39.935162+00:00', NULL, '2026-12-25T21:11:40.290835+00:00');
INSERT INTO stages VALUES ('r-ztkfk3xw', 6, 'script', '[{"index":5}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:40.290871+00:00', '2026-12-25T21:11:40.290871+00:00', NULL, '2026-12-25T21:11:40.299518+00:00');
INSERT INTO stages VALUES ('r-ztkfk3xw', 7, 'loop', '[{"index":6}]', 'completed', 1, 'null', 0, 0, 1, 2, 2, '{"began_at":"2026-12-25T21:11:40.325463Z","cap":10,"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","best":null,"stale":1,"halted":null}', 0, '{}', '[]', 0, 'until-satisfied', '{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:40.299564+00:00', '2026-12-25T21:11:40.325740+00:00', NULL, '2026-12-25T21:11:40.348505+00:00');
INSERT INTO stages VALUES ('r-ztkfk3xw', 8, 'call', '[{"index":7},{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:40.348744+00:00', '2026-12-25T21:11:40.348744+00:00', NULL, '2026-12-25T21:11:40.362811+00:00');
INSERT INTO stages VALUES ('r-ztkfk3xw', 9, 'map', '[{"index":8}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-vxvmw8r4"},{"index":1,"status":"completed","output":"é","run_id":"r-c4jub6dr"}],"outputs":[1,"é"]}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T21:11:40.363489+00:00', '2026-12-25T21:11:40.363489+00:00', NULL, '2026-12-25T21:11:40.389655+00:00');
INSERT INTO tallies VALUES ('r-7w65serk', 1, 1, 'a', '{"events":[0,5]}', '{"usage":null,"tool_calls":0}');
INSERT INTO tallies VALUES ('r-ztkfk3xw', 2, 1, 'pane', '{"@ROOT@/claude/projects/stand-in/6e9ba0f4-ed03-4ddd-804c-fcdd053e11a7.jsonl":[0,542]}', '{"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-ztkfk3xw', 4, 1, 'acp', '{"@ROOT@/home/runs/r-ztkfk3xw/4.1.stdout":[0,237]}', '{"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-ztkfk3xw', 5, 1, 'model', '{"@ROOT@/home/runs/r-ztkfk3xw/5.1.stdout":[0,360]}', '{"usage":null,"tool_calls":1}');
INSERT INTO tasks VALUES (1, 't-2zgr54v3', 'PROJEC-1', '@ROOT@/project', 'Reject this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-f6nwxjw9', 2, '@ROOT@/project/.cuelight-worktrees/r-a6er93ug', NULL, NULL, 'null', NULL, NULL, 0, 'rejected', '2026-12-25T21:11:41.737250+00:00');
INSERT INTO tasks VALUES (2, 't-cu47s5a6', 'PROJEC-2', '@ROOT@/project', 'Accept this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-rxx53gr3', 1, '@ROOT@/project/.cuelight-worktrees/r-rxx53gr3', NULL, NULL, 'null', NULL, NULL, 0, 'candidate', '2026-12-25T21:11:42.414983+00:00');
INSERT INTO tasks VALUES (3, 't-aveq6zcz', 'PROJEC-3', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-h2erfagj', 1, NULL, 'r-z336phv2', 'one', 'null', NULL, NULL, 0, 'candidate', '2026-12-25T21:11:43.261243+00:00');
INSERT INTO tasks VALUES (4, 't-6nke3rdd', 'PROJEC-4', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 0, '[]', 'routine morning', 0, 'r-ppq4awzu', 1, NULL, NULL, NULL, 'null', 'morning', 'f-pa553dhz', 0, 'done', '2026-12-25T21:11:44.552928+00:00');
INSERT INTO tasks VALUES (5, 't-bvm4umss', 'PROJEC-5', '@ROOT@/project', '1', NULL, 'failing', 0, '[]', 'normal', 0, '[]', 'routine broken', 0, 'r-exbvn5mg', 1, NULL, NULL, NULL, 'null', 'broken', 'f-zzaufb4v', 0, 'failed', '2026-12-25T21:11:45.063532+00:00');
INSERT INTO totals VALUES ('r-ztkfk3xw', 0, '{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}', 1);
INSERT INTO totals VALUES ('r-ztkfk3xw', 2, '{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-ztkfk3xw', 4, '{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-ztkfk3xw', 5, 'null', 1);
INSERT INTO triggers VALUES (1, 'g-uccujktg', 'o-rcfyn8db', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, '2027-01-01T07:00:00.000000+00:00', '2026-12-25T21:11:44.323746+00:00', '2026-12-25T21:11:44.306171+00:00');
INSERT INTO triggers VALUES (2, 'g-92dqdr28', 'o-y5erx2dn', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, NULL, '2026-12-25T21:11:45.092398+00:00', '2026-12-25T21:11:44.885846+00:00');
INSERT INTO triggers VALUES (3, 'g-jcc2nzgw', 'o-rcfyn8db', 'webhook', NULL, NULL, NULL, 'bearer', 1, NULL, '2026-12-25T21:11:45.423764+00:00', '2026-12-25T21:11:45.423651+00:00');
INSERT INTO turns VALUES (1, 'r-ztkfk3xw-pane', 1, 'reply', 'Done.

```json
1
```');
INSERT INTO workflows VALUES ('r-z336phv2', 'r-z336phv2', 4);
INSERT INTO worktrees VALUES ('@ROOT@/project/.cuelight-worktrees/r-a6er93ug', '@ROOT@/project', NULL, '[]', 'fb10ddaf32e6a7cc91ea35d9329f532187ac5cbf', 1);
INSERT INTO worktrees VALUES ('@ROOT@/project/.cuelight-worktrees/r-rxx53gr3', '@ROOT@/project', NULL, '[]', 'fb10ddaf32e6a7cc91ea35d9329f532187ac5cbf', 0);
INSERT INTO task_words (task_words) VALUES ('rebuild');
