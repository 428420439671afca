"""Starts the command line, as `cuelight` or as `python -m cuelight`."""

import gc
from typing import NoReturn


def main() -> NoReturn:
    gc.disable()  # Imports make no garbage. `cli.cuelight` enables it again, after the last.
    from cuelight import cli

    cli.main()


if __name__ == "__main__":
    main()
