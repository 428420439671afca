"""What a stage is given, its hooks, and the parts of a contract that run something."""

import subprocess

import pytest

from tests.rig.sandbox import fates, gate

ECHO = {"command": ["sh", "-c", "cat > prompt; echo {}"]}


def test_a_stage_gets_what_it_chooses_and_no_more(box):
    box.write("notes.txt", "bring rope")
    box.write(".cuelight/packs/guide.yaml", {"files": ["notes.txt"]})
    context = {"include": ["previous_output", "startup"], "packs": ["guide"]}
    earlier = {"name": "a", "run": "echo 1"}, {"name": "b", "run": "echo {{ startup.where }}"}
    box.pipeline(
        *earlier, {"name": "c", "run": "cat", "context": context}, startup={"where": "echo N"}
    )
    run = box.cli("run", "p", "--input", "secret")
    pack = {"name": "guide", "sections": [{"title": "notes.txt", "content": "bring rope"}]}
    assert run["output"] == {"startup": {"where": "N"}, "outputs": {"b": "N"}, "packs": [pack]}
    assert [name for name, _ in fates(run)] == ["a", "b", "c"]
    assert set(box.events(run["id"], "context")[0]["sizes"]) == {"startup", "outputs", "packs"}


def test_an_agent_gets_its_instructions_skills_and_the_invariants(box):
    box.agents(echo=ECHO | {"system": "Be brief.", "skills": ["tidy"]})
    box.write(".cuelight/skills/tidy/SKILL.md", "---\nname: tidy\n---\nKeep it tidy.")
    box.write(".cuelight/invariants.md", "Never push.")
    box.pipeline({"name": "a", "agent": "echo", "prompt": "Go."})
    box.cli("run", "p")
    assert box.read("prompt").startswith("Be brief.\n\nKeep it tidy.\n\nNever push.\n\nGo.")


def test_a_pack_cannot_reach_outside_by_a_link(box):
    (box.project / "notes.txt").symlink_to(box.write(box.root / "private", "secret"))
    box.write(".cuelight/packs/guide.yaml", {"files": ["notes.txt"]})
    box.pipeline({"name": "a", "run": "cat", "context": {"packs": ["guide"]}})
    assert "outside the workspace" in box.cli("run", "p", exits=1)["reason"]


def test_a_failed_startup_command_ends_the_run_unless_it_is_optional(box):
    box.pipeline({"name": "a", "run": "true"}, startup={"x": "exit 3"})
    assert "`x` failed: exit status 3" in box.cli("run", "p", exits=1)["reason"]
    box.pipeline({"name": "a", "run": "true"}, startup={"x": {"run": "exit 3", "required": False}})
    assert "`x` failed" in box.events(box.cli("run", "p")["id"], "warning")[0]["text"]


def test_every_breach_is_told_to_the_next_attempt(box):
    script = (
        "cat > seen; [ $CUELIGHT_ATTEMPT = 1 ] && echo {} || { touch out.txt; echo '{\"n\": 1}'; }"
    )
    validators = [
        "grep -q n || { echo no-n; exit 1; }",
        {"run": 'echo {\\"valid\\": $(test -e out.txt && echo true || echo false)}'},
    ]
    contract = {"required": ["n"], "validators": validators, "files": ["*.txt"]}
    box.pipeline({"name": "a", "run": script, "contract": contract, "attempts": 2, "backoff": 0})
    run = box.cli("run", "p")
    (fault,) = run["stages"][0]["faults"]
    for words in ("'n' is a required property", "no-n", '"valid": false', "`*.txt`"):
        assert words in fault
    retry = box.events(run["id"], "stage")[1]
    assert (retry["attempt"], retry["max_attempts"], retry["output"]) == (2, 2, {})


@pytest.mark.parametrize(
    ("point", "on_failure", "status", "attempts"),
    [
        ("before", "fail", "failed", 0),
        ("before", "reject", "rejected", 0),
        ("after", "fail", "failed", 1),
        ("after", "reject", "rejected", 1),
        ("after", "warn", "completed", 1),
    ],
)
def test_what_a_failed_hook_does(box, point, on_failure, status, attempts):
    hooks = {point: [{"run": "false", "on_failure": on_failure}]}
    box.pipeline({"name": "a", "run": "echo 1", "hooks": hooks, "attempts": 3})
    (stage,) = box.cli("run", "p", exits=int(status != "completed"))["stages"]
    assert (stage["status"], stage["attempts"], stage["output"]) == (
        status,
        attempts,
        attempts or None,
    )


@pytest.mark.slow
def test_a_hook_runs_once_through_attempts_and_a_kill(box):
    hooks = {"before": ["echo b >> ran"], "after": [f"echo {{{{ output }}}} >> ran; {gate('go')}"]}
    script = "[ $CUELIGHT_ATTEMPT = 2 ] && echo '$(touch pwned)'"
    box.pipeline({"name": "a", "run": script, "hooks": hooks, "attempts": 2, "backoff": 0})
    run_id, _ = box.start(), box.pid_at("go")
    box.kill_supervisor()
    box.write("go", "")
    box.cli("wait", run_id)
    assert box.read("ran") == "b\n$(touch pwned)\n"


@pytest.mark.slow
def test_a_stages_time_out_does_not_cut_its_validator_short(box):
    box.pipeline(
        {"name": "a", "run": "true", "timeout": "1s", "contract": {"validators": ["sleep 1.5"]}}
    )
    assert box.cli("run", "p")["status"] == "completed"


@pytest.mark.slow
def test_a_retry_runs_the_startup_again_and_a_parallel_group_whole(box):
    members = [{"name": "x", "run": "echo x >> ran"}, {"name": "y", "run": "[ -e mended ]"}]
    group = {"group": "g", "mode": "parallel", "on_failure": "collect-all", "stages": members}
    box.pipeline({"name": "a", "run": "echo a >> ran"}, group, startup={"s": "echo s >> ran"})
    failed = box.cli("run", "p", exits=1)
    box.write("mended", "")
    again = box.cli("retry", failed["id"], "--from", "y", "--wait")
    assert fates(again) == [("a", "skipped"), ("x", "completed"), ("y", "completed")]
    assert box.read("ran").split() == ["s", "a", "x", "s", "x"]


def test_a_run_can_work_in_a_fresh_clone(box):
    source = box.write("a $(touch pwned)/file", "from the clone").parent
    for args in (
        ["init", "-q"],
        ["add", "."],
        ["-c", "user.name=T", "-c", "user.email=t@t", "commit", "-qm."],
    ):
        subprocess.run(["git", *args], cwd=source, check=True)
    box.pipeline({"name": "a", "run": "cat file"})
    run = box.cli("run", "p", "--repo-url", str(source))
    assert (run["output"], list(box.root.rglob("pwned"))) == ("from the clone", [])
    assert (
        "could not be cloned"
        in box.cli("run", "p", "--repo-url", "--help", exits=1)["error"]["message"]
    )


def test_check_draws_the_plan_with_its_limits(box):
    box.pipeline({"name": "work", "run": "true"}, called="item")
    each = {"name": "m", "map": "item", "over": "input", "concurrency": 4}
    box.pipeline({"name": "a", "run": 'echo "hi"'}, each, limits={"tokens": 5000})
    tree = box.shell("check", "p").stdout
    assert "p (time: no limit, tokens: 5,000, depth: 3, agents at once: 8)" in tree
    assert "└─ m: item for each item, 4 at once  [1 attempt of 1d]" in tree
    chart = box.shell("check", "p", "--mermaid").stdout.splitlines()
    assert {"flowchart TD", '    n3["a: echo #34;hi#34;"]', "    n3 --> n4", "  n4 -.-> n2"} <= set(
        chart
    )


@pytest.mark.parametrize(
    ("contract", "exits"),
    [
        ({"files": ["dist/**"]}, 1),
        ({"files": ["*.{sh,md}"]}, 0),
        ({"validators": ["""echo checking; echo '{"valid": false}'"""]}, 1),
    ],
)
def test_a_check_passes_only_on_what_is_there(box, contract, exits):
    box.pipeline({"name": "a", "run": "touch a.md", "contract": contract})
    assert box.cli("run", "p", exits=exits)["stages"][0]["attempts"] == 1
