"""Questions, remembered answers, declared inputs and snapshots."""

import asyncio
import os
import pty
import subprocess

import pytest

from cuelight import CuelightError, Supervisor
from cuelight.testing import ManualClock
from tests.rig.model import API_MODEL, call, say
from tests.rig.sandbox import CUELIGHT, until
from tests.rig.studio import script, studio

AUDIENCE = {"prompt": "Who is this for?", "kind": "choice", "options": ["staff", "public"]}
APPROVAL = {"prompt": "Ship it?", "kind": "confirmation"}
ECHO = {"name": "b", "run": "echo {{ stages.a.output }}"}


def asking(**ask):
    return {"name": "p", "stages": [{"name": "a", "ask": ask}, ECHO]}


async def run(host, pipeline, **options):
    return await (await host.start_run(pipeline, **options)).result()


@pytest.mark.slow
def test_a_blocked_run_outlasts_a_kill_and_the_first_fitting_answer_wins(box):
    box.pipeline(*asking(**AUDIENCE)["stages"])
    run_id = box.cli("run", "p", exits=3)["id"]
    box.kill_supervisor()
    (question,) = box.cli("questions")
    assert [question[key] for key in ("run", "stage", "kind")] == [run_id, "a", "choice"]
    assert (
        "one of: staff, public"
        in box.cli("answer", question["id"], "all", exits=2)["error"]["hint"]
    )
    assert "cuelight answer" in box.cli("retry", run_id, exits=1)["error"]["hint"]
    assert box.cli("answer", question["id"], "staff")["answered_by"] == "person"
    assert (
        "by person: staff"
        in box.cli("answer", question["id"], "public", exits=1)["error"]["message"]
    )
    assert box.cli("wait", run_id)["output"] == "staff"


@pytest.mark.slow
def test_the_owner_is_told_the_question_and_may_answer_all_but_an_approval(panes):
    reply = f"{CUELIGHT} answer $({CUELIGHT} questions | grep -o 'q-[a-z0-9]*')"
    panes.stand_in(
        {"match": "Who is", "run": f"{reply} staff"},
        {"match": "Ship", "run": f"{reply} yes 2> refused"},
    )
    panes.cli("session", "start", "s", "--agent", "claude")
    panes.pipeline({"name": "a", "ask": AUDIENCE}, {"name": "b", "ask": APPROVAL})
    run_id = panes.start("--owner", "s")
    assert "is for a person to answer" in until(lambda: panes.read("refused"))
    assert "(one of: staff, public)" in panes.prompts()[0]
    assert [e["by"] for e in panes.events(run_id, "question")] == [None, "agent s", None]


def test_a_headless_agent_cannot_approve_either(box):
    box.pipeline({"name": "a", "ask": APPROVAL}, called="q")
    box.cli("run", "q", exits=3)
    (question,) = box.cli("questions")
    line = f"env -u CUELIGHT_MARK {CUELIGHT} answer {question['id']} yes 2> refused; echo {{}}"
    box.agents(w={"command": ["sh", "-c", line]})
    box.pipeline({"name": "a", "agent": "w", "prompt": "Go."})
    box.cli("run", "p")
    assert "is for a person to answer" in box.read("refused")


@pytest.mark.slow
def test_an_agents_own_question_is_answered_through_the_gate(panes):
    ask = f"{CUELIGHT} ask 'Tabs or spaces?' --option tabs --option spaces"
    panes.stand_in(
        {"match": "answer is: tabs", "report": "tabs"}, {"run": ask, "report": "a guess"}
    )
    panes.pipeline({"name": "a", "agent": "claude", "prompt": "Format it."})
    run_id = panes.cli("run", "p", exits=3)["id"]
    panes.kill_supervisor()
    panes.cli("answer", panes.cli("questions")[0]["id"], "tabs")
    (stage,) = panes.cli("wait", run_id)["stages"]
    assert (stage["output"], stage["attempts"], len(panes.prompts())) == ("tabs", 1, 2)


@pytest.mark.slow
def test_a_model_asks_with_a_tool_and_goes_on_with_the_answer(box, api):
    box.agents(w={"provider": "openai", "model": API_MODEL, "tools": ["ask"]})
    box.pipeline({"name": "a", "agent": "w", "prompt": "Name it."})
    api.queue = [call("ask", {"prompt": "Which {{ colour }}?"}), say("Red it is.")]
    run_id = box.cli("run", "p", exits=3)["id"]
    box.cli("answer", box.cli("questions")[0]["id"], "red")
    assert box.cli("wait", run_id)["output"] == "Red it is."
    assert (
        "You asked: Which {{ colour }}?\nThe answer is: red"
        in api.requests[-1]["messages"][-1]["content"]
    )


def commit():
    author = ["-c", "user.name=T", "-c", "user.email=t@t"]
    for args in (["init", "-q"], [*author, "commit", "-qm.", "--allow-empty"]):
        subprocess.run(["git", *args], check=True)


async def answer(host, value):
    """Answer the one pending question, and return its name."""
    (question,) = await host.questions()
    await host.answer(question.id, value)
    await host.run(question.run).result()
    return question.name


async def test_a_commit_during_a_later_question_voids_an_earlier_approval(host):
    commit()
    await run(
        host,
        {"stages": [{"name": "a", "run": "true", "questions": {"go": APPROVAL, "why": "Why?"}}]},
    )
    await answer(host, True)
    commit()
    assert [await answer(host, value) for value in ("because", True)] == ["why", "go"]


async def test_a_diff_review_is_void_once_a_new_file_has_changed(box, host):
    commit(), box.write("new.txt", "reviewed")
    record = await run(host, {"stages": [{"name": "a", "uses": "diff-review"}]})
    assert "new.txt" in (await host.questions())[0].detail
    box.write("new.txt", "slipped in")
    await answer(host, {"decision": "accept"})
    assert (await host.run(record.id).result()).status == "blocked"


async def test_a_no_is_not_remembered_and_a_loop_can_wait_for_a_yes(host):
    stage = {"name": "a", "ask": APPROVAL | {"persist": "project"}, "until": "user.confirmed"}
    await run(host, {"stages": [stage | {"max_iterations": 1}]})
    await answer(host, False)
    record = await run(host, {"stages": [stage]})
    await answer(host, False), await answer(host, True)
    assert [row.verdict for row in (await host.run(record.id).result()).stages[0].audit] == [
        "again",
        "satisfied",
    ]


async def test_an_approval_is_void_once_the_commit_has_changed(box, host):
    commit()
    pipeline = asking(**APPROVAL, persist="project")
    record = await run(host, pipeline)
    commit()
    await host.answer((stale := (await host.questions())[0]).id, True)
    assert (await host.run(record.id).result()).status == "blocked"
    assert (fresh := (await host.questions())[0]).commit != stale.commit  # noqa: RUF018
    await host.answer(fresh.id, True)
    assert (
        (await host.run(record.id).result()).status
        == (await run(host, pipeline)).status
        == "completed"
    )
    commit()
    assert (await run(host, pipeline)).status == "blocked"


async def test_runs_share_a_pending_question_until_its_wording_or_schema_changes(host):
    kept = AUDIENCE | {"persist": "project"}
    first, second, third = [await run(host, asking(**kept)) for _ in range(3)]
    await host.run(first.id).cancel()
    (question,) = await host.questions()
    assert (question.run, question.runs) == (second.id, (second.id, third.id))
    await host.answer(question.id, "public")
    assert [(await host.run(r.id).result()).output for r in (second, third)] == ["public"] * 2
    changes = ({}, {"prompt": "For whom?"}, {"options": ["staff", "public", "press"]})
    assert [(await run(host, asking(**kept | c))).status for c in changes] == [
        "completed",
        "blocked",
        "blocked",
    ]


async def test_a_question_in_a_child_blocks_and_frees_its_parent(box, host):
    box.pipeline(
        {"name": "a", "run": "echo {{ answers.who }}", "questions": {"who": AUDIENCE}}, called="c"
    )
    record = await run(
        host, {"stages": [{"name": "m", "map": "c", "over": [1, 2], "concurrency": 2}]}
    )
    for _ in range(2):
        assert (await host.run(record.id).result()).status == "blocked"
        await host.answer((await host.questions(record.id))[0].id, "staff")
    assert (await host.run(record.id).result()).output["outputs"] == ["staff"] * 2


@pytest.mark.slow
def test_answers_are_prefilled_listed_and_revoked(box):
    kept = AUDIENCE | {"persist": "conversation", "prompt": "Who is {{ input }} for?"}
    box.pipeline(*asking(**kept)["stages"])
    assert (
        "--conversation"
        in box.cli("answers", "prefill", "p", "a", "staff", exits=2)["error"]["hint"]
    )
    box.cli("answers", "prefill", "p", "a", "staff", "--conversation", "A")
    assert box.cli("run", "p", "--input", "it", "--conversation", "A")["output"] == "staff"
    assert [(a["name"], a["value"], a["scope"]) for a in box.cli("answers")] == [
        ("a", "staff", "A")
    ]
    assert (len(box.cli("answers", "revoke", "a")), box.cli("answers")) == (1, [])
    box.cli("run", "p", "--input", "it", "--conversation", "A", exits=3)


@pytest.mark.parametrize(
    ("more", "statuses"),
    [
        ({}, ["blocked"]),
        ({"timeout": "1h"}, ["failed"]),
        ({"timeout": "1h", "default": "staff"}, ["completed"]),
        ({"timeout": "1h", "on_timeout": "skip"}, ["skipped"]),
    ],
)
async def test_a_time_out_is_opt_in_and_outlasts_a_restart(box, more, statuses):
    clock = ManualClock()
    async with Supervisor(box.home.path, clock=clock) as host:
        record = await run(host, {"stages": [{"name": "a", "ask": AUDIENCE | more}]})
    clock.advance(30 * 86400)
    async with Supervisor(box.home.path, clock=clock) as host:
        if more:
            assert [event async for event in host.run(record.id).events()]
        assert [stage.status for stage in (await host.run(record.id).result()).stages] == statuses


@pytest.mark.parametrize(
    "more",
    [
        APPROVAL | {"default": True},
        APPROVAL | {"on_timeout": "skip"},
        AUDIENCE | {"audience": "person", "default": "staff"},
    ],
)
async def test_a_time_out_is_never_consent(host, more):
    with pytest.raises(CuelightError, match="never consent"):
        await host.start_run(asking(timeout="1h", **more))


def on_a_terminal(box, pipeline, typed):
    ours, theirs = pty.openpty()
    os.write(ours, typed.encode())
    subprocess.run(
        [CUELIGHT, "run", pipeline], stdin=theirs, stdout=theirs, stderr=theirs, check=True
    )
    os.close(ours), os.close(theirs)
    return box.show(box.cli("runs")[0]["id"])


@pytest.mark.slow
def test_a_form_is_filled_in_field_by_field_on_a_terminal(box):
    fields = {
        "n": {"type": "integer", "minimum": 1},
        "tags": {"type": "array"},
        "note": {"type": "string"},
    }
    box.pipeline(
        {
            "name": "a",
            "ask": {"prompt": "Details?", "schema": {"properties": fields, "required": ["n"]}},
        }
    )
    assert on_a_terminal(box, "p", "many\n0\n\n\n2\na, b\n\n")["output"] == {
        "n": 2,
        "tags": ["a", "b"],
    }


@pytest.mark.slow
def test_an_input_that_is_not_given_is_asked_for_on_a_terminal(box):
    fields = [{"name": "goal", "required": True}, {"name": "files", "type": "array"}]
    studio(box, script(box, "a"), input_schema={"type": "structured", "fields": fields})
    assert on_a_terminal(box, "main", "win\na, b\n")["input"] == {
        "goal": "win",
        "files": ["a", "b"],
    }
    assert box.cli("run", "main", "--input", "unchecked")["input"] == "unchecked"


INPUTS = {
    "goal": "text",
    "rounds": {"type": "integer", "default": 3},
    "tone": {"options": ["dry", "warm"], "default": "dry"},
}


async def test_declared_inputs_are_checked_together_and_defaulted(host):
    pipeline = {"inputs": INPUTS, "stages": [{"name": "a", "run": "echo '{{ input }}'"}]}
    assert (await run(host, pipeline, input="win")).output == {
        "goal": "win",
        "rounds": 3,
        "tone": "dry",
    }
    with pytest.raises(CuelightError) as refusal:
        await host.start_run(pipeline, input={"rounds": True, "tone": "cold", "gaol": "x"})
    assert len(refusal.value.message.splitlines()) == 4


async def test_a_replay_has_what_its_run_began_with_whatever_the_file_says_now(box, host):
    box.pipeline({"name": "a", "run": "echo {{ input }}"}, capabilities=["network", "bash"])
    first = await run(host, "p", input="old", grant=["bash"])
    box.pipeline({"name": "a", "run": "echo new"})
    again = await (await host.run(first.id).replay()).result()
    assert (again.output, again.digest, again.capabilities) == ("old", first.digest, ("bash",))
    assert (await run(host, "p", input="old")).digest != first.digest
    frozen = await asyncio.to_thread(box.cli, "snapshot", first.id)
    assert frozen["pipelines"]["p"]["stages"][0]["work"]["script"] == "echo {{ input }}"
