"""Plans, makes, sets up, updates and removes worktrees."""
