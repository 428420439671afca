"""Every test gets a scratch project and home, a clean environment and private tmux sockets."""

import shutil

import pytest

from tests.rig.sandbox import Sandbox, need


@pytest.fixture
def box():
    with Sandbox() as sandbox:
        yield sandbox


@pytest.fixture
def panes(box):
    """A sandbox for tests that open panes."""
    need(shutil.which("tmux"), "tmux is not installed")
    return box
