"""Decides the next step of one queue.

The entries form a chain on the branch's tip, each merged on top of those ahead of it. A trial
counts only while the tree that it was merged onto is still the tree ahead of it. An entry that has
failed, or that waits, leaves the chain, so it holds up nobody but the tasks that stand on it.

`parallel` entries have the turn to be checked. As many more are merged and get their worktrees
meanwhile, so that the next check begins as one ends.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol.landing import Point, StoredLanding, Trial
from cuelight.protocol.records import LandingCause, LandingState
from cuelight.protocol.tasks import Priority

IN_LINE = ("queued", "checking", "moving", "waiting")
"""The states in which a landing has an accepted result, and so its task is `landing`."""
IN_THE_CHECKOUT = ("in_the_way", "checkout_busy")


class Tip(Struct, frozen=True, kw_only=True):
    """Where a branch stands."""

    point: Point
    """What to land on: the local branch or the remote's, whichever is ahead."""
    local: str | None = None
    remote: str | None = None
    has: frozenset[str] = frozenset()
    """The entries' `final` commits that the branch has: with `push`, the remote's branch."""


class QueueView(NamedTuple):
    entries: Sequence[StoredLanding]
    """The entries that are in line, oldest first."""
    unlanded: Mapping[str, Mapping[str, bool]]
    """The tasks that each entry stands on and that have not landed, and whether each is stuck."""
    running: int
    """How many checks are under way, including those that are being cancelled."""


class Save(NamedTuple):
    entry: StoredLanding
    changed: StoredLanding


class Merge(NamedTuple):
    entry: StoredLanding
    onto: Point
    ahead: tuple[str, ...]
    """The tasks whose work is in `onto`, and not on the branch yet."""
    has_turn: bool


class CheckBase(NamedTuple):
    entry: StoredLanding


class Move(NamedTuple):
    entry: StoredLanding


class Repair(NamedTuple):
    entry: StoredLanding


class LookAgain(NamedTuple):
    """See whether the checkout is still in an entry's way."""

    entry: StoredLanding


Step = Save | Merge | CheckBase | Move | Repair | LookAgain


def in_order(entries: Iterable[StoredLanding]) -> list[StoredLanding]:
    """Sort by priority and then by age. Those that have begun stay ahead, so none starves."""
    ranks = get_args(Priority)
    return sorted(
        entries, key=lambda e: (e.place is None, e.place, ranks.index(e.priority), e.queued_at)
    )


def moved_to(
    entry: StoredLanding,
    state: LandingState,
    cause: LandingCause | None = None,
    *,
    detail: str | None = None,
    files: tuple[str, ...] = (),
    **changes: object,
) -> StoredLanding:
    """Return the entry in another state, without what explained its last."""
    explained = {"cause": cause, "detail": detail, "files": files, "stands_on": ()}
    return replace(entry, state=state, **explained | changes)


def afresh(entry: StoredLanding) -> StoredLanding:
    return moved_to(entry, "queued", trial=None)


def resumed(entry: StoredLanding) -> StoredLanding:
    """Return an entry that waits no longer. Its trial stays, and may still count."""
    return with_trial(entry, entry.trial)


def with_trial(entry: StoredLanding, trial: Trial | None) -> StoredLanding:
    return moved_to(entry, "checking" if trial and trial.has_turn else "queued", trial=trial)


def blamed(entry: StoredLanding, state: LandingState) -> StoredLanding:
    """Return the entry with its trial's failure as its cause."""
    trial = entry.trial
    assert trial
    assert trial.verdict != "passed"
    return moved_to(entry, state, trial.verdict, detail=trial.output, files=trial.files)


def next_step(view: QueueView, tip: Tip) -> Step | None:
    """Return what to do next, or None if the queue can only wait."""
    entries = in_order(view.entries)
    for entry in entries:
        if entry.trial and entry.trial.final in tip.has:
            return Move(entry)
    has_room = _has_room(view)
    may_prepare = _may_prepare(entries)
    at: Point | None = tip.point
    ahead: list[str] = []
    is_held = False
    for entry in entries:
        under, trial = view.unlanded.get(entry.task, {}), entry.trial
        if missing := tuple(name for name in under if name not in ahead):
            state: LandingState = "waiting" if any(under[name] for name in missing) else "queued"
            aside = moved_to(entry, state, "stands_on", stands_on=missing, trial=None, place=None)
            if aside != entry:
                return Save(entry, aside)
        elif entry.state == "waiting" or entry.cause == "stands_on":
            if _may_resume(entry, tip):
                return Save(entry, resumed(entry))
        elif trial and trial.base_run:
            if trial.is_base_green is not None:
                return _after_base_check(entry, trial)
        elif trial is None:
            if at and (has_room or may_prepare) and not is_held:
                placed = replace(entry, place=_place(entry, entries)) if has_room else entry
                return Merge(placed, at, tuple(ahead), has_room)
            at = None
            ahead.append(entry.task)
        elif at is None or trial.base.tree != at.tree:
            return Save(entry, afresh(entry))
        elif has_room and not (entry.place and trial.has_turn):
            return _turn_for(entry, entries)
        elif trial.verdict in (None, "passed"):
            if trial.verdict and not (ahead or is_held):
                return Move(entry)
            at = trial.merged
            ahead.append(entry.task)
        elif ahead:
            continue  # The fault may be in the work ahead of it, until that has landed.
        elif trial.verdict != "red":
            return _after_fault(entry, trial)
        elif has_room:
            return CheckBase(entry)
        else:
            is_held = True  # A move would void this failure before the branch has been checked.
    return None


def _may_prepare(entries: Sequence[StoredLanding]) -> bool:
    """Tell whether one more worktree may be made early. A set-up may start services, so waits."""
    early = sum(bool(entry.trial and not entry.trial.has_turn) for entry in entries)
    return all(early < e.terms.parallel and not e.terms.isolation.setup for e in entries)


def _turn_for(entry: StoredLanding, entries: Sequence[StoredLanding]) -> Save:
    assert entry.trial
    begun = replace(entry, place=_place(entry, entries))
    return Save(entry, with_trial(begun, replace(entry.trial, has_turn=True)))


def next_turn(view: QueueView) -> Save | None:
    """Give the room that a passed check has left to the next entry, if that is ready for it."""
    entries = in_order(view.entries)
    entry = next((e for e in entries if not (e.trial and e.trial.has_turn)), None)
    is_ready = entry and entry.trial and entry.state == "queued" and not entry.cause
    return _turn_for(entry, entries) if entry and is_ready and _has_room(view) else None


def _has_room(view: QueueView) -> bool:
    return all(view.running < entry.terms.parallel for entry in view.entries)


def to_look_at(view: QueueView, seen: Set[str]) -> LookAgain | None:
    """Return a look at an entry that waits for the checkout, and whose id is not in `seen`."""
    held = (e for e in in_order(view.entries) if e.cause in IN_THE_CHECKOUT and e.id not in seen)
    return next(map(LookAgain, held), None)


def _place(entry: StoredLanding, entries: Sequence[StoredLanding]) -> int:
    return entry.place or max(each.place or 0 for each in entries) + 1


def _may_resume(entry: StoredLanding, tip: Tip) -> bool:
    if entry.cause == "branch_red":
        return not entry.trial or entry.trial.base.tree != tip.point.tree
    return entry.cause not in IN_THE_CHECKOUT


def _after_base_check(entry: StoredLanding, trial: Trial) -> Step:
    if trial.is_base_green:
        return _after_fault(entry, trial)
    seen = Trial(base=trial.base, has_turn=True, verdict="red")
    red = moved_to(entry, "waiting", "branch_red", detail=trial.output, trial=seen, place=None)
    return Save(entry, red)


def _after_fault(entry: StoredLanding, trial: Trial) -> Step:
    """Send the work back to its agent if that can mend it, or else leave it to a person."""
    if trial.verdict != "commit_message" and entry.repairs < entry.terms.repairs:
        return Repair(entry)
    return Save(entry, blamed(entry, "failed"))


def needs_person(entry: StoredLanding) -> bool:
    return entry.state in ("waiting", "returned", "failed") or entry.cause == "blocked"


def has_ended(entry: StoredLanding) -> bool:
    return entry.state in ("returned", "landed", "failed", "withdrawn")


def needs_notice(before: StoredLanding | None, after: StoredLanding) -> bool:
    """Tell whether a change is news to the task's owner, which no run's own notice brings."""
    is_new = before is None or (before.state, before.cause) != (after.state, after.cause)
    is_news = after.state in ("landed", "failed", "waiting") and after.cause != "work_failed"
    return is_new and is_news
