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
CREATE INDEX stages_with_seats ON stages (due_at) WHERE seat != 'null' AND ended_at IS NULL;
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
CREATE TABLE switches (
    name  TEXT PRIMARY KEY,
    since TEXT NOT NULL
);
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
INSERT INTO alerts VALUES ('a-nzetjzyy', NULL, NULL, 'failures o-qb5qpunu', 'blocked', 'the routine broken has paused itself, since it has failed: a: exit status 3', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', '2026-12-25T20:55:52.491760+00:00', 'pushed');
INSERT INTO askings VALUES (1, 'r-etpfp4j2.1.1 a', 'q-4cu7wgfj', 'r-etpfp4j2', 1, 1, 'a', NULL, 0, 'taken', NULL);
INSERT INTO askings VALUES (2, 'r-hhu688wc.1.1 a', 'q-vhu3fytp', 'r-hhu688wc', 1, 1, 'a', NULL, 0, 'withdrawn', NULL);
INSERT INTO askings VALUES (3, 'r-4arcatua.1.1 a', 'q-tkze79sf', 'r-4arcatua', 1, 1, 'a', NULL, 0, 'open', NULL);
INSERT INTO beginnings VALUES ('r-zmfmxqb2', '799fe0bee8fe3393736de79454b4a5b5dbcc63a0bb619ee163afe84640b2d8ab', 'p', 'bda4f2dc369cd9ccbc9dc4954a9240ca46cad372306bb22f1d4f4c03e7bf34ae', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zmfmxqb2', 3, 'null');
INSERT INTO beginnings VALUES ('r-btsxcwp9', '799fe0bee8fe3393736de79454b4a5b5dbcc63a0bb619ee163afe84640b2d8ab', 'worker:lint', '4b52f61dcd2a93b476af0fbdbd2504328827b18adddedca34cceeac00c179d06', '{"run_id":"r-zmfmxqb2","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":1,"feedback":null,"stage":"loop","attempt":1,"faults":[],"previous":null,"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zmfmxqb2', 3, 'null');
INSERT INTO beginnings VALUES ('r-ej5fer6y', '799fe0bee8fe3393736de79454b4a5b5dbcc63a0bb619ee163afe84640b2d8ab', 'worker:lint', '42117745a71ed033f4b61c3682cb3dc496a1d2c7a60bdf2b03f7f0fcd3e2324a', '{"run_id":"r-zmfmxqb2","input":[1,"é"],"conversation":null,"startup":{"greeting":"hello"},"answers":{},"stages":{"pane":{"status":"completed","output":1},"headless":{"status":"completed","output":1},"acp":{"status":"completed","output":1},"model":{"status":"completed","output":"Hi."},"script":{"status":"completed","output":1}},"iteration":2,"feedback":{"stage":"loop","reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","details":[],"iteration":1,"max_iterations":10},"stage":"loop","attempt":1,"faults":[],"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"critique":null,"workers":{}}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zmfmxqb2', 3, 'null');
INSERT INTO beginnings VALUES ('r-jqyf3h8h', '799fe0bee8fe3393736de79454b4a5b5dbcc63a0bb619ee163afe84640b2d8ab', 'item', '0f2f103f9d2b2bdd3d5ab2a5924a5213db2e207f4cfe28b6804fb68568fbba90', '[1,"é"]', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zmfmxqb2', 3, 'null');
INSERT INTO beginnings VALUES ('r-4bncwcyr', '799fe0bee8fe3393736de79454b4a5b5dbcc63a0bb619ee163afe84640b2d8ab', 'item', '973eb0d5454a622e8e588d91c3aa4e078b69677c216e6ce60c367675b7e10871', '1', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zmfmxqb2', 3, 'null');
INSERT INTO beginnings VALUES ('r-6n6srd88', '799fe0bee8fe3393736de79454b4a5b5dbcc63a0bb619ee163afe84640b2d8ab', 'item', '0a1c93fecfbf22a42d161aff1927addd22a77b5cb49708370686081723338c5d', '"é"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-zmfmxqb2', 3, 'null');
INSERT INTO beginnings VALUES ('r-9hdf5pm9', '0f2d74a1530418c31a256100471db31fcfdfe62d75b47df5415cd6bf77245dc5', 'failing', 'c74e1b78208621db103aea5d1f90bf14678716ef821edafd9c0e6f92eedfb349', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-9hdf5pm9', 3, 'null');
INSERT INTO beginnings VALUES ('r-etpfp4j2', 'ebbdf46dd2f81c0b426fb6042ad512518fcd0c2817ec926dbf66bc7e20152b78', 'remembering', '2b76adda94f33ae3f7d339fecf51a920bccd717c68830a642699fa6f46c4f296', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-etpfp4j2', 3, 'null');
INSERT INTO beginnings VALUES ('r-hhu688wc', '2047a6933f70dcee5585388fdac2e394e64e2806bdfb65267cb7f96e0c026ca3', 'waiting', 'cec5538684dd942dc9fe939c701ebf175023f3b5ca6ecefd43fcf1612d2c42b9', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-hhu688wc', 3, 'null');
INSERT INTO beginnings VALUES ('r-4arcatua', '2047a6933f70dcee5585388fdac2e394e64e2806bdfb65267cb7f96e0c026ca3', 'waiting', 'cec5538684dd942dc9fe939c701ebf175023f3b5ca6ecefd43fcf1612d2c42b9', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-4arcatua', 3, 'null');
INSERT INTO beginnings VALUES ('r-cpbkfd2h', '58aa99102b47653f8988ff131b727741315d6fddba4a24a5915f8f28b1b92396', 'pipeline+', 'e2bc3ba09ce957d4fc2ea9d8e828642d08ad94528445b37d350543b14958ff17', '"Reject this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-cpbkfd2h', 3, 'null');
INSERT INTO beginnings VALUES ('r-ustm5ubu', '58aa99102b47653f8988ff131b727741315d6fddba4a24a5915f8f28b1b92396', 'pipeline+', 'ad407e0d1caa5248d7819c32913bc41e088c73ff737c0845ded3ab4c7275dbfd', '"Reject this.\n\nAn earlier try is in the workspace, and was sent back: Again."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-ustm5ubu', 3, 'null');
INSERT INTO beginnings VALUES ('r-x92jswvc', '42ca53ee9a6d729ec54b16b54a228ec99840e561d59e80636c00ec6bf866b6b8', 'pipeline+', 'c93408ed3ff54106678b4502d23cbb2a0483eaff55cb107c0f44418b49bb96cd', '"Accept this."', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-x92jswvc', 3, 'null');
INSERT INTO beginnings VALUES ('r-fbjj2fjz', '730a849e28166edf0bded53328865f81eeebcdcb1ea83e73769ca5df73930b3b', 'pipeline+', '1d0579601e2ff1d8ead14d183758cd03db5bcdf3b314c0b41d7be62871e7cf35', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-fbjj2fjz', 3, 'null');
INSERT INTO beginnings VALUES ('r-6chwwd75', '59326b46f38c9128585c3ece33ba29324786dd136ad810cd78e0de943bbd03ff', 'item+', '01dbb7a6f73ea08e860a5e3a85b777983b7567f013fa89af4f03f23c244a7623', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-6chwwd75', 3, 'null');
INSERT INTO beginnings VALUES ('r-7nn7xjff', '59326b46f38c9128585c3ece33ba29324786dd136ad810cd78e0de943bbd03ff', 'item+', '01dbb7a6f73ea08e860a5e3a85b777983b7567f013fa89af4f03f23c244a7623', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-7nn7xjff', 3, 'null');
INSERT INTO beginnings VALUES ('r-v6dk4my8', 'c49d13ed1d1796cf8662b4d715c6ebda04a250cb56500551b92c1a75780f2e06', 'failing+', '83433bffb56b151e6ecbde15ea75e4e6ca91afe2103606d366c6c78aec316b1f', '"1"', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-v6dk4my8', 3, 'null');
INSERT INTO beginnings VALUES ('r-qu5smga8', '9b08d493d5c444ffbfeba7abeb8334608a91d5fa94528383b7bb346b39e09ee9', 'remote', '7b693e5bcd2102ef1da5ec932fca7581df926c099dc8caea72f5f997b1bdd231', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-qu5smga8', 3, 'null');
INSERT INTO beginnings VALUES ('r-gxr44rh6', '6cd807913492cf09305ffecba6f39dfb530a0b18337b514bd1273c9c83412382', 'pipeline', 'a253c3234b963c25d3498d5590b502c624607d30bda11e32277933b4657c1e35', 'null', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', 'r-gxr44rh6', 3, 'null');
INSERT INTO budgets VALUES ('agent editor', 'day', 100, NULL, NULL, 80, NULL);
INSERT INTO children VALUES ('r-btsxcwp9', 'r-zmfmxqb2', 7, 1, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-ej5fer6y', 'r-zmfmxqb2', 7, 2, 'loop', 0, 0, NULL);
INSERT INTO children VALUES ('r-jqyf3h8h', 'r-zmfmxqb2', 8, 1, 'call', NULL, 0, NULL);
INSERT INTO children VALUES ('r-4bncwcyr', 'r-zmfmxqb2', 9, 1, 'map', 0, 0, NULL);
INSERT INTO children VALUES ('r-6n6srd88', 'r-zmfmxqb2', 9, 1, 'map', 1, 0, NULL);
INSERT INTO comments VALUES (1, 't-s7qfskfm', 'person', NULL, 'Sent back: Again.', '2026-12-25T20:55:41.295588+00:00');
INSERT INTO comments VALUES (2, 't-bavmd72f', 'person', NULL, 'It looks right.', '2026-12-25T20:55:43.923735+00:00');
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 1, NULL, '# One', NULL, 'person', NULL, NULL, '2026-12-25T20:55:44.618452+00:00');
INSERT INTO documents VALUES ('PROJEC-2', 'plan', 2, NULL, '# Two', NULL, 'person', NULL, NULL, '2026-12-25T20:55:45.311772+00:00');
INSERT INTO events VALUES (1, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:20.823671Z","run_id":null,"session":"lead","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (2, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:22.136376Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (3, 'r-zmfmxqb2', '{"type":"run","id":0,"time":"2026-12-25T20:55:23.310010Z","run_id":"r-zmfmxqb2","session":null,"pipeline":"p","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (4, 'r-zmfmxqb2', '{"type":"run","id":0,"time":"2026-12-25T20:55:23.353548Z","run_id":"r-zmfmxqb2","session":null,"pipeline":"p","status":"running","reason":null,"stage":"start-up","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (5, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:23.389100Z","run_id":"r-zmfmxqb2","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (6, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:23.397779Z","run_id":"r-zmfmxqb2","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (7, 'r-zmfmxqb2', '{"type":"context","id":0,"time":"2026-12-25T20:55:23.407499Z","run_id":"r-zmfmxqb2","session":null,"stage":"pane","execution":2,"attempt":1,"sizes":{"input":8}}');
INSERT INTO events VALUES (8, 'r-zmfmxqb2', '{"type":"session","id":0,"time":"2026-12-25T20:55:23.422162Z","run_id":"r-zmfmxqb2","session":"r-zmfmxqb2-pane","state":"starting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (9, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:23.422162Z","run_id":null,"session":"r-zmfmxqb2-pane","message_id":"m-avb9zes5","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (10, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:23.585214Z","run_id":null,"session":"r-zmfmxqb2-pane","message_id":"m-avb9zes5","state":"queued","held_because":"the screen shows no input box","stuck":false}');
INSERT INTO events VALUES (11, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:24.263851Z","run_id":null,"session":"r-zmfmxqb2-pane","message_id":"m-avb9zes5","state":"queued","held_because":"the screen is still changing","stuck":false}');
INSERT INTO events VALUES (12, 'r-zmfmxqb2', '{"type":"session","id":0,"time":"2026-12-25T20:55:24.883757Z","run_id":"r-zmfmxqb2","session":"r-zmfmxqb2-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (13, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:24.893054Z","run_id":null,"session":"r-zmfmxqb2-pane","message_id":"m-avb9zes5","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (14, 'r-zmfmxqb2', '{"type":"session","id":0,"time":"2026-12-25T20:55:24.999975Z","run_id":"r-zmfmxqb2","session":"r-zmfmxqb2-pane","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (15, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:25.027616Z","run_id":null,"session":"r-zmfmxqb2-pane","message_id":"m-avb9zes5","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (16, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:25.059544Z","run_id":null,"session":"r-zmfmxqb2-pane","message_id":"m-avb9zes5","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (17, 'r-zmfmxqb2', '{"type":"turn","id":0,"time":"2026-12-25T20:55:25.101910Z","run_id":"r-zmfmxqb2","session":"r-zmfmxqb2-pane","ending":"reply"}');
INSERT INTO events VALUES (18, 'r-zmfmxqb2', '{"type":"session","id":0,"time":"2026-12-25T20:55:25.101910Z","run_id":"r-zmfmxqb2","session":"r-zmfmxqb2-pane","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (19, 'r-zmfmxqb2', '{"type":"usage","id":0,"time":"2026-12-25T20:55:25.172131Z","run_id":"r-zmfmxqb2","session":null,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}}');
INSERT INTO events VALUES (20, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:25.194850Z","run_id":"r-zmfmxqb2","session":null,"stage":"pane","execution":2,"attempt":1,"index":0,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":1.805636,"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (21, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:25.194850Z","run_id":"r-zmfmxqb2","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (22, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:25.227507Z","run_id":"r-zmfmxqb2","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (23, 'r-zmfmxqb2', '{"type":"context","id":0,"time":"2026-12-25T20:55:25.241099Z","run_id":"r-zmfmxqb2","session":null,"stage":"headless","execution":3,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (24, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:25.910065Z","run_id":"r-zmfmxqb2","session":null,"stage":"headless","execution":3,"attempt":1,"index":1,"total":8,"iteration":1,"max_attempts":1,"agent":"claude","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.707855,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (25, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:25.910065Z","run_id":"r-zmfmxqb2","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"agent":"mate","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (26, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:25.925066Z","run_id":"r-zmfmxqb2","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"agent":"mate","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (27, 'r-zmfmxqb2', '{"type":"context","id":0,"time":"2026-12-25T20:55:25.932298Z","run_id":"r-zmfmxqb2","session":null,"stage":"acp","execution":4,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (28, 'r-zmfmxqb2', '{"type":"said","id":0,"time":"2026-12-25T20:55:30.641835Z","run_id":"r-zmfmxqb2","session":null,"stage":"acp","execution":4,"attempt":1,"kind":"tokens","text":"```json\n1\n```"}');
INSERT INTO events VALUES (29, 'r-zmfmxqb2', '{"type":"usage","id":0,"time":"2026-12-25T20:55:30.641835Z","run_id":"r-zmfmxqb2","session":null,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}}');
INSERT INTO events VALUES (30, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:31.655054Z","run_id":"r-zmfmxqb2","session":null,"stage":"acp","execution":4,"attempt":1,"index":2,"total":8,"iteration":1,"max_attempts":1,"agent":"mate","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":5.752251,"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO events VALUES (31, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:31.655054Z","run_id":"r-zmfmxqb2","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"agent":"model","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (32, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:31.664157Z","run_id":"r-zmfmxqb2","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"agent":"model","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (33, 'r-zmfmxqb2', '{"type":"context","id":0,"time":"2026-12-25T20:55:31.675883Z","run_id":"r-zmfmxqb2","session":null,"stage":"model","execution":5,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (34, 'r-zmfmxqb2', '{"type":"tool_call","id":0,"time":"2026-12-25T20:55:32.114808Z","run_id":"r-zmfmxqb2","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","arguments":{"path":"script.sh"}}');
INSERT INTO events VALUES (35, 'r-zmfmxqb2', '{"type":"tool_result","id":0,"time":"2026-12-25T20:55:32.321529Z","run_id":"r-zmfmxqb2","session":null,"stage":"model","execution":5,"attempt":1,"call_id":"mock-1","tool":"read_file","result":{"path":"script.sh","content":"echo 1"},"error":null,"seconds":0.173}');
INSERT INTO events VALUES (36, 'r-zmfmxqb2', '{"type":"said","id":0,"time":"2026-12-25T20:55:32.321529Z","run_id":"r-zmfmxqb2","session":null,"stage":"model","execution":5,"attempt":1,"kind":"tokens","text":"\"Hi.\""}');
INSERT INTO events VALUES (37, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.436140Z","run_id":"r-zmfmxqb2","session":null,"stage":"model","execution":5,"attempt":1,"index":3,"total":8,"iteration":1,"max_attempts":1,"agent":"model","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"Hi.","seconds":0.781151,"usage":null,"tool_calls":1}');
INSERT INTO events VALUES (38, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.436140Z","run_id":"r-zmfmxqb2","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (39, 'r-zmfmxqb2', '{"type":"warning","id":0,"time":"2026-12-25T20:55:32.456038Z","run_id":"r-zmfmxqb2","session":null,"stage":"script","execution":6,"attempt":1,"text":"its `after` hook failed: exit 1\nexit status 1"}');
INSERT INTO events VALUES (40, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.461500Z","run_id":"r-zmfmxqb2","session":null,"stage":"script","execution":6,"attempt":1,"index":4,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.025247,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (41, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.461500Z","run_id":"r-zmfmxqb2","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (42, 'r-btsxcwp9', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.473462Z","run_id":"r-btsxcwp9","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (43, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.473462Z","run_id":"r-zmfmxqb2","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-btsxcwp9","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (44, 'r-btsxcwp9', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.478165Z","run_id":"r-btsxcwp9","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (45, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.478165Z","run_id":"r-zmfmxqb2","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-btsxcwp9","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (46, 'r-btsxcwp9', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.478165Z","run_id":"r-btsxcwp9","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (47, 'r-btsxcwp9', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.486218Z","run_id":"r-btsxcwp9","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.008039,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (48, 'r-btsxcwp9', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.486218Z","run_id":"r-btsxcwp9","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":0.012829,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (49, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.486218Z","run_id":"r-zmfmxqb2","session":null,"stage":"loop","execution":7,"attempt":1,"child":"r-btsxcwp9","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (50, 'r-zmfmxqb2', '{"type":"iteration","id":0,"time":"2026-12-25T20:55:32.523737Z","run_id":"r-zmfmxqb2","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-25T20:55:32.461298Z","ended_at":"2026-12-25T20:55:32.523353Z"}}');
INSERT INTO events VALUES (51, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.523737Z","run_id":"r-zmfmxqb2","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (52, 'r-ej5fer6y', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.525450Z","run_id":"r-ej5fer6y","session":null,"pipeline":"worker:lint","status":"queued","reason":null,"stage":null,"parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (53, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.525450Z","run_id":"r-zmfmxqb2","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-ej5fer6y","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (54, 'r-ej5fer6y', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.528964Z","run_id":"r-ej5fer6y","session":null,"pipeline":"worker:lint","status":"running","reason":null,"stage":"lint","parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (55, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.528964Z","run_id":"r-zmfmxqb2","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-ej5fer6y","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (56, 'r-ej5fer6y', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.528964Z","run_id":"r-ej5fer6y","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (57, 'r-ej5fer6y', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.551645Z","run_id":"r-ej5fer6y","session":null,"stage":"lint","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.022642,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (58, 'r-ej5fer6y', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.551645Z","run_id":"r-ej5fer6y","session":null,"pipeline":"worker:lint","status":"completed","reason":null,"stage":null,"parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":0.026245,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (59, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.551645Z","run_id":"r-zmfmxqb2","session":null,"stage":"loop","execution":7,"attempt":2,"child":"r-ej5fer6y","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (60, 'r-zmfmxqb2', '{"type":"iteration","id":0,"time":"2026-12-25T20:55:32.595186Z","run_id":"r-zmfmxqb2","session":null,"stage":"loop","execution":7,"attempt":1,"audit":{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-25T20:55:32.523353Z","ended_at":"2026-12-25T20:55:32.594744Z"}}');
INSERT INTO events VALUES (61, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.595186Z","run_id":"r-zmfmxqb2","session":null,"stage":"loop","execution":7,"attempt":1,"index":5,"total":8,"iteration":2,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"seconds":0.133446,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (62, 'r-zmfmxqb2', '{"type":"group","id":0,"time":"2026-12-25T20:55:32.595186Z","run_id":"r-zmfmxqb2","session":null,"group":"both","step":"started","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (63, 'r-zmfmxqb2', '{"type":"group","id":0,"time":"2026-12-25T20:55:32.595186Z","run_id":"r-zmfmxqb2","session":null,"group":"both","step":"iteration","iteration":1,"max_iterations":1,"parallel":true,"status":null,"reason":null,"details":[]}');
INSERT INTO events VALUES (64, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.595186Z","run_id":"r-zmfmxqb2","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (65, 'r-jqyf3h8h', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.601080Z","run_id":"r-jqyf3h8h","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (66, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.601080Z","run_id":"r-zmfmxqb2","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-jqyf3h8h","item":null,"status":"queued","reason":null}');
INSERT INTO events VALUES (67, 'r-jqyf3h8h', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.616807Z","run_id":"r-jqyf3h8h","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (68, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.616807Z","run_id":"r-zmfmxqb2","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-jqyf3h8h","item":null,"status":"running","reason":null}');
INSERT INTO events VALUES (69, 'r-jqyf3h8h', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.616807Z","run_id":"r-jqyf3h8h","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (70, 'r-jqyf3h8h', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.655935Z","run_id":"r-jqyf3h8h","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.039143,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (71, 'r-jqyf3h8h', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.655935Z","run_id":"r-jqyf3h8h","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":0.05493,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (72, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.655935Z","run_id":"r-zmfmxqb2","session":null,"stage":"call","execution":8,"attempt":1,"child":"r-jqyf3h8h","item":null,"status":"completed","reason":null}');
INSERT INTO events VALUES (73, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.664576Z","run_id":"r-zmfmxqb2","session":null,"stage":"call","execution":8,"attempt":1,"index":6,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":[1,"é"],"seconds":0.069366,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (74, 'r-zmfmxqb2', '{"type":"group","id":0,"time":"2026-12-25T20:55:32.664576Z","run_id":"r-zmfmxqb2","session":null,"group":"both","step":"ended","iteration":1,"max_iterations":1,"parallel":true,"status":"completed","reason":null,"details":[]}');
INSERT INTO events VALUES (75, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.664576Z","run_id":"r-zmfmxqb2","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (76, 'r-4bncwcyr', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.677572Z","run_id":"r-4bncwcyr","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (77, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.677572Z","run_id":"r-zmfmxqb2","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-4bncwcyr","item":0,"status":"queued","reason":null}');
INSERT INTO events VALUES (78, 'r-4bncwcyr', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.688499Z","run_id":"r-4bncwcyr","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (79, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.688499Z","run_id":"r-zmfmxqb2","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-4bncwcyr","item":0,"status":"running","reason":null}');
INSERT INTO events VALUES (80, 'r-4bncwcyr', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.688499Z","run_id":"r-4bncwcyr","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (81, 'r-4bncwcyr', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.713410Z","run_id":"r-4bncwcyr","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.02491,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (82, 'r-4bncwcyr', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.713410Z","run_id":"r-4bncwcyr","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":0.03597,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (83, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.713410Z","run_id":"r-zmfmxqb2","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-4bncwcyr","item":0,"status":"completed","reason":null}');
INSERT INTO events VALUES (84, 'r-6n6srd88', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.718990Z","run_id":"r-6n6srd88","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (85, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.718990Z","run_id":"r-zmfmxqb2","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-6n6srd88","item":1,"status":"queued","reason":null}');
INSERT INTO events VALUES (86, 'r-6n6srd88', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.724494Z","run_id":"r-6n6srd88","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (87, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.724494Z","run_id":"r-zmfmxqb2","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-6n6srd88","item":1,"status":"running","reason":null}');
INSERT INTO events VALUES (88, 'r-6n6srd88', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.724494Z","run_id":"r-6n6srd88","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (89, 'r-6n6srd88', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.749847Z","run_id":"r-6n6srd88","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"é","seconds":0.025343,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (90, 'r-6n6srd88', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.749847Z","run_id":"r-6n6srd88","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":"r-zmfmxqb2","depth":1,"task":null,"seconds":0.031063,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (91, 'r-zmfmxqb2', '{"type":"child","id":0,"time":"2026-12-25T20:55:32.749847Z","run_id":"r-zmfmxqb2","session":null,"stage":"map","execution":9,"attempt":1,"child":"r-6n6srd88","item":1,"status":"completed","reason":null}');
INSERT INTO events VALUES (92, 'r-zmfmxqb2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:32.758095Z","run_id":"r-zmfmxqb2","session":null,"stage":"map","execution":9,"attempt":1,"index":7,"total":8,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-4bncwcyr"},{"index":1,"status":"completed","output":"é","run_id":"r-6n6srd88"}],"outputs":[1,"é"]},"seconds":0.093574,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (93, 'r-zmfmxqb2', '{"type":"session","id":0,"time":"2026-12-25T20:55:32.758095Z","run_id":"r-zmfmxqb2","session":"r-zmfmxqb2-pane","state":"idle","reason":null,"closing":true,"held":false}');
INSERT INTO events VALUES (94, 'r-zmfmxqb2', '{"type":"notice","id":0,"time":"2026-12-25T20:55:32.758095Z","run_id":"r-zmfmxqb2","session":"lead","seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (95, 'r-zmfmxqb2', '{"type":"run","id":0,"time":"2026-12-25T20:55:32.758095Z","run_id":"r-zmfmxqb2","session":null,"pipeline":"p","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":9.461098,"usage":{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null},"tool_calls":1}');
INSERT INTO events VALUES (96, 'r-zmfmxqb2', '{"type":"session","id":0,"time":"2026-12-25T20:55:32.819236Z","run_id":"r-zmfmxqb2","session":"r-zmfmxqb2-pane","state":"exited","reason":"the session was stopped","closing":false,"held":false}');
INSERT INTO events VALUES (97, 'r-zmfmxqb2', '{"type":"notice","id":0,"time":"2026-12-25T20:55:32.833276Z","run_id":"r-zmfmxqb2","session":"lead","seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (98, 'r-9hdf5pm9', '{"type":"run","id":0,"time":"2026-12-25T20:55:33.657091Z","run_id":"r-9hdf5pm9","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (99, 'r-9hdf5pm9', '{"type":"run","id":0,"time":"2026-12-25T20:55:33.664192Z","run_id":"r-9hdf5pm9","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (100, 'r-9hdf5pm9', '{"type":"stage","id":0,"time":"2026-12-25T20:55:33.664192Z","run_id":"r-9hdf5pm9","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (101, 'r-9hdf5pm9', '{"type":"stage","id":0,"time":"2026-12-25T20:55:33.681196Z","run_id":"r-9hdf5pm9","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (102, 'r-9hdf5pm9', '{"type":"stage","id":0,"time":"2026-12-25T20:55:33.691830Z","run_id":"r-9hdf5pm9","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (103, 'r-9hdf5pm9', '{"type":"stage","id":0,"time":"2026-12-25T20:55:33.708212Z","run_id":"r-9hdf5pm9","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.044016,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (104, 'r-9hdf5pm9', '{"type":"notice","id":0,"time":"2026-12-25T20:55:33.708212Z","run_id":"r-9hdf5pm9","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (105, 'r-9hdf5pm9', '{"type":"run","id":0,"time":"2026-12-25T20:55:33.708212Z","run_id":"r-9hdf5pm9","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":null,"seconds":0.056766,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (106, 'r-9hdf5pm9', '{"type":"notice","id":0,"time":"2026-12-25T20:55:33.740737Z","run_id":"r-9hdf5pm9","session":null,"seq":1,"state":"failed","collected":true}');
INSERT INTO events VALUES (107, 'r-etpfp4j2', '{"type":"run","id":0,"time":"2026-12-25T20:55:34.357980Z","run_id":"r-etpfp4j2","session":null,"pipeline":"remembering","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (108, 'r-etpfp4j2', '{"type":"run","id":0,"time":"2026-12-25T20:55:34.387455Z","run_id":"r-etpfp4j2","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (109, 'r-etpfp4j2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:34.387455Z","run_id":"r-etpfp4j2","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (110, 'r-etpfp4j2', '{"type":"question","id":0,"time":"2026-12-25T20:55:34.400760Z","run_id":"r-etpfp4j2","session":null,"question_id":"q-4cu7wgfj","name":"a","stage":"a","state":"asked","prompt":"For whom?","deadline":null,"by":null}');
INSERT INTO events VALUES (111, 'r-etpfp4j2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:34.418839Z","run_id":"r-etpfp4j2","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-4cu7wgfj of anyone: For whom? (one of: staff, public)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (112, 'r-etpfp4j2', '{"type":"notice","id":0,"time":"2026-12-25T20:55:34.418839Z","run_id":"r-etpfp4j2","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (113, 'r-etpfp4j2', '{"type":"run","id":0,"time":"2026-12-25T20:55:34.418839Z","run_id":"r-etpfp4j2","session":null,"pipeline":"remembering","status":"blocked","reason":"a: it asks q-4cu7wgfj of anyone: For whom? (one of: staff, public)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (114, 'r-etpfp4j2', '{"type":"notice","id":0,"time":"2026-12-25T20:55:34.475914Z","run_id":"r-etpfp4j2","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (115, 'r-etpfp4j2', '{"type":"question","id":0,"time":"2026-12-25T20:55:35.847476Z","run_id":"r-etpfp4j2","session":null,"question_id":"q-4cu7wgfj","name":"a","stage":"a","state":"answered","prompt":null,"deadline":null,"by":"person"}');
INSERT INTO events VALUES (116, 'r-etpfp4j2', '{"type":"run","id":0,"time":"2026-12-25T20:55:35.859913Z","run_id":"r-etpfp4j2","session":null,"pipeline":"remembering","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (117, 'r-etpfp4j2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:35.859913Z","run_id":"r-etpfp4j2","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (118, 'r-etpfp4j2', '{"type":"stage","id":0,"time":"2026-12-25T20:55:35.879471Z","run_id":"r-etpfp4j2","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":"staff","seconds":1.491986,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (119, 'r-etpfp4j2', '{"type":"notice","id":0,"time":"2026-12-25T20:55:35.879471Z","run_id":"r-etpfp4j2","session":null,"seq":2,"state":"completed","collected":false}');
INSERT INTO events VALUES (120, 'r-etpfp4j2', '{"type":"run","id":0,"time":"2026-12-25T20:55:35.879471Z","run_id":"r-etpfp4j2","session":null,"pipeline":"remembering","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":1.535999,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (121, 'r-hhu688wc', '{"type":"run","id":0,"time":"2026-12-25T20:55:37.299323Z","run_id":"r-hhu688wc","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (122, 'r-hhu688wc', '{"type":"run","id":0,"time":"2026-12-25T20:55:37.307192Z","run_id":"r-hhu688wc","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (123, 'r-hhu688wc', '{"type":"stage","id":0,"time":"2026-12-25T20:55:37.307192Z","run_id":"r-hhu688wc","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (124, 'r-hhu688wc', '{"type":"question","id":0,"time":"2026-12-25T20:55:37.324513Z","run_id":"r-hhu688wc","session":null,"question_id":"q-vhu3fytp","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (125, 'r-hhu688wc', '{"type":"stage","id":0,"time":"2026-12-25T20:55:37.339435Z","run_id":"r-hhu688wc","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-vhu3fytp of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (126, 'r-hhu688wc', '{"type":"notice","id":0,"time":"2026-12-25T20:55:37.339435Z","run_id":"r-hhu688wc","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (127, 'r-hhu688wc', '{"type":"run","id":0,"time":"2026-12-25T20:55:37.339435Z","run_id":"r-hhu688wc","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-vhu3fytp of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (128, 'r-hhu688wc', '{"type":"notice","id":0,"time":"2026-12-25T20:55:37.399167Z","run_id":"r-hhu688wc","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (129, 'r-hhu688wc', '{"type":"run","id":0,"time":"2026-12-25T20:55:38.037577Z","run_id":"r-hhu688wc","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (130, 'r-hhu688wc', '{"type":"question","id":0,"time":"2026-12-25T20:55:38.037577Z","run_id":"r-hhu688wc","session":null,"question_id":"q-vhu3fytp","name":"a","stage":"a","state":"withdrawn","prompt":null,"deadline":null,"by":null}');
INSERT INTO events VALUES (131, 'r-hhu688wc', '{"type":"stage","id":0,"time":"2026-12-25T20:55:38.037577Z","run_id":"r-hhu688wc","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (132, 'r-hhu688wc', '{"type":"stage","id":0,"time":"2026-12-25T20:55:38.049276Z","run_id":"r-hhu688wc","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"cancelled","reason":null,"details":[],"faults":[],"output":null,"seconds":0.742099,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (133, 'r-hhu688wc', '{"type":"notice","id":0,"time":"2026-12-25T20:55:38.049276Z","run_id":"r-hhu688wc","session":null,"seq":2,"state":"cancelled","collected":false}');
INSERT INTO events VALUES (134, 'r-hhu688wc', '{"type":"run","id":0,"time":"2026-12-25T20:55:38.049276Z","run_id":"r-hhu688wc","session":null,"pipeline":"waiting","status":"cancelled","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":0.766815,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (135, 'r-4arcatua', '{"type":"run","id":0,"time":"2026-12-25T20:55:38.891982Z","run_id":"r-4arcatua","session":null,"pipeline":"waiting","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (136, 'r-4arcatua', '{"type":"run","id":0,"time":"2026-12-25T20:55:38.902049Z","run_id":"r-4arcatua","session":null,"pipeline":"waiting","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (137, 'r-4arcatua', '{"type":"stage","id":0,"time":"2026-12-25T20:55:38.902049Z","run_id":"r-4arcatua","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (138, 'r-4arcatua', '{"type":"question","id":0,"time":"2026-12-25T20:55:38.913797Z","run_id":"r-4arcatua","session":null,"question_id":"q-tkze79sf","name":"a","stage":"a","state":"asked","prompt":"Why?","deadline":null,"by":null}');
INSERT INTO events VALUES (139, 'r-4arcatua', '{"type":"stage","id":0,"time":"2026-12-25T20:55:38.917465Z","run_id":"r-4arcatua","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":2,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"blocked","reason":"it asks q-tkze79sf of anyone: Why? (text)","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (140, 'r-4arcatua', '{"type":"notice","id":0,"time":"2026-12-25T20:55:38.917465Z","run_id":"r-4arcatua","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (141, 'r-4arcatua', '{"type":"run","id":0,"time":"2026-12-25T20:55:38.917465Z","run_id":"r-4arcatua","session":null,"pipeline":"waiting","status":"blocked","reason":"a: it asks q-tkze79sf of anyone: Why? (text)","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (142, 'r-4arcatua', '{"type":"notice","id":0,"time":"2026-12-25T20:55:38.968399Z","run_id":"r-4arcatua","session":null,"seq":1,"state":"blocked","collected":true}');
INSERT INTO events VALUES (143, 'r-cpbkfd2h', '{"type":"run","id":0,"time":"2026-12-25T20:55:39.685708Z","run_id":"r-cpbkfd2h","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (144, 'r-cpbkfd2h', '{"type":"run","id":0,"time":"2026-12-25T20:55:39.709706Z","run_id":"r-cpbkfd2h","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (145, 'r-cpbkfd2h', '{"type":"stage","id":0,"time":"2026-12-25T20:55:39.970572Z","run_id":"r-cpbkfd2h","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (146, 'r-cpbkfd2h', '{"type":"stage","id":0,"time":"2026-12-25T20:55:39.990883Z","run_id":"r-cpbkfd2h","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (147, 'r-cpbkfd2h', '{"type":"context","id":0,"time":"2026-12-25T20:55:40.003804Z","run_id":"r-cpbkfd2h","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (148, 'r-cpbkfd2h', '{"type":"stage","id":0,"time":"2026-12-25T20:55:40.032734Z","run_id":"r-cpbkfd2h","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.06214,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (149, 'r-cpbkfd2h', '{"type":"notice","id":0,"time":"2026-12-25T20:55:40.207387Z","run_id":"r-cpbkfd2h","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (150, 'r-cpbkfd2h', '{"type":"run","id":0,"time":"2026-12-25T20:55:40.207387Z","run_id":"r-cpbkfd2h","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.589523,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (151, 'r-cpbkfd2h', '{"type":"notice","id":0,"time":"2026-12-25T20:55:41.295588Z","run_id":"r-cpbkfd2h","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (152, 'r-cpbkfd2h', '{"type":"task","id":0,"time":"2026-12-25T20:55:41.295588Z","run_id":"r-cpbkfd2h","session":null,"task":"PROJEC-1","change":"revised","by":"person"}');
INSERT INTO events VALUES (153, 'r-cpbkfd2h', '{"type":"task","id":0,"time":"2026-12-25T20:55:41.295588Z","run_id":"r-cpbkfd2h","session":null,"task":"PROJEC-1","change":"comment","by":"person"}');
INSERT INTO events VALUES (154, 'r-ustm5ubu', '{"type":"run","id":0,"time":"2026-12-25T20:55:41.295588Z","run_id":"r-ustm5ubu","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (155, 'r-ustm5ubu', '{"type":"run","id":0,"time":"2026-12-25T20:55:41.315356Z","run_id":"r-ustm5ubu","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-1","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (156, 'r-ustm5ubu', '{"type":"stage","id":0,"time":"2026-12-25T20:55:41.323740Z","run_id":"r-ustm5ubu","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (157, 'r-ustm5ubu', '{"type":"stage","id":0,"time":"2026-12-25T20:55:41.330409Z","run_id":"r-ustm5ubu","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (158, 'r-ustm5ubu', '{"type":"context","id":0,"time":"2026-12-25T20:55:41.341939Z","run_id":"r-ustm5ubu","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (159, 'r-ustm5ubu', '{"type":"stage","id":0,"time":"2026-12-25T20:55:41.366514Z","run_id":"r-ustm5ubu","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.042771,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (160, 'r-ustm5ubu', '{"type":"notice","id":0,"time":"2026-12-25T20:55:41.536414Z","run_id":"r-ustm5ubu","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (161, 'r-ustm5ubu', '{"type":"run","id":0,"time":"2026-12-25T20:55:41.536414Z","run_id":"r-ustm5ubu","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-1","seconds":0.269014,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (162, 'r-ustm5ubu', '{"type":"notice","id":0,"time":"2026-12-25T20:55:42.177109Z","run_id":"r-ustm5ubu","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (163, 'r-ustm5ubu', '{"type":"task","id":0,"time":"2026-12-25T20:55:42.177109Z","run_id":"r-ustm5ubu","session":null,"task":"PROJEC-1","change":"rejected","by":"person"}');
INSERT INTO events VALUES (164, 'r-x92jswvc', '{"type":"run","id":0,"time":"2026-12-25T20:55:42.708910Z","run_id":"r-x92jswvc","session":null,"pipeline":"task","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (165, 'r-x92jswvc', '{"type":"run","id":0,"time":"2026-12-25T20:55:42.719471Z","run_id":"r-x92jswvc","session":null,"pipeline":"task","status":"running","reason":null,"stage":"worktree","parent":null,"depth":0,"task":"PROJEC-2","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (166, 'r-x92jswvc', '{"type":"stage","id":0,"time":"2026-12-25T20:55:43.026164Z","run_id":"r-x92jswvc","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"queued","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (167, 'r-x92jswvc', '{"type":"stage","id":0,"time":"2026-12-25T20:55:43.033547Z","run_id":"r-x92jswvc","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (168, 'r-x92jswvc', '{"type":"context","id":0,"time":"2026-12-25T20:55:43.038583Z","run_id":"r-x92jswvc","session":null,"stage":"work","execution":2,"attempt":1,"sizes":{}}');
INSERT INTO events VALUES (169, 'r-x92jswvc', '{"type":"stage","id":0,"time":"2026-12-25T20:55:43.088160Z","run_id":"r-x92jswvc","session":null,"stage":"work","execution":2,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":"editor","pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":{},"seconds":0.061939,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (170, 'r-x92jswvc', '{"type":"notice","id":0,"time":"2026-12-25T20:55:43.221467Z","run_id":"r-x92jswvc","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (171, 'r-x92jswvc', '{"type":"run","id":0,"time":"2026-12-25T20:55:43.221467Z","run_id":"r-x92jswvc","session":null,"pipeline":"task","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-2","seconds":0.582829,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (172, 'r-x92jswvc', '{"type":"task","id":0,"time":"2026-12-25T20:55:43.923735Z","run_id":"r-x92jswvc","session":null,"task":"PROJEC-2","change":"comment","by":"person"}');
INSERT INTO events VALUES (173, 'r-x92jswvc', '{"type":"task","id":0,"time":"2026-12-25T20:55:44.618452Z","run_id":"r-x92jswvc","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (174, 'r-x92jswvc', '{"type":"task","id":0,"time":"2026-12-25T20:55:45.311772Z","run_id":"r-x92jswvc","session":null,"task":"PROJEC-2","change":"document","by":"person"}');
INSERT INTO events VALUES (175, 'r-fbjj2fjz', '{"type":"run","id":0,"time":"2026-12-25T20:55:45.790001Z","run_id":"r-fbjj2fjz","session":null,"pipeline":"workflow","status":"running","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (176, 'r-6chwwd75', '{"type":"run","id":0,"time":"2026-12-25T20:55:46.347137Z","run_id":"r-6chwwd75","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (177, 'r-6chwwd75', '{"type":"run","id":0,"time":"2026-12-25T20:55:46.365947Z","run_id":"r-6chwwd75","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-3","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (178, 'r-6chwwd75', '{"type":"stage","id":0,"time":"2026-12-25T20:55:46.365947Z","run_id":"r-6chwwd75","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (179, 'r-6chwwd75', '{"type":"stage","id":0,"time":"2026-12-25T20:55:46.396813Z","run_id":"r-6chwwd75","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.030832,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (180, 'r-6chwwd75', '{"type":"run","id":0,"time":"2026-12-25T20:55:46.424916Z","run_id":"r-6chwwd75","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-3","seconds":0.088154,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (181, 'r-fbjj2fjz', '{"type":"notice","id":0,"time":"2026-12-25T20:55:47.338908Z","run_id":"r-fbjj2fjz","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (182, 'r-fbjj2fjz', '{"type":"run","id":0,"time":"2026-12-25T20:55:47.338908Z","run_id":"r-fbjj2fjz","session":null,"pipeline":"workflow","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":1.555373,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (183, NULL, '{"type":"routine","id":0,"time":"2026-12-25T20:55:49.592740Z","run_id":null,"session":null,"routine":"morning","change":"added"}');
INSERT INTO events VALUES (184, 'r-7nn7xjff', '{"type":"run","id":0,"time":"2026-12-25T20:55:50.044352Z","run_id":"r-7nn7xjff","session":null,"pipeline":"item","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (185, NULL, '{"type":"firing","id":0,"time":"2026-12-25T20:55:50.044352Z","run_id":null,"session":null,"routine":"morning","firing":"f-w2e6se5n","status":"queued","reason":null,"task":"PROJEC-4"}');
INSERT INTO events VALUES (186, 'r-7nn7xjff', '{"type":"run","id":0,"time":"2026-12-25T20:55:50.071048Z","run_id":"r-7nn7xjff","session":null,"pipeline":"item","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-4","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (187, 'r-7nn7xjff', '{"type":"stage","id":0,"time":"2026-12-25T20:55:50.071048Z","run_id":"r-7nn7xjff","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (188, 'r-7nn7xjff', '{"type":"stage","id":0,"time":"2026-12-25T20:55:50.103877Z","run_id":"r-7nn7xjff","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"completed","reason":null,"details":[],"faults":[],"output":1,"seconds":0.032886,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (189, 'r-7nn7xjff', '{"type":"notice","id":0,"time":"2026-12-25T20:55:50.118508Z","run_id":"r-7nn7xjff","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (190, 'r-7nn7xjff', '{"type":"run","id":0,"time":"2026-12-25T20:55:50.118508Z","run_id":"r-7nn7xjff","session":null,"pipeline":"item","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-4","seconds":0.078021,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (191, NULL, '{"type":"routine","id":0,"time":"2026-12-25T20:55:51.341526Z","run_id":null,"session":null,"routine":"broken","change":"added"}');
INSERT INTO events VALUES (192, 'r-v6dk4my8', '{"type":"run","id":0,"time":"2026-12-25T20:55:52.359421Z","run_id":"r-v6dk4my8","session":null,"pipeline":"failing","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (193, NULL, '{"type":"firing","id":0,"time":"2026-12-25T20:55:52.359421Z","run_id":null,"session":null,"routine":"broken","firing":"f-bsveaxjb","status":"queued","reason":null,"task":"PROJEC-5"}');
INSERT INTO events VALUES (194, 'r-v6dk4my8', '{"type":"run","id":0,"time":"2026-12-25T20:55:52.391345Z","run_id":"r-v6dk4my8","session":null,"pipeline":"failing","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (195, 'r-v6dk4my8', '{"type":"stage","id":0,"time":"2026-12-25T20:55:52.391345Z","run_id":"r-v6dk4my8","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (196, 'r-v6dk4my8', '{"type":"stage","id":0,"time":"2026-12-25T20:55:52.440066Z","run_id":"r-v6dk4my8","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"queued","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (197, 'r-v6dk4my8', '{"type":"stage","id":0,"time":"2026-12-25T20:55:52.453439Z","run_id":"r-v6dk4my8","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"running","reason":"exit status 3","details":[],"faults":["exit status 3"],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (198, 'r-v6dk4my8', '{"type":"stage","id":0,"time":"2026-12-25T20:55:52.491760Z","run_id":"r-v6dk4my8","session":null,"stage":"a","execution":1,"attempt":2,"index":0,"total":1,"iteration":1,"max_attempts":2,"agent":null,"pool":null,"status":"failed","reason":"exit status 3","details":[],"faults":["exit status 3","exit status 3"],"output":null,"seconds":0.100461,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (199, 'r-v6dk4my8', '{"type":"notice","id":0,"time":"2026-12-25T20:55:52.491760Z","run_id":"r-v6dk4my8","session":null,"seq":1,"state":"failed","collected":false}');
INSERT INTO events VALUES (200, 'r-v6dk4my8', '{"type":"run","id":0,"time":"2026-12-25T20:55:52.491760Z","run_id":"r-v6dk4my8","session":null,"pipeline":"failing","status":"failed","reason":"a: exit status 3","stage":"a","parent":null,"depth":0,"task":"PROJEC-5","seconds":0.135013,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (201, NULL, '{"type":"routine","id":0,"time":"2026-12-25T20:55:52.491760Z","run_id":null,"session":null,"routine":"broken","change":"paused"}');
INSERT INTO events VALUES (202, NULL, '{"type":"alert","id":0,"time":"2026-12-25T20:55:52.491760Z","run_id":null,"session":null,"alert_id":"a-nzetjzyy","reason":"the routine broken has paused itself, since it has failed: a: exit status 3"}');
INSERT INTO events VALUES (203, NULL, '{"type":"routine","id":0,"time":"2026-12-25T20:55:53.962879Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (204, NULL, '{"type":"routine","id":0,"time":"2026-12-25T20:55:54.366515Z","run_id":null,"session":null,"routine":"morning","change":"revised"}');
INSERT INTO events VALUES (205, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:54.924829Z","run_id":null,"session":"lead","message_id":"m-bavapd97","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (206, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:55.004789Z","run_id":null,"session":"lead","message_id":"m-bavapd97","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (207, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:55.098136Z","run_id":null,"session":"lead","message_id":"m-bavapd97","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (208, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:55.098136Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (209, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:55.256712Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (210, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:55.693307Z","run_id":null,"session":"lead","message_id":"m-cazkawtt","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (211, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T20:55:55.693307Z","run_id":null,"session":"lead","compaction_id":"c-05ec26e4","step":"preparing","outcome":null,"reason":null}');
INSERT INTO events VALUES (212, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:55.708813Z","run_id":null,"session":"lead","message_id":"m-cazkawtt","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (213, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:55.773849Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (214, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:55.787604Z","run_id":null,"session":"lead","message_id":"m-cazkawtt","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (215, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:55.816787Z","run_id":null,"session":"lead","message_id":"m-cazkawtt","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (216, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:55.956071Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (217, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:55.965139Z","run_id":null,"session":"lead","message_id":"m-d8rgmerk","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (218, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T20:55:55.965139Z","run_id":null,"session":"lead","compaction_id":"c-05ec26e4","step":"compacting","outcome":null,"reason":null}');
INSERT INTO events VALUES (219, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.012083Z","run_id":null,"session":"lead","message_id":"m-d8rgmerk","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (220, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:56.138464Z","run_id":null,"session":"lead","state":"compacting","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (221, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.156068Z","run_id":null,"session":"lead","message_id":"m-d8rgmerk","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (222, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:56.186464Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (223, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.195451Z","run_id":null,"session":"lead","message_id":"m-9wryfd7p","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (224, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T20:55:56.195451Z","run_id":null,"session":"lead","compaction_id":"c-05ec26e4","step":"compacted","outcome":null,"reason":null}');
INSERT INTO events VALUES (225, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.232279Z","run_id":null,"session":"lead","message_id":"m-9wryfd7p","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (226, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:56.308691Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (227, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.316343Z","run_id":null,"session":"lead","message_id":"m-9wryfd7p","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (228, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.375015Z","run_id":null,"session":"lead","message_id":"m-9wryfd7p","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (229, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.441052Z","run_id":null,"session":"lead","message_id":"m-272kyhnu","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (230, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T20:55:56.441052Z","run_id":null,"session":"lead","compaction_id":"c-05ec26e4","step":"restoring","outcome":null,"reason":null}');
INSERT INTO events VALUES (231, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.462253Z","run_id":null,"session":"lead","message_id":"m-272kyhnu","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (232, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:56.483571Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (233, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.534500Z","run_id":null,"session":"lead","message_id":"m-272kyhnu","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (234, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:56.623013Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (235, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.650368Z","run_id":null,"session":"lead","message_id":"m-272kyhnu","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (236, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.676100Z","run_id":null,"session":"lead","message_id":"m-272kyhnu","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (237, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.735691Z","run_id":null,"session":"lead","message_id":"m-uvvpn2hn","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (238, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T20:55:56.735691Z","run_id":null,"session":"lead","compaction_id":"c-05ec26e4","step":"auditing","outcome":null,"reason":null}');
INSERT INTO events VALUES (239, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.754212Z","run_id":null,"session":"lead","message_id":"m-uvvpn2hn","state":"queued","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (240, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:56.768277Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (241, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.830220Z","run_id":null,"session":"lead","message_id":"m-uvvpn2hn","state":"sending","held_because":null,"stuck":false}');
INSERT INTO events VALUES (242, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:56.925358Z","run_id":null,"session":"lead","state":"working","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (243, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:56.949567Z","run_id":null,"session":"lead","message_id":"m-uvvpn2hn","state":"sending","held_because":"the agent is working","stuck":false}');
INSERT INTO events VALUES (244, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:57.034675Z","run_id":null,"session":"lead","message_id":"m-uvvpn2hn","state":"delivered","held_because":null,"stuck":false}');
INSERT INTO events VALUES (245, NULL, '{"type":"compaction","id":0,"time":"2026-12-25T20:55:57.130630Z","run_id":null,"session":"lead","compaction_id":"c-05ec26e4","step":null,"outcome":"completed","reason":null}');
INSERT INTO events VALUES (246, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:57.144774Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":false}');
INSERT INTO events VALUES (247, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:57.551936Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":false,"held":true}');
INSERT INTO events VALUES (248, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:58.089052Z","run_id":null,"session":"lead","message_id":"m-gpb4zv4v","state":"queued","held_because":null,"stuck":false}');
INSERT INTO events VALUES (249, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:58.119098Z","run_id":null,"session":"lead","message_id":"m-gpb4zv4v","state":"queued","held_because":"a person holds the session","stuck":false}');
INSERT INTO events VALUES (250, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:58.667740Z","run_id":null,"session":"lead","state":"idle","reason":null,"closing":true,"held":true}');
INSERT INTO events VALUES (251, NULL, '{"type":"message","id":0,"time":"2026-12-25T20:55:58.732564Z","run_id":null,"session":"lead","message_id":"m-gpb4zv4v","state":"cancelled","held_because":"the session was stopped","stuck":false}');
INSERT INTO events VALUES (252, NULL, '{"type":"session","id":0,"time":"2026-12-25T20:55:58.732564Z","run_id":null,"session":"lead","state":"exited","reason":"the session was stopped","closing":false,"held":true}');
INSERT INTO events VALUES (253, 'r-qu5smga8', '{"type":"run","id":0,"time":"2026-12-25T20:56:11.511328Z","run_id":"r-qu5smga8","session":null,"pipeline":"remote","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (254, 'r-qu5smga8', '{"type":"run","id":0,"time":"2026-12-25T20:56:11.523707Z","run_id":"r-qu5smga8","session":null,"pipeline":"remote","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (255, 'r-qu5smga8', '{"type":"stage","id":0,"time":"2026-12-25T20:56:11.523707Z","run_id":"r-qu5smga8","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":"big","status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (256, 'r-qu5smga8', '{"type":"placed","id":0,"time":"2026-12-25T20:56:14.551776Z","run_id":"r-qu5smga8","session":null,"stage":"a","execution":1,"attempt":1,"pool":"big","machine":"host-6fbca2"}');
INSERT INTO events VALUES (257, 'r-qu5smga8', '{"type":"stage","id":0,"time":"2026-12-25T20:56:15.707765Z","run_id":"r-qu5smga8","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":"big","status":"completed","reason":null,"details":[],"faults":[],"output":"far","seconds":4.184094,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (258, 'r-qu5smga8', '{"type":"notice","id":0,"time":"2026-12-25T20:56:15.707765Z","run_id":"r-qu5smga8","session":null,"seq":1,"state":"completed","collected":false}');
INSERT INTO events VALUES (259, 'r-qu5smga8', '{"type":"run","id":0,"time":"2026-12-25T20:56:15.707765Z","run_id":"r-qu5smga8","session":null,"pipeline":"remote","status":"completed","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":4.202866,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (260, 'r-qu5smga8', '{"type":"notice","id":0,"time":"2026-12-25T20:56:15.754535Z","run_id":"r-qu5smga8","session":null,"seq":1,"state":"completed","collected":true}');
INSERT INTO events VALUES (261, 'r-gxr44rh6', '{"type":"run","id":0,"time":"2026-12-25T20:56:17.400017Z","run_id":"r-gxr44rh6","session":null,"pipeline":"pipeline","status":"queued","reason":null,"stage":null,"parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (262, 'r-gxr44rh6', '{"type":"run","id":0,"time":"2026-12-25T20:56:17.472595Z","run_id":"r-gxr44rh6","session":null,"pipeline":"pipeline","status":"running","reason":null,"stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (263, 'r-gxr44rh6', '{"type":"stage","id":0,"time":"2026-12-25T20:56:17.472595Z","run_id":"r-gxr44rh6","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"running","reason":null,"details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (264, 'r-gxr44rh6', '{"type":"stage","id":0,"time":"2026-12-25T20:56:21.096972Z","run_id":"r-gxr44rh6","session":null,"stage":"a","execution":1,"attempt":1,"index":0,"total":1,"iteration":1,"max_attempts":1,"agent":null,"pool":null,"status":"lost","reason":"the supervisor stopped while `quick` may have been at work","details":[],"faults":[],"output":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (265, 'r-gxr44rh6', '{"type":"notice","id":0,"time":"2026-12-25T20:56:21.096972Z","run_id":"r-gxr44rh6","session":null,"seq":1,"state":"blocked","collected":false}');
INSERT INTO events VALUES (266, 'r-gxr44rh6', '{"type":"run","id":0,"time":"2026-12-25T20:56:21.096972Z","run_id":"r-gxr44rh6","session":null,"pipeline":"pipeline","status":"blocked","reason":"a: the supervisor stopped while `quick` may have been at work","stage":"a","parent":null,"depth":0,"task":null,"seconds":null,"usage":null,"tool_calls":0}');
INSERT INTO events VALUES (267, NULL, '{"type":"pause","id":0,"time":"2026-12-25T20:56:21.904876Z","run_id":null,"session":null,"paused":true}');
INSERT INTO firings VALUES (1, 'f-w2e6se5n', 'o-a5wwa8nb', 1, NULL, 'manual', '2026-12-25T20:55:50.015898+00:00', 1, 'Etc/UTC', 'completed', NULL, 'PROJEC-4', 'r-7nn7xjff', '{}', 'null', 'cf73efecac8b2f0fbb110939', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-25T20:55:50.015898+00:00', '2026-12-25T20:55:50.071048+00:00', '2026-12-25T20:55:50.118508+00:00');
INSERT INTO firings VALUES (2, 'f-bsveaxjb', 'o-qb5qpunu', 1, NULL, 'manual', '2026-12-25T20:55:52.316158+00:00', 1, 'Etc/UTC', 'failed', 'a: exit status 3', 'PROJEC-5', 'r-v6dk4my8', '{}', 'null', 'c27f4d5cf6d91ed481df5f70', 'b9b7c1e8d4bfdb0cd267fb5bd50d48e3bc470a677a390df2031a2800df7c9b4a', NULL, 0, 0, '2026-12-25T20:55:52.316158+00:00', '2026-12-25T20:55:52.391345+00:00', '2026-12-25T20:55:52.491760+00:00');
INSERT INTO iterations VALUES ('r-zmfmxqb2', 7, 1, '{"iteration":1,"verdict":"again","held":null,"signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-25T20:55:32.461298Z","ended_at":"2026-12-25T20:55:32.523353Z"}');
INSERT INTO iterations VALUES ('r-zmfmxqb2', 7, 2, '{"iteration":2,"verdict":"satisfied","held":"iterations >= 2","signals":{"build.passing":true,"tests.passing":true},"progress":null,"critique":null,"changes":"6 new","tokens":null,"started_at":"2026-12-25T20:55:32.523353Z","ended_at":"2026-12-25T20:55:32.594744Z"}');
INSERT INTO keys VALUES ('answer', 'e52732f13b343ac61889be5e', 'q-4cu7wgfj');
INSERT INTO keys VALUES ('comment', 'adbcbdf37072fb3ca19c3ba8', 't-bavmd72f');
INSERT INTO keys VALUES ('compaction', '10b3e0c54260ed3c3867511d', 'c-05ec26e4');
INSERT INTO keys VALUES ('document', '320d63c10aa54100a37fe4f8', '2');
INSERT INTO keys VALUES ('document', '58af09c5e760e12c49eaa215', '1');
INSERT INTO keys VALUES ('event', 'r-cpbkfd2h.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-ustm5ubu.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-x92jswvc.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-zmfmxqb2.2.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-zmfmxqb2.3.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-zmfmxqb2.4.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-zmfmxqb2.5.1.context', 'logged');
INSERT INTO keys VALUES ('event', 'r-zmfmxqb2.6.1.after0', 'logged');
INSERT INTO keys VALUES ('message:lead', 'send 566b8f7e83e6041da70c09a4', 'm-bavapd97');
INSERT INTO keys VALUES ('message:lead', 'send e7228455511b71529fe3ede8', 'm-gpb4zv4v');
INSERT INTO keys VALUES ('message:r-zmfmxqb2-pane', 'prompt r-zmfmxqb2.2.1', 'm-avb9zes5');
INSERT INTO keys VALUES ('routine', '7076c49123755b5149774e28', 'o-a5wwa8nb');
INSERT INTO keys VALUES ('routine', '8e02e3653ca004f4e09ef5ec', 'o-a5wwa8nb');
INSERT INTO keys VALUES ('routine', 'd0b3d4a564199c9184d348eb', 'o-qb5qpunu');
INSERT INTO keys VALUES ('run', '1ba31ea2df1c957a0abc769b', 'r-fbjj2fjz');
INSERT INTO keys VALUES ('run', '26bf1c04b1ca8517cd696135', 'r-etpfp4j2');
INSERT INTO keys VALUES ('run', '31ed5beac130b243246da944', 'r-4arcatua');
INSERT INTO keys VALUES ('run', '7b61529026af1679152f0aef', 'r-hhu688wc');
INSERT INTO keys VALUES ('run', '7cc6cdea88c9ed9bff85a0a5', 'r-gxr44rh6');
INSERT INTO keys VALUES ('run', '83cd537a83d573eefac86f5e', 'r-zmfmxqb2');
INSERT INTO keys VALUES ('run', '9f855745fa1a5decfd47a66b', 'r-9hdf5pm9');
INSERT INTO keys VALUES ('run', 'b3560a6bb317250413927276', 'r-qu5smga8');
INSERT INTO keys VALUES ('run', 'cb5f6aa64785bd3004b9e3e8', 'r-fbjj2fjz');
INSERT INTO keys VALUES ('run', 'r-zmfmxqb2.7.1.0', 'r-btsxcwp9');
INSERT INTO keys VALUES ('run', 'r-zmfmxqb2.7.2.0', 'r-ej5fer6y');
INSERT INTO keys VALUES ('run', 'r-zmfmxqb2.8.1.None', 'r-jqyf3h8h');
INSERT INTO keys VALUES ('run', 'r-zmfmxqb2.9.1.0', 'r-4bncwcyr');
INSERT INTO keys VALUES ('run', 'r-zmfmxqb2.9.1.1', 'r-6n6srd88');
INSERT INTO keys VALUES ('run', 'task t-bavmd72f 1', 'r-x92jswvc');
INSERT INTO keys VALUES ('run', 'task t-eje3kns4 1', 'r-7nn7xjff');
INSERT INTO keys VALUES ('run', 'task t-megj9asd 1', 'r-6chwwd75');
INSERT INTO keys VALUES ('run', 'task t-s7qfskfm 1', 'r-cpbkfd2h');
INSERT INTO keys VALUES ('run', 'task t-s7qfskfm 2', 'r-ustm5ubu');
INSERT INTO keys VALUES ('run', 'task t-zyddr5ed 1', 'r-v6dk4my8');
INSERT INTO keys VALUES ('session', '973316ca7b40713369fe44c3', 'lead');
INSERT INTO keys VALUES ('session', 'prompt r-zmfmxqb2.2.1', 'r-zmfmxqb2-pane');
INSERT INTO keys VALUES ('task', '7189691ae800369f021adc0b', 't-megj9asd');
INSERT INTO keys VALUES ('task', '83be0b7bedea296296490cf4', 't-s7qfskfm');
INSERT INTO keys VALUES ('task', 'b9a1f420c38a3ffe09b87f8b', 't-bavmd72f');
INSERT INTO keys VALUES ('task', 'c729efc0cad404e8b48c9c4d', 't-s7qfskfm');
INSERT INTO keys VALUES ('task', 'f-bsveaxjb', 't-zyddr5ed');
INSERT INTO keys VALUES ('task', 'f-w2e6se5n', 't-eje3kns4');
INSERT INTO keys VALUES ('trigger', '2dcb85c8cdc73ffbcdf1fe1e', 'g-rw3t5kts');
INSERT INTO messages VALUES (1, 'm-avb9zes5', 'r-zmfmxqb2-pane', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-25T20:55:23.422162+00:00', '2026-12-25T20:55:24.938824+00:00', '2026-12-25T20:55:25.059544+00:00', '## The run''s input
[1, "é"]

## Your task
Build.

When you have finished, end your reply with your report: a JSON value in a fenced code block marked json, with nothing after it.
An object with a short "summary" will do.');
INSERT INTO messages VALUES (9, 'm-bavapd97', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, NULL, 0, 1, 1, 1, '2026-12-25T20:55:54.924829+00:00', '2026-12-25T20:55:55.050559+00:00', '2026-12-25T20:55:55.098136+00:00', 'Build.');
INSERT INTO messages VALUES (14, 'm-cazkawtt', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'prepare', 0, 1, 1, 1, '2026-12-25T20:55:55.693307+00:00', '2026-12-25T20:55:55.741658+00:00', '2026-12-25T20:55:55.816787+00:00', 'Your context (0% used) is about to be compacted. First write a restore map for yourself, to the file "@ROOT@/project/.cuelight-maps/lead.c-05ec26e4.md". Put in it your goal, what is done, what comes next, the decisions made and why, what you were told to do or to avoid, and the files that you must read again. Any summary of this conversation should name that file.

Its last line must be: <!-- cuelight-map-complete c-05ec26e4 -->

If you cannot write there, give the map as your reply, with the same last line. Then end your turn, and start no other work.');
INSERT INTO messages VALUES (20, 'm-d8rgmerk', 'lead', 'delivered', 'screen', NULL, NULL, 0, 0, 'compact', 0, 1, 1, 1, '2026-12-25T20:55:55.965139+00:00', '2026-12-25T20:55:56.082071+00:00', '2026-12-25T20:55:56.156068+00:00', '/compact Keep the goal, the state of the work and all standing instructions. Note that the user has asked for a restore and an audit, in messages from Cuelight that will follow. Name the restore map, "@ROOT@/project/.cuelight-maps/lead.c-05ec26e4.md".');
INSERT INTO messages VALUES (25, 'm-9wryfd7p', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'boundary', 0, 1, 1, 1, '2026-12-25T20:55:56.195451+00:00', '2026-12-25T20:55:56.275537+00:00', '2026-12-25T20:55:56.375015+00:00', 'Your context has just been compacted. Reply with the one word READY, and do nothing else. The next message says how to pick up your work.');
INSERT INTO messages VALUES (31, 'm-272kyhnu', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'restore', 0, 1, 1, 1, '2026-12-25T20:55:56.441052+00:00', '2026-12-25T20:55:56.589190+00:00', '2026-12-25T20:55:56.676100+00:00', 'Your context was compacted, so restore it now. Read your restore map, "@ROOT@/project/.cuelight-maps/lead.c-05ec26e4.md", and then every file that it lists.

Cuelight has no stage or open run on record for you.

Then say in a few lines where you stand, and end your turn without starting other work.');
INSERT INTO messages VALUES (38, 'm-uvvpn2hn', 'lead', 'delivered', 'hook', NULL, NULL, 0, 0, 'audit', 0, 1, 1, 1, '2026-12-25T20:55:56.735691+00:00', '2026-12-25T20:55:56.874269+00:00', '2026-12-25T20:55:57.034675+00:00', 'Audit your restore. List each file that your work depends on as FULL, PARTIAL or NOT_READ, by how much of it you have read since the compaction. Read what is missing. End with the final list, and with anything that you could not recover.');
INSERT INTO messages VALUES (45, 'm-gpb4zv4v', 'lead', 'cancelled', NULL, 'the session was stopped', '2026-12-25T20:55:58.732564+00:00', 0, 0, NULL, 0, 0, 0, 0, '2026-12-25T20:55:58.089052+00:00', NULL, NULL, 'This one is held.');
INSERT INTO notices VALUES (1, 'r-zmfmxqb2', 1, 'completed', NULL, 'lead', '2026-12-25T20:55:32.758095+00:00', 1, NULL, NULL);
INSERT INTO notices VALUES (2, 'r-9hdf5pm9', 1, 'failed', 'a: exit status 3', NULL, '2026-12-25T20:55:33.708212+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (3, 'r-etpfp4j2', 1, 'blocked', 'a: it asks q-4cu7wgfj of anyone: For whom? (one of: staff, public)', NULL, '2026-12-25T20:55:34.418839+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (4, 'r-etpfp4j2', 2, 'completed', NULL, NULL, '2026-12-25T20:55:35.879471+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (5, 'r-hhu688wc', 1, 'blocked', 'a: it asks q-vhu3fytp of anyone: Why? (text)', NULL, '2026-12-25T20:55:37.339435+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (6, 'r-hhu688wc', 2, 'cancelled', NULL, NULL, '2026-12-25T20:55:38.049276+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (7, 'r-4arcatua', 1, 'blocked', 'a: it asks q-tkze79sf of anyone: Why? (text)', NULL, '2026-12-25T20:55:38.917465+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (8, 'r-cpbkfd2h', 1, 'completed', NULL, NULL, '2026-12-25T20:55:40.207387+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (9, 'r-ustm5ubu', 1, 'completed', NULL, NULL, '2026-12-25T20:55:41.536414+00:00', 1, 'pushed', NULL);
INSERT INTO notices VALUES (10, 'r-x92jswvc', 1, 'completed', NULL, NULL, '2026-12-25T20:55:43.221467+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (11, 'r-fbjj2fjz', 1, 'completed', NULL, NULL, '2026-12-25T20:55:47.338908+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (12, 'r-7nn7xjff', 1, 'completed', NULL, NULL, '2026-12-25T20:55:50.118508+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (13, 'r-v6dk4my8', 1, 'failed', 'a: exit status 3', NULL, '2026-12-25T20:55:52.491760+00:00', 0, 'pushed', NULL);
INSERT INTO notices VALUES (14, 'r-qu5smga8', 1, 'completed', NULL, NULL, '2026-12-25T20:56:15.707765+00:00', 1, 'new', NULL);
INSERT INTO notices VALUES (15, 'r-gxr44rh6', 1, 'blocked', 'a: the supervisor stopped while `quick` may have been at work', NULL, '2026-12-25T20:56:21.096972+00:00', 0, 'pushed', NULL);
INSERT INTO parts VALUES ('r-gxr44rh6.1.1', 0, '{"a":1}');
INSERT INTO parts VALUES ('r-gxr44rh6.1.1', 1, NULL);
INSERT INTO patches VALUES ('r-cpbkfd2h', X'64696666202D2D67697420612F722D6370626B666432682E74787420622F722D6370626B666432682E7478740A6E65772066696C65206D6F6465203130303634340A696E64657820303030303030302E2E363864366634320A2D2D2D202F6465762F6E756C6C0A2B2B2B20622F722D6370626B666432682E7478740A4040202D302C30202B312040400A2B7468C3A90A');
INSERT INTO patches VALUES ('r-ustm5ubu', X'64696666202D2D67697420612F722D6370626B666432682E74787420622F722D6370626B666432682E7478740A6E65772066696C65206D6F6465203130303634340A696E64657820303030303030302E2E363864366634320A2D2D2D202F6465762F6E756C6C0A2B2B2B20622F722D6370626B666432682E7478740A4040202D302C30202B312040400A2B7468C3A90A64696666202D2D67697420612F722D7573746D357562752E74787420622F722D7573746D357562752E7478740A6E65772066696C65206D6F6465203130303634340A696E64657820303030303030302E2E363864366634320A2D2D2D202F6465762F6E756C6C0A2B2B2B20622F722D7573746D357562752E7478740A4040202D302C30202B312040400A2B7468C3A90A');
INSERT INTO patches VALUES ('r-x92jswvc', X'64696666202D2D67697420612F722D7839326A737776632E74787420622F722D7839326A737776632E7478740A6E65772066696C65206D6F6465203130303634340A696E64657820303030303030302E2E363864366634320A2D2D2D202F6465762F6E756C6C0A2B2B2B20622F722D7839326A737776632E7478740A4040202D302C30202B312040400A2B7468C3A90A');
INSERT INTO patches VALUES ('r-6chwwd75', X'');
INSERT INTO patches VALUES ('r-7nn7xjff', X'');
INSERT INTO placements VALUES ('r-qu5smga8.1.1', 'r-qu5smga8', 1, 1, 'big', '{"address":"127.0.0.1:36419","namespace":"default","tls":null,"api_key_file":null}', 'host-6fbca2', 1);
INSERT INTO prefixes VALUES ('PROJEC', 5);
INSERT INTO questions VALUES (1, 'q-4cu7wgfj', '1cda3337e4ca13541d4b86a26ba6c1f44f2fd832c24762997b2f5abe067d5989', '1cda3337e4ca13541d4b86a26ba6c1f44f2fd832c24762997b2f5abe067d5989', '@ROOT@/project', 'remembering', 'r-etpfp4j2', 'a', NULL, 'a', 'choice', 'For whom?', NULL, '{"enum":["staff","public"]}', 'anyone', 'project', '@ROOT@/project', NULL, 'answered', 0, '"staff"', 'person', '["r-etpfp4j2"]', '2026-12-25T20:55:34.400592+00:00', '2026-12-25T20:55:35.847476+00:00', NULL);
INSERT INTO questions VALUES (2, 'q-vhu3fytp', '7506626ee5a77636da6d5a97d4535bed5f15c0279baf0b7f12ef57a893c0dd1b', '7506626ee5a77636da6d5a97d4535bed5f15c0279baf0b7f12ef57a893c0dd1b', '@ROOT@/project', 'waiting', 'r-hhu688wc', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-hhu688wc.1.1 a', NULL, 'withdrawn', 0, 'null', NULL, '[]', '2026-12-25T20:55:37.324330+00:00', NULL, NULL);
INSERT INTO questions VALUES (3, 'q-tkze79sf', '154791aa1d61cbe51c4682bc8e42f636341c445681690805575e3259af0fe205', '154791aa1d61cbe51c4682bc8e42f636341c445681690805575e3259af0fe205', '@ROOT@/project', 'waiting', 'r-4arcatua', 'a', NULL, 'a', 'form', 'Why?', NULL, '{"type":"string","minLength":1}', 'anyone', 'none', 'r-4arcatua.1.1 a', NULL, 'pending', 0, 'null', NULL, '[]', '2026-12-25T20:55:38.913597+00:00', NULL, NULL);
INSERT INTO results VALUES ('r-cpbkfd2h', 't-s7qfskfm', 1, '3321dc8dbfdfc9ea1175164f05b109c875f36b8cc900538b9a39eb08a02b0bce', '{}', '["r-cpbkfd2h.txt"]', 1, '2026-12-25T20:55:40.188739+00:00', 'revised', 'person', '2026-12-25T20:55:41.295588+00:00', 'Again.', NULL);
INSERT INTO results VALUES ('r-ustm5ubu', 't-s7qfskfm', 2, '39b16d90aecbabfe35f66c3a1e07f22bf7e46b284b57e3020de962ece031edfb', '{}', '["r-cpbkfd2h.txt","r-ustm5ubu.txt"]', 1, '2026-12-25T20:55:41.524016+00:00', 'rejected', 'person', '2026-12-25T20:55:42.177109+00:00', 'No.', NULL);
INSERT INTO results VALUES ('r-x92jswvc', 't-bavmd72f', 1, 'c26f5c097168ef8a8b29bc24c9dabd7ff1dfe6065ff7450c3c9659aef6055f35', '{}', '["r-x92jswvc.txt"]', 1, '2026-12-25T20:55:43.211443+00:00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO results VALUES ('r-6chwwd75', 't-megj9asd', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 1, '2026-12-25T20:55:46.419538+00:00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO results VALUES ('r-7nn7xjff', 't-eje3kns4', 1, 'e79e418e48623569d75e2a7b09ae88ed9b77b126a445b9ff9dc6989a08efa079', '1', '[]', 0, '2026-12-25T20:55:50.112929+00:00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO routine_revisions VALUES ('o-a5wwa8nb', 1, '{"title":"morning","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-25T20:55:49.592740+00:00');
INSERT INTO routine_revisions VALUES ('o-qb5qpunu', 1, '{"title":"broken","instructions":"1","agent":null,"pipeline":"failing","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-25T20:55:51.341526+00:00');
INSERT INTO routine_revisions VALUES ('o-a5wwa8nb', 2, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true}]', 'person', '2026-12-25T20:55:53.962879+00:00');
INSERT INTO routine_revisions VALUES ('o-a5wwa8nb', 3, '{"title":"Each new year","instructions":"1","agent":null,"pipeline":"item","variables":[],"headless":false,"in_place":true,"review":false,"priority":"normal","overlap":"skip","max_queued":10,"catch_up":"once","max_catch_up":25,"max_late":86400.0,"check":null,"check_timeout":60.0,"max_failures":1,"env":[]}', '[{"kind":"cron","cron":"0 7 1 1 *","tz":"Etc/UTC","every":null,"signing":null,"enabled":true},{"kind":"webhook","cron":null,"tz":null,"every":null,"signing":"bearer","enabled":true}]', 'person', '2026-12-25T20:55:54.366515+00:00');
INSERT INTO routines VALUES ('o-a5wwa8nb', 'morning', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 3, 'Each new year', '1', NULL, 'item', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 0, NULL, 0, 0, '2026-12-25T20:55:49.498782+00:00', '2026-12-25T20:55:54.366515+00:00');
INSERT INTO routines VALUES ('o-qb5qpunu', 'broken', '@ROOT@/project', '@ROOT@/project', '@ROOT@/.config/cuelight/config.yaml', 'Etc/UTC', 'person', 1, 'broken', '1', NULL, 'failing', '[]', 0, 1, 0, 'normal', 'skip', 10, 'once', 25, 86400.0, NULL, 60.0, 1, '[]', 1, 'it has failed: a: exit status 3', 1, 0, '2026-12-25T20:55:51.291652+00:00', '2026-12-25T20:55:51.341526+00:00');
INSERT INTO runs VALUES (1, 'r-zmfmxqb2', 'p', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, NULL, 0, NULL, NULL, '{"a":1}', '2026-12-25T20:55:23.296997+00:00', '2026-12-25T20:55:32.758095+00:00', NULL, 0.0);
INSERT INTO runs VALUES (2, 'r-btsxcwp9', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-zmfmxqb2', 1, NULL, NULL, 'null', '2026-12-25T20:55:32.473389+00:00', '2026-12-25T20:55:32.486218+00:00', NULL, 0.0);
INSERT INTO runs VALUES (3, 'r-ej5fer6y', 'worker:lint', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-zmfmxqb2', 1, NULL, NULL, 'null', '2026-12-25T20:55:32.525400+00:00', '2026-12-25T20:55:32.551645+00:00', NULL, 0.0);
INSERT INTO runs VALUES (4, 'r-jqyf3h8h', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-zmfmxqb2', 1, NULL, NULL, 'null', '2026-12-25T20:55:32.601005+00:00', '2026-12-25T20:55:32.655935+00:00', NULL, 0.0);
INSERT INTO runs VALUES (5, 'r-4bncwcyr', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-zmfmxqb2', 1, NULL, NULL, 'null', '2026-12-25T20:55:32.677440+00:00', '2026-12-25T20:55:32.713410+00:00', NULL, 0.0);
INSERT INTO runs VALUES (6, 'r-6n6srd88', 'item', 'completed', NULL, NULL, 'lead', '@ROOT@/project', NULL, 'r-zmfmxqb2', 1, NULL, NULL, 'null', '2026-12-25T20:55:32.718784+00:00', '2026-12-25T20:55:32.749847+00:00', NULL, 0.0);
INSERT INTO runs VALUES (7, 'r-9hdf5pm9', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T20:55:33.651446+00:00', '2026-12-25T20:55:33.708212+00:00', NULL, 0.0);
INSERT INTO runs VALUES (8, 'r-etpfp4j2', 'remembering', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T20:55:34.343472+00:00', '2026-12-25T20:55:35.879471+00:00', NULL, 1.441074);
INSERT INTO runs VALUES (9, 'r-hhu688wc', 'waiting', 'cancelled', 'a', NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T20:55:37.282461+00:00', '2026-12-25T20:55:38.049276+00:00', NULL, 0.698142);
INSERT INTO runs VALUES (10, 'r-4arcatua', 'waiting', 'blocked', 'a', 'a: it asks q-tkze79sf of anyone: Why? (text)', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T20:55:38.886280+00:00', NULL, '2026-12-25T20:55:38.917465+00:00', 0.0);
INSERT INTO runs VALUES (11, 'r-cpbkfd2h', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/project/.cuelight-worktrees/r-cpbkfd2h', NULL, NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-25T20:55:39.617864+00:00', '2026-12-25T20:55:40.207387+00:00', NULL, 0.0);
INSERT INTO runs VALUES (12, 'r-ustm5ubu', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/project/.cuelight-worktrees/r-cpbkfd2h', 'r-cpbkfd2h', NULL, 0, NULL, 'PROJEC-1', 'null', '2026-12-25T20:55:41.267400+00:00', '2026-12-25T20:55:41.536414+00:00', NULL, 0.0);
INSERT INTO runs VALUES (13, 'r-x92jswvc', 'task', 'completed', NULL, NULL, NULL, '@ROOT@/project/.cuelight-worktrees/r-x92jswvc', NULL, NULL, 0, NULL, 'PROJEC-2', 'null', '2026-12-25T20:55:42.638638+00:00', '2026-12-25T20:55:43.221467+00:00', NULL, 0.0);
INSERT INTO runs VALUES (14, 'r-fbjj2fjz', 'workflow', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T20:55:45.783535+00:00', '2026-12-25T20:55:47.338908+00:00', NULL, 0.0);
INSERT INTO runs VALUES (15, 'r-6chwwd75', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-3', 'null', '2026-12-25T20:55:46.336762+00:00', '2026-12-25T20:55:46.424916+00:00', NULL, 0.0);
INSERT INTO runs VALUES (16, 'r-7nn7xjff', 'item', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-4', 'null', '2026-12-25T20:55:50.040487+00:00', '2026-12-25T20:55:50.118508+00:00', NULL, 0.0);
INSERT INTO runs VALUES (17, 'r-v6dk4my8', 'failing', 'failed', 'a', 'a: exit status 3', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, 'PROJEC-5', 'null', '2026-12-25T20:55:52.356747+00:00', '2026-12-25T20:55:52.491760+00:00', NULL, 0.0);
INSERT INTO runs VALUES (18, 'r-qu5smga8', 'remote', 'completed', NULL, NULL, NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T20:56:11.504899+00:00', '2026-12-25T20:56:15.707765+00:00', NULL, 0.0);
INSERT INTO runs VALUES (19, 'r-gxr44rh6', 'pipeline', 'blocked', 'a', 'a: the supervisor stopped while `quick` may have been at work', NULL, '@ROOT@/project', NULL, NULL, 0, NULL, NULL, 'null', '2026-12-25T20:56:17.399760+00:00', NULL, '2026-12-25T20:56:21.096972+00:00', 0.0);
INSERT INTO sessions VALUES ('lead', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":["--mcp-config","{\"mcpServers\": {\"cuelight\": {\"command\": \"@VENV@/bin/python3\", \"args\": [\"-I\", \"-c\", \"import runpy, sys; sys.path[:] = [''/'', ''@PYTHON@/lib/python311.zip'', ''@PYTHON@/lib/python3.11'', ''@PYTHON@/lib/python3.11/lib-dynload'', ''@VENV@/lib/python3.11/site-packages'', ''@CHECKOUT@'']; runpy.run_module(''cuelight'', {}, ''__main__'')\", \"mcp\", \"--home=@ROOT@/home\"]}}}","--allowedTools","mcp__cuelight"],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, NULL, '@ROOT@/project', '41295e43bb58c8be', '@ROOT@/claude', '0b5050d4-39f6-48b6-9c19-264cdd5a6a52', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%1', 29, '{"pid":29,"started":1736.33}', 'exited', 'the session was stopped', '2026-12-25T20:55:58.732564+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', '{"id":"c-05ec26e4","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-05ec26e4.md","audit":"Done.","started_at":"2026-12-25T20:55:55.693307Z","ended_at":"2026-12-25T20:55:57.129191Z","step":null,"since":"2026-12-25T20:55:56.735368Z","message":"m-uvvpn2hn","answer":null,"compacted":true,"owes_briefing":false,"latch":null}', NULL, '{"id":"c-05ec26e4","trigger":"request","outcome":"completed","reason":null,"map":"@ROOT@/project/.cuelight-maps/lead.c-05ec26e4.md","audit":"Done.","started_at":"2026-12-25T20:55:55.693307Z","ended_at":"2026-12-25T20:55:57.129191Z"}', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/41295e43bb58c8be/hooks.jsonl":3134,"@ROOT@/claude/projects/stand-in/0b5050d4-39f6-48b6-9c19-264cdd5a6a52.jsonl":2880}', '{"at":"2026-12-25T20:55:57.088612Z","source":"hook","ended_turn":true}', 1, 1, 0);
INSERT INTO sessions VALUES ('r-zmfmxqb2-pane', 1, 'claude', '{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null}', '@ROOT@/.config/cuelight/config.yaml', '@ROOT@/project', NULL, 0, 'r-zmfmxqb2', '@ROOT@/project', 'f482a3297e985e35', '@ROOT@/claude', '1ca4bdaf-83d3-4ac5-bdfd-7745f2299d95', 'tmux', '@ROOT@/home/sockets/tmux.sock', 'null', '%2', 65, '{"pid":65,"started":1738.87}', 'exited', 'the session was stopped', '2026-12-25T20:55:32.819236+00:00', 0.5, 1000, 200000, 200000, '{"enabled":true,"adopted":false,"threshold":80,"threshold_tokens":320000,"window":null,"cooldown":600.0,"quiet":60.0,"timeout":900.0,"prepare":null,"summary":null,"restore":null,"audit":null}', '{}', 1, 'with instructions', 'null', NULL, 'null', 'null', NULL, 'other', NULL, '{"@ROOT@/home/sessions/f482a3297e985e35/hooks.jsonl":687,"@ROOT@/claude/projects/stand-in/1ca4bdaf-83d3-4ac5-bdfd-7745f2299d95.jsonl":542}', '{"at":"2026-12-25T20:55:25.060122Z","source":"hook","ended_turn":true}', 0, 1, 0);
INSERT INTO settings VALUES ('retention', '{"events":259200000.0,"logs":2592000.0,"firings":34560000.0}');
INSERT INTO settings VALUES ('machine', '{"name":"host-178281"}');
INSERT INTO snapshots VALUES ('799fe0bee8fe3393736de79454b4a5b5dbcc63a0bb619ee163afe84640b2d8ab', '{"entry":"","pipelines":{"p":{"name":"p","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"start-up","work":{"type":"startup","commands":[{"name":"greeting","script":"echo hello","timeout":60.0,"required":true}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"pane","work":{"type":"pane","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"pane","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report","insisted":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":{"input":true,"outputs":null,"tool_results":null,"feedback":false,"startup":false,"stage":false,"packs":[]},"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"headless","work":{"type":"headless","agent":{"name":"claude","product":"claude","command":["@VENV@/bin/python","-m","cuelight.testing.agent","{\"rules\":[{\"match\":\"Build\",\"when\":null,\"dialog\":null,\"delay\":0.0,\"run\":null,\"reply\":\"Done.\",\"report\":1,\"error\":false,\"tokens\":1000}],\"log\":null}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"acp","work":{"type":"acp","agent":{"name":"mate","product":"acp","command":["@VENV@/bin/python","@CHECKOUT@/tests/rig/acp_agent.py","[[{\"say\": \"```json\\n1\\n```\"}]]"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"model","work":{"type":"model","agent":{"name":"model","product":"api","command":[],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":"mock","sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":["read_file"],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"Build.","instructions":"","tools":[{"type":"builtin","name":"read_file","action":"read_file","guarded":false,"success":"completed"}],"answer":"text","provider":{"name":"mock","api":"mock","base_url":null,"key_variable":null,"key_source":null,"json_mode":false},"mock":{"output":"Hi.","tool_calls":[{"name":"read_file","arguments":{"path":"script.sh"}}]}},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"script","work":{"type":"script","path":"script.sh","runtime":"shell","interpreter":null,"stdin":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[{"script":"exit 1","label":"its `after` hook failed: exit 1","on_failure":"warn","timeout":30.0,"tool":null}],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"loop","work":{"type":"uses","parts":[{"name":"lint","otherwise":{"type":"call","pipeline":"worker:lint","input":"{{ input }}","needs_mapping":false},"optional":false},{"name":"build-test","otherwise":{"type":"build-and-test","build":"true","test":"true"},"optional":false}]},"fallback":null,"condition":null,"loop":{"until":{"source":"iterations >= 2","tree":{"type":"compare","operator":">=","left":{"type":"lookup","path":["iterations"]},"right":{"type":"constant","value":2}}},"max_iterations":10,"on_cap":"reject","progress":null,"patience":2},"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"group","name":"both","stages":[{"type":"stage","name":"call","work":{"type":"call","pipeline":"item","input":"{{ input }}","needs_mapping":false},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}],"condition":null,"max_iterations":1,"parallel":true,"concurrency":null,"fail_fast":true,"on_rejection":"loop","forgets":false},{"type":"stage","name":"map","work":{"type":"map","pipeline":"item","input":"{{ item }}","needs_mapping":false,"over":"{{ input }}","concurrency":1,"fail_fast":true,"needs_all":true,"cache":null,"success":"completed"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"worker:lint":{"name":"worker:lint","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":true,"stages":[{"type":"stage","name":"lint","work":{"type":"command","script":"echo {}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('0f2d74a1530418c31a256100471db31fcfdfe62d75b47df5415cd6bf77245dc5', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('ebbdf46dd2f81c0b426fb6042ad512518fcd0c2817ec926dbf66bc7e20152b78', '{"entry":"","pipelines":{"remembering":{"name":"remembering","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"choice","prompt":"For whom?","options":["staff","public"],"schema":null,"connector":null,"persist":"project","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('2047a6933f70dcee5585388fdac2e394e64e2806bdfb65267cb7f96e0c026ca3', '{"entry":"","pipelines":{"waiting":{"name":"waiting","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"ask","name":"a","kind":"form","prompt":"Why?","options":null,"schema":null,"connector":null,"persist":"none","audience":"anyone","covers_new_files":false,"on_no":"reject","timeout":null,"on_timeout":"fail","default":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"b","work":{"type":"command","script":"echo {{ stages.a.output }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('58aa99102b47653f8988ff131b727741315d6fddba4a24a5915f8f28b1b92396', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"path":"@ROOT@/project/.cuelight-worktrees/r-cpbkfd2h","source":"@ROOT@/project"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/project/.cuelight-worktrees/r-cpbkfd2h"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('42ca53ee9a6d729ec54b16b54a228ec99840e561d59e80636c00ec6bf866b6b8', '{"entry":"","pipelines":{"pipeline":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"task","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"worktree","work":{"type":"checkout","copy":[],"setup":null,"path":"@ROOT@/project/.cuelight-worktrees/r-x92jswvc","source":"@ROOT@/project"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"work","work":{"type":"headless","agent":{"name":"editor","product":"command","command":["sh","-c","echo thé >> $CUELIGHT_RUN.txt; echo {}"],"args":[],"model":null,"permission_mode":null,"mode":"headless","screen":null,"provider":null,"sampling":{"temperature":null,"max_tokens":null,"max_rounds":20},"system":null,"skills":[],"tools":[],"anonymize":false,"needs_report":true,"concurrency":null},"prompt":"{{ input }}","instructions":"","tools":[],"answer":"report"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":"@ROOT@/project/.cuelight-worktrees/r-x92jswvc"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[{"file":"@ROOT@/project","line":null,"message":"its uncommitted changes will not be in the worktree: agent.pid, input.json, prompts"}]}');
INSERT INTO snapshots VALUES ('730a849e28166edf0bded53328865f81eeebcdcb1ea83e73769ca5df73930b3b', '{"entry":"","pipelines":{"pipeline":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"script","work":{"type":"command","script":"true"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":31536000.0,"on_failure":"fail","idempotent":true,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"pipeline+":{"name":"workflow","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('59326b46f38c9128585c3ece33ba29324786dd136ad810cd78e0de943bbd03ff', '{"entry":"","pipelines":{"item":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"item+":{"name":"item","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo {{ input }}"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('c49d13ed1d1796cf8662b4d715c6ebda04a250cb56500551b92c1a75780f2e06', '{"entry":"","pipelines":{"failing":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]},"failing+":{"name":"failing","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"exit 3"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":2,"backoff":0.01,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null},{"type":"stage","name":"seal","work":{"type":"seal","worktree":null},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":null,"warnings":[]}');
INSERT INTO snapshots VALUES ('9b08d493d5c444ffbfeba7abeb8334608a91d5fa94528383b7bb346b39e09ee9', '{"entry":"","pipelines":{"remote":{"name":"remote","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"command","script":"echo far"},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":"big"}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":[],"pooling":{"temporal":{"address":"127.0.0.1:36419","namespace":"default","tls":null,"api_key_file":null},"git_remote":null,"lost_after":300.0},"warnings":[]}');
INSERT INTO snapshots VALUES ('6cd807913492cf09305ffecba6f39dfb530a0b18337b514bd1273c9c83412382', '{"entry":"","pipelines":{"pipeline":{"name":"pipeline","description":null,"limits":{"time":null,"tokens":null,"depth":3,"agents":8},"repository":null,"worktree":false,"isolation":{"copy":[],"setup":null},"inputs":[],"input_check":"strict","query":null,"capabilities":null,"needs":[],"stands_in":false,"stages":[{"type":"stage","name":"a","work":{"type":"uses","parts":[{"name":"quick","otherwise":null,"optional":false},{"name":"hang","otherwise":null,"optional":false}]},"fallback":null,"condition":null,"loop":null,"questions":[],"context":null,"contract":{"schema":null,"tool_calls":null,"validators":[],"files":[],"accept_if":null,"rejection":null},"hooks":{"before":[],"after":[],"before_tool":[],"after_tool":[]},"attempts":1,"backoff":1.0,"max_backoff":300.0,"timeout":86400.0,"on_failure":"fail","idempotent":false,"interruptible":true,"attempts_if_skipped":0,"pool":null}]}},"project":"@ROOT@/project","project_root":"@ROOT@/project","settings":null,"workspace":null,"repository_key":null,"clones":null,"provider":null,"anonymize":false,"capabilities":null,"workers":["hang","quick"],"pooling":null,"warnings":[]}');
INSERT INTO spending VALUES ('agent claude', '2026-12-25', 1, 1000, 0.0);
INSERT INTO spending VALUES ('agent editor', '2026-12-25', 3, 0, 0.0);
INSERT INTO spending VALUES ('agent mate', '2026-12-25', 1, 110, 0.0);
INSERT INTO spending VALUES ('agent model', '2026-12-25', 1, 0, 0.0);
INSERT INTO spending VALUES ('project @ROOT@/project', '2026-12-25', 14, 1110, 0.0);
INSERT INTO spending VALUES ('routine broken', '2026-12-25', 1, 0, 0.0);
INSERT INTO spending VALUES ('routine morning', '2026-12-25', 1, 0, 0.0);
INSERT INTO stages VALUES ('r-4arcatua', 1, 'a', '[{"index":0}]', 'blocked', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'it asks q-tkze79sf of anyone: Why? (text)', '[]', '[]', '[]', NULL, NULL, 'question', 0.0, '2026-12-25T20:55:38.901906+00:00', '2026-12-25T20:55:38.901906+00:00', '2026-12-25T20:55:38.917342+00:00', NULL);
INSERT INTO stages VALUES ('r-4bncwcyr', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:32.688352+00:00', '2026-12-25T20:55:32.688352+00:00', NULL, '2026-12-25T20:55:32.713262+00:00');
INSERT INTO stages VALUES ('r-6chwwd75', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:46.365787+00:00', '2026-12-25T20:55:46.365787+00:00', NULL, '2026-12-25T20:55:46.396619+00:00');
INSERT INTO stages VALUES ('r-6chwwd75', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:46.396654+00:00', '2026-12-25T20:55:46.396654+00:00', NULL, '2026-12-25T20:55:46.424792+00:00');
INSERT INTO stages VALUES ('r-6n6srd88', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"é"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:32.724354+00:00', '2026-12-25T20:55:32.724354+00:00', NULL, '2026-12-25T20:55:32.749697+00:00');
INSERT INTO stages VALUES ('r-7nn7xjff', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:50.070750+00:00', '2026-12-25T20:55:50.070750+00:00', NULL, '2026-12-25T20:55:50.103636+00:00');
INSERT INTO stages VALUES ('r-7nn7xjff', 2, 'seal', '[{"index":1}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:50.103677+00:00', '2026-12-25T20:55:50.103677+00:00', NULL, '2026-12-25T20:55:50.118351+00:00');
INSERT INTO stages VALUES ('r-9hdf5pm9', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:33.664055+00:00', '2026-12-25T20:55:33.691670+00:00', NULL, '2026-12-25T20:55:33.708071+00:00');
INSERT INTO stages VALUES ('r-btsxcwp9', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:32.478036+00:00', '2026-12-25T20:55:32.478036+00:00', NULL, '2026-12-25T20:55:32.486075+00:00');
INSERT INTO stages VALUES ('r-cpbkfd2h', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:39.709586+00:00', '2026-12-25T20:55:39.709586+00:00', NULL, '2026-12-25T20:55:39.970383+00:00');
INSERT INTO stages VALUES ('r-cpbkfd2h', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:39.970410+00:00', '2026-12-25T20:55:39.990428+00:00', NULL, '2026-12-25T20:55:40.032550+00:00');
INSERT INTO stages VALUES ('r-cpbkfd2h', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:40.032582+00:00', '2026-12-25T20:55:40.032582+00:00', NULL, '2026-12-25T20:55:40.207221+00:00');
INSERT INTO stages VALUES ('r-ej5fer6y', 1, 'lint', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:32.528844+00:00', '2026-12-25T20:55:32.528844+00:00', NULL, '2026-12-25T20:55:32.551486+00:00');
INSERT INTO stages VALUES ('r-etpfp4j2', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"staff"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:34.387299+00:00', '2026-12-25T20:55:35.859790+00:00', NULL, '2026-12-25T20:55:35.879285+00:00');
INSERT INTO stages VALUES ('r-gxr44rh6', 1, 'a', '[{"index":0}]', 'lost', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, NULL, 'null', 'the supervisor stopped while `quick` may have been at work', '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:56:17.471454+00:00', '2026-12-25T20:56:17.471454+00:00', NULL, NULL);
INSERT INTO stages VALUES ('r-hhu688wc', 1, 'a', '[{"index":0}]', 'cancelled', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', 'cancel', NULL, NULL, 0.698115, '2026-12-25T20:55:37.307028+00:00', '2026-12-25T20:55:37.307028+00:00', NULL, '2026-12-25T20:55:38.049127+00:00');
INSERT INTO stages VALUES ('r-jqyf3h8h', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:32.616644+00:00', '2026-12-25T20:55:32.616644+00:00', NULL, '2026-12-25T20:55:32.655787+00:00');
INSERT INTO stages VALUES ('r-qu5smga8', 1, 'a', '[{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"far"', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:56:11.523498+00:00', '2026-12-25T20:56:11.523498+00:00', NULL, '2026-12-25T20:56:15.707592+00:00');
INSERT INTO stages VALUES ('r-ustm5ubu', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:41.315175+00:00', '2026-12-25T20:55:41.315175+00:00', NULL, '2026-12-25T20:55:41.323532+00:00');
INSERT INTO stages VALUES ('r-ustm5ubu', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:41.323558+00:00', '2026-12-25T20:55:41.330321+00:00', NULL, '2026-12-25T20:55:41.366329+00:00');
INSERT INTO stages VALUES ('r-ustm5ubu', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:41.366360+00:00', '2026-12-25T20:55:41.366360+00:00', NULL, '2026-12-25T20:55:41.536219+00:00');
INSERT INTO stages VALUES ('r-v6dk4my8', 1, 'a', '[{"index":0}]', 'failed', 1, 'null', 0, 0, 2, 2, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', 'exit status 3', '[]', '["exit status 3","exit status 3"]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:52.391109+00:00', '2026-12-25T20:55:52.453264+00:00', NULL, '2026-12-25T20:55:52.491570+00:00');
INSERT INTO stages VALUES ('r-x92jswvc', 1, 'worktree', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:42.719339+00:00', '2026-12-25T20:55:42.719339+00:00', NULL, '2026-12-25T20:55:43.025937+00:00');
INSERT INTO stages VALUES ('r-x92jswvc', 2, 'work', '[{"index":1}]', 'completed', 1, '{"agent":"editor","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:43.025972+00:00', '2026-12-25T20:55:43.033412+00:00', NULL, '2026-12-25T20:55:43.087911+00:00');
INSERT INTO stages VALUES ('r-x92jswvc', 3, 'seal', '[{"index":2}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', 'null', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:43.087949+00:00', '2026-12-25T20:55:43.087949+00:00', NULL, '2026-12-25T20:55:43.221334+00:00');
INSERT INTO stages VALUES ('r-zmfmxqb2', 1, 'start-up', '[{"index":0}]', 'completed', 0, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"greeting":"hello"}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:23.353298+00:00', '2026-12-25T20:55:23.353298+00:00', NULL, '2026-12-25T20:55:23.388800+00:00');
INSERT INTO stages VALUES ('r-zmfmxqb2', 2, 'pane', '[{"index":1}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:23.388842+00:00', '2026-12-25T20:55:23.394162+00:00', NULL, '2026-12-25T20:55:25.194478+00:00');
INSERT INTO stages VALUES ('r-zmfmxqb2', 3, 'headless', '[{"index":2}]', 'completed', 1, '{"agent":"claude","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:25.194553+00:00', '2026-12-25T20:55:25.227342+00:00', NULL, '2026-12-25T20:55:25.902408+00:00');
INSERT INTO stages VALUES ('r-zmfmxqb2', 4, 'acp', '[{"index":3}]', 'completed', 1, '{"agent":"mate","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:25.902464+00:00', '2026-12-25T20:55:25.924744+00:00', NULL, '2026-12-25T20:55:31.654715+00:00');
INSERT INTO stages VALUES ('r-zmfmxqb2', 5, 'model', '[{"index":4}]', 'completed', 1, '{"agent":"model","of_agent":null,"in_all":8}', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '"Hi."', NULL, '[]', '[]', '[{"id":"mock-1","name":"read_file","arguments":{"path":"script.sh"},"result":{"path":"script.sh","content":"echo 1"}}]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:31.654769+00:00', '2026-12-25T20:55:31.663963+00:00', NULL, '2026-12-25T20:55:32.435920+00:00');
INSERT INTO stages VALUES ('r-zmfmxqb2', 6, 'script', '[{"index":5}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '1', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:32.435959+00:00', '2026-12-25T20:55:32.435959+00:00', NULL, '2026-12-25T20:55:32.461206+00:00');
INSERT INTO stages VALUES ('r-zmfmxqb2', 7, 'loop', '[{"index":6}]', 'completed', 1, 'null', 0, 0, 1, 2, 2, '{"began_at":"2026-12-25T20:55:32.523353Z","cap":10,"previous":{"output":{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}},"signals":{"build.passing":true,"tests.passing":true},"critique":null},"reason":"`iterations >= 2` is false\n{\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null, \"workers\": {\"lint\": {}, \"build-test\": {\"signals\": {\"build.passing\": true, \"tests.passing\": true}, \"critique\": null}}}","best":null,"stale":1,"halted":null}', 0, '{}', '[]', 0, 'until-satisfied', '{"signals":{"build.passing":true,"tests.passing":true},"critique":null,"workers":{"lint":{},"build-test":{"signals":{"build.passing":true,"tests.passing":true},"critique":null}}}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:32.461298+00:00', '2026-12-25T20:55:32.523587+00:00', NULL, '2026-12-25T20:55:32.594744+00:00');
INSERT INTO stages VALUES ('r-zmfmxqb2', 8, 'call', '[{"index":7},{"index":0}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '[1,"é"]', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:32.594984+00:00', '2026-12-25T20:55:32.594984+00:00', NULL, '2026-12-25T20:55:32.664350+00:00');
INSERT INTO stages VALUES ('r-zmfmxqb2', 9, 'map', '[{"index":8}]', 'completed', 1, 'null', 0, 0, 1, 1, 1, 'null', 0, '{}', '[]', 0, 'no-loop', '{"total":2,"succeeded":2,"failed":0,"resumed":0,"results":[{"index":0,"status":"completed","output":1,"run_id":"r-4bncwcyr"},{"index":1,"status":"completed","output":"é","run_id":"r-6n6srd88"}],"outputs":[1,"é"]}', NULL, '[]', '[]', '[]', NULL, NULL, NULL, 0.0, '2026-12-25T20:55:32.664387+00:00', '2026-12-25T20:55:32.664387+00:00', NULL, '2026-12-25T20:55:32.757961+00:00');
INSERT INTO switches VALUES ('paused', '2026-12-25T20:56:21.904876+00:00');
INSERT INTO tallies VALUES ('r-qu5smga8', 1, 1, 'a', '{"events":[0,5]}', '{"usage":null,"tool_calls":0}');
INSERT INTO tallies VALUES ('r-zmfmxqb2', 2, 1, 'pane', '{"@ROOT@/claude/projects/stand-in/1ca4bdaf-83d3-4ac5-bdfd-7745f2299d95.jsonl":[0,542]}', '{"usage":{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-zmfmxqb2', 4, 1, 'acp', '{"@ROOT@/home/runs/r-zmfmxqb2/4.1.stdout":[0,237]}', '{"usage":{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null},"tool_calls":0}');
INSERT INTO tallies VALUES ('r-zmfmxqb2', 5, 1, 'model', '{"@ROOT@/home/runs/r-zmfmxqb2/5.1.stdout":[0,361]}', '{"usage":null,"tool_calls":1}');
INSERT INTO tasks VALUES (1, 't-s7qfskfm', 'PROJEC-1', '@ROOT@/project', 'Reject this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-ustm5ubu', 2, '@ROOT@/project/.cuelight-worktrees/r-cpbkfd2h', NULL, NULL, 'null', NULL, NULL, 0, 'rejected', '2026-12-25T20:55:39.617864+00:00');
INSERT INTO tasks VALUES (2, 't-bavmd72f', 'PROJEC-2', '@ROOT@/project', 'Accept this.', 'editor', NULL, 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-x92jswvc', 1, '@ROOT@/project/.cuelight-worktrees/r-x92jswvc', NULL, NULL, 'null', NULL, NULL, 0, 'candidate', '2026-12-25T20:55:42.638638+00:00');
INSERT INTO tasks VALUES (3, 't-megj9asd', 'PROJEC-3', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 1, '[]', 'person', 1, 'r-6chwwd75', 1, NULL, 'r-fbjj2fjz', 'one', 'null', NULL, NULL, 0, 'candidate', '2026-12-25T20:55:46.336762+00:00');
INSERT INTO tasks VALUES (4, 't-eje3kns4', 'PROJEC-4', '@ROOT@/project', '1', NULL, 'item', 0, '[]', 'normal', 0, '[]', 'routine morning', 0, 'r-7nn7xjff', 1, NULL, NULL, NULL, 'null', 'morning', 'f-w2e6se5n', 0, 'done', '2026-12-25T20:55:50.040487+00:00');
INSERT INTO tasks VALUES (5, 't-zyddr5ed', 'PROJEC-5', '@ROOT@/project', '1', NULL, 'failing', 0, '[]', 'normal', 0, '[]', 'routine broken', 0, 'r-v6dk4my8', 1, NULL, NULL, NULL, 'null', 'broken', 'f-bsveaxjb', 0, 'failed', '2026-12-25T20:55:52.356747+00:00');
INSERT INTO totals VALUES ('r-zmfmxqb2', 0, '{"input_tokens":1100,"output_tokens":10,"total_tokens":1110,"cost_usd":null}', 1);
INSERT INTO totals VALUES ('r-zmfmxqb2', 2, '{"input_tokens":1000,"output_tokens":0,"total_tokens":1000,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-zmfmxqb2', 4, '{"input_tokens":100,"output_tokens":10,"total_tokens":110,"cost_usd":null}', 0);
INSERT INTO totals VALUES ('r-zmfmxqb2', 5, 'null', 1);
INSERT INTO triggers VALUES (1, 'g-k8c2ef2s', 'o-a5wwa8nb', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, '2027-01-01T07:00:00.000000+00:00', '2026-12-25T20:55:49.592740+00:00', '2026-12-25T20:55:49.498782+00:00');
INSERT INTO triggers VALUES (2, 'g-5kzc4ne4', 'o-qb5qpunu', 'cron', '0 7 1 1 *', 'Etc/UTC', NULL, NULL, 1, NULL, '2026-12-25T20:55:52.491760+00:00', '2026-12-25T20:55:51.291652+00:00');
INSERT INTO triggers VALUES (3, 'g-rw3t5kts', 'o-a5wwa8nb', 'webhook', NULL, NULL, NULL, 'bearer', 1, NULL, '2026-12-25T20:55:54.366515+00:00', '2026-12-25T20:55:54.366393+00:00');
INSERT INTO turns VALUES (1, 'r-zmfmxqb2-pane', 1, 'reply', 'Done.

```json
1
```');
INSERT INTO workflows VALUES ('r-fbjj2fjz', 'r-fbjj2fjz', 4);
INSERT INTO worktrees VALUES ('@ROOT@/project/.cuelight-worktrees/r-cpbkfd2h', '@ROOT@/project', NULL, '[]', 'fb10ddaf32e6a7cc91ea35d9329f532187ac5cbf', 1);
INSERT INTO worktrees VALUES ('@ROOT@/project/.cuelight-worktrees/r-x92jswvc', '@ROOT@/project', NULL, '[]', 'fb10ddaf32e6a7cc91ea35d9329f532187ac5cbf', 0);
INSERT INTO task_words (task_words) VALUES ('rebuild');
