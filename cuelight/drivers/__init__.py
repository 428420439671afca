"""The outside world: time, processes, detached jobs, growing files, panes, git and Temporal."""
