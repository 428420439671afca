"""Follows one tool call, which an ACP agent describes in a series of updates."""

import difflib
import re
import time
from collections.abc import Iterator
from typing import Any

from acp import schema

from cuelight.agents.product import TOOL_SERVER
from cuelight.drivers.journals import text_of
from cuelight.language.masking import map_strings
from cuelight.language.templates import as_text
from cuelight.language.text import clip
from cuelight.protocol.activity import Called, Returned

Update = schema.ToolCallStart | schema.ToolCallProgress | schema.ToolCallUpdate

# Gemini CLI titles a call `comment(text: …)`, and opencode `cuelight_comment`.
_TOOL_IN_A_TITLE = re.compile(rf"(?:(?:mcp__)?{TOOL_SERVER}__?)?([\w.-]+)(?:\(.*)?", re.S)
_MAX_DETAIL_CHARS = 20_000


class AcpToolCall:
    def __init__(self, call_id: str) -> None:
        self._known = schema.ToolCallUpdate(tool_call_id=call_id)
        self._began: float | None = None
        self._is_over = False

    def update(self, update: Update) -> Iterator[Called | Returned]:
        given = {key: value for key, value in update if value is not None}
        known = self._known = self._known.model_copy(update=given)
        if self._is_over or known.status in (None, "pending"):
            return  # While it is pending, its arguments may still be streaming in.
        call_id = text_of(known.tool_call_id)
        if self._began is None:
            self._began = time.monotonic()
            arguments = known.raw_input or {"title": known.title}
            yield Called(call_id, text_of(self._name), map_strings(arguments, text_of))
        if known.status != "in_progress":
            self._is_over = True
            result: Any = map_strings("\n".join(self._content()) or known.raw_output, text_of)
            seconds = round(time.monotonic() - self._began, 3)
            if known.status == "completed":
                yield Returned(call_id, result, None, seconds)
            else:
                yield Returned(call_id, None, as_text(result or "it failed"), seconds)

    @property
    def _name(self) -> str:
        known = self._known
        if known.kind not in (None, "other"):
            return known.name or str(known.kind)
        title = known.name or known.title or "tool"
        return named[1] if (named := _TOOL_IN_A_TITLE.fullmatch(title)) else title

    @property
    def server(self) -> object:
        """The call's MCP server, if the agent says. The title is no proof: a model can set it."""
        match self._known.field_meta:
            case {"gemini-cli": {"mcp": {"server_name": name}}}:
                return name
        return None

    @property
    def action(self) -> str:
        """A one-line description of the call."""
        kind, title = self._known.kind, self._known.title or self._name
        return title if kind in (None, "other") else f"{kind} {title}"

    @property
    def detail(self) -> str:
        arguments = [as_text(self._known.raw_input)] if self._known.raw_input else []
        return clip("\n".join([*arguments, *self._content()]), _MAX_DETAIL_CHARS)

    def _content(self) -> Iterator[str]:
        for part in self._known.content or ():
            match part:
                case schema.ContentToolCallContent(content=schema.TextContentBlock(text=text)):
                    yield text
                case schema.FileEditToolCallContent(path=path, old_text=old, new_text=new):
                    before, after = (old or "").splitlines(), new.splitlines()
                    yield from difflib.unified_diff(before, after, path, path, lineterm="")
