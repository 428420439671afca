"""Notices and alerts, which tell a run's owner or the person what needs their attention."""
