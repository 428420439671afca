"""What the CLI and the page say is true, and the next step that they give works."""

import json
import os
import pty
import re
import select
import shlex
import signal
import subprocess
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from cuelight.commands import display
from cuelight.protocol.errors import CuelightError
from cuelight.routines.rules import cron
from cuelight.web.excerpts import question, sentence
from tests.rig.sandbox import CUELIGHT, gate, until
from tests.rig.shop import Shop
from tests.rig.web import Web, furnish

ASKS = {"name": "a", "ask": {"prompt": "Which?", "options": ["red", "blue"]}}


class Terminal:
    def __init__(self, process, ours):
        self.process, self._ours, self._unread = process, ours, ""

    def shows(self, words):
        """Wait for words that come after those that were last waited for."""
        while words not in self._unread:
            assert select.select([self._ours], [], [], 30)[0], self._unread
            self._unread += os.read(self._ours, 2**16).decode(errors="replace")
        before, _, self._unread = self._unread.partition(words)
        return before

    def type(self, text):
        os.write(self._ours, text.encode())


@contextmanager
def terminal(*args):
    ours, theirs = pty.openpty()
    env = os.environ | {"TERM": "xterm", "COLUMNS": "120", "LINES": "30"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([CUELIGHT, *args], env=env, **streams) as process:
        try:
            yield Terminal(process, ours)
        finally:
            process.kill(), os.close(ours), os.close(theirs)


def quoted(text):
    return [shlex.split(command) for command in re.findall(r"`cuelight ([^`]+)`", text)]


@pytest.mark.slow
def test_bare_cuelight_says_how_things_stand_and_starts_no_supervisor(box):
    done = box.shell(cwd=box.root)
    assert (done.returncode, "no project yet" in done.stdout) == (0, True)
    assert "cuelight init" in done.stdout
    box.pipeline(ASKS)
    assert re.search(r"Nothing is running.*cuelight task new", box.shell().stdout, re.S)
    assert not box.home.path.exists()
    asked = box.cli("run", "p", exits=3)["questions"][0]
    said = box.shell().stdout
    assert re.search(f"Under way: 1 run.*NEEDS YOU.*cuelight answer {asked}", said, re.S)
    box.cli("down")
    assert "supervisor is stopped" in box.shell().stdout
    assert (box.cli()["overview"], box.has_supervisor()) == (None, False)


@pytest.mark.slow
def test_ps_watch_follows_changes_on_a_terminal(box):
    box.pipeline(ASKS)
    with terminal("ps", "--watch") as screen:
        screen.shows("No runs.")
        run_id = box.start()
        screen.shows("NEEDS YOU")
        box.api.runs.cancel(run_id)
        screen.shows("cancelled")
        screen.process.send_signal(signal.SIGINT)
        screen.shows("\x1b[?1049l")  # The screen is given back.
        assert screen.process.wait(30) == 130


@pytest.mark.slow
def test_ps_watch_prints_each_change_outlasts_a_crash_and_does_not_undo_down(box):
    argv = [CUELIGHT, "ps", "--watch", "--json"]
    with subprocess.Popen(argv, stdout=subprocess.PIPE) as watcher:
        try:
            lines = map(json.loads, watcher.stdout)
            assert next(lines)["paused"] is False
            box.kill_supervisor()
            box.api.pause()
            assert any(line["paused"] for line in lines)
            box.cli("down")
            assert list(lines)[-1]["error"]["code"] == "shutting_down"
        finally:
            watcher.kill()
    assert not box.has_supervisor()


@pytest.mark.slow
def test_a_prompt_leaves_when_its_question_is_answered_elsewhere_or_its_run_ends(box):
    box.pipeline(ASKS, {"name": "b", "ask": "Why?"}, {"name": "c", "ask": "When?"})
    with terminal("run", "p") as screen:
        screen.shows("Answer (red, blue): ")
        screen.type("bl")
        box.api.answer(box.api.questions()[0]["id"], "red")
        screen.shows("\r\x1b[K"), screen.shows("answered elsewhere"), screen.shows("Answer: ")
        screen.type("because\n")
        screen.shows("When?"), screen.shows("Answer: ")
        run = box.show(box.api.runs.list()[0]["id"])
        assert [stage["output"] for stage in run["stages"][:2]] == ["red", "because"]
        box.api.runs.cancel(run["id"])
        screen.shows("(p): cancelled")
        assert screen.process.wait(30) == 130


@pytest.mark.slow
def test_what_now_leaves_when_its_run_ends(box):
    box.pipeline({"name": "a", "run": gate("a")})
    run_id = box.start()
    box.pid_at("a"), box.reboot()
    with terminal("wait", run_id) as screen:
        screen.shows("What now?")
        screen.type("what\n")
        screen.shows("What now?")
        box.api.runs.cancel(run_id)
        screen.shows("(p): cancelled")
        assert screen.process.wait(30) == 130


@pytest.mark.slow
def test_a_failed_worktree_is_explained_and_its_next_run_is_called_a_revision(box):
    (shop := Shop(box)).commit({"f": "1"})
    shop.config(worktree={"setup": "echo no space left >&2; false"})
    task = shop.show(shop.new("echo 2 > f", "failed"))
    name, said = task["identifier"], box.shell("why", task["identifier"]).stdout
    assert "no space left" in said
    assert quoted(said.partition("Next:")[2])[-1] == ["task", "revise", name, "TEXT"]
    assert "cuelight retry" not in box.shell("show", name).stdout
    web = Web(box)
    for path in ("/", "/tasks", "/runs", f"/tasks/{name}", f"/runs/{task['run']}", "/runs/r-1"):
        assert "`" not in web.send("GET", path).text, path
    shop.config(worktree={"setup": "true"})
    shop.revise(task, "echo 3 > f")
    assert f"A revision of {name}." in box.shell("show", name).stdout
    assert "Revised as" in web.send("GET", f"/runs/{task['run']}").text
    assert "Revision of" in web.send("GET", f"/runs/{shop.show(task)['run']}").text


@pytest.mark.slow
def test_logs_suggests_a_pane_only_while_it_is_open(panes):
    panes.stand_in({"report": 1})
    panes.pipeline({"name": "b", "agent": "claude", "prompt": "Go."}, ASKS)
    run_id = panes.cli("run", "p", exits=3)["id"]
    assert "session attach" in panes.shell("logs", run_id, "--stage", "b").stderr
    assert quoted(panes.shell("logs", run_id, "--stage", "a").stderr) == [["show", run_id]]
    panes.api.runs.cancel(run_id)
    (step,) = quoted(panes.shell("logs", run_id, "--stage", "b").stderr)
    assert "Go." in panes.shell(*step).stdout
    until(lambda: panes.session(f"{run_id}-b")["state"] == "exited")
    assert "has ended" in panes.shell("session", "attach", f"{run_id}-b").stderr


def test_a_time_on_another_day_has_its_date():
    then = datetime.now(UTC) - timedelta(days=4)
    assert display.clock(then) == f"{then.astimezone():%Y-%m-%d %H:%M:%S}"
    assert re.fullmatch(r"\d\d:\d\d:\d\d", display.clock(datetime.now(UTC)))


@pytest.mark.parametrize(
    ("expression", "wrong", "right"),
    [
        ("0 9 * * sat-sun", "sat-sun", "sat,sun"),
        ("0 9 * * wed,FRI-MON", "wed,FRI-MON", "wed,fri-sat,sun-mon"),
        ("0 9 * * 6-0", "6-0", "6-7,0"),
        ("0 22-02 * * *", "22-02", "22-23,0-2"),
        ("0 9 * nov-feb *", "nov-feb", "nov-dec,jan-feb"),
    ],
)
def test_a_backward_range_in_cron_is_told_what_to_write(expression, wrong, right):
    with pytest.raises(CuelightError) as refusal:
        cron.check(expression)
    assert f"For `{wrong}`, write `{right}`." in refusal.value.hint
    cron.check(expression.replace(wrong, right))


def test_any_other_bad_field_in_cron_is_told_what_it_takes():
    with pytest.raises(CuelightError) as refusal:
        cron.check("0 9 * * someday")
    assert "takes 0 to 7, or sun to sat" in refusal.value.hint


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("try `a <b>` & `c`", "try <code>a &lt;b&gt;</code> &amp; <code>c</code>"),
        ("try `cuelight ta…", "try <code>cuelight ta…</code>"),
        ("a lone ` and\n```\nfence\n```", "a lone ` and\n```\nfence\n```"),
    ],
)
def test_the_page_shows_what_is_in_backticks_as_code(text, html):
    assert sentence(text) == html


def test_a_command_that_needs_permission_keeps_its_backticks():
    assert question("`claude` asks: echo `id` <a") == "<code>claude</code> asks: echo `id` &lt;a"


@pytest.mark.slow
def test_no_page_shows_raw_backticks(panes):
    web, raw = Web(panes), {}
    # The diff of a document shows its Markdown as it was written.
    for path in (path for path in furnish(web) if "/documents/" not in path):
        prose = re.sub(r"<(pre|textarea)\b.*?</\1>", "", web.send("GET", path).text, flags=re.S)
        raw |= dict.fromkeys(re.findall(r".{0,60}`.{0,60}", prose), path)
    assert raw == {}


@pytest.mark.slow
def test_a_request_that_a_tasks_status_rules_out_gives_a_step_that_works(box):
    (shop := Shop(box)).commit({"f": "1"})

    def step_after(verb):
        (command,) = quoted(box.cli("task", verb, "T-1", exits=1)["error"]["hint"])
        return command

    task = shop.begin(f"{gate(box.root / 'go')}; exit 1")
    wait = step_after("accept")
    box.write(box.root / "go", "")
    assert box.cli(*wait, exits=1)["status"] == "failed"
    *revise, _text = step_after("accept")
    box.cli(*revise, "DO: echo 2 > f")
    shop.wait(task)
    assert box.cli(*step_after("apply"))["status"] == "accepted"
    (apply,) = (each for each in quoted(box.shell("task", "show", "T-1").stdout) if "apply" in each)
    assert box.cli(*apply)["status"] == "applied"
    assert step_after("accept") == ["task", "new"]


@pytest.mark.slow
def test_each_step_from_a_question_to_a_comment_names_the_next(box):
    (shop := Shop(box)).commit({"f": "1"})
    box.pipeline(ASKS, {"name": "b", "run": "echo 2 > f"})
    assert "pipelines: p." in box.shell("task", "new", "Go").stderr
    assert "task new TEXT --pipeline p " in box.shell().stdout
    asked = box.shell("task", "new", "Go", "--pipeline", "p", "--wait").stdout
    *answer, _value = step = quoted(asked)[-1]
    assert quoted(box.shell("questions").stderr) == [step]
    (wait,) = quoted(box.shell(*answer, "red").stdout)
    assert box.cli(*wait)["status"] == "candidate"
    commented = box.shell("task", "comment", "T-1", "Why 2?").stdout
    assert quoted(commented) == [["task", "revise", "T-1"]]
    worktree = box.cli("task", "show", "T-1")["worktree"]
    assert worktree in commented
    box.cli("task", "discard", "T-1")
    assert worktree not in box.shell("task", "show", "T-1").stdout
    shop.config(lnd={})
    assert "did you mean `land`" in box.shell().stderr


@pytest.mark.parametrize("command", [("wait",), ("task", "wait")])
def test_a_wait_shows_progress_from_where_the_run_stands(box, command):
    shop, go = Shop(box), box.root / "go"
    shop.commit({"f": "1"})
    box.pipeline({"name": "early", "run": "echo 2 > f"}, {"name": "late", "run": gate(go)})
    task = shop.begin("", pipeline="p")
    until(lambda: [s["status"] for s in box.show(task["run"])["stages"]][1:] == ["running"])
    assert box.shell(*command, "T-1", "--timeout", "0.2").stderr == "late: running\n"
    with subprocess.Popen(
        [CUELIGHT, *command, "T-1"], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as waiting:
        assert waiting.stderr.readline() == "late: running\n"
        go.touch()
        assert waiting.stderr.read() == "late: completed\n"
    assert box.shell(*command, "T-1").stderr == ""


@pytest.mark.parametrize(
    ("stage", "given", "options"),
    [
        ({"agent": "cat", "prompt": "{{ input }}"}, [], "--input TEXT"),
        ({"run": "echo {{ input.a | upper }} {{ input.b }}"}, [], "--set a=VALUE --set b=VALUE"),
        ({"agent": "cat", "prompt": "Mend {{ input.a }}"}, ["--input", "x"], "--set a=VALUE"),
        ({"run": "echo {{ input.o.k }}"}, ["--set", "o=1"], "--input-file FILE.json"),
    ],
)
def test_a_run_that_lacked_input_is_to_be_run_with_it(box, stage, given, options):
    box.agents(cat={"command": ["cat"], "needs_report": False})
    box.pipeline({"name": "a", **stage})
    box.write("FILE.json", {"o": {"k": 1}})
    run_id = box.cli("run", "p", *given, exits=1)["id"]
    (step,) = quoted(box.cli("why", run_id)["next"])
    assert step == ["run", "PIPELINE", *options.split()]
    assert quoted(box.shell("run", "p", *given).stdout.partition("Next:")[2]) == [step]
    assert box.cli("run", "p", *step[2:])["status"] == "completed"


def test_a_run_whose_input_may_be_wrong_is_offered_a_retry_and_a_new_run(box):
    optional = "{{ input.b | default('') }} {% if input.c %}{{ input.c }}{% endif %}"
    box.pipeline({"name": "a", "run": "test -e {{ input.a }} " + optional})
    run_id = box.cli("run", "p", "--set", "a=nowhere", exits=1)["id"]
    steps = [["retry", run_id], ["run", "PIPELINE", "--input", "TEXT"]]
    for command in ("show", "why"):
        assert quoted(box.shell(command, run_id).stdout.partition("Next:")[2])[1:] == steps
