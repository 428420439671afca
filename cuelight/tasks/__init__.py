"""Tasks: their worktrees, results and the decisions on them."""
