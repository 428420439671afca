"""The title, text and link of a push, for a person who reads it on a phone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from urllib.parse import quote

from msgspec.structs import replace

from cuelight.engine.rules.questions import wanted
from cuelight.language.text import clip, headline, printable
from cuelight.protocol.questions import Question
from cuelight.protocol.records import InboxItem, LandingState
from cuelight.wording import advice

_MAX_TEXT_CHARS = 600
_MAX_DIGEST_BYTES = 1800
"""Leaves room under the 2,000 characters of Discord, and the 4,096 bytes of ntfy."""
_OUTCOMES = {
    "blocked": "needs you",
    "completed": "is done",
    "failed": "failed",
    "rejected": "was rejected",
    "cancelled": "was cancelled",
}
_OF_LANDINGS = {
    "waiting": "needs you before it can land",
    "failed": "failed to land",
    "landed": "has landed",
}


class Subject(NamedTuple):
    """What the store knows about an item, beyond the item's own fields."""

    task_text: str | None = None
    is_to_review: bool = False
    question: Question | None = None
    landing: LandingState | None = None
    dialog_in: str | None = None


class Words(NamedTuple):
    title: str
    text: str
    link: str | None


def described(
    item: InboxItem, subject: Subject, page: str | None, hide: Callable[[str], str] = str
) -> InboxItem:
    """Return an item with its title, text and link. `hide` takes the secrets out of a text."""
    reason = item.reason and hide(item.reason)
    if asked := subject.question:
        is_approval = asked.audience == "person" and (asked.kind != "form" or asked.name == "plan")
        outcome = "needs your approval" if is_approval else "needs an answer"
        said, path = hide(asked.prompt), f"questions/{asked.id}"
        takes = "a form" if asked.schema.get("type") == "object" else hide(wanted(asked))
        last = f"It takes {headline(takes)}."
        if not page:
            last += f" Next: `cuelight answer {asked.id}`"
    else:
        outcome, path, step = _about(item, subject)
        said, last = reason or "", "" if page and reason else f"Next: {step}"
        if page:  # The link shows the screen, and a phone cannot attach.
            said = said.partition(advice.ATTACH_WITH)[0]
    name = item.task or (item.pipeline and f"{headline(item.pipeline, 60)} ({item.run_id})")
    title = f"{name or item.session or 'Cuelight'} {outcome}"
    if subject.task_text:
        title += f": {headline(hide(subject.task_text.strip().splitlines()[0]), 80)}"
    return replace(
        item,
        reason=reason,
        question=asked.id if asked else None,
        title=title,
        text="\n".join(filter(None, (clip(printable(said), _MAX_TEXT_CHARS), last))),
        link=page and page + path,
    )


def _about(item: InboxItem, subject: Subject) -> tuple[str, str, str]:
    """Return what has happened, the path of its page, and the command to type instead."""
    if item.type == "message":
        return "has a stuck message", f"messages/{item.id}", f"`cuelight why {item.id}`"
    if item.type == "run":
        outcome = "is ready for review" if subject.is_to_review else _OUTCOMES[item.state]
        if item.task and item.state == "rejected":  # Only a person's decision rejects a task.
            outcome = _OUTCOMES["failed"]
        if subject.landing:
            outcome = _OF_LANDINGS.get(subject.landing, outcome)
        if item.task and item.state != "blocked":
            return outcome, f"tasks/{quote(item.task)}", f"`cuelight task show {item.task}`"
        step = advice.for_run(item.run_id or "", item.state, (), dialog_in=subject.dialog_in)
        return outcome, f"runs/{item.run_id}", step
    if item.session:
        path = f"sessions/{quote(item.session)}"
        if item.type == "session":
            return "needs you", path, advice.for_dialog(item.session)
        return "needs you", path, f"`cuelight session show {item.session}`"
    return "needs you", "", "`cuelight inbox`"


def words_for(items: Sequence[InboxItem]) -> Words:
    """Return the words of one push that tells of all these items."""
    first = items[0]
    if len(items) == 1:
        return Words(first.title, "\n".join(filter(None, (first.text, first.link))), first.link)
    lines, room = [], _MAX_DIGEST_BYTES
    # What went well comes last, since the end may be left out.
    for item in sorted(items, key=lambda item: item.state == "completed" and not item.reason):
        line = f"{item.title}\n{headline(item.text, 100)}" if item.question else item.title
        if (room := room - len(line.encode(errors="replace")) - 1) < 0:
            break
        lines.append(line)
    if left_out := len(items) - len(lines):
        lines.append(f"and {left_out} more")
    page = first.link and "/".join(first.link.split("/")[:3])
    link = page and (f"{page}/questions" if first.question else f"{page}/")
    title = f"{len(items)} questions need you" if first.question else f"{len(items)} updates"
    return Words(title, "\n".join([*lines, link or "Next: `cuelight ps`"]), link)
