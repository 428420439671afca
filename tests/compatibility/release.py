"""The files of the last release, taken from this clone's history."""

import subprocess

from tests.rig.manual import ROOT
from tests.rig.sandbox import need

RELEASE = "d5d68e5"


def unpack(folder, *paths):
    """Put some of the release's files in a folder, and return it. Skips a clone that lacks them."""
    argv = ["git", "archive", RELEASE, *paths]
    archive = subprocess.run(argv, cwd=ROOT, capture_output=True).stdout
    need(archive, "this clone lacks the release's commit")
    subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
    return folder
