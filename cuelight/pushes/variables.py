"""Finds the values of the `${NAME}` in a channel's URL, without storing any of them."""

import os
from collections import ChainMap
from collections.abc import Mapping, Sequence
from pathlib import Path

from dotenv import dotenv_values

from cuelight.engine.store import environments
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.requests import parse_environ
from cuelight.store import secrets


def secrets_file(user_config: str) -> Path:
    return Path(user_config).with_name("secrets.env")


def written(user_config: str) -> dict[str, str]:
    """Return the variables in the person's own file of secrets."""
    try:
        found = dotenv_values(file := secrets_file(user_config), interpolate=False)
    except (OSError, UnicodeError) as error:
        raise CuelightError(
            "unavailable", f"{file} cannot be read ({type(error).__name__})"
        ) from None
    return {name: value for name, value in found.items() if value}


def available(
    home: Home, user_config: str, recent: Sequence[bytes], run_id: str | None
) -> Mapping[str, str]:
    """Return the variables that a URL may use.

    The person's file comes first, and then the environments of their `recent` commands, which a
    restart forgets. After those come the ones that are kept for other ends: that of `cuelight web`,
    that of the run while it is live, and the supervisor's own.
    """
    of_web = secrets.environment(home, secrets.WEB_ENVIRONMENT) or b""
    of_run = environments.load(home, run_id) if run_id else None
    sources = (*map(parse_environ, (*recent, of_web)), of_run or {}, os.environ)
    filled = ({name: value for name, value in env.items() if value} for env in sources)
    return ChainMap(written(user_config), *filled)
