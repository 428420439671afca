"""A seeded share of the faults that `make soak` deals at every point."""

import pytest

from tests.faults import stories
from tests.rig.ordeal import kills, nursery, once, play

WITHOUT_PANES = (stories.commands, stories.cancelling, stories.questions, stories.apply)


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.fixture(scope="module")
def bear():
    with nursery() as bear:
        yield bear


@pytest.mark.parametrize(
    ("story", "seed"),
    [
        *((story, 0) for story in (*WITHOUT_PANES, stories.firings)),
        *(slow(story, 1) for story in stories.STORIES),
        *(slow(story, seed) for story in WITHOUT_PANES for seed in (2, 3, 4)),
        *(slow(story, 2) for story in (stories.stacking, stories.updating, stories.landing)),
    ],
)
def test_killing_the_supervisor_changes_nothing_but_the_time(panes, bear, story, seed):
    assert play(story, panes, bear, kills(seed, first=10 + seed))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "story", "point"),
    [
        ("back", stories.commands, 12),
        ("back", stories.messages, 25),
        ("back", stories.pull_request, 600),
        ("full", stories.apply, 20),
    ],
)
def test_nor_does_a_clock_set_back_or_a_spell_with_no_room(panes, bear, fault, story, point):
    assert play(story, panes, bear, once(fault, point))
