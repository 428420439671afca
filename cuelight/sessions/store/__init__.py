"""The SQL for sessions and their messages."""
