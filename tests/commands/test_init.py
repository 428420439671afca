"""`init` fits what it writes to the project and its agents, and `doctor --try` tries that."""

import json
import os
import re
import signal
import subprocess

import jsonschema
import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

from cuelight.commands import examples
from cuelight.commands.project import init, project_here
from cuelight.commands.survey import BUILT_IN
from tests.rig.sandbox import CUELIGHT, gate, is_alive, until
from tests.rig.shop import Shop, git


def install(box, *agents):
    for name in agents:
        box.write(box.root / "bin" / name, "#!/bin/sh\n").chmod(0o755)


def run_init(*args):
    return json.loads(CliRunner().invoke(init, ["--json", *args], catch_exceptions=False).stdout)


@pytest.mark.parametrize("agent", BUILT_IN)
def test_each_example_uses_the_one_agent_that_is_installed_and_fits_its_schema(box, agent):
    install(box, agent), box.write("Cargo.toml", "")
    for example in examples.NAMES:
        written = run_init(example)
        assert set(written["chosen"]["agents"].values()) == {agent}
        assert set(re.findall(r"--agent (\w+)", str(written["next"]))) <= {agent}
    for name in project_here().pipelines():
        assert project_here().load(name).pipeline.stages
    for path in box.project.glob(".cuelight/**/*.yaml"):
        text = path.read_text()
        assert set(re.findall(r"agent: (\w+)", text)) <= {agent}
        assert "make test" not in text
        pointer = re.match(r"# yaml-language-server: \$schema=([.\w][\w./]+)\n", text)[1]
        schema = (path.parent / pointer).read_text()
        assert str(box.root) not in schema
        jsonschema.validate(YAML(typ="safe").load(text), json.loads(schema))


def test_it_finds_the_tests_the_set_up_and_the_files_to_copy(box):
    install(box, "claude", "codex")
    box.write("package.json", {"scripts": {"test": "tape"}, "devDependencies": {"tape": "5"}})
    files = {"package-lock.json": "{}", ".gitignore": ".env\n.env.production\n", ".env.test": ""}
    Shop(box).commit(files | {".env": "A=1", ".env.production": "A=2"})
    os.remove(".cuelight/config.yaml")
    assert run_init("overnight")["chosen"] == {
        "agents": {"build": "claude", "review": "codex"},
        "test": "npm test",
        "check": "npm test",
        "setup": "npm ci",
        "copy": [".env"],
    }
    config = project_here().config()
    assert (config.isolation.copy, config.isolation.setup) == ((".env",), "npm ci")
    assert (config.land.check, config.agents["claude"].permission_mode) == ("npm test", None)


def test_it_gives_permissions_only_where_the_user_has_not_decided(box):
    install(box, "claude", "codex"), box.write("go.mod", "")
    mine = {"agents": {"codex": {"permission_mode": "read-only"}}}
    box.write(box.root / ".config/cuelight/config.yaml", mine)
    run_init()
    claude, codex = map(project_here().config().agents.get, ("claude", "codex"))
    assert (claude.permission_mode, claude.allow) == ("acceptEdits", ("Bash(go test ./... *)",))
    assert codex.permission_mode == "read-only"


def test_it_keeps_a_config_and_takes_the_test_command_from_it(box):
    install(box, "claude")
    check = "echo 'a: b' # c\nexit 0"
    mine = box.write(".cuelight/config.yml", text := json.dumps({"land": {"check": check}}))
    written = run_init()
    assert (mine.read_text(), box.read(".cuelight/config.yaml")) == (text, "")
    assert "permission_mode: acceptEdits" in written["warnings"][0]
    assert "allow" not in written["warnings"][0]
    assert YAML().load(box.read(written["path"]))["stages"][0]["stages"][1]["run"] == check


def tried(box, *options, exits=0):
    findings = box.cli("doctor", *options, exits=exits)
    return {f["check"]: f for f in findings if f["check"] in ("worktree", "check")}


def assert_nothing_is_left(box):
    assert (len(git("worktree", "list").splitlines()), git("status", "--short")) == (1, "")
    assert git("for-each-ref", "--format=%(refname)") == "refs/heads/main"
    assert not list(box.home.path.glob("trials/*"))
    assert not box.home.database.exists()


@pytest.mark.slow
def test_doctor_runs_the_projects_commands_only_when_asked_and_leaves_nothing(box):
    shop, log = Shop(box), box.root / "log"
    mine = {"notify": {"command": ["sh", "-c", f"echo pushed >> {log}"]}}
    box.write(box.root / ".config/cuelight/config.yaml", mine)
    worktree = {"setup": f"echo setup >> {log}; touch built", "teardown": f"echo down >> {log}"}
    land = {"check": "cat built .env && touch litter"}
    shop.config(worktree=worktree, land=land)
    shop.commit({".gitignore": ".env\n.cuelight\n", ".env": "A=1"})
    assert land["check"] in tried(box)["worktree"]["hint"]
    assert not log.exists()

    failed = tried(box, "--try", exits=1)
    assert (failed["worktree"]["status"], failed["check"]["status"]) == ("ok", "problem")
    assert ".env: No such file" in failed["check"]["detail"]
    shop.config(worktree=worktree | {"copy": [".env"]}, land=land)
    assert tried(box, "--try")["check"]["status"] == "ok"
    assert log.read_text().split() == ["setup", "down"] * 2
    shop.config(worktree={"setup": "echo no disk >&2; exit 3"}, land=land)
    (finding,) = tried(box, "--try", exits=1).values()
    assert "no disk" in finding["detail"]
    assert_nothing_is_left(box)


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_slow_check_is_stopped_and_cleared_away(box, ending):
    shop = Shop(box)
    shop.config(land={"check": gate(box.project / ".git/slow")}), shop.commit()
    with subprocess.Popen([CUELIGHT, "doctor", "--try"], stdout=subprocess.DEVNULL) as doctor:
        pid = box.pid_at(".git/slow")
        doctor.send_signal(ending)
    if ending == signal.SIGKILL:
        *_, last = tried(box, "--try", "--timeout", "1s").values()
        assert (last["status"], "--timeout" in last["hint"]) == ("warning", True)
    until(lambda: not is_alive(pid))
    assert_nothing_is_left(box)
