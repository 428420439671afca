"""A seeded share of the faults that `make soak` deals at every point."""

import pytest

from tests.faults import stories
from tests.rig.ordeal import kills, nursery, play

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
    ],
)
def test_killing_the_supervisor_changes_nothing_but_the_time(panes, bear, story, seed):
    assert play(story, panes, bear, kills(seed, first=10 + seed))
