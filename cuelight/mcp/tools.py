"""A lead agent's tools. Each struct is one tool's arguments, and its docstring is for the model."""

import re
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict

from cuelight.client import SupervisorConnection
from cuelight.language.text import headline
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import RunSummary
from cuelight.protocol.requests import Origin, fresh_key, questions, runs, sessions, tasks
from cuelight.protocol.requests.supervisor import Ps
from cuelight.protocol.tasks import Brief, Priority, Task

_MAX_PATCH_BYTES = 40_000

TaskName = Annotated[str, Meta(description="Such as SHOP-12")]
Key = Annotated[
    str, Meta(description="Unique to this call, so that repeating the call does nothing twice")
]
BaseTask = Annotated[str, Meta(description="A task on whose result it starts, unaccepted")]
Digest = Annotated[str, Meta(description="That of the result which you have read")]


class Tool(Struct, kw_only=True, forbid_unknown_fields=True):
    def call(self, connection: SupervisorConnection) -> Any:
        raise NotImplementedError


def _task_summary(task: Task) -> dict[str, Any]:
    shown = {"task": task.identifier, "text": headline(task.text), "status": task.status}
    more = ("run", "reason", "owner", "worktree", "warnings", "documents")
    return shown | {name: value for name in more if (value := getattr(task, name))}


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
    workflow: Annotated[str, Meta(description="A workflow of which it is a step")] | None = None
    step: Annotated[str, Meta(description="Its key in that workflow")] | None = None
    key: Key | None = None

    def call(self, connection: SupervisorConnection) -> Any:
        asked = asdict(self)
        step = {name: asked.pop(name) for name in ("workflow", "step")}
        key = asked.pop("key") or fresh_key()
        request = tasks.NewTask(brief=Brief(**asked), origin=Origin.here(), key=key, **step)
        return _task_summary(connection.call(request))


class Run(Tool, kw_only=True):
    """Start one of the project's pipelines, in this folder."""

    pipeline: str
    input: Annotated[Any, Meta(description="Text or an object")] = None
    key: Key | None = None

    def call(self, connection: SupervisorConnection) -> Any:
        request = runs.start_run(self.pipeline, input=self.input, key=self.key)
        return _run_summary(connection.call(request))


class Status(Tool, kw_only=True):
    """How a task or a run stands, with the questions that it waits for. With no id, all that is
    going on in this project."""

    id: str | None = None

    def call(self, connection: SupervisorConnection) -> Any:
        if self.id is None:
            listed = map(_task_summary, connection.call(tasks.ListTasks(Origin.here().cwd, 20)))
            others = (_run_summary(run) for run in connection.call(Ps()).runs if not run.task)
            shown = {"tasks": list(listed), "runs": list(others)}
            run_id = None
        elif self.id.startswith("r-"):
            shown, run_id = _run_summary(connection.call(runs.ShowRun(self.id))), self.id
        else:
            task = connection.call(tasks.ShowTask(self.id))
            shown, run_id = _task_summary(task), task.run
        fields = ("id", "run", "prompt", "detail", "schema", "audience")
        asked = connection.call(questions.ListQuestions(run_id))
        return shown | {"questions": [{name: getattr(q, name) for name in fields} for q in asked]}


class Result(Tool, kw_only=True):
    """Read a finished task's reply, patch, digest and comments."""

    task: TaskName

    def call(self, connection: SupervisorConnection) -> Any:
        task = connection.call(tasks.ShowTask(self.task, Origin.here()))
        shown = _task_summary(task) | {"criteria": task.criteria, "comments": task.comments}
        if (result := task.result) is None:
            with suppress(CuelightError):  # The task may have no worktree.
                if task.status in ("failed", "cancelled"):
                    shown["unsealed_patch"] = self._patch(connection, live=True)
            return shown
        text = self._patch(connection, revision=result.revision)
        sealed = {"digest": result.digest, "reply": result.reply, "files": result.files}
        passed = [check.name for check in result.checks]
        return shown | sealed | {"commit": result.commit, "checks": passed, "patch": text}

    def _patch(self, connection: SupervisorConnection, **which: Any) -> str:
        wanted = tasks.ShowPatch(self.task, origin=Origin.here(), preview=True, **which)
        text = (patch := connection.call(wanted))[:_MAX_PATCH_BYTES].decode(errors="replace")
        if len(patch) > _MAX_PATCH_BYTES:
            text += f"\n[Cut. `cuelight task diff {self.task}` prints all of it.]"
        return text


class Accept(Tool, kw_only=True):
    """Accept a task's result. That changes no file: `apply` does."""

    task: TaskName
    digest: Digest | None = None
    reason: str | None = None

    def call(self, connection: SupervisorConnection) -> Any:
        request = tasks.Decide(decision="accepted", origin=Origin.here(), **asdict(self))
        return _task_summary(connection.call(request))


class Reject(Tool, kw_only=True):
    """Reject a task's result. To have it done better, use `revise`."""

    task: TaskName
    reason: str
    digest: Digest | None = None

    def call(self, connection: SupervisorConnection) -> Any:
        request = tasks.Decide(decision="rejected", origin=Origin.here(), **asdict(self))
        return _task_summary(connection.call(request))


class Revise(Tool, kw_only=True):
    """Send a task back. The work goes on in the same worktree."""

    task: TaskName
    text: Annotated[str, Meta(description="What should be different")]

    def call(self, connection: SupervisorConnection) -> Any:
        request = tasks.Revise(origin=Origin.here(), key=fresh_key(), **asdict(self))
        return _task_summary(connection.call(request))


class Update(Tool, kw_only=True):
    """Merge into a task what its branch has gained, as when `apply` has found conflicts. Its agent
    resolves them, and the new result is to be read and accepted again."""

    task: TaskName

    def call(self, connection: SupervisorConnection) -> Any:
        request = tasks.Update(task=self.task, origin=Origin.here(), key=fresh_key())
        return _task_summary(connection.call(request))


class Apply(Tool, kw_only=True):
    """Merge an accepted task's result into the project's files: all of it, or nothing."""

    task: TaskName

    def call(self, connection: SupervisorConnection) -> Any:
        return _task_summary(connection.call(tasks.Apply(self.task, Origin.here())))


class Cancel(Tool, kw_only=True):
    """Stop a task or a run."""

    id: str

    def call(self, connection: SupervisorConnection) -> Any:
        run_id = (
            self.id if self.id.startswith("r-") else connection.call(tasks.ShowTask(self.id)).run
        )
        return _run_summary(connection.call(runs.CancelRun(run_id)))


class Answer(Tool, kw_only=True):
    """Answer a worker's question. One that is for a person you can only pass on to your user."""

    question: Annotated[str, Meta(description="Its id, such as q-7f3kq2xa")]
    value: Annotated[Any, Meta(description="Text, an option, or whatever fits its schema")]

    def call(self, connection: SupervisorConnection) -> Any:
        typed = isinstance(self.value, str)
        request = questions.Answer(id=self.question, value=self.value, key=fresh_key(), typed=typed)
        answered = connection.call(request)
        return {"question": answered.id, "state": answered.state, "value": answered.value}


class Ask(Tool, kw_only=True):
    """Leave a question for a person who is not there. The answer comes later, as a message."""

    prompt: str
    options: tuple[str, ...] = ()
    approval: Annotated[bool, Meta(description="If it needs a person's yes or no")] = False

    def call(self, connection: SupervisorConnection) -> Any:
        asked = connection.call(questions.AskAsAgent(key=fresh_key(), **asdict(self)))
        return f"Asked, as {asked.id}. The answer will come as a message."


class Comment(Tool, kw_only=True):
    """Leave a comment on a task."""

    task: TaskName
    text: str

    def call(self, connection: SupervisorConnection) -> Any:
        return _task_summary(connection.call(tasks.AddComment(key=fresh_key(), **asdict(self))))


class GetDocument(Tool, kw_only=True):
    """Read the latest revision of a task's document."""

    task: TaskName
    key: str

    def call(self, connection: SupervisorConnection) -> Any:
        return connection.call(tasks.DocumentHistory(task=self.task, name=self.key))[0]


class PutDocument(Tool, kw_only=True):
    """Save a document, such as a plan, with a task."""

    task: TaskName
    key: str
    body: str
    base: Annotated[int, Meta(description="The revision that you read, if any")] | None = None
    title: str | None = None
    summary: Annotated[str, Meta(description="What you have changed")] | None = None

    def call(self, connection: SupervisorConnection) -> Any:
        fields: dict[str, Any] = asdict(self) | {"name": self.key, "key": fresh_key()}
        return {"revision": connection.call(tasks.PutDocument(**fields)).revision}


class Send(Tool, kw_only=True):
    """Queue a message for another agent's session. It is typed once that agent is idle."""

    session: str
    text: str
    key: Key | None = None

    def call(self, connection: SupervisorConnection) -> Any:
        request = sessions.Send(session=self.session, text=self.text, key=self.key or fresh_key())
        sent = connection.call(request)
        return {"message": sent.id, "state": sent.state, "held_because": sent.held_because}


TOOLS: dict[str, type[Tool]] = {
    re.sub(r"(?<=.)([A-Z])", r"_\1", tool.__name__).lower(): tool for tool in Tool.__subclasses__()
}
