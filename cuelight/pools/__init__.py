"""Runs stages on other machines. "Home" is the supervisor that owns the stage's run."""
