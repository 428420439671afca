"""The SQL for routines, triggers and firings."""
