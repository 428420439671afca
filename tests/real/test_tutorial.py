"""The commands of the tutorial, from an installed wheel, with the real Claude Code."""

import json
import os
import re
import subprocess

import pytest

from tests.rig.manual import Page
from tests.rig.model import bash, call, report
from tests.rig.sandbox import until
from tests.rig.shop import git

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]

PLAIN, DISCOUNTED = "(prices): return sum(prices)", "(prices, off=0): return sum(prices) - off"
ROUNDED = "(prices, off=0): return round(sum(prices) - off, 2)"
UNLISTED = "python3 -B -c 'import cart; print(cart.total([5], 1))'"


def edit(old, new):
    file = {"file_path": "cart.py"}
    return [call("Read", file), call("Edit", file | {"old_string": old, "new_string": new})]


def script(prompt):
    if "Review the" in prompt:
        return [bash("git diff"), report({"verdict": "approved"})]
    if "Round to whole cents" in prompt:
        return [*edit(DISCOUNTED, ROUNDED), bash("make test"), report({"summary": "Rounded."})]
    steps = [*edit(PLAIN, DISCOUNTED), bash("make test"), bash(UNLISTED)]
    return [*steps, report({"summary": "It takes a discount."})]


def test_a_newcomer_lands_a_task_and_edits_no_file(installed_shop, model):
    shop = installed_shop
    box, page, said = shop.box, Page("docs/tutorial.md"), {}
    model.script = script
    shop.lend("make"), os.chdir(box.root)
    for other in ("codex", "gemini", "opencode"):
        (box.root / "bin" / other).unlink()
    (box.root / ".config/cuelight/config.yaml").unlink()
    settings = json.loads(box.read(box.root / ".claude.json"))
    settings["projects"] = {str(box.root / "shop"): {"hasTrustDialogAccepted": True}}
    box.write(box.root / ".claude.json", settings)

    install, *lines = (line.partition("  #")[0].strip() for line in page.commands())
    assert install.startswith("pipx install")  # The fixture has installed the wheel.
    for line in lines:
        if line.startswith("cd "):
            os.chdir(line.removeprefix("cd "))
            continue
        if "q-7f3kq2xa" in line:
            line = line.replace("q-7f3kq2xa", re.search(r"q-\w+", said["cuelight questions"])[0])
        done = subprocess.run(["sh", "-ec", line], input="", capture_output=True, text=True)
        is_asked = "task wait" in line and line not in said
        assert done.returncode == 3 * is_asked, f"{line}\n{done.stdout}{done.stderr}"
        said[line] = done.stdout

    assert said["cuelight init"].startswith(page.blocks("text")[0])
    assert "`make test` passes" in said["cuelight doctor --try"]
    warned = re.findall(r"(.+?) +warning", said["cuelight doctor --try"])
    assert warned == ["claude billing"]  # For the made-up key.
    assert UNLISTED in said["cuelight questions"]
    assert "It takes a discount." in said["cuelight task wait SHOP-1"]
    assert f"-def total{DISCOUNTED}" in said["cuelight task diff SHOP-1 --since 1"]
    assert re.search(r"Rounded\.\s+Cuelight-Task: SHOP-1", said["git log -1 --stat"])
    assert box.read(box.root / "shop/cart.py") == f"def total{ROUNDED}\n"
    until(lambda: git("branch") == "* main")
