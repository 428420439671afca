"""Sessions: agents in panes, the messages to them, notices, compaction and limits."""
