"""An issue's whole way to a merged pull request, on a real Gitea and with real Claude Code."""

import pytest

from tests.rig.forge import repository_on
from tests.rig.model import bash, report
from tests.rig.pulls import ForgeShop, from_issue_to_landed

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]

_WORDS = {"More cheer": "hello!", "is no word": "hello", "Write a greeting": "helo"}
_PASSED = ("ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC")


def test_a_labelled_issue_is_mended_twice_and_merged_through_kills(box, model):
    def script(prompt):
        word = next((word for cue, word in _WORDS.items() if cue in prompt), None)
        return [bash(f"echo '{word}' > greeting"), report({"summary": "Greets."})] if word else []

    model.script = script
    with repository_on("gitea") as repo:
        shop = ForgeShop(box, repo)
        shop.settings(poll=0.5, agents={"claude": {"allow": ["Bash"]}})
        passed = [word for name in _PASSED for word in ("--env", name)]
        from_issue_to_landed(shop, ("--agent", "claude", "--headless", *passed), model.times_told)
        assert "### Summary\n\nGreets." in repo.pulls()[0].body
