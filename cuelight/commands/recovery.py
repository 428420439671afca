"""`cuelight recover`."""

import click

from cuelight.commands import display
from cuelight.commands.invocation import FAILED, Command, Invocation, flag
from cuelight.protocol.recovery import Recovery, RecoveryStep

_ACTIONS = {"resume": "Resume", "restart": "Start afresh", "leave": "Leave to you"}


@click.command(cls=Command)
@flag("--dry-run", help="Only show what would be done.")
def recover(invocation: Invocation, dry_run: bool) -> int:
    """Resume every session and agent stage that a reboot has cut off."""
    if dry_run or not invocation.json:
        plan = invocation.client.recover(dry_run=True)
        invocation.print(plan, _plan)
        if dry_run or all(step.action == "leave" for step in plan.steps):
            return 0
    done = invocation.client.recover()
    invocation.print(done, _outcome)
    return FAILED if any(step.error for step in done.steps) else 0


def _plan(plan: Recovery) -> None:
    if not plan.steps:
        display.say("Nothing was lost.")
    for step in plan.steps:
        display.say(f"{_ACTIONS[step.action]}: {_subject(step)}\n  {step.reason}")
        if step.next:
            display.say(f"  Next: {step.next}")


def _outcome(done: Recovery) -> None:
    taken = [step for step in done.steps if step.action != "leave"]
    back = sum(not step.error for step in taken)
    display.say(f"\nBrought back {back} of {len(taken)}. `cuelight ps` shows how they go on.")
    for step in taken:
        if step.next:
            display.say(f"{_subject(step)}: {step.error or 'it needs you'}\n  Next: {step.next}")


def _subject(step: RecoveryStep) -> str:
    what = f"session {step.session}" if step.session else f"stage {step.stage} of {step.run}"
    about = ", ".join(filter(None, (step.task, step.agent)))
    return f"{what} ({about})" if about else what
