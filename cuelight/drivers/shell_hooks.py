"""A hook command that does the job of `relay.py`, mostly without Python, and its other end.

An agent waits for each hook, and Python takes several times as long to start as the shell's tools.
A shell cannot use a socket, so the command wakes its session through a named pipe.
"""

import asyncio
import os
import shlex
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

_PIPE = "wake"
_MAX_ROW_BYTES = 4000
"""A shell appends this much in one write, so that no other row can split it."""


def prepare(journal: Path, relay: Sequence[str]) -> str | None:
    """Make the pipe beside a journal, and return the command. Return None if it cannot work here.

    The command prints nothing and always exits 0. It leaves a long row to the command `relay`. It
    opens the pipe for reading too, and so does not wait for a supervisor that is down.
    """
    if not (tr := shutil.which("tr", path=os.defpath)):
        return None
    try:
        os.mkfifo(journal.with_name(_PIPE), 0o600)
    except OSError:  # Some file systems have no named pipes.
        return None
    pipe = shlex.quote(str(journal.with_name(_PIPE)))
    return (
        f"{{ umask 077; export LC_ALL=C; row=$({tr} '\\n' ' '); "
        f"if [ ${{#row}} -le {_MAX_ROW_BYTES} ]; "
        f"""then printf '\\n%s\\n' "$row" >> {shlex.quote(str(journal))}; """
        f"""else printf %s "$row" | {shlex.join(relay)}; fi; """
        f"[ -p {pipe} ] && echo 1<> {pipe}; }} 2>/dev/null; true"
    )


@contextmanager
def listening(folder: Path, on_hook: Callable[[], None]) -> Iterator[None]:
    """Call `on_hook` after hooks have added to the journal in `folder`, if it has a pipe."""
    if not (folder / _PIPE).is_fifo():
        yield
        return
    # With no writer of its own, the pipe would read as ended after each hook.
    pipe, loop = os.open(folder / _PIPE, os.O_RDWR | os.O_NONBLOCK), asyncio.get_running_loop()

    def drain() -> None:
        with suppress(BlockingIOError):
            os.read(pipe, 2**16)
        on_hook()

    try:
        loop.add_reader(pipe, drain)
        yield
    finally:
        loop.remove_reader(pipe)
        os.close(pipe)
