"""The handlers of the requests about routines, triggers and firings."""
