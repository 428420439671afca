"""Past each limit in docs/limits.md comes a refusal that names it."""

import json
import subprocess
import sys

import pytest

from cuelight import CuelightError
from cuelight.commands.project import project_here
from cuelight.protocol import requests
from tests.rig.sandbox import CUELIGHT


def stage(**keys):
    return json.dumps({"stages": [{"name": "a", "run": "true", **keys}]})


def laughs(levels, word):
    lines = [f"l0: &l0 [{word}]"]
    lines += (f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, levels))
    return "\n".join(lines)


FILES = {
    "larger than 8 MiB": lambda: "#" * (8 * 2**20 + 1),
    "more than 64 levels": lambda: "[" * 100_000,
    "more than 100,000 values": lambda: laughs(12, "a"),
    "more than 8 MiB of text": lambda: laughs(5, "a" * 10_000),
    "at most 4000 characters": lambda: stage(**{"if": "true || " * 600 + "true"}),
    "more than 32 deep": lambda: stage(**{"if": "(" * 40 + "true" + ")" * 40}),
    "more than 50,000 words": lambda: stage(run="{{ 1 }}" * 20_000),
    "longer than ten years": lambda: stage(timeout="4000d"),
}


@pytest.mark.parametrize("words", FILES)
def test_a_file_past_a_limit_is_refused(box, words):
    box.write("p.yaml", FILES[words]())
    with pytest.raises(CuelightError, match=words):
        project_here().load("p.yaml")


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "steps"),
        ("{{ 'a' * 10 ** 12 }}", "more than 64,000,000 characters"),
        ("{{ 9 ** (9 ** 9) }}", "a number is too large"),
        ("{{ 'a' | center(10 ** 12) }}", "at most 9,999"),
    ],
)
async def test_a_runaway_template_fails_its_stage(host, template, words):
    run = await host.start_run({"stages": [{"name": "a", "run": f"echo {template}"}]})
    record = await run.result()
    assert (record.status, words in record.reason) == ("failed", True), record.reason


def test_a_request_past_a_limit_is_refused_and_the_next_is_served(box):
    box.pipeline({"name": "a", "run": "true"})
    deep = json.loads("[" * 150 + "]" * 150)
    for request, words in (
        (requests.start_run("p", key=None, input="a" * 16 * 2**20), "at most 16 MiB"),
        (requests.start_run("p", key=None, input=deep), "more than 100 levels"),
        (requests.Send(session="s", text="a" * 1_000_001, key="k"), "at most 1,000,000"),
    ):
        with pytest.raises(CuelightError, match=words):
            box.call(request)
    assert box.call(requests.ListRuns()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps a limit on memory")
def test_an_endless_file_is_refused_within_bounded_memory(box):
    box.pipeline({"name": "a", "run": "true"})
    bounded = ["sh", "-c", 'ulimit -d 500000; exec "$@"', "sh", CUELIGHT]
    argv = [*bounded, "run", "p", "--input-file", "/dev/zero"]
    done = subprocess.run(argv, capture_output=True, text=True, input="")
    assert (done.returncode, "larger than 8 MiB" in done.stderr) == (2, True), done.stderr
