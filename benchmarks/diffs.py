"""How long a task's page takes to open in Chromium, for a diff of 20,000 lines and one of 20."""

import os
import shutil
import time

from playwright.sync_api import sync_playwright

from benchmarks.timing import compare
from tests.rig.shop import Shop
from tests.rig.web import Web

CHROMIUM, ENV = shutil.which("chromium"), dict(os.environ)
ROUNDS = 9
_WRITE = """
import os, sys
files, lines = map(int, sys.argv[1:])
for file in range(files):
    with open(f"module_{file}.py", "w") as module:
        module.writelines(f"value_{n} = max({file}, len('{os.getpid()}'))\\n" for n in range(lines))
"""


def diffs(box):
    if not CHROMIUM:
        return "needs chromium"
    (shop := Shop(box)).commit()
    box.write(box.root / "write.py", _WRITE)
    web, report = Web(box), []

    def first_opening(files, lines):
        """Each task is opened once, so that nothing of it is cached."""
        work = f"python3 ~/write.py {files} {lines}"
        names = [shop.new(work)["identifier"] for _ in range(ROUNDS + 1)]

        def seconds():
            page.goto("about:blank")
            began = time.perf_counter()
            page.goto(f"{web.url}/tasks/{names.pop()}")
            page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
            took = time.perf_counter() - began
            assert f"+{files * lines:,}" in page.inner_text("#changes-title")
            return took

        return seconds

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, env=ENV)
        page = browser.new_page()
        page.goto(web.link)
        page.wait_for_url(f"{web.url}/")
        for files in (1, 20, 200):
            large, small = first_opening(files, 20_000 // files), first_opening(1, 20)
            ratio = compare(large, small, rounds=ROUNDS, target=2)
            report.append(f"\n  20,000 lines in {files:3} files: {ratio}")
        browser.close()
    return "".join(report)


BENCHMARKS = (diffs,)
