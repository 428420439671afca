"""Past each limit in docs/limits.md comes a refusal that names it."""

import json
import subprocess
import sys

import pytest

from cuelight import CuelightError
from cuelight.commands.project import project_here
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.runs import StartRun
from cuelight.protocol.requests.sessions import Send
from tests.rig.sandbox import CUELIGHT
from tests.wire import send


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
        (StartRun(pipeline="p", origin=Origin.here(), input="a" * 16 * 2**20), "at most 16 MiB"),
        (StartRun(pipeline="p", origin=Origin.here(), input=deep), "more than 100 levels"),
        (Send(session="s", text="a" * 1_000_001, key="k"), "at most 1,000,000"),
    ):
        with pytest.raises(CuelightError, match=words):
            send(box, request)
    assert box.api.runs.list() == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps a limit on memory")
def test_an_endless_file_is_refused_within_bounded_memory(box):
    box.pipeline({"name": "a", "run": "true"})
    bounded = ["sh", "-c", 'ulimit -d 500000; exec "$@"', "sh", CUELIGHT]
    argv = [*bounded, "run", "p", "--input-file", "/dev/zero"]
    done = subprocess.run(argv, capture_output=True, text=True, input="")
    assert (done.returncode, "larger than 8 MiB" in done.stderr) == (2, True), done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps a limit on memory")
def test_a_template_is_refused_before_it_has_spent_the_memory():
    doubled = "{% set a = [a, a] %}" * 60
    expressions = [
        *("'%999999999s' % 1", "'%(a)999999999s' % {'a': 1}", "'%*s' % (10 ** 9, 1)"),
        *("'{:{}}'.format(1, 10 ** 9)", "'{:x>999999999}'.format(1)", "'%999999999s' | format(1)"),
        *("'{a:999999999}'.format_map({'a': 1})", "('{0}' * 9999).format(big)"),
        *("big | replace('x', big)", "big.replace('', big)", "big | join(big)", "big.join(big)"),
        *("range(9999) | join(big)", "range(9999) | map('string') | join(big)"),
        *("['a'] | map('center', 10 ** 9) | list", "('a' | attr('ljust'))(10 ** 9)"),
        *("('a\\n' * 99999) | indent(big)", "big | wordwrap(1, wrapstring=big)"),
        *("big.translate({120: big})", "big.encode() * 9999", "[big] * 9999", "(big * 60) | list"),
        *("(1).to_bytes(10 ** 10, 'big')", "[1] | batch(10 ** 9, 0) | list"),
    ]
    sources = [f"{{{{ {each} }}}}" for each in expressions]
    sources.append(f"{{% set a = 1 %}}{doubled}{{{{ a }}}}")
    script = """
import json, resource, sys
from cuelight.language import templates
resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20,) * 2)
for source in json.load(sys.stdin):
    try:
        list(templates.paths(source)), templates.render(source, {"big": "x" * 10**6})
    except Exception as error:
        print(error)
"""
    given = {"input": json.dumps(sources), "capture_output": True, "text": True}
    said = subprocess.run([sys.executable, "-c", script], **given).stdout.splitlines()
    fates = zip(sources, said, strict=True)
    assert [(s, why) for s, why in fates if "9,999" not in why and "64,000,000" not in why] == []
