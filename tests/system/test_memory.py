"""A supervisor gives large blocks back to the system."""

import platform
import subprocess
import sys

import pytest

KEPT = """
import psutil
from cuelight.system.memory import give_back_large_blocks

give_back_large_blocks()
before = psutil.Process().memory_info().rss
for _ in range(2):
    block = b"x" * (16 << 20)
    del block
print((psutil.Process().memory_info().rss - before) >> 20)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the setting is glibc's")
def test_a_large_block_is_given_back_however_many_came_before():
    assert int(subprocess.check_output([sys.executable, "-c", KEPT])) < 4
