"""Pieces of real work, each with a check that all of it happened, and happened once."""

from tests.faults.stories.landings import landing, repairing
from tests.faults.stories.pulls import pull_request
from tests.faults.stories.pushes import pushing
from tests.faults.stories.runs import cancelling, commands, firings, questions
from tests.faults.stories.sessions import (
    agents,
    compaction,
    messages,
    permission_headless,
    permission_in_pane,
)
from tests.faults.stories.tasks import apply, commenting, contest, stacking, updating

WITH_GIT = (repairing, pull_request, stacking, updating, landing, contest, commenting, apply)
"""Each has hundreds or thousands of points, since it runs git so often. The longest come first."""
WITHOUT_GIT = (
    *(compaction, agents, pushing, permission_headless, permission_in_pane, messages),
    *(firings, commands, questions, cancelling),
)
STORIES = (*WITH_GIT, *WITHOUT_GIT)
