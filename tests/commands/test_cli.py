import asyncio
import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.rig.sandbox import CUELIGHT, gate, is_alive, until


@pytest.mark.slow
def test_json_and_home_work_before_or_after_the_command(box):
    env = {name: value for name, value in os.environ.items() if name != "CUELIGHT_HOME"}
    shared = ["--json", "--home", str(box.home.path)]
    before, after = box.shell(*shared, "up", env=env), box.shell("up", *shared, env=env)
    assert json.loads(before.stdout) == json.loads(after.stdout) == box.cli("up")


@pytest.mark.parametrize(
    ("args", "status", "words"),
    [
        (["rnu"], 2, "did you mean `run`"),
        (["run", "p", "--detatch"], 2, "--detach"),
        (["run", "q"], 2, "there is no pipeline `q`"),
        (["run", "p", "--meta", "{"], 2, "--meta is not JSON"),
        (["routine", "run", "r", "--payload", "\udcff"], 2, "--payload is not JSON"),
        (["run", "p", "--input", "\udcff"], 2, "not valid UTF-8"),
        (["run", "p", "--owner", "nobody"], 1, "no session `nobody`"),
        (["wait", "r-1", "--timeout", "soon"], 2, "not a duration"),
        (["show", "r-1"], 1, "no run `r-1`"),
        (["logs", "r-1"], 1, "no run `r-1`"),
        (["send", "nobody", "hi"], 1, "no session `nobody`"),
    ],
)
def test_an_error_has_a_code_a_message_and_a_hint(box, args, status, words):
    box.pipeline({"name": "a", "run": "true"})
    error = box.cli(*args, exits=status)["error"]
    assert list(error) == ["code", "message", "hint"]
    assert words in error["message"]


def test_a_near_miss_is_told_what_to_type(box):
    box.pipeline({"name": "a", "run": "true"})
    assert "the pipeline `p`" in box.cli("run", "p.yaml", exits=2)["error"]["hint"]
    error = box.cli("task", "new", "Work.", exits=2)["error"]
    assert ("both" in error["message"], "--agent" in error["hint"]) == (False, True)


@pytest.mark.slow
def test_work_that_would_never_begin_says_so(box):
    box.pipeline({"name": "a", "run": "true"}), box.write("todo/a.md", "Work.")
    assert "no trigger" in box.shell("routine", "add", "r", "--pipeline", "p").stdout
    box.cli("pause")
    task = "task new --pipeline p --in-place"
    for line in ("run p --timeout 0.1", "run p --detach", f"{task} Work.", f"{task} --each todo"):
        assert box.shell(*line.split()).stderr.count("`cuelight resume`") == 1, line


def in_a_shell(line):
    return subprocess.run(["sh", "-c", line, CUELIGHT], capture_output=True, text=True)


def test_a_deleted_folder_is_named_as_the_cause(box):
    done = in_a_shell('mkdir gone; cd gone; rm -r ../gone; exec "$0" run p')
    assert (done.returncode, "this folder has been deleted" in done.stderr) == (1, True)


def test_closed_streams_are_no_fault(box):
    box.pipeline({"name": "a", "run": "true"})
    assert in_a_shell('"$0" run p <&- >&- 2>&- && "$0" runs >&-').returncode == 0


def test_output_that_is_no_longer_kept_is_not_said_to_have_never_been(box):
    box.pipeline({"name": "a", "run": "echo hello"})
    shutil.rmtree(box.home.runs / (run_id := box.cli("run", "p")["id"]))
    assert "retention" in box.shell("logs", run_id, "--stage", "a").stderr


@pytest.mark.slow
def test_init_writes_a_pipeline_that_checks_and_overwrites_nothing(box):
    box.write("Cargo.toml", "")
    path = box.cli("init")["path"]
    assert "run: cargo test" in box.read(path)
    assert box.cli("check", "build-review")["stages"] == ["build", "test", "review"]
    box.write(path, "stages: [{name: a, rn: x}]")
    assert box.cli("init", exits=1)["error"]["code"] == "conflict"
    assert len(box.cli("check", "build-review", exits=2)["error"]["faults"]) == 2
    assert not box.home.path.exists()


@pytest.mark.slow
def test_init_writes_all_of_an_example_or_none_and_says_when_nothing_would_be_tested(box):
    mine = box.write("todo/test.md", "Mine.")
    assert "todo/test.md" in box.cli("init", "overnight", exits=1)["error"]["message"]
    assert (mine.read_text(), box.read(".cuelight/pipelines/overnight.yaml")) == ("Mine.", "")
    shutil.rmtree(mine.parent)
    mine = box.write("todo", "A list.")
    assert "nothing was written" in box.cli("init", "overnight", exits=1)["error"]["message"]
    mine.unlink()
    assert "no test command" in box.cli("init", "overnight")["warnings"][0]
    assert box.cli("check", "overnight")["stages"] == ["build", "test", "review"]
    assert "now hidden" in box.cli("init", "lead", cwd="todo")["warnings"][0]


@pytest.mark.slow
def test_off_a_terminal_progress_is_plain_lines_on_stderr(box):
    box.pipeline({"name": "a", "run": "printf '\\033]0;x\\007oops'; exit 3"})
    done = box.shell("run", "p")
    assert done.stderr.splitlines()[1:] == [
        "a: running",
        "a: failed: exit status 3 stdout: ]0;xoops",
    ]
    assert (done.returncode, "cuelight retry" in done.stdout) == (1, True)
    run_id = box.cli("runs")[0]["id"]
    assert box.shell("logs", run_id, "--stage", "a").stdout.endswith("oops")
    assert "\x1b" not in box.shell("show", run_id).stdout + box.shell("logs", run_id).stdout


def test_on_a_terminal_a_blocked_run_asks_what_to_do(panes):
    panes.pipeline({"name": "a", "run": "[ $CUELIGHT_ATTEMPT = 2 ] || kill -9 $PPID"})
    panes.tmux(panes.user_tmux, "new-session", "-d", "sh", "-c", "cuelight run p; echo is $?; cat")
    terminal = {"tmux_socket": panes.user_tmux, "pane": "%0"}
    until(lambda: "What now?" in panes.screen(terminal))
    panes.keys(terminal, "retry", "Enter")
    until(lambda: "is 0" in panes.screen(terminal))
    assert "✓ a (attempt 2)" in panes.screen(terminal)


@pytest.mark.slow
def test_the_same_key_returns_the_same_run(box):
    box.pipeline({"name": "a", "run": "echo {{ input.n }} >> effects"})
    box.write("in.yaml", "n: 1")
    args = ("run", "p", "--key", "k", "--meta", '{"by": "me"}', "--input-file", "in.yaml")
    first, second = box.cli(*args), box.cli(*args)
    assert (second["id"], second["meta"], box.read("effects")) == (first["id"], {"by": "me"}, "1\n")


@pytest.mark.slow
def test_a_time_out_leaves_the_work_going_and_an_interrupt_cancels_it(box):
    box.pipeline({"name": "a", "run": gate("go")})
    foreground = subprocess.Popen([CUELIGHT, "run", "p"], stderr=subprocess.PIPE)
    until(lambda: b"a: running" in foreground.stderr.readline())
    pid, run_id = box.pid_at("go"), box.cli("runs")[0]["id"]
    assert box.cli("wait", run_id, "--timeout", "100ms", exits=124)["status"] == "running"
    assert box.cli("retry", run_id, exits=1)["error"]["code"] == "conflict"
    assert is_alive(pid)
    foreground.send_signal(signal.SIGINT)
    foreground.communicate()
    assert (foreground.returncode, is_alive(pid)) == (130, False)


@pytest.mark.slow
def test_retrying_an_ended_run_makes_a_new_one_from_its_snapshot(box):
    second = {"name": "b", "run": "[ -e fixed ] && echo {{ stages.a.output }}"}
    second["if"] = "stages.a.status == 'completed'"
    box.pipeline({"name": "a", "run": "echo >> effects; echo 7"}, second)
    failed = box.cli("run", "p", exits=1)
    box.write("fixed", "")
    box.pipeline({"name": "edited", "run": "exit 1"})
    again = box.cli("retry", failed["id"], "--wait")
    assert [(s["status"], s["output"]) for s in again["stages"]] == [
        ("skipped", 7),
        ("completed", 7),
    ]
    assert (again["retry_of"], box.read("effects")) == (failed["id"], "\n")
    assert "a, b" in box.cli("retry", failed["id"], "--from", "c", exits=2)["error"]["hint"]
    box.cli("retry", failed["id"], "--from", "a", "--wait")
    assert box.read("effects") == "\n\n"


@pytest.mark.slow
def test_doctor_names_what_is_missing_or_would_be_billed(box):
    def findings(**options):
        return {f["check"]: f["status"] for f in box.cli("doctor", **options)}

    box.pipeline({"name": "a", "agent": "claude", "prompt": "Go."})
    assert {"claude": "warning", "pipeline p": "warning"}.items() <= findings().items()
    box.stand_in()
    trust = {"projects": {str(box.root): {"hasTrustDialogAccepted": True}}}
    box.write(box.root / "claude" / ".claude.json", trust)
    assert {status for check, status in findings().items() if "claude" in check} == {"ok"}
    assert findings(env=os.environ | {"ANTHROPIC_API_KEY": "x"})["claude billing"] == "warning"
    box.write(".cuelight/pipelines/broken.yaml", "stages: 1")
    assert findings(exits=1)["pipeline broken"] == "problem"


def supervisor_finding(box):
    return next(f for f in box.cli("doctor", exits=1) if f["check"] == "supervisor")


def test_doctor_finds_a_store_that_no_supervisor_could_open(box):
    box.write(box.home.database, "No database. " * 100)
    assert "is damaged" in supervisor_finding(box)["detail"]


@pytest.mark.slow
def test_doctor_does_not_wait_for_ever_on_a_suspended_supervisor(box):
    os.kill(pid := box.cli("up")["pid"], signal.SIGSTOP)
    try:
        assert supervisor_finding(box)["detail"] == f"pid {pid} does not answer"
    finally:
        os.kill(pid, signal.SIGCONT)


@pytest.mark.slow
def test_completion_offers_commands_pipelines_and_runs(box):
    def offered(line):
        words = {"COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
        done = box.shell(env=os.environ | words | {"_CUELIGHT_COMPLETE": "bash_complete"})
        return [entry.partition(",")[2] for entry in done.stdout.split()]

    box.pipeline({"name": "a", "run": "true"})
    assert "_CUELIGHT_COMPLETE" in box.shell("completion", "bash").stdout
    assert (offered("cuelight ru"), offered("cuelight run p")) == (["run", "runs"], ["p"])
    assert (offered("cuelight show r"), box.home.path.exists()) == ([], False)
    run_id = box.start()
    assert offered("cuelight show r") == [run_id]


def test_everyday_commands_import_nothing_slow(box):
    box.pipeline({"name": "a", "run": "true"})
    for args in (["ps"], ["run", "p"], ["session", "list"]):
        argv = [sys.executable, "-X", "importtime", "-m", "cuelight", *args]
        lines = subprocess.run(argv, capture_output=True, text=True, check=True).stderr.splitlines()
        imported = {line.rpartition("|")[2].strip() for line in lines}
        assert not imported & {"asyncio", "structlog", "pykka", "rich", "jinja2", "ruamel.yaml"}


@pytest.mark.parametrize("with_tmux", [True, False])
def test_the_demo_plays_the_story_and_leaves_nothing(request, box, with_tmux):
    if with_tmux:
        request.getfixturevalue("panes")
    else:
        (box.root / "bin" / "tmux").unlink(missing_ok=True)
    (box.root / "tmp").mkdir()
    done = box.shell("demo", "--json", env=os.environ | {"TMPDIR": str(box.root / "tmp")})
    run = json.loads(done.stdout)
    assert [stage["status"] for stage in run["stages"]].count("rejected") == 1
    assert (done.returncode, run["notices"][0]["delivered"]) == (0, with_tmux)
    assert ("headless" in done.stderr, "cuelight init" in done.stderr) == (not with_tmux, True)
    assert "(HEAD -> main)" in done.stderr
    assert "Cuelight-Task: SITE-1" in done.stderr
    assert (list((box.root / "tmp").iterdir()), box.home.path.exists()) == ([], False)


def test_serve_runs_in_the_foreground_until_it_is_signalled(box):
    with subprocess.Popen([CUELIGHT, "serve"], stderr=subprocess.PIPE) as serving:
        assert json.loads(serving.stderr.readline())["event"] == "up"
        assert box.cli("up")["pid"] == serving.pid
        serving.terminate()
        serving.communicate()
    assert (serving.returncode, box.home.socket.exists()) == (0, False)


async def test_a_runs_end_does_not_wait_for_its_batch_of_events(box, host, monkeypatch):
    monkeypatch.setattr("cuelight.engine.handlers.events._BATCH_DELAY", 600)
    box.pipeline({"name": "a", "run": gate("go")}, {"name": "b", "run": "true"})
    argv = [CUELIGHT, "run", "p"]
    cli = await asyncio.create_subprocess_exec(*argv, stderr=subprocess.PIPE)
    async with asyncio.timeout(30):
        await cli.stderr.readuntil(b"\na: ")
        box.write("go", "")
        assert await cli.wait() == 0
