"""Every request has a verb, whose signature and page are true."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import cuelight
from cuelight.api import routines
from cuelight.features import HANDLERS
from cuelight.protocol.routines import Recipe
from docgen import api_page
from tests.rig.manual import ROOT


def nodes(path):
    return ast.walk(ast.parse(path.read_text()))


def test_every_request_has_a_verb():
    calls = [n for file in (ROOT / "cuelight/api").glob("*.py") for n in nodes(file)]
    calls = [node for node in calls if isinstance(node, ast.Call)]
    made = [call.args[0] if ast.unparse(call.func) == "sends" else call.func for call in calls]
    names = {ast.unparse(node).rpartition(".")[2] for node in made}
    assert {request.__name__ for request in HANDLERS} - names == set()


def test_a_routine_takes_every_field_of_a_recipe():
    assert set(Recipe.__struct_fields__) <= routines.Settings.__annotations__.keys()


def test_every_event_and_every_reply_is_exported():
    assert set(get_args(cuelight.Event)) <= {getattr(cuelight, name) for name in cuelight.__all__}
    replies = " ".join(re.findall(r"-> (.*)`", api_page.page()))
    assert set(re.findall(r"[A-Z]\w+", replies)) - set(cuelight.__all__) == {
        *("Any", "Iterator", "None", "Path")
    }


def test_the_rig_drives_cuelight_through_the_public_api():
    # These two lay faults inside a supervisor, and the others build values for tests of one part.
    inside = {"mortal.py": "cuelight.", "ordeal.py": "cuelight.connection"}
    inside |= {"checkouts.py": "cuelight.tasks.", "runs.py": "cuelight.protocol."}
    public = ("cuelight", "cuelight.testing", "cuelight.protocol.home")  # That one names files.
    found = []
    for file in (ROOT / "tests/rig").glob("*.py"):
        for node in nodes(file):
            match node:
                case ast.ImportFrom(module=name) | ast.Import(names=[ast.alias(name)]):
                    is_ours = name.startswith("cuelight") or name == "tests.wire"
                    is_excused = name.startswith(inside.get(file.name, ()))
                    if "requests" in name or (is_ours and not (name in public or is_excused)):
                        found.append((file.name, name))
                case ast.Attribute(value=owner, attr=name) if re.match("_[a-z]", name):
                    if ast.unparse(owner) != "self" and file.name != "mortal.py":
                        found.append((file.name, name))
    assert found == []


_PROGRAM = """
from pathlib import Path
from typing import assert_type

import cuelight


def blocking(client: cuelight.Client) -> None:
    run = client.start_run(Path("p.yaml"), cwd=Path("shop"), env={"A": "b"})
    assert_type(run, cuelight.RunHandle[cuelight.Blocking])
    assert_type(run.replay().finished(timeout=5), cuelight.Run)
    assert_type(client.runs.list(status="blocked"), list[cuelight.RunSummary])
    assert_type(client.sessions.send("lead", "Hello."), cuelight.Message)
    assert_type(next(client.events(after=0)), cuelight.Event)
    client.tasks.new("Fix it", agnet="codex")  # refused
    client.tasks.new("Fix it", cwd=3)  # refused
    client.runs.list(status="stuck")  # refused
    client.routines.add("nightly", every="often")  # refused
    client.tusks  # refused
    cuelight.Tusk  # refused


async def awaiting(client: cuelight.AsyncClient | cuelight.Supervisor) -> None:
    run = await client.start_run("p")
    assert_type(await run.finished(), cuelight.Run)
    task = await client.tasks.new("Fix it", agent="codex", criteria=["It works."])
    assert_type(await client.tasks.accept(task.id, digest="ab"), cuelight.Task)
    assert_type(await client.questions(run.id), list[cuelight.Question])
    async for event in client.events():
        assert_type(event, cuelight.Event)
    client.runs.list()  # refused
    await client.tasks.wait()  # refused
"""


@pytest.mark.slow
def test_a_users_type_checker_sees_each_verbs_signature(tmp_path):
    (tmp_path / "host.py").write_text(_PROGRAM)
    argv = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "host.py"]
    env = os.environ | {"MYPYPATH": str(ROOT)}
    said = subprocess.run(argv, cwd=tmp_path, env=env, capture_output=True, text=True).stdout
    marked = {n for n, line in enumerate(_PROGRAM.split("\n"), 1) if line.endswith("# refused")}
    assert set(map(int, re.findall(r"host.py:(\d+): error", said))) == marked, said
    assert Path(cuelight.__file__).with_name("py.typed").exists()


@pytest.mark.parametrize("command", [["ps"], ["task", "new"]])
def test_the_cli_imports_no_verbs_that_it_does_not_use(box, command):
    argv = [sys.executable, "-X", "importtime", "-m", "cuelight", *command, "--help"]
    imported = subprocess.run(argv, capture_output=True, text=True, check=True).stderr
    assert "cuelight.cli" in imported
    assert re.findall(r"asyncio|requests\.(?:sessions|routines|pages|web)", imported) == []
