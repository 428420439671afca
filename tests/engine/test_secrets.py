"""A secret from a run's environment is in no reason, event, notice or backup."""

import os

import pytest

from cuelight.language.redaction import Redactor
from tests.rig.model import API_MODEL
from tests.rig.sandbox import until

SECRET = "s3cr3t/Välue+1"


def backup_of(box):
    box.cli("backup", str(file := box.root / "backup.db"))
    return file.read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [
        {"run": "set -x; false --token $DEPLOY_TOKEN", "attempts": 2, "backoff": 0.01},
        {"run": "echo $DEPLOY_TOKEN; false", "on_failure": "reject"},
        {"run": "echo $DEPLOY_TOKEN; yes | head -c 3992; false"},
        {"run": "true", "hooks": {"after": [{"run": "env; false", "on_failure": "reject"}]}},
        {"run": "false", "hooks": {"before": [{"run": "env; false", "on_failure": "warn"}]}},
        {"run": "true", "contract": {"validators": ["env; false"]}},
        {"agent": "noisy", "prompt": "Go."},
    ],
)
def test_what_a_failure_quotes_is_stored_without_it(box, keys):
    os.environ["DEPLOY_TOKEN"] = SECRET
    box.agents(noisy={"command": ["sh", "-c", "echo $DEPLOY_TOKEN >&2; false"]})
    box.pipeline({"name": "a"} | keys)
    run = box.cli("run", "p", exits=1)
    assert "***" in box.shell("--json", "logs", run["id"]).stdout
    assert SECRET[-6:].encode() not in backup_of(box)


def test_an_output_goes_on_whole_but_its_event_hides_it(box):
    os.environ["DEPLOY_TOKEN"] = SECRET
    same = '[ {{ stages.a.output }} = "$DEPLOY_TOKEN" ]'
    box.pipeline({"name": "a", "run": "echo $DEPLOY_TOKEN"}, {"name": "b", "run": same})
    events = box.events(box.cli("run", "p")["id"], "stage")
    assert [event["output"] for event in events if event["output"]] == ["***"]


@pytest.mark.parametrize("more", [[], [{"name": "d", "run": "true"}]])
@pytest.mark.parametrize("env", [None, {"DEPLOY_TOKEN": "another one"}])
async def test_a_function_has_its_hosts_secrets_whatever_its_runs_environment(host, env, more):
    os.environ["DEPLOY_TOKEN"] = SECRET

    def refuse(context):
        raise ValueError(f"{SECRET} was refused")

    host.register("say", lambda context: SECRET), host.register("refuse", refuse)
    stages = [{"name": "a", "uses": "say"}, {"name": "b", "uses": "refuse"}, *more]
    run = await host.start_run({"stages": stages}, env=env)
    record, events = await run.result(), [event async for event in run.events()]
    assert record.output == SECRET
    assert "*** was refused" in record.reason
    assert SECRET not in repr([events, await host.inbox()])


@pytest.mark.slow
def test_nor_is_it_in_a_dialog_that_a_pane_shows(panes):
    os.environ["DEPLOY_TOKEN"] = SECRET
    asks = "printf '> '; read line; echo Use $DEPLOY_TOKEN? [y/n]; read line"
    screen = {"input": "> ", "blocked": "Use .*"}
    panes.agents(asker={"command": ["sh", "-c", asks], "mode": "pane", "screen": screen})
    panes.cli("session", "start", "s", "--agent", "asker"), panes.cli("send", "s", "Go")
    until(lambda: "***" in (panes.cli("session", "show", "s")["reason"] or ""))
    assert SECRET[-6:].encode() not in backup_of(panes)


def test_nor_is_it_in_what_a_routines_check_says(box):
    os.environ["DEPLOY_TOKEN"] = SECRET
    box.pipeline({"name": "a", "run": "true"})
    check = ("--check", "echo $DEPLOY_TOKEN >&2; exit 9", "--env", "DEPLOY_TOKEN")
    box.cli("routine", "add", "r", "--pipeline", "p", *check), box.shell("routine", "run", "r")
    assert box.cli("routine", "history", "r")[0]["reason"] == "its check exited 9: ***"


@pytest.mark.parametrize("state", ["completed", "failed", "cancelled"])
def test_an_ended_workflow_leaves_no_environment(box, state):
    box.cli("workflow", "set-state", box.cli("workflow", "create")["id"], state)
    assert list(box.home.environments.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "value", "printed", "stored"),
    [
        ("MYKEY", "abc def", "x=abc def;", "x=***;"),
        ("db_password", "p@ss word", "p%40ss%20word cEBzcyB3b3Jk", "*** ***"),
        ("DATABASE_URL", "postgres://me:hunter22@db/x", "login hunter22 at db", "login *** at db"),
        ("REDIS_URL", "redis://:hunter22@db/0", "at redis://:hunter22@db", "at redis://:***@db"),
        ("DB_URL", "postgres://me:hunt/er+22@db/x", "me:hunt/er+22@db", "me:***@db"),
        ("REMOTE", f"https://{'t0' * 10}@git/r.git", f"//{'t0' * 10}@git", "//***@git"),
        ("REGISTRY", "https://host:4873/packages/@scope", "4873/packages/", None),
        ("DB_PASSWORD", "it's secret", "+ false 'it'\\''s secret'", "+ false '***'"),
        ("API_TOKEN", "hunter2233", "Basic YXBpOmh1bnRlcjIyMzM=", "Basic YXBpOm***M="),
        ("ANYTHING", "ghp_" + "a1" * 18, "ghp_" + "a1" * 18, "***"),
        ("SIGNING_KEY", "first line of it\nsecond line of it", "> second line of it", "> ***"),
        ("API_KEY", "test", "the test failed", None),
        ("SSH_AUTH_SOCK", "/run/agent.sock", "/run/agent.sock", None),
        ("TOKEN_FILE", "/etc/my-token", "/etc/my-token", None),
        ("GIT_AUTHOR_NAME", "A. Person", "A. Person", None),
        ("MAX_TOKENS", "1000000", "1000000", None),
    ],
)
def test_which_values_are_secrets(name, value, printed, stored):
    assert Redactor({name: value}).text(printed) == (stored or printed)


@pytest.mark.slow
def test_one_that_is_written_in_a_servers_settings_reaches_it_but_is_not_stored(box, api):
    command = ["sh", "-c", "echo $API_TOKEN > seen"]
    box.config(
        agents={"writer": {"provider": "openai", "model": API_MODEL, "tools": ["mine"]}},
        mcp_servers={"mine": {"command": command, "env": {"API_TOKEN": SECRET}}},
    )
    box.pipeline({"name": "a", "agent": "writer", "prompt": "Go."}), box.shell("run", "p")
    assert (box.read("seen"), SECRET.encode() in backup_of(box)) == (f"{SECRET}\n", False)
