"""Every test gets a scratch project and home, a clean environment and private tmux sockets."""

import gc
import os
import shutil
import signal

import pytest

from cuelight import Supervisor
from tests.rig.model import API_KEY, Model
from tests.rig.sandbox import Sandbox, need

# If the tests were started with `&`, SIGINT is ignored, and every child would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    gc.freeze()  # Or each full collection searches all the tests' modules again.


@pytest.fixture
def box():
    with Sandbox() as sandbox:
        yield sandbox


@pytest.fixture
def panes(box):
    """A sandbox for tests that open panes."""
    need(shutil.which("tmux"), "tmux is not installed")
    return box


@pytest.fixture
def api(box):
    """A mock of every model API, which the SDKs find by their usual variables."""
    with Model() as model:
        os.environ.update(ANTHROPIC_BASE_URL=model.url, OPENAI_BASE_URL=f"{model.url}/v1")
        os.environ.update(ANTHROPIC_API_KEY=API_KEY, OPENAI_API_KEY=API_KEY)
        yield model


@pytest.fixture
async def host(box):
    """An embedded supervisor, which also serves the socket."""
    async with Supervisor(box.home.path, serve=True) as supervisor:
        yield supervisor
