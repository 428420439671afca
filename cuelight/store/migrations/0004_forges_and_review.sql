-- Pull requests.


-- Issues, and routines that filter or fan out.


-- Comments on results, and tasks that compete.


-- Transcripts and costs.


-- Lists and the inbox.
