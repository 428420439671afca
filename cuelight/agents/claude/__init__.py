"""Claude Code, as measured on 2.1.358."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from cuelight.agents.claude import doctor, logs, output, permissions, screen
from cuelight.agents.claude.hooks import with_hooks
from cuelight.agents.keymaps import ENTER, normal, read_json
from cuelight.agents.product import TOOL_SERVER, Finding, Launch, Product
from cuelight.drivers.journals import text_of
from cuelight.language.text import as_prose
from cuelight.protocol.permissions import HookRequest, PermissionForm
from cuelight.protocol.stored_sessions import Process
from cuelight.system import listing


class Claude(Product):
    name = program = "claude"
    modes = ("pane", "headless")
    flags = {"model": "--model", "permission_mode": "--permission-mode"}
    state_variable, usual_state_dir = "CLAUDE_CONFIG_DIR", ".claude"
    has_hooks = asks_permission = True
    activity_reader = output.ClaudeActivity
    compacts = "with instructions"
    threshold_tokens = 320_000  # With a window of 1M, it compacts by itself near 400k.
    not_in_a_pane = ("-p", "--print")
    account_variables = (
        "ANTHROPIC_API_KEY",
        "ANTHROPIC_AUTH_TOKEN",
        "ANTHROPIC_BASE_URL",
        "CLAUDE_CODE_OAUTH_TOKEN",
        *doctor.PROVIDER_VARIABLES,
    )
    caller_variables = (
        "AI_AGENT",
        "CLAUDECODE",
        "CLAUDE_CODE_CHILD_NOTES_DIR",
        "CLAUDE_CODE_CHILD_SESSION",
        "CLAUDE_CODE_ENTRYPOINT",
        "CLAUDE_CODE_EXECPATH",
        "CLAUDE_CODE_MESSAGING_SOCKET",
        "CLAUDE_CODE_MESSAGING_TOKEN",
        "CLAUDE_CODE_PERSONS_COREDUMP_FILTER",
        "CLAUDE_CODE_SESSION_ATTENDED",
        "CLAUDE_CODE_SESSION_ID",
        "CLAUDE_CODE_STARTER_READS_FOLDER_SETTINGS",
        "CLAUDE_EFFORT",
        "CLAUDE_PID",
    )

    read_reply = staticmethod(output.read_reply)
    read_logs = staticmethod(logs.read_logs)
    read_status = staticmethod(logs.status_of)
    read_screen = staticmethod(screen.read_screen)
    without_blinking = staticmethod(screen.without_blinking)
    permission_decision = staticmethod(permissions.decision)

    def examine(self, cwd: Path, env: Mapping[str, str]) -> list[Finding]:
        env = self.behind_wrapper(cwd, env)
        state_dir = self.state_dir(env)
        return [*doctor.examine(self.agent, cwd, env, state_dir), *super().examine(cwd, env)]

    def submit_keys(self, state_dir: Path, cwd: Path, env: Mapping[str, str]) -> list[str]:
        # By default `ctrl+x enter` submits too. It comes last, since not every version has it.
        bound: dict[str, object] = {}
        match read_json(state_dir / "keybindings.json"):
            case {"bindings": list(blocks)}:
                for block in blocks:
                    match block:
                        case {"context": "Chat", "bindings": dict(bindings)}:
                            bound |= {normal(key): action for key, action in bindings.items()}
        defaults = [key for key in (ENTER, "ctrl+x enter") if key not in bound]
        return [key for key, action in bound.items() if action == "chat:submit"] + defaults

    def logs_beside(self, log: Path, cwd: Path, env: Mapping[str, str]) -> list[Path]:
        return sorted(listing.matching(log.with_suffix(""), "subagents/**/agent-*.jsonl"))

    def tool_args(self, server: Sequence[str]) -> list[str]:
        config = {"mcpServers": {TOOL_SERVER: {"command": server[0], "args": server[1:]}}}
        return ["--mcp-config", json.dumps(config), "--allowedTools", f"mcp__{TOOL_SERVER}"]

    def headless(self, prompt: str, conversation: str | None) -> tuple[list[str], str]:
        printing = ["-p", "--output-format", "stream-json", "--verbose"]
        stdin = as_prose(prompt)
        return [*self.agent.args, *self.setting_args(), *printing, *_resume(conversation)], stdin

    def conversation_in(self, row: dict[str, object]) -> str | None:
        return text_of(row.get("session_id")) if row.get("subtype") == "init" else None

    def in_pane(self, launch: Launch) -> list[str]:
        return [*with_hooks(self.agent, launch), *self.setting_args(), *_resume(launch.resume)]

    def with_permission_hook(self, launch: Launch) -> list[str]:
        return with_hooks(self.agent, launch, events=())

    def permission_form(self, request: HookRequest) -> PermissionForm:
        return permissions.form(self.agent.name, request)

    def left_to_pane(
        self,
        requests: Sequence[HookRequest],
        process: Process | None,
        state_dir: Path,
        *,
        is_watched: bool,
    ) -> set[str]:
        status = logs.current_status(process, state_dir) if process else {}
        # A subagent in the background gets its dialog only once the hook has ended.
        has_no_dialog = is_watched and status.get("status") != "waiting"
        unseen = {request.id for request in requests if request.subagent and has_no_dialog}
        return permissions.answered_in_pane(requests, status) | unseen

    def reported_state_dir(self, cwd: Path, env: Mapping[str, str]) -> str:
        return text_of((doctor.auth_status(self.agent, cwd, env) or {}).get("configDirectory"))

    def recognises(self, process: Process, state_dir: Path) -> bool:
        if status := logs.status_file(process, self.state_dir_of(process) or state_dir):
            return bool(status.get("kind", "interactive") == "interactive")
        return super().recognises(process, state_dir)


def _resume(conversation: str | None) -> list[str]:
    return ["--resume", conversation] if conversation else []
