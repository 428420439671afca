"""Runs a stage's hooks and checks its contract, whatever its kind."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from cuelight.drivers import schemas, workspace
from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules import contracts
from cuelight.engine.stages.base import StageServices
from cuelight.engine.stages.hook_commands import HookCommands
from cuelight.protocol import codec
from cuelight.protocol.attempts import Accepted, Attempt, Failed, Misfired, Produced, Rejected
from cuelight.protocol.tools import Hook


class Checks:
    def __init__(self, attempt: Attempt, services: StageServices) -> None:
        self._attempt = attempt
        self._services = services
        self._stage = attempt.stage

    async def before(self) -> Rejected | Failed | None:
        """Run the `before` hooks, unless an earlier attempt of this execution has."""
        attempt = self._attempt
        # On a pool's worker each attempt is the first, and only what it was sent tells of others.
        is_again = attempt.context["faults"] or attempt.context.get("previous")
        if attempt.number > 1 or is_again or attempt.interrupted:
            return None
        return await self._hooks("before", self._stage.hooks.before, attempt.context)

    async def after(self, produced: Produced) -> Accepted | Rejected | Failed | Misfired:
        """Check the work against the contract, then run the `after` hooks."""
        if not self._stage.is_judged:
            return Accepted(produced.output, produced.calls, produced.remarks)
        context = {**self._attempt.context, "output": produced.output}
        if breaches := await self._breaches(produced, context):
            return Misfired("\n".join(breaches), refused=produced.output)
        verdict = contracts.judge(self._stage.contract, produced, context)
        if isinstance(verdict, Accepted):
            match await self._hooks("after", self._stage.hooks.after, context):
                case Rejected() as rejected:
                    return replace(rejected, calls=produced.calls)
                case Failed() as failed:
                    return failed
        return verdict

    async def _breaches(self, produced: Produced, context: Mapping[str, Any]) -> list[str]:
        contract, found = self._stage.contract, []
        if contract.schema is not None:
            wrong = await cancellably(schemas.violations, contract.schema, produced.output)
            found += ["its output does not match the schema:", *wrong] if wrong else []
        if contract.tool_calls:
            found += contracts.call_breaches(contract.tool_calls, produced.calls)
        for number, validator in enumerate(contract.validators):
            commands, part = HookCommands(self._attempt, self._services), f"validator{number}"
            stdin = codec.encode(produced.output)
            done = await commands.run(part, validator.script, context, validator.timeout, stdin)
            if breach := contracts.validator_breach(validator, done.stdout, done.failure):
                found.append(breach)
        for pattern in contract.files:
            if not await in_thread(workspace.matches, self._services.run.cwd, pattern):
                found.append(f"it left no file that matches `{pattern}`")
        return found

    async def _hooks(
        self, point: str, hooks: Sequence[Hook], context: Mapping[str, Any]
    ) -> Rejected | Failed | None:
        for number, hook in enumerate(hooks):
            part, commands = f"{point}{number}", HookCommands(self._attempt, self._services)
            done = await commands.run(part, hook.script, context, hook.timeout)
            if done.failure is None:
                continue
            if hook.on_failure == "fail":
                return Failed(f"{hook.label}\n{done.failure}", context.get("output"))
            if hook.on_failure == "reject":
                said = tuple(filter(None, [done.stderr, done.stdout.strip()[-4000:]]))
                return Rejected(context.get("output"), hook.label, said)
            await self._services.warn(self._attempt, part, f"{hook.label}\n{done.failure}")
        return None
