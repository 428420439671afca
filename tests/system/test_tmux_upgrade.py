"""tmux is upgraded while Cuelight's server has panes open."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.rig.sandbox import need, until

pytestmark = pytest.mark.slow
OLD, NEW = (Path(__file__).parents[2] / f".cache/tmux-{version}" for version in ("3.2a", "3.6a"))


def replace_under_a_session(box, old=OLD, new=NEW):
    """Start the session `s`, then delete its tmux and install another."""
    need(OLD.exists() and NEW.exists(), "tests/rig/install-versions.sh has not been run")
    (tmux := box.root / "bin/tmux").unlink(missing_ok=True)
    shutil.copy(old / "bin/tmux", tmux)
    for prefix in (box.root, box.home.path):  # A copy looks for its libraries in ../lib.
        prefix.mkdir(exist_ok=True)
        (prefix / "lib").symlink_to(old / "lib")
    box.stand_in({"report": {}})
    box.pipeline({"name": "a", "agent": "claude", "prompt": "Go."})
    box.cli("session", "start", "s", "--agent", "claude")
    box.cli("down")
    tmux.unlink()
    tmux.symlink_to(new / "bin/tmux")


def about_the_server(box, exits):
    (finding,) = (f for f in box.cli("doctor", exits=exits) if f["check"] == "tmux server")
    return finding


@pytest.mark.parametrize("system", ["box", "mac"])
def test_old_panes_and_new_ones_work_as_before(request, system):
    replace_under_a_session(box := request.getfixturevalue(system))
    assert "is still tmux 3.2a" in about_the_server(box, exits=0)["detail"]
    assert box.cli("send", "s", "hello", "--wait")["proof"] == "hook"
    assert box.cli("run", "p")["status"] == "completed"
    box.tmux(box.user_tmux, "new-session", "-d", "cuelight", "session", "attach", "s")
    until(lambda: "for shortcuts" in box.screen({"tmux_socket": box.user_tmux, "pane": "%0"}))


def test_work_goes_on_when_the_servers_own_program_is_lost(mac):
    replace_under_a_session(mac)
    Path(f"{mac.home.tmux_socket}.program").unlink()
    assert about_the_server(mac, exits=0)["status"] == "warning"
    assert mac.cli("send", "s", "héllo; #{x}\n" * 3, "--wait")["proof"] == "hook"
    assert mac.cli("run", "p")["status"] == "completed"
    assert "héllo; #{x}\nhéllo" in mac.prompts()[0]


def test_a_server_that_nothing_can_talk_to_is_named_with_a_way_out_that_works(mac):
    replace_under_a_session(mac, old=NEW, new=OLD)
    Path(f"{mac.home.tmux_socket}.program").unlink()
    way_out = re.search("`(kill .*?)`", about_the_server(mac, exits=1)["detail"])[1]
    assert way_out in mac.cli("run", "p", exits=1)["reason"]
    subprocess.run(way_out, shell=True, check=True)
    until(lambda: mac.session("s")["state"] == "exited")
    assert mac.cli("session", "resume", "s")["state"] == "idle"
