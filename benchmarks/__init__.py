"""Each figure is a ratio to a baseline that is timed in the same run, turn and turn about."""
