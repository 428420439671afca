"""The story of a pull request, on the stand-in for GitHub."""

from operator import itemgetter

from cuelight.protocol.requests import fresh_key
from cuelight.protocol.requests.tasks import (
    ShowTask,
)
from tests.faults.stories.steps import insist
from tests.rig.forge import OWNER, WRITER, repository_on
from tests.rig.pulls import ForgeShop
from tests.rig.shop import git


def pull_request(box, ordeal):
    """A task from an issue is published, revised for a red check and a comment, and merged."""
    with repository_on("github") as repo:
        shop, issue = ForgeShop(box, repo), repo.open_issue("Add a", "DO: echo 1 > a")

        def published(revision):
            def pull():
                found = insist(ordeal, ShowTask("T-1"))["pull_request"]
                assert not (found and found["needs_person"]), found
                return found and found["revision"] >= revision and found

            return ordeal.until(pull)

        key = fresh_key()
        ordeal.insist(lambda: box.api.tasks.new(issue=issue, agent="sh", pr=True, key=key))
        number, branch = itemgetter("number", "branch")(published(1))
        repo.check(repo.tip(branch), "tests", "failure", log="a is too short")
        published(2)
        shop.script("mend", "SAY='It is as asked.'")  # It changes nothing, so Cuelight replies.
        repo.comment(number, "Why so?")
        published(3)
        ordeal.until(lambda: len(repo.comments(number)) >= 2)
        assert git("rev-list", "--count", f"main..{branch}", cwd=repo.bare) == "2"

        merged = repo.merge(number, "squash")
        ordeal.until(lambda: shop.show({"id": "T-1"})["status"] == "landed")
        ordeal.until(lambda: not shop.leftovers())
        (task,) = box.api.tasks.list()
        assert (task["landed_commit"], task["revision"]) == (merged, 3)
        assert (repo.read("main", "a"), repo.read("main", "mended")) == ("1", "again")
        assert [author for author, _ in repo.comments(number)] == [WRITER, OWNER]
        assert (len(repo.pulls()), len(repo.comments(issue)), len(repo.server.posts())) == (1, 1, 3)
        told = shop.prompts()
        for words, revision in (("a is too short", 2), ("Why so?", 3)):
            assert [each.count(words) for each in told] == [n == revision for n in (1, 2, 3)]
