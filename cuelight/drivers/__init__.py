"""The outside world: time, processes, detached jobs, growing files and tmux."""
