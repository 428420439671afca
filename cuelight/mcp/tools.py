"""A lead agent's tools. Each struct is one tool's arguments, and its docstring is for the model."""

import re
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict

from cuelight.api.top import Verbs
from cuelight.api.verbs import Blocking
from cuelight.language.text import headline
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import Landing, RunSummary
from cuelight.protocol.tasks import Priority, Task
from cuelight.wording import review

_MAX_PATCH_BYTES = 40_000

TaskName = Annotated[str, Meta(description="Such as SHOP-12")]
Key = Annotated[
    str, Meta(description="Unique to this call, so that repeating the call does nothing twice")
]
BaseTask = Annotated[str, Meta(description="A task on whose result it starts, unaccepted")]
Digest = Annotated[str, Meta(description="That of the result which you have read")]


class Tool(Struct, kw_only=True, forbid_unknown_fields=True):
    def call(self, client: Verbs[Blocking]) -> Any:
        raise NotImplementedError


def _task_summary(task: Task) -> dict[str, Any]:
    shown = {"task": task.identifier, "text": headline(task.text), "status": task.status}
    more = ("run", "reason", "owner", "worktree", "warnings", "documents", "rivals")
    shown |= {name: value for name in more if (value := getattr(task, name))}
    shown |= {"pull_request": task.pull_request.reason} if task.pull_request else {}
    return shown | ({"landing": _landing_summary(task.landing)} if task.landing else {})


def _account(task: Task) -> dict[str, Any]:
    """Return what the builder and the reviewers said, what the checks counted, and the cost."""
    shown: dict[str, Any] = {"cost": review.cost(task)}
    if result := task.result:
        counts = {check.name: check.summary or "passed" for check in result.checks}
        shown |= {"summary": result.summary, "verdicts": result.verdicts, "tests": counts}
    return shown


def _landing_summary(entry: Landing) -> dict[str, Any]:
    shown = ("task", "branch", "state", "reason", "next", "commit")
    return {name: value for name in shown if (value := getattr(entry, name))}


def _run_summary(run: RunSummary) -> dict[str, Any]:
    shown = ("pipeline", "status", "stage", "reason", "owner", "output", "warnings")
    return {"run": run.id} | {name: value for name in shown if (value := getattr(run, name, None))}


class Delegate(Tool, kw_only=True):
    """Give a task to an agent (claude, codex, gemini, opencode, or one that the user has added) or
    to one of the project's pipelines. It works on the last commit, in a worktree of its own."""

    text: Annotated[str, Meta(description="All that the worker needs to know")]
    agent: str | None = None
    pipeline: str | None = None
    criteria: Annotated[tuple[str, ...], Meta(description="What must hold at the end")] = ()
    priority: Priority = "normal"
    after: Annotated[tuple[str, ...], Meta(description="Tasks whose accepted work it needs")] = ()
    on: BaseTask | None = None
    base: Annotated[str, Meta(description="A commit or a branch to start from")] | None = None
    headless: Annotated[bool, Meta(description="With no pane to watch it in")] = False
    model: Annotated[str, Meta(description="The agent's model, if not its usual")] | None = None
    workflow: Annotated[str, Meta(description="A workflow of which it is a step")] | None = None
    step: Annotated[str, Meta(description="Its key in that workflow")] | None = None
    key: Key | None = None

    def call(self, client: Verbs[Blocking]) -> Any:
        return _task_summary(client.tasks.new(**asdict(self)))


class Compete(Tool, kw_only=True):
    """Give the same task to several agents, each in its own worktree. Later, `compare` the tasks.
    Accepting one discards the others."""

    text: Annotated[str, Meta(description="All that each worker needs to know")]
    agents: tuple[str, ...]
    criteria: Annotated[tuple[str, ...], Meta(description="What must hold at the end")] = ()
    headless: Annotated[bool, Meta(description="With no panes to watch them in")] = False
    key: Key | None = None

    def call(self, client: Verbs[Blocking]) -> Any:
        return list(map(_task_summary, client.tasks.compete(**asdict(self))))


class Compare(Tool, kw_only=True):
    """Compare tasks by summary, checks, changed files, time and cost. One brings its rivals."""

    tasks: tuple[TaskName, ...]

    def call(self, client: Verbs[Blocking]) -> Any:
        return [
            _task_summary(task)
            | _account(task)
            | {"agent": task.agent, "seconds": task.seconds}
            | {"changes": task.changes and review.totals(task.changes)}
            for task in client.tasks.compare(self.tasks)
        ]


class Run(Tool, kw_only=True):
    """Start one of the project's pipelines, in this folder."""

    pipeline: str
    input: Annotated[Any, Meta(description="Text or an object")] = None
    key: Key | None = None

    def call(self, client: Verbs[Blocking]) -> Any:
        return _run_summary(client.runs.show(client.start_run(**asdict(self)).id))


class Status(Tool, kw_only=True):
    """How a task or a run stands, with the questions that it waits for. With no id, all that is
    going on in this project."""

    id: str | None = None

    def call(self, client: Verbs[Blocking]) -> Any:
        if self.id is None:
            listed = map(_task_summary, client.tasks.list(limit=20))
            others = (_run_summary(run) for run in client.ps().runs if not run.task)
            shown = {"tasks": list(listed), "runs": list(others)}
            shown["landing_queue"] = list(map(_landing_summary, client.tasks.queue()))
            run_id = None
        elif self.id.startswith("r-"):
            shown, run_id = _run_summary(client.runs.show(self.id)), self.id
        else:
            task = client.tasks.show(self.id)
            shown, run_id = _task_summary(task), task.run
        fields = ("id", "run", "prompt", "detail", "schema", "audience")
        asked = client.questions(run_id)
        return shown | {"questions": [{name: getattr(q, name) for name in fields} for q in asked]}


class Result(Tool, kw_only=True):
    """Read a finished task's reply, patch, digest and comments."""

    task: TaskName

    def call(self, client: Verbs[Blocking]) -> Any:
        task = client.tasks.show(self.task)
        shown = _task_summary(task) | {"criteria": task.criteria, "comments": task.comments}
        if (result := task.result) is None:
            with suppress(CuelightError):  # The task may have no worktree.
                if task.status in ("failed", "cancelled"):
                    shown["unsealed_patch"] = self._patch(client, live=True)
            return shown
        text = self._patch(client, revision=result.revision)
        sealed = {"digest": result.digest, "reply": result.reply, "files": result.files}
        passed = [check.name for check in result.checks]
        shown |= _account(task)
        return shown | sealed | {"commit": result.commit, "checks": passed, "patch": text}

    def _patch(self, client: Verbs[Blocking], **which: Any) -> str:
        patch = client.tasks.diff(self.task, preview=True, **which)
        text = patch[:_MAX_PATCH_BYTES].decode(errors="replace")
        if len(patch) > _MAX_PATCH_BYTES:
            text += f"\n[Cut. `cuelight task diff {self.task}` prints all of it.]"
        return text


class Accept(Tool, kw_only=True):
    """Accept a task's result. That changes no file: `apply` does."""

    task: TaskName
    digest: Digest | None = None
    reason: str | None = None

    def call(self, client: Verbs[Blocking]) -> Any:
        return _task_summary(client.tasks.accept(**asdict(self)))


class Reject(Tool, kw_only=True):
    """Reject a task's result. To have it done better, use `revise`."""

    task: TaskName
    reason: str
    digest: Digest | None = None

    def call(self, client: Verbs[Blocking]) -> Any:
        return _task_summary(client.tasks.reject(**asdict(self)))


class Revise(Tool, kw_only=True):
    """Send a task back, with its pending comments. The work goes on in the same worktree."""

    task: TaskName
    text: Annotated[str, Meta(description="What should be different, beyond the comments")] = ""

    def call(self, client: Verbs[Blocking]) -> Any:
        return _task_summary(client.tasks.revise(**asdict(self)))


class Update(Tool, kw_only=True):
    """Merge into a task what its branch has gained, as when `apply` has found conflicts. Its agent
    resolves them, and the new result is to be read and accepted again."""

    task: TaskName

    def call(self, client: Verbs[Blocking]) -> Any:
        return _task_summary(client.tasks.update(self.task))


class Apply(Tool, kw_only=True):
    """Merge an accepted task's result into the project's files: all of it, or nothing."""

    task: TaskName

    def call(self, client: Verbs[Blocking]) -> Any:
        return _task_summary(client.tasks.apply(self.task))


class Land(Tool, kw_only=True):
    """Queue tasks that your user has accepted: each is merged, checked and committed to its branch.
    It returns at once. Your own `accept` is not enough for this."""

    tasks: tuple[TaskName, ...]
    onto: Annotated[str, Meta(description="A branch other than the usual one")] | None = None

    def call(self, client: Verbs[Blocking]) -> Any:
        return list(map(_task_summary, client.tasks.land(self.tasks, onto=self.onto)))


class Withdraw(Tool, kw_only=True):
    """Take a task out of the landing queue."""

    task: TaskName

    def call(self, client: Verbs[Blocking]) -> Any:
        return _task_summary(client.tasks.withdraw(self.task))


class Cancel(Tool, kw_only=True):
    """Stop a task or a run."""

    id: str

    def call(self, client: Verbs[Blocking]) -> Any:
        run_id = self.id if self.id.startswith("r-") else client.tasks.show(self.id).run
        return _run_summary(client.runs.cancel(run_id))


class Answer(Tool, kw_only=True):
    """Answer a worker's question. One that is for a person you can only pass on to your user."""

    question: Annotated[str, Meta(description="Its id, such as q-7f3kq2xa")]
    value: Annotated[Any, Meta(description="Text, an option, or whatever fits its schema")]

    def call(self, client: Verbs[Blocking]) -> Any:
        answered = client.answer(self.question, self.value, typed=isinstance(self.value, str))
        return {"question": answered.id, "state": answered.state, "value": answered.value}


class Ask(Tool, kw_only=True):
    """Leave a question for a person who is not there. The answer comes later, as a message."""

    prompt: str
    options: tuple[str, ...] = ()
    approval: Annotated[bool, Meta(description="If it needs a person's yes or no")] = False

    def call(self, client: Verbs[Blocking]) -> Any:
        asked = client.ask(**asdict(self))
        return f"Asked, as {asked.id}. The answer will come as a message."


class Comment(Tool, kw_only=True):
    """Leave a comment on a task. It goes to the task's agent with the next `revise`."""

    task: TaskName
    text: str
    at: Annotated[str, Meta(description="A line of its result, as PATH:LINE")] | None = None

    def call(self, client: Verbs[Blocking]) -> Any:
        return _task_summary(client.tasks.comment(**asdict(self)))


class Transcript(Tool, kw_only=True):
    """Read the end of what a task's, run's or session's agents were told, said and did."""

    id: str
    stage: str | None = None
    before: Annotated[str, Meta(description="A reply's `earlier`, to read back")] | None = None

    def call(self, client: Verbs[Blocking]) -> Any:
        page = client.transcript(self.id, self.stage, self.before, limit=30)
        fields = ("revision", "stage", "kind", "tool", "failed", "subagent", "continues", "text")
        entries = [{n: v for n in fields if (v := getattr(each, n))} for each in page.entries]
        return {"entries": entries, "earlier": page.earlier, "is_live": page.is_live}


class GetDocument(Tool, kw_only=True):
    """Read the latest revision of a task's document."""

    task: TaskName
    key: str

    def call(self, client: Verbs[Blocking]) -> Any:
        return client.documents.history(task=self.task, name=self.key)[0]


class PutDocument(Tool, kw_only=True):
    """Save a document, such as a plan, with a task."""

    task: TaskName
    key: str
    body: str
    base: Annotated[int, Meta(description="The revision that you read, if any")] | None = None
    title: str | None = None
    summary: Annotated[str, Meta(description="What you have changed")] | None = None

    def call(self, client: Verbs[Blocking]) -> Any:
        fields: dict[str, Any] = asdict(self) | {"name": self.key, "key": ""}
        return {"revision": client.documents.put(**fields).revision}


class Send(Tool, kw_only=True):
    """Queue a message for another agent's session. It is typed once that agent is idle."""

    session: str
    text: str
    key: Key | None = None

    def call(self, client: Verbs[Blocking]) -> Any:
        sent = client.sessions.send(self.session, self.text, key=self.key or "")
        return {"message": sent.id, "state": sent.state, "held_because": sent.held_because}


TOOLS: dict[str, type[Tool]] = {
    re.sub(r"(?<=.)([A-Z])", r"_\1", tool.__name__).lower(): tool for tool in Tool.__subclasses__()
}
