"""Has the C library give freed memory back to the system."""

import ctypes

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE = 2**20
"""Above the 256 KiB that asyncio allocates for each read, which should cost no system call."""


def give_back_large_blocks() -> None:
    """Make this process return each large block when it is freed. Only glibc needs telling.

    Left alone, glibc raises both thresholds to suit the largest block that has been freed, and
    keeps later ones. Python's table of interned strings is such a block, and is rebuilt often.
    """
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, _LARGE)
        mallopt(_M_TRIM_THRESHOLD, _LARGE)
