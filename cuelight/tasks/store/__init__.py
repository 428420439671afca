"""The SQL for tasks, results, documents, workflows, worktrees and projects."""
