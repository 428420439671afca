-- Pull requests.


-- Issues, and routines that filter or fan out.


-- Comments on results, and tasks that compete.


-- Transcripts and costs.


-- Lists and the inbox.
CREATE INDEX runs_by_retry ON runs (retry_of) WHERE retry_of IS NOT NULL;
