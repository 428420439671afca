"""The shortcut between plain stages gives just what the full rules give."""

from itertools import product

import pytest

from cuelight.agents import TRAITS
from cuelight.engine.rules import shortcut
from cuelight.engine.rules.inputs import Ended, Facts, Underway
from cuelight.engine.rules.transition import apply_in_full
from cuelight.language import expressions
from cuelight.protocol import attempts, definitions
from cuelight.protocol.definitions import Group, Limits, Loop, Part, Selection
from cuelight.protocol.mail import Cancel
from cuelight.protocol.stored import Trees
from tests.engine.test_transition import Run, stage
from tests.rig.runs import T0, in_detail

PLAIN = {
    "command": {},
    "function": {"work": definitions.Uses((Part(name="f"),))},
    "with its own context": {"context": Selection()},
    "check": {"on_failure": "reject", "attempts": 2, "backoff": 0},
}
OTHERS = {
    "agent": {"work": definitions.Headless(agent=TRAITS["claude"].default, prompt="Go.")},
    "conditional": {"condition": expressions.parse("iteration > 1")},
    "loop": {"loop": Loop(until=expressions.parse("output == 2"), max_iterations=2)},
}
ACCEPTED = attempts.Accepted({"n": 1})


def takes_shortcut(run, name="a", verdict=ACCEPTED, **facts):
    """Tell whether the shortcut ends a stage. If so, check it against the full rules."""
    given = run.state, Ended(run.assignment(name), verdict, Trees("1", "2")), Facts(now=T0, **facts)
    if step := shortcut.to_next_stage(*given):
        assert in_detail(step) == in_detail(apply_in_full(*given))
    return step is not None


def begun(*stages, **settings):
    (run := Run(*stages, **settings)).wake()
    return run


@pytest.mark.parametrize(("first", "second"), list(product(PLAIN, PLAIN)))
def test_it_is_taken_between_any_two_plain_stages(first, second):
    run = begun(stage("before"), stage("a", **PLAIN[first]), stage("b", **PLAIN[second]))
    assert takes_shortcut(run, "before")
    run.end("before", ACCEPTED)
    assert takes_shortcut(run)
    run.end("a", ACCEPTED)
    assert not takes_shortcut(run, "b")


def test_it_is_taken_after_another_attempt_a_wait_or_answers():
    run = begun(stage("a", **PLAIN["check"]), stage("b"))
    run.end("a", attempts.Misfired("exit status 1"))
    assert takes_shortcut(run)
    for standing in (attempts.Parked("later"), attempts.Answers({"go": True}), T0):
        run.give(Underway(run.assignment("a"), standing))
        assert takes_shortcut(run)


def test_it_is_not_taken_where_another_rule_has_a_say():
    a, b = stage("a"), stage("b")
    assert not any(takes_shortcut(begun(a, stage("b", **keys))) for keys in OTHERS.values())
    assert not takes_shortcut(begun(stage("a", **OTHERS["loop"]), b))
    assert not takes_shortcut(begun(Group(name="g", stages=(a, b)), stage("c")))
    assert not takes_shortcut(begun(a, b, limits=Limits(time=60)))
    assert not takes_shortcut(begun(a, b), verdict=attempts.Failed("broken"))
    assert not takes_shortcut(begun(a, b), is_paused=True)
    assert not takes_shortcut(begun(a, b), missing_workers={"f"})

    (run := begun(a, b)).give(Underway(run.assignment("a"), attempts.Blocked("pool", "none")))
    assert not takes_shortcut(run)
    late = (run := begun(a, b)).assignment("a")
    run.give(Cancel())
    assert not takes_shortcut(run)
    assert not shortcut.to_next_stage(run.state, Ended(late, ACCEPTED), Facts(now=T0))
