"""Each kind of stage on a pool, and what comes back from it."""

import json
import os
import sys

import pytest

from cuelight.testing import stand_in
from tests.rig import acp_agent
from tests.rig.model import API_MODEL, call, say
from tests.rig.sandbox import fates, gate, is_alive, until

pytestmark = pytest.mark.slow


def test_a_map_is_shared_between_two_workers_and_every_patch_lands(box, farm):
    hired = farm.hire(2)
    arrived = farm.outside("arrived")
    both = f"echo $WHO >> {arrived}; until [ $(wc -l < {arrived}) -ge 2 ]; do sleep 0.02; done"
    work = {"name": "work", "run": f"{both}; echo $WHO > item-{{{{ input }}}}; echo $WHO"}
    box.pipeline(work, called="item")
    items = list(range(1, 7))
    box.pipeline({"name": "m", "map": "item", "over": items, "concurrency": 6, "pool": farm.pool})
    run = box.cli("run", "p")
    assert run["output"]["succeeded"] == 6
    assert {box.read(f"item-{n}") for n in items} == {"w0\n", "w1\n"}
    assert len(farm.lines("arrived")) == 6
    children = box.api.runs.list(parent=run["id"])
    machines = {box.show(child["id"])["stages"][0]["machine"] for child in children}
    assert machines == {worker.machine for worker in hired}
    until(lambda: not any(list(w.home.glob("checkouts/*")) for w in hired))
    assert not any(list(worker.home.glob("uncollected/*")) for worker in hired)


def test_a_remote_builder_and_a_local_reviewer_go_round_until_the_work_is_right(box, farm):
    farm.hire(2)
    builder = stand_in(
        [
            {"match": "too short", "run": "echo three >> app.txt", "report": {"summary": "more"}},
            {"run": "echo two >> app.txt; echo $WHO > by", "report": {"summary": "built"}},
        ]
    )
    farm.configure(agents={"claude": builder})
    verdict = '{"ok": %s, "reason": "too short"}'
    review = f"grep -q three app.txt && echo '{verdict % 'true'}' || echo '{verdict % 'false'}'"
    build = {"name": "build", "agent": "claude", "prompt": "Build it.", "pool": farm.pool}
    check = {"name": "review", "run": review, "contract": {"accept_if": "output.ok"}}
    box.pipeline({"group": "loop", "stages": [build, check]})
    run = box.cli("run", "p")
    assert [status for _, status in fates(run)] == ["completed", "rejected"] + ["completed"] * 2
    assert box.read("app.txt") == "one\ntwo\nthree\n"
    assert box.read("by") in ("w0\n", "w1\n")
    assert [event["pool"] for event in box.events(run["id"], "placed")] == [farm.pool] * 2


def test_a_stage_has_its_context_and_the_workers_environment_and_never_the_callers(box, farm):
    farm.hire()
    os.environ["TOKEN"] = "the caller's secret"
    script = 'cat > context; echo "$WHO ${TOKEN-none} {{ stages.first.output }} $CUELIGHT_ATTEMPT"'
    box.pipeline({"name": "first", "run": "echo hello"}, farm.stage(script))
    run = box.cli("run", "p", "--input", "it's")
    assert run["output"] == "w0 none hello 1"
    context = json.loads(box.read("context"))
    assert (context["run_id"], context["input"]) == (run["id"], "it's")
    history = farm.server.cli("workflow", "describe", "--workflow-id", f"{run['id']}.2.1")
    assert history["workflowExecutionInfo"]["type"]["name"] == "cuelight.attempt"


def test_hooks_and_contracts_are_checked_there_and_attempts_and_loops_are_counted_here(box, farm):
    farm.hire()
    validator = {"run": "test $WHO = w0 -a $(wc -l < app.txt) -ge 3"}
    flaky = farm.stage(
        "echo again >> app.txt",
        attempts=3,
        backoff=0,
        contract={"validators": [validator]},
        hooks={"before": ["echo $WHO >> hooked"]},
    )
    counted = farm.stage("echo $CUELIGHT_ITERATION", name="count", until="output >= 2")
    slow = farm.stage("sleep 60", name="slow", timeout="0.3s", on_failure="continue")
    box.pipeline(flaky, counted, slow, farm.stage("echo oops >&2; exit 7", name="bad"))
    flaky, counted, slow, bad = box.cli("run", "p", exits=1)["stages"]
    assert (flaky["status"], flaky["attempts"], box.read("hooked")) == ("completed", 2, "w0\n")
    assert (counted["iterations"], counted["termination"]) == (2, "until-satisfied")
    assert slow["reason"].startswith("it timed out after")
    assert bad["reason"] == "exit status 7\nstderr:\noops"


def test_a_model_is_called_with_the_workers_key_and_its_doings_come_home_once(box, farm, api):
    farm.hire(**{name: os.environ.pop(name) for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL")})
    farm.configure(agents={"w": {"provider": "openai", "model": API_MODEL, "tools": ["shell"]}})
    box.pipeline({"name": "a", "agent": "w", "prompt": "Write.", "pool": farm.pool})
    box.cli("budget", "set", "agent", "w", "--tokens", "1000000")
    api.queue = [call("shell", {"command": gate(farm.outside("go"))}), say("Written.")]
    run_id = box.start()
    until(lambda: box.show(run_id)["usage"] and box.events(run_id, "tool_call"))
    box.kill_supervisor()
    farm.outside("go").touch()
    run = box.cli("wait", run_id)
    assert (run["output"], run["tool_calls"], run["usage"]["output_tokens"]) == ("Written.", 1, 20)
    told = box.events(run_id, "tool_call", "tool_result")
    assert [(event["type"], event["stage"]) for event in told] == [
        ("tool_call", "a"),
        ("tool_result", "a"),
    ]
    assert box.cli("budget", "list")[0]["used"]["tokens"] == run["usage"]["total_tokens"]
    entries = box.cli("transcript", run_id, "--stage", "a")["entries"]
    assert [e["kind"] for e in entries if e["kind"] != "prompt"] == ["call", "result", "reply"]
    assert entries[-1]["text"] == "Written."


def test_a_python_worker_is_the_workers_own(box, farm):
    plugin = box.root / "plugin"
    (plugin / "scoring-1.dist-info").mkdir(parents=True)
    (plugin / "scoring-1.dist-info/METADATA").write_text("Name: scoring\nVersion: 1\n")
    (plugin / "scoring-1.dist-info/entry_points.txt").write_text(
        "[cuelight.workers]\nscore = scoring:score\n"
    )
    (plugin / "scoring.py").write_text(
        "def score(context):\n"
        "    return [context['input'], open(context['workspace'] + '/app.txt').read()]\n"
    )
    (worker,) = farm.hire(PYTHONPATH=str(plugin))
    box.pipeline({"name": "s", "uses": "score", "pool": farm.pool})
    assert box.cli("run", "p", "--input", "x")["output"] == ["x", "one\n"]
    box.pipeline({"name": "s", "uses": "scores", "pool": farm.pool})
    reason = box.cli("run", "p", exits=1)["reason"]
    assert f"on {worker.machine}, there is no worker `scores`; did you mean `score`?" in reason


def test_an_agent_need_only_be_installed_on_the_worker_and_may_have_a_pane_there(panes, farm):
    agent = stand_in([{"run": "echo $TMUX > where", "report": {"summary": "ok"}}])
    (theirs := panes.root / "theirs").mkdir()
    (theirs / "only-there").symlink_to(sys.executable)
    agent["command"][0] = "only-there"
    path = {"PATH": f"{theirs}:{os.environ['PATH']}", "PYTHONPATH": os.pathsep.join(sys.path)}
    (worker,) = farm.hire(**path)
    farm.configure(agents={"claude": agent})
    stage = {"name": "a", "agent": "claude", "prompt": "Go.", "pool": farm.pool}
    panes.pipeline(stage | {"mode": "pane"})
    assert panes.cli("run", "p")["output"] == {"summary": "ok"}
    assert "tmux.sock" in panes.read("where")
    panes.tmux(panes.read("where").split(",")[0], "kill-server")
    agent["command"][0] = "nowhere"
    farm.configure(agents={"claude": agent})
    assert f"on {worker.machine}" in panes.cli("run", "p", exits=1)["reason"]


def test_an_agents_question_is_answered_at_home_and_holds_no_slot(box, farm):
    farm.hire()
    ask = "echo begun > notes; cuelight ask 'Which colour?' --option red --option blue"
    rules = [
        {"match": "The answer is: blue", "run": "echo blue >> notes", "report": {"summary": "b"}},
        {"run": ask, "reply": "I have asked."},
    ]
    farm.configure(agents={"claude": stand_in(rules)})
    box.pipeline({"name": "a", "agent": "claude", "prompt": "Paint.", "pool": farm.pool})
    run = box.cli("run", "p", exits=3)
    (question,) = box.cli("questions")
    assert (question["prompt"], question["run"]) == ("Which colour?", run["id"])
    box.pipeline(farm.stage("echo meanwhile"), called="other")
    assert box.cli("run", "other")["output"] == "meanwhile"
    box.kill_supervisor()
    box.cli("answer", question["id"], "blue")
    assert box.cli("wait", run["id"])["output"] == {"summary": "b"}
    assert box.read("notes") == "begun\nblue\n"


def test_what_an_agent_printed_in_each_turn_is_copied_home(box, farm):
    farm.hire()
    script = """if grep -q blue; then echo second >&2; echo '{"summary": "ok"}'
        else echo first >&2; cuelight ask 'Which colour?' > /dev/null; fi"""
    farm.configure(agents={"mine": {"product": "command", "command": ["sh", "-c", script]}})
    agent = {"name": "a", "agent": "mine", "prompt": "Paint.", "pool": farm.pool}
    box.pipeline(agent, farm.stage("true"))
    run = box.cli("run", "p", exits=3)
    box.cli("answer", box.cli("questions")[0]["id"], "blue")
    box.cli("wait", run["id"])
    said, silent = (box.shell("logs", run["id"], "--stage", name) for name in ("a", "work"))
    assert (said.stdout, said.stderr) == ('{"summary": "ok"}\n', "first\nsecond\n")
    assert (silent.returncode, silent.stdout) == (0, "")


def test_a_permission_is_put_to_the_person_at_home(box, farm):
    farm.hire()
    command = acp_agent.command([{"plead": ["make"]}, acp_agent.reports("done")])
    farm.configure(agents={"mate": {"product": "acp", "command": command}})
    box.pipeline({"name": "a", "agent": "mate", "prompt": "Go.", "pool": farm.pool})
    run = box.cli("run", "p", exits=3)
    (question,) = box.cli("questions")
    assert question["audience"] == "person"
    box.cli("answer", question["id"], "reject_once")
    assert box.cli("wait", run["id"])["status"] == "completed"
    assert box.read("chosen") == "stop\n"


def test_output_comes_back_while_it_runs_and_a_cancel_ends_its_whole_tree(box, farm):
    (worker,) = farm.hire()
    child, parent = farm.outside("child"), farm.outside("parent")
    box.pipeline(
        farm.stage(f"echo so far; touch half; setsid sh -c '{gate(child)}' & {gate(parent)}")
    )
    run_id = box.start()
    pids = box.pid_at("ignored/child"), box.pid_at("ignored/parent")
    until(lambda: box.api.runs.output(run_id, 1)["stdout"] == "so far\n")
    assert box.cli("why", run_id)["held_because"] == f"work: it is running on {worker.machine}"
    (pool,) = (pool for pool in box.cli("ps")["pools"] if pool["name"] == farm.pool)
    assert (pool["waiting"], pool["running"]) == (0, 1)
    assert pool["workers"] == [{"name": worker.machine, "slots": 1, "busy": 1}]
    assert box.cli("cancel", run_id)["status"] == "cancelled"
    assert not any(map(is_alive, pids))
    assert list(worker.home.glob("uncollected/*/half"))


def test_a_pool_with_no_worker_says_so_and_its_queue_waits(box, farm):
    box.pipeline(farm.stage(f"echo {{{{ input }}}} >> {farm.outside('ran')}"))
    kept, dropped = box.start("--input", "kept"), box.start("--input", "dropped")
    until(lambda: f"{farm.pool}  2        0        none" in box.shell("ps").stdout)
    why = box.cli("why", kept)
    assert why["held_because"] == f"work: the pool `{farm.pool}` has no worker"
    assert f"cuelight worker --pool {farm.pool}" in why["next"]
    box.cli("cancel", dropped)
    farm.hire()
    assert box.cli("wait", kept)["status"] == "completed"
    assert farm.lines("ran") == ["kept"]
