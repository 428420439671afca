"""Studio projects. Each `expected.json` is what Studio 0.15.1 gave for its project."""

import json
import re
import shutil
from pathlib import Path

import pytest

from cuelight.formats.document import Document
from cuelight.formats.section import Section
from cuelight.formats.studio import expressions, javascript
from cuelight.language.expressions import evaluate
from tests.rig.sandbox import fates
from tests.rig.studio import mocked, script, studio

PROJECTS = sorted((Path(__file__).parents[1] / "data" / "studio").iterdir())


@pytest.mark.slow
@pytest.mark.parametrize("project", PROJECTS, ids=lambda path: path.name)
def test_a_project_comes_out_as_it_does_in_studio(box, project):
    def outline(run):
        stages = [(s["name"], s["status"], s["attempts"], s["output"]) for s in run["stages"]]
        return [
            (*row[:1], row[1].replace("success", "completed"), *row[2:])
            for row in [("", run["status"]), *stages]
        ]

    shutil.copytree(project, box.project, dirs_exist_ok=True)
    expected = json.loads(box.read("expected.json"))
    args = ["--input-file", str(box.write("input.json", json.dumps(expected["input"])))]
    args += ["--provider", expected["provider"]] if expected["provider"] else []
    printed = box.shell("--json", "run", expected["pipeline"], *args).stdout
    assert outline(json.loads(re.sub(r"\br-\w{8}", "<uuid>", printed))) == outline(expected)


INPUT = {"n": 5, "text": "5", "empty": "", "yes": True, "none": None, "list": [1], "word": "a b"}


@pytest.mark.parametrize(
    ("condition", "holds", "warns"),
    [
        ("input.n >= 5", True, False),
        ("input.text === 5", True, False),
        ("input.n == '5'", True, False),
        ("input.n === '5'", False, False),
        ("input.empty == 0", True, False),
        ("input.yes == 1", True, False),
        ("input.yes === 1", False, False),
        ("input.word == true", False, False),
        ("input.word == a b", True, False),
        ("input.list == 1", True, False),
        ("input.list.length > 0", True, False),
        ("input.list.0 == 1", True, False),
        ("input.word.length > 0", False, False),
        ("input.none == 0", False, False),
        ("stages.a.b.output.k == v", True, False),
        ("input.none != 0", True, True),
        ("input.absent != 1", False, True),
        ("input.none == null", False, True),
        ("input.yes", False, True),
        ("input.word > a", False, True),
        ("input.list[0] == 1", False, True),
        ("input.n == 5 && input.n == 5", False, True),
        ("input.n == input.n", False, True),
        ("input.word != 'x==y'", False, True),
        ("stages.null.output != 1", False, True),
        ("stages.typo.output == 1", False, True),
    ],
)
def test_a_condition_keeps_studios_verdict_and_a_surprise_is_warned_of(condition, holds, warns):
    section = Section(document := Document("p"), (), {"condition": condition}, "a stage")
    stages = {"a.b": {"output": {"k": "v"}}, "null": {"output": None}}
    compiled = expressions.condition(section, stages)
    context = {"input": INPUT, "stages": stages}
    assert (evaluate(javascript.resolved(compiled, context), context), bool(document.warnings)) == (
        holds,
        warns,
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("printf '<%s>' {{text}} {{absent}}", "<it's $(x)>"),
        ("printf %s \"a {{text}}\" 'b {{text}}'", "a it's $(x)b it's $(x)"),
        ("cat <<'EOF'\n$HOME {{text}}\nEOF", "$HOME it's $(x)"),
        ("printf '<%s>' {{list | join ' '}} {{list}}", "<a b><2><a b,2>"),
        (
            "printf '<%s>' {{text | json}} '{{list | json}}' {{absent | json}}",
            '<it\'s $(x)><["a b",2]><null>',
        ),
        (
            "printf %s {{#if list}}y{{/if}}{{#if absent}}y{{else}}n{{/if}} '{{ .Go }}{%'",
            "yn{{ .Go }}{%",
        ),
    ],
)
def test_a_tools_placeholders_are_data_wherever_they_stand(box, command, printed):
    tool = {"name": "t", "parameters": {name: {} for name in ("text", "list", "absent")}}
    box.write(".studio/tools/t.tool.yaml", {"commands": [tool | {"execute": {"command": command}}]})
    studio(box, mocked(box, [("t", {"text": "it's $(x)", "list": ["a b", 2]})]))
    run = box.cli("run", "main", "--provider", "mock")
    assert box.events(run["id"], "tool_result")[0]["result"] == printed


def test_fail_fast_lets_a_running_script_finish(box):
    slow = script(box, "slow", "until [ -e failed ]; do sleep 0.02; done; sleep 0.3; echo 1")
    group = {
        "group": "g",
        "mode": "parallel",
        "stages": [slow, script(box, "bad", "touch failed; exit 1")],
    }
    studio(box, group)
    assert fates(box.cli("run", "main", exits=1)) == [("slow", "completed"), ("bad", "failed")]


@pytest.mark.slow
def test_only_the_last_member_makes_a_group_loop_and_check_says_so(box):
    gate = {"post_validation": {"rejection_detection": {"field": "v", "approved_values": ["ok"]}}}
    box.write(".studio/contracts/gate.contract.yaml", gate)
    early = script(box, "early", """echo '{"v": "no"}'""", contract="gate")
    studio(box, {"group": "g", "stages": [early, script(box, "last")]})
    run = box.cli("run", "main", exits=1)
    assert (run["status"], fates(run)) == ("rejected", [("early", "rejected")])
    assert "only the last stage of a group makes it loop" in box.shell("check", "main").stderr


def test_a_stage_that_studio_fails_when_it_is_reached_fails_here_too(box):
    studio(box, script(box, "a"), script(box, "a", runtime="ruby"))
    run = box.cli("run", "main", exits=1)
    assert fates(run) == [("a", "completed"), ("a", "failed")]
    assert "this stage will fail: there is no runtime `ruby`" in run["warnings"][0]


def test_what_is_not_supported_is_named(box):
    box.write(".studio/triggers/t.trigger.yaml", {"webhook": {}})
    studio(box, {"map": "m", "over": "input", "pipeline": "main", "batch": True})
    warnings = [warning["message"] for warning in box.cli("check", "main")["warnings"]]
    assert [warning.startswith("not supported: ") for warning in warnings] == [True] * 2


@pytest.mark.slow
def test_a_key_from_dotenv_reaches_the_provider_and_not_the_store(box, api):
    box.write(".env", "MY_KEY='key-from-dotenv'\n")
    box.write(".studio/config.yaml", "providers: {anthropic: {apiKey: '${MY_KEY}'}}")
    box.write(".studio/agents/w.agent.yaml", "provider: anthropic\nmodel: ${MODEL:-small}")
    studio(
        box, {"name": "a", "agent": "w"}, script(box, "b", "env | grep -c ^CUELIGHT.*dotenv$; true")
    )
    run = box.cli("run", "main", "--input", "Hi.")
    assert run["output"] == 0
    box.cli("retry", run["id"], "--from", "a", "--wait")
    assert [(r["model"], "key-from-dotenv" in str(r["headers"])) for r in api.requests] == [
        ("small", True)
    ] * 2
    assert not any(b"key-from-dotenv" in path.read_bytes() for path in box.home.path.glob("*.db*"))
