"""The stand-in agent: Claude Code's screen, hooks, status file and transcript, with no model.

Cuelight drives it through the same code as the real agent. It writes a status file and a transcript
only where `CLAUDE_CONFIG_DIR` says, and so never into a user's `~/.claude`.
"""

import argparse
import codecs
import json
import os
import re
import subprocess
import sys
import textwrap
import threading
import time
import tty
import uuid
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import msgspec

from cuelight.testing.script import StandInScript, shell

_EMPTY_CONTEXT_TOKENS, _CONTEXT_WINDOW = 1000, 200_000
_KEY = re.compile(
    r"\x1b\[200~(.*?)\x1b\[201~|\x1b\[(?!200~)[0-9;]*[A-Za-z~]|[^\x1b]|\x1b(?=[^\[])", re.S
)


class Records:
    """Runs the hooks, and writes the status file and the transcript."""

    def __init__(self, settings: str | None, conversation: str) -> None:
        self._hooks = json.loads(Path(settings).read_bytes())["hooks"] if settings else {}
        self._folder = Path(folder) if (folder := os.environ.get("CLAUDE_CONFIG_DIR")) else None
        self._id = conversation
        self._status, self._changed_at = "", 0.0
        self._path = self._folder and self._folder / "projects" / "stand-in" / f"{self._id}.jsonl"

    def hook(self, event: str, **fields: Any) -> list[bytes]:
        common = {"session_id": self._id, "transcript_path": self._path and str(self._path)}
        payload = json.dumps({"hook_event_name": event, **common, **fields})
        commands = (h["command"] for entry in self._hooks.get(event, ()) for h in entry["hooks"])
        return [
            subprocess.run(each, shell=True, input=payload.encode(), stdout=subprocess.PIPE).stdout
            for each in commands
        ]

    def ask(self, command: str) -> dict[str, Any]:
        """Run the hooks that may allow a command, and return the first decision that one prints."""
        call = {"tool_name": "Bash", "tool_input": {"command": command}, "cwd": os.getcwd()}
        printed = filter(None, self.hook("PermissionRequest", **call))
        return next((json.loads(each)["hookSpecificOutput"]["decision"] for each in printed), {})

    def status(self, status: str) -> None:
        if self._folder:
            path = self._folder / "sessions" / f"{os.getpid()}.json"
            path.parent.mkdir(parents=True, exist_ok=True)
            fields = {"sessionId": self._id, "status": status, "waitingFor": "permission prompt"}
            if status != self._status:
                self._status, self._changed_at = status, time.time() * 1000
            since = {"statusUpdatedAt": self._changed_at}
            path.with_suffix(".new").write_text(json.dumps(fields | since))
            path.with_suffix(".new").replace(path)

    def transcribe(self, role: str, text: str, tokens: int = 0, **fields: Any) -> None:
        if path := self._path:
            path.parent.mkdir(parents=True, exist_ok=True)
            usage = {"input_tokens": tokens}
            message = {"content": text, "stop_reason": "end_turn", "usage": usage}
            row = {"type": role, "message": message, **fields}
            with path.open("a") as transcript:
                transcript.write(json.dumps(row) + "\n")


class Terminal:
    def __init__(self, script: StandInScript, records: Records) -> None:
        self._script = script
        self._records = records
        self._history = ["Stand-in agent"]
        self._box: list[tuple[str, str]] = []
        """The input box: each piece of typed or pasted text, with how it is shown."""
        self._working = False
        self._label = "Working"
        self._tokens = _EMPTY_CONTEXT_TOKENS
        self._idle_since = time.monotonic()
        self._dialog: str | None = None
        self._decisions: SimpleQueue[dict[str, Any]] = SimpleQueue()
        self._drawing = threading.Lock()

    def run(self) -> None:
        tty.setraw(sys.stdin.fileno())
        sys.stdout.write("\x1b[?2004h")
        self._records.hook("SessionStart", source="startup")
        self._draw()
        decoder, pending = codecs.getincrementaldecoder("utf-8")("replace"), ""
        while data := os.read(sys.stdin.fileno(), 2**16):
            pending += decoder.decode(data)
            while key := _KEY.match(pending):
                pending = pending[key.end() :]
                self._press(key[0]) if key[1] is None else self._paste(key[1])
            self._draw()

    def _paste(self, text: str) -> None:
        lines = text.count("\n")
        collapses = len(text) > 800 or lines >= 3
        self._box.append((text, f"[Pasted text #1 +{lines} lines]" if collapses else text))

    def _press(self, key: str) -> None:
        if key == "\x04":
            sys.exit(0)
        elif key == "\r" and self._dialog:
            self._decisions.put({"behavior": "allow"})
        elif key == "\r" and self._box and not self._working:
            prompt, self._box = "".join(text for text, _ in self._box).strip(), []
            self._working = True
            idle_for = time.monotonic() - self._idle_since
            threading.Thread(target=self._turn, args=[prompt, idle_for], daemon=True).start()
        elif key == "\x03":
            self._box = []
        elif key.isprintable():
            self._box.append((key, key))

    def _turn(self, prompt: str, idle_for: float) -> None:
        compacts = prompt.partition(" ")[0] == "/compact"
        self._label = "Compacting conversation" if compacts else "Working"
        self._history += ["", "❯ " + prompt[:300]]
        self._draw()
        self._compact(prompt, idle_for) if compacts else self._answer(prompt, idle_for)
        self._working, self._idle_since = False, time.monotonic()
        self._draw()

    def _compact(self, prompt: str, idle_for: float) -> None:
        rule, records = self._script.rule_for(prompt, idle_for), self._records
        said = rule.perform(prompt)
        if rule.error:
            command = {"command": "compact"}
            records.transcribe(
                "system", "", subtype="local_command", content=said, commandRun=command
            )
        else:
            self._tokens = _EMPTY_CONTEXT_TOKENS
            records.transcribe("system", "", subtype="compact_boundary")
            records.hook("SessionStart", source="compact")

    def _answer(self, prompt: str, idle_for: float) -> None:
        records = self._records
        records.hook("UserPromptSubmit", prompt=prompt)
        records.transcribe("user", prompt)
        rule = self._script.rule_for(prompt, idle_for)
        if rule.dialog:
            self._decide(rule.dialog)
        for command in rule.asks:
            _carry_out(self._script, command, self._decide(f"Run {command}?", command))
        reply, self._tokens = rule.perform(prompt), rule.tokens or self._tokens
        self._history += ["", "● " + reply]
        event = "StopFailure" if rule.error else "Stop"
        window = {"context_window_size": _CONTEXT_WINDOW}
        records.hook(event, last_assistant_message=reply, context_window=window)
        records.transcribe("assistant", reply, self._tokens, isApiErrorMessage=rule.error)

    def _decide(self, dialog: str, command: str | None = None) -> dict[str, Any]:
        """Show a dialog until Enter is pressed, or until the hook about `command` has decided."""
        decisions = self._decisions = SimpleQueue()
        self._dialog = dialog
        self._draw()

        def ask_hook() -> None:
            if command and (decision := self._records.ask(command)):
                decisions.put(decision)

        threading.Thread(target=ask_hook, daemon=True).start()
        decision, self._dialog = decisions.get(), None
        self._draw()
        return decision

    def _draw(self) -> None:
        with self._drawing:
            width, height = os.get_terminal_size()
            rows = [row for entry in self._history[-height:] for row in _wrap(entry, width)]
            rule, working, dialog = "─" * width, self._working, self._dialog
            if dialog:
                middle, footer = [f" {dialog}", " ❯ 1. Yes", "   2. No"], ["", " esc to cancel"]
            else:
                middle = _wrap("❯\xa0" + "".join(shown for _, shown in self._box), width)
                hint = "" if self._box else "  ? for shortcuts"
                footer = [rule, "  esc to interrupt" if working else hint]
                rows += ["", f"✻ {self._label}…"] if working else []
            rows = [*rows, "", rule, *middle, *footer][-height:]
            cursor = f"\x1b[{len(rows) - len(footer)};{len(middle[-1]) + 1}H"
            self._records.status("waiting" if dialog else "busy" if working else "idle")
            sys.stdout.write("\x1b[H" + "\x1b[K\r\n".join(rows) + "\x1b[J" + cursor)
            sys.stdout.flush()


def _wrap(text: str, width: int) -> list[str]:
    """Wrap text into rows, and indent all but the first."""
    head, body = text[:2], text[2:].split("\n")
    rows = [row for line in body for row in textwrap.wrap(line, width - 3) or [""]]
    return [head + rows[0], *("  " + row for row in rows[1:])]


def _carry_out(script: StandInScript, command: str, decision: dict[str, Any]) -> None:
    """Run a command that was allowed, or log the words with which it was rejected."""
    if decision.get("behavior") == "allow":
        shell(command)
    elif decision:
        script.note(decision["message"])


def _headless(script: StandInScript, records: Records, conversation: str) -> int:
    print(json.dumps({"type": "system", "subtype": "init", "session_id": conversation}), flush=True)
    rule = script.rule_for(prompt := sys.stdin.read())
    is_denied = bool(rule.dialog)
    for command in rule.asks:
        _carry_out(script, command, decision := records.ask(command))
        is_denied = is_denied or not decision
    result = {
        "type": "result",
        "session_id": conversation,
        "result": rule.perform(prompt),
        "is_error": rule.error,
        "permission_denials": [{"tool_name": "Bash"}] if is_denied else [],
    }
    print(json.dumps(result))
    return int(rule.error)


def main() -> int:
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("script")
    parser.add_argument("--settings")
    parser.add_argument("--resume")
    parser.add_argument("-p", dest="headless", action="store_true")
    args, others = parser.parse_known_args()
    script = msgspec.json.decode(args.script, type=StandInScript)
    conversation = args.resume or str(uuid.uuid4())
    script = msgspec.structs.replace(script, conversation=conversation)
    if others[:2] == ["auth", "status"]:
        print(json.dumps({"loggedIn": True, "authMethod": "stand-in"}))
    elif others == ["--version"]:
        print("2.1.358 (stand-in)")
    elif args.headless:
        return _headless(script, Records(args.settings, conversation), conversation)
    else:
        Terminal(script, Records(args.settings, conversation)).run()
    return 0


if __name__ == "__main__":
    sys.exit(main())
