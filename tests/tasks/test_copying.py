"""What `copy` brings into a worktree is as it was in the checkout."""

import os
import socket
import stat
from contextlib import chdir
from pathlib import Path

import pytest

from cuelight.protocol.errors import CuelightError
from cuelight.tasks.copying import copy_folder, copy_matches
from tests.rig.checkouts import fingerprint


@pytest.fixture
def worktree(person):
    person.commit({"conf/tracked": "committed"})
    return person.task().path


def copy(person, worktree, *patterns):
    return copy_matches(str(person.path), str(worktree), patterns, {"conf/tracked", "module"})


def listing(top):
    found = {str(path.relative_to(top)): path.lstat() for path in top.rglob("*")}
    return {name: (each.st_mode, each.st_mtime_ns, each.st_nlink) for name, each in found.items()}


def test_modes_and_times_are_kept_and_a_second_copy_is_the_same(person, worktree):
    person.write({"keys/ssh/id 'é'": "key", "keys/ssh/locked/run": "#!/bin/sh"})
    person.run("cd keys/ssh; mkdir empty; ln -s nowhere dangling; chmod 400 id*; chmod 555 locked")
    person.run("chmod 700 keys; chmod 751 keys/ssh/locked/run; touch -t 200102030405 keys")
    for _ in range(2):
        assert copy(person, worktree, "keys/ssh", "keys/ssh/*") == ("keys/ssh",)
        assert listing(worktree / "keys") == listing(person.path / "keys")
        assert listing(worktree)["keys"] == listing(person.path)["keys"]
    assert (worktree / "keys/ssh/id 'é'").read_text() == "key"


def test_nothing_is_public_while_it_is_written(person, worktree, monkeypatch):
    person.write({"keys/id": "key"})
    person.run("chmod 700 keys; chmod 600 keys/id")
    modes = []
    for name in ("chmod", "fchmod"):

        def noting(target, mode, change=getattr(os, name)):  # noqa: B008
            modes.append(os.stat(target).st_mode)
            change(target, mode)

        monkeypatch.setattr(os, name, noting)
    copy(person, worktree, "keys/id")
    assert {stat.S_IMODE(mode) for mode in modes} == {0o700, 0o600}


def test_links_lead_to_the_worktree_or_to_the_same_outsider(person, worktree):
    (person.root / "alias").symlink_to(person.path)
    (person.root / "outside").touch()
    links = {
        "relative": ("./conf/tracked", worktree / "conf/tracked"),
        "absolute": (person.path / "conf", worktree / "conf"),
        "aliased": (person.root / "alias/conf", worktree / "conf"),
        "out-and-in": (f"../{person.path.name}/conf", worktree / "conf"),
        "leaving": ("../outside", person.root / "outside"),
        "dangling": (person.path / "later", worktree / "later"),
    }
    for name, (text, _) in links.items():
        (person.path / name).symlink_to(text)
    assert set(copy(person, worktree, *links)) == set(links)
    for name, (_, aim) in links.items():
        assert (worktree / name).is_symlink()
        assert (worktree / name).resolve() == aim
    assert os.readlink(worktree / "relative") == "./conf/tracked"


def test_tracked_files_and_git_are_left_alone(person, worktree):
    person.write(dict.fromkeys(("conf/tracked", "conf/local", "module/file"), "edited"))
    person.write({".cuelight-worktrees/old/file": ""})
    assert copy(person, worktree, "conf/tracked", "module/*", ".git/config", "absent") == ()
    assert copy(person, worktree, ".") == ("conf",)
    assert sorted(os.listdir(worktree)) == [".git", "conf"]
    assert (worktree / ".git").is_file()
    assert (worktree / "conf/tracked").read_text() == "committed"
    assert (worktree / "conf/local").read_text() == "edited"


def test_sockets_and_fifos_are_passed_over(person, worktree):
    person.write({"run/file": ""})
    os.mkfifo(person.path / "run/fifo")
    with chdir(person.path / "run"), socket.socket(socket.AF_UNIX) as server:
        server.bind("socket")
    assert copy(person, worktree, "run/*") == ("run/file",)
    assert os.listdir(worktree / "run") == ["file"]


def test_nothing_is_written_through_a_link(person, worktree):
    person.write({"file": "new", "folder/file": "new", "../outside/kept": "old"})
    before = fingerprint(person.root / "outside")
    (worktree / "file").symlink_to(person.root / "outside/kept")
    (worktree / "folder").symlink_to(person.root / "outside")
    with pytest.raises(CuelightError, match="`folder` is not a folder"):
        copy(person, worktree, "folder/file")
    copy(person, worktree, "file", "folder")
    assert (worktree / "file").read_text() == (worktree / "folder/file").read_text() == "new"
    assert fingerprint(person.root / "outside") == before


def test_pattern_that_leaves_the_checkout_is_refused(person, worktree):
    with pytest.raises(CuelightError, match=r"`\.\./tools` cannot be copied: it is outside"):
        copy(person, worktree, "../tools")


def test_plain_folder_is_copied_without_repositories_and_skipped_paths(person):
    names = ("a/file", "a/.git/HEAD", "a/.cuelight-worktrees/x", ".git/HEAD", "home/db")
    person.write(dict.fromkeys(names, "") | {"inner/.git": "gitdir: elsewhere"})
    target = person.path / "inner"
    copy_folder(str(person.path), str(target), {str(person.path / "home")})
    assert set(map(Path, listing(target))) == {Path(".git"), Path("a"), Path("a/file")}
    assert (target / ".git").read_text() == "gitdir: elsewhere"
