"""Chooses the tmux program with which to reach a server.

A server outlives an upgrade of tmux, and may then be unable to attach the new version's clients.
So a server is reached with the program that started it, for as long as that can be run.
"""

import os
import shutil
import socket
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

import psutil

from cuelight.system import processes, sockets

_TIMEOUT = 3.0
_COPY_SUFFIX = ".program"


class Program(NamedTuple):
    path: str
    is_installed: bool = True
    can_attach: bool = True
    """False if the server is of another version, which then accepts only single commands."""


def client_for(server: str, env: Mapping[str, str]) -> Program:
    """Return the best program for the server at a socket, or for starting one there."""
    if (installed := shutil.which("tmux", path=env.get("PATH"))) is None:
        raise FileNotFoundError("tmux is not installed")
    if (pid := server_pid(server)) is None:
        return Program(installed)
    originals = list(_originals(server, pid))
    with suppress(OSError, IndexError):
        if processes.keeps_replaced_programs() and os.path.samefile(originals[-1], installed):
            return Program(installed)
    for program in (installed, *originals):
        version = _printed([program, "-V"], env).rpartition(" ")[2]
        ask = [program, "-N", "-S", server, "display-message", "-p", "#{version}"]
        if version and version == _printed(ask, env):
            return Program(program, is_installed=program == installed)
    return Program(installed, can_attach=False)


def server_pid(server: str) -> int | None:
    """Return the pid of this user's tmux that listens at a socket, if any does."""
    with suppress(OSError, psutil.Error), socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(_TIMEOUT)
        connection.connect(server)
        pid, uid = sockets.peer_of(connection)
        if pid and uid == os.getuid() and psutil.Process(pid).name().startswith("tmux"):
            return pid
    return None


def _originals(server: str, pid: int) -> Iterator[str]:
    """Yield the paths that may hold the program which started the server."""
    with suppress(OSError):
        if os.lstat(copy := server + _COPY_SUFFIX).st_uid == os.getuid():
            yield copy
    with suppress(psutil.Error):
        yield processes.program_of(psutil.Process(pid))


def keep_for_new_server(server: str, program: str) -> None:
    """Copy tmux before it starts a server, on systems where an upgrade would lose that version."""
    if not processes.keeps_replaced_programs() and server_pid(server) is None:
        with suppress(OSError):
            os.unlink(server + _COPY_SUFFIX)
        with suppress(OSError):
            shutil.copy(program, server + _COPY_SUFFIX)


def recovery_hint(pid: int) -> str:
    """Tell a person how to recover from a server that the installed tmux cannot talk to."""
    return (
        f"`kill {pid}` ends it and its panes; "
        "`cuelight session resume SESSION` and `cuelight retry RUN` then "
        "bring their work back"
    )


def _printed(argv: list[str], env: Mapping[str, str]) -> str:
    with suppress(OSError, subprocess.SubprocessError):
        done = subprocess.run(
            argv, input=b"", capture_output=True, env=env, timeout=_TIMEOUT, check=True
        )
        return done.stdout.decode(errors="replace").strip()
    return ""
