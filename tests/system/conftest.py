import os
import sys
from pathlib import Path

import pytest

from tests.rig.sandbox import need

RIG = Path(__file__).parents[1] / "rig"


@pytest.fixture
def mac(box):
    """A sandbox in which each Cuelight that is started finds itself on macOS."""
    need(sys.platform == "linux", "macOS is simulated on Linux")
    os.environ["PYTHONPATH"] = str(RIG / "macos")
    launchctl = f'#!/bin/sh\nexec {sys.executable} -IS {RIG / "launchctl.py"} "$@"'
    box.write(box.root / "bin/launchctl", launchctl).chmod(0o755)
    return box
