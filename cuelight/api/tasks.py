"""The verbs about tasks, their documents, and workflows."""

import builtins
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Unpack, cast

from cuelight.api.handles import task_wait
from cuelight.api.places import Folder, Where, as_path
from cuelight.api.verbs import Group, L, Steps, reply_to, sends, strings, verb
from cuelight.protocol.changed_files import Changes
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import Landing
from cuelight.protocol.requests import Request, deadline, landing, pulls, review, tasks
from cuelight.protocol.requests.runs import CancelRun
from cuelight.protocol.tasks import (
    Brief,
    ComparedTask,
    IssueLink,
    Priority,
    Task,
    TaskStatus,
    Workflow,
    WorktreeShell,
)


class Reviewed(Where, total=False):
    digest: str | None


class WhichPatch(Where, total=False):
    revision: int | None
    since: int | None
    live: bool
    preview: bool


class ContestOptions(Where, total=False):
    pipeline: Folder | None
    headless: bool
    model: str | None
    permission_mode: str | None
    allow: Sequence[str]
    criteria: Sequence[str]
    priority: Priority
    after: Sequence[str]
    on: str | None
    base: str | None
    issue: int | None
    owner: str | None
    meta: Any
    key: str | None


def _names(tasks: str | Sequence[str]) -> tuple[str, ...]:
    return (tasks,) if isinstance(tasks, str) else strings("tasks", tasks)


class Tasks(Group[L]):
    @verb
    def new(
        self,
        text: str = "",
        *,
        issue: int | None = None,
        agent: str | None = None,
        pipeline: Folder | None = None,
        headless: bool = False,
        model: str | None = None,
        permission_mode: str | None = None,
        allow: Sequence[str] = (),
        criteria: Sequence[str] = (),
        priority: Priority = "normal",
        review: bool = True,
        after: Sequence[str] = (),
        on: str | None = None,
        base: str | None = None,
        land: bool = False,
        pr: bool = False,
        in_place: bool = False,
        owner: str | None = None,
        meta: Any = None,
        workflow: str | None = None,
        step: str | None = None,
        key: str | None = None,
        **where: Unpack[Where],
    ) -> Request[Task]:
        """Make a task, and start it. With `issue`, `text` is only further instructions."""
        brief = Brief(
            text=text, agent=agent, pipeline=as_path("pipeline", pipeline) if pipeline else None,
            headless=headless, criteria=strings("criteria", criteria), priority=priority,
            review=review, after=strings("after", after), on=on, base=base, land=land, pr=pr,
            issue=None if issue is None else IssueLink(number=issue),
        )  # fmt: skip
        return tasks.NewTask(
            brief=brief, origin=self._origin(where), key=key or "", in_place=in_place,
            owner=owner, meta=meta, workflow=workflow, step=step,
            model=model, permission_mode=permission_mode, allow=strings("allow", allow),
        )  # fmt: skip

    @verb
    def list(
        self,
        *,
        everywhere: bool = False,
        status: TaskStatus | None = None,
        assignee: str | None = None,
        search: str | None = None,
        limit: int = 50,
        offset: int = 0,
        **where: Unpack[Where],
    ) -> Request[builtins.list[Task]]:
        """List the tasks of this project, or of every project, newest first."""
        place = self._place.moved(where)
        here = None if everywhere else place.origin()
        project = here.cwd if here else None
        return tasks.ListTasks(project, limit, offset, status, assignee, search, here)

    @verb
    def show(self, task: str, **where: Unpack[Where]) -> Request[Task]:
        """Return a task, with its results and comments. Each verb takes its id or identifier."""
        return tasks.ShowTask(task, self._origin(where))

    @verb
    def wait(self, task: str, timeout: float | None = None) -> Steps[Task]:
        """Return a task once it has a result, fails or blocks, or as it stands after `timeout`."""
        return task_wait(task, timeout, through_blocks=False)

    @verb
    def finished(self, task: str, timeout: float | None = None) -> Steps[Task]:
        """Return a task once its run has ended, waiting through blocks, or after `timeout`."""
        return task_wait(task, timeout, through_blocks=True)

    @verb
    def diff(self, task: str, **which: Unpack[WhichPatch]) -> Request[bytes]:
        """Return a result's patch, or with `live` the worktree's. A `preview` is cut short."""
        return self._patch(task, **which)

    @verb
    def diff_file(self, task: str, **which: Unpack[WhichPatch]) -> Steps[Path]:
        """Write a patch of any size to a file, which the caller deletes."""
        return Path((yield from reply_to(tasks.WritePatch(self._patch(task, **which)))))

    def _patch(self, task: str, cwd: Any = None, env: Any = None, **which: Any) -> tasks.ShowPatch:
        return tasks.ShowPatch(task, origin=self._origin(Where(cwd=cwd, env=env)), **which)

    @verb
    def accept(self, task: str, reason: str | None = None, **of: Unpack[Reviewed]) -> Request[Task]:
        """Accept a task's result, unless it no longer has the `digest`. That changes no file."""
        digest, origin = of.pop("digest", None), self._origin(of)
        return tasks.Decide(task, "accepted", reason, digest, origin)

    @verb
    def reject(self, task: str, reason: str, **of: Unpack[Reviewed]) -> Request[Task]:
        """Reject a task's result."""
        digest, origin = of.pop("digest", None), self._origin(of)
        return tasks.Decide(task, "rejected", reason, digest, origin)

    @verb
    def apply(self, task: str, **of: Unpack[Reviewed]) -> Request[Task]:
        """Merge an accepted result into the project's files: all of it, or nothing."""
        return tasks.Apply(task, digest=of.pop("digest", None), origin=self._origin(of))

    @verb
    def land(
        self,
        tasks: str | Sequence[str],
        *,
        onto: str | None = None,
        accept: bool = False,
        check: bool = True,
        message: str | None = None,
        reason: str | None = None,
        **of: Unpack[Reviewed],
    ) -> Request[builtins.list[Task]]:
        """Queue accepted tasks to land on their branch. With `accept`, accept them first."""
        return landing.Land(
            tasks=_names(tasks), onto=onto, accept=accept, check=check, message=message,
            reason=reason, digest=of.pop("digest", None), origin=self._origin(of),
        )  # fmt: skip

    @verb
    def landed(
        self, tasks: str | Sequence[str], timeout: float | None = None
    ) -> Request[builtins.list[Task]]:
        """Return tasks once each has landed or needs a person, or as they stand after `timeout`."""
        return landing.WaitLanded(tasks=_names(tasks), until=deadline(timeout))

    @verb
    def pr(self, task: str, *, draft: bool = False, **of: Unpack[Reviewed]) -> Request[Task]:
        """Push a task's result and open its pull request, or resume following an open one."""
        digest = of.pop("digest", None)
        return pulls.OpenPull(task=task, draft=draft, digest=digest, origin=self._origin(of))

    @verb
    def published(self, task: str, timeout: float | None = None) -> Request[Task]:
        """Return a task once its pull request has its result or needs a person, or at `timeout`."""
        return pulls.WaitPublished(task=task, until=deadline(timeout))

    @verb
    def queue(
        self, *, everywhere: bool = False, **where: Unpack[Where]
    ) -> Request[builtins.list[Landing]]:
        """List the landings that are under way or need a person, in their order."""
        return landing.ListLandings(None if everywhere else self._origin(where).cwd)

    withdraw = sends(landing.Withdraw, "Take a task out of the landing queue.")

    @verb
    def revise(self, task: str, text: str = "", **where: Unpack[Where]) -> Request[Task]:
        """Send a task back with its pending comments, and a note of what should be different."""
        return tasks.Revise(task=task, text=text, origin=self._origin(where))

    @verb
    def update(self, task: str, **where: Unpack[Where]) -> Request[Task]:
        """Merge the new commits of its base's branch into a task. Conflicts go to its agent."""
        return tasks.Update(task=task, origin=self._origin(where))

    @verb
    def reseal(self, task: str, **where: Unpack[Where]) -> Request[Task]:
        """Make the edits in a task's worktree a new revision."""
        return tasks.Reseal(task=task, origin=self._origin(where))

    @verb
    def discard(self, task: str, **where: Unpack[Where]) -> Request[Task]:
        """Give a task up, and delete its worktree."""
        return tasks.Discard(task, self._origin(where))

    @verb
    def cancel(self, task: str) -> Steps[Task]:
        """Stop a task's run, or its landing. Its worktree stays."""
        shown = yield from reply_to(tasks.ShowTask(task))
        yield landing.Withdraw(task) if shown.status == "landing" else CancelRun(shown.run)
        return (yield from reply_to(tasks.ShowTask(task)))

    @verb
    def shell(self, task: str, **where: Unpack[Where]) -> Request[WorktreeShell]:
        """Return the folder and the variables with which to run a command in a task's worktree."""
        return tasks.EnterWorktree(task, self._origin(where))

    @verb
    def comment(
        self,
        task: str | None,
        text: str,
        key: str = "",
        credential: str | None = None,
        *,
        at: str | None = None,
        removed: bool = False,
        revision: int | None = None,
        since: int | None = None,
        **where: Unpack[Where],
    ) -> Request[Task]:
        """Comment on a task, or on the line `at` `PATH:LINE`. It goes with the next `revise`."""
        origin = self._origin(where) if at else None
        return tasks.AddComment(task, text, key, credential, at, removed, revision, since, origin)

    uncomment = sends(review.WithdrawComment, "Keep a pending comment from being sent.")

    @verb
    def changes(
        self,
        task: str,
        *,
        revision: int | None = None,
        since: int | None = None,
        live: bool = False,
        path: str | None = None,
        offset: int = 0,
        limit: int = 0,
        **where: Unpack[Where],
    ) -> Request[Changes]:
        """List the files that a result changes, with their counts and up to `limit` lines."""
        return review.ShowChanges(
            task=task, revision=revision, since=since, live=live, path=path, offset=offset,
            limit=limit, origin=self._origin(where),
        )  # fmt: skip

    @verb
    def compete(
        self, text: str, agents: Sequence[str], **options: Unpack[ContestOptions]
    ) -> Steps[builtins.list[Task]]:
        """Make a task for each agent, with `new`'s options. Accepting one discards the rest."""
        if len(agents := strings("agents", agents)) < 2:
            raise CuelightError("usage", "name two agents or more, or use `tasks.new`")
        request = cast("tasks.NewTask", vars(Tasks)["new"].define(self, text, **options))
        made = []
        for each in request.for_each(tuple(agents)):
            made.append((yield from reply_to(each)))
        shown = []
        for task in made:  # Only now do they all have their rivals.
            shown.append((yield from reply_to(tasks.ShowTask(task.id))))
        return shown

    @verb
    def compare(
        self, tasks: str | Sequence[str], **where: Unpack[Where]
    ) -> Request[builtins.list[ComparedTask]]:
        """Return tasks with their changes and their time. One task brings its rivals with it."""
        return review.CompareTasks(_names(tasks), self._origin(where))


class Documents(Group[L]):
    put = sends(tasks.PutDocument, "Save a document's next revision. `base` is the one you read.")
    history = sends(tasks.DocumentHistory, "List a document's revisions, newest first.")


class Workflows(Group[L]):
    @verb
    def create(
        self,
        script: Sequence[str] = (),
        *,
        max_parallel: int = 4,
        owner: str | None = None,
        resumes: str | None = None,
        key: str | None = None,
        **where: Unpack[Where],
    ) -> Request[Workflow]:
        """Begin a workflow, which the command `script` drives if it is given."""
        return tasks.CreateWorkflow(
            script=strings("script", script), max_parallel=max_parallel, owner=owner,
            resumes=resumes, key=key or "", origin=self._origin(where),
        )  # fmt: skip

    status = sends(tasks.ShowWorkflow, "Return a workflow, with its steps.")
    set_state = sends(tasks.SetWorkflowState, "Change a workflow's state.")
