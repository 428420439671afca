"""The words of each step of a compaction."""

import json
from collections.abc import Sequence

from msgspec import Struct

from cuelight.language.text import clip, escape_mentions, headline
from cuelight.protocol.agents import CompactionPolicy
from cuelight.protocol.questions import Question
from cuelight.protocol.records import Purpose, RunSummary
from cuelight.protocol.stored import StoredStage
from cuelight.protocol.stored_sessions import Cycle, StoredSession
from cuelight.sessions.rules.compactions import StagePhase

_MAX_COMMAND_CHARS = 700
"""Claude Code takes a longer paste for prose, and compacts nothing."""
_MAX_LISTED = 30


class StageBrief(Struct, frozen=True):
    """The stage that a session works for."""

    run: RunSummary
    execution: StoredStage
    prompt: str | None
    """What the agent was asked, if it has yet to report."""

    @property
    def phase(self) -> StagePhase:
        if not self.execution.ended_at:
            return "mid-stage" if self.prompt else "between"
        may_loop = len(self.execution.place) > 1 and not self.run.ended_at
        return "between" if may_loop else "over"


class Briefing(Struct, frozen=True):
    """What the store knows that an agent must be told again after a compaction."""

    assignment: StageBrief | None
    runs: Sequence[RunSummary]
    questions: Sequence[Question]
    """The questions that the agent has asked, and those that its runs wait for."""

    def __bool__(self) -> bool:
        return bool(self.assignment or self.runs or self.questions)


def end_line(cycle: Cycle) -> str:
    return f"<!-- cuelight-map-complete {cycle.id} -->"


def is_map(text: str, cycle: Cycle) -> bool:
    """Tell whether `text` ends with this cycle's end line, and says something before that."""
    body, found, rest = text.rpartition(end_line(cycle))
    return bool(found) and not rest.strip(" \t\r\n`") and any(c.isalnum() for c in body)


def briefing_text(session: StoredSession, briefing: Briefing) -> str | None:
    """Return a briefing's words, or None if Cuelight leaves the agent alone and has no facts."""
    is_ours = session.auto_compact or (session.cycle and session.cycle.trigger != "agent")
    return wording("briefing", session, briefing) if is_ours or briefing else None


def wording(purpose: Purpose, session: StoredSession, briefing: Briefing) -> str:
    cycle, policy = session.cycle, session.policy
    assert cycle
    path = cycle.map and json.dumps(cycle.map, ensure_ascii=False)
    command = _command(policy, path) if session.compacts == "with instructions" else "/compact"
    # If the user's summary does not fit in the command, it is said before and after instead.
    carried = headline(policy.summary, _MAX_COMMAND_CHARS) in command
    summary = None if carried else f"The operator wants this kept: {policy.summary}"
    parts: list[str | None]
    match purpose:
        case "prepare":
            used = f" ({session.context_percent:.0f}% used)" if session.context_percent else ""
            parts = [
                f"Your context{used} is about to be compacted. First write a restore map for "
                f"yourself, to the file {path}. Put in it your goal, what is done, what comes "
                "next, the decisions made and why, what you were told to do or to avoid, and the "
                "files that you must read again. Any summary of this conversation should name "
                "that file.",
                f"Its last line must be: {end_line(cycle)}",
                "If you cannot write there, give the map as your reply, with the same last line. "
                "Then end your turn, and start no other work.",
                policy.prepare,
                summary,
            ]
        case "compact":
            parts = [command]
        case "boundary":
            parts = [
                "Your context has just been compacted. Reply with the one word READY, and do "
                "nothing else. The next message says how to pick up your work."
            ]
        case "restore" | "briefing":
            source = f"Read your restore map, {path}, and then every file that it lists."
            parts = [
                "Your context was compacted, so restore it now. "
                + (source if path else "Read again the files that your work depends on."),
                _facts(briefing),
                policy.restore,
                summary,
                "Then say in a few lines where you stand, and end your turn without starting "
                "other work.",
            ]
        case _:
            parts = [
                "Audit your restore. List each file that your work depends on as FULL, PARTIAL or "
                "NOT_READ, by how much of it you have read since the compaction. Read what is "
                "missing. End with the final list, and with anything that you could not recover.",
                policy.audit,
            ]
    return "\n\n".join(filter(None, parts))


def _command(policy: CompactionPolicy, path: str | None) -> str:
    command = (
        "/compact Keep the goal, the state of the work and all standing instructions. Note that "
        "the user has asked for a restore and an audit, in messages from Cuelight that will follow."
    )
    for more in (path and f"Name the restore map, {path}.", headline(policy.summary, 10**6)):
        if more and len(command) + len(more) < _MAX_COMMAND_CHARS:
            command += f" {more}"
    return command


def _facts(briefing: Briefing) -> str:
    lines = ["From Cuelight's records:"]
    if assignment := briefing.assignment:
        stage = assignment.execution.name
        lines.append(f"- You work on the stage `{stage}` of {_run(assignment.run)}.")
        if assignment.prompt:
            asked = json.dumps(clip(assignment.prompt, 8000), ensure_ascii=False)
            lines.append(f"  It waits for your report. You were asked: {escape_mentions(asked)}")
    for run in briefing.runs[:_MAX_LISTED]:
        stage = f" at `{run.stage}`" if run.stage and not run.ended_at else ""
        why = f": {escape_mentions(json.dumps(headline(run.reason)))}" if run.reason else ""
        lines.append(f"- You own {_run(run)}, which is {run.status}{stage}{why}.")
    if more := len(briefing.runs[_MAX_LISTED:]):
        lines.append(f"- You own {more} more, which `cuelight runs` lists.")
    for question in briefing.questions[:_MAX_LISTED]:
        asked = escape_mentions(json.dumps(headline(question.prompt, 600), ensure_ascii=False))
        whose = f"from the run {question.run}" if question.run else "which you asked"
        lines.append(f"- The question {question.id}, {whose}, is still open: {asked}")
    return "\n".join(lines) if briefing else "Cuelight has no stage or open run on record for you."


def _run(run: RunSummary) -> str:
    return f"the run {run.id} (pipeline {escape_mentions(headline(run.pipeline))})"
