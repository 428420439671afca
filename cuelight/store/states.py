"""Conditions on a state that the queries of several files share."""

OPEN_RUN = "status IN ('queued', 'running', 'blocked')"
OPEN_MESSAGE = "state IN ('queued', 'sending', 'uncertain')"
"""SQLite uses the index of open messages only for a query that has these very words."""
