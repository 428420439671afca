"""Gemini CLI."""

import uuid
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.agents import transcripts
from cuelight.agents.errors import ending_of
from cuelight.agents.gemini_screen import read_screen
from cuelight.agents.keymaps import ENTER, normal, read_json
from cuelight.agents.product import Launch, LogSource, LogUpdate, Product, home_in
from cuelight.agents.transcripts import words_in
from cuelight.drivers import journals
from cuelight.protocol.evidence import PromptReceived
from cuelight.protocol.stored import Turn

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
            chats += source.state_dir.glob(f"tmp/*/chats/session-*-{noted[:8].decode()}.jsonl")
        # A chat can be resumed only once it has had a turn.
        begun = (chat for chat in chats if journals.find_line(chat, b'"type":"gemini"') is not None)
        newest = max(begun, key=journals.modified_at, default=None)
        named = journals.first_row(newest).get("sessionId") if newest else None
        return replace(logged, conversation=journals.text_of(named) or None)

    read_screen = staticmethod(read_screen)


def _from_chat(row: dict[str, Any]) -> Iterator[PromptReceived | Turn]:
    match row:
        case {"type": "user", "content": content} if prompt := words_in(content):
            yield PromptReceived(prompt)
        case {"type": "gemini", "content": content} if not row.get("toolCalls"):
            if reply := words_in(content):
                yield Turn(reply)
        case {"type": "error", "content": content}:
            yield Turn(words_in(content), ending_of(words_in(content)))


_CHATS = transcripts.Format("tmp/*/chats/session-*.jsonl", (b'"type"',), _from_chat)
