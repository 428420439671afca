"""The hidden stages that make a worktree, seal a result and tear the worktree down."""
