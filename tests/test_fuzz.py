"""Our own parsers, given what real programs wrote with a few things in it changed."""

import asyncio
import json
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cuelight.agents import TRAITS, product_of
from cuelight.agents.product import LogSource
from cuelight.agents.transcriber import Transcriber
from cuelight.drivers import journals
from cuelight.drivers.tmux_control import ControlClient, TmuxCommandError
from cuelight.formats.document import Document, parse_document
from cuelight.formats.project import Project
from cuelight.formats.studio import javascript
from cuelight.language import masking, reports, shell, templates
from cuelight.language.redaction import Redactor
from cuelight.protocol import codec, framing
from cuelight.protocol.attempts import CannotStart
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.evidence import Frame
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.questions import Answer
from cuelight.protocol.requests.runs import ListRuns, StartRun, WaitRun
from cuelight.sessions.rules import limits

pytestmark = pytest.mark.slow
fuzz = settings(deadline=None, suppress_health_check=list(HealthCheck))

DATA = Path(__file__).parent / "data"
ODD = ["", "\0", "\ud800", "é" * 300, "{{", "9" * 400, -1, 0, 2**70, 1e308, 1.5, True, None, [], {}]
VALUES = st.recursive(
    st.sampled_from(ODD) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=3,
)


def rows_in(pattern):
    lines = (line for path in sorted(DATA.glob(pattern)) for line in path.read_bytes().splitlines())
    return [json.loads(line) for line in lines]


def places_in(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


@st.composite
def altered(draw, samples):
    """One of the samples, with up to three of its values replaced or taken out."""
    value = json.loads(json.dumps(draw(st.sampled_from(samples))))
    for _ in range(draw(st.integers(1, 3))):
        if places := list(places_in(value)):
            nest, key = places[draw(st.integers(0, len(places) - 1))]
            if draw(st.integers(0, 3)):
                nest[key] = json.loads(json.dumps(draw(VALUES)))
            else:
                del nest[key]
    return value


@st.composite
def spliced(draw, text, pieces):
    """`text`, with up to four stretches of it replaced."""
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        gone = draw(st.sampled_from([0, 1, 3, 40, 1000]))
        text = text[:at] + draw(st.sampled_from(pieces) | st.text(max_size=3)) + text[at + gone :]
    return text


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=14).map("".join)


def can_be_stored(value):
    return bool(codec.encode(value))


FRAMES = rows_in("*_frames.jsonl")
ON_SCREEN = [
    "\n",
    "\r",
    "─" * 9,
    "\n──\n",
    "❯ ",
    "› ",
    "\n┃",
    "\n╹▀",
    " > ",
    "\x1b[",
    "\x1b[2m",
    "\x1b]",
]


@fuzz
@given(st.data(), st.none() | st.tuples(st.integers(-2, 130), st.integers(-2, 50)))
def test_any_screen_has_a_reading(data, cursor):
    real = data.draw(st.sampled_from(FRAMES))
    screen = data.draw(spliced(real["screen"], ON_SCREEN))
    frame = Frame(agent=real["agent"], screen=screen, cursor=cursor, title=real.get("title"))
    reading = product_of(TRAITS[real["agent"]].default).read_screen(frame)
    assert reading.state != "idle" or reading.box == ""


GEMINI_ROWS = [
    {"sessionId": "c"},
    {"type": "user", "content": [{"text": "Go."}]},
    {"type": "gemini", "content": "Done.", "toolCalls": []},
    {"type": "error", "content": "429: try again in 2s"},
]
TRANSCRIPTS = {
    "claude": rows_in("claude_transcript.jsonl") + rows_in("claude_headless_*"),
    "codex": rows_in("codex_transcript.jsonl") + rows_in("codex_exec_*"),
    "gemini": GEMINI_ROWS,
}
TRANSCRIPT_PATHS = {
    "claude": "projects/p/c.jsonl",
    "codex": "sessions/2026/01/01/rollout-c.jsonl",
    "gemini": "tmp/p/chats/session-c.jsonl",
}


@fuzz
@pytest.mark.parametrize("agent", TRANSCRIPTS)
@given(data=st.data())
def test_what_is_read_from_any_transcript_can_be_stored(tmp_path, agent, data):
    samples = TRANSCRIPTS[agent]
    rows = data.draw(st.lists(altered(samples) | st.sampled_from(samples), max_size=5))
    text = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    (path := tmp_path / TRANSCRIPT_PATHS[agent]).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text + '{"type": "unfini')
    product = product_of(TRAITS[agent].default)
    where = {"state_dir": tmp_path, "cwd": "/", "offsets": {str(path): 0}, "process": None}
    logged = product.read_logs(
        LogSource(conversation=path.stem, journal=None, awaited=None, awaited_since=0, **where)
    )
    assert logged.offsets == {str(path): len(text)}
    assert isinstance(logged.conversation, str | None)
    assert can_be_stored([logged, product.read_reply(text)])
    transcriber = Transcriber(agent)
    for mode in product.modes:
        reader = product_of(replace(product.agent, mode=mode)).reader()
        for activity in (each for row in rows for each in reader.read(row)):
            fields = ("id", "name", "text", "error", "model")
            assert can_be_stored([getattr(activity, field, None) for field in fields])
            transcriber.note(activity)
    assert can_be_stored(transcriber.take(Redactor({}), datetime.now(UTC), is_last=True))


@fuzz
@given(st.lists(st.integers(0, 40), max_size=8), st.integers(10, 200))
def test_a_growing_journal_gives_each_row_once_and_skips_the_overlong(
    tmp_path, monkeypatch, sizes, step
):
    monkeypatch.setattr(journals, "MAX_ROW_BYTES", 32)
    lines = [json.dumps({"k": "x" * size}) + "\n" for size in sizes]
    whole, path, seen = "".join(lines), tmp_path / "journal", []
    cursor = journals.Cursor(path, 0)
    for end in range(0, len(whole) + step, step):
        path.write_text(whole[:end])
        seen += cursor.rows(b"{")
    assert seen == [json.loads(line) for line in lines if len(line) <= 32]
    assert cursor.offset == len(whole)


NOISE = ["%begin 1 1 1", "%end 1 1 1", "%error 9 9 1", "%exit", "%output %1 x", "", "%"]
LINES = st.lists(st.sampled_from(NOISE).map(str.encode) | st.binary(max_size=9), max_size=4).map(
    lambda lines: [line.replace(b"\n", b"") for line in lines]
)


@fuzz
@given(st.lists(st.tuples(LINES, st.booleans(), st.booleans()), max_size=4), st.integers(1, 50))
def test_a_tmux_reply_is_the_lines_of_our_own_blocks_whatever_they_say(blocks, step):
    async def exchange():
        client, replies = ControlClient("", {}, ours=True), asyncio.StreamReader()

        def answer(request):
            last = [request.split()[-1]], True, False
            said = b""
            for number, (lines, is_ours, fails) in enumerate([*blocks, last]):
                tag = b"1700000000 %d %d" % (number, is_ours)
                closing = b"%error " if fails else b"%end "
                said += b"\n".join(
                    [b"%window-add @1", b"%begin " + tag, *lines, closing + tag, b""]
                )
            for at in range(0, len(said), step):
                asyncio.get_running_loop().call_soon(replies.feed_data, said[at : at + step])

        client._replies = replies
        client._process = SimpleNamespace(stdin=SimpleNamespace(write=answer), returncode=None)
        return await client.run("capture-pane")

    if any(lines and is_ours and fails for lines, is_ours, fails in blocks):
        with pytest.raises(TmuxCommandError):
            asyncio.run(exchange())
    else:
        ours = [line for lines, is_ours, _ in blocks if is_ours for line in lines]
        assert asyncio.run(exchange()) == [line.decode(errors="replace") for line in ours]


ORIGIN = Origin(cwd="/work", environ=b"A=1", user_config="/config.yaml")
CALLS = [
    json.loads(framing.encode_call(request))
    for request in (
        StartRun(pipeline={"stages": []}, origin=ORIGIN, key="k", input={"a": [1]}),
        WaitRun("r-1", until=datetime(2030, 1, 1, tzinfo=UTC)),
        Answer(id="q-1", value=True, key="k"),
        ListRuns(limit=5),
    )
]


@fuzz
@given(
    altered(CALLS).map(lambda call: json.dumps(call).encode())
    | spliced(json.dumps(CALLS[0]), [*'{}[]",:\\', "[" * 2000, "1e999"]).map(str.encode)
    | st.binary()
)
def test_a_frame_is_a_request_that_can_be_sent_again_or_is_refused(frame):
    try:
        request, _ = framing.decode_call(frame)
    except CuelightError as error:
        is_sound = error.code in ("bad_request", "protocol_mismatch") and can_be_stored(
            error.problem
        )
    else:
        is_sound = framing.decode_call(framing.encode_call(request))[0] == request
    assert is_sound


PIPELINE = """\
inputs: {who: {type: select, options: [a, b], default: a}}
startup: {branch: git branch}
limits: {time: 2h, tokens: 1000}
stages:
  - &ask
    name: audience
    ask: {prompt: "For {{ input.who }}?", kind: choice, options: [x, y], persist: project}
  - group: g
    max_iterations: 3
    stages:
      - name: build
        agent: claude
        context: {include: [input], outputs: [audience]}
        hooks: {after: [{run: "true", on_failure: warn, timeout: 1s}]}
        prompt: |
          {% for word in input %}{{ word }}{% endfor %}
        contract:
          schema: {type: object, properties: {a: {$ref: "#", pattern: "a+"}}}
          tool_calls: {minimum: 1, one_of: [[shell]]}
          verdict: {field: v, approved: [ok]}
          accept_if: output.v == "ok"
  - {name: each, map: p, over: input.who, concurrency: 2, input: {n: "{{ item }}"}}
  - {name: polish, run: ./score.sh, until: output.score >= 4, max_iterations: 5}
  - <<: *ask
    name: again
"""
IN_YAML = [
    *"\t\n:-[]{}'\"#&*!|>%@?,\\",
    "!!int ",
    "!!bool ",
    "!!float ",
    "!!binary ",
    "<<: ",
    "0x",
    "_",
]


def loads_or_is_refused(folder, text):
    (folder / "p.yaml").write_text(text)
    try:
        return can_be_stored(
            Project(str(folder), str(folder / "config.yaml"), TRAITS).load("p.yaml")
        )
    except CuelightError as error:
        return error.code == "invalid_file" and can_be_stored(error.problem)


@fuzz
@given(spliced(PIPELINE, IN_YAML))
def test_any_text_is_a_pipeline_or_has_faults(tmp_path, text):
    assert loads_or_is_refused(tmp_path, text)


@fuzz
@given(altered([parse_document(PIPELINE, Document("")).value]))
def test_any_value_is_a_pipeline_or_has_faults(tmp_path, value):
    assert loads_or_is_refused(tmp_path, json.dumps(value))


@fuzz
@given(
    made_of(
        *(
            "{{ input }}",
            "{{ input.x | first }}",
            "{% for a in input %}",
            "{% endfor %}",
            "{{",
            "}}",
        ),
        *(
            "'",
            '"',
            "`",
            "\\",
            "$(",
            "$((",
            "${",
            "(" * 600,
            ")",
            "<<",
            "<<-",
            "E",
            "\n",
            " ",
            "#",
            "case ",
        ),
    )
)
def test_a_command_is_refused_or_keeps_its_values_out_of_its_script(source):
    with suppress(templates.BadTemplate, CannotStart):
        list(templates.paths(source))
        assert "secret" not in shell.render(source, {"input": "secret"}).text


@fuzz
@given(
    made_of(
        *(
            "try again in ",
            "resets ",
            "at ",
            "dec ",
            "31",
            "9999",
            "999999d ",
            "0001 ",
            "11:59",
            "pm",
        ),
        *(" (Asia/Tokyo)", " (/)", " ", "mon ", "limit reached|", "9" * 10, "1.5h", "٣"),
    )
)
@example("resets dec 31 9999 11:59pm")
@example("try again in " + "999999d " * 4)
def test_any_words_of_a_limit_give_a_time_to_try_again(said):
    now = datetime(2030, 1, 1, tzinfo=UTC)
    assert limits.retry_at(said, 1, now, "UTC") > now


@pytest.mark.parametrize(
    "piece",
    ["`", "``` ", " ", "token=", "eyJa-", "-----BEGIN PRIVATE KEY-----", "a@b.", "dear ", "1"],
)
def test_a_reply_that_repeats_itself_is_read_to_its_end(piece):
    """A pattern that backtracks would take hours over this, and meet the tests' time-out."""
    reply = "```" + piece * (1_000_000 // len(piece)) + "!"
    assert javascript.find_json(reply) == reply
    assert "not JSON" in reports.find_report(reply + "```").fault
    assert masking.restore(masking.mask(reply, keys := {}), keys) == reply
