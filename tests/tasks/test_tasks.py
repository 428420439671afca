"""Tasks, their worktrees, results and documents, and workflows."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.rig.model import API_MODEL
from tests.rig.sandbox import CUELIGHT, gate, outside_git, until

# It does what the first line of its prompt says.
SHELL = {"command": ["sh", "-c", 'read -r line; cat > "$HOME/prompt"; eval "$line" >&2 && echo {}']}
CHANGES = (
    "echo two >> kept; rm gone; mv 'old name' 'né w'; printf '\\000\\377' > data.bin; "
    "mkdir d; echo new > 'd/a b'"
)


def git(*args, **options):
    author = ["-c", "user.name=T", "-c", "user.email=t@t"]
    return subprocess.run(
        ["git", *author, *args], check=True, capture_output=True, **options
    ).stdout


@pytest.fixture(params=["repository", "folder"])
def project(box, request):
    box.config(
        agents={"sh": SHELL},
        tasks={"prefix": "SHOP"},
        worktree={"copy": [".env"], "setup": "touch built"},
    )
    for name in ("kept", "gone", "old name"):
        box.write(name, f"{name}\n")
    if request.param == "repository":
        git("init", "-q"), git("add", "."), git("commit", "-qm.")
    box.write(".env", "SECRET=1")
    return box


repository = pytest.mark.parametrize("project", ["repository"], indirect=True)


def new(box, line, *args, exits=0):
    return box.cli("task", "new", line, "--agent", "sh", *args, exits=exits)


def files(box):
    paths = (
        p
        for p in outside_git(box.project)
        if p.is_file() and not str(p.relative_to(box.project)).startswith(".")
    )
    return {str(path.relative_to(box.project)): path.read_bytes() for path in paths}


def test_a_result_is_sealed_accepted_and_applied_whole(project):
    before = files(project)
    task = new(project, f"test -e built -a -e .env && {{ {CHANGES}; echo 2 >> .env; }}", "--wait")
    assert (task["identifier"], task["status"], files(project)) == ("SHOP-1", "candidate", before)
    assert set(task["result"]["files"]) == {"kept", "gone", "old name", "né w", "data.bin", "d/a b"}
    assert [need["id"] for need in project.cli("ps")["needs"]] == ["SHOP-1"]
    assert (
        "until it is accepted"
        in project.cli("task", "apply", "shop-1", exits=1)["error"]["message"]
    )
    project.cli("task", "accept", "SHOP-1", "--digest", "stale", exits=1)
    Path(task["worktree"], "kept").write_text("slipped in after the seal")
    assert project.cli("task", "accept", task["id"])["result"]["decided_by"] == "person"
    assert project.cli("task", "apply", "SHOP-1")["status"] == "applied"
    assert files(project) == {
        "kept": b"kept\ntwo\n",
        "né w": b"old name\n",
        "data.bin": b"\0\xff",
        "d/a b": b"new\n",
    }
    assert project.read(".env") == "SECRET=1"


@pytest.mark.slow
def test_a_patch_that_would_conflict_changes_nothing(project):
    new(project, CHANGES, "--wait"), project.cli("task", "accept", "SHOP-1")
    project.write("kept", "mine\n")
    before = files(project)
    assert (
        "nothing was changed" in project.cli("task", "apply", "SHOP-1", exits=1)["error"]["message"]
    )
    assert (files(project), project.cli("task", "show", "SHOP-1")["status"]) == (before, "accepted")


@pytest.mark.slow
@repository
def test_a_revision_goes_on_from_the_last_and_keeps_its_result(project):
    new(project, "echo x >> kept", "--criterion", "it is tidy", "--wait")
    task = project.cli("task", "revise", "SHOP-1", "Once more.", "--wait")
    prompt = (project.root / "prompt").read_text()
    assert ("- it is tidy" in prompt, "sent back: Once more." in prompt) == (True, True)
    assert [result["decision"] for result in task["results"]] == ["revised", None]
    patches = (
        project.shell("task", "diff", "SHOP-1", *args).stdout for args in ([], ["--revision", "1"])
    )
    assert [patch.count("+x") for patch in patches] == [2, 1]


@pytest.mark.slow
@repository
def test_a_dirty_checkout_is_told_of_and_a_kill_loses_nothing(project):
    project.write("kept", "uncommitted")
    task = new(
        project, f"grep -q kept kept && echo done > out && cd {project.project} && {gate('go')}"
    )
    assert "will not be in the worktree: kept" in task["warnings"][0]
    project.pid_at("go"), project.kill_supervisor(), project.write("go", "")
    assert project.cli("task", "wait", "SHOP-1")["result"]["files"] == ["out"]


@pytest.mark.slow
@repository
def test_without_review_a_task_is_done_unless_it_has_a_patch_and_others_wait_for_it(project):
    assert new(project, "true", "--no-review", "--wait")["status"] == "done"
    assert new(project, "touch x", "--no-review", "--wait")["status"] == "candidate"
    assert (
        new(project, "true", "--after", "SHOP-1", "--after", "SHOP-2")["reason"]
        == "it waits for SHOP-2 (candidate)"
    )
    project.cli("task", "accept", "SHOP-2")
    assert project.cli("task", "wait", "SHOP-3")["status"] == "candidate"


@pytest.mark.slow
@repository
def test_in_a_batch_one_that_waits_for_a_person_holds_up_no_other(project):
    stages = [
        {"name": "a", "ask": "Sure?", "if": 'input == "asks"'},
        {"name": "b", "run": f"cd {project.project}; n={{{{ input }}}}; {gate('$n')}"},
    ]
    project.pipeline(*stages)
    names = [str(project.write(f"{name}.md", name)) for name in ("asks", "one", "two")]
    args = ("task", "new", "--each", *names, "--pipeline", "p")
    assert (len(project.cli(*args, "--dry-run")), project.cli("task", "list")) == (3, [])
    project.cli(*args), project.pid_at("one")
    assert [task["status"] for task in project.cli("task", "list")] == [
        "queued",
        "running",
        "blocked",
    ]
    project.write("one", ""), project.pid_at("two")
    late = project.cli(*args, "--stop-at", "2020-01-01T00:00", "--wait", exits=130)
    assert {task["reason"] for task in late} == {"it had not begun by the --stop-at time"}


@pytest.mark.slow
@repository
def test_a_second_night_takes_up_only_what_the_first_did_not_get_done(project):
    for name, line in {"a": "true", "b": "false", ".draft": "true 2", "old/c": "true 3"}.items():
        project.write(f"todo/{name}", line)
    project.write("todo/a~", "true 4"), project.write("todo/#a#", "true 5")
    args = ("task", "new", "--each", "todo", "--only-new")
    first = project.cli(*args, "--agent", "sh", "--wait", exits=1)
    assert [task["status"] for task in first] == ["candidate", "failed"]
    assert project.cli("why", "SHOP-2")["id"] == first[1]["run"]
    assert [line["text"] for line in project.cli("report")["finished"]] == ["true", "false"]
    project.write("todo/d", "tru")
    again = project.cli(*args, "--agent", "sh", "--dry-run")
    assert [each["file"] for each in again] == ["todo/b", "todo/d"]
    refusal = project.cli(*args, "--pipeline", "nope", "--dry-run", exits=2)["error"]
    assert "no pipeline `nope`" in refusal["message"]


@pytest.mark.slow
@repository
def test_gc_never_removes_work_that_is_neither_merged_nor_sealed(project):
    tasks = [new(project, "touch a", "--wait") for _ in range(3)]
    tasks.append(new(project, "touch a; false", "--wait", exits=1))
    for task in tasks[:2]:
        project.cli("task", "reject", task["id"], "--reason", "No.")
    Path(tasks[1]["worktree"], "later").touch()
    project.pipeline(
        {
            "name": "a",
            "run": "touch b; git add b; git -c user.name=T -c user.email=t@t commit -qmb",
        },
        worktree={"setup": "true"},
    )
    run = project.cli("run", "p")
    places = [*(task["worktree"] for task in tasks), run["cwd"]]
    assert [s["worktree"] for s in project.cli("gc", "--dry-run") if s["removed"]] == places[:1]
    assert all(map(os.path.isdir, places))
    git("merge", "-q", f"cuelight/{run['id']}"), project.cli("gc")
    assert list(map(os.path.isdir, places)) == [False, True, True, True, False]
    assert "new file" in project.shell("task", "diff", "SHOP-1").stdout


@pytest.mark.slow
@repository
def test_a_document_names_its_writer_and_one_of_two_racing_writers_wins(project):
    task = new(project, f"echo first | {CUELIGHT} doc put SHOP-1 Plan", "--wait")

    def put(body):
        return project.shell("doc", "put", "SHOP-1", "plan", "--base", "1", input=body).returncode

    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(put, ["second\n"] * 2)) == [0, 1]
    project.cli("doc", "restore", "SHOP-1", "plan", "1")
    history = [
        (r["body"], r["agent"], r["run"]) for r in project.cli("doc", "history", "SHOP-1", "plan")
    ]
    assert history == [
        ("first\n", None, None),
        ("second\n", None, None),
        ("first\n", "sh", task["run"]),
    ]
    assert "-second\n+first" in project.cli("doc", "diff", "SHOP-1", "plan")["diff"]


@repository
def test_delegation_has_a_depth_limit(project):
    again = project.write(
        project.root / "again",
        f"echo x >> ~/levels; {CUELIGHT} task new 'sh ~/again' --agent sh --in-place --wait",
    )
    new(project, f"sh {again}", "--in-place", "--wait", exits=1)
    assert (project.root / "levels").read_text() == "x\n" * 3


@pytest.mark.slow
def test_a_workflows_changes_are_told_once_when_its_owner_is_idle_and_its_steps_are_not(panes):
    panes.stand_in({"match": "busy", "run": gate("go")})
    (
        panes.cli("session", "start", "s", "--agent", "claude"),
        panes.cli("send", "s", "busy", "--wait"),
    )
    run_id = panes.cli("workflow", "create", "--owner", "s")["id"]
    panes.pipeline({"name": "a", "run": "true"})
    args = ("task", "new", "It.", "--pipeline", "p", "--owner", "s")
    assert panes.cli(*args, "--workflow", run_id, "--step", "one", "--wait")["notices"] == []
    for _ in range(2):
        (notice,) = panes.cli("workflow", "set-state", run_id, "blocked")["notices"]
    assert (notice["seq"], notice["delivered"], len(panes.prompts())) == (1, False, 1)
    panes.write("go", "")
    until(lambda: panes.cli("workflow", "status", run_id)["notices"][0]["delivered"])
    panes.cli("workflow", "set-state", run_id, "completed")
    until(lambda: len(panes.prompts()) == 3)
    assert (
        f'{{"type":"workflow","run_id":"{run_id}","seq":2,"state":"completed"}}'
        in panes.prompts()[2]
    )
    panes.cli("workflow", "set-state", run_id, "completed", exits=1)
    identifier = panes.cli(*args)["identifier"]
    until(lambda: f"cuelight task show {identifier}" in panes.prompts()[-1])


@pytest.mark.slow
@repository
def test_a_step_is_journaled_by_its_key_and_capped(project):
    run_id = project.cli("workflow", "create", "--max-parallel", "1")["id"]
    step = ("--workflow", run_id, "--step")
    first = new(project, gate("go"), *step, "a")
    assert new(project, gate("go"), *step, "a")["id"] == first["id"]
    assert "diverged" in new(project, "other", *step, "a", exits=1)["error"]["message"]
    new(project, "true", *step, "b", exits=75)
    project.cli("workflow", "set-state", run_id, "cancelled")
    assert project.cli("task", "wait", first["id"], exits=130)["status"] == "cancelled"


@pytest.mark.slow
@repository
def test_a_resumed_script_skips_what_is_done(project):
    script = """
import os, cuelight
with cuelight.Client() as client:
    steps = [client.step(key, f"echo {key} >> ~/ran", agent="sh") for key in "ab"]
    assert [step.result().status for step in steps] == ["candidate"] * 2
    assert os.path.exists("mended")
    client.step("c", "echo c >> ~/ran", agent="sh").result()
"""
    project.write("flow.py", script)
    failed = project.cli("workflow", "run", "flow.py", "--max-parallel", "1", exits=1)
    project.write("mended", "")
    resumed = project.cli("workflow", "run", "flow.py", "--resume", failed["id"])
    assert (
        [step["step"] for step in resumed["steps"]]
        == (project.root / "ran").read_text().split()
        == list("abc")
    )


@pytest.mark.slow
@repository
@pytest.mark.parametrize("door", ["python", "cli"])
def test_a_waiting_script_outlasts_down(project, door):
    work = gate(project.root / "go")
    step = f"cuelight.Client().step('a', {work!r}, agent='sh').result()"
    argv = [CUELIGHT, "task", "new", work, "--agent", "sh", "--wait"]
    line = step if door == "python" else f"subprocess.run({argv}, check=True)"
    project.write("flow.py", f"import cuelight, subprocess\n{line}")
    run_id = project.cli("workflow", "run", "flow.py", "--detach")["id"]
    project.pid_at(project.root / "go"), project.cli("down")
    (project.root / "go").touch()
    assert project.cli("wait", run_id)["status"] == "completed"


@pytest.mark.slow
@repository
def test_only_its_owner_or_its_starter_takes_a_tasks_notice(project):
    waited = project.cli("task", "wait", new(project, "true")["id"])
    started = new(project, "true", "--wait")
    notices = (project.cli("show", task["run"])["notices"] for task in (waited, started))
    assert [each["collected"] for (each,) in notices] == [False, True]


@pytest.mark.slow
@repository
def test_cancelling_an_ended_workflow_spares_the_run_that_resumed_it(project):
    project.write("flow.py", "raise SystemExit(1)")
    failed = project.cli("workflow", "run", "flow.py", exits=1)["id"]
    resumed = project.cli("workflow", "run", "flow.py", "--resume", failed, exits=1)["id"]
    step = f"cuelight.Client().step('a', {gate('go')!r}, agent='sh').result()"
    project.write("flow.py", f"import cuelight\n{step}")
    last = project.cli("workflow", "run", "flow.py", "--resume", resumed, "--detach")["id"]
    steps = until(lambda: project.cli("workflow", "status", last)["steps"])
    project.cli("cancel", failed, exits=1)
    assert project.cli("task", "show", steps[0]["task"])["status"] in ("queued", "running")
    project.cli("cancel", last)
    assert project.cli("task", "wait", steps[0]["task"], exits=130)["status"] == "cancelled"


@pytest.mark.slow
@repository
def test_an_urgent_task_is_the_next_to_get_an_agent(project):
    project.config(agents={"sh": SHELL | {"concurrency": 1}})
    new(project, gate("go"), "--in-place"), project.pid_at("go")
    for priority in ("low", "normal", "urgent"):
        new(project, f"echo {priority} >> order", "--in-place", "--priority", priority)
    project.write("go", "")
    until(lambda: project.read("order").split() == ["urgent", "normal", "low"])


@pytest.mark.slow
def test_a_report_says_what_finished_what_waits_and_what_it_cost(box, api):
    box.agents(writer={"provider": "openai", "model": API_MODEL})
    box.pipeline({"name": "a", "agent": "writer", "prompt": "Go."}, {"name": "b", "ask": "And?"})
    task = box.cli("task", "new", "Write.", "--agent", "writer", "--wait")
    run = box.cli("run", "p", exits=3)
    report = box.cli("report", "--since", "12h")
    assert [(r["task"], r["status"]) for r in report["finished"]] == [
        (task["identifier"], "completed")
    ]
    waiting = [(need["id"], need["whom"]) for need in report["waiting"]]
    assert waiting == [(run["id"], "person"), (task["identifier"], "person")]
    assert report["usage"]["output_tokens"] == box.show(task["run"])["usage"]["output_tokens"] + 10
    assert box.cli("report", "--since", "1ms")["finished"] == []
    assert "cost unknown\nTo count the tokens of unknown price" in box.shell("report").stdout


AS_T = "git -c user.name=T -c user.email=t@t"


@pytest.mark.slow
@repository
def test_gc_keeps_commits_nested_repositories_and_a_workers_own_tasks(project):
    child = f"{CUELIGHT} task new 'touch mine; false' --agent sh --wait; true"
    lines = [
        f"touch a; git add a; {AS_T} commit -qma; git switch -q --detach HEAD~",
        f"git switch -q --detach; touch a; git add a; {AS_T} commit -qmb; rm a",
        child,
    ]
    branch, stray, parent = (new(project, line, "--no-review", "--wait") for line in lines)
    nest = f"git init -q app; cd app; touch a; git add a; {AS_T} commit -qma"
    nested = new(project, nest, "--wait", exits=1)
    assert "`app` is a repository of its own" in nested["reason"]
    project.cli("gc")
    child = project.cli("task", "show", "SHOP-4")
    kept = [os.path.isdir(task["worktree"]) for task in (branch, stray, parent, child, nested)]
    assert (kept, child["project"]) == ([False, True, True, True, True], str(project.project))
    assert git("show", "--name-only", f"cuelight/{branch['run']}").endswith(b"a\n")


@repository
def test_a_patch_that_fails_halfway_is_undone_and_its_task_can_be_sent_back(project):
    line = "echo x >> kept; rm -f gone; mkdir -p n; echo f > n/f"
    new(project, line, "--wait"), project.cli("task", "accept", "SHOP-1")
    project.write("n", "a file, where a folder is wanted")
    before = files(project)
    project.cli("task", "apply", "SHOP-1", exits=1)
    assert files(project) == before
    assert project.cli("task", "revise", "SHOP-1", "Again.", "--wait")["status"] == "candidate"


def test_a_project_below_the_top_and_a_caller_in_a_hook(box, monkeypatch):
    box.write(
        "pk/.cuelight/config.yaml", {"agents": {"sh": SHELL}, "worktree": {"copy": ["certs"]}}
    )
    box.write(".gitignore", "*.log\ncerts")
    git("init", "-q"), git("add", "."), git("commit", "-qm.")
    box.write("pk/certs/a.pem", "pem")
    os.chdir("pk"), monkeypatch.setenv("GIT_INDEX_FILE", ".git/index")
    task = new(box, "cp certs/a.pem f.log && git add -f f.log", "--wait")
    assert task["result"]["files"] == ["pk/f.log"]


def test_an_agents_git_cannot_reach_a_project_that_has_no_commit(box):
    box.agents(sh=SHELL), git("init", "-q")
    task = new(box, f"touch a; git add -A; {AS_T} commit -qma", "--wait")
    assert (task["result"]["files"], git("rev-list", "--all")) == (["a"], b"")
