"""A patch from the real git, read as files and coloured."""

import os
import subprocess

from cuelight.language import patch_text
from cuelight.web.diffs import coloured
from cuelight.wording.review import file_notes
from tests.rig.shop import numbered


def patch_of(folder, before, change):
    def sh(script):
        env = {"PATH": os.environ["PATH"], "HOME": str(folder), "GIT_CONFIG_NOSYSTEM": "1"}
        return subprocess.run(
            ["sh", "-ec", script], cwd=folder, env=env, check=True, capture_output=True
        ).stdout

    for name, text in before.items():
        (folder / name).write_text(text)
    tree = sh("git init -q; git add -A; git write-tree").decode().strip()
    return sh(f"{change}\ngit add -A; git diff-tree -r -p -M {tree} $(git write-tree)")


def test_every_kind_of_change_has_its_name_and_its_true_counts(tmp_path):
    before = {"old name": numbered(), "gone": "8\n9\n", "run": "x\n", "link": "was\n"}
    change = r"""
        mv 'old name' 'new "näme"'; echo more >> 'new "näme"'; rm gone link; ln -s run link
        chmod +x run; printf '\0\1' > logo.png; : > empty; mkdir 'a b'; echo 1 > 'a b/c b'
        printf '++ a\n-- b\n@@ c\ndiff --git a/x b/x\n\f\rd' > "$(printf 'tab\tline\nend')"
    """
    found = patch_text.changes(patch_of(tmp_path, before, change), 1000)
    assert {f.path: (f.added, f.removed, file_notes(f)) for f in found.files} == {
        "a b/c b": (1, 0, ["new"]),
        "empty": (0, 0, ["new", "empty"]),
        "gone": (0, 2, ["deleted"]),
        "link": (1, 1, ["now a link"]),
        "logo.png": (0, 0, ["new", "binary"]),
        'new "näme"': (1, 0, ["renamed from old name"]),
        "run": (0, 0, ["now executable"]),
        "tab\tline\nend": (5, 0, ["new"]),
    }
    assert (found.added, found.removed) == (8, 3)
    assert all(len(file.lines) == file.length for file in found.files)
    assert [(line.new, line.text) for line in found.files[-1].lines[4:]] == [
        (4, "diff --git a/x b/x"),
        (5, "\f\rd"),
        (None, "\\ No newline at end of file"),
    ]


def test_lines_come_only_within_the_limit_and_the_counts_stay_true(tmp_path):
    patch = patch_of(tmp_path, {}, "seq 5000 > big; seq 3 > small")
    big, small = patch_text.changes(patch, 100).files
    assert (big.added, big.lines, small.added, len(small.lines)) == (5000, None, 3, 4)
    (part,) = patch_text.changes(patch, 2, "big", 4999).files
    assert [(line.new, line.text) for line in part.lines] == [(4999, "4999"), (5000, "5000")]


def test_code_is_coloured_across_lines_and_stays_text(tmp_path):
    change = r'''printf 'def f():\r\n    """<b>\r\n    if\033\r\n"""\r\n' > a.py'''
    change += r"; printf 'x\r\n' > b"
    code, endings = patch_text.changes(patch_of(tmp_path, {"b": "x\n"}, change), 100).files
    _, first, second, third, _ = (line.text for line in coloured(code.lines, code.path))
    assert first.startswith('<span class="keyword">def</span> <span class="function">f</span>')
    assert ("&lt;b&gt;" in second, third) == (True, '<span class="string">    if␛</span>')
    _, removed, added = (line.text for line in coloured(endings.lines, endings.path))
    assert (removed, "␍" in added) == ("x", True)
