"""Gives each worktree ports of its own."""

import socket
import zlib
from collections.abc import Sequence

from cuelight.tasks.rules import PORTS_EACH

_BLOCKS = range(20_000, 32_000, PORTS_EACH)
"""The first port of each block. All are below the ports that a system assigns by itself."""


def choose(worktree: str, taken: Sequence[int]) -> int:
    """Return the first port of a free block. If every block is `taken`, share the oldest."""
    # A hashed start makes it unlikely that two supervisors on one machine choose the same block.
    start, used = zlib.crc32(worktree.encode(errors="replace")) % len(_BLOCKS), set(taken)
    unused = (port for port in (*_BLOCKS[start:], *_BLOCKS[:start]) if port not in used)
    return next(filter(_are_free, (*unused, *taken)), _BLOCKS[start])


def _are_free(first: int) -> bool:
    try:
        for port in range(first, first + PORTS_EACH):
            with socket.socket() as probe:
                probe.bind(("", port))
    except OSError:
        return False
    return True
