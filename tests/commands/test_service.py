import os
import plistlib
import shutil
import subprocess

import pytest

from cuelight.drivers.service import Launchd
from tests.rig.sandbox import CUELIGHT, gate, is_alive, need, until

ANALYZE = shutil.which("systemd-analyze")


def test_the_unit_is_one_that_systemd_accepts(box):
    need(ANALYZE, "systemd-analyze is not installed")
    box.use_home(box.root / 'a "100%" $home é')
    planned = box.cli("service", "install", "--dry-run")
    unit = box.write(os.path.basename(planned["file"]), planned["definition"])
    env = os.environ | {"XDG_RUNTIME_DIR": str(box.root)}
    done = subprocess.run([ANALYZE, "--user", "verify", unit], capture_output=True, env=env)
    assert (done.returncode, unit.name.encode() in done.stderr) == (0, False), done.stderr
    assert "KillMode=process" in planned["definition"]
    job = plistlib.loads(Launchd(box.home, os.environ).definition().encode())
    assert (job["AbandonProcessGroup"], job["ProgramArguments"][-1]) == (
        True,
        f"--home={box.home.path}",
    )


@pytest.mark.slow
def test_it_is_installed_and_removed_through_the_service_manager(box):
    assert "systemctl cannot be run" in box.cli("service", "install", exits=1)["error"]["message"]
    assert not box.cli("service", "status")["installed"]
    box.write(box.root / "bin/systemctl", '#!/bin/sh\necho "$2" >> ~/asked').chmod(0o755)
    assert os.path.exists((installed := box.cli("service", "install"))["file"])
    box.pipeline({"name": "a", "run": "true"})
    assert box.cli("routine", "add", "r", "--cron", "@yearly", "--pipeline", "p")["warnings"] == []
    box.cli("service", "uninstall")
    assert {"enable", "restart", "disable"} < set(box.read(box.root / "asked").split())
    assert not os.path.exists(installed["file"])


@pytest.mark.slow
def test_one_that_stands_by_takes_over_and_stopping_it_leaves_work_alive(box):
    box.pipeline({"name": "a", "run": gate("go")})
    box.cli("up")
    with subprocess.Popen([CUELIGHT, "serve", "--standby"], stderr=subprocess.PIPE) as service:
        assert b"standing by" in service.stderr.readline()
        box.cli("down")
        until(lambda: box.home.lock.read_text() == str(service.pid))
        run_id, work = box.start(), box.pid_at("go")
        service.terminate(), service.communicate()
    assert (service.returncode, is_alive(work)) == (0, True)
    box.write("go", "")
    assert box.cli("wait", run_id)["status"] == "completed"
