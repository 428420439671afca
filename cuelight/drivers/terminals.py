"""Tells how a process reads its terminal."""

import os
import termios
from contextlib import suppress

import psutil


def reads_by_line(pid: int) -> bool:
    """Tell whether the terminal hands a process each line as it ends, with no paste in brackets."""
    with suppress(psutil.Error, OSError, termios.error):
        if name := psutil.Process(pid).terminal() or _stdin_of(pid):
            terminal = os.open(name, os.O_RDONLY | os.O_NOCTTY | os.O_NONBLOCK)
            try:
                return bool(termios.tcgetattr(terminal)[3] & termios.ICANON)
            finally:
                os.close(terminal)
    return False


def _stdin_of(pid: int) -> str:
    """psutil lists the terminals once, and so does not know those that were opened since."""
    return os.readlink(f"/proc/{pid}/fd/0")
