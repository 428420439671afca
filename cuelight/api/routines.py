"""The verbs about routines and their triggers."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, Unpack

from cuelight.api.places import Folder, Where, as_path, check_keywords
from cuelight.api.verbs import Group, L, sends, strings, verb
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Request, routines
from cuelight.protocol.routines import (
    CatchUp,
    Overlap,
    Recipe,
    Routine,
    Signing,
    Trigger,
    Variable,
    When,
)
from cuelight.protocol.tasks import Priority


class Schedule(TypedDict, total=False):
    cron: str | None
    tz: str | None
    every: float | None
    webhook: Signing | None
    issues: str | None
    paused: bool


class Settings(Where, total=False):
    """The fields of a `Recipe`. Its `env` is `pass_env` here, since `env` is the caller's."""

    title: str
    instructions: str
    agent: str | None
    pipeline: Folder | None
    variables: Sequence[Variable]
    headless: bool
    in_place: bool
    review: bool
    land: bool
    pr: bool
    priority: Priority
    overlap: Overlap | None
    webhook_overlap: Overlap | None
    max_queued: int
    catch_up: CatchUp
    max_catch_up: int
    max_late: float
    check: str | None
    check_timeout: float
    each_line: bool
    condition: str | None
    max_failures: int
    pass_env: Sequence[str]


class NewRoutine(Settings, Schedule, total=False):
    key: str | None


def _triggers(
    cron: str | None = None,
    tz: str | None = None,
    every: float | None = None,
    webhook: Signing | None = None,
    issues: str | None = None,
    paused: bool = False,
) -> list[When]:
    if tz and not cron:
        raise CuelightError("usage", "`tz` goes with `cron`")
    asked = (
        cron is not None and When(kind="cron", cron=cron, tz=tz, enabled=not paused),
        every is not None and When(kind="interval", every=every, enabled=not paused),
        webhook and When(kind="webhook", signing=webhook, enabled=not paused),
        issues is not None and When(kind="issues", label=issues, enabled=not paused),
    )
    return [when for when in asked if when]


def _only(kind: type, given: Mapping[str, Any]) -> Any:
    return {name: value for name, value in given.items() if name in kind.__annotations__}


def _recipe_fields(given: Mapping[str, Any], allowed: type) -> dict[str, Any]:
    check_keywords(given, allowed)
    fields = {name: value for name, value in _only(Recipe, given).items() if name != "env"}
    if "pass_env" in given:
        fields["env"] = strings("pass_env", given["pass_env"])
    if given.get("pipeline"):
        fields["pipeline"] = as_path("pipeline", given["pipeline"])
    return fields


class Routines(Group[L]):
    @verb
    def add(self, name: str, **given: Unpack[NewRoutine]) -> Request[Routine]:
        """Add a routine to this project. `pass_env` names the variables that its tasks may have."""
        return routines.AddRoutine(
            name=name,
            recipe=Recipe(**_recipe_fields(given, NewRoutine)),
            triggers=tuple(_triggers(**_only(Schedule, given))),
            origin=self._origin(_only(Where, given)),
            key=given.get("key") or "",
        )

    @verb
    def edit(
        self,
        name: str,
        *,
        base: int | None = None,
        renews_env: bool = False,
        moves: bool = False,
        **given: Unpack[Settings],
    ) -> Request[Routine]:
        """Make a routine's next revision. With `moves`, it works in `cwd` from now on."""
        changes, origin = _recipe_fields(given, Settings), self._origin(_only(Where, given))
        if changes.keys() & {"agent", "pipeline"}:
            changes = {"agent": None, "pipeline": None} | changes
        return routines.EditRoutine(
            name=name, changes=changes, origin=origin, base=base, renews_env=renews_env, moves=moves
        )

    @verb
    def pause(self, name: str) -> Request[Routine]:
        """Stop a routine's triggers. Work that is under way goes on."""
        return routines.PauseRoutine(name=name, paused=True)

    @verb
    def resume(self, name: str) -> Request[Routine]:
        """Let a routine fire from now on."""
        return routines.PauseRoutine(name=name, paused=False)

    list = sends(routines.ListRoutines, "List routines, by name.")
    show = sends(routines.ShowRoutine, "Return a routine, with its triggers.")
    run = sends(routines.Fire, "Fire a routine now, with its own environment.")
    remove = sends(routines.RemoveRoutine, "Remove a routine and its history. Its tasks stay.")
    history = sends(routines.RoutineHistory, "List a routine's firings, newest first.")
    revisions = sends(routines.RoutineRevisions, "List a routine's revisions, newest first.")


class Triggers(Group[L]):
    @verb
    def add(
        self, routine: str, *, manual: bool = False, **on: Unpack[Schedule]
    ) -> Request[Trigger]:
        """Give a routine another trigger."""
        check_keywords(on, Schedule)
        by_hand = [When(kind="manual", enabled=not on.get("paused"))] if manual else []
        if len(asked := by_hand + _triggers(**on)) != 1:
            message = "give one of `cron`, `every`, `webhook`, `issues` and `manual`"
            raise CuelightError("usage", message)
        origin = self._origin({}) if on.get("issues") else None
        return routines.AddTrigger(name=routine, when=asked[0], origin=origin)

    edit = sends(routines.EditTrigger, "Change a trigger's schedule, or pause or resume it.")
    remove = sends(routines.RemoveTrigger, "Remove a trigger. Its firings stay in the history.")
    rotate = sends(routines.RotateSecret, "Give a webhook a new secret.")
    deliver = sends(routines.Webhook, "Hand over a webhook's call that your own server received.")
    next_times = sends(routines.NextTimes, "List when a cron expression next falls due.")
