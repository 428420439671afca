"""The real agents: our own pinned copies, offline, with made-up keys and a mock model.

Their home is one that a person has used: see `lived_in.py`.
"""

import fcntl
import os
import shlex
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.real import lived_in
from tests.rig import sandbox
from tests.rig.model import Model
from tests.rig.sandbox import need
from tests.rig.shop import Shop

MODULES = Path(__file__).parents[2] / ".cache" / "agents" / "node_modules"
PROGRAMS = {
    "claude": "@anthropic-ai/claude-code-*/claude",
    "codex": ".bin/codex",
    "gemini": ".bin/gemini",
    "opencode": "opencode-*/bin/opencode",
}
KEY = "sk-ant-made-up-000000000000000000000000"
NODE = shutil.which("node")
PROJECTS = Path(__file__).parents[2] / ".cache" / "projects"
NPM = shutil.which("npm")
OFFLINE = f"--quiet --no-index --find-links {shlex.quote(str(PROJECTS / 'wheels'))}"


@pytest.fixture(scope="session")
def installed(tmp_path_factory, request):
    """The command that the wheel installs. All of xdist's workers share one install."""
    need(PROJECTS.exists(), "the real projects are not installed; use `make test-slow`")
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if hasattr(request.config, "workerinput") else base) / "installed"
    pip = [sys.executable, "-m", "pip", "--python", folder, "install", *shlex.split(OFFLINE)]
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "bin/cuelight").exists():
            subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
            subprocess.run([*pip, "--no-compile", "cuelight"], check=True)
    return folder / "bin/cuelight"


@pytest.fixture
def installed_shop(installed, box, model, monkeypatch):
    """A project whose `cuelight` is the one that was installed from the wheel."""
    monkeypatch.setattr(sandbox, "CUELIGHT", str(installed))
    (box.root / "bin/cuelight").unlink(), (box.root / "bin/cuelight").symlink_to(installed)
    (box.root / "bin/npm").symlink_to(NPM)
    os.environ.update(npm_config_offline="true", npm_config_update_notifier="false")
    return Shop(box)


@pytest.fixture
def modules():
    """Where the agents are installed. A test may choose other versions."""
    return MODULES


@pytest.fixture
def model(panes, modules):
    with real_agents(panes, modules) as mock:
        yield mock


@contextmanager
def real_agents(panes, modules=MODULES):
    """Put the real agents in a sandbox, and yield the mock model that answers them."""
    interfaces = {name for _, name in socket.if_nameindex()}
    need(not any(name.startswith(("e", "w")) for name in interfaces), "use `make test-slow`")
    for name, pattern in PROGRAMS.items():
        program = min(
            modules.glob(pattern), key=lambda p: ("-ai/bin" in str(p), len(str(p))), default=None
        )
        need(program and NODE, "the real agents are not installed; use `make test-slow`")
        lived_in.install(panes, name, program)
    (panes.root / "bin" / "node").symlink_to(NODE)
    (scratch := panes.root / "tmp").mkdir()
    lived_in.furnish(panes)
    with Model() as mock:
        write_settings(panes, mock.url)
        os.environ.update(
            dict.fromkeys(["ANTHROPIC_API_KEY", "GEMINI_API_KEY", "MOCK_API_KEY"], KEY),
            **dict.fromkeys(["ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL"], mock.url),
            **dict.fromkeys(["TMPDIR", "CLAUDE_CODE_TMPDIR", "XDG_RUNTIME_DIR"], str(scratch)),
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC="1",
            DISABLE_AUTOUPDATER="1",
            OPENCODE_DISABLE_MODELS_FETCH="1",
            SHELL=str(panes.root / "bin" / "bash"),
        )
        yield mock
    assert not lived_in.leaks(panes)


def write_settings(box, url):
    claude = {
        "hasCompletedOnboarding": True,
        "customApiKeyResponses": {"approved": [KEY[-20:]]},
        "projects": {str(box.project): {"hasTrustDialogAccepted": True}},
    }
    codex = f"""
        model = "mock-model"
        model_provider = "mock"
        model_context_window = 10000000
        projects."{box.project}".trust_level = "trusted"
        [model_providers.mock]
        name = "mock"
        base_url = "{url}/v1"
        env_key = "MOCK_API_KEY"
        wire_api = "responses"
    """
    gemini = {
        "model": {"name": "gemini-2.5-flash"},
        "security": {"auth": {"selectedType": "gemini-api-key"}, "folderTrust": {"enabled": False}},
        "general": {"enableAutoUpdate": False},
        "privacy": {"usageStatisticsEnabled": False},
    }
    provider = {
        "npm": "@ai-sdk/openai-compatible",
        "options": {"baseURL": f"{url}/v1", "apiKey": KEY},
        "models": {"mock-model": {}},
    }
    opencode = {"autoupdate": False, "model": "mock/mock-model", "permission": {"bash": "ask"}}
    box.write(box.root / ".claude.json", claude)
    box.write(box.root / ".codex/config.toml", codex)
    box.write(box.root / ".gemini/settings.json", gemini)
    box.write(
        box.root / ".config/opencode/opencode.json", opencode | {"provider": {"mock": provider}}
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """A failure shows what was on each screen."""
    report = yield
    if report.failed and report.when == "call" and (box := item.funcargs.get("panes")):
        for socket_path in (box.home.tmux_socket, box.user_tmux):
            for pane in box.tmux(socket_path, "list-panes", "-a", "-F", "#D").split():
                rows = box.screen({"tmux_socket": socket_path, "pane": pane}).split("\n")
                report.sections.append((pane, "\n".join(filter(str.strip, rows))))
        report.sections.append(("events", box.shell("logs").stdout[-2000:]))
    return report
