"""`cuelight agent`: adding a program, and noticing when it has changed."""

from hashlib import sha256
from pathlib import Path

import pytest

from cuelight.protocol.requests import Origin
from tests.rig.acp_agent import command
from tests.rig.sandbox import gate


def program(box, name, script):
    path = box.write(name, f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def added(box):
    return {a["name"]: a["status"] for a in box.cli("agent", "list") if a["receipt"]}


def doctor(box, name, exits=0):
    return next(f for f in box.cli("doctor", exits=exits) if f["check"] == name)


@pytest.mark.slow
def test_an_executable_is_proved_in_a_scratch_folder_and_can_then_be_given_work(box):
    config = box.write(Origin.here().user_config, "# Mine.\nlimits: {agents: 2}\n")
    path = program(box, "scribe.sh", "head -n 1 | tr a-z A-Z; touch was-here")
    receipt = box.cli("agent", "add", "scribe", "--prompt", "{{ hi }}", "--", "./scribe.sh")
    assert receipt["scratch_result_digest"] == "sha256:" + sha256(b'"{{ HI }}"').hexdigest()
    assert receipt["executable_digest"] == "sha256:" + sha256(path.read_bytes()).hexdigest()
    assert not (box.project / "was-here").exists()
    assert config.read_text() == "# Mine.\nlimits: {agents: 2}\n"

    box.pipeline({"name": "a", "agent": "scribe", "prompt": "work"})
    assert box.cli("run", "p")["output"] == "WORK"
    box.cli("agent", "remove", "scribe")
    assert "unknown agent `scribe`" in box.cli("run", "p", exits=2)["error"]["message"]


@pytest.mark.slow
def test_a_changed_script_is_refused_until_it_is_added_again(box):
    script = box.write("scribe.sh", "echo one")
    box.cli("agent", "add", "scribe", "--", "sh", "scribe.sh")
    work = {"name": "a", "agent": "scribe", "prompt": "work", "attempts": 1}
    box.pipeline({"name": "before", "run": gate("go")}, work)
    admitted = box.start()
    script.write_text("echo two")
    box.write("go", "")
    assert "has changed" in box.cli("wait", admitted, exits=1)["reason"]

    error = box.cli("run", "p", exits=1)["error"]
    assert error["message"].startswith(f"{script} has changed")
    assert doctor(box, "scribe", exits=1)["status"] == "problem"
    box.cli(*error["hint"].partition("run: cuelight ")[2].split())
    assert box.cli("wait", box.cli("retry", admitted)["id"])["output"] == "two"


@pytest.mark.slow
def test_an_upgrade_of_a_known_product_only_warns(box):
    speak = 'exec "$@"'
    program(box, box.root / "bin/gemini", speak)
    box.cli("agent", "add", "gem", "--acp", "--", "gemini", *command([{"say": '{"ok": 1}'}]))
    program(box, box.root / "bin/gemini", f"# A newer one.\n{speak}")
    box.pipeline({"name": "a", "agent": "gem", "prompt": "work"})
    run = box.cli("run", "p")
    assert run["output"] == {"ok": 1}
    assert "probably by an upgrade" in run["warnings"][0]
    assert (added(box), doctor(box, "gem")["status"]) == ({"gem": "upgraded"}, "warning")


@pytest.mark.slow
def test_nothing_is_added_unless_the_scratch_run_has_a_result(box):
    for cause, args in {
        "no licence": ["--", "sh", "-c", "echo no licence >&2; exit 4"],
        "empty": ["--", "true"],
        "timed out": ["--timeout", "100ms", "--", "sleep", "60"],
        "needed a person": ["--acp", "--", *command([{"plead": ["make"]}])],
    }.items():
        assert cause in box.cli("agent", "add", "x", *args, exits=1)["error"]["message"]
    assert not Path(Origin.here().user_config).with_name("agents.json").exists()
    assert all(run["ended_at"] for run in box.api.runs.list())


@pytest.mark.parametrize(
    ("args", "status", "cause"),
    [
        (["add", "a b", "--", "cat"], 2, "cannot be an agent's name"),
        (["add", "claude", "--", "cat"], 1, "is built in"),
        (["add", "x", "--", "./nowhere"], 1, "no executable `./nowhere`"),
        (["add", "x", "--prompt", " ", "--", "cat"], 2, "the prompt is empty"),
        (["add", "x", "--workspace", "..", "--", "cat"], 2, "overlaps"),
        (["remove", "claude"], 1, "no agent `claude` has been added"),
    ],
)
def test_bad_input_is_refused_with_its_cause(box, args, status, cause):
    assert cause in box.cli("agent", *args, exits=status)["error"]["message"]
