"""`python -m cuelight`."""

from cuelight.cli import main

main()
