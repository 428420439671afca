"""Herdr, through its command line, with its socket for events. Written against Herdr 0.8.2."""

import asyncio
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cuelight.drivers.journals import parse_object, text_of

TIMEOUT = 10.0
MAX_PROMPT_BYTES = 120_000
"""A prompt is one argument, and Linux allows an argument 128 KiB."""

_VARIABLES = ("PATH", "HOME", "XDG_CONFIG_HOME", "LANG")
_NOTHING_TYPED = {
    "agent_blocked",
    "agent_not_found",
    "agent_not_ready",
    "agent_target_ambiguous",
    "empty_agent_prompt",
    "invalid_key",
    "invalid_request",
    "pane_not_found",
    "protocol_mismatch",
    "server_not_running",
    "unstartable",
    "unsupported",
}
_START_REFUSALS = {
    "agent_name_taken",
    "agent_pane_busy",
    "agent_pane_not_found",
    "agent_pane_unavailable",
    "invalid_agent_argument",
    "invalid_agent_name",
    "unsupported_agent_kind",
    *(_NOTHING_TYPED - {"agent_not_ready", "agent_blocked"}),
}


class HerdrError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"Herdr: {message or code}")
        self.code = code
        self.nothing_started = code in _START_REFUSALS
        self.unsupported = code == "unsupported"
        self.not_found = code in ("agent_not_found", "pane_not_found")
        self.nothing_typed = code in _NOTHING_TYPED


def variables(env: Mapping[str, str]) -> dict[str, str]:
    """Return the environment variables that are needed to reach the same Herdr again."""
    return {k: v for k, v in env.items() if k.startswith("HERDR_") or k in _VARIABLES}


class Herdr:
    def __init__(self, env: Mapping[str, str]) -> None:
        self._env = env

    def argv(self, *args: str) -> list[str]:
        session = ["--session", name] if (name := self._env.get("HERDR_SESSION")) else []
        return [self._env.get("HERDR_BIN_PATH") or "herdr", *session, *args]

    async def _run(self, *args: str, timeout: float = TIMEOUT) -> str:
        pipe, nothing = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
        try:
            process = await asyncio.create_subprocess_exec(
                *self.argv(*args), stdin=nothing, stdout=pipe, stderr=pipe, env=self._env
            )
        except OSError as error:
            raise HerdrError("unstartable", f"cannot be run: {error}") from None
        try:
            stdout, stderr = await asyncio.wait_for(process.communicate(), timeout)
        except TimeoutError:
            raise HerdrError("timeout", f"no answer in {timeout:g} s") from None
        finally:
            with suppress(ProcessLookupError):
                process.kill()
        if process.returncode == 0:
            return stdout.decode("utf-8", "replace")
        if process.returncode == 2:
            raise HerdrError("unsupported", f"`{' '.join(args[:2])}` is not supported")
        match parse_object(stderr):
            case {"error": {"code": str(code), **rest}}:
                raise HerdrError(code, text_of(rest.get("message")))
        raise HerdrError("failed", stderr.decode("utf-8", "replace").strip()[:300])

    async def _ask(self, field: str, *args: str) -> Any:
        match parse_object(await self._run(*args)):
            case {"result": dict(result)} if isinstance(result.get(field), dict | list):
                return result[field]
        raise HerdrError("failed", f"`{' '.join(args[:2])}` gave a reply that cannot be read")

    async def agent(self, pane: str) -> dict[str, Any]:
        return dict(await self._ask("agent", "agent", "get", pane))

    async def agents(self) -> list[dict[str, Any]]:
        return list(await self._ask("agents", "agent", "list"))

    async def foreground(self, pane: str) -> list[int] | None:
        """Return the pids of a pane's foreground processes, or None if Herdr does not say."""
        try:
            info = await self._ask("process_info", "pane", "process-info", "--pane", pane)
        except HerdrError as error:
            if error.unsupported:
                return None
            raise
        return [process["pid"] for process in info.get("foreground_processes") or ()] or None

    async def read(self, pane: str) -> str | None:
        """Return a pane's screen with its styles, or None if this Herdr cannot read screens."""
        for noun in ("pane", "agent"):
            try:
                return await self._run(noun, "read", pane, "--source", "visible", "--ansi")
            except HerdrError as error:
                if not error.unsupported:
                    raise
        return None

    async def prompt(self, pane: str, text: str) -> None:
        """Send a prompt. Herdr pastes it, replies to us, and presses Enter 300 ms later."""
        await self._run("agent", "prompt", pane, text)

    async def press(self, pane: str, key: str) -> None:
        await self._run("pane", "send-keys", pane, *key.split())

    async def split(self, beside: str, cwd: str) -> dict[str, Any]:
        where = ["--direction", "right", "--cwd", cwd, "--no-focus"]
        return dict(await self._ask("pane", "pane", "split", beside, *where))

    async def start(self, name: str, kind: str, pane: str, args: list[str]) -> None:
        """Start an agent, and return once it is ready or has stopped at a dialog."""
        where = ("--kind", kind, "--pane", pane)
        try:
            await self._run("agent", "start", name, *where, "--", *args, timeout=40)
        except HerdrError as error:
            if error.code != "agent_not_ready":
                raise

    async def terminal(self, pane: str) -> str | None:
        """Return the id of a pane's terminal. Unlike a pane's id, it is never reused."""
        return text_of((await self._ask("pane", "pane", "get", pane)).get("terminal_id")) or None

    async def close(self, pane: str) -> None:
        await self._run("pane", "close", pane)

    def _socket(self) -> Path:
        if path := self._env.get("HERDR_SOCKET_PATH"):
            return Path(path)
        usual = Path(self._env.get("HOME", "/"), ".config")
        config = Path(self._env.get("XDG_CONFIG_HOME") or usual)
        session = self._env.get("HERDR_SESSION")
        return config / "herdr" / (f"sessions/{session}" if session else "") / "herdr.sock"

    async def follow(self, pane: str, on_change: Callable[[], None]) -> None:
        """Call `on_change` whenever a pane's status changes, until Herdr's socket closes."""
        wanted = [{"type": "pane.agent_status_changed", "pane_id": pane}]
        request = {"id": "1", "method": "events.subscribe", "params": {"subscriptions": wanted}}
        with suppress(OSError, ValueError):
            reader, writer = await asyncio.open_unix_connection(self._socket())
            try:
                writer.write(json.dumps(request).encode() + b"\n")
                async for line in reader:
                    if "event" in (parse_object(line) or {}):
                        on_change()
            finally:
                writer.transport.abort()
