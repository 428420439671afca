"""The transcript tab and the page of costs, in Chromium. SHOTS=FOLDER keeps screenshots."""

import json
import os
import shutil

import pytest

from tests.rig.sandbox import gate, need
from tests.rig.talker import calls, ends, says, talker
from tests.rig.web import Web

CHROMIUM, ENV = shutil.which("chromium"), dict(os.environ)
MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"
SIZES = {"wide": {"width": 1280, "height": 800}, "phone": {"width": 360, "height": 800}}


@pytest.mark.slow
def test_a_person_follows_a_task_reads_back_and_sees_what_it_cost(box):
    from playwright.sync_api import expect, sync_playwright

    need(CHROMIUM, "chromium is not installed")
    rows = [row for n in range(70) for row in calls(f"c{n}", f"cat file{n}.py", f"text {n}")]
    rows += calls("x", f"pytest {'-v ' * 80}", f"\x1b[31m1 failed\x1b[0m {MARKUP}", failed=True)
    used = {"input_tokens": 9000, "cache_read_input_tokens": 90_000, "output_tokens": 4000}
    rows.append(says(f"One **test** fails: {MARKUP}", model="claude-sonnet-4-5", **used))
    for name, more in (
        ("second", [says("Mending it.", "n", "nobody-knows", input_tokens=500)]),
        ("third", [says("Mended."), ends()]),
    ):
        box.write(name, "".join(json.dumps(row) + "\n" for row in more))
    then = f"{gate('go')}; cat second; {gate('on')}; cat third"
    box.agents(mate=talker(box, "mate", rows, then=then))
    web = Web(box)
    task = box.cli("task", "new", "Mend the cart.", "--agent", "mate", "--in-place")["identifier"]

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, env=ENV)
        page, errors = browser.new_page(viewport=SIZES["wide"]), []
        page.on("pageerror", errors.append)
        page.on(
            "console", lambda line: "favicon" in line.location["url"] or errors.append(line.text)
        )
        expect.set_options(timeout=30_000)

        def fits(name):
            for label, size in reversed(SIZES.items()):
                page.set_viewport_size(size)
                assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
                if folder := ENV.get("SHOTS"):
                    page.screenshot(path=f"{folder}/{name}-{label}.png", full_page=True)

        page.goto(web.link)
        page.goto(f"{web.url}/tasks/{task}")
        page.get_by_role("link", name="Transcript").click()
        expect(page.get_by_text(f"One test fails: {MARKUP}")).to_be_in_viewport()
        box.write("go", "")
        expect(page.get_by_text("Mending it.")).to_be_in_viewport()

        # A reader who unfolds a call keeps their place, and is shown the way to what comes next.
        printed = page.get_by_text(f"1 failed {MARKUP}")
        expect(printed).to_be_hidden()
        page.locator("summary", has_text="pytest").click()
        page.wait_for_url("**before=*")
        box.write("on", "")
        expect(page.get_by_role("link", name="Later")).to_be_visible()
        expect(printed).to_be_visible()
        assert page.locator("#transcript :is(img, script)").count() == 0
        fits("transcript")
        page.get_by_role("link", name="Later").click()
        expect(page.get_by_text("Mended.")).to_be_visible()
        for _ in range(3):
            page.get_by_role("link", name="Earlier").click()
        expect(page.locator(".is-prompt")).to_contain_text("Mend the cart.")
        fits("first")

        page.get_by_role("link", name="Costs").click()
        cost = "about $0.11 + 500 tokens of unknown price"
        for table in ("task", "agent", "day"):
            expect(page.locator(f"#by-{table}")).to_contain_text(cost)
        expect(page.locator("#chart .priced")).to_be_visible()
        fits("costs")
        browser.close()
    assert errors == []
    assert web.send("GET", f"/tasks/{task}/transcript?before=x").status == 400
    assert web.api(f"GET /transcripts/{task}?limit=1")["entries"][0]["text"] == "Mended."
