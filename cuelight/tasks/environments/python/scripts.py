"""Fills a layer's `bin` with the person's commands, made to run on the layer's Python."""

import os
import re
import shlex
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from cuelight.tasks.environments.python.interpreters import Interpreter

_SHEBANG = re.compile(rb'#! ?"?(/[^\n]*/(?:python|pypy)[\d.]*t?)"?( -\w+)?[ \t]*\n')
# What installers write when the interpreter's path is too long or odd for a shebang.
_TRAMPOLINE = re.compile(rb"#!/bin/sh\n'''exec' ([^\n]*) \"\$0\" \"\$@\"\n' '''\n")
_NOT_COMMANDS = re.compile(r"(de)?activate([._].*)?|(python|pypy)[\d.]*t?", re.IGNORECASE)
_ACTIVATE = """\
_CUELIGHT_PATH=$PATH
deactivate () {{ PATH=$_CUELIGHT_PATH; unset VIRTUAL_ENV; unset -f deactivate; }}
VIRTUAL_ENV={prefix}
PATH=$VIRTUAL_ENV/bin:$PATH
export VIRTUAL_ENV PATH
hash -r 2>/dev/null || true
"""


class ConsoleScript(NamedTuple):
    interpreter: Path
    flags: str
    body: bytes


def read(path: Path) -> ConsoleScript | None:
    """Read a script that names a particular Python. Return None for any other file."""
    if not (path.is_file() and os.access(path, os.R_OK)):
        return None
    with path.open("rb", buffering=0) as file:
        content = b"#!" + file.read() if file.read(2) == b"#!" else b""
    if found := _SHEBANG.match(content):
        flags = (found[2] or b"").decode()
        return ConsoleScript(Path(os.fsdecode(found[1])), flags, content[found.end() :])
    if found := _TRAMPOLINE.match(content):
        word = os.fsdecode(found[1])
        try:
            word = " ".join(shlex.split(word))
        except ValueError:
            word = word.strip('"')
        return ConsoleScript(Path(word), "", content[found.end() :])
    return None


def fill(layer: Path, under: Interpreter, may_vanish: bool, redirect: Callable[[str], str]) -> None:
    """Write the commands of the environment `under`. They are copied if it `may_vanish`."""
    # The standard script lets the shell interpret the path, in many releases of Python.
    activate = _ACTIVATE.format(prefix=shlex.quote(str(layer)))
    (layer / "bin" / "activate").write_bytes(os.fsencode(activate))
    is_virtual = (under.prefix / "pyvenv.cfg").exists()
    for folder in under.script_folders:
        is_its_own = is_virtual and folder == (under.prefix / "bin").resolve()
        for origin in folder.iterdir():
            path = layer / "bin" / origin.name
            if _NOT_COMMANDS.fullmatch(origin.name) or os.path.lexists(path):
                continue
            script = read(origin)
            if script and (is_its_own or _runs_on(script, under)):
                body = os.fsencode(redirect(os.fsdecode(script.body)))
                _write(path, _header(layer, script.flags) + body)
            elif is_its_own and origin.is_file():
                if may_vanish or not os.access(origin, os.X_OK):
                    shutil.copy2(origin, path)
                else:
                    write_forwarder(path, origin)


def write_forwarder(path: Path, program: Path) -> None:
    """Write a command that runs another. An installer could write through a link."""
    if not path.exists():
        _write(path, os.fsencode(f'#!/bin/sh\nexec {shlex.quote(str(program))} "$@"\n'))


def _runs_on(script: ConsoleScript, under: Interpreter) -> bool:
    is_virtual = (script.interpreter.parent.parent / "pyvenv.cfg").exists()
    return not is_virtual and script.interpreter.resolve() == under.base


def _header(layer: Path, flags: str) -> bytes:
    python = str(layer / "bin" / "python")
    if re.fullmatch(r"[\w/.+-]{1,110}", python, re.ASCII):
        return f"#!{python}{flags}\n".encode()
    return f"""#!/bin/sh\n'''exec' "${{0%/*}}/python"{flags} "$0" "$@"\n' '''\n""".encode()


def _write(path: Path, content: bytes) -> None:
    path.write_bytes(content)
    path.chmod(0o755)
