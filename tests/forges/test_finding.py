"""Which repository a remote leads to, and which token may go there. No host here is contacted."""

import os

import pytest

from cuelight import CuelightError
from cuelight.forges import tokens
from cuelight.forges.finding import repository_of
from cuelight.forges.remotes import repository_at
from cuelight.forges.seam import Unauthorized
from cuelight.protocol.forges import ForgeSettings
from tests.rig.forge import git

GITHUB = "https://api.github.com"


async def found(box, url, /, **settings):
    git(box.project, "init", "-q")
    git(box.project, "config", "remote.origin.url", url)
    git(box.project, "config", "url.https://github.com/.insteadOf", "gh:")
    return await repository_of(str(box.project), ForgeSettings(**settings), os.environ)


def program(box, name, script):
    box.write(box.root / "bin" / name, f"#!/bin/sh\n{script}\n").chmod(0o755)


@pytest.mark.parametrize(
    ("url", "settings", "api"),
    [
        ("https://github.com/ann/shop.git", {}, GITHUB),
        ("https://ann:secret@GitHub.com:443/ann/shop/", {}, GITHUB),
        ("git@github.com:ann/shop.git", {"kind": "gitea", "url": "https://x.invalid"}, GITHUB),
        ("ssh://git@ssh.github.com:443/ann/shop", {}, GITHUB),
        ("gh:ann/shop", {}, GITHUB),
        ("work:ann/shop", {}, GITHUB),
        ("corp@corp.ghe.com:ann/shop.git", {}, "https://api.corp.ghe.com"),
        ("git@codeberg.org:ann/shop.git", {}, "https://codeberg.org/api/v1"),
        ("ssh://git@x.invalid:2222/ann/shop.git", {"kind": "github"}, "https://x.invalid/api/v3"),
        (
            "http://x.invalid:3000/git/ann/shop",
            {"kind": "gitea"},
            "http://x.invalid:3000/git/api/v1",
        ),
        ("http://[::1]:3000/ann/shop", {"kind": "gitea"}, "http://[::1]:3000/api/v1"),
        (
            "git@x.invalid:ann/shop",
            {"kind": "gitea", "url": "https://x.invalid:3000/git/"},
            "https://x.invalid:3000/git/api/v1",
        ),
        (
            "https://x.invalid/ann/shop",
            {"kind": "gitea", "url": "https://y.invalid"},
            "https://x.invalid/api/v1",
        ),
    ],
)
async def test_the_repository_is_worked_out_from_the_remote(box, url, settings, api):
    program(box, "ssh", "case $3 in work) echo hostname github.com;; *) echo hostname inner;; esac")
    repository = await found(box, url, **settings)
    assert (repository.api, repository.owner, repository.name) == (api, "ann", "shop")
    assert "secret" not in repr(repository)


@pytest.mark.parametrize(
    ("url", "settings", "why"),
    [
        ("/srv/ann/shop.git", {}, "not on a forge"),
        ("ext::sh -c true", {}, "not on a forge"),
        ("https://ann:secret@x.invalid/shop", {}, "OWNER/NAME"),
        ("https://x.invalid/../shop", {}, "OWNER/NAME"),
        ("git@x.invalid:ann/shop", {"remote": "other"}, "no git remote `other`"),
        ("git@x.invalid:ann/shop", {"url": "https://y.invalid"}, "must be on x.invalid"),
        ("git@x.invalid:ann/shop", {"url": "http://x.invalid"}, "plain http"),
    ],
)
async def test_a_remote_or_a_setting_that_cannot_be_used_is_refused(box, url, settings, why):
    with pytest.raises(CuelightError, match=why) as refusal:
        await found(box, url, kind="gitea", **settings)
    assert "secret" not in repr(refusal.value)


ALL = {"GH_TOKEN": "com", "GH_ENTERPRISE_TOKEN": "corp", "GITEA_TOKEN": "tea"}


@pytest.mark.parametrize(
    ("kind", "host", "env", "expected"),
    [
        ("github", "github.com", ALL, "com"),
        ("github", "github.com", {"GH_TOKEN": "", "GITHUB_TOKEN": "other\n"}, "other"),
        ("github", "github.com", {"GH_ENTERPRISE_TOKEN": "corp"}, "login"),
        ("github", "github.com", {"GH_TOKEN": "two\nlines"}, None),
        ("github", "x.invalid", ALL, "corp"),
        ("github", "x.invalid", {"GH_TOKEN": "com", "GH_HOST": "x.invalid"}, None),
        ("github", "github.com.x.invalid", {"GH_TOKEN": "com"}, None),
        ("github", "x.invalid", ALL | {"GH_HOST": "y.invalid"}, None),
        ("github", "corp.ghe.com", ALL, None),
        ("github", "corp.ghe.com", ALL | {"GH_HOST": "corp.ghe.com"}, "com"),
        ("gitea", "x.invalid:3000", ALL | {"GITEA_HOST": "https://X.invalid:3000/"}, "tea"),
        ("gitea", "x.invalid", ALL | {"GITEA_HOST": "y.invalid"}, None),
        ("gitea", "x.invalid", {"GH_TOKEN": "com"}, None),
    ],
)
async def test_a_token_is_only_for_its_own_kind_of_host(box, kind, host, env, expected):
    logged_in = 'test "$*" = "auth token --hostname github.com" && echo login'
    program(box, "gh", f'echo "$GH_TOKEN$GH_ENTERPRISE_TOKEN" | grep . || {{ {logged_in}; }}')
    asking = tokens.find(repository_at(f"https://{host}", kind, "a", "b", "o"), os.environ | env)
    if expected:
        assert (await asking).text == expected
    else:
        with pytest.raises(Unauthorized):
            await asking


def test_a_mistake_in_the_settings_is_named(box):
    wrong = {"kind": "gitlab", "remote": "--upload-pack=x", "url": "ftp://x", "poll": "0s"}
    box.write(".cuelight/config.yaml", {"forge": wrong})
    said = box.shell("doctor").stdout
    assert all(f"`{key}`" in said for key in wrong)
