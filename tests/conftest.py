"""Every test gets a scratch project and home, a clean environment and private tmux sockets."""

import os
import shutil

import pytest

from tests.rig.sandbox import Sandbox, need

IN_CI = bool(os.environ.get("CI"))


@pytest.fixture
def box():
    with Sandbox() as sandbox:
        yield sandbox


@pytest.fixture
def panes(box):
    """A sandbox for tests that open panes."""
    need(shutil.which("tmux"), "tmux is not installed")
    return box


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if IN_CI and report.skipped:
        report.outcome = "failed"
        report.longrepr = f"nothing may be skipped in CI: {report.longrepr[-1]}"
    return report
