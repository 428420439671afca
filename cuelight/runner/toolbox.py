"""The tools of one attempt. A model API's loop and `cuelight mcp` both call them through here."""

import asyncio
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

import msgspec

from cuelight.drivers import schemas
from cuelight.drivers.async_tasks import start_task
from cuelight.drivers.cancelling import cancel_and_wait
from cuelight.engine.store.keymaps import KeyMap
from cuelight.formats.studio import javascript
from cuelight.formats.studio.dialect import STUDIO
from cuelight.language import reports, templates
from cuelight.protocol.activity import Troubled
from cuelight.protocol.attempts import CannotStart
from cuelight.protocol.tools import Builtin, Grant, Hook, Server, ShellTool, same_tool
from cuelight.runner.builtins import SIGNATURES, Builtins
from cuelight.runner.commands import ToolShell
from cuelight.runner.tools import BoundTool, ToolError


class ToolResult(NamedTuple):
    """The outcome of a tool call, as the model may see it."""

    value: Any = None
    error: str | None = None
    note: str | None = None

    @property
    def text(self) -> str:
        said = templates.as_text(self.value) if self.error is None else self.error
        return f"{said}\n\n{self.note}" if self.note else said

    @property
    def labelled_text(self) -> str:
        """The text for an API that has no other way to mark an error."""
        return self.text if self.error is None else f"Error: {self.text}"


class Toolbox:
    def __init__(
        self, grant: Grant, env: Mapping[str, str], warn: Callable[[Troubled], None]
    ) -> None:
        self.grant = grant
        self.tools: dict[str, BoundTool] = {}
        """The tools, each under a name that every provider accepts."""
        self._warn = warn
        self._shell = ToolShell(grant.cwd, env)
        self._keys = KeyMap(Path(grant.keymap)) if grant.keymap else None
        self._connections = AsyncExitStack()

    async def __aenter__(self) -> Self:
        async with self._connections:
            for tool in self.grant.tools:
                bound = await self._connect(tool) if isinstance(tool, Server) else [self._own(tool)]
                self.tools |= {_api_name(tool.name): tool for tool in bound}
            self._connections = self._connections.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._connections.aclose()

    async def _connect(self, server: Server) -> list[BoundTool]:
        from cuelight.runner.servers import serve  # The SDK takes a second to import.

        tools: asyncio.Future[list[BoundTool]] = asyncio.get_running_loop().create_future()
        serving = start_task(serve(server, self._shell.cwd, self._shell.env, tools))
        self._connections.push_async_callback(cancel_and_wait, serving)
        try:
            return await tools
        except ToolError as error:
            if server.required:
                raise
            self._warn(Troubled(str(error)))
            return []

    def _own(self, tool: Builtin | ShellTool) -> BoundTool:
        if isinstance(tool, ShellTool):
            return BoundTool(tool.name, tool.description, tool.schema, partial(self._command, tool))
        description, schema = SIGNATURES[tool.action]
        return BoundTool(tool.name, description, schema, partial(self._builtin, tool))

    def find(self, name: str) -> BoundTool | None:
        return self.tools.get(_api_name(name))

    async def call(self, name: str, arguments: Any) -> ToolResult:
        try:
            if (tool := self.find(name)) is None:
                raise ToolError(f"there is no tool `{name}` among those that you may use")
            if not isinstance(arguments, dict):
                raise ToolError("its arguments are not a valid JSON object")
            arguments = self._keys.restore(arguments) if self._keys else arguments
            result = await self._call_with_hooks(tool, arguments)
        except ToolError as error:
            result = ToolResult(error=str(error))
        return ToolResult(*self._keys.mask(list(result))) if self._keys else result

    async def _call_with_hooks(self, tool: BoundTool, arguments: dict[str, Any]) -> ToolResult:
        hooks = self.grant.hooks
        context = {"tool": tool.name, "args": arguments, "input": self.grant.input}
        if failed := await self._first_to_fail(hooks.before_tool, context):
            raise ToolError(failed[1])
        value = await tool.call(arguments)
        if failed := await self._first_to_fail(hooks.after_tool, context | {"result": value}):
            hook, error_text = failed
            if hook.on_failure == "reject":
                return ToolResult(value, note=f"A check after this call failed: {error_text}")
            error_text = self._keys.mask(error_text) if self._keys else error_text
            self._warn(Troubled(f"{hook.label}\n{error_text}"))
        return ToolResult(value)

    async def _first_to_fail(
        self, hooks: Sequence[Hook], context: dict[str, Any]
    ) -> tuple[Hook, str] | None:
        for hook in (hook for hook in hooks if hook.tool in (None, context["tool"])):
            try:
                done = await self._shell.fill_and_run(hook.script, context, hook.timeout)
            except ToolError as error:
                return hook, f"{hook.label}: {error}"
            if done.status:
                return hook, done.error_text
        return None

    async def _builtin(self, tool: Builtin, arguments: dict[str, Any]) -> Any:
        _check(SIGNATURES[tool.action][1], arguments)
        return await Builtins(tool, self.grant, self._shell).call(arguments)

    async def _command(self, tool: ShellTool, arguments: dict[str, Any]) -> Any:
        declared = tool.schema["properties"]
        names = {"properties": dict.fromkeys(declared, True), "additionalProperties": False}
        _check(tool.schema | names | ({"properties": declared} if tool.typed else {}), arguments)
        defaults = {n: s["default"] for n, s in declared.items() if tool.typed and "default" in s}
        context = {"input": self.grant.input, "args": defaults | arguments}
        for name, source in tool.supplied.items():
            try:
                context["args"][name] = templates.fill(source, context, dialect=STUDIO)
            except CannotStart as error:
                raise ToolError(str(error)) from None
            if context["args"][name] is javascript.UNDEFINED:
                raise ToolError(f"the run's input has no value for `{name}`")
        done = await self._shell.fill_and_run(tool.script, context, tool.timeout)
        if done.status:
            raise ToolError(done.error_text)
        try:
            return reports.decode(done.stdout) if tool.output == "json" else done.stdout.strip()
        except msgspec.DecodeError as error:
            raise ToolError(f"its output is not JSON: {error}") from None


def _check(schema: dict[str, Any], arguments: dict[str, Any]) -> None:
    if violations := schemas.violations(schema, arguments, "arguments"):
        raise ToolError("\n".join(["its arguments are wrong:", *violations]))


def _api_name(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", same_tool(name))[:64]
