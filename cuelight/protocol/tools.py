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
    """What `run_pipeline` calls a run that completed."""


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
    """If not, only the arguments' names are checked, and defaults are not applied."""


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
    """What a failure is reported as."""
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
    """What one attempt's agent may do. It lies in a file that only the user can read."""

    credential: str
    home: str
    root: str
    """The run whose environment it has."""
    cwd: str
    input: Any
    tools: tuple[Tool, ...]
    hooks: Hooks
    keymap: str | None
    """The file with which its work is anonymized, if it is."""


SECRET = "CUELIGHT_SECRET_"
"""Starts the name of a variable that is for a provider or an MCP server, and for nothing else."""


def only_secrets(env: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in env.items() if name.startswith(SECRET)}


def without_secrets(env: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in env.items() if not name.startswith(SECRET)}


def same_tool(name: str) -> str:
    """The form in which two spellings of a tool's name are compared."""
    return name.replace(".", "-")
