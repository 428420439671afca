"""Whether a process has its terminal, with /proc and without."""

import os

import psutil
import pytest

from cuelight import system
from cuelight.drivers import processes
from tests.rig.sandbox import gate, need


@pytest.mark.parametrize("has_proc", [True, False])
def test_a_process_in_the_background_counts_as_suspended(panes, monkeypatch, has_proc):
    need(psutil.LINUX if has_proc else os.path.exists("/bin/ps"), "it cannot be read that way here")
    panes.write("shell", f"set -m; sh -c '{gate('back')}' & sh -c '{gate('front')}'; true")
    panes.tmux(panes.user_tmux, "new-session", "-d", "bash shell")
    pids = [panes.pid_at("back"), panes.pid_at("front")]
    with monkeypatch.context() as patch:
        patch.setattr(system, "IS_MACOS", not has_proc)
        found = [processes.condition(processes.identify(pid)) for pid in pids]
    assert found == ["suspended", "running"]
