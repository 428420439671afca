"""The verbs that belong to no group, and the groups, each of which is imported on first use."""

import os
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from importlib import import_module
from typing import TYPE_CHECKING, Any, Unpack

from cuelight.api.handles import RunHandle, TaskHandle
from cuelight.api.places import Folder, Where, as_path
from cuelight.api.verbs import Group, L, Steps, reply_to, sends, stream, strings, verb
from cuelight.protocol.costs import Grouping
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.questions import Question
from cuelight.protocol.records import Overview, Report, Status
from cuelight.protocol.recovery import Recovery
from cuelight.protocol.requests import Request, deadline, supervisor
from cuelight.protocol.requests.questions import Answer, AskAsAgent, ListQuestions
from cuelight.protocol.requests.recovery import PlanRecovery, Recover
from cuelight.protocol.requests.runs import Logs, StartRun
from cuelight.protocol.requests.transcripts import ShowTranscript
from cuelight.protocol.tasks import Brief

if TYPE_CHECKING:
    from cuelight.api.admin import Admin, Answers, Budgets
    from cuelight.api.notify import Notify
    from cuelight.api.routines import Routines, Triggers
    from cuelight.api.runs import Runs
    from cuelight.api.sessions import Messages, Sessions
    from cuelight.api.tasks import Documents, Tasks, Workflows


def _group(module: str, name: str) -> Any:
    def load(verbs: Group[Any]) -> Any:
        return getattr(import_module(f"cuelight.api.{module}"), name)(verbs._link, verbs._place)

    return property(load)


class Verbs(Group[L]):
    runs: "Runs[L]" = _group("runs", "Runs")
    tasks: "Tasks[L]" = _group("tasks", "Tasks")
    documents: "Documents[L]" = _group("tasks", "Documents")
    workflows: "Workflows[L]" = _group("tasks", "Workflows")
    sessions: "Sessions[L]" = _group("sessions", "Sessions")
    messages: "Messages[L]" = _group("sessions", "Messages")
    routines: "Routines[L]" = _group("routines", "Routines")
    triggers: "Triggers[L]" = _group("routines", "Triggers")
    answers: "Answers[L]" = _group("admin", "Answers")
    budgets: "Budgets[L]" = _group("admin", "Budgets")
    notify: "Notify[L]" = _group("notify", "Notify")
    admin: "Admin[L]" = _group("admin", "Admin")
    _is_embedded = False
    """Whether the supervisor is in this process, and can look its limits up if a run needs them."""

    @verb
    def start_run(
        self,
        pipeline: Folder | Mapping[str, Any],
        *,
        input: Any = None,
        key: str | None = None,
        meta: Any = None,
        owner: str | None = None,
        conversation: str | None = None,
        grant: Sequence[str] | None = None,
        provider: str | None = None,
        anonymize: bool = False,
        worktree: bool = False,
        repo: Folder | None = None,
        repo_url: str | None = None,
        **where: Unpack[Where],
    ) -> Steps[RunHandle[L]]:
        """Start a pipeline: a path, a name or a mapping."""
        place = self._place.moved(where)
        named = dict(pipeline) if isinstance(pipeline, Mapping) else as_path("pipeline", pipeline)
        request = StartRun(
            pipeline=named,
            origin=place.origin(has_limits=not self._is_embedded),
            key=key or "", input=input, meta=meta, owner=owner,
            conversation=conversation, grant=None if grant is None else strings("grant", grant),
            provider=provider, anonymize=anonymize, worktree=worktree,
            repo=as_path("repo", repo) if repo else None, repo_url=repo_url,
        )  # fmt: skip
        return RunHandle(self._link, place, (yield from reply_to(request)).id)

    def run(self, run_id: str) -> RunHandle[L]:
        """Return a handle on a run that was started earlier. This is never awaited."""
        return RunHandle(self._link, self._place, run_id)

    @verb
    def step(
        self,
        key: str,
        text: str,
        *,
        agent: str | None = None,
        pipeline: Folder | None = None,
        headless: bool = False,
        workflow: str | None = None,
        **where: Unpack[Where],
    ) -> Steps[TaskHandle[L]]:
        """Add a task to a workflow, by default the one that runs this script, once there is room.

        The same key and work return the task that was made before.
        """
        from cuelight.protocol.requests.tasks import NewTask

        place = self._place.moved(where)
        workflow = workflow or (os.environ if place.env is None else place.env).get("CUELIGHT_RUN")
        if not workflow:
            hint = "Give `workflow`, or start this script with `cuelight workflow run`."
            raise CuelightError("usage", f"the step `{key}` belongs to no workflow", hint)
        named = as_path("pipeline", pipeline) if pipeline else None
        brief = Brief(text=text, agent=agent, pipeline=named, headless=headless)
        request = NewTask(brief=brief, origin=place.origin(), workflow=workflow, step=key)
        while True:
            try:
                return TaskHandle(self._link, place, (yield from reply_to(request)).identifier)
            except CuelightError as error:
                if error.code != "at_capacity":
                    raise
            yield 0.2

    @stream
    def events(
        self,
        after: int = 0,
        *,
        run: str | None = None,
        follow: bool = True,
        timeout: float | None = None,
    ) -> Logs:
        """Yield every event after the cursor `after`, or one run's, and then each new one."""
        return Logs(run, after, follow, deadline(timeout))

    questions = sends(ListQuestions, "List the questions that wait for an answer, or one run's.")

    @verb
    def answer(
        self, question: str, value: Any, *, typed: bool = False, reason: str | None = None
    ) -> Request[Question]:
        """Answer a question. With `typed`, text is read as whatever the question's schema wants.

        An agent whose call or plan is rejected reads the `reason`.
        """
        return Answer(id=question, value=value, typed=typed, reason=reason)

    @verb
    def ask(
        self,
        prompt: str,
        options: Sequence[str] = (),
        approval: bool = False,
        credential: str | None = None,
        key: str = "",
    ) -> Request[Question]:
        """For an agent: ask a question, whose answer comes as a later message."""
        return AskAsAgent(prompt, strings("options", options), approval, credential, key)

    why = sends(supervisor.Explain, "Say what a run or a message is waiting for.")
    transcript = sends(
        ShowTranscript,
        "Return a page of what a task's, run's or session's agents were told, said and did.",
    )
    inbox = sends(supervisor.Inbox, "List the notices that have no agent to receive them.")
    clear_inbox = sends(supervisor.ClearInbox, "Empty the inbox, and return what it held.")
    up = sends(supervisor.Up, "Return the supervisor's status.")
    down = sends(supervisor.Down, "Ask the supervisor to stop. Agents and commands keep running.")

    @verb
    def ps(self, **where: Unpack[Where]) -> Request[Overview]:
        """Return what needs a person, and the runs, sessions and pools."""
        try:
            return supervisor.Ps(self._origin(where))
        except CuelightError as error:
            if error.code != "unavailable":
                raise
            return supervisor.Ps()  # This process's folder has been deleted.

    @verb
    def report(self, since: float = 86400, by: Grouping | None = None) -> Request[Report]:
        """Return what has finished in the last `since` seconds, what waits, and what it cost."""
        now = datetime.now(UTC)
        return supervisor.ShowReport(now - timedelta(seconds=min(since, now.timestamp())), by)

    @verb
    def recover(self, *, dry_run: bool = False, **where: Unpack[Where]) -> Request[Recovery]:
        """After a reboot, resume the lost sessions and agent stages, or only return the plan."""
        return PlanRecovery() if dry_run else Recover(origin=self._origin(where))

    @verb
    def pause(self) -> Request[Status]:
        """Stop all typing and all new work. Stages that are running continue."""
        return supervisor.Pause(True)

    @verb
    def resume(self) -> Request[Status]:
        """Carry on after `pause`."""
        return supervisor.Pause(False)
