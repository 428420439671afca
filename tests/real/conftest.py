"""The real Claude Code: our own pinned copy, offline, with a made-up key and a mock model."""

import json
import os
import socket
from pathlib import Path

import pytest

from tests.rig.anthropic import Model
from tests.rig.sandbox import need

MODULES = Path(__file__).parents[2] / ".cache" / "agents" / "node_modules"
KEY = "sk-ant-made-up-000000000000000000000000"


@pytest.fixture
def model(panes):
    program = next(iter(sorted(MODULES.glob("@anthropic-ai/claude-code-*/claude"))), None)
    need(program, "the real agents are not installed; use `make test-slow`")
    interfaces = {name for _, name in socket.if_nameindex()}
    need(not any(name.startswith(("e", "w")) for name in interfaces), "use `make test-slow`")
    (panes.root / "bin" / "claude").symlink_to(program)
    del os.environ["CLAUDE_CONFIG_DIR"]
    settings = {
        "hasCompletedOnboarding": True,
        "customApiKeyResponses": {"approved": [KEY[-20:]]},
        "projects": {str(panes.project): {"hasTrustDialogAccepted": True}},
    }
    (panes.root / ".claude.json").write_text(json.dumps(settings))
    with Model() as mock:
        os.environ.update(
            ANTHROPIC_API_KEY=KEY,
            ANTHROPIC_BASE_URL=mock.url,
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC="1",
            DISABLE_AUTOUPDATER="1",
            TMPDIR=str(panes.root),
            CLAUDE_CODE_TMPDIR=str(panes.root),
            XDG_RUNTIME_DIR=str(panes.root),
            SHELL=str(panes.root / "bin" / "bash"),
        )
        yield mock
