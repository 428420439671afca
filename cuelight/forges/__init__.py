"""GitHub and Gitea: issues that become tasks, and tasks that become pull requests."""
