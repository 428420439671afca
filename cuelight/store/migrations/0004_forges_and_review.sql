-- Pull requests.
ALTER TABLE tasks ADD COLUMN pr INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN issue TEXT NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE routines ADD COLUMN pr INTEGER NOT NULL DEFAULT 0;


-- Issues, and routines that filter or fan out.


-- Comments on results, and tasks that compete.


-- Transcripts and costs.


-- Lists and the inbox.
