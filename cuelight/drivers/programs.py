"""Runs a module of ours as a program."""

import os
import sys


def own_program(module: str, *args: str) -> list[str]:
    """Return the command that runs a module, unaffected by the cwd and by PYTHON variables."""
    path = [os.path.abspath(entry) for entry in sys.path if entry]
    code = (
        f"import runpy, sys; sys.path[:] = {path!r}; runpy.run_module({module!r}, {{}}, '__main__')"
    )
    return [sys.executable, "-I", "-c", code, *args]
