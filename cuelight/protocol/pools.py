"""The requests that a supervisor sends to a pool's worker, and the replies.

Every request is safe to repeat. "Home" is the supervisor that owns the attempt's run.
"""

from typing import Any

from msgspec import Struct, field

from cuelight.protocol.activity import Totals
from cuelight.protocol.attempts import Ending
from cuelight.protocol.definitions import Snapshot, Temporal
from cuelight.protocol.events import AgentSaid, ToolCalled, ToolReturned, Warned
from cuelight.protocol.questions import Question
from cuelight.protocol.transcripts import Piece

REMOTE_PIPELINE = "pool:guest"
"""The pipeline name of the run in which a worker carries out another supervisor's attempt."""
MAX_CODE_BYTES = 200 * 2**20
"""The limit on the code that goes to a worker, and on the patch that comes back."""
MAX_COPIED_BYTES = 8 * 2**20
"""How much of each of a stage's streams is copied home."""

CopiedEvent = AgentSaid | ToolCalled | ToolReturned | Warned


class Placement(Struct, frozen=True, kw_only=True):
    """An attempt that has been offered to a pool."""

    attempt: str
    run_id: str
    execution: int
    number: int
    pool: str
    temporal: Temporal
    machine: str | None = None
    """Set before the work is sent. From then on, the attempt can run on no other machine."""
    released: bool = False


class AttemptContext(Struct, frozen=True, kw_only=True):
    """What an attempt knows of its run at home. It is the input of the run on the worker."""

    context: dict[str, Any]
    included: dict[str, Any] | None
    briefed: bool
    interrupted: bool


class Code(Struct, frozen=True, kw_only=True):
    """A workspace's files and commits, except the commits that the worker has or can fetch."""

    project: str
    commit: str | None
    """None if the repository has no commit yet."""
    shallow: bytes = b""
    remote: str | None = None
    bundle: bytes = b""
    changes: bytes = b""
    within: str = "."
    excludes: bytes = b""
    """The ignore rules that come from outside the tree, such as `.git/info/exclude`."""


class AttemptResult(Struct, frozen=True):
    ending: Ending
    patch: bytes = b""
    files: tuple[str, ...] = ()
    base: str | None = None
    """The tree from which the patch was taken."""


class RemoteState(Struct, frozen=True):
    """The state of an attempt on its worker. A `reason` says why it is waiting."""

    reason: str | None = None
    blocked: bool = False
    questions: tuple[Question, ...] = ()


class Poll(Struct, frozen=True, kw_only=True, tag="look"):
    """Asks for an attempt's progress. The reply comes when there is news, or after a while."""

    attempt: str
    project: str | None
    is_placed: bool
    """Whether the attempt is bound to this worker. If not, it goes elsewhere rather than wait."""
    has_begun: bool = False
    seen: RemoteState | None = None
    cursor: int = 0
    printed: tuple[int, int] = (0, 0)
    transcribed: int = 0
    """How many bytes of the worker's transcript have been copied."""
    answers: dict[str, tuple[Any, str]] = field(default_factory=dict)
    """For each question, its answer and who gave it."""


class Begin(Struct, frozen=True, kw_only=True, tag="begin"):
    attempt: str
    snapshot: Snapshot
    context: AttemptContext = field(name="visit")
    code: Code | None


class Release(Struct, frozen=True, tag="release"):
    """Tells a worker to end an attempt, and to refuse any later request to begin it."""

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
    """The worker has no record of an attempt that it began, so its home must be a copy."""


class Progress(Struct, frozen=True, kw_only=True, tag="sight"):
    state: RemoteState
    events: tuple[CopiedEvent, ...]
    cursor: int
    totals: Totals
    printed: tuple[bytes, bytes]
    transcript: tuple[Piece, ...] = ()
    transcribed: int = 0
    result: AttemptResult | None = None


class Refused(Struct, frozen=True, tag="refused"):
    reason: str
    by_remote: bool = False
    """Whether the cause may be that the worker could not fetch from the git remote."""


class WorkerLoad(Struct, frozen=True, tag="load"):
    slots: int
    busy: int


class Done(Struct, frozen=True, tag="done"):
    pass


PoolRequest = Poll | Begin | Release | Ping
Reply = SlotReserved | Full | UnknownAttempt | Progress | Refused | WorkerLoad | Done
