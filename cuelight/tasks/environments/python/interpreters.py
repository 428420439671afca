"""Asks a Python interpreter where its packages and scripts are."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

BORROWED = ".cuelight-borrowed"
"""The file that marks a layer's folder of links to the person's packages."""

_PATIENCE_SECONDS = 60
# Any Python 3 can run this.
_QUESTION = f"""
import sys
sys.path[:] = filter(None, sys.path)
import json, os, site, sysconfig
assert sys.version_info[0] == 3
sites = site.getsitepackages() + [site.getusersitepackages()]
sites = [p for p in sys.path if p in sites or os.path.exists(os.path.join(p, {BORROWED!r}))]
scripts = [sysconfig.get_path("scripts"), os.path.dirname(sys.executable)]
if site.ENABLE_USER_SITE:
    scripts.insert(0, os.path.join(site.getuserbase(), "bin"))
base = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
print("\\n" + json.dumps([sys.executable, base, sys.prefix, sites, scripts]))
"""


class Interpreter(NamedTuple):
    executable: Path
    base: Path
    """The installed Python behind a virtualenv's."""
    prefix: Path
    sites: list[Path]
    script_folders: list[Path]


def inspect(program: Path, cwd: Path, env: Mapping[str, str]) -> Interpreter | None:
    """Describe the Python 3 that `program` starts, or return None if it starts none.

    `cwd` matters to the shims of pyenv and its like.
    """
    try:
        done = subprocess.run(
            [program, "-B", "-c", _QUESTION],
            cwd=cwd,
            env={name: value for name, value in env.items() if name != "PYTHONPATH"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PATIENCE_SECONDS,
            check=True,
        )
        executable, base, prefix, sites, scripts = json.loads(done.stdout.splitlines()[-1])
    except subprocess.TimeoutExpired:
        raise TimeoutError(f"{program} did not start in {_PATIENCE_SECONDS} seconds") from None
    except (OSError, subprocess.CalledProcessError, ValueError, IndexError):
        return None
    sites, scripts = (
        [each for each in dict.fromkeys(Path(name).resolve() for name in names) if each.is_dir()]
        for names in (sites, scripts)
    )
    return Interpreter(Path(executable), Path(base), Path(prefix), sites, scripts)
