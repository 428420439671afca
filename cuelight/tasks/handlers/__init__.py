"""What each request about tasks and worktrees does."""
