"""Any command as an agent: the prompt goes to its stdin, and its stdout is the reply."""

from collections.abc import Mapping
from pathlib import Path

from cuelight.agents.product import Finding, Reply
from cuelight.protocol.definitions import Agent


class PlainCommand:
    default = Agent(name="command", product="command", command=(), mode="headless")
    caller_variables = frozenset[str]()

    def headless(
        self, agent: Agent, prompt: str, conversation: str | None
    ) -> tuple[list[str], str]:
        return [*agent.command, *agent.args], prompt + "\n"

    def read_reply(self, stdout: str) -> Reply:
        return Reply(stdout)

    def examine(self, agent: Agent, cwd: Path, env: Mapping[str, str]) -> list[Finding]:
        return []
