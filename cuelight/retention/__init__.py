"""Retention: removing old events, logs and firings."""
