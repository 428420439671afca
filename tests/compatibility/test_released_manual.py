"""The last release's manual and examples work with today's code."""

import shutil
import subprocess
import sys

import pytest

from tests import test_docs
from tests.compatibility.release import unpack
from tests.rig.manual import Page
from tests.rig.reader import Reader
from tests.rig.shop import git

pytestmark = pytest.mark.slow

FOLLOWED = (
    *(f"docs/{name}.md" for name in ("embedding", "questions", "routines", "tasks", "web")),
    *(f"examples/{name}/README.md" for name in ("build-review", "lead", "morning", "overnight")),
)
"""The pages whose commands are run. To save time, the others' commands are only checked by name."""


class ReleasedPage(Page):
    def __init__(self, release, name):
        self.path, self.name = release / name, str(name)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return unpack(tmp_path_factory.mktemp("release"), "README.md", "docs", "examples")


@pytest.fixture(scope="module")
def pages(release):
    names = (path.relative_to(release) for path in sorted(release.rglob("*.md")))
    return [ReleasedPage(release, name) for name in names]


def test_each_command_and_flag_that_it_names_exists(pages):
    for page in pages:
        test_docs.test_each_command_and_flag_that_is_named_exists(page)


def test_each_yaml_example_loads(box, pages):
    for page in pages:
        (box.project / ".cuelight/config.yaml").unlink(missing_ok=True)
        test_docs.test_each_yaml_example_loads(box, page)


def test_its_host_prints_what_it_did(box, release):
    said = subprocess.check_output([sys.executable, release / "examples/host.py"], text=True)
    assert said.splitlines() == [
        "first: Who is it for? public",
        "first: Tea for public today (2 iterations)",
        "second: Jam for public today (2 iterations)",
    ]


@pytest.mark.parametrize("name", FOLLOWED)
def test_the_commands_and_scripts_work_with_the_files_that_its_init_wrote(panes, release, name):
    reader = Reader(panes, page := ReleasedPage(release, name))
    example = page.path.parent if "examples/" in name else release / "examples/build-review"
    shutil.copytree(example, panes.project, dirs_exist_ok=True)
    git("add", "."), git("commit", "-qm.")
    for line in reader.lines():
        done = subprocess.run(["sh", "-ec", line], input="", capture_output=True, text=True)
        assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
