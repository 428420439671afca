-- Pull requests.
ALTER TABLE tasks ADD COLUMN pr INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN issue TEXT NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE routines ADD COLUMN pr INTEGER NOT NULL DEFAULT 0;


-- Issues, and routines that filter or fan out.
ALTER TABLE routines ADD COLUMN condition TEXT;
ALTER TABLE routines ADD COLUMN each_line INTEGER NOT NULL DEFAULT 0;
ALTER TABLE routines ADD COLUMN repository TEXT NOT NULL DEFAULT 'null'; -- JSON
CREATE INDEX tasks_by_issue ON tasks (json_extract(issue, '$.url')) WHERE issue != 'null';
ALTER TABLE triggers ADD COLUMN label TEXT;
CREATE INDEX triggers_on_issues ON triggers (routine) WHERE kind = 'issues';
ALTER TABLE firings ADD COLUMN item TEXT;
ALTER TABLE firings ADD COLUMN parent TEXT;
CREATE INDEX firings_by_parent ON firings (parent) WHERE parent IS NOT NULL;
-- Items outlive their firings, which retention removes.
CREATE TABLE routine_items (
    routine TEXT NOT NULL REFERENCES routines (id) ON DELETE CASCADE,
    item    TEXT NOT NULL,
    PRIMARY KEY (routine, item)
) WITHOUT ROWID;


-- Comments on results, and tasks that compete.


-- Transcripts and costs.


-- Lists and the inbox.
