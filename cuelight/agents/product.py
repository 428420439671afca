"""What Cuelight needs to know about an agent product. A product overrides what it offers."""

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal

from msgspec import Struct

from cuelight.agents import keymaps
from cuelight.agents.errors import ending_of
from cuelight.drivers import processes
from cuelight.language.text import headline
from cuelight.protocol.activity import Activity
from cuelight.protocol.agents import Agent, Mode, Terms
from cuelight.protocol.attempts import Limited, Misfired
from cuelight.protocol.evidence import Frame, LoggedFact, Reading
from cuelight.protocol.stored import Compacts, Process

_SHELLS = ("sh", "bash", "dash")
_INTERPRETERS = ("node", "bun", "deno", "python", *_SHELLS, "ruby", "perl")


class Reply(Struct, frozen=True):
    """What a headless agent said."""

    text: str
    conversation: str | None = None
    """How to speak to it again, where that is possible."""
    earlier: tuple[str, ...] = ()
    """The replies with which it stopped before, until a hook or a task of its own set it going."""
    asides: tuple[str, ...] = ()
    """What else it said, where its output does not show which of that was meant to end a turn."""


class Finding(Struct, frozen=True):
    """One line of `cuelight doctor`."""

    check: str
    status: Literal["ok", "warning", "problem"]
    detail: str
    hint: str | None = None


class Launch(Struct, frozen=True):
    cwd: str
    folder: Path
    """The session's own, for settings and the like."""
    relay: Sequence[str]
    """What the agent's hooks should run."""
    resume: str | None


class Trail(Struct, frozen=True, kw_only=True):
    """Where a session's agent leaves its records, and how far they have been read."""

    process: Process | None
    state_dir: Path
    cwd: str
    journal: Path | None
    offsets: Mapping[str, int]
    conversation: str | None = None
    title: str | None = None
    awaited: str | None
    """The mark of a message in flight. Whichever transcript has it is this session's."""
    awaited_since: float
    overdue: bool = False
    """Whether its receipt should have come by now."""


class LogUpdate(Struct, frozen=True):
    facts: Sequence[LoggedFact]
    offsets: Mapping[str, int]
    conversation: str | None = None
    age: float = 0.0
    """Seconds since the last of the signals was written."""
    tokens: int | None = None
    """The size of the context, if that is known."""
    window: int | None = None
    """The most that it may be, if the agent has just said."""
    tokens_pending: bool = False
    """A turn has just ended, and what it added to the context is about to be written."""
    is_at_hooks: bool = False
    """The awaited message has reached the agent's hooks, and has not been seen to get past them."""


class Meter:
    """Reads what an agent did from the rows of its output or transcript, given in order."""

    log = ""
    """The file from which the next rows come."""

    @property
    def only_commands_remain(self) -> bool:
        """Whether the agent has answered, and lives on only for its background commands."""
        return False

    def go_on_from(self, output: str) -> None:
        """Note what a headless agent printed last, in a conversation that is now resumed."""

    def read(self, row: dict[str, Any]) -> Iterator[Activity]:
        yield from ()


TOOL_SERVER = "cuelight"
"""The name under which an agent knows the MCP server that gives it our tools."""


class Product:
    name: ClassVar[str]
    program: ClassVar[str | None] = None
    """An agent with a program of its own needs no entry in the config file."""
    modes: ClassVar[tuple[Mode, ...]] = ("pane",)
    flags: ClassVar[Mapping[str, str]] = {}
    """The flag for each of `model` and `permission_mode` that it takes."""
    caller_variables: ClassVar[tuple[str, ...]] = ()
    """What it sets for its own tools, and work started from there must not inherit."""
    account_variables: ClassVar[tuple[str, ...]] = ()
    """What a user may set to say which account or server it uses."""
    not_in_a_pane: ClassVar[tuple[str, ...]] = ()
    """Arguments that mark one of its processes as something other than the agent in a pane."""
    has_hooks: ClassVar[bool] = False
    compacts: ClassVar[Compacts] = "no"
    threshold_tokens: ClassVar[int | None] = None
    meter: ClassVar[type[Meter] | None] = None
    paste_settles: ClassVar[float] = 0.0
    keeps_records: ClassVar[bool] = True
    """If not, its screen is the receipt, and it reports by writing a file."""

    def __init__(self, agent: Agent) -> None:
        self.agent = agent

    @classmethod
    def terms(cls) -> Terms:
        command = (cls.program,) if cls.program else ()
        default = Agent(name=cls.name, product=cls.name, command=command, mode=cls.modes[0])
        return Terms(default, cls.modes, cls.takes(), cls.threshold_tokens, bool(cls.meter))

    @classmethod
    def takes(cls) -> tuple[str, ...]:
        return tuple(cls.flags)

    def tool_args(self, server: Sequence[str]) -> list[str]:
        """The arguments that give it an MCP server, and leave to use it. For one with a `meter`."""
        return []

    def settings(self) -> list[str]:
        chosen = ((flag, getattr(self.agent, setting)) for setting, flag in self.flags.items())
        return [word for flag, value in chosen if value for word in (flag, value)]

    def examine(self, cwd: Path, env: Mapping[str, str]) -> list[Finding]:
        """Whether the agent, which is installed, is ready to work in `cwd`."""
        keys = self.submit_keys(self.state_dir(env), cwd, env)
        check, key = f"{self.agent.name} Enter", keymaps.first_typable(keys)
        if key is None:
            hint = "Bind another key to it too, such as ctrl+s; until then, no pane gets a message."
            return [Finding(check, "problem", "no key that can be typed submits a prompt", hint)]
        detail = f"Enter is rebound, so messages are submitted with {key}"
        return [] if key == keymaps.ENTER else [Finding(check, "ok", detail)]

    def subagent_logs(self, log: Path, cwd: Path, env: Mapping[str, str]) -> list[Path]:
        """Return the files in which a conversation's subagents log what they do and use."""
        return []

    # Headless

    def headless(self, prompt: str, conversation: str | None) -> tuple[list[str], str]:
        """The arguments and the stdin for one turn."""
        return list(self.agent.args), prompt + "\n"

    def read_reply(self, stdout: str) -> Reply | Misfired | Limited | None:
        """What a turn came to; None if its output does not say."""
        return Reply(stdout)

    # In a pane

    def in_pane(self, launch: Launch) -> list[str]:
        """The arguments that follow the agent's command."""
        return [*self.agent.args, *self.settings()]

    def state_dir(self, env: Mapping[str, str]) -> Path:
        return home_in(env)

    def state_dir_of(self, process: Process) -> Path | None:
        """Return the state folder by a process's own environment, which a wrapper may have set."""
        cwd, env = processes.surroundings(process)
        return Path(cwd or "", self.state_dir(env)) if env else None

    def submit_keys(self, state_dir: Path, cwd: Path, env: Mapping[str, str]) -> list[str]:
        """Return the keys that submit a prompt under the user's bindings, the best first."""
        return [keymaps.ENTER]

    def recognises(self, process: Process, state_dir: Path) -> bool:
        """Whether a process is this agent in a pane. A wrapper's shell is not: its child is."""
        argv = processes.command_line(process)
        is_wrapper = self.program and script_in(argv) and os.path.basename(argv[0]) in _SHELLS
        if is_wrapper or set(argv) & set(self.not_in_a_pane):
            return False
        own = (program_of(self.agent.command) or None, self.program)
        return bool(argv) and program_of(argv) in own

    def read_status(self, process: Process, state_dir: Path) -> str | None:
        return None

    def read_screen(self, frame: Frame) -> Reading:
        return Reading("unknown", f"`{self.agent.name}` has no screens that Cuelight knows")

    def read_logs(self, source: Trail) -> LogUpdate:
        return LogUpdate((), source.offsets)


def failure(summary: str, error: str, code: str = "") -> Misfired | Limited:
    """What an error from a headless agent's provider comes to."""
    fault = f"{summary}: {headline(error, 1000)}"
    return Limited(fault) if ending_of(error, code) == "limit" else Misfired(fault)


def home_in(env: Mapping[str, str]) -> Path:
    return Path(env.get("HOME") or Path.home())


def script_in(argv: Sequence[str]) -> str | None:
    """The script, if the program only interprets one."""
    words = [word for word in argv if not word.startswith("-")]
    interpreted = len(words) > 1 and os.path.basename(words[0]).rstrip("0123456789.")
    return words[1] if interpreted in _INTERPRETERS else None


def program_of(argv: Sequence[str]) -> str:
    """The name of the program, or of its script."""
    word = script_in(argv) or next((word for word in argv if not word.startswith("-")), "")
    return os.path.basename(word).removesuffix(".exe").removesuffix(".js")


def locate(agent: Agent, cwd: str, env: Mapping[str, str]) -> str | None:
    program = agent.command[0]
    path = os.path.join(cwd, program) if os.sep in program else program
    return shutil.which(path, path=env.get("PATH", os.defpath))
