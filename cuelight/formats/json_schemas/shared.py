"""The schemas of the keys that both a pipeline and a config file have."""

from typing import get_args

from cuelight.formats.json_schemas import shapes as s
from cuelight.protocol.agents import Mode, OnPermission

AGENT_SETTINGS = {
    "args": s.words("Extra arguments for the agent's program."),
    "model": s.text("The model to use. If unset, the agent's own setting applies."),
    "permission_mode": s.text("The agent's own permission mode, such as `acceptEdits`."),
    "allow": s.word_or_words(
        "Tool calls that need no permission, such as `Bash(make test *)`. Only for Claude "
        "Code and Codex."
    ),
    "on_permission": s.choice(
        "What happens to a permission request that `allow` does not cover. You are asked, "
        "unless this is `deny`. Only for Claude Code and Codex.",
        get_args(OnPermission),
    ),
    "mode": s.choice(
        "Whether the agent works in a terminal pane or headless. The built-in agents use a "
        "pane unless you set this.",
        get_args(Mode),
    ),
    "tools": s.words("The tools and MCP servers that Cuelight gives the agent."),
    "skills": s.words(
        "Names of files in `.cuelight/skills`, whose text is added to the agent's instructions."
    ),
}

WORKTREE = s.mapping(
    "How a run's git worktree is set up and cleaned up.",
    {
        "copy": s.words("Untracked files and folders to copy from the project, such as `.env`."),
        "setup": s.text(
            "A command that runs in the worktree before the work, for up to 30 minutes."
        ),
        "teardown": s.text(
            "A command that runs in the worktree after the work, however the work ends."
        ),
    },
)

LIMITS = s.mapping(
    "Limits on each run. A pipeline's `limits` override those of the config file.",
    {
        "time": s.timeout(
            "The run fails after this long. Time spent queued or blocked does not count."
        ),
        "tokens": s.count(
            "The run fails once it and its child runs have used more tokens than this.", 10**12 - 1
        ),
        "depth": s.count("How deep child runs may nest.", 100, least=0, default=3),
        "agents": s.count(
            "The run's agents wait while this many agents are working, in all runs together.",
            10_000,
            default=8,
        ),
    },
)
