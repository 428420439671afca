"""Green means that this very code passed."""

import pytest

from tests.rig.shop import changed, checks, git

BUILD = {"name": "build", "agent": "sh", "prompt": "{{ input }}"}
TEST = {"name": "test", "run": "echo >> ~/tested; ! grep -q BROKEN f", "on_failure": "reject"}


def group(shop, *stages, **options):
    shop.box.pipeline({"group": "work", "stages": stages, "max_iterations": 2} | options)
    shop.commit()


def times_tested(shop):
    return int(shop.sh("wc -l < ~/tested"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "review",
    [
        {"agent": "sh", "prompt": "DO: echo BROKEN >> f"},
        {"run": "echo BROKEN >> f"},
        {"run": "echo BROKEN >> f; git commit -qam. --allow-empty"},
        {"run": "true", "hooks": {"after": ["echo BROKEN >> f"]}},
        {"run": "echo BROKEN >> f", "on_failure": "reject"},
    ],
)
def test_a_later_member_that_breaks_the_code_yields_no_candidate(shop, review):
    group(shop, BUILD, TEST, {"name": "review"} | review)
    task = shop.begin("cp g f; touch a", pipeline="p")
    run = shop.box.cli("wait", task["run"], exits=1)
    assert (run["status"], shop.show(task)["result"]) == ("rejected", None)


@pytest.mark.slow
@pytest.mark.parametrize(("review", "times"), [("true", 1), ("touch ignored", 1), ("touch b", 2)])
def test_a_check_runs_again_only_if_the_files_have_changed(shop, review, times):
    shop.box.write(".gitignore", "ignored")
    group(shop, BUILD, TEST, {"name": "review", "agent": "sh", "prompt": f"DO: {review}"})
    task = shop.new("touch a", pipeline="p")
    assert (times_tested(shop), checks(task), len(shop.turns())) == (times, ["test"], 2)
    (check,) = task["result"]["checks"]
    assert check["tree"] == git("rev-parse", f"{task['result']['commit']}^{{tree}}")


def test_a_member_that_runs_beside_a_check_does_not_slip_past_it(shop):
    late = "until [ -s ~/tested ]; do sleep 0.02; done; echo BROKEN >> f"
    group(shop, TEST, {"name": "late", "run": late}, mode="parallel", max_iterations=1)
    assert shop.box.cli("run", "p", exits=1)["status"] == "rejected"


@pytest.mark.slow
def test_a_result_lists_no_check_that_passed_on_other_files(shop):
    work = {"group": "work", "stages": [BUILD, TEST]}
    shop.box.pipeline(work, {"name": "after", "run": "touch b"}), shop.commit()
    task = shop.new("touch a", pipeline="p")
    assert (changed(task), checks(task)) == (["a", "b"], [])
    assert "no check has passed" in shop.box.shell("task", "show", "T-1").stdout


@pytest.mark.slow
def test_checks_that_each_change_files_do_not_repeat_for_ever(shop):
    noisy = ({"name": n, "run": f"echo x >> {n}.log", "on_failure": "reject"} for n in "ab")
    group(shop, *noisy)
    assert len(checks(shop.new("true", pipeline="p"))) == 1
