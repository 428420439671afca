"""No setting of the person's or the agent's changes a result."""

import os
from pathlib import Path

import pytest

from tests.rig.shop import changed, git, numbered, refusal

pytestmark = pytest.mark.slow

WORK = "sed -i '3s/.*/three /' f; mv g h; mkdir -p d; echo é > d/é; printf '\\0' > bin; chmod +x f"
SETTINGS = {
    "diff.relative": "true",
    "diff.noprefix": "true",
    "diff.context": "0",
    "diff.renames": "false",
    "diff.external": "false",
    "diff.algorithm": "patience",
    "diff.orderFile": "/nowhere",
    "diff.ignoreSubmodules": "all",
    "color.ui": "always",
    "core.abbrev": "20",
    "core.quotePath": "false",
    "core.fileMode": "false",
    "core.ignoreStat": "true",
    "core.splitIndex": "true",
    "core.bigFileThreshold": "1",
    "apply.whitespace": "error",
    "status.showUntrackedFiles": "no",
    "commit.gpgSign": "true",
    "merge.default": "binary",
    "i18n.commitEncoding": "UTF-16",
}
VARIABLES = {
    "GIT_DIFF_OPTS": "--unified=0",
    "GIT_EXTERNAL_DIFF": "false",
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_DIR": "/nowhere",
    "GIT_INDEX_FILE": "/nowhere",
    "GIT_AUTHOR_DATE": "not a date",
    "GIT_PAGER": "false",
}


@pytest.mark.parametrize("whose", ["person", "agent", "environment"])
def test_the_patch_its_digest_and_what_is_applied_are_the_same(shop, monkeypatch, whose):
    plain = shop.new(WORK)
    patch, setting = shop.diff(plain), "".join(f"git config {k} {v}; " for k, v in SETTINGS.items())
    if whose == "person":
        shop.sh(setting.replace("config", "config --global"))
    for name, value in VARIABLES.items() if whose == "environment" else ():
        monkeypatch.setenv(name, value)
    task = shop.new(setting * (whose == "agent") + WORK)
    assert (shop.diff(task), task["result"]["digest"]) == (patch, plain["result"]["digest"])
    shop.sh("sed -i 9s/.*/nine/ f"), shop.apply(task)
    assert Path("f").read_text() == numbered().replace("line 3", "three ").replace("line 9", "nine")
    assert os.access("f", os.X_OK)


@pytest.mark.parametrize(
    "hiding",
    [
        "git update-index --assume-unchanged a/f",
        "git update-index --skip-worktree a/f",
        "git sparse-checkout set a",
        "git sparse-checkout set --sparse-index a",
    ],
)
def test_an_agents_flags_and_sparse_checkout_neither_hide_nor_delete(shop, hiding):
    shop.commit({"a/f": "a\n", "b/f": "b\n"})
    assert changed(shop.new(f"{hiding}; echo x >> a/f")) == ["a/f"]


def test_the_persons_sparse_checkout_stays_as_narrow_as_it_was(shop):
    shop.commit({"a/f": "a\n", "b/f": "b\n"}), shop.sh("git sparse-checkout set a .cuelight")
    inside = shop.new("echo x >> a/f")
    outside = shop.new("git sparse-checkout disable; echo x >> b/f")
    shop.apply(inside)
    assert (changed(inside), changed(outside), os.path.exists("b")) == (["a/f"], ["b/f"], False)
    assert "git sparse-checkout add" in refusal(shop.apply, outside)
    shop.sh("git sparse-checkout add b"), shop.apply(outside)
    assert Path("b/f").read_text() == "b\nx\n"


def test_a_file_that_only_the_persons_own_settings_ignore_is_told_of(shop):
    shop.sh("echo '*.sql' > .git/info/exclude")
    task = shop.new("touch a schema.sql")
    assert (changed(task), task["result"]["left_out"]) == (["a"], ["schema.sql"])
    assert "schema.sql" in task["warnings"][0]


def test_filters_come_from_the_callers_environment_and_not_the_supervisors(shop, monkeypatch):
    shop.box.cli("up")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(shop.box.root / "xdg"))
    shop.sh("mkdir -p ~/xdg/git; cp -r ~/.config/cuelight ~/xdg")
    for kind in ("clean", "smudge"):
        git("config", "-f", shop.box.root / "xdg/git/config", f"filter.rot.{kind}", "tr a-z n-za-m")
    shop.commit({".gitattributes": "*.rot filter=rot\n", "old.rot": "old\n"})
    task = shop.new("cat old.rot > new.rot")
    shop.apply(task)
    assert git("show", f"{task['result']['commit']}:new.rot") == "byq"
    assert Path("new.rot").read_text() == "old\n"


def test_what_a_filter_hides_from_git_is_kept_or_the_merge_is_refused(shop):
    git("config", "filter.strip.clean", "grep -v ^OUT")
    shop.commit({".gitattributes": "f filter=strip\n"})
    near, far = shop.new("sed -i 20s/.*/near/ f"), shop.new("sed -i 1s/.*/far/ f")
    shop.sh("echo OUT hours of results >> f"), shop.apply(far)
    assert shop.sh("head -1 f; tail -1 f") == "far\nOUT hours of results"
    assert "a filter hides from git" in refusal(shop.apply, near)


@pytest.mark.parametrize("how", ["git config core.autocrlf true", "echo '* text' > .gitattributes"])
def test_a_files_line_endings_stay(shop, how):
    shop.sh(how), shop.commit()
    task = shop.new("sed -i 's/line 3/three/' f")
    Path("f").write_bytes(numbered().replace("\n", "\r\n").encode())
    shop.apply(task)
    wanted = numbered().replace("line 3", "three").replace("\n", "\r\n")
    assert Path("f").read_bytes() == wanted.encode()


def test_git_lfs(shop, monkeypatch):
    shop.lend("git-lfs"), shop.sh("git lfs install; git lfs track '*.bin'")
    shop.commit({"old.bin": "old\n", "same.bin": "same\n"})
    task = shop.new("cat same.bin >> old.bin; echo new > new.bin")
    assert changed(task) == ["new.bin", "old.bin"]
    assert git("show", f"{task['result']['commit']}:new.bin").startswith("version https://")
    shop.sh(f"rm -rf {task['worktree']}"), monkeypatch.setenv("GIT_LFS_SKIP_SMUDGE", "1")
    shop.apply(task)
    assert shop.sh("cat old.bin new.bin").split() == ["old", "same", "new"]


def test_git_crypt(shop):
    shop.lend("git-crypt"), shop.sh("git crypt init")
    shop.commit({".gitattributes": "*.key filter=git-crypt diff=git-crypt\n", "a.key": "hunter2\n"})
    task = shop.new("grep -q hunter2 a.key && echo swordfish >> a.key")
    assert "swordfish" not in git("cat-file", "blob", f"{task['result']['commit']}:a.key")
    shop.apply(task)
    assert Path("a.key").read_text() == "hunter2\nswordfish\n"


@pytest.fixture
def library(shop):
    shop.sh("git init -q ~/lib; cp f ~/lib; cd ~/lib; git add f; git commit -qm.")
    shop.sh("git -c protocol.file.allow=always submodule -q add ~/lib lib"), shop.commit()
    return shop


@pytest.mark.parametrize("then", ["true", "git -C lib commit -qam."])
def test_changes_in_a_submodule_are_carried(library, then):
    task = library.new(f"sed -i 3s/.*/three/ lib/f; {then}; touch lib/new top")
    assert changed(task) == ["lib/f", "lib/new", "top"]
    assert "+three" in library.diff(task)
    library.sh(f"rm -rf {task['worktree']}; sed -i 9s/.*/nine/ lib/f"), library.apply(task)
    assert library.sh("grep -c 'three\\|nine' lib/f; ls lib/new top") == "2\nlib/new\ntop"
    assert git("rev-list", "--count", "HEAD", cwd="lib") == ("1" if then == "true" else "2")


def test_a_submodule_that_the_work_leaves_alone_is_no_change(library):
    task = library.new("cp lib/f copy")
    assert (changed(task), task["result"]["submodules"]) == (["copy"], [])
    library.apply(task)
    assert library.gc() == [task["worktree"]]


def test_tasks_are_sealed_while_git_gc_prunes(shop):
    tasks = [shop.begin(f"for i in $(seq 200); do echo {n}-$i > {n}-$i; done") for n in range(3)]
    while any(shop.show(task)["status"] in ("queued", "running") for task in tasks):
        shop.sh("git gc -q --prune=now || true")
    for task in tasks:
        shop.apply(shop.wait(task))
    assert len(git("status", "--short").splitlines()) == 600
    git("fsck", "--connectivity-only")


def test_how_files_are_read_is_fixed_before_the_agent_can_change_it(shop):
    shop.sh("ln -s f link"), shop.commit()
    setting = "git config core.autocrlf true; git config core.symlinks false"
    shop.apply(shop.new(f"{setting}; printf 'a\\r\\n' > a.bat; rm link; echo hi > link"))
    assert (Path("a.bat").read_bytes(), Path("link").read_text()) == (b"a\r\n", "hi\n")
