"""An agent's request for permission, as its hook reports it and as it is put to a person."""

from typing import Any

from msgspec import Struct

from cuelight.protocol.questions import Kind

ALLOW_ONCE, ALLOW_ALWAYS, REJECT_ONCE = "allow_once", "allow_always", "reject_once"
PERMISSION = "x-permission"
"""The keyword in a question's schema that marks a hook's request. It has `agent` and `rule`."""


class HookRequest(Struct, frozen=True, kw_only=True):
    """One call of a tool, for which a hook waits for a decision."""

    id: str
    at: float
    """When the hook began to wait, by the machine's clock."""
    tool: str
    input: dict[str, Any]
    cwd: str
    subagent: str = ""


class PermissionForm(Struct, frozen=True, kw_only=True):
    """What a person is asked about a request."""

    name: str
    kind: Kind
    prompt: str
    detail: str | None
    schema: dict[str, Any]
