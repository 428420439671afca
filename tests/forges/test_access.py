"""The token that the supervisor keeps, and what `cuelight doctor` says of tokens."""

import os
from types import SimpleNamespace

import pytest

from cuelight.drivers.clock import SystemClock
from cuelight.forges import access
from cuelight.forges.remotes import repository_at
from cuelight.forges.seam import Unauthorized
from tests.rig.forge import OWNER, READER, WRITER, git, repository_on
from tests.rig.pulls import ForgeShop, number
from tests.rig.sandbox import until


@pytest.fixture
def repo(box):
    with repository_on("github") as repo:
        box.home.secrets.mkdir(parents=True)
        yield repo


class Caller:
    def __init__(self, box, repo):
        self.repository = repository_at(repo.site, "github", OWNER, repo.name, "origin")
        self.config, self.home = box.root / ".config" / "cuelight" / "config.yaml", box.home
        self.restart()

    def restart(self):
        self.services = SimpleNamespace(home=self.home, clock=SystemClock(), forges={})

    def asks(self, env):
        return access.for_caller(self.services, self.repository, self.config, os.environ | env)

    def polls(self):
        return access.in_background(self.services, self.repository, self.config)


async def test_the_last_good_token_is_used_after_a_restart(box, repo):
    caller = Caller(box, repo)
    with pytest.raises(Unauthorized, match="there is no token"):
        await caller.asks({})
    await caller.asks(repo.env | {"GH_TOKEN": "for-github.com", "OPENAI_API_KEY": "unrelated"})
    (kept,) = box.home.secrets.glob("forge-*")
    assert kept.stat().st_mode & 0o077 == 0
    assert not any(other in kept.read_text() for other in ("for-github.com", "unrelated"))
    assert repo.token not in str(access.git_environment(box.home, caller.repository))
    with pytest.raises(Unauthorized):
        await caller.asks(repo.env_with("stale"))

    caller.restart()
    forge = await caller.polls()
    assert await forge.me() == OWNER
    assert await caller.asks({}) is await caller.polls() is forge

    secrets = caller.config.with_name("secrets.env")
    box.write(secrets, f"GH_ENTERPRISE_TOKEN={repo.token_of(WRITER)}")
    assert await (await caller.polls()).me() == WRITER
    box.write(secrets, "GH_HOST=elsewhere.invalid")
    with pytest.raises(Unauthorized, match="GH_HOST does not name that host"):
        await caller.polls()


async def test_a_token_that_one_host_has_accepted_goes_to_no_other(box, repo):
    caller = Caller(box, repo)
    await caller.asks(repo.env)
    (note,) = box.home.secrets.glob("token-*")
    assert repo.token not in note.name + note.read_text()
    with repository_on("github") as other:
        stranger = Caller(box, other)
        with pytest.raises(Unauthorized, match="GH_HOST does not name") as refused:
            await stranger.asks(repo.env)
        box.write(caller.config.with_name("secrets.env"), f"GH_ENTERPRISE_TOKEN={repo.token}")
        with pytest.raises(Unauthorized, match="GH_HOST does not name"):
            await stranger.polls()
        assert other.server.requests == []
        assert await (await caller.polls()).me() == OWNER
        assert f"GH_HOST={stranger.repository.host}" in refused.value.hint
        await stranger.asks({"GH_HOST": stranger.repository.host})  # As when a server has moved.
        assert other.server.requests


@pytest.mark.slow
@pytest.mark.parametrize("sign", ["named", "pushed", "tried"])
def test_doctor_is_not_the_first_to_send_a_token_to_the_host_of_a_clone(box, repo, sign):
    def status(*options, **env):
        found = box.cli("doctor", *options, env=os.environ | repo.env | env)
        return next(it["status"] for it in found if it["check"] == "forge")

    git(box.root, "init", "-q", "theirs")
    git(box.root / "theirs", "commit", "-qm", "first", "--allow-empty")
    git(box.root, "clone", "-q", "--no-checkout", "theirs", "clone")
    (box.root / "clone/.git").rename(box.project / ".git")
    if sign == "pushed":
        git(box.project, "push", "-q", "origin", "HEAD:refs/heads/mine")
    git(box.project, "remote", "set-url", "origin", repo.url)
    box.config(forge={"kind": "github"})
    if sign != "pushed":
        assert (status(), repo.server.requests) == ("warning", [])
    named = {"GH_HOST": repo.site} if sign == "named" else {}
    assert status(*["--try"] * (sign == "tried"), **named) == "ok"
    assert status() == "ok"
    with repository_on("github") as other:
        git(box.project, "remote", "set-url", "origin", other.url)
        assert (status(), other.server.requests) == ("warning", [])


@pytest.mark.slow
def test_a_token_is_kept_only_while_something_needs_it(box, repo):
    shop = ForgeShop(box, repo)
    box.cli("routine", "add", "r", "--issues", "agent", "--agent", "sh")
    (kept,) = box.home.secrets.glob("forge-*")

    def is_kept_when_old():
        box.cli("down")
        (unused := kept.with_name("forge-unused")).touch()
        for file in (kept, unused):
            os.utime(file, (0, 0))
        box.cli("up")
        until(lambda: not unused.exists())
        box.cli("down")
        return kept.exists()

    box.cli("routine", "pause", "r")
    assert is_kept_when_old()
    task = shop.opened("echo new > file")
    box.cli("routine", "remove", "r")
    assert is_kept_when_old()
    repo.close(number(task))
    until(lambda: shop.ended(task) and not kept.exists())


async def test_a_token_from_gh_is_not_kept_and_a_new_login_is_picked_up(box, repo):
    box.write(box.root / "bin" / "gh", "#!/bin/sh\ncat ~/login").chmod(0o755)
    box.write(box.root / "login", repo.token)
    await (caller := Caller(box, repo)).asks({})
    assert not any(repo.token in file.read_text() for file in box.home.secrets.iterdir())
    repo.revoke(repo.token)
    with pytest.raises(Unauthorized, match="gh auth token"):
        await (await caller.polls()).default_branch()
    box.write(box.root / "login", repo.new_token())
    assert await (await caller.polls()).default_branch() == "main"


@pytest.mark.slow
async def test_doctor_checks_the_token(box, repo):
    def says(env, exits=0):
        found = box.cli("doctor", exits=exits, env=os.environ | env)
        assert repo.token not in str(found)
        return [(it["status"], it["detail"]) for it in found if it["check"].startswith("forge")]

    git(box.project, "init", "-q")
    git(box.project, "remote", "add", "origin", repo.url)
    assert (says({}), repo.server.requests) == ([], [])
    good = ("ok", f"{repo.site}/{OWNER}/shop as {OWNER}, by GH_ENTERPRISE_TOKEN")
    assert says(repo.env) == [good]
    ((status, detail),) = says(repo.env_with(repo.token_of(READER)))
    assert (status, "may only read" in detail) == ("warning", True)

    await Caller(box, repo).asks(repo.env)
    repo.revoke(repo.token)
    own, (status, detail) = says(fresh := repo.env_with(repo.new_token()), exits=1)
    assert (own, status, "may have expired" in detail) == (good, "problem", True)
    box.config(forge={"kind": "github"})
    repo.server.is_down = True
    assert {status for status, _ in says(fresh)} == {"warning"}
