"""The decisions about routines, as pure functions."""
