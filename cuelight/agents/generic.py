"""The products that are no one vendor's program, such as a plain command or a model API."""

import codecs
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import msgspec
import regex

from cuelight.agents.product import BATCH_BYTES, ActivityReader, Product
from cuelight.agents.screens import NO_BOX, Screen, dialog
from cuelight.protocol.activity import Activity, Printed
from cuelight.protocol.agents import ScreenRules
from cuelight.protocol.evidence import Frame, Reading, at_rest

_MATCH_TIMEOUT = 0.05
"""Seconds that one of the user's patterns may take on one line. Some would take years."""


class PrintedText(ActivityReader):
    """Reads a plain command's output, which has no rows."""

    def rows(self, log: str, start: int, stop: int) -> tuple[list[dict[str, Any]], int]:
        with suppress(OSError), open(log, "rb") as file:
            file.seek(start)
            data = file.read(min(BATCH_BYTES, stop - start))
            text, length = codecs.utf_8_decode(data, "replace", False)  # It may end mid-character.
            return [{"text": text}], start + length
        return [], start

    def read(self, row: dict[str, Any]) -> Iterator[Activity]:
        yield Printed(row["text"])


class PlainCommand(Product):
    """Any command. The prompt goes to its stdin, and its stdout is the reply."""

    name = "command"
    modes = ("headless",)

    def reader(self) -> ActivityReader:
        return PrintedText()


class RunnerActivity(ActivityReader):
    def read(self, row: dict[str, Any]) -> Iterator[Activity]:
        with suppress(msgspec.ValidationError):
            yield msgspec.convert(row, Activity)


class AcpAgent(Product):
    """Any agent that speaks the Agent Client Protocol. Cuelight's runner is its client."""

    name = "acp"
    modes = ("headless",)
    activity_reader = RunnerActivity

    def conversation_in(self, row: dict[str, Any]) -> str | None:
        return row.get("conversation") if row.get("type") == "opened" else None


class ModelApi(Product):
    """A model behind an API. Cuelight's runner is its program, and needs no flag for the model."""

    name = "api"
    modes = ("headless",)
    flags = {"model": ""}
    activity_reader = RunnerActivity


class Described(Product):
    """An agent whose screens a user has described in the config file."""

    name = "described"
    keeps_records = False
    paste_settles = 0.2

    def read_screen(self, frame: Frame) -> Reading:
        assert self.agent.screen
        try:
            return self._read(Screen(frame), self.agent.screen)
        except TimeoutError:
            return Reading("unknown", "a pattern under `screen` takes too long; simplify it")

    def _read(self, screen: Screen, rules: ScreenRules) -> Reading:
        shown = [index for index, line in enumerate(screen.lines) if line.strip()][-rules.rows :]

        def sign(patterns: Iterable[str]) -> str | None:
            lines = (screen.lines[index] for index in shown)
            return next((line for line in lines if _matches(patterns, line)), None)

        if question := sign(rules.blocked):
            return dialog(question)
        typed = self._typed(screen, rules, shown)
        if sign(rules.working):
            return Reading("working", box=typed)
        return NO_BOX if typed is None else at_rest(typed)

    def _typed(self, screen: Screen, rules: ScreenRules, shown: list[int]) -> str | None:
        """Return the box's text, from the last prompt to the cursor or else to the last row."""
        last = screen.frame.cursor[1] if screen.frame.cursor else max(shown, default=0)
        if last >= len(screen.lines) or not screen.lines[last].strip():
            return None
        for row in reversed(range(last + 1)):
            # Trailing spaces are lost in a capture, and a prompt often ends in one.
            if prompt := regex.match(rules.input, screen.lines[row] + " ", timeout=_MATCH_TIMEOUT):
                rest = (screen.lines[row][prompt.end() :], *screen.lines[row + 1 : last + 1])
                typed = "\n".join(rest)
                if screen.cursor_past(prompt.end()):
                    return typed or " "
                return "" if row == last and _matches(rules.placeholder, typed) else typed
        return None


def _matches(patterns: Iterable[str], text: str) -> bool:
    return any(regex.search(pattern, text, timeout=_MATCH_TIMEOUT) for pattern in patterns)
