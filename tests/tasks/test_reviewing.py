"""What a reviewer reads first, comments that reach the agent, and `cuelight review`."""

import pytest

from cuelight.testing import stand_in
from tests.rig.reviewing import prompt, shop_with_reviewers
from tests.rig.sandbox import until
from tests.rig.shop import refusal

pytestmark = pytest.mark.slow


@pytest.fixture
def shop(box):
    return shop_with_reviewers(box)


def test_a_task_opens_with_the_builders_words_the_verdict_the_counts_and_the_cost(box, shop):
    task = shop.new("echo 1 >> f", pipeline="p")
    lines = box.shell("task", "show", "T-1").stdout.splitlines()
    assert lines[2:5] == [
        "Summary: The **discount** now comes before tax.",
        "Verdict: approved, by review (critic)",
        "         Rounding is kept.",
    ]
    assert (lines[5][:24], lines[6][:16]) == ("Checks:  test: 2 passed ", "Cost:    unknown")
    shop.sh("echo 2 >> f", cwd=task["worktree"])
    result = shop.reseal(task)["result"]
    assert (result["summary"], result["verdicts"], result["checks"]) == (lines[2][9:], [], [])


def test_a_test_runners_header_is_no_summary_and_the_cost_covers_all_revisions(box, panes, shop):
    tests = {"name": "test", "run": "echo '== session starts =='; echo '== 297 passed in 1s =='"}
    box.pipeline({"name": "build", "run": "echo 1 >> f"}, tests)
    shop.new("true", pipeline="p")
    shown = box.shell("task", "show", "T-1").stdout
    assert ("test: 297 passed" in shown, "starts ==\n" in shown) == (True, False)
    shop.config(agents={"claude": stand_in([{"report": {"done": 2}}])})
    task = shop.wait(box.api.tasks.new("It.", agent="claude"))
    once = task["usage"]["total_tokens"]
    total = shop.revise(task, "true")["usage"]["total_tokens"]
    shown = box.shell("task", "show", "T-2").stdout
    assert ("Summary: - done: 2" in shown, f"; {total:,} tokens" in shown) == (True, True)
    assert total > once


def test_review_pages_a_long_diff_on_a_terminal(panes, shop):
    shop.new("seq 300 > long")
    review = "PAGER='tail -n 3' cuelight review; echo is $?; cat"
    panes.tmux(panes.user_tmux, "new-session", "-d", "sh", "-c", review)
    terminal = {"tmux_socket": panes.user_tmux, "pane": "%0"}
    until(lambda: "[q]uit?" in panes.screen(terminal))
    assert ("300 +300" in panes.screen(terminal), "+290" in panes.screen(terminal)) == (True, False)
    panes.keys(terminal, "accept", "Enter")
    until(lambda: "is 0" in panes.screen(terminal))
    assert "T-1 is accepted" in panes.screen(terminal)


def test_comments_reach_the_agent_once_with_their_file_line_and_code(box, shop):
    task = shop.new("sed -i.x 's/^line 3$/$(third) {{ 3 }}/' f; rm f.x")
    assert "say what should be different" in refusal(shop.do, "revise", task)
    box.cli("task", "comment", "T-1", "Why this?", "--at", "./f:3")
    box.cli("task", "comment", "T-1", "Keep it.", "--at", "f:3", "--removed")
    shop.do("comment", task, "Untouched, but wrong.", at="cart.py:6")
    regretted = shop.do("comment", task, "Never mind.")["comments"][-1]["id"]
    box.cli("task", "uncomment", "T-1", str(regretted))
    shop.do("comment", task, "And in general. DO: echo more >> f")
    for at, words in {
        "f": "as in `src/cart.py:12`",
        "f:0": "as in `src/cart.py:12`",
        "f:21": "has no line 21: it ends at 20",
        "nowhere:1": "has no file `nowhere`",
        "../f:1": "from the top of the project",
    }.items():
        assert words in refusal(shop.do, "comment", task, "x", at=at)

    assert box.cli("task", "revise", "T-1", "--wait")["revision"] == 2
    told = prompt(shop)
    assert "on f:3:\n> $(third) {{ 3 }}\nWhy this?" in told
    assert "on f:3, a line that the work removed:\n> line 3\nKeep it." in told
    assert "on cart.py:6:\n>     return sum(prices)\n" in told
    assert (told.count("And in general."), "Never mind." in told) == (1, False)
    states = [comment["state"] for comment in shop.show(task)["comments"]]
    assert states == ["sent", "sent", "sent", "withdrawn", "sent", None]

    shop.do("comment", task, "An old line.", at="f:20", revision=1)
    shop.revise(task, "false", "failed")
    assert ("Why this?" in prompt(shop), "as numbered in revision 1" in prompt(shop)) == (
        False,
        True,
    )
    shop.revise(task, "true")
    assert (
        prompt(shop).count("An old line.") == 1
    )  # The failed revision had used it up for nothing.


def test_review_steps_through_the_candidates(box, shop):
    assert "Nothing waits" in box.shell("review").stdout
    tasks = [shop.begin(f"echo {name} > {name}") for name in "abcde"]
    for task in tasks:
        shop.wait(task)
    answers = ["what", "a", "c", "b:9", "Rename it.", "b:1", "r", "", "j", "No.", "s", "l"]
    done = box.shell("review", input="\n".join(answers) + "\n")
    assert (done.returncode, "`b` has no line 9" in done.stderr) == (0, True)
    assert "── 1 of 5 ──\nT-1 (sh): candidate" in done.stdout
    assert "a  +1 -0, new\n       @@ -0,0 +1,1 @@\n     1 +a\n" in done.stdout
    assert shop.wait(tasks[1])["revision"] == 2
    assert "on b:1:\n> b\nRename it." in prompt(shop)
    statuses = [shop.show(task)["status"] for task in tasks[:4]]
    assert statuses == ["accepted", "candidate", "rejected", "candidate"]
    assert box.api.tasks.landed("T-5")[0]["status"] == "landed"
