"""The SQL for worktrees, sealed results and the places of projects."""
