"""A lead agent's tools. Each struct is one tool's arguments, and its docstring is for the model."""

import re
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import asdict

from cuelight.client import Link
from cuelight.language.text import headline
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import RunSummary
from cuelight.protocol.requests import Origin, fresh_key, questions, sessions
from cuelight.protocol.requests import tasks as delegation
from cuelight.protocol.requests.questions import AskAsAgent, ListQuestions
from cuelight.protocol.requests.runs import CancelRun, ShowRun, start_run
from cuelight.protocol.requests.supervisor import Ps
from cuelight.protocol.requests.tasks import (
    AddComment,
    Decide,
    DocumentHistory,
    ListTasks,
    NewTask,
    ShowPatch,
    ShowTask,
)
from cuelight.protocol.tasks import Brief, Priority, Task

_MAX_PATCH_BYTES = 40_000

TaskName = Annotated[str, Meta(description="Such as SHOP-12")]
Key = Annotated[
    str, Meta(description="Unique to this call, so that repeating the call does nothing twice")
]
Digest = Annotated[str, Meta(description="That of the result which you have read")]


class Lead(NamedTuple):
    link: Link
    origin: Origin


class Tool(Struct, kw_only=True, forbid_unknown_fields=True):
    def use(self, lead: Lead) -> Any:
        raise NotImplementedError


def _in_brief(task: Task) -> dict[str, Any]:
    shown = {"task": task.identifier, "text": headline(task.text), "status": task.status}
    more = ("run", "reason", "owner", "worktree", "warnings", "documents")
    return shown | {name: value for name in more if (value := getattr(task, name))}


def _run_in_brief(run: RunSummary) -> dict[str, Any]:
    shown = ("pipeline", "status", "stage", "reason", "owner", "output", "warnings")
    return {"run": run.id} | {name: value for name in shown if (value := getattr(run, name, None))}


def _of_the_project(pipeline: str | None) -> str | None:
    """A pipeline runs commands, so an agent may name one, and never a file of its own choosing."""
    if pipeline and re.search(r"/|\.(ya?ml|json)$", pipeline):
        raise CuelightError("usage", f"`{pipeline}` is a file; name one of the project's pipelines")
    return pipeline


class Delegate(Tool, kw_only=True):
    """Give a task to an agent (claude, codex, gemini, opencode, or one that the user has added) or
    to one of the project's pipelines. It works on the last commit, in a worktree of its own."""

    text: Annotated[str, Meta(description="All that the worker needs to know")]
    agent: str | None = None
    pipeline: str | None = None
    criteria: Annotated[tuple[str, ...], Meta(description="What must hold at the end")] = ()
    priority: Priority = "normal"
    after: Annotated[tuple[str, ...], Meta(description="Tasks whose accepted work it needs")] = ()
    on: Annotated[str, Meta(description="A task on whose result it starts, unaccepted")] | None = (
        None
    )
    base: Annotated[str, Meta(description="A commit or a branch to start from")] | None = None
    headless: Annotated[bool, Meta(description="With no pane to watch it in")] = False
    workflow: Annotated[str, Meta(description="A workflow of which it is a step")] | None = None
    step: Annotated[str, Meta(description="Its key in that workflow")] | None = None
    key: Key | None = None

    def use(self, lead: Lead) -> Any:
        _of_the_project(self.pipeline)
        asked = asdict(self)
        own = {name: asked.pop(name) for name in ("workflow", "step")}
        key = asked.pop("key") or fresh_key()
        request = NewTask(brief=Brief(**asked), origin=lead.origin, key=key, **own)
        if (task := lead.link.call(request)).text != self.text:
            raise CuelightError("conflict", f"that key was used for other work, {task.identifier}")
        return _in_brief(task)


class Run(Tool, kw_only=True):
    """Start one of the project's pipelines, in this folder."""

    pipeline: str
    input: Annotated[Any, Meta(description="Text or an object")] = None
    key: Key | None = None

    def use(self, lead: Lead) -> Any:
        _of_the_project(self.pipeline)
        request = start_run(self.pipeline, input=self.input, key=self.key)
        return _run_in_brief(lead.link.call(request))


class Status(Tool, kw_only=True):
    """How a task or a run stands, with the questions that it waits for. With no id, all that is
    going on in this project."""

    id: str | None = None

    def use(self, lead: Lead) -> Any:
        call = lead.link.call
        if self.id is None:
            tasks = call(ListTasks(lead.origin.cwd, 20))
            runs = (run for run in call(Ps()).runs if not run.task)
            shown = {"tasks": list(map(_in_brief, tasks)), "runs": list(map(_run_in_brief, runs))}
            run_id = None
        elif self.id.startswith("r-"):
            shown, run_id = _run_in_brief(call(ShowRun(self.id))), self.id
        else:
            task = call(ShowTask(self.id))
            shown, run_id = _in_brief(task), task.run
        fields = ("id", "run", "prompt", "detail", "schema", "audience")
        asked = call(ListQuestions(run_id))
        return shown | {"questions": [{name: getattr(q, name) for name in fields} for q in asked]}


class Result(Tool, kw_only=True):
    """Read a finished task's reply, patch, digest and comments."""

    task: TaskName

    def use(self, lead: Lead) -> Any:
        task = lead.link.call(ShowTask(self.task, lead.origin))
        shown = _in_brief(task) | {"criteria": task.criteria, "comments": task.comments}
        if (result := task.result) is None:
            with suppress(CuelightError):  # It may have no worktree.
                if task.status in ("failed", "cancelled"):
                    shown["unsealed_patch"] = self._patch(lead, live=True)
            return shown
        text = self._patch(lead, revision=result.revision)
        sealed = {"digest": result.digest, "reply": result.reply, "files": result.files}
        passed = [check.name for check in result.checks]
        return shown | sealed | {"commit": result.commit, "checks": passed, "patch": text}

    def _patch(self, lead: Lead, **which: Any) -> str:
        wanted = ShowPatch(self.task, origin=lead.origin, preview=True, **which)
        text = (patch := lead.link.call(wanted))[:_MAX_PATCH_BYTES].decode(errors="replace")
        if len(patch) > _MAX_PATCH_BYTES:
            text += f"\n[Cut. `cuelight task diff {self.task}` prints all of it.]"
        return text


class Accept(Tool, kw_only=True):
    """Accept a task's result. That changes no file: `apply` does."""

    task: TaskName
    digest: Digest | None = None
    reason: str | None = None

    def use(self, lead: Lead) -> Any:
        request = Decide(decision="accepted", origin=lead.origin, **asdict(self))
        return _in_brief(lead.link.call(request))


class Reject(Tool, kw_only=True):
    """Reject a task's result. To have it done better, use `revise`."""

    task: TaskName
    reason: str
    digest: Digest | None = None

    def use(self, lead: Lead) -> Any:
        request = Decide(decision="rejected", origin=lead.origin, **asdict(self))
        return _in_brief(lead.link.call(request))


class Revise(Tool, kw_only=True):
    """Send a task back. The work goes on in the same worktree."""

    task: TaskName
    text: Annotated[str, Meta(description="What should be different")]

    def use(self, lead: Lead) -> Any:
        request = delegation.Revise(origin=lead.origin, key=fresh_key(), **asdict(self))
        return _in_brief(lead.link.call(request))


class Update(Tool, kw_only=True):
    """Merge into a task what its branch has gained, as when `apply` has found conflicts. Its agent
    resolves them, and the new result is to be read and accepted again."""

    task: TaskName

    def use(self, lead: Lead) -> Any:
        request = delegation.Update(task=self.task, origin=lead.origin, key=fresh_key())
        return _in_brief(lead.link.call(request))


class Apply(Tool, kw_only=True):
    """Merge an accepted task's result into the project's files: all of it, or nothing."""

    task: TaskName

    def use(self, lead: Lead) -> Any:
        return _in_brief(lead.link.call(delegation.Apply(self.task, lead.origin)))


class Cancel(Tool, kw_only=True):
    """Stop a task or a run."""

    id: str

    def use(self, lead: Lead) -> Any:
        call = lead.link.call
        run_id = self.id if self.id.startswith("r-") else call(ShowTask(self.id)).run
        return _run_in_brief(call(CancelRun(run_id)))


class Answer(Tool, kw_only=True):
    """Answer a worker's question. One that is for a person you can only pass on to your user."""

    question: Annotated[str, Meta(description="Its id, such as q-7f3kq2xa")]
    value: Annotated[Any, Meta(description="Text, an option, or whatever fits its schema")]

    def use(self, lead: Lead) -> Any:
        typed = isinstance(self.value, str)
        request = questions.Answer(id=self.question, value=self.value, key=fresh_key(), typed=typed)
        answered = lead.link.call(request)
        return {"question": answered.id, "state": answered.state, "value": answered.value}


class Ask(Tool, kw_only=True):
    """Leave a question for a person who is not there. The answer comes later, as a message."""

    prompt: str
    options: tuple[str, ...] = ()
    approval: Annotated[bool, Meta(description="If it needs a person's yes or no")] = False

    def use(self, lead: Lead) -> Any:
        asked = lead.link.call(AskAsAgent(key=fresh_key(), **asdict(self)))
        return f"Asked, as {asked.id}. The answer will come as a message."


class Comment(Tool, kw_only=True):
    """Leave a comment on a task."""

    task: TaskName
    text: str

    def use(self, lead: Lead) -> Any:
        return _in_brief(lead.link.call(AddComment(key=fresh_key(), **asdict(self))))


class GetDocument(Tool, kw_only=True):
    """Read the latest revision of a task's document."""

    task: TaskName
    key: str

    def use(self, lead: Lead) -> Any:
        return lead.link.call(DocumentHistory(task=self.task, name=self.key))[0]


class PutDocument(Tool, kw_only=True):
    """Save a document, such as a plan, with a task."""

    task: TaskName
    key: str
    body: str
    base: Annotated[int, Meta(description="The revision that you read, if any")] | None = None
    title: str | None = None
    summary: Annotated[str, Meta(description="What you have changed")] | None = None

    def use(self, lead: Lead) -> Any:
        fields: dict[str, Any] = asdict(self) | {"name": self.key, "key": fresh_key()}
        return {"revision": lead.link.call(delegation.PutDocument(**fields)).revision}


class Send(Tool, kw_only=True):
    """Queue a message for another agent's session. It is typed once that agent is idle."""

    session: str
    text: str
    key: Key | None = None

    def use(self, lead: Lead) -> Any:
        sent = lead.link.call(
            sessions.Send(session=self.session, text=self.text, key=self.key or fresh_key())
        )
        return {"message": sent.id, "state": sent.state, "held_because": sent.held_because}


TOOLS: dict[str, type[Tool]] = {
    re.sub(r"(?<=.)([A-Z])", r"_\1", tool.__name__).lower(): tool for tool in Tool.__subclasses__()
}
