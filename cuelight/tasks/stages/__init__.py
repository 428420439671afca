"""The unlisted stages around work in a worktree, and the evidence that checks leave."""
