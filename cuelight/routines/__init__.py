"""Routines: tasks that begin on a schedule, by a webhook or by hand."""
