"""A pipeline as the engine sees it, whatever file it was read from.

A run keeps all that it may execute, agents included, as its snapshot. Defaults are stored too, so a
later release with other defaults carries a run on as it began.
"""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from cuelight.protocol.agents import Agent
from cuelight.protocol.contracts import Contract
from cuelight.protocol.errors import Fault
from cuelight.protocol.expressions import Expression
from cuelight.protocol.models import MockAnswer, Provider
from cuelight.protocol.questions import Ask
from cuelight.protocol.tasks import Dependency
from cuelight.protocol.tools import Hooks, Tool

AnswerKind = Literal["report", "report-or-text", "json", "text"]

Runtime = Literal["shell", "python", "node"]
OnFailure = Literal["fail", "reject", "continue"]
NAME = r"\w[\w-]{0,63}"
"""What a stage, group, agent or session may be called: it becomes part of file and tmux names."""


class Command(Struct, frozen=True, tag="command"):
    script: str


class Script(Struct, frozen=True, kw_only=True, tag="script"):
    """A program that must answer in JSON. If it cannot, another attempt would do no better."""

    path: str
    runtime: Runtime = "shell"
    interpreter: str | None = None
    stdin: Any = None
    """A value with templates in it, in place of the usual context."""
    as_javascript: bool = False
    """Whether its input and output are rewritten as JavaScript would: `1.0` becomes `1`."""


class AgentWork(Struct, frozen=True, kw_only=True):
    agent: Agent
    prompt: str
    instructions: str = ""
    """The agent's own, its skills and the project's invariants."""
    tools: tuple[Tool, ...] = ()
    answer: AnswerKind = "report"
    """Its output: the block that ends its reply, any JSON in the reply, or the whole reply."""


class Pane(AgentWork, frozen=True, kw_only=True, tag="pane"):
    insisted: bool = False
    """Whether its stage asks for a pane, and does not just leave its agent in the usual mode."""


class Headless(AgentWork, frozen=True, tag="headless"):
    pass


class Acp(AgentWork, frozen=True, tag="acp"):
    pass


class Model(AgentWork, frozen=True, kw_only=True, tag="model"):
    provider: Provider
    mock: MockAnswer | None = None


class Call(Struct, frozen=True, kw_only=True, tag="call"):
    pipeline: str
    input: Any = "{{ input }}"
    """A value with templates in it."""
    needs_mapping: bool = False
    """Whether any other input is an error."""


class Map(Call, frozen=True, kw_only=True, tag="map"):
    over: Any
    """A value with templates in it, which must come to a list."""
    input: Any = "{{ item }}"
    concurrency: int = 1
    fail_fast: bool = True
    needs_all: bool = True
    """If not, one item's success is enough."""
    cache: tuple[str, ...] | None = None
    """With a cache: patterns for further files on which an item's result depends."""
    success: str = "completed"
    """What its output calls an item that completed."""


class BuildAndTest(Struct, frozen=True, tag="build-and-test"):
    """Templates of two commands. For one that is None, the project's files may suggest one."""

    build: str | None = None
    test: str | None = None


class DiffSummary(Struct, frozen=True, tag="diff-summary"):
    pass


class Part(Struct, frozen=True, kw_only=True):
    """One worker of a stage. A Python function that has its name comes before `otherwise`."""

    name: str
    otherwise: Call | BuildAndTest | DiffSummary | Ask | None = None
    optional: bool = False
    """Whether the stage goes on without it if nothing does its work."""


class Uses(Struct, frozen=True, tag="uses"):
    parts: tuple[Part, ...]


class StartupCommand(Struct, frozen=True, kw_only=True):
    name: str
    script: str
    timeout: float = 60.0
    required: bool = True


class Startup(Struct, frozen=True, tag="startup"):
    """The work of a pipeline's first stage, which is not listed among the run's stages."""

    commands: tuple[StartupCommand, ...]


class Isolation(Struct, frozen=True, kw_only=True):
    """What a fresh worktree needs besides its commit, and what undoes that after each run."""

    copy: tuple[str, ...] = ()
    setup: str | None = None
    teardown: str | None = None


class Base(Struct, frozen=True, kw_only=True):
    """The commit from which a worktree's work is measured."""

    commit: str
    fork: str
    """The commit of the project's own on which it is built."""
    stands_on: tuple[Dependency, ...] = ()
    """The results that lie between the two."""


class Checkout(Isolation, frozen=True, kw_only=True, tag="checkout"):
    """Makes the run's worktree, or readies it for a revision. Like `Seal`, it is not listed."""

    path: str
    source: str
    project_id: str | None = None
    """Finds the source again, should that be moved."""
    branch: str | None = None
    """The ref that the work is meant for."""
    start: str | None = None
    """The commit to start from, if not the tip of `branch`."""
    merge: Base | None = None
    """A new base to merge into the worktree."""
    sets_up_again: bool = False


class Seal(Struct, frozen=True, tag="seal"):
    """Records the result of a task's run."""

    worktree: str | None
    by_person: bool = False
    """Whether a person asks for the files as they are."""


class Teardown(Struct, frozen=True, tag="teardown"):
    """Ends what a run has left going in its worktree. No pipeline holds it: it follows any end."""

    checkout: Checkout


Unlisted = Startup | Checkout | Seal | Teardown


class Unrunnable(Struct, frozen=True, tag="unrunnable"):
    """Work that is known to fail, in a format that asks for the run to go as far as that."""

    reason: str


_ByAnAgent = Pane | Headless | Acp | Model
Work = Command | Script | _ByAnAgent | Call | Map | Uses | Ask | Unlisted | Unrunnable


class Pack(Struct, frozen=True, kw_only=True):
    """Reading matter. Its files are read as a stage begins, since an earlier one may write them."""

    name: str
    description: str | None = None
    files: tuple[str, ...] = ()
    sections: tuple[tuple[str, str], ...] = ()


Scope = Literal["all", "latest"] | tuple[str, ...] | None
"""Some earlier stages: all, the latest that has an output, or those with these names."""


class Selection(Struct, frozen=True, kw_only=True):
    """What a stage is given of all that its run knows."""

    input: bool = False
    outputs: Scope = None
    tool_results: Scope = None
    feedback: bool = False
    startup: bool = False
    stage: bool = False
    packs: tuple[Pack, ...] = ()


class Loop(Struct, frozen=True, kw_only=True):
    until: Expression
    max_iterations: int = 10
    on_cap: Literal["reject", "accept", "ask"] = "reject"
    progress: tuple[str, ...] | None = None
    """The path of a number that should rise."""
    patience: int = 2
    """How many iterations in a row may fail to better it."""


class Stage(Struct, frozen=True, kw_only=True, tag="stage"):
    name: str
    work: Work
    fallback: Work | None = None
    """Takes over when the agent of `work` reaches a usage limit."""
    condition: Expression | None = None
    loop: Loop | None = None
    questions: tuple[Ask, ...] = ()
    """Put before its work begins."""
    context: Selection | None = None
    contract: Contract = Contract()
    hooks: Hooks = Hooks()
    attempts: int = 1
    backoff: float = 1.0
    max_backoff: float = 300.0
    timeout: float = 86400.0
    on_failure: OnFailure = "fail"
    idempotent: bool = False
    interruptible: bool = True
    """Whether a sibling's failure stops an attempt that is under way."""
    attempts_if_skipped: int = 0
    pool: str | None = None

    @property
    def command(self) -> str | None:
        """What it runs, if it is a plain command or a script."""
        if isinstance(self.work, Command):
            return self.work.script
        return self.work.path if isinstance(self.work, Script) else None

    @property
    def is_check(self) -> bool:
        """Whether it is a command that judges the work of others."""
        return self.on_failure == "reject" and self.command is not None

    @property
    def has_check_commands(self) -> bool:
        return bool(self.hooks.before or self.hooks.after or self.contract.validators)


class Group(Struct, frozen=True, kw_only=True, tag="group"):
    name: str
    stages: "tuple[Stage | Group, ...]"
    condition: Expression | None = None
    max_iterations: int = 3
    parallel: bool = False
    concurrency: int | None = None
    fail_fast: bool = True
    on_rejection: Literal["loop", "loop-if-last", "fail"] = "loop"
    forgets: bool = False
    """Whether an iteration is kept from seeing the outputs of the one before."""


class Limits(Struct, frozen=True, kw_only=True):
    time: float | None = None
    tokens: int | None = None
    depth: int = 3
    agents: int = 8
    """How many may be at work, in all runs together, before one of this run's has to wait."""


class Repository(Struct, frozen=True):
    """What is cloned, to be a run's workspace."""

    url: str | None
    branch: str | None = None


InputType = Literal["string", "text", "select", "number", "integer", "boolean", "file", "list"]


class Input(Struct, frozen=True, kw_only=True):
    name: str
    type: InputType = "string"
    required: bool = False
    default: Any = None
    options: tuple[Any, ...] | None = None
    description: str | None = None


class Pipeline(Struct, frozen=True, kw_only=True):
    name: str
    description: str | None = None
    limits: Limits = Limits()
    repository: Repository | None = None
    worktree: bool = False
    isolation: Isolation = Isolation()
    inputs: tuple[Input, ...] = ()
    input_check: Literal["strict", "open", "none"] = "strict"
    """`open` lets other keys pass. With `none`, `inputs` only says what to ask for."""
    query: str | None = None
    """A template over `input`, for what the whole run is asked to do."""
    capabilities: tuple[str, ...] | None = None
    """What it asks to be allowed; None if it does not say."""
    needs: tuple[str, ...] = ()
    """The capabilities without which it cannot run."""
    stands_in: bool = False
    """It does one worker's part in its parent's stage, and its input is that stage's context."""
    stages: tuple[Stage | Group, ...]

    @property
    def checkout(self) -> Checkout | None:
        """What makes its worktree, if it is given one."""
        first = next(iter(self.stages), None)
        return first.work if isinstance(first, Stage) and isinstance(first.work, Checkout) else None


class Tls(Struct, frozen=True, kw_only=True):
    ca_file: str | None = None
    cert_file: str | None = None
    key_file: str | None = None
    server_name: str | None = None


class Temporal(Struct, frozen=True, kw_only=True):
    """How pools are reached. It names the files that hold secrets, and holds none."""

    address: str
    namespace: str = "default"
    tls: Tls | None = None
    api_key_file: str | None = None


class Pooling(Struct, frozen=True, kw_only=True):
    temporal: Temporal
    git_remote: str | None = None
    """The remote from which workers fetch the commits that it has."""
    lost_after: float = 300.0
    """For how long a machine may be silent."""


class Snapshot(Struct, frozen=True, kw_only=True):
    """A pipeline, and every pipeline that it can reach, each under the name that calls it."""

    entry: str
    pipelines: dict[str, Pipeline]
    project: str
    """The folder from which they were looked up."""
    project_root: str
    """What its project's answers are remembered under."""
    settings: str | None = None
    """A folder whose files add to the environment of its runs. Secrets are in no snapshot."""
    workspace: str | None = None
    """Where its runs work, if not in the caller's folder."""
    repository_key: str | None = None
    """A key of the input that names a repository, and is not passed on."""
    clones: str | None = None
    """Where repositories are cloned to, if not into the home."""
    provider: str | None = None
    anonymize: bool = False
    capabilities: tuple[str, ...] | None = None
    """Those that were granted."""
    workers: tuple[str, ...] = ()
    """The Python functions that were registered for it, and that it will wait for."""
    pooling: Pooling | None = None
    """Set if any stage goes to a pool. On the machine that takes the stage, it is not."""
    warnings: tuple[Fault, ...] = ()

    @property
    def pipeline(self) -> Pipeline:
        return self.pipelines[self.entry]


def with_startup(
    commands: tuple[StartupCommand, ...], stages: tuple[Stage | Group, ...]
) -> tuple[Stage | Group, ...]:
    return (Stage(name="start-up", work=Startup(commands)), *stages) if commands else stages


def stages_of(entry: Pipeline | Group | Stage) -> Iterator[Stage]:
    """Every stage in `entry`, in order, with groups flattened."""
    if not isinstance(entry, Stage):
        for member in entry.stages:
            yield from stages_of(member)
    elif not isinstance(entry.work, Unlisted):
        yield entry


def every_stage(snapshot: Snapshot) -> Iterator[Stage]:
    return (stage for pipeline in snapshot.pipelines.values() for stage in stages_of(pipeline))


def agents_of(snapshot: Snapshot) -> Iterator[Agent]:
    """Less those that are only fallbacks."""
    works = (stage.work for stage in every_stage(snapshot))
    return (work.agent for work in works if isinstance(work, AgentWork))


def reachable(snapshot: Snapshot, name: str) -> dict[str, Pipeline]:
    """The pipeline `name`, and all that it calls."""
    found, pending = {}, [name]
    while pending:
        if (name := pending.pop()) not in found:
            found[name] = pipeline = snapshot.pipelines[name]
            works = (work for stage in stages_of(pipeline) for work in works_of(stage))
            pending += [work.pipeline for work in works if isinstance(work, Call)]
    return found


def works_of(stage: Stage) -> Iterator[object]:
    """Its work, or what its workers come to where no Python function does their part."""
    if isinstance(stage.work, Uses):
        yield from (part.otherwise for part in stage.work.parts if part.otherwise)
    else:
        yield stage.work


def is_anonymized(stage: Stage) -> bool:
    """Whether its agent asks for that, whatever its run does."""
    return any(isinstance(w, AgentWork) and w.agent.anonymize for w in (stage.work, stage.fallback))
