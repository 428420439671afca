"""The stand-in agent's script: what it does with each prompt."""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import UNSET, Struct

from cuelight.protocol import codec

_RESTORE_MAP_REQUEST = re.compile(
    r'restore map for yourself, to the file (".+?\.md").*?(<!--.+?-->)', re.S
)


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    match: str = ""
    """The rule applies only to a prompt that holds this text."""
    when: str | None = None
    """The rule applies only if this shell command succeeds."""
    dialog: str | None = None
    """A dialog to show first, with no hook. A headless agent reports a denied tool instead."""
    asks: tuple[str, ...] = ()
    """Shell commands to run first, each only if its request for permission is allowed."""
    delay: float = 0.0
    run: str | None = None
    reply: str = "Done."
    report: Any = UNSET
    """A value that ends the reply, as a fenced JSON block."""
    error: bool = False
    """Whether to end the turn as an API error does, with `reply` as the message."""
    tokens: int | None = None
    """The size of the agent's context from this turn on, until it is compacted."""

    def perform(self, prompt: str) -> str:
        time.sleep(self.delay)
        if not self.match and (asked := _RESTORE_MAP_REQUEST.search(prompt)):
            Path(json.loads(asked[1])).write_text(f"Carry on.\n{asked[2]}\n", "utf-8")
        if self.run:
            shell(self.run)
        if self.report is UNSET:
            return self.reply
        return f"{self.reply}\n\n```json\n{json.dumps(self.report)}\n```"


class StandInScript(Struct, frozen=True):
    rules: tuple[Rule, ...] = ()
    log: str | None = None
    conversation: str | None = None
    """Set by the agent as it starts, for the log."""

    def note(self, prompt: str, idle_for: float | None = None) -> None:
        """Log something that the agent has been told."""
        if self.log:
            entry = {"pid": os.getpid(), "prompt": prompt, "idle_for": idle_for}
            entry["conversation"] = self.conversation
            with open(self.log, "a", encoding="utf-8") as log:
                log.write(json.dumps(entry) + "\n")

    def rule_for(self, prompt: str, idle_for: float | None = None) -> Rule:
        self.note(prompt, idle_for)
        matching = (rule for rule in self.rules if rule.match in prompt)
        return next((rule for rule in matching if not rule.when or shell(rule.when)), Rule())


def shell(command: str) -> bool:
    done = subprocess.run(command, shell=True, stdin=subprocess.DEVNULL, capture_output=True)
    return done.returncode == 0


def stand_in(
    rules: Iterable[Mapping[str, Any]] = (), *, log: str | os.PathLike[str] | None = None
) -> dict[str, Any]:
    """Return an entry for `agents` in a config file: an agent that behaves as Claude Code does.

    The agent answers each prompt by the first rule that applies, and appends the prompt to `log`.
    `/compact` is a prompt too, which a rule can delay or, with `error`, refuse.
    """
    script = msgspec.convert({"rules": list(rules), "log": log and os.fspath(log)}, StandInScript)
    argument = codec.encode(script).decode()
    return {
        "product": "claude",
        "command": [sys.executable, "-m", f"{__package__}.agent", argument],
    }
