"""Gemini CLI, as measured on 0.72.0."""

import re
import uuid
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.agents import keymaps, transcripts
from cuelight.agents.product import Launch, Logged, Product, Trail, home_in
from cuelight.agents.screens import NO_BOX, Screen, at_rest, dialog
from cuelight.agents.transcripts import words_in
from cuelight.drivers import journals
from cuelight.protocol.evidence import Frame, Heard, Reading
from cuelight.protocol.stored import Turn
from cuelight.rules.limits import ending_of

_PROMPT = re.compile(r" [>!*](?: |$)")
_PLACEHOLDER = "Type your message or @path/to/file"
_SPINNER = re.compile(r" [⠁-⣿] ")
_PADDING = " ▀▄"
_CONVERSATION = "conversation"


class Gemini(Product):
    name = program = "gemini"
    flags = {"model": "--model", "permission_mode": "--approval-mode"}
    not_in_a_pane = ("-p", "--prompt", "--acp")
    account_variables = ("GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GEMINI_BASE_URL")
    caller_variables = ("GEMINI_CLI", "GEMINI_CLI_NO_RELAUNCH")
    paste_settles = 0.2

    def in_pane(self, launch: Launch) -> list[str]:
        if {"-r", "--resume", "--session-id"} & set(self.agent.args):
            return super().in_pane(launch)
        conversation = launch.resume or str(uuid.uuid4())
        (launch.folder / _CONVERSATION).write_text(conversation)
        return [
            *super().in_pane(launch),
            "--resume" if launch.resume else "--session-id",
            conversation,
        ]

    def submit_keys(self, state_dir: Path, cwd: Path, env: Mapping[str, str]) -> list[str]:
        return keymaps.of_gemini(state_dir)

    def state_dir(self, env: Mapping[str, str]) -> Path:
        return Path(env.get("GEMINI_CLI_HOME") or home_in(env), ".gemini")

    def read_logs(self, trail: Trail) -> Logged:
        logged = transcripts.follow(trail, _CHATS)
        chats = [Path(name) for name in logged.offsets]
        if trail.journal and (noted := journals.contents(trail.journal.with_name(_CONVERSATION))):
            chats += trail.state_dir.glob(f"tmp/*/chats/session-*-{noted[:8].decode()}.jsonl")
        # A chat can be resumed only once it has had a turn.
        begun = (chat for chat in chats if journals.find_line(chat, b'"type":"gemini"') is not None)
        newest = max(begun, key=journals.modified_at, default=None)
        return replace(
            logged, conversation=journals.first_row(newest).get("sessionId") if newest else None
        )

    def read_screen(self, frame: Frame) -> Reading:
        """The box is below the last rule at column 0: ` > `, then rows indented by three."""
        screen = Screen(frame)
        lines = screen.lines
        rules = (index for index, line in enumerate(lines) if line.startswith("──"))
        rule = max(rules, default=len(lines))
        prompts = [index for index, line in enumerate(lines) if _PROMPT.match(line)]
        # In a short pane, a tall box pushes the rule off the top.
        start = (
            next((i for i in prompts if i > rule), None)
            if rule < len(lines)
            else max(prompts, default=None)
        )
        # Its title says Ready even while it asks whether to trust the folder.
        in_a_panel = _ends_in_a_panel(lines)
        if "Action Required" in screen.title or (in_a_panel and "● " in screen.ending(14)):
            return dialog(screen.ending(10))
        if start is None or in_a_panel or any(line[:1].strip(_PADDING) for line in lines[start:]):
            return NO_BOX
        below = range(start + 1, len(lines))
        box = range(start, next((i for i in below if lines[i][:3].strip(_PADDING)), len(lines)))
        typed = _typed(screen, box)
        status = next(filter(_SPINNER.match, lines[max(0, rule - 3) : start]), "")
        if status or screen.title.startswith("✦"):
            return Reading("compacting" if "Compress" in status else "working", box=typed)
        return at_rest(typed) if typed or rule < start else NO_BOX


def _ends_in_a_panel(lines: Sequence[str]) -> bool:
    return next((line.strip() for line in reversed(lines) if line.strip()), "").startswith("╰")


def _typed(screen: Screen, box: range) -> str:
    typed = "\n".join(screen.lines[row][3:].rstrip(_PADDING) for row in box).rstrip()
    if screen.lines[box.start][1] == "!":
        return "!" + typed
    # Its cursor is hidden, and is parked anywhere until the first key.
    if screen.cursor_past(3) and not screen.cursor_outside(box):
        return typed or " "
    # The placeholder stands two cells in, behind the cursor.
    shown = " ".join(typed.split()).rstrip("…")
    return "" if typed.startswith("  Type your") and _PLACEHOLDER.startswith(shown) else typed


def _from_chat(row: dict[str, Any]) -> Iterator[Heard | Turn]:
    match row:
        case {"type": "user", "content": content} if prompt := words_in(content):
            yield Heard(prompt)
        case {"type": "gemini", "content": content} if not row.get("toolCalls"):
            if reply := words_in(content):
                yield Turn(reply)
        case {"type": "error", "content": content}:
            yield Turn(words_in(content), ending_of(words_in(content)))


_CHATS = transcripts.Format("tmp/*/chats/session-*.jsonl", (b'"type"',), _from_chat)
