"""Marks the processes of a job or a pane, so that even one that detaches itself can be found.

The mark is a variable. macOS hides the environment of Apple's own programs, such as its shells and
`sleep`, but shows their open files. So there a marked process also holds open a file that names
the mark. Agents close such files in the commands that they start, so bash and zsh are given a
start-up script that opens it again.
"""

import os
import re
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from cuelight import system
from cuelight.system.processes import parent_of

MARK = "CUELIGHT_MARK"

_FILE = "CUELIGHT_MARK_FILE"
_SUFFIX = ".mark"
_DESCRIPTOR = 8
_HOLD = f"""if [ ! -e /dev/fd/{_DESCRIPTOR} ] && [ -r "${{{_FILE}-}}" ]; then
    exec {_DESCRIPTOR}<"${_FILE}"
fi
"""
# Each shell then goes on to the user's own start-up file.
_FOR_BASH = """if [ -r "${CUELIGHT_BASH_ENV-}" ]; then . "$CUELIGHT_BASH_ENV"; fi
"""
_FOR_ZSH = """ZDOTDIR=${CUELIGHT_ZDOTDIR-}
[ -n "$ZDOTDIR" ] || unset ZDOTDIR
if [ -r "${ZDOTDIR:-$HOME}/.zshenv" ]; then . "${ZDOTDIR:-$HOME}/.zshenv"; fi
"""


def marked(
    argv: Sequence[str], env: Mapping[str, str], mark: str, files: str
) -> tuple[list[str], dict[str, str]]:
    """Return the command and the environment that start `argv` with a mark.

    On macOS this writes `{files}.mark`, which must stay while the processes may live.
    """
    env = {**env, MARK: mark}
    if not system.IS_MACOS:
        return list(argv), env
    file = Path(files + _SUFFIX)
    file.write_text(f"# {mark}\n{_HOLD}{_FOR_BASH}")
    if not (for_zsh := file.with_name(".zshenv")).exists():  # The jobs of a run share this one.
        with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
            draft.write(_HOLD + _FOR_ZSH)
        os.replace(draft.name, for_zsh)
    callers = _start_up_variables(env[_FILE]) if _FILE in env else {}
    for name, value in _start_up_variables(str(file)).items():
        if env.get(name, "") != callers.get(name):
            env[f"CUELIGHT_{name}"] = env.get(name, "")
        env[name] = value
    return ["/bin/sh", "-c", f'{_HOLD}exec "$@"', "cuelight", *argv], env | {_FILE: str(file)}


def _start_up_variables(file: str) -> dict[str, str]:
    """Return the variables that make zsh and bash run `file`, escaped for bash's expansion."""
    return {"ZDOTDIR": os.path.dirname(file), "BASH_ENV": re.sub(r"[$`\\]", r"\\\g<0>", file)}


def environment_of(process: psutil.Process) -> dict[str, str]:
    """Return a process's environment; where that is hidden, its mark alone."""
    if (env := process.environ()) or not system.IS_MACOS:
        return env
    mark = _mark_held_by(process) or _mark_of_parent(process)
    return {MARK: mark} if mark else {}


def _mark_held_by(process: psutil.Process) -> str | None:
    """Read the mark from the mark file that a process holds, or that lies beside its output."""
    for file in process.open_files():
        if file.fd in (1, 2, _DESCRIPTOR):
            path = Path(file.path).with_suffix(_SUFFIX)
            with suppress(OSError), path.open(errors="replace") as lines:
                return lines.readline().removeprefix("#").strip()
    return None


def _mark_of_parent(process: psutil.Process) -> str | None:
    with suppress(psutil.Error):
        if parent := parent_of(process):
            return environment_of(parent).get(MARK)
    return None
