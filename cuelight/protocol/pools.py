"""What a supervisor and the workers of a pool say to each other.

The supervisor asks and a worker answers. Every errand is safe to repeat.
"""

from typing import Any

from msgspec import Struct, field

from cuelight.protocol.activity import Totals
from cuelight.protocol.attempts import Ending
from cuelight.protocol.definitions import Snapshot, Temporal
from cuelight.protocol.events import AgentSaid, ToolCalled, ToolReturned, Warned
from cuelight.protocol.questions import Question

GUEST = "pool:guest"
"""The pipeline of the run as which a worker carries out an attempt of another supervisor's."""
MAX_CODE_BYTES = 200 * 2**20
"""For the code that goes to a worker, and for the patch that comes back."""
MAX_COPIED_BYTES = 8 * 2**20
"""How much of each of a stage's streams is copied home."""

Doing = AgentSaid | ToolCalled | ToolReturned | Warned


class Placement(Struct, frozen=True, kw_only=True):
    """An attempt that has been offered to a pool."""

    attempt: str
    run_id: str
    execution: int
    number: int
    pool: str
    temporal: Temporal
    machine: str | None = None
    """Set before the work is sent. From then on it can run nowhere else."""
    released: bool = False


class Visit(Struct, frozen=True, kw_only=True):
    """A guest run's input: what the attempt knows of the run at home."""

    context: dict[str, Any]
    included: dict[str, Any] | None
    briefed: bool
    interrupted: bool


class Code(Struct, frozen=True, kw_only=True):
    """A workspace, less the commits that the worker has or can fetch."""

    project: str
    commit: str | None
    """None in a repository that has none yet."""
    shallow: bytes = b""
    remote: str | None = None
    bundle: bytes = b""
    changes: bytes = b""
    within: str = "."
    excludes: bytes = b""
    """What git is told to ignore outside the tree's own files."""


class AttemptResult(Struct, frozen=True):
    ending: Ending
    patch: bytes = b""
    files: tuple[str, ...] = ()
    base: str | None = None
    """The tree from which the patch was taken."""


class State(Struct, frozen=True):
    """How a guest stands. With a `reason`, it stands still."""

    reason: str | None = None
    blocked: bool = False
    questions: tuple[Question, ...] = ()


class Look(Struct, frozen=True, kw_only=True, tag="look"):
    """Answered when there is news, or else after a while."""

    attempt: str
    project: str | None
    is_placed: bool
    """If not, the attempt would rather go elsewhere than wait for a slot."""
    has_begun: bool = False
    seen: State | None = None
    cursor: int = 0
    printed: tuple[int, int] = (0, 0)
    answers: dict[str, tuple[Any, str]] = field(default_factory=dict)
    """For each question, its answer and who gave it."""


class Begin(Struct, frozen=True, kw_only=True, tag="begin"):
    attempt: str
    snapshot: Snapshot
    visit: Visit
    code: Code | None


class Release(Struct, frozen=True, tag="release"):
    """End whatever is left of an attempt, and never begin it."""

    attempt: str
    collected: bool


class Ping(Struct, frozen=True, tag="ping"):
    pass


class SlotReserved(Struct, frozen=True, tag="vacancy"):
    """The worker has not begun the attempt, and keeps a slot for it."""

    version: str
    commits: tuple[str, ...]


class Full(Struct, frozen=True, tag="full"):
    """The worker has not begun the attempt, and has no slot for it."""


class UnknownAttempt(Struct, frozen=True, tag="stranger"):
    """The worker knows nothing of an attempt that it has begun, so its home is a copy."""


class Sight(Struct, frozen=True, kw_only=True, tag="sight"):
    state: State
    events: tuple[Doing, ...]
    cursor: int
    totals: Totals
    printed: tuple[bytes, bytes]
    result: AttemptResult | None = None


class Refused(Struct, frozen=True, tag="refused"):
    reason: str
    by_remote: bool = False
    """Whether it may be the git remote that has let the worker down."""


class Load(Struct, frozen=True, tag="load"):
    slots: int
    busy: int


class Done(Struct, frozen=True, tag="done"):
    pass


PoolRequest = Look | Begin | Release | Ping
Reply = SlotReserved | Full | UnknownAttempt | Sight | Refused | Load | Done
