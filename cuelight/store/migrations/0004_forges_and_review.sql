-- Pull requests.


-- Issues, and routines that filter or fan out.


-- Comments on results, and tasks that compete.


-- Transcripts and costs.
CREATE INDEX runs_of_tasks ON runs (task) WHERE task IS NOT NULL;


-- Lists and the inbox.
