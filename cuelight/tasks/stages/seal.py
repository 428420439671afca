"""The last stage of a task's run: records its reply and its work as a result."""

from sqlite3 import Connection
from typing import Any

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.jobs import Job
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules import rechecks
from cuelight.engine.rules.places import position_of, stage_at
from cuelight.engine.stages.base import StageKind
from cuelight.engine.stages.detached import end_leftovers_of_run
from cuelight.engine.store import records
from cuelight.language import check_output
from cuelight.language.text import headline
from cuelight.protocol.attempts import Failed, Outcome, Produced
from cuelight.protocol.definitions import Seal
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.stored import StoredRun, StoredStage, Worktree
from cuelight.protocol.tasks import Check, Result, StoredTask
from cuelight.protocol.tools import without_secrets
from cuelight.store.transaction import Transaction
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results import accounts, sealing
from cuelight.tasks.results.bases import upgraded
from cuelight.tasks.rules import with_hint
from cuelight.tasks.stages.teardown import setup_mark
from cuelight.tasks.store import results, tasks, worktrees

_MAX_STDERR_BYTES = 2**20


class SealStage(StageKind):
    _work: Seal

    async def collect(self) -> Outcome:
        services, store = self._services, self._services.store
        task = await store.read(tasks.of_run, services.run.id)
        sealed = await store.read(tasks.result_of, services.run.id)
        if task is None or sealed:
            return Produced(None)
        reply, account = await store.read(self._reply, task)
        result = Result(
            revision=task.revision,
            run=task.run,
            digest=sealing.digest_of(reply),
            reply=reply,
            summary=account.summary,
            verdicts=account.verdicts,
            files=(),
            sealed_at=services.clock.now(),
        )
        if (record := await store.read(worktrees.find, task.worktree)) is None:
            await store.write(tasks.save_result, task, result)
            return Produced(None)
        # Processes that the run has left behind might go on writing files.
        await end_leftovers_of_run(services, spare=setup_mark(services.run))
        try:
            record, commit = await cancellably(self._commit, record, task, reply)
        except CuelightError as error:
            return Failed(f"its changes cannot be saved as a result: {with_hint(error)}")
        family = await store.read(results.family, task.run)
        result = replace(result, checks=await in_thread(_checks, services.home, family, commit))
        await store.write(_record, task, record, result, commit)
        return Produced(None)

    def _reply(self, db: Connection, task: StoredTask) -> tuple[Any, accounts.Account]:
        """Return the run's output and account. A run that only seals keeps the words before it."""
        if self._services.run.definition.checkout or not (earlier := results.latest(db, task.id)):
            return records.show(db, task.run).output, accounts.of(results.family(db, task.run))
        return earlier.result.reply, accounts.Account(earlier.result.summary, ())

    def _commit(
        self, record: Worktree, task: StoredTask, reply: Any
    ) -> tuple[Worktree, sealing.SealedCommit]:
        env = without_secrets(self._services.environment())
        worktree = upgraded(OpenWorktree(record, env, self._services.home))
        title = f"{task.identifier}: {headline(task.text, 60)}"
        when = self._attempt.stage_started_at
        commit = sealing.seal(worktree, task.run, reply, title, when, as_is=self._work.by_person)
        return worktree.record, commit


def _record(
    tx: Transaction,
    task: StoredTask,
    record: Worktree,
    result: Result,
    commit: sealing.SealedCommit,
) -> None:
    worktrees.save(tx, replace(record, base=commit.base, merging=None, conflicts=()))
    result = replace(
        result,
        sealed_at=tx.now,
        digest=commit.digest,
        files=commit.files,
        commit=commit.id,
        base=commit.base.commit,
        stands_on=commit.base.stands_on,
        submodules=commit.submodules,
        left_out=commit.left_out,
    )
    tasks.save_result(tx, task, result)


def _checks(
    home: Home, family: list[tuple[StoredRun, list[StoredStage]]], commit: sealing.SealedCommit
) -> tuple[Check, ...]:
    """Return the commands whose last execution passed on exactly the files that are sealed."""
    found = []
    for run, executions in family:
        for execution in {position_of(e.place): e for e in executions if e.listed}.values():
            command = stage_at(run.definition, execution.place).command
            has_passed = rechecks.tree_passed(run.definition, execution) == commit.seen_as
            if command and execution.ended_at and has_passed:
                about: dict[str, Any] = {"name": execution.name, "command": command, "run": run.id}
                about["summary"] = _counts(home, execution)
                found.append(Check(tree=commit.tree, passed_at=execution.ended_at, **about))
    return tuple(found)


def _counts(home: Home, execution: StoredStage) -> str | None:
    """Return what a check's test runners counted. Several of them print that to stderr."""
    job = Job(
        home.attempt_files(execution.run_id, execution.number, execution.total_attempts), "", 0
    )
    stderr, _ = job.tail("stderr", _MAX_STDERR_BYTES)
    stdout = execution.output if isinstance(execution.output, str) else ""
    return check_output.summary(f"{stdout}\n{stderr}")
