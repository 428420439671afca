"""The schemas of the keys that both a pipeline and a config file have."""

from typing import get_args

from cuelight.formats.json_schemas import shapes as s
from cuelight.protocol.agents import Mode, OnPermission

AGENT_SETTINGS = {
    "args": s.words("Further arguments for the agent's program."),
    "model": s.text("The model. Unset, the agent's own setting applies."),
    "permission_mode": s.text("The agent's own permission mode, such as acceptEdits."),
    "allow": s.word_or_words("Calls that need no permission, such as Bash(make test *)."),
    "on_permission": s.choice(
        "Whether any other request for permission comes to you, or is turned down at once.",
        get_args(OnPermission),
    ),
    "mode": s.choice("Whether the agent works in a terminal pane, or with none.", get_args(Mode)),
    "tools": s.words("The tools and MCP servers that Cuelight gives the agent."),
    "skills": s.words("Names of files in .cuelight/skills, whose text the agent is given."),
}

WORKTREE = s.mapping(
    "How a run's own git worktree is made ready, and cleared up.",
    {
        "copy": s.words("Untracked files and folders to copy from the project, such as .env."),
        "setup": s.text("A command that runs before the work, for up to 30 minutes."),
        "teardown": s.text("A command that runs after the work, however it ends."),
    },
)

LIMITS = s.mapping(
    "What a run may use.",
    {
        "time": s.timeout("The run fails after this long, not counting time spent blocked."),
        "tokens": s.count("The run fails once it and its children have used more.", 10**12 - 1),
        "depth": s.count("How deep child runs may nest. The default is 3.", 100, least=0),
        "agents": s.count("Agents wait while this many are at work. The default is 8.", 10_000),
    },
)
