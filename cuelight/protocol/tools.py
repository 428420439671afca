"""The tools that Cuelight gives an agent, and the hooks around stages and tool calls."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct, field

Action = Literal[
    "read_file",
    "write_file",
    "list_files",
    "apply_patch",
    "shell",
    "run_pipeline",
    "ask",
    "comment",
    "get_document",
    "put_document",
]


class Builtin(Struct, frozen=True, kw_only=True, tag="builtin"):
    name: str
    action: Action
    guarded: bool = False
    """Whether the shell refuses `sudo`, `rm -rf` and the like."""
    success: str = "completed"
    """The status that `run_pipeline` reports for a run that completed."""


class ShellTool(Struct, frozen=True, kw_only=True, tag="shell"):
    name: str
    description: str
    schema: dict[str, Any]
    script: str
    """A template over `args` and `input`."""
    supplied: dict[str, str] = field(default_factory=dict)
    """Templates for the arguments that the model does not see."""
    output: Literal["text", "json"] = "text"
    timeout: float = 30.0
    typed: bool = True
    """Whether arguments' types are checked and defaults applied. Names are always checked."""


class Server(Struct, frozen=True, kw_only=True, tag="server"):
    """An MCP server. Each `${NAME}` in it is filled in at the start, from the run's environment."""

    name: str
    command: tuple[str, ...] = ()
    env: dict[str, str] = field(default_factory=dict)
    url: str | None = None
    headers: dict[str, str] = field(default_factory=dict)
    only: tuple[str, ...] | None = None
    """The full names of the tools that are allowed; None for all."""
    required: bool = True
    timeout: float = 600.0


Tool = Builtin | ShellTool | Server


class Hook(Struct, frozen=True, kw_only=True):
    script: str
    label: str
    """The message with which the hook's failure is reported."""
    on_failure: Literal["warn", "reject", "fail"] = "fail"
    timeout: float = 30.0
    tool: str | None = None
    """For a tool hook, the one tool that it applies to; None for all."""


class Hooks(Struct, frozen=True, kw_only=True):
    before: tuple[Hook, ...] = ()
    after: tuple[Hook, ...] = ()
    before_tool: tuple[Hook, ...] = ()
    after_tool: tuple[Hook, ...] = ()


class Grant(Struct, frozen=True, kw_only=True):
    """The tools and credential of one attempt's agent. It is saved in a private file."""

    credential: str
    home: str
    root: str
    """The id of the run whose environment the tools get."""
    cwd: str
    input: Any
    tools: tuple[Tool, ...]
    hooks: Hooks
    keymap: str | None
    """The file of anonymization tokens, if the attempt is anonymized."""


SECRET = "CUELIGHT_SECRET_"
"""The prefix of the variables that only providers and MCP servers may be given."""


def only_secrets(env: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in env.items() if name.startswith(SECRET)}


def without_secrets(env: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in env.items() if not name.startswith(SECRET)}


def same_tool(name: str) -> str:
    """Normalise a tool's name for comparison: `a.b` and `a-b` are the same tool."""
    return name.replace(".", "-")
