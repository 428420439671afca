"""The life of a worktree: made, set up, brought up to date, found again and removed."""
