"""`call` and `map`."""

import psutil
import pytest

from tests.rig.sandbox import fates, gate, is_alive, until

ITEM = "echo {{ input }} >> began; [ {{ input }} != bad ] && echo '\"<{{ input }}>\"'"
HELD = f"n={{{{ input }}}}; echo $n >> began; {gate('$n')}; echo $n"


def mapping(box, items, script=ITEM, **more):
    box.pipeline({"name": "work", "run": script}, called="item")
    box.pipeline({"name": "m", "map": "item", "over": items, **more})


def test_a_child_gets_values_as_they_are_and_gives_its_last_output(box):
    skipped = {"name": "tail", "run": "echo no", "if": "false"}
    box.pipeline({"name": "show", "run": "echo '{{ input }}'"}, skipped, called="child")
    given = {"list": "{{ stages.a.output }}", "deep": [{"text": "has {{ stages.a.output }}"}]}
    box.pipeline({"name": "a", "run": "echo [1]"}, {"name": "c", "call": "child", "input": given})
    run = box.cli("run", "p")
    assert run["output"] == {"list": [1], "deep": [{"text": "has [1]"}]}
    child = box.show(run["stages"][1]["child"])
    assert (child["parent"], child["depth"], child["notices"]) == (run["id"], 1, ())
    assert [r["id"] for r in box.cli("runs")] == [run["id"]]
    assert [r["id"] for r in box.cli("runs", "--parent", run["id"])] == [child["id"]]


@pytest.mark.parametrize(("limits", "depth"), [({}, 3), ({"depth": 1}, 1)])
def test_a_pipeline_may_call_itself_down_to_the_depth_limit(box, limits, depth):
    box.pipeline({"name": "a", "run": "echo x >> began"}, {"name": "c", "call": "p"}, limits=limits)
    assert f"maximum depth of {depth}" in box.cli("run", "p", exits=1)["reason"]
    assert len(box.read("began").split()) == depth + 1


def test_a_recursion_that_ends_in_time_completes(box):
    box.pipeline({"name": "c", "call": "p", "if": "input > 0", "input": "{{ input - 1 }}"})
    assert box.cli("run", "p", "--input-file", str(box.write("n.json", 3)))["status"] == "completed"


@pytest.mark.slow
def test_cancelling_reaches_a_grandchild_and_its_processes(box):
    box.pipeline({"name": "m", "map": "item", "over": ["a", "b"], "concurrency": 2}, called="child")
    box.pipeline({"name": "work", "run": HELD}, called="item")
    box.pipeline({"name": "c", "call": "child"})
    run_id, pids = box.start(), (box.pid_at("a"), box.pid_at("b"))
    child = box.cli("cancel", run_id)["stages"][0]["child"]
    assert [run["status"] for run in box.cli("runs", "--parent", child)] == ["cancelled"] * 2
    assert not any(map(is_alive, pids))


@pytest.mark.slow
def test_a_kill_within_a_child_repeats_nothing(box):
    box.pipeline(
        {"name": "one", "run": "echo 1 >> began"}, {"name": "two", "run": HELD}, called="c"
    )
    box.pipeline({"name": "call", "call": "c", "input": "a"})
    run_id, _ = box.start(), box.pid_at("a")
    box.kill_supervisor()
    box.write("a", "")
    assert box.cli("wait", run_id)["output"] == "a"
    assert box.read("began").split() == ["1", "a"]


@pytest.mark.slow
def test_a_kill_within_a_map_repeats_no_item(box):
    mapping(box, list("abcde"), HELD, concurrency=2)
    box.write("a", "")
    run_id, _ = box.start(), box.pid_at("c")
    assert sorted(box.read("began").split()) == list("abc")
    box.kill_supervisor()
    for name in "bcde":
        box.write(name, "")
    assert box.cli("wait", run_id)["output"]["outputs"] == list("abcde")
    assert sorted(box.read("began").split()) == list("abcde")


@pytest.mark.slow
@pytest.mark.parametrize("kind", [{"call": "item"}, {"map": "item", "over": ["a"]}])
def test_a_blocked_child_blocks_its_parent_and_is_retried_through_it(box, kind):
    box.pipeline(
        {"name": "work", "run": f"[ $CUELIGHT_ATTEMPT = 2 ] || {{ {gate('a')}; }}"}, called="item"
    )
    box.pipeline({"name": "c", **kind})
    run_id, shell = box.start(), psutil.Process(box.pid_at("a"))
    box.kill_supervisor()
    wrapper = shell.parent()
    assert wrapper.cwd() == str(box.project)
    wrapper.kill()
    assert "is blocked at work" in box.cli("wait", run_id, exits=3)["reason"]
    assert [item["run_id"] for item in box.cli("inbox")] == [run_id]
    assert box.cli("retry", run_id, "--wait")["status"] == "completed"


@pytest.mark.parametrize(
    ("pace", "exits", "began"), [("fail-fast", 1, 2), ("collect-all", 1, 3), ("continue", 0, 3)]
)
def test_what_a_failed_item_does_to_a_map(box, pace, exits, began):
    mapping(box, ["a", "bad", "c"], on_item_failure=pace)
    output = box.cli("run", "p", exits=exits)["stages"][0]["output"]
    assert [result["status"] for result in output["results"]] == [
        "completed",
        "failed",
        "completed",
    ][:began]
    assert "failed: exit status 1" in output["results"][1]["error"]


def test_another_attempt_at_a_map_does_only_what_failed(box):
    script = (
        "echo {{ input }} >> began; [ {{ input }} = a ] || [ -e seen ] || { touch seen; false; }"
    )
    mapping(box, ["a", "b"], script, attempts=2, backoff=0)
    assert box.cli("run", "p")["output"]["succeeded"] == 2
    assert box.read("began").split() == ["a", "b", "b"]


@pytest.mark.slow
def test_the_cache_holds_until_an_input_a_script_or_a_named_file_changes(box):
    def resumed(*items):
        mapping(box, items, "sh work.sh", cache=["data/*"])
        return box.cli("run", "p")["output"]["resumed"]

    box.write("work.sh", "echo x >> began")
    assert (resumed(1, 2), resumed(2, 3, 1)) == (0, 2)
    box.write("work.sh", "echo y >> began")
    assert (resumed(1), resumed(1)) == (0, 1)
    box.write("data/rates", "")
    assert resumed(1) == 0


def test_a_map_over_no_list_fails_and_says_so(box):
    mapping(box, "input.rows")
    run = box.cli("run", "p", "--input-file", str(box.write("in.json", {"rows": "many"})), exits=1)
    assert (fates(run), run["reason"]) == ([("m", "failed")], "m: `over` does not lead to a list")


def test_a_maps_actors_are_bounded_by_its_concurrency(box):
    mapping(box, [f"n{n}" for n in range(500)], HELD, concurrency=3)
    box.start(), box.pid_at("n2")
    runs = next(node for node in box.cli("ps", "--actors")["children"] if node["name"] == "runs")
    assert until(lambda: len(runs["children"])) == 4
