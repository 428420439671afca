"""One look at a pull request, and the steps that follow from it. Each is safe to repeat.

A write to the forge is made only after looking for its effect, so a crash doubles nothing.
"""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.threads import in_thread
from cuelight.engine.handlers import runs as run_handlers
from cuelight.engine.store import runs
from cuelight.forges import access, branches, store
from cuelight.forges.rounds import Rounds
from cuelight.forges.rules import pulls as rules
from cuelight.forges.rules import texts
from cuelight.forges.rules.pulls import Stuck
from cuelight.forges.seam import Comment, Forge, NotFound, PullRequest, Refused
from cuelight.landing import commits
from cuelight.language.redaction import Redactor
from cuelight.protocol.definitions import Incoming
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.pulls import Published, StoredPull
from cuelight.protocol.requests import parse_environ
from cuelight.protocol.tasks import Result
from cuelight.services import Services
from cuelight.store import secrets
from cuelight.tasks import access as task_access
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.store import worktrees
from cuelight.tasks.worktrees import updating

T = TypeVar("T")

_GIT_TIMEOUT = 900.0


@dataclass
class Seen:
    """What earlier looks have learned from the forge. A restart only costs asking again."""

    comments: tuple[Comment, ...] = ()
    """The comments that may steer the work."""
    may_have_news: bool = True
    """Whether the comments are to be read again."""
    is_pending: bool = False


class _Overtaken(Exception):
    """A request has changed the task since it was read. That leads to another look."""


def environment_for_git(services: Services, pull: StoredPull) -> dict[str, str]:
    saved = secrets.environment(services.home, pull.environment)
    own = parse_environ(saved) if saved else secrets.for_a_routine(os.environ, ())
    return own | access.git_environment(services.home, pull.repository)


async def look(services: Services, forge: Forge, pull_id: str, seen: Seen) -> None:
    """Take the steps that are due. Raise `Stuck` for a person. The caller has the pull's lock."""
    view = await services.store.read(store.view, pull_id)
    if view.pull.ended_at:
        return
    try:
        await _Steps(services, forge, view, seen).take()
    except _Overtaken:
        return
    await services.store.write(store.set_need, pull_id, None, None)


class _Steps:
    def __init__(self, services: Services, forge: Forge, view: store.PullView, seen: Seen) -> None:
        self._services, self._forge, self._view, self._seen = services, forge, view, seen
        self._pull, self._task, self._stack = view.pull, view.task, view.stack
        self._env = environment_for_git(services, view.pull)
        self._hide = Redactor(self._env).text
        self._worktree: OpenWorktree

    async def take(self) -> None:
        view, theirs = self._view, await self._find()
        if theirs is None and self._has_nothing_to_open():
            return await self._change(state="withdrawn")
        if record := await self._services.store.read(worktrees.find, self._task.worktree):
            self._worktree = OpenWorktree(record, self._env, self._services.home)
        if theirs and theirs.state == "open" and self._pull.is_closing:
            theirs = await self._forge.close_pull(theirs.number)
        if theirs and theirs.state != "open":
            return await self._end(theirs)
        if theirs:
            await self._link_issue()
            await self._retarget(theirs)
        if view.status in rules.AT_WORK:
            return None
        if view.result is None:
            raise Stuck("work_failed", "failed" if view.status == "failed" else "been cancelled")
        return await self._with_result(view.result, theirs)

    async def _with_result(self, result: Result, theirs: PullRequest | None) -> None:
        if self._pull.is_held:
            raise Stuck("held")
        if self._stack.lacking:
            raise Stuck("stands_on", self._stack.lacking)
        if self._stack.waits:
            return
        is_due = result.revision != self._pull.revision or self._stack.is_outdated
        if theirs is None or is_due or theirs.head != self._head():
            async with self._locked() as rounds:
                if not await self._publish(rounds, result):
                    return
                if theirs is None:
                    await self._open(result)
            await self._link_issue()
        if theirs and theirs.head == self._head():
            await self._judge(theirs)

    def _head(self) -> str | None:
        return self._pull.published.commit if self._pull.published else None

    def _has_nothing_to_open(self) -> bool:
        view = self._view
        is_empty = view.result is not None and not view.result.files
        return self._pull.is_closing or is_empty or view.status in ("landing", "landed")

    async def _change(self, **changes: Any) -> None:
        self._pull = await self._services.store.write(store.change, self._pull.id, changes)

    @property
    def _branch(self) -> branches.PullBranch:
        git = self._worktree.project
        return branches.PullBranch(self._pull, git, self._forge.authorize(git))

    async def _git(self, function: Callable[..., T], *args: Any) -> T:
        try:
            async with asyncio.timeout(_GIT_TIMEOUT):
                return await cancellably(function, *args)
        except TimeoutError:
            raise CuelightError("unavailable", "git did not finish in time") from None

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[Rounds]:
        """Keep requests away from the task, as long as it still is as this look found it."""
        services = self._services
        async with task_access.locked_task(services, self._task.id, None) as task:
            self._pull = await services.store.read(store.get, self._pull.id)
            is_same = (task.run, task.status) == (self._task.run, self._view.status)
            if not is_same or self._pull.is_closing:
                raise _Overtaken
            yield Rounds(services, self._pull, task, self._worktree)

    async def _find(self) -> PullRequest | None:
        """Read the pull request. One that was opened just before a crash is found by its branch."""
        if self._pull.number:
            return await self._forge.pull(self._pull.number)
        found = await self._forge.find_pull(self._pull.branch) if self._pull.published else None
        if found:
            await self._note_opened(found)
        return found

    async def _note_opened(self, theirs: PullRequest) -> None:
        await self._change(state="open", number=theirs.number, url=theirs.url, base=theirs.base)

    async def _open(self, result: Result) -> None:
        pull, task, base = self._pull, self._task, self._wanted_base()
        assert base
        opened = await self._forge.create_pull(
            branch=pull.branch,
            base=base,
            title=self._hide(texts.title(task)),
            body=texts.description(pull, task, result, await self._summary(result, after=None)),
            draft=pull.draft,
        )
        await self._note_opened(opened)

    async def _summary(self, result: Result, *, after: str | None) -> str:
        """Return what the agent said of a result's revisions since the run `after`."""
        outputs = await self._services.store.read(store.builders_outputs, result.run, after)
        return texts.summary(outputs, self._hide)

    async def _post_once(self, number: int, words: str, purpose: str) -> None:
        mark = texts.mark(self._pull, purpose)
        if not any(
            each.body.rstrip().endswith(mark) for each in await self._forge.comments(number)
        ):
            await self._forge.comment(number, f"{words}\n\n{mark}")

    async def _link_issue(self) -> None:
        if self._task.issue and not self._pull.is_linked:
            with suppress(NotFound, Refused):  # The issue has been deleted or locked.
                words = texts.link_for_issue(self._pull)
                await self._post_once(self._task.issue.number, words, "link")
            await self._change(is_linked=True)

    def _wanted_base(self) -> str | None:
        return self._stack.open[-1].branch if self._stack.open else self._pull.trunk

    async def _retarget(self, theirs: PullRequest) -> None:
        """Move the base as the stack changes. A base that a person has chosen is left alone."""
        if self._stack.lacking or self._stack.waits:
            return
        if (wanted := self._wanted_base()) != self._pull.base:
            if theirs.base != wanted:
                await self._forge.update_pull(theirs.number, base=wanted)
            await self._change(base=wanted)
        elif theirs.base != wanted and not self._stack.open:
            await self._change(base=theirs.base, trunk=theirs.base)

    async def _trunk_tip(self) -> str:
        """Fetch the branch that the work is meant for or, if there is none, the default one."""
        pull, made_on = self._pull, self._worktree.record.branch or ""
        own = made_on.removeprefix(f"refs/remotes/{pull.repository.remote}/")
        name = pull.trunk or own.removeprefix("refs/heads/")
        if not (name and (tip := await self._git(self._branch.fetch, name))):
            name = await self._forge.default_branch()
            if (tip := await self._git(self._branch.fetch, name)) is None:
                message = f"`{pull.repository.remote}` has no branch `{name}` to merge into"
                raise CuelightError("not_found", message, f"Push `{name}` first.")
        await self._change(trunk=name)
        return tip

    async def _publish(self, rounds: Rounds, result: Result) -> bool:
        """Have the remote's branch hold a result. Return False if a revision must come first."""
        self._worktree.check_project()
        remote = await self._settle_push()
        is_pushed = remote and result.revision == self._pull.revision
        if is_pushed and remote == self._head() and not self._stack.is_outdated:
            return True
        tip = await self._trunk_tip()
        if remote and (incoming := await self._incoming(remote)):
            await rounds.take_in(incoming)
            return False
        forks = [each.published.fork for each in self._stack.open if each.published]
        if self._stack.is_outdated:
            onto = await self._git(self._newest, forks) if forks else tip
            if await rounds.update(onto, self._wanted_base() or ""):
                return False
        head = remote or self._head()
        return bool(is_pushed) or await self._push(result, head, tip, is_there=bool(remote))

    def _newest(self, forks: list[str]) -> str:
        among = (*forks, self._worktree.base.fork)
        return self._worktree.project.text("merge-base", "--independent", *among).split()[0]

    async def _settle_push(self) -> str | None:
        """Return the remote's head, and learn from it whether an interrupted push arrived."""
        remote = await self._git(self._branch.fetch_head)
        if (pushing := self._pull.pushing) and remote:
            has_arrived = await self._git(self._branch.git.is_ancestor, pushing.commit, remote)
            if has_arrived:
                await self._note_published(pushing)
        return remote

    async def _note_published(self, published: Published) -> None:
        write = self._services.store.write
        self._pull = await write(store.note_published, self._pull.id, published)
        self._worktree = self._worktree.but(taken_in=None)

    async def _incoming(self, remote: str) -> Incoming | None:
        """Return what the remote's branch has that the worktree lacks."""
        since, taken = self._head(), self._worktree.record.taken_in
        if since is None:
            raise Stuck(
                "error",
                f"the remote already has a branch {self._pull.branch}, which Cuelight did not push",
            )
        if taken and remote != since:
            is_there = await self._git(updating.has_taken_in, self._worktree, taken)
            since = taken if is_there else since
        return None if remote == since else Incoming(since=since, commit=remote)

    async def _push(self, result: Result, head: str | None, tip: str, *, is_there: bool) -> bool:
        pull, task, fork = self._pull, self._task, self._worktree.base.fork
        under = [each.published.commit for each in self._stack.open if each.published]
        await self._git(self._branch.check_public, fork, [tip, *under, *filter(None, [head])])
        await self._git(commits.check_submodules, self._worktree, result)
        own = pull.round if pull.round and pull.round.run == result.run else None
        subject = own.subject if own else f"Revise {task.identifier}"
        said = await self._summary(result, after=pull.published.run if pull.published else None)
        message = texts.message(task, self._hide(subject if head else texts.title(task)), said)
        commit = await self._git(self._branch.commit, result.commit, head, [*under, fork], message)
        # A git that outlived a crash may still be pushing the earlier commit, so use that one.
        if pull.pushing:
            is_alike = await self._git(self._branch.is_alike, pull.pushing.commit, commit)
            commit = pull.pushing.commit if is_alike else commit
        names = tuple(each.task for each in result.stands_on)
        new = Published(
            commit=commit, revision=result.revision, run=result.run, fork=fork, stands_on=names
        )
        if commit == head and is_there:
            if own and own.comments and pull.number and head == self._head():
                await self._post_once(pull.number, texts.answer(said), f"answer {result.run}")
            await self._note_published(new)
            return True
        await self._git(self._branch.check_hook, self._services.home.worktrees)
        await self._change(pushing=new)
        words = await self._git(self._branch.push, commit)
        remote = await self._settle_push()
        if self._pull.pushing and remote in (None, head):
            raise Stuck("push_refused", words)
        return self._pull.pushing is None  # Otherwise someone else has just pushed.

    async def _judge(self, theirs: PullRequest) -> None:
        """Send the agent whatever is wrong with the current head."""
        pull, seen = self._pull, self._seen
        if not (theirs.mergeable or self._stack.open) and await self._resolve_conflict(theirs.head):
            return
        checks = await self._forge.checks(theirs.head)
        seen.is_pending = any(check.state == "pending" for check in checks)
        if seen.may_have_news:
            seen.comments = await self._steering(theirs.number)
            seen.may_have_news = False
        feedback = rules.unsent(pull.sent, theirs.head, checks, seen.comments)
        if feedback.keys:
            async with self._locked() as rounds:
                await rounds.send(self._forge, feedback, self._hide)
        elif red := [check for check in checks if check.state == "failed"]:
            raise Stuck("unmended", texts.about(red, ()))

    async def _resolve_conflict(self, head: str) -> bool:
        """Update the task if git finds a conflict with its base. A forge may not know yet."""
        tip = await self._trunk_tip()
        if not await self._git(branches.conflicts, self._worktree, head, tip):
            return False
        async with self._locked() as rounds:
            return await rounds.update(tip, self._pull.trunk or "")

    async def _steering(self, number: int) -> tuple[Comment, ...]:
        said = await self._forge.feedback(number)
        sent = self._pull.sent
        new = await in_thread(
            lambda: [it for it in said if it.key not in sent and rules.may_steer(it)]
        )
        may = {name: await self._forge.can_write(name) for name in {each.author for each in new}}
        return tuple(each for each in new if may[each.author])

    async def _end(self, theirs: PullRequest) -> None:
        """Stop any work on a pull request that was merged or closed, and settle its task."""
        services, pull = self._services, self._pull
        merged_as = (theirs.merge_commit or theirs.head) if theirs.state == "merged" else None
        async with task_access.locked_task(services, self._task.id, None) as task:
            if pull.pushing and pull.pushing.commit == theirs.head:
                await self._note_published(pull.pushing)
            if merged_as or not pull.is_closing:
                await run_handlers.end(
                    services, (await services.store.read(runs.load, task.run))[0]
                )
            await services.store.write(store.record_end, pull.id, theirs.base, merged_as)
