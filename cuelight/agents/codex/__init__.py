"""Codex.

It gets no hooks of ours: each would have to be trusted by hand, or its hash written into the user's
settings. Its title, screen and rollout say enough.
"""

import json
import subprocess
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path

from cuelight.agents import keymaps, wrappers
from cuelight.agents.codex import logs, screen, threads
from cuelight.agents.codex.meter import CodexMeter
from cuelight.agents.product import TOOL_SERVER, Finding, Launch, Product, home_in
from cuelight.agents.trust import trusted_with
from cuelight.drivers import journals

_NO_MENUS = (
    "-c",
    "check_for_update_on_startup=false",
    "-c",
    "notice.hide_rate_limit_model_nudge=true",
)
"""Turns off, for one launch, the menus that would wait for a person who is not there."""


class Codex(Product):
    name = program = "codex"
    modes = ("pane", "headless")
    flags = {"model": "--model", "permission_mode": "--sandbox"}
    compacts = "bare"
    meter = CodexMeter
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

    def subagent_logs(self, log: Path, cwd: Path, env: Mapping[str, str]) -> list[Path]:
        """`codex exec` prints only its own usage, so its subagents are found by its rollout."""
        if not (log.match(threads.PATTERN) or self._headless_rollout):
            if journals.find_line(log, b'"tool":"spawn_agent"') is None:
                return []
            state_dir = self.state_dir(wrappers.seen_by(self.agent, cwd, env))
            self._headless_rollout = threads.named_in_output(log, state_dir)
        return threads.of_subagents(self._headless_rollout or log)

    def tool_args(self, server: Sequence[str]) -> list[str]:
        settings = {
            "command": server[0],
            "args": server[1:],
            "required": True,
            "startup_timeout_sec": 60,
            "tool_timeout_sec": 7 * 86400,  # A child run may take as long as its stage may.
            "default_tools_approval_mode": "approve",
        }
        pairs = ((key, json.dumps(value, ensure_ascii=False)) for key, value in settings.items())
        return [word for k, v in pairs for word in ("-c", f"mcp_servers.{TOOL_SERVER}.{k}={v}")]

    def headless(self, prompt: str, conversation: str | None) -> tuple[list[str], str]:
        ours = [flag for flag in ("--json", "--skip-git-repo-check") if flag not in self.agent.args]
        resume = ["resume", conversation] if conversation else []
        return ["exec", *self.agent.args, *self.settings(), *ours, *resume, "-"], prompt

    def in_pane(self, launch: Launch) -> list[str]:
        # In the shared daemon, its tools would have another pane's environment, and outlive this.
        own_process = [] if "--no-daemon" in self.agent.args else ["--no-daemon"]
        resume = ["resume", launch.resume] if launch.resume else []
        return [*resume, *own_process, *_NO_MENUS, *super().in_pane(launch)]

    def submit_keys(self, state_dir: Path, cwd: Path, env: Mapping[str, str]) -> list[str]:
        return keymaps.of_codex(state_dir, cwd, [*self.agent.command, *self.agent.args])

    def state_dir(self, env: Mapping[str, str]) -> Path:
        return Path(env.get("CODEX_HOME") or home_in(env) / ".codex")

    def examine(self, cwd: Path, env: Mapping[str, str]) -> list[Finding]:
        env = wrappers.seen_by(self.agent, cwd, env)
        try:
            config = tomllib.loads((self.state_dir(env) / "config.toml").read_text("utf-8"))
        except (OSError, ValueError):
            config = {}
        name, projects = self.agent.name, config.get("projects", {})
        trust = Finding(f"{name} trust", "ok", "this folder is trusted")
        if not any(
            projects.get(p, {}).get("trust_level") == "trusted" for p in trusted_with(cwd, env)
        ):
            hint = "Start `codex` here once and answer it."
            trust = Finding(trust.check, "warning", "it may ask whether to trust this folder", hint)
        login = self._login(config.get("model_provider", "openai"), env)
        return [login, trust, *super().examine(cwd, env)]

    def _login(self, provider: str, env: Mapping[str, str]) -> Finding:
        check = f"{self.agent.name} login"
        if provider != "openai":
            return Finding(check, "ok", f"it uses the provider `{provider}`")
        try:
            argv = [*self.agent.command, "login", "status"]
            done = subprocess.run(argv, input=b"", capture_output=True, env=env, timeout=15)
        except (OSError, subprocess.TimeoutExpired):
            return Finding(check, "warning", "`login status` gave no answer")
        if done.returncode:
            return Finding(check, "warning", "not logged in", "Run `codex login`.")
        if b"API key" in done.stdout + done.stderr:
            return Finding(check, "warning", "logged in with an API key, which would be billed")
        return Finding(check, "ok", "logged in")
