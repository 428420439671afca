"""A pipeline as the engine sees it, whatever file it was read from.

A run keeps all that it may execute, agents included, as its snapshot. Defaults are stored too, so a
later release with other defaults carries a run on as it began.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from hashlib import sha256
from itertools import pairwise
from typing import Any, Literal

from msgspec import Raw, Struct
from msgspec.structs import replace

from cuelight.protocol import codec
from cuelight.protocol.agents import Agent
from cuelight.protocol.contracts import Contract
from cuelight.protocol.costs import Price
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
    """A program that must print JSON. If it does not, its stage fails without another attempt."""

    path: str
    runtime: Runtime = "shell"
    interpreter: str | None = None
    stdin: Any = None
    """What to write to stdin in place of the usual context: a value with templates in it."""
    as_javascript: bool = False
    """Whether its input and output are rewritten as JavaScript would: `1.0` becomes `1`."""


class AgentWork(Struct, frozen=True, kw_only=True):
    agent: Agent
    prompt: str
    instructions: str = ""
    """The agent's system prompt, its skills and the project's invariants."""
    tools: tuple[Tool, ...] = ()
    answer: AnswerKind = "report"
    """What becomes the output: the reply's last block, any JSON in it, or all of it."""


class Pane(AgentWork, frozen=True, kw_only=True, tag="pane"):
    insisted: bool = False
    """Whether the stage itself says `mode: pane`, which then holds even on a pool."""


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
    """The child run's input: a value with templates in it."""
    needs_mapping: bool = False
    """Whether an input that is not a mapping is an error."""


class Map(Call, frozen=True, kw_only=True, tag="map"):
    over: Any
    """The items: a value with templates in it, which must give a list."""
    input: Any = "{{ item }}"
    concurrency: int = 1
    fail_fast: bool = True
    needs_all: bool = True
    """Whether every item must succeed. If not, one success is enough."""
    cache: tuple[str, ...] | None = None
    """Globs of further files that cached results depend on; None if there is no cache."""
    success: str = "completed"
    """The status that the map's output gives to an item that completed."""


class BuildAndTest(Struct, frozen=True, tag="build-and-test"):
    """Templates of a build and a test command. A missing one is guessed from the project."""

    build: str | None = None
    test: str | None = None


class DiffSummary(Struct, frozen=True, tag="diff-summary"):
    pass


class Part(Struct, frozen=True, kw_only=True):
    """One worker of a stage: the Python function with its name, or failing that `otherwise`."""

    name: str
    otherwise: Call | BuildAndTest | DiffSummary | Ask | None = None
    optional: bool = False
    """Whether the worker is skipped if it has neither a function nor `otherwise`."""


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
    """How to set up a fresh worktree, and how to clean up in it after each run."""

    copy: tuple[str, ...] = ()
    setup: str | None = None
    teardown: str | None = None


class Base(Struct, frozen=True, kw_only=True):
    """The commit from which a worktree's work is measured."""

    commit: str
    fork: str
    """The commit of the project's own history on which `commit` is built."""
    stands_on: tuple[Dependency, ...] = ()
    """The results of other tasks that lie between `fork` and `commit`."""


class Incoming(Struct, frozen=True, kw_only=True):
    """Others' changes to a task's published work: those from the commit `since` to `commit`."""

    since: str
    commit: str


class Checkout(Isolation, frozen=True, kw_only=True, tag="checkout"):
    """Makes the run's worktree, or readies it for a revision. Like `Seal`, it is not listed."""

    path: str
    source: str
    project_id: str | None = None
    """The id by which `source` is found again if its folder is moved."""
    branch: str | None = None
    """The ref that the work is meant for."""
    start: str | None = None
    """The commit to start from, if not the tip of `branch`."""
    merge: Base | None = None
    """A new base to merge into the worktree."""
    takes_in: Incoming | None = None
    """Changes to merge into the work itself, so that its base stays."""
    sets_up_again: bool = False
    donors: tuple[str, ...] = ()
    """Other worktrees, whose installed packages this one gets too."""


class Seal(Struct, frozen=True, tag="seal"):
    """Records the result of a task's run."""

    worktree: str | None
    by_person: bool = False
    """Whether a person asked to record the files as they are, with no agent's work."""


class Teardown(Struct, frozen=True, tag="teardown"):
    """Cleans up in a run's worktree. It is in no pipeline, but runs however the run ends."""

    checkout: Checkout


class LandingTurn(Struct, frozen=True, tag="landing-turn"):
    """Waits until a landing's queue has room for one more check. It is not listed."""


class CommitHook(Struct, frozen=True, tag="commit-hook"):
    """Runs one of the person's git hooks on a commit that is about to land."""

    name: str
    folder: str


Unlisted = Startup | Checkout | Seal | Teardown | LandingTurn


class Unrunnable(Struct, frozen=True, tag="unrunnable"):
    """Work that is known to fail. Studio fails it only when the run gets there, and so do we."""

    reason: str


_ByAnAgent = Pane | Headless | Acp | Model
Work = Command | Script | _ByAnAgent | Call | Map | Uses | Ask | CommitHook | Unlisted | Unrunnable


class Pack(Struct, frozen=True, kw_only=True):
    """Files and texts that a stage is given. The files are read only when the stage begins."""

    name: str
    description: str | None = None
    files: tuple[str, ...] = ()
    sections: tuple[tuple[str, str], ...] = ()


Scope = Literal["all", "latest"] | tuple[str, ...] | None
"""Some earlier stages: all, the latest that has an output, or those with these names."""


class Selection(Struct, frozen=True, kw_only=True):
    """The parts of its run's context that a stage has asked to be given."""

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
    """How many iterations in a row may fail to raise that number."""


class Stage(Struct, frozen=True, kw_only=True, dict=True, tag="stage"):
    name: str
    work: Work
    fallback: Work | None = None
    """The work that takes over when the agent of `work` reaches a usage limit."""
    condition: Expression | None = None
    loop: Loop | None = None
    questions: tuple[Ask, ...] = ()
    """The questions that are asked before the work begins."""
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

    @cached_property
    def command(self) -> str | None:
        """The command or the script's path that the stage runs, if it is of either kind."""
        if isinstance(self.work, Command):
            return self.work.script
        return self.work.path if isinstance(self.work, Script) else None

    @property
    def is_check(self) -> bool:
        """Whether the stage is a command whose failure rejects the work of earlier stages."""
        return self.on_failure == "reject" and self.command is not None

    @property
    def is_plain(self) -> bool:
        """Whether the stage is listed, runs exactly once, and waits for no agent's seat."""
        return not (self.condition or self.loop or isinstance(self.work, AgentWork | Unlisted))

    @cached_property
    def has_check_commands(self) -> bool:
        return bool(self.hooks.before or self.hooks.after or self.contract.validators)

    @cached_property
    def is_judged(self) -> bool:
        """Whether a contract or a hook has a say in how the stage ends."""
        return self.has_check_commands or self.contract != Contract()

    @cached_property
    def has_calls(self) -> bool:
        """Whether the stage itself starts child runs."""
        return any(isinstance(work, Call) for work in works_of(self))

    @cached_property
    def workers(self) -> tuple[str, ...]:
        return tuple(part.name for part in self.work.parts) if isinstance(self.work, Uses) else ()

    @cached_property
    def lone_worker(self) -> str | None:
        """The stage's worker, if it has just one, and nothing is to be done before or after it."""
        does_more = self.questions or self.context or self.is_judged or self.loop or self.pool
        match self.work:
            case Uses([Part(name=name, otherwise=None)]) if not does_more:
                return name
        return None

    @cached_property
    def is_anonymized(self) -> bool:
        """Whether the stage's agent or its fallback has `anonymize` set."""
        works = (self.work, self.fallback)
        return any(isinstance(work, AgentWork) and work.agent.anonymize for work in works)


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
    """How many agents may work at once, in all runs together, before this run's must wait."""


class Repository(Struct, frozen=True):
    """A repository that is cloned to be a run's workspace."""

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


Position = tuple[int, ...]
"""The index of a stage or a group in each list around it, from the outermost inwards."""


class Pipeline(Struct, frozen=True, kw_only=True, dict=True):
    name: str
    description: str | None = None
    limits: Limits = Limits()
    repository: Repository | None = None
    worktree: bool = False
    pr: bool = False
    """Whether a task that the pipeline does ends in a pull request."""
    isolation: Isolation = Isolation()
    inputs: tuple[Input, ...] = ()
    input_check: Literal["strict", "open", "none"] = "strict"
    """How `inputs` is enforced: `open` allows undeclared keys, and `none` checks nothing."""
    query: str | None = None
    """A template over `input`, for what the whole run is asked to do."""
    capabilities: tuple[str, ...] | None = None
    """The capabilities that the pipeline asks for; None if it does not say."""
    needs: tuple[str, ...] = ()
    """The capabilities without which the pipeline cannot run."""
    stands_in: bool = False
    """Whether the pipeline runs one worker of its parent's stage, with that context as input."""
    stages: tuple[Stage | Group, ...]

    @cached_property
    def listed(self) -> dict[Position, Stage]:
        """The pipeline's listed stages in order, with groups flattened."""
        return dict(_positioned(self, ()))

    @cached_property
    def indexes(self) -> dict[Position, int]:
        """The number of each listed stage, from 0."""
        return {position: index for index, position in enumerate(self.listed)}

    @cached_property
    def successors(self) -> dict[str, Stage]:
        """The stage that is listed after each, by the earlier one's name."""
        return {stage.name: following for stage, following in pairwise(self.listed.values())}

    @cached_property
    def is_a_plain_sequence(self) -> bool:
        """Whether the pipeline has no group, and no stage that chooses its context."""
        return all(isinstance(entry, Stage) and not entry.context for entry in self.stages)

    @cached_property
    def plain_pairs(self) -> dict[int, tuple[Stage, Stage, int, int]]:
        """Each plain stage that another follows, by its index. Under a limit there are none.

        After the two stages come the first one's number among the listed stages, and their count.
        """
        if self.limits.time or self.limits.tokens or self.stands_in:
            return {}
        return {
            index: (first, second, self.indexes[(index,)], len(self.indexes))
            for index, (first, second) in enumerate(pairwise(self.stages))
            if isinstance(first, Stage) and isinstance(second, Stage)
            if first.is_plain and second.is_plain
        }

    @cached_property
    def has_calls(self) -> bool:
        return any(stage.has_calls for stage in self.listed.values())

    @cached_property
    def has_loops(self) -> bool:
        return any(stage.loop for stage in self.listed.values())

    @cached_property
    def only_workers(self) -> frozenset[str] | None:
        """The workers that the pipeline calls, if it does nothing else."""
        stages = [entry for entry in self.stages if isinstance(entry, Stage) and entry.workers]
        does_more = (s.loop or s.pool or s.questions or s.has_check_commands for s in stages)
        if len(stages) < len(self.stages) or any(does_more):
            return None
        return frozenset(name for stage in stages for name in stage.workers)

    @cached_property
    def agents(self) -> list[Agent]:
        return [stage.work.agent for stage in stages_of(self) if isinstance(stage.work, AgentWork)]

    @cached_property
    def checkout(self) -> Checkout | None:
        """The work that makes the pipeline's worktree, if it has one."""
        first = next(iter(self.stages), None)
        return first.work if isinstance(first, Stage) and isinstance(first.work, Checkout) else None


class Tls(Struct, frozen=True, kw_only=True):
    ca_file: str | None = None
    cert_file: str | None = None
    key_file: str | None = None
    server_name: str | None = None


class Temporal(Struct, frozen=True, kw_only=True):
    """How to connect to Temporal. It holds the paths of secrets, never the secrets."""

    address: str
    namespace: str = "default"
    tls: Tls | None = None
    api_key_file: str | None = None


class Pooling(Struct, frozen=True, kw_only=True):
    temporal: Temporal
    git_remote: str | None = None
    """The git remote from which workers fetch commits, so that those need not be sent."""
    lost_after: float = 300.0
    """Seconds for which a machine may be silent before its attempt is lost."""


class Snapshot(Struct, frozen=True, kw_only=True, dict=True):
    """A pipeline, and every pipeline that it can reach, each under the name that calls it."""

    entry: str
    pipelines: dict[str, Pipeline]
    project: str
    """The folder from which the pipelines were looked up."""
    project_root: str
    """The key under which the project's answers are remembered."""
    settings: str | None = None
    """The Studio folder whose files add to a run's environment, since no snapshot has secrets."""
    workspace: str | None = None
    """The folder in which runs work, if not the caller's."""
    repository_key: str | None = None
    """The input key that names a repository to clone. Stages do not see that key."""
    clones: str | None = None
    """Where repositories are cloned to, if not into the home."""
    provider: str | None = None
    anonymize: bool = False
    capabilities: tuple[str, ...] | None = None
    """The capabilities that were granted."""
    workers: tuple[str, ...] = ()
    """The Python functions that were registered at the start. A resumed run waits for them."""
    pooling: Pooling | None = None
    """The pool settings, if any stage goes to a pool. None on the machine that takes the stage."""
    prices: dict[str, Price] = {}
    """The user's own prices, by a model's name or a pattern."""
    warnings: tuple[Fault, ...] = ()

    @property
    def pipeline(self) -> Pipeline:
        return self.pipelines[self.entry]

    @cached_property
    def as_stored(self) -> str:
        """The JSON that is stored, which runs with different entries share."""
        return codec.encode(replace(self, entry="")).decode()

    @cached_property
    def digest(self) -> str:
        """The key under which `as_stored` is stored."""
        return sha256(self.as_stored.encode()).hexdigest()

    @cached_property
    def canonical_pipelines(self) -> Raw:
        """The pipelines as JSON with sorted keys, for a run's fingerprint."""
        return Raw(codec.encode_sorted(self.pipelines))


def with_startup(
    commands: tuple[StartupCommand, ...], stages: tuple[Stage | Group, ...]
) -> tuple[Stage | Group, ...]:
    return (Stage(name="start-up", work=Startup(commands)), *stages) if commands else stages


def _positioned(entry: Pipeline | Group | Stage, at: Position) -> Iterator[tuple[Position, Stage]]:
    if not isinstance(entry, Stage):
        for index, member in enumerate(entry.stages):
            yield from _positioned(member, (*at, index))
    elif not isinstance(entry.work, Unlisted):
        yield at, entry


def stages_of(entry: Pipeline | Group | Stage) -> Iterable[Stage]:
    """Return the listed stages in `entry`, in order, with groups flattened."""
    return (entry.listed if isinstance(entry, Pipeline) else dict(_positioned(entry, ()))).values()


def every_stage(snapshot: Snapshot) -> Iterator[Stage]:
    return (stage for pipeline in snapshot.pipelines.values() for stage in stages_of(pipeline))


def agents_of(snapshot: Snapshot) -> Iterator[Agent]:
    """Yield the agent of every stage, but not fallback agents."""
    return (agent for pipeline in snapshot.pipelines.values() for agent in pipeline.agents)


def reachable(snapshot: Snapshot, name: str) -> dict[str, Pipeline]:
    """Return the pipeline `name`, and all the pipelines that it calls."""
    found, pending = {}, [name]
    while pending:
        if (name := pending.pop()) not in found:
            found[name] = pipeline = snapshot.pipelines[name]
            works = (work for stage in stages_of(pipeline) for work in works_of(stage))
            pending += [work.pipeline for work in works if isinstance(work, Call)]
    return found


def works_of(stage: Stage) -> Iterator[object]:
    """Yield a stage's work, or for a `uses` stage, each worker's `otherwise`."""
    if isinstance(stage.work, Uses):
        yield from (part.otherwise for part in stage.work.parts if part.otherwise)
    else:
        yield stage.work
