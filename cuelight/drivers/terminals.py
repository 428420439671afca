"""Tells how a process reads its terminal."""

import os
import termios
from contextlib import suppress

import psutil


def reads_by_line(pid: int) -> bool:
    """Tell whether a process's terminal is in line mode, in which bracketed paste does not work."""
    with suppress(psutil.Error, OSError, termios.error):
        if name := psutil.Process(pid).terminal() or _stdin_of(pid):
            terminal = os.open(name, os.O_RDONLY | os.O_NOCTTY | os.O_NONBLOCK)
            try:
                return bool(termios.tcgetattr(terminal)[3] & termios.ICANON)
            finally:
                os.close(terminal)
    return False


def _stdin_of(pid: int) -> str:
    """Return the path of a process's stdin. psutil misses terminals opened after its first look."""
    return os.readlink(f"/proc/{pid}/fd/0")
