"""Adds Cuelight's permission hook to one launch of Codex, without touching the user's settings."""

import json
from collections.abc import Sequence
from hashlib import sha256

from cuelight.agents.permissions import HOOK_TIMEOUT

_OUR_PLACE = "/<session-flags>/config.toml:permission_request:0:0"
_OUR_SETTINGS = ("hooks=", "hooks.state", "hooks.PermissionRequest")


def with_permission_hook(args: Sequence[str], command: str) -> list[str]:
    """Add the hook, and its hash, by which Codex trusts that one hook for this one launch.

    Only the last `-c` for a setting counts, so arguments that set the same ones are left alone.
    """
    if any(word.removeprefix("--config=").startswith(_OUR_SETTINGS) for word in args):
        return list(args)
    hook = {"type": "command", "command": command, "timeout": HOOK_TIMEOUT}
    identity = {"event_name": "permission_request", "hooks": [hook | {"async": False}]}
    canonical = json.dumps(identity, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    digest = sha256(canonical.encode(errors="surrogateescape")).hexdigest()
    fields = ",".join(f"{k}={json.dumps(v, ensure_ascii=False)}" for k, v in hook.items())
    return [
        *("-c", f"hooks.PermissionRequest=[{{hooks=[{{{fields}}}]}}]"),
        *("-c", f'hooks.state={{"{_OUR_PLACE}"={{trusted_hash="sha256:{digest}"}}}}'),
        *args,
    ]
