"""Looks at a project and at the installed agents, and chooses the settings that `init` writes."""

import json
import os
import re
from pathlib import Path
from typing import Self

from msgspec import Struct

from cuelight.agents.product import locate
from cuelight.drivers import worktree_needs
from cuelight.drivers.build_commands import usual_command
from cuelight.formats.config import Config
from cuelight.protocol.landing import NO_CHECK

BUILT_IN = ("claude", "codex", "gemini", "opencode")
"""The agents that `init` can choose, in the order in which it prefers them."""
_EDITS = {"claude": "acceptEdits", "codex": "workspace-write", "gemini": "auto_edit"}
_ONLY_READS = {
    "claude": ["permission_mode: plan", "args: [--disallowedTools, ExitPlanMode]"],
    "codex": ["permission_mode: read-only"],
    "gemini": ["permission_mode: default"],
}
_PERMISSION_FLAGS = re.compile("permission|sandbox|approval|allowed-?tools|full-auto|yolo", re.I)


def yaml_text(text: str) -> str:
    """Return a string as YAML, in quotes unless it is plainly a command."""
    return text if re.fullmatch(r"[a-z.][\w./-]*( [\w./=-]+)+", text) else json.dumps(text)


class Survey(Struct, frozen=True):
    """What was found. Whatever the config files already say comes before a guess."""

    config: Config
    installed: list[str]
    tests: str | None
    setup: str | None
    copy: list[str]

    @classmethod
    def of(cls, folder: Path, config: Config) -> Self:
        agents = (config.agents[name] for name in BUILT_IN)
        check = None if config.land.check == NO_CHECK else config.land.check
        return cls(
            config,
            [a.name for a in agents if not a.command or locate(a, str(folder), os.environ)],
            check or usual_command("test", str(folder)),
            config.isolation.setup or worktree_needs.setup_command(folder),
            list(config.isolation.copy) or worktree_needs.files_to_copy(folder),
        )

    def agent_for(self, wanted: str) -> str:
        """Return the agent that an example names, or an installed one in its place."""
        return wanted if wanted in self.installed else next(iter(self.installed), wanted)

    def permissions(self, agent: str, *, edits: bool) -> list[str]:
        """Return the lines of YAML that let an agent edit and run the tests, or only read."""
        product = self.config.agents[agent].product
        if not edits:
            return _ONLY_READS.get(product, [])
        lines = [f"permission_mode: {_EDITS[product]}"] if product in _EDITS else []
        # Codex runs tests in its sandbox unasked, and a rule would let them out of it.
        if product == "claude" and self.test_rule:
            lines.append(f"allow: [{json.dumps(self.test_rule)}]")
        return lines

    @property
    def test_rule(self) -> str | None:
        """The rule that allows the test command, if that is one plain command."""
        is_plain = self.tests and re.fullmatch(r"[\w./= -]+", self.tests)
        return f"Bash({self.tests} *)" if is_plain else None

    def settings(self, *, with_permissions: bool) -> str:
        """Return as YAML the settings that the config files lack."""
        config, lines = self.config, list[str]()
        for name in self.installed if with_permissions else ():
            agent = config.agents[name]
            has_flags = _PERMISSION_FLAGS.search(" ".join((*agent.command[1:], *agent.args)))
            is_decided = agent.permission_mode or agent.allow or has_flags
            if not is_decided and (given := self.permissions(name, edits=True)):
                lines += [f"  {name}:", *(f"    {line}" for line in given)]
        if lines:
            lines.insert(
                0, "agents:  # what each agent may do without asking, instead of its default mode"
            )
        worktree = []
        if self.copy and not config.isolation.copy:
            worktree.append(f"  copy: {json.dumps(self.copy)}")
        if self.setup and not config.isolation.setup:
            worktree.append(f"  setup: {yaml_text(self.setup)}")
        if worktree:
            lines += ["worktree:  # what a task's folder needs beyond the last commit", *worktree]
        if self.tests and not config.land.check:
            lines += ["land:  # a task lands only if this passes on the merged code"]
            lines += [f"  check: {yaml_text(self.tests)}"]
        return "".join(f"{line}\n" for line in lines)
