"""The handlers of the requests about tasks, documents, workflows and worktrees."""
