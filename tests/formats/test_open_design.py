"""Open Design manifests. L1 to L10 are behaviours that its own tests ask for."""

import json
import os
from pathlib import Path

import pytest

from cuelight import CuelightError
from cuelight.protocol.events import QuestionChanged, StageChanged

PLAIN = [{"id": "discovery", "atoms": []}, {"id": "plan", "atoms": []}]


def manifest(box, stages, surfaces=(), **od):
    fields = {"pipeline": {"stages": stages}, "genui": {"surfaces": surfaces}, **od}
    return box.write("plugin/open-design.json", {"name": "m", "version": "1", "od": fields})


async def run(host, path, **options):
    return await (await host.start_run(path, **options)).result()


async def logged(host, record, kind):
    return [event async for event in host.run(record.id).events() if isinstance(event, kind)]


def scoring(*scores):
    return lambda context: {"signals": {"critique.score": scores[context["iteration"] - 1]}}


def looping(until, **more):
    return [
        {"id": "critique", "atoms": ["critique-theater"], "repeat": True, "until": until, **more}
    ]


async def test_l1_l2_plain_stages_start_and_complete_in_order_with_a_row_each(box, host):
    record = await run(host, manifest(box, PLAIN))
    assert [(e.stage, e.status) for e in await logged(host, record, StageChanged)] == [
        (name, status) for name in ("discovery", "plan") for status in ("running", "completed")
    ]
    assert [(s.name, len(s.audit)) for s in record.stages] == [("discovery", 1), ("plan", 1)]


@pytest.mark.parametrize(
    ("until", "most", "scores", "verdict", "held"),
    [
        ("critique.score>=4 || iterations>=3", 5, (1, 1, 4), "satisfied", "critique.score >= 4"),
        (
            "critique.score >= 5 || iterations >= 8",
            8,
            (2, 2, 5),
            "satisfied",
            "critique.score >= 5",
        ),
        ("critique.score>=4 || iterations>=3", 5, (1, 1, 1), "gave-up", "iterations >= 3"),
    ],
)
async def test_l3_l4_a_loop_converges_and_says_by_which_alternative(
    box, host, until, most, scores, verdict, held
):
    box.config(workers={"critique": "echo the binding ran"})
    host.register("critique-theater", scoring(*scores))
    (stage,) = (await run(host, manifest(box, looping(until, maxIterations=most)))).stages
    assert (stage.status, stage.iterations, stage.termination) == (
        "completed",
        3,
        "until-satisfied",
    )
    assert tuple(row.signals["critique.score"] for row in stage.audit) == scores
    assert (stage.audit[-1].verdict, stage.audit[-1].held) == (verdict, held)


async def test_l5_l7_an_atom_with_no_worker_is_a_warning_and_uses_no_tokens(box, host):
    record = await run(host, manifest(box, [{"id": "a", "atoms": ["nobody"]}]))
    (stage,) = record.stages
    assert (stage.status, stage.iterations, stage.termination) == ("completed", 1, "no-loop")
    assert (stage.audit[0].tokens, "`nobody`, in `a`, has no worker" in record.warnings[0]) == (
        None,
        True,
    )


@pytest.mark.parametrize(
    ("usage", "total"),
    [
        ({"input_tokens": 17, "output_tokens": 23, "total_tokens": 45}, 45),
        ({"prompt_tokens": 17, "completion_tokens": 23, "cache_read_input_tokens": 2}, 42),
        ({"inputTokens": 17, "outputTokens": 23, "cached_input_tokens": 9}, 40),
        ({"input_tokens": 17}, None),
    ],
)
async def test_l6_a_row_has_the_tokens_of_its_own_pass(box, host, usage, total):
    host.register("critique-theater", lambda context: {"usage": usage})
    (stage,) = (await run(host, manifest(box, looping("iterations >= 2")))).stages
    assert [row.tokens for row in stage.audit] == [total, total]


async def test_l8_l9_a_connection_is_asked_for_once_in_a_project(box, host):
    path = manifest(box, PLAIN, connectors={"required": [{"id": "slack"}]})
    first = await run(host, path, conversation="A")
    (question,) = await host.questions(first.id)
    assert (first.status, question.name, question.kind) == (
        "blocked",
        "__auto_connector_slack",
        "connect",
    )
    with pytest.raises(CuelightError, match="'token' was unexpected"):
        await host.answer(question.id, {"accountLabel": "work", "token": "xoxb-1"})
    await host.answer(question.id, {"accountLabel": "work"})
    second = await run(host, path, conversation="B")
    assert [(e.state, e.by) for e in await logged(host, second, QuestionChanged)] == [
        ("answered", "cache")
    ]
    assert (await host.run(first.id).result()).status == second.status == "completed"


async def test_l10_a_bound_form_is_asked_once_and_kept_for_its_conversation(box, host):
    form = {"id": "audience-clarify", "kind": "form", "persist": "conversation"}
    path = manifest(box, PLAIN, [form | {"trigger": {"stageId": "discovery"}}])
    record = await run(host, path, conversation="A")
    await host.answer((await host.questions())[0].id, {"audience": "staff"})
    asked = [e.name for e in await logged(host, record, QuestionChanged) if e.state == "asked"]
    assert asked == ["audience-clarify"]
    assert [(await run(host, path, conversation=c)).status for c in "AB"] == [
        "completed",
        "blocked",
    ]


async def test_a_critic_that_is_missing_or_crashes_passes_nothing(box, host):
    path = manifest(box, looping("critique.score >= 4", maxIterations=2))
    assert (await run(host, path)).stages[0].termination == "iteration-cap"
    host.register("critique-theater", lambda context: 1 / 0)
    assert "raised ZeroDivisionError" in (await run(host, path)).reason


async def test_a_deploy_does_not_go_ahead_on_a_no(box, host):
    host.register("connector", lambda context: box.write("deployed", "").name)
    surface = {
        "id": "go",
        "kind": "confirmation",
        "persist": "run",
        "trigger": {"stageId": "deploy"},
    }
    record = await run(host, manifest(box, [{"id": "deploy", "atoms": ["connector"]}], [surface]))
    await host.answer((await host.questions())[0].id, False)
    assert (await host.run(record.id).result()).status == "rejected"
    assert not (box.project / "deployed").exists()


def test_atoms_can_be_bound_and_the_built_ins_build_test_and_ask(box):
    critic = {"command": ["sh", "-c", 'cat > prompt; echo \'{"score": 4, "critique": "fine"}\'']}
    workers = {"edit": "echo {{ iteration }} > n", "critique": {"agent": "critic"}}
    box.config(agents={"critic": critic}, workers=workers)
    verify = {"id": "verify", "atoms": ["edit", "build-test", "critique-theater"], "repeat": True}
    verify["until"] = "(build.passing && tests.passing) && critique.score >= 4"
    inputs = [{"name": name, "required": True} for name in ("buildCommand", "testCommand", "what")]
    query = {"query": {"de": "Mach {{what}}.", "en": "Make {{what}}."}}
    manifest(
        box,
        [verify, {"id": "review", "atoms": ["diff-review"]}],
        inputs=inputs,
        useCase=query,
        capabilities=["bash"],
    )
    given = ["--set", "buildCommand=true", "--set", "testCommand=grep 2 n", "--set", "what=a cart"]
    record = box.cli("run", "plugin", *given, exits=3)
    assert [row["signals"]["tests.passing"] for row in record["stages"][0]["audit"]] == [
        False,
        True,
    ]
    assert ("Make a cart." in box.read("prompt"), "the test failed" in box.read("prompt")) == (
        True,
        True,
    )
    (question,) = box.cli("questions")
    box.cli("answer", question["id"], "accept")
    assert box.cli("wait", record["id"])["output"]["signals"] == {"user.confirmed": True}


@pytest.mark.parametrize(
    ("stages", "surfaces", "words"),
    [
        ([{"id": "a", "repeat": True}], [], "needs an `until`"),
        (looping("critique.scor > 1"), [], "did you mean `critique.score`"),
        (looping("tests.passing > 1"), [], "is true or false"),
        (looping("iterations >= 3 ||"), [], "expected a value"),
        (PLAIN * 2, [], "used twice"),
        (
            PLAIN,
            [{"id": "s", "kind": "form", "persist": "run", "trigger": {"stageId": "x"}}],
            "no stage `x`",
        ),
        (
            PLAIN,
            [{"id": "s", "kind": "oauth-prompt", "persist": "run", "oauth": {"route": "mcp"}}],
            "needs `mcpServerId`",
        ),
    ],
)
async def test_a_fault_is_found_before_the_run_begins(box, host, stages, surfaces, words):
    with pytest.raises(CuelightError, match=words):
        await host.start_run(manifest(box, stages, surfaces))


PUBLISHED = sorted(Path(os.environ.get("OPEN_DESIGN_MANIFESTS", os.devnull)).glob("*.json"))


@pytest.mark.parametrize("path", PUBLISHED, ids=lambda path: path.name)
async def test_a_published_manifest_runs_to_its_end(box, host, path):
    """They are not ours to ship, so OPEN_DESIGN_MANIFESTS names a folder of them."""
    host.register("critique-theater", scoring(2, 4))
    host.register(
        "build-test", lambda c: {"build": {"passing": True}, "tests.passing": c["iteration"] > 1}
    )
    answers = {"task-type": {"taskType": "deck"}, "confirm-deploy": True}
    handle = await host.start_run(
        path, input=dict.fromkeys(["repoPath", "targetStack", "projectName"], "x")
    )
    while (record := await handle.result()).status == "blocked":
        (question,) = await host.questions()
        await host.answer(question.id, answers.get(question.name, {"decision": "accept"}))
    assert record.status == "completed"
    assert {row.verdict for stage in record.stages for row in stage.audit[-1:]} <= {
        "completed",
        "satisfied",
    }


async def test_a_declared_diff_review_comes_after_the_work_and_can_reject_it(box, host):
    host.register("edit", lambda context: box.write("edited", "").name)
    surface = {"id": "__auto_diff_review_a", "kind": "choice", "persist": "run", "prompt": "Well?"}
    record = await run(
        host, manifest(box, [{"id": "a", "atoms": ["edit", "diff-review"]}], [surface])
    )
    (question,) = await host.questions()
    assert (question.prompt, question.audience, (box.project / "edited").exists()) == (
        "Well?",
        "person",
        True,
    )
    await host.answer(question.id, {"decision": "reject"})
    assert (await host.run(record.id).result()).status == "rejected"


def test_an_input_with_a_bad_default_is_named_with_its_line(box):
    inputs = [{"name": "title"}, {"name": "slides", "type": "number", "default": "ten"}]
    text = json.dumps({"name": "deck", "version": "1", "od": {"inputs": inputs}}, indent="\t")
    box.write("open-design.json", text)
    faults = box.cli("check", "open-design.json", exits=2)["error"]["faults"]
    (fault,) = (each for each in faults if "`slides`" in each["message"])
    assert '"default": "ten"' in text.splitlines()[fault["line"] - 1]
