"""What every forge must do, on a real Gitea and on the stand-in for GitHub. Pages hold three."""

import asyncio
import os

import pytest
from msgspec.structs import replace

from cuelight.drivers.git import Git, GitError
from cuelight.forges.finding import open_forge, repository_of
from cuelight.forges.seam import Edited, Failure, NotFound, Refused, Unauthorized
from cuelight.protocol.forges import ForgeSettings
from tests.rig.forge import KINDS, OWNER, READER, STYLES, WRITER, git, repository_on


@pytest.fixture(params=KINDS)
def repo(request, box):
    with repository_on(request.param) as repo:
        box.write("a.txt", "one\ntwo\nthree\n")
        git(box.project, "init", "-qb", "main")
        git(box.project, "add", "-A")
        git(box.project, "commit", "-qm", "Begin")
        repo.adopt(box.project)
        yield repo


@pytest.fixture
async def forge(repo, box):
    repository = await repository_of(str(box.project), ForgeSettings(), os.environ)
    return await open_forge(repository, os.environ | repo.env)


async def test_it_is_found_from_the_remote_and_knows_who_may_write(repo, forge):
    assert (forge.repository.kind, forge.repository.url + ".git") == (repo.kind, repo.url)
    assert (await forge.me(), await forge.default_branch()) == (OWNER, "main")
    assert await forge.can_push()
    people = {OWNER: True, WRITER: True, READER: False, "nobody": False, "a[bot]": False, "": False}
    as_writer = await open_forge(forge.repository, repo.env_with(repo.token_of(WRITER)))
    for asker in (forge, as_writer):
        assert {name: await asker.can_write(name) for name in people} == people
    as_reader = await open_forge(forge.repository, repo.env_with(repo.token_of(READER)))
    assert not await as_reader.can_push()

    repo.revoke(repo.token)
    with pytest.raises(Unauthorized, match="does not accept the token") as refusal:
        await forge.default_branch()
    assert repo.token not in repr(refusal.value)


async def test_labelled_issues_are_listed_whole_without_pull_requests(repo, forge):
    wanted = [repo.open_issue(f"Bug {n}", "It fails: ü") for n in range(5)]
    other, closed = repo.open_issue("Other"), repo.open_issue("Closed")
    repo.push("topic", {"b.txt": "b"})
    pull = repo.open_pull("topic")
    for number in (*wanted, closed, pull):
        repo.label(number, "for agent")
    repo.label(other, "a,b")
    repo.close(closed)

    found = await forge.labelled("for agent")
    assert [issue.number for issue in found] == wanted
    assert found[0] == await forge.issue(wanted[0])
    assert (found[0].title, found[0].body, found[0].author) == ("Bug 0", "It fails: ü", READER)
    assert [issue.number for issue in await forge.labelled("a,b")] == [other]
    assert await forge.labelled("unheard of") == []
    assert (await forge.issue(closed)).state == "closed"
    for number, why in ((pull, "is a pull request"), (99, "no issue #99")):
        with pytest.raises(NotFound, match=why):
            await forge.issue(number)

    for n in range(4):
        await forge.comment(other, f"Note {n}")
    assert repo.comments(other) == [(OWNER, f"Note {n}") for n in range(4)]
    assert [(it.author, it.body) for it in await forge.comments(other)] == repo.comments(other)


@pytest.mark.parametrize("part", ["title", "body"])
async def test_text_that_changed_after_the_label_is_not_passed_off_as_labelled(repo, forge, part):
    number = repo.open_issue("Title", "Body")
    assert await forge.labelling(number, "agent") is None
    for label in ("one", "two", "three", "agent"):
        repo.label(number, label)
    first = await forge.labelling(number, "agent")
    assert first.by == WRITER
    assert (await forge.as_labelled(number, first)).body == "Body"

    repo.edit_issue(number, **{part: "Something else"})
    repo.comment(number, "This does not hide the edit.", by=READER)
    edited = await forge.as_labelled(number, first)
    assert isinstance(edited, Edited)
    assert edited.by == ((READER,) if repo.kind == "github" else ())

    repo.unlabel(number, "agent")
    assert await forge.labelling(number, "agent") is None
    repo.label(number, "agent", by=OWNER)
    second = await forge.labelling(number, "agent")
    assert (second.by, second.id == first.id) == (OWNER, False)
    assert getattr(await forge.as_labelled(number, second), part) == "Something else"


async def test_a_pull_request_is_opened_once_changed_and_found_again(repo, forge):
    head = repo.push("cuelight/a#1", {"b.txt": "b"})
    repo.push("release", {"c.txt": "c"})
    assert await forge.find_pull("cuelight/a#1") is None
    asked = {"branch": "cuelight/a#1", "base": "main", "title": "Add b", "body": "Why"}
    made = await forge.create_pull(**asked, draft=True)
    assert (made.title, made.is_draft, made.state, made.head) == ("Add b", True, "open", head)
    assert made.merge_commit is None
    with pytest.raises(Refused, match="already exists"):
        await forge.create_pull(**asked)

    await forge.update_pull(made.number, title="Add B", base="release")
    assert repo.pulls() == [
        (made.number, "Add B", "Why", "open", True, "cuelight/a#1", "release", head)
    ]
    assert (await forge.update_pull(made.number, body="")).body == ""
    repo.close(made.number)
    found = await forge.find_pull("cuelight/a#1")
    assert (found.number, found.state, found.merge_commit) == (made.number, "closed", None)
    again = await forge.create_pull(**asked)
    assert (await forge.find_pull("cuelight/a#1")).number == again.number


@pytest.mark.slow
async def test_merging_in_any_style_and_a_conflict_are_seen(repo, forge):
    repo.push("clash", {"merge.txt": "other"})
    clash = repo.open_pull("clash")
    for style in STYLES:
        head = repo.push(style, {f"{style}.txt": style})
        tip = repo.merge(number := repo.open_pull(style), style, delete_branch=True)
        for seen in (await forge.pull(number), await forge.find_pull(style)):
            assert (seen.state, seen.merge_commit) == ("merged", tip)
            assert (seen.branch, seen.head) == (style, head)
    await eventually(forge, clash, mergeable=False)
    repo.push("clash", {"merge.txt": "merge"})
    await eventually(forge, clash, mergeable=True)


async def eventually(forge, number, *, mergeable):
    """A forge looks for conflicts in the background."""
    async with asyncio.timeout(30):
        while (await forge.pull(number)).mergeable is not mergeable:
            await asyncio.sleep(0.1)


@pytest.mark.slow
async def test_each_kind_of_change_shows_in_the_recent_pull_requests(repo, forge):
    repo.push("topic-0", {"b.txt": "b\n"})
    copies = (f"topic-0:refs/heads/topic-{n}" for n in range(1, 5))
    git(repo.bare, "push", repo.url_for(WRITER), *copies)
    for n in range(5):
        repo.open_pull(f"topic-{n}")
    since = (await forge.recent_pulls(None))[0].updated_at
    repo.later()
    repo.comment(1, "Hello")
    repo.review(2, lines=[("b.txt", 1, "Why?")], by=OWNER)
    repo.close(3)
    repo.push("topic-3", {"b.txt": "new\n"})
    async with asyncio.timeout(30):  # Gitea takes note of a push in the background.
        while len(changed := [it for it in await forge.recent_pulls(since) if it.number != 5]) < 4:
            await asyncio.sleep(0.1)
    assert {pull.number for pull in changed if pull.updated_at > since} == {1, 2, 3, 4}


async def test_feedback_has_each_comment_once_with_its_place_and_no_pending_review(repo, forge):
    repo.push("topic", {"a.txt": "one\n2\nthree\n"})
    number = repo.open_pull("topic", by=OWNER)
    repo.comment(number, "Thanks", by=READER)
    for n in range(4):
        repo.review(number, f"Round {n}", lines=[("a.txt", 2, f"Spell it {n}")])
    repo.review(number, "No", verdict="request_changes")
    repo.review(number, "Not yet", lines=[("a.txt", 2, "Unsent")], verdict="pending", by=OWNER)

    said = await forge.feedback(number)
    assert len({each.key for each in said}) == len(said)
    assert sorted((it.kind, it.author, it.body, it.path, it.line, it.verdict) for it in said) == [
        ("comment", READER, "Thanks", None, None, None),
        *(("line", WRITER, f"Spell it {n}", "a.txt", 2, None) for n in range(4)),
        ("review", WRITER, "No", None, None, "changes_requested"),
        *(("review", WRITER, f"Round {n}", None, None, "commented") for n in range(4)),
    ]


async def test_checks_are_the_latest_of_each_on_one_commit(repo, forge):
    old, head = repo.tip("main"), repo.push("topic", {"b.txt": "b"})
    assert await forge.checks(head) == []
    repo.status(old, "stale", "failure")
    states = {"success": "passed", "failure": "failed", "error": "failed", "pending": "pending"}
    for state in states:
        repo.status(head, state, "pending")
        repo.status(head, state, state, f"It is {state}")
    repo.check(head, "unit", "pending")
    repo.check(head, "unit", "failure", log="1 failed")

    checks = {check.name: check for check in await forge.checks(head)}
    assert {name: check.state for name, check in checks.items()} == states | {"unit": "failed"}
    assert checks["error"].summary == "It is error"
    assert await forge.failure(checks["error"]) == Failure()
    assert "1 failed" in checks["unit"].summary + (await forge.failure(checks["unit"])).log


async def test_git_pushes_with_the_token_and_no_helper_saves_it(repo, forge, box):
    saved = box.root / "saved"
    git(box.project, "config", "credential.helper", f"store --file {saved}")
    own = {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "a.b", "GIT_CONFIG_VALUE_0": "kept"}
    plain = Git(str(box.project), os.environ | own)
    with pytest.raises(GitError):
        plain.run("push", "origin", "HEAD:refs/heads/new")

    authorized = forge.authorize(plain)
    authorized.run("push", "origin", "HEAD:refs/heads/new")
    authorized.run("fetch", "origin")
    assert repo.tip("new") == plain.commit_of("HEAD")
    assert authorized.text("config", "a.b") == "kept"
    assert not saved.exists()
    assert repo.token not in repr(authorized) + authorized.text("config", "--list")
    for other in ("host=127.0.0.1:1", "host=example.invalid"):
        with pytest.raises(GitError, match="could not read Username"):
            authorized.run("credential", "fill", stdin=f"protocol=http\n{other}\n".encode())


@pytest.mark.slow
@pytest.mark.parametrize("repo", ["gitea"], indirect=True)
async def test_gitea_actions_gives_the_failing_step_and_the_log(repo, forge):
    workflow = "on: [push]\njobs: {unit: {runs-on: any, steps: [{name: Test, run: make test}]}}"
    head = repo.push("topic", {".gitea/workflows/ci.yml": workflow})
    repo.run_job(failing_step="Test", log="\x1b[31m1 failed\x1b[0m")
    (check,) = await forge.checks(head)
    assert check.state == "failed"
    assert await forge.failure(check) == Failure(
        step="Test", log="1 failed\n  ❌  Failure - Main Test"
    )


@pytest.mark.slow
@pytest.mark.parametrize("repo", ["gitea"], indirect=True)
async def test_in_a_gitea_organization_a_mere_writer_is_told_that_it_cannot_ask(repo, forge):
    owner = f"team-{repo.name}"
    repo.server.call(OWNER, "POST", "/orgs", username=owner)
    repo.server.call(OWNER, "POST", f"/orgs/{owner}/repos", name=repo.name)
    path = f"/repos/{owner}/{repo.name}/collaborators/{WRITER}"
    repo.server.call(OWNER, "PUT", path, permission="write")
    theirs = replace(forge.repository, owner=owner)
    as_writer = await open_forge(theirs, repo.env_with(repo.token_of(WRITER)))
    with pytest.raises(Refused, match="only an administrator"):
        await as_writer.can_write(READER)
    repo.server.call(OWNER, "PUT", path, permission="admin")
    assert (await as_writer.can_write(OWNER), await as_writer.can_write(READER)) == (True, False)
