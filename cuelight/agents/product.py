"""What Cuelight needs to know about an agent product. A product overrides what it offers."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from cuelight.agents import keymaps, permissions
from cuelight.agents.errors import ending_of
from cuelight.drivers import journals, processes, waiting_hooks
from cuelight.drivers.git import Git
from cuelight.language.text import headline
from cuelight.protocol.activity import Activity
from cuelight.protocol.agents import Agent, Mode, ProductTraits
from cuelight.protocol.attempts import Limited, Misfired
from cuelight.protocol.evidence import Frame, LoggedFact, Reading
from cuelight.protocol.permissions import HookRequest, PermissionForm
from cuelight.protocol.stored_sessions import Compacts, Process

JOURNAL = "hooks.jsonl"
"""The file, in a session's folder, to which our hooks append."""
BATCH_BYTES = 2**20
_SHELLS = ("sh", "bash", "dash")
_INTERPRETERS = ("node", "bun", "deno", "python", *_SHELLS, "ruby", "perl")


class Reply(Struct, frozen=True):
    """What a headless agent said."""

    text: str
    conversation: str | None = None
    """The id with which the conversation can be resumed, if it can."""
    earlier: tuple[str, ...] = ()
    """Earlier final replies, after which a hook or a background task set the agent going again."""
    asides: tuple[str, ...] = ()
    """The agent's other messages, if its output does not show which were meant as final."""


class Finding(Struct, frozen=True):
    """One line of `cuelight doctor`."""

    check: str
    status: Literal["ok", "warning", "problem"]
    detail: str
    hint: str | None = None


class Launch(Struct, frozen=True):
    cwd: str
    folder: Path
    """The session's own folder, for settings and the like."""
    relay: Sequence[str]
    """The command that the agent's hooks should run."""
    resume: str | None
    shell_hook: str | None = None
    """A quicker shell command, for the hooks that wait for no reply."""

    @property
    def permission_hook(self) -> str:
        """The shell command of the hook that waits for a decision."""
        return permissions.waiting_command(self.relay, str(self.folder / waiting_hooks.FOLDER))


class LogSource(Struct, frozen=True, kw_only=True):
    """Where a session's agent leaves its records, and how far they have been read."""

    process: Process | None
    state_dir: Path
    cwd: str
    journal: Path | None
    offsets: Mapping[str, int]
    conversation: str | None = None
    title: str | None = None
    awaited: str | None
    """The tag of a message being sent. The transcript that has this tag is the session's."""
    awaited_since: float
    overdue: bool = False
    """Whether the agent should have logged that message by now."""


class LogUpdate(Struct, frozen=True):
    """What an agent has logged since its logs were last read."""

    facts: Sequence[LoggedFact]
    offsets: Mapping[str, int]
    conversation: str | None = None
    age: float = 0.0
    """Seconds since the last of the facts was written."""
    tokens: int | None = None
    """The size of the context, if that is known."""
    window: int | None = None
    """The size of the context window, if the agent has just reported it."""
    tokens_pending: bool = False
    """A turn has just ended, and what it added to the context is about to be written."""
    is_at_hooks: bool = False
    """The awaited message has reached the agent's hooks, which may yet refuse it."""
    has_just_started: bool = False
    """The agent has just run the hooks of its start, and is about to take input."""


class ActivityReader:
    """Reads what an agent did from the rows of its output or transcript, given in order."""

    log = ""
    """The file from which the next rows come."""

    @property
    def only_commands_remain(self) -> bool:
        """Whether the agent has answered, and lives on only for its background commands."""
        return False

    def resume_after(self, output: str) -> None:
        """Note the earlier output of a resumed conversation, so that it is not counted again."""

    def read(self, row: dict[str, Any]) -> Iterator[Activity]:
        yield from ()

    def is_subagents(self, row: dict[str, Any]) -> bool:
        return False

    def rows(self, log: str, start: int, stop: int) -> tuple[list[dict[str, Any]], int]:
        """Return the first few rows between two offsets, and the offset that was reached."""
        cursor = journals.Cursor(log, start)
        return list(cursor.rows(b"{", until=min(start + BATCH_BYTES, stop))), cursor.offset

    def lead_up(self, log: str, start: int, stop: int) -> Iterator[dict[str, Any]]:
        """Yield the rows between two offsets that are needed to count the requests after them.

        Such rows name the model, or have a request that a later row repeats. By default, all do.
        """
        while start < stop:
            rows, end = self.rows(log, start, stop)
            if end <= start:
                return
            yield from rows
            start = end

    def end_of(self, log: str) -> int:
        return journals.size(log)

    def end_of_history(self, log: str, since: float, start: int = 0) -> int:
        """Return the offset after the rows from before `since`, as a resumed conversation has."""
        end = start
        for row, after in journals.timestamps(log, start):
            if written := self.time_of(row):
                if written >= since:
                    break
                end = after
        return end

    def time_of(self, row: dict[str, Any]) -> float | None:
        """Return when a row was written, by the machine's clock, if it says."""
        with suppress(ValueError, OverflowError):
            return datetime.fromisoformat(journals.text_of(row.get("timestamp"))).timestamp()
        return None


TOOL_SERVER = "cuelight"
"""The name under which an agent knows the MCP server that gives it our tools."""
TOOL_TIMEOUT = 7 * 86400
"""Seconds that a call of one may take. A child run may take as long as its stage may."""


class Product:
    name: ClassVar[str]
    program: ClassVar[str | None] = None
    """The name of the product's own program. With one, it needs no entry in the config file."""
    modes: ClassVar[tuple[Mode, ...]] = ("pane",)
    flags: ClassVar[Mapping[str, str]] = {}
    """Which of the settings `model` and `permission_mode` the product takes, with their flags."""
    caller_variables: ClassVar[tuple[str, ...]] = ()
    """Variables that the agent sets for its tools, which work started there must not inherit."""
    account_variables: ClassVar[tuple[str, ...]] = ()
    """Variables with which a user chooses the agent's account or server."""
    not_in_a_pane: ClassVar[tuple[str, ...]] = ()
    """Arguments which show that a process of this program is not an agent in a pane."""
    state_variable: ClassVar[str] = ""
    usual_state_dir: ClassVar[str] = ""
    """The state folder, relative to the user's home, unless `state_variable` names another."""
    has_hooks: ClassVar[bool] = False
    asks_permission: ClassVar[bool] = False
    """Whether a hook of ours can answer the agent's requests for permission."""
    compacts: ClassVar[Compacts] = "no"
    threshold_tokens: ClassVar[int | None] = None
    activity_reader: type[ActivityReader] | None = None
    has_tools_in_a_pane: ClassVar[bool] = True
    """If not, tools and `activity_reader` are for headless work alone."""
    paste_settles: ClassVar[float] = 0.0
    idle_spinner: ClassVar[str] = ""
    """The characters of a spinner that may turn while the agent is at rest."""
    keeps_records: ClassVar[bool] = True
    """Whether the agent has logs. If not, its screen proves delivery, and it reports in a file."""

    def __init__(self, agent: Agent) -> None:
        self.agent = agent
        if agent.mode == "pane" and not self.has_tools_in_a_pane:
            self.activity_reader = None

    @classmethod
    def traits(cls) -> ProductTraits:
        command = (cls.program,) if cls.program else ()
        default = Agent(name=cls.name, product=cls.name, command=command, mode=cls.modes[0])
        settings = (*cls.flags, *(("allow", "on_permission") if cls.asks_permission else ()))
        tool_modes = tuple(
            mode for mode in cls.modes if cls(replace(default, mode=mode)).activity_reader
        )
        return ProductTraits(default, cls.modes, settings, cls.threshold_tokens, tool_modes)

    def reader(self) -> ActivityReader | None:
        """Return a new reader of the agent's logs, if it has any."""
        return self.activity_reader() if self.activity_reader else None

    def logs_of(
        self, state_dir: Path, offsets: Mapping[str, int], conversation: str | None
    ) -> list[str]:
        """Return the logs that are proved to be a pane's, given what `read_logs` last found."""
        return [name for name in offsets if Path(name).name != JOURNAL]

    def failed_calls(self, state_dir: Path, conversation: str) -> dict[str, str]:
        """Return the errors, by call, that a headless agent's own output does not show."""
        return {}

    def model_in(self, log: str, env: Mapping[str, str]) -> tuple[str, str] | None:
        """Return the model and the provider behind a log whose rows do not name them."""
        return None

    def tool_args(self, server: Sequence[str]) -> list[str]:
        """Return the arguments that give the agent an MCP server, and permission to use it."""
        return []

    def setting_args(self) -> list[str]:
        """Return the flags for the agent's `model` and `permission_mode`, with their values."""
        chosen = ((flag, getattr(self.agent, setting)) for setting, flag in self.flags.items())
        return [word for flag, value in chosen if value for word in (flag, value)]

    def examine(self, cwd: Path, env: Mapping[str, str]) -> list[Finding]:
        """Check for `cuelight doctor` that the installed agent is ready to work in `cwd`."""
        keys = self.submit_keys(self.state_dir(env), cwd, env)
        check, key = f"{self.agent.name} Enter", keymaps.first_typable(keys)
        if key is None:
            hint = "Bind another key to it too, such as ctrl+s; until then, no pane gets a message."
            return [Finding(check, "problem", "no key that can be typed submits a prompt", hint)]
        detail = f"Enter is rebound, so messages are submitted with {key}"
        return [] if key == keymaps.ENTER else [Finding(check, "ok", detail)]

    def logs_beside(self, log: Path, cwd: Path, env: Mapping[str, str]) -> list[Path]:
        """Return the other logs that belong to a conversation, such as its subagents'."""
        return []

    def headless(self, prompt: str, conversation: str | None) -> tuple[list[str], str]:
        """Return the arguments and the stdin for one headless turn."""
        return list(self.agent.args), prompt + "\n"

    def headless_variables(
        self, server: Sequence[str], folder: Path, cwd: Path, env: Mapping[str, str]
    ) -> dict[str, str]:
        """Return the variables for one headless turn, for an agent that takes no `tool_args`.

        `server` is the command of its MCP server, if it has one. It may make and use `folder`.
        """
        return {}

    def conversation_in(self, row: dict[str, Any]) -> str | None:
        """Return the conversation that a row of headless output shows to be under way, if any."""
        return None

    def limit_waited_out(self, stderr: str, quiet_since: float, now: float) -> str | None:
        """Return the words of a limit that a headless agent waits out instead of exiting."""
        return None

    def read_reply(self, stdout: str) -> Reply | Misfired | Limited | None:
        """Read the outcome of a headless turn, or return None if its output does not show one."""
        return Reply(stdout)

    def in_pane(self, launch: Launch) -> list[str]:
        """Return the arguments that follow the agent's command in a pane."""
        return [*self.agent.args, *self.setting_args()]

    def with_permission_hook(self, launch: Launch) -> list[str]:
        """Return the agent's `args`, with the hook that asks for permission and no other."""
        return list(self.agent.args)

    def is_allowed(self, request: HookRequest) -> bool:
        """Tell whether `allow` covers a call, for an agent that does not take such rules itself."""
        return False

    def permission_form(self, request: HookRequest) -> PermissionForm:
        return permissions.form(self.agent.name, request, permissions.rule_for(request))

    def permission_decision(self, request: HookRequest, answer: Any) -> permissions.Decision:
        return permissions.decision(answer)

    def left_to_pane(
        self,
        requests: Sequence[HookRequest],
        process: Process | None,
        state_dir: Path,
        *,
        is_watched: bool,
    ) -> set[str]:
        """Return the ids of the requests that the agent's own dialog has settled, or should.

        An agent that shows no dialog while a hook waits would seem stuck to a person who watches.
        """
        return {request.id for request in requests if is_watched}

    def state_dir(self, env: Mapping[str, str]) -> Path:
        return Path(env.get(self.state_variable) or home_in(env) / self.usual_state_dir)

    def reported_state_dir(self, cwd: Path, env: Mapping[str, str]) -> str:
        """Ask the agent where its state folder is. Return "" if it does not say."""
        return ""

    def behind_wrapper(self, cwd: Path, env: Mapping[str, str]) -> Mapping[str, str]:
        """Return `env` with the state folder that the agent gets from a user's wrapper, if any."""
        folder = self._is_wrapped(cwd, env) and self.reported_state_dir(cwd, env)
        if not folder or Path(cwd, folder) == self.state_dir(env):
            return env
        # Claude Code keeps this file in the folder only if the variable is set.
        is_usual = Path(folder) == home_in(env) / self.usual_state_dir
        if is_usual and not Path(folder, ".claude.json").exists():
            return {name: value for name, value in env.items() if name != self.state_variable}
        return {**env, self.state_variable: str(Path(cwd, folder))}

    def _is_wrapped(self, cwd: Path, env: Mapping[str, str]) -> bool:
        """Tell whether the command is anything but the agent's own program or npm's launcher."""
        if (program := locate(self.agent, str(cwd), env)) is None:
            return False
        with suppress(OSError), open(program, "rb") as file:
            first_line = file.readline(200)
            if first_line.startswith(b"#!") and b"node" not in first_line:
                return True
        return len(self.agent.command) > 1 or Path(program).name != self.program

    def state_dir_of(self, process: Process) -> Path | None:
        """Return the state folder by a process's own environment, which a wrapper may have set."""
        cwd, env = processes.cwd_and_environment(process)
        return Path(cwd or "", self.state_dir(env)) if env else None

    def submit_keys(self, state_dir: Path, cwd: Path, env: Mapping[str, str]) -> list[str]:
        """Return the keys that submit a prompt under the user's bindings, the best first."""
        return [keymaps.ENTER]

    def recognises(self, process: Process, state_dir: Path) -> bool:
        """Tell whether a process is this agent in a pane. A wrapper's shell does not count."""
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

    def without_blinking(self, screen: str) -> str:
        """Return a screen with whatever blinks beside a dialog turned off."""
        return screen

    def read_logs(self, source: LogSource) -> LogUpdate:
        return LogUpdate((), source.offsets)


def failure(summary: str, error: str, code: str = "") -> Misfired | Limited:
    """Return the outcome of a headless turn that the provider failed with this error."""
    fault = f"{summary}: {headline(error, 1000)}"
    return Limited(fault) if ending_of(error, code) == "limit" else Misfired(fault)


def home_in(env: Mapping[str, str]) -> Path:
    return Path(env.get("HOME") or Path.home())


def script_in(argv: Sequence[str]) -> str | None:
    """Return the script in a command line whose program is an interpreter."""
    words = [word for word in argv if not word.startswith("-")]
    interpreted = len(words) > 1 and os.path.basename(words[0]).rstrip("0123456789.")
    return words[1] if interpreted in _INTERPRETERS else None


def program_of(argv: Sequence[str]) -> str:
    """Return the name of a command line's script, or else of its program."""
    word = script_in(argv) or next((word for word in argv if not word.startswith("-")), "")
    return os.path.basename(word).removesuffix(".exe").removesuffix(".js")


def locate(agent: Agent, cwd: str, env: Mapping[str, str]) -> str | None:
    program = agent.command[0]
    path = os.path.join(cwd, program) if os.sep in program else program
    return shutil.which(path, path=env.get("PATH", os.defpath))


def trusted_with(cwd: Path, env: Mapping[str, str]) -> list[str]:
    """Return the folders of which any one, if trusted, makes `cwd` trusted.

    In Claude Code and Codex, trust reaches down from a folder, but not into a repository below it.
    A linked worktree shares the trust of its repository, wherever it lies.
    """
    folders = [cwd, *cwd.parents]
    if top := Git(str(cwd), env).try_text("rev-parse", "--show-toplevel"):
        git_dir = Git(top, env).try_text("rev-parse", "--git-common-dir") or ".git"
        folders = [folder for folder in folders if folder.is_relative_to(top)]
        if (common := Path(top, git_dir).resolve()).name == ".git":
            folders.append(common.parent)
    return [str(folder) for folder in folders]


def ask(
    agent: Agent, args: Sequence[str], cwd: Path, env: Mapping[str, str]
) -> subprocess.CompletedProcess[bytes] | None:
    """Run an agent's command with these arguments. Return None if it cannot start, or hangs."""
    argv = [*agent.command, *args]
    with suppress(OSError, subprocess.TimeoutExpired):
        return subprocess.run(argv, input=b"", capture_output=True, cwd=cwd, env=env, timeout=30)
    return None
