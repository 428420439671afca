"""The verbs about remembered answers, budgets, and the upkeep of a home."""

import builtins
from collections.abc import Sequence
from typing import Any, Literal, Unpack

from cuelight.api.places import Folder, Where, as_path
from cuelight.api.verbs import Group, L, sends, verb
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.questions import Question
from cuelight.protocol.requests import Request, pages, questions, routines, supervisor, web
from cuelight.protocol.requests.tasks import Sweep
from cuelight.protocol.routines import Allowance, Budget, Period
from cuelight.protocol.tasks import Sweeping


class Answers(Group[L]):
    @verb
    def list(self, **where: Unpack[Where]) -> Request[builtins.list[Question]]:
        """List the answers that this project remembers."""
        return questions.ListAnswers(self._origin(where))

    @verb
    def prefill(
        self,
        pipeline: Folder,
        name: str,
        value: str,
        *,
        conversation: str | None = None,
        run: str | None = None,
        lasts: float | None = None,
        **where: Unpack[Where],
    ) -> Request[Question]:
        """Answer a question before it is asked, with text as a person would type it."""
        return questions.Prefill(
            origin=self._origin(where), pipeline=as_path("pipeline", pipeline), name=name,
            value=value, conversation=conversation, run=run, lasts=lasts,
        )  # fmt: skip

    @verb
    def revoke(self, which: str, **where: Unpack[Where]) -> Request[builtins.list[Question]]:
        """Forget an answer by its id, or every answer to a question by its name."""
        return questions.Revoke(origin=self._origin(where), which=which)


class Budgets(Group[L]):
    @verb
    def set(
        self,
        scope: Literal["routine", "agent", "project"],
        subject: Folder | None = None,
        *,
        per: Period = "day",
        runs: int | None = None,
        tokens: int | None = None,
        usd: float | None = None,
        warn_percent: int = 80,
        **where: Unpack[Where],
    ) -> Request[builtins.list[Budget]]:
        """Set the budget for a period, or with no limit remove it. A project defaults to `cwd`."""
        origin = (place := self._place.moved(where)).origin()
        if scope == "project":
            subject = place.path(as_path("subject", subject or "."))
        if subject is None:
            raise CuelightError("usage", f"name the {scope}")
        name = as_path("subject", subject)
        most = Allowance(per=per, runs=runs, tokens=tokens, usd=usd, warn_percent=warn_percent)
        return routines.SetBudget(scope=scope, subject=name, allowance=most, origin=origin)

    list = sends(routines.ListBudgets, "List budgets, with what has been used.")


class WebOptions(Where, total=False):
    host: str
    port: int
    allowed_hosts: Sequence[str]
    hooks: tuple[str, int] | None
    new_token: bool
    url: str | None


class Admin(Group[L]):
    @verb
    def gc(self, dry_run: bool = False, **where: Unpack[Where]) -> Request[list[Sweeping]]:
        """Remove the worktrees whose work is merged, or whose result has been decided."""
        return Sweep(dry_run, self._origin(where))

    @verb
    def choices(self, **where: Unpack[Where]) -> Request[pages.Choices]:
        """Return the projects that have had work, and this one's agents and pipelines."""
        return pages.ListChoices(self._origin(where))

    @verb
    def open_web(self, **given: Unpack[WebOptions]) -> Request[web.WebLink]:
        """Serve the web page and the HTTP API. A setting that is left out keeps its value."""
        origin = self._origin(Where(cwd=given.pop("cwd", None), env=given.pop("env", None)))
        settings: dict[str, Any] = dict(given)
        return web.OpenWeb(origin=origin, **settings)

    close_web = sends(web.CloseWeb, "Stop the web server, and forget its token and settings.")
    retention = sends(routines.Retain, "Return or set for how many seconds history is kept.")
    counts = sends(pages.ShowCounts, "Return the numbers of runs, tasks and other records.")
    actors = sends(supervisor.Actors, "Return the tree of actors, with their restart counts.")
    hand_over = sends(supervisor.HandOver, "Stop the supervisor so that its clients start another.")
