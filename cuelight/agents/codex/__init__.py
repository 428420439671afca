"""Codex.

Its title, screen and rollout say what it is doing, so its only hook of ours asks for permission.
"""

import json
import os
import select
import tomllib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from cuelight.agents import permissions
from cuelight.agents.codex import hooks, logs, screen, threads
from cuelight.agents.codex.activity import CodexActivity
from cuelight.agents.keymaps import ENTER, normal
from cuelight.agents.product import (
    TOOL_SERVER,
    TOOL_TIMEOUT,
    Finding,
    Launch,
    Product,
    ask,
    trusted_with,
)
from cuelight.drivers import journals
from cuelight.protocol.permissions import HookRequest

_ANSWER_TIMEOUT = 15
_SPAWN = b'"tool":"spawn_agent"'
_NO_MENUS = ("check_for_update_on_startup=false", "notice.hide_rate_limit_model_nudge=true")
"""Settings that turn off the menus that would wait for a person who is not there."""


class Codex(Product):
    name = program = "codex"
    modes = ("pane", "headless")
    flags = {"model": "--model", "permission_mode": "--sandbox"}
    state_variable, usual_state_dir = "CODEX_HOME", ".codex"
    asks_permission = True
    compacts = "bare"
    activity_reader = CodexActivity
    not_in_a_pane = ("exec", "app-server")
    account_variables = ("CODEX_API_KEY", "OPENAI_API_KEY")
    caller_variables = (
        "CODEX_CI",
        "CODEX_PERMISSION_PROFILE",
        "CODEX_SANDBOX",
        "CODEX_SANDBOX_NETWORK_DISABLED",
        "CODEX_SESSION_ID",
        "CODEX_THREAD_ID",
        "CODEX_TOOL_CALL_ID",
    )

    read_reply = staticmethod(logs.read_reply)
    read_logs = staticmethod(logs.read_logs)
    read_screen = staticmethod(screen.read_screen)

    _headless_rollout: Path | None = None
    _real_state_dir: Path | None = None
    _has_spawned = False
    _sought_at = 0
    """The size that the output had when its rollout was last looked for."""

    def reader(self) -> CodexActivity:
        return CodexActivity(is_headless=self.agent.mode == "headless")

    def logs_beside(self, log: Path, cwd: Path, env: Mapping[str, str]) -> list[Path]:
        """Return the subagents' rollouts and, for the output of `codex exec`, its own rollout."""
        if log.match(threads.PATTERN):
            return threads.of_subagents(log)
        if self._headless_rollout is None and (size := journals.size(log)) > self._sought_at:
            self._sought_at, self._headless_rollout = size, self._rollout_of(log, cwd, env)
        if (own := self._headless_rollout) is None:
            return []
        self._has_spawned = self._has_spawned or journals.find_line(log, _SPAWN) is not None
        return [*(threads.of_subagents(own) if self._has_spawned else ()), own]

    def _rollout_of(self, stdout: Path, cwd: Path, env: Mapping[str, str]) -> Path | None:
        """Find a headless turn's rollout. Only if that fails is a wrapper asked."""
        if not (thread := threads.named_in_output(stdout)):
            return None
        found = threads.rollout_of(thread, self._real_state_dir or self.state_dir(env))
        if found or self._real_state_dir or journals.find_line(stdout, b'.completed"') is None:
            return found
        self._real_state_dir = self.state_dir(self.behind_wrapper(cwd, env))
        return threads.rollout_of(thread, self._real_state_dir)

    def tool_args(self, server: Sequence[str]) -> list[str]:
        settings = {
            "command": server[0],
            "args": server[1:],
            "required": True,
            "startup_timeout_sec": 60,
            "tool_timeout_sec": TOOL_TIMEOUT,
            "default_tools_approval_mode": "approve",
        }
        pairs = ((key, json.dumps(value, ensure_ascii=False)) for key, value in settings.items())
        return [word for k, v in pairs for word in ("-c", f"mcp_servers.{TOOL_SERVER}.{k}={v}")]

    def headless(self, prompt: str, conversation: str | None) -> tuple[list[str], str]:
        ours = [flag for flag in ("--json", "--skip-git-repo-check") if flag not in self.agent.args]
        resume = ["resume", conversation] if conversation else []
        return ["exec", *self.agent.args, *self.setting_args(), *ours, *resume, "-"], prompt

    def in_pane(self, launch: Launch) -> list[str]:
        # In the shared daemon, tools would get another pane's environment, and outlive this pane.
        own_process = [] if "--no-daemon" in self.agent.args else ["--no-daemon"]
        resume = ["resume", launch.resume] if launch.resume else []
        no_menus = [word for setting in _NO_MENUS for word in ("-c", setting)]
        args = self.with_permission_hook(launch)
        return [*resume, *own_process, *no_menus, *args, *self.setting_args()]

    def with_permission_hook(self, launch: Launch) -> list[str]:
        return hooks.with_permission_hook(self.agent.args, launch.permission_hook)

    def is_allowed(self, request: HookRequest) -> bool:
        return permissions.is_allowed_by(self.agent.allow, request)

    def conversation_in(self, row: dict[str, object]) -> str | None:
        return journals.text_of(row.get("thread_id"))

    def submit_keys(self, state_dir: Path, cwd: Path, env: Mapping[str, str]) -> list[str]:
        """Read the user's config, then the project's from its root down, then each `-c`."""
        upwards = [cwd, *cwd.parents]
        root = next((folder for folder in upwards if (folder / ".git").exists()), cwd)
        project = [folder / ".codex" for folder in upwards if folder.is_relative_to(root)]
        layers = [
            journals.contents(folder / "config.toml") for folder in (state_dir, *project[::-1])
        ]
        for flag, setting in pairwise([*self.agent.command, *self.agent.args]):
            if flag in ("-c", "--config"):
                name, _, value = setting.partition("=")  # What is not TOML counts as text.
                layers += map(os.fsencode, (f'{name}="{value}"', setting))
        bound: dict[str, object] = {}
        for layer in layers:
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                keymap = tomllib.loads(layer.decode())["tui"]["keymap"]
                bound |= {
                    scope: keys["submit"] for scope, keys in keymap.items() if "submit" in keys
                }
        keys = bound.get("composer", bound.get("global", ENTER))
        names = keys if isinstance(keys, list) else [keys]
        return [normal(str(name).replace("-", "+")) for name in names]

    def reported_state_dir(self, cwd: Path, env: Mapping[str, str]) -> str:
        """Start Codex's app server, which names its folder in the answer to `initialize`."""
        client = {"clientInfo": {"name": "cuelight", "version": "1"}}
        greeting = json.dumps({"id": 1, "method": "initialize", "params": client}).encode() + b"\n"
        argv, answer = [*self.agent.command, "app-server"], b""
        with (
            suppress(OSError),
            Popen(argv, 0, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, cwd=cwd, env=env) as server,
        ):
            assert server.stdin
            assert server.stdout
            server.stdin.write(greeting)
            while select.select([server.stdout], [], [], _ANSWER_TIMEOUT)[0]:
                if not (answer := server.stdout.readline()) or b"codexHome" in answer:
                    break
            server.terminate()
        match journals.parse_object(answer):
            case {"result": {"codexHome": folder}}:
                return journals.text_of(folder)
        return ""

    def examine(self, cwd: Path, env: Mapping[str, str]) -> list[Finding]:
        env = self.behind_wrapper(cwd, env)
        try:
            config = tomllib.loads((self.state_dir(env) / "config.toml").read_text("utf-8"))
        except (OSError, ValueError):
            config = {}
        name, projects = self.agent.name, config.get("projects", {})
        trust = Finding(f"{name} trust", "ok", "this folder is trusted")
        levels = (projects.get(p, {}).get("trust_level") for p in trusted_with(cwd, env))
        if "trusted" not in levels:
            hint = "Start `codex` here once and answer its question."
            trust = Finding(
                trust.check, "warning", "Codex may ask whether to trust this folder", hint
            )
        login = self._login(config.get("model_provider", "openai"), cwd, env)
        return [login, trust, *super().examine(cwd, env)]

    def _login(self, provider: str, cwd: Path, env: Mapping[str, str]) -> Finding:
        check = f"{self.agent.name} login"
        if provider != "openai":
            return Finding(check, "ok", f"it uses the provider `{provider}`")
        if (done := ask(self.agent, ["login", "status"], cwd, env)) is None:
            return Finding(check, "warning", "`login status` gave no answer")
        if done.returncode:
            return Finding(check, "warning", "not logged in", "Run `codex login`.")
        if b"API key" in done.stdout + done.stderr:
            return Finding(check, "warning", "logged in with an API key, which would be billed")
        return Finding(check, "ok", "logged in")
