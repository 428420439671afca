"""Asks one of the user's programs, such as `gh`, a short question."""

import subprocess
from collections.abc import Mapping, Sequence

from cuelight.drivers.threads import in_thread

_TIMEOUT = 20.0


async def output_of(argv: Sequence[str], env: Mapping[str, str]) -> str | None:
    """Return what a program prints, or None if it is missing, fails or hangs."""

    def run() -> str | None:
        try:
            done = subprocess.run(
                argv,
                cwd="/",  # So that no project's file is found on a relative PATH.
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                timeout=_TIMEOUT,
                start_new_session=True,
                check=True,
            )
        except (OSError, subprocess.SubprocessError):
            return None
        return done.stdout.decode(errors="replace").strip()

    return await in_thread(run)
