"""`--after` and `--on`: a task starts from the work that it waited for."""

import os
from pathlib import Path

import pytest

from tests.rig.shop import changed, git, refusal

pytestmark = pytest.mark.slow


def test_after_has_the_work_of_each_task_that_it_waited_for(shop):
    first, second = shop.new("echo 1 > one"), shop.new("echo 2 > two")
    third = shop.begin("cat one two > both", after=("T-1", "T-2"))
    shop.decide(first)
    assert shop.show(third)["reason"] == "it waits for T-2 (candidate)"
    shop.decide(second)
    assert changed(shop.wait(third)) == ["both"]
    assert "stands on T-1, which has not been applied" in refusal(shop.apply, third)
    shop.apply(first), shop.apply(second), shop.apply(third)
    assert Path("both").read_text() == "1\n2\n"


@pytest.mark.parametrize("then", ["true", "git commit -qam.", "echo later >> f; git commit -qam."])
def test_after_has_applied_work_once_whether_or_not_it_is_committed(shop, then):
    shop.apply(shop.new("echo x >> f")), shop.sh(then)
    second = shop.new("grep -c x f > count", after=("T-1",))
    shop.apply(second)
    assert (changed(second), Path("count").read_text()) == (["count"], "1\n")


@pytest.mark.parametrize("then", ["true", "git init -q; git add -A; git commit -qm."])
def test_tasks_stack_in_a_plain_folder_even_if_it_becomes_a_repository(shop, then):
    shop.sh("rm -rf .git")
    under = shop.new("echo 1 >> f")
    shop.sh(then)
    above = shop.new("echo 2 >> f", on="T-1")
    shop.apply(under), shop.apply(above)
    assert shop.sh("tail -2 f") == "1\n2"


def test_a_chain_runs_with_no_decision_and_applies_after_main_has_moved(shop):
    chain = [shop.begin("echo 1 >> f")]
    chain += (shop.begin(f"echo {n} >> f", on=f"T-{n - 1}") for n in (2, 3))
    assert shop.diff(shop.wait(chain[2])).endswith(" 1\n 2\n+3\n")
    shop.sh("sed -i 1s/.*/moved/ f; git commit -qam.")
    assert "Accept and apply T-1 first" in refusal(shop.apply, chain[2])
    for task in chain:
        shop.apply(task)
    assert shop.sh("head -1 f; tail -3 f").split() == ["moved", "1", "2", "3"]


def test_a_stacked_task_says_that_what_it_stands_on_was_revised_until_it_is_updated(shop):
    under = shop.new("echo old > lib")
    above = shop.new("touch app", on="T-1")
    shop.apply(shop.revise(under, "echo new > lib"))
    assert "T-1, which has been revised since" in shop.box.shell("task", "show", "T-2").stdout
    assert "cuelight task update T-2" in refusal(shop.apply, above)
    above = shop.update(above)
    assert (Path(above["worktree"], "lib").read_text(), changed(above)) == ("new\n", ["app"])
    assert shop.apply(above)["status"] == "applied"


def test_a_task_on_a_rejected_one_says_so_and_cannot_be_applied(shop):
    under = shop.new("touch lib")
    shop.new("touch app", on="T-1")
    top = shop.new("touch docs", on="T-2")
    shop.decide(under, "rejected")
    assert "stands on T-1, which was rejected" in shop.show(top)["warnings"][0]
    assert "which was rejected" in refusal(shop.apply, top)
    assert git("status", "--short") == ""


def test_a_task_cannot_be_applied_once_the_work_under_it_has_gone_from_the_files(shop):
    under = shop.new("echo x >> f")
    between, above = shop.new("touch lib", on="T-1"), shop.new("touch app", on="T-2")
    shop.apply(under), shop.apply(between), shop.sh("git checkout f")
    assert "whose work has gone from your files" in refusal(shop.apply, above)


def test_a_task_on_a_failed_one_waits_until_that_is_mended(shop):
    under = shop.new("touch lib; false", "failed")
    above = shop.begin("cp lib app", on="T-1")
    assert [need["id"] for need in shop.box.cli("ps")["needs"]].count("T-2") == 1
    shop.revise(under, "true")
    assert changed(shop.wait(above)) == ["app"]


def test_prerequisites_that_conflict_stop_the_task_before_its_work(shop):
    for word in ("one", "two"):
        shop.decide(shop.new(f"echo {word} > same"))
    task = shop.new("true", "failed", after=("T-1", "T-2"))
    assert ("conflicts with the code that" in task["reason"], len(shop.turns())) == (True, 2)


def each(shop, files, *options, exits=0):
    for name, text in files.items():
        (path := shop.box.root / "todo" / name).parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return shop.box.cli("task", "new", "--each", str(path.parent), *options, exits=exits)


def test_front_matter_chains_files_whatever_their_order(shop):
    files = {
        "a.md": "---\non: b\npriority: high\n---\nDO: cp b a",
        "b.md": "---\r\non: c.md\r\nagent: sh\r\n---\r\nDO: cp c b\r\n".encode("utf-8-sig"),
        "c.md": "---\ntitle: Another tool's\n---\nDO: touch c",
    }
    tasks = each(shop, files, "--agent", "sh", "--wait")
    assert [changed(task) for task in tasks] == [["c"], ["b"], ["a"]]
    assert (tasks[2]["priority"], tasks[2]["text"]) == ("high", "DO: cp b a")
    assert tasks[0]["text"] == files["c.md"]
    (late,) = each(shop, {"d.md": "---\nafter: [a]\n---\nDO: true"}, "--agent", "sh", "--only-new")
    assert late["after"] == ["T-3"]


def test_an_agent_in_front_matter_builds_in_the_pipeline_of_the_command(shop):
    files = {"a.md": "DO: touch a", "b.md": "---\nagent: sh\n---\nDO: touch b"}
    test = {"name": "test", "run": "test ! -e b"}
    shop.box.pipeline(test)
    refused = each(shop, files, "--pipeline", "p", exits=2)["error"]["message"]
    assert ("b.md names an agent" in refused, shop.box.cli("task", "list")) == (True, [])
    shop.box.pipeline({"name": "build", "agent": "sh", "prompt": "{{ input }}"}, test)
    tasks = each(shop, files, "--pipeline", "p", "--wait", exits=1)
    assert [(t["agent"], t["status"]) for t in tasks] == [(None, "candidate"), ("sh", "failed")]


@pytest.mark.parametrize(
    ("matter", "said"),
    [
        ("on: frist.md", "first.md"),
        ("on: second", "wait for one another"),
        ("afer: first", "after"),
        ("priority: soon", "soon"),
        ("agent: nobody", "unknown agent `nobody`"),
        ("on: [first", "second.md"),
    ],
)
def test_bad_front_matter_is_named_and_makes_no_task(shop, matter, said):
    files = {"first.md": "DO: true", "second.md": f"---\n{matter}\n---\nDO: true"}
    assert said in str(each(shop, files, "--agent", "sh", exits=2)["error"])
    assert shop.box.cli("task", "list") == []
    assert not os.path.exists(shop.box.home.worktrees)
