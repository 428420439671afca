"""Gemini CLI.

Its input box is ` > `, then rows indented by three. Above it are the status row, a rule at column 0
and the mode. With no background colour it has two rules of its own. In screen-reader mode there are
no rules or indents, and the box is the last thing on the screen.
"""

import re
import uuid
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.agents import transcripts
from cuelight.agents.errors import ending_of
from cuelight.agents.gemini import output, settings
from cuelight.agents.gemini.chat import GeminiChatActivity
from cuelight.agents.keymaps import ENTER, normal, read_json
from cuelight.agents.product import ActivityReader, Launch, LogSource, LogUpdate, Product, home_in
from cuelight.agents.screens import NO_BOX, Screen, dialog, limit_menu
from cuelight.drivers import journals
from cuelight.language.text import as_prose, clip
from cuelight.protocol.activity import Returned
from cuelight.protocol.evidence import Frame, PromptReceived, Reading, at_rest
from cuelight.protocol.stored_sessions import Turn
from cuelight.system import listing

_CONVERSATION = "conversation"
_MAX_ERROR_CHARS = 4000
_PROMPT = r" [>!*](?: |$)"
_RULE = "──"
_PLACEHOLDERS = (
    "Type your message or @path/to/file",
    "Press 'Esc' for NORMAL mode.",
    "Press 'i' for INSERT mode.",
)
_SPINNER = re.compile(r" [⠁-⣿] ")
_TIMER = re.compile(r"\(esc to cancel, \d")
_PADDING = " ▀▄"
_FLAT_PROMPT = r"(> ?|YOLO mode|Accepting edits|Plan mode|Shell mode)(?: |$)"
_FLAT_FOOTER = re.compile(r"Shift\+Tab|Ctrl\+Y|for shortcuts|shell mode")
_LIMIT = re.compile(r"Usage limit reached|experiencing high demand")
_STOP = re.compile(r"\b(\d)\. Stop\b")


class Gemini(Product):
    name = program = "gemini"
    modes = ("pane", "headless")
    flags = {"model": "--model", "permission_mode": "--approval-mode"}
    not_in_a_pane = ("-p", "--prompt", "--acp", "--output-format")
    account_variables = ("GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_GEMINI_BASE_URL")
    caller_variables = ("GEMINI_CLI", "GEMINI_CLI_NO_RELAUNCH")
    paste_settles = 0.2
    activity_reader, has_tools_in_a_pane = output.GeminiActivity, False

    read_reply = staticmethod(output.read_reply)
    conversation_in = staticmethod(output.conversation_in)

    def reader(self) -> ActivityReader | None:
        return GeminiChatActivity() if self.agent.mode == "pane" else super().reader()

    def logs_of(
        self, state_dir: Path, offsets: Mapping[str, int], conversation: str | None
    ) -> list[str]:
        """Until a message has shown which chat is the pane's, go by the id that it was given."""
        if offsets or not (conversation and re.fullmatch(r"[\w-]+", conversation)):
            return super().logs_of(state_dir, offsets, conversation)
        chats = listing.matching(state_dir, f"tmp/*/chats/session-*-{conversation[:8]}.jsonl")
        return [str(c) for c in chats if journals.first_row(c).get("sessionId") == conversation]

    def failed_calls(self, state_dir: Path, conversation: str) -> dict[str, str]:
        """Read the chat, since the output has no exit status for a command that has printed."""
        reader, chats = GeminiChatActivity(), self.logs_of(state_dir, {}, conversation)
        rows = (row for chat in chats for row in journals.Cursor(chat, 0).rows(b'"toolCalls"'))
        ends = (each for row in rows for each in reader.read(row) if isinstance(each, Returned))
        return {end.id: clip(end.error, _MAX_ERROR_CHARS) for end in ends if end.error}

    def headless(self, prompt: str, conversation: str | None) -> tuple[list[str], str]:
        resume = ["--resume", conversation] if conversation else []
        printing = ["--output-format", "stream-json"]
        return [*self.agent.args, *self.setting_args(), *printing, *resume], as_prose(prompt)

    def headless_variables(
        self, server: Sequence[str], folder: Path, cwd: Path, env: Mapping[str, str]
    ) -> dict[str, str]:
        state_dir, variables = cwd / self.state_dir(env), {}
        if settings.inherits_trust(state_dir, cwd, env):
            variables["GEMINI_CLI_TRUST_WORKSPACE"] = "true"
        if server:
            settings.make_home(folder, state_dir, server)
            variables["GEMINI_CLI_HOME"] = str(folder)
        return variables

    def in_pane(self, launch: Launch) -> list[str]:
        if {"-r", "--resume", "--session-id"} & set(self.agent.args):
            return super().in_pane(launch)
        conversation = launch.resume or str(uuid.uuid4())
        (launch.folder / _CONVERSATION).write_text(conversation)
        flag = "--resume" if launch.resume else "--session-id"
        return [*super().in_pane(launch), flag, conversation]

    def submit_keys(self, state_dir: Path, cwd: Path, env: Mapping[str, str]) -> list[str]:
        keys, entries = [ENTER], read_json(state_dir / "keybindings.json")
        for entry in entries if isinstance(entries, list) else ():
            match entry:
                case {"command": "input.submit", "key": str(key)}:
                    keys.append(normal(key))
                case {"command": "-input.submit", "key": str(key)}:
                    keys = [kept for kept in keys if kept != normal(key)]
        return keys

    def state_dir(self, env: Mapping[str, str]) -> Path:
        return Path(env.get("GEMINI_CLI_HOME") or home_in(env), ".gemini")

    def read_logs(self, source: LogSource) -> LogUpdate:
        logged = transcripts.follow(source, _CHATS)
        chats = [Path(name) for name in logged.offsets]
        if source.journal and (noted := journals.contents(source.journal.with_name(_CONVERSATION))):
            pattern = f"tmp/*/chats/session-*-{noted[:8].decode()}.jsonl"
            chats += listing.matching(source.state_dir, pattern)
        # A chat can be resumed only once it has had a turn.
        begun = (chat for chat in chats if journals.find_line(chat, b'"type":"gemini"') is not None)
        newest = max(begun, key=journals.modified_at, default=None)
        named = journals.first_row(newest).get("sessionId") if newest else None
        return replace(logged, conversation=journals.text_of(named) or None)

    def read_screen(self, frame: Frame) -> Reading:
        screen = Screen(frame)
        # Gemini's title says Ready even while it asks whether to trust the folder.
        in_a_panel = screen.lines[screen.last(r"\s*[^\s█]") or 0].lstrip().startswith("╰")
        has_a_choice = (in_a_panel and "● " in screen.ending(14)) or _has_a_flat_choice(screen)
        if has_a_choice or "Action Required" in screen.title:
            words = screen.words_from(r"╭|\? ")
            if _LIMIT.search(words) and "Allow " not in words and (stop := _STOP.search(words)):
                return limit_menu(stop[1])  # Esc leaves this menu open.
            return dialog(words)
        if in_a_panel:
            return NO_BOX
        return _with_rules(screen) or _for_a_screen_reader(screen) or NO_BOX


def _has_a_flat_choice(screen: Screen) -> bool:
    choice = screen.last(r"\(checked\) +\d+\. ")
    return choice is not None and choice > (screen.last(_FLAT_PROMPT) or 0)


def _with_rules(screen: Screen) -> Reading | None:
    lines = screen.lines
    if (start := screen.last(_PROMPT)) is None:
        return None
    below = range(start + 1, len(lines))
    box = range(start, next((row for row in below if lines[row][:3].strip(_PADDING)), len(lines)))
    # In a short pane, a tall box pushes the rules above it off the top.
    rule = screen.last(_RULE, start)
    is_ruled = (start == 0 or rule == start - 1) and screen.last(_RULE) == box.stop
    if any(line[:1].strip(_PADDING) for line in lines[box.stop + 1 if is_ruled else box.stop :]):
        return None
    if is_ruled and rule:
        rule = screen.last(_RULE, rule)
    typed = _typed(screen, box, is_shell=lines[start][1] == "!")
    top = rule or 0
    status = next(filter(_SPINNER.match, lines[max(0, top - 3) : start]), "")
    # With the spinner hidden, the status row is known by its timer, just above the rule.
    adjoining = " ".join(reversed(list(takewhile(str.strip, reversed(lines[:top][-3:])))))
    status = status or (adjoining if _TIMER.search(" ".join(adjoining.split())) else "")
    return _busy(screen, status, typed) or (
        at_rest(typed) if typed or is_ruled or rule is not None else None
    )


def _for_a_screen_reader(screen: Screen) -> Reading | None:
    lines = screen.lines
    starts = (
        (row, prompt)
        for row in reversed(range(1, len(lines)))
        if (prompt := re.match(_FLAT_PROMPT, lines[row]))
        and _FLAT_FOOTER.search(screen.words(max(0, row - 3), row))
    )
    if (found := next(starts, None)) is None:
        return None
    start, prompt = found
    if screen.cursor_outside(range(start, len(lines))):
        return None
    first = lines[start][prompt.end() :]
    typed = "\n".join([first, *lines[start + 1 :]]).rstrip()
    if prompt[1] == "Shell mode":
        typed = "!" + typed
    else:
        typed = "" if _is_placeholder(typed) else typed or " "
    above = lines[max(0, start - 4) : start]
    status = next((line for line in above if line.startswith(("responding ", "loading "))), "")
    return _busy(screen, status, typed) or at_rest(typed)


def _busy(screen: Screen, status: str, typed: str) -> Reading | None:
    if not (status or screen.title.startswith("✦")):
        return None
    return Reading("compacting" if "Compress" in status else "working", box=typed)


def _typed(screen: Screen, box: range, *, is_shell: bool) -> str:
    typed = "\n".join(screen.lines[row][3:].rstrip(_PADDING) for row in box).rstrip()
    if is_shell:
        return "!" + typed
    # Gemini's cursor is hidden, and is parked anywhere until the first key.
    if screen.cursor_past(3) and not screen.cursor_outside(box):
        return typed or " "
    return "" if _is_placeholder(typed) else typed


def _is_placeholder(typed: str) -> bool:
    """Tell whether this is the box's hint, which is two cells in and may be cut short."""
    shown = " ".join(typed.split()).rstrip("…")
    is_set_in = typed.startswith("  ") and len(shown) >= len("Type your")
    return is_set_in and any(placeholder.startswith(shown) for placeholder in _PLACEHOLDERS)


def _from_chat(row: dict[str, Any]) -> Iterator[PromptReceived | Turn]:
    match row:
        case {"type": "user", "content": content} if prompt := transcripts.words_in(content):
            yield PromptReceived(prompt)
        case {"type": "gemini", "content": content} if not row.get("toolCalls"):
            if reply := transcripts.words_in(content):
                yield Turn(reply)
        case {"type": "error", "content": content}:
            yield Turn(transcripts.words_in(content), ending_of(transcripts.words_in(content)))


_CHATS = transcripts.Format("tmp/*/chats/session-*.jsonl", (b'"type"',), _from_chat)
