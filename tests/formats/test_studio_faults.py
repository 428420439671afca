"""Fourteen faults of Studio 0.15.1, none of which a project has when Cuelight runs it."""

import json
import os
import stat

import pytest

from tests.rig.model import call, refuse, say
from tests.rig.sandbox import fates, gate, is_alive
from tests.rig.studio import mocked, on_api, script, studio


def builtins(box, *names):
    commands = [{"name": name, "execute": {"type": "builtin"}} for name in names]
    box.write(".studio/tools/stock.tool.yaml", {"name": "stock", "commands": commands})


@pytest.mark.slow
def test_01_nothing_personal_reaches_a_model_or_the_log(box, api):
    private = ["ada@example.com", "555-867-5309", "Lovelace", "bob@example.com", "ghp_" + "a1" * 18]
    on_api(box, api, tools=["stock"])
    builtins(box, "repo_manager-read_file", "repo_manager-write_file")
    box.write("notes", f"Dear Ms Lovelace,\n{private[3]}"), box.write("keys", private[4])
    box.write(".studio/context-packs/k.yaml", {"files": [{"path": "notes"}]})
    words = ["input", "all_stage_outputs", "pipeline_start_context"]
    work = {"name": "work", "agent": "w", "context": {"include": words, "packs": ["k"]}}
    startup = [{"command": f"echo {private[1]}", "inject_as": "phone"}]
    seed = script(box, "seed", f"""printf %s '{{"to": "Lovelace\\n{private[3]}"}}'""")
    studio(box, seed, work, called="child", on_pipeline_start=startup)
    studio(box, {"call": "child"})
    steps = [
        call("repo_manager-read_file", {"path": "keys"}),
        call("repo_manager-write_file", {"path": "out", "content": "EMAIL_1"}),
        say('{"to": "EMAIL_1", "made_up": "EMAIL_12"}'),
    ]
    api.queue = steps * 2
    given = box.write("in.json", {"from": private[0]})
    run = box.cli("run", "main", "--anonymize", "--input-file", str(given))
    again = box.cli("retry", run["id"], "--from", "child", "--wait")
    assert run["output"] == again["output"] == {"to": private[0], "made_up": "EMAIL_12"}
    assert box.read("out") == private[0]
    sent, logged = json.dumps(api.requests), box.shell("--json", "logs").stdout
    assert [text for text in private if text in sent or text in logged] == []
    assert stat.S_IMODE(box.home.keymap(run["id"]).stat().st_mode) == 0o600


@pytest.mark.slow
def test_02_a_cancelled_run_is_cancelled_and_its_scripts_and_children_end(box):
    studio(box, script(box, "slow", gate("go")), called="child")
    studio(box, {"group": "g", "stages": [{"call": "child"}, script(box, "gate")]})
    run_id, pid = box.cli("run", "main", "--detach")["id"], box.pid_at("go")
    box.cli("cancel", run_id)
    assert (fates(box.cli("wait", run_id, exits=130)), is_alive(pid)) == (
        [("child", "cancelled")],
        False,
    )


@pytest.mark.slow
def test_03_a_skipped_member_cancels_nobody_and_a_broken_one_is_named(box):
    members = [script(box, "skipped", condition="input == no"), mocked(box, [])]
    studio(box, {"group": "g", "mode": "parallel", "stages": members})
    run = box.cli("run", "main", "--provider", "mock")
    assert fates(run) == [("skipped", "skipped"), ("work", "completed")]
    studio(
        box, {"group": "g", "mode": "parallel", "stages": [members[0], {"name": "b", "agent": "x"}]}
    )
    assert "there is no agent `x`" in box.cli("run", "main", exits=2)["error"]["message"]


@pytest.mark.slow
def test_04_a_time_out_ends_the_whole_tree_and_output_is_bounded(box):
    studio(box, script(box, "slow", "sleep 100 & echo $! > pid; wait", timeout_ms=1000))
    (stage,) = box.cli("run", "main", exits=1)["stages"]
    assert (stage["attempts"], stage["reason"], is_alive(box.read("pid"))) == (
        1,
        "it timed out after 1s",
        False,
    )
    studio(box, script(box, "flood", "yes | head -c 40000000"))
    assert "longer than 32 MiB" in box.cli("run", "main", exits=1)["reason"]


@pytest.mark.slow
def test_05_long_multibyte_output_arrives_whole(box):
    box.write("text.json", json.dumps("é語😀" * 40_000, ensure_ascii=False))
    studio(box, script(box, "a", "cat text.json"))
    assert box.cli("run", "main")["output"] == "é語😀" * 40_000


@pytest.mark.slow
def test_06_a_retry_carries_earlier_results_alone_and_keeps_its_workspace(box):
    words = {"include": ["all_stage_outputs", "all_stage_tool_results"]}
    builtins(box, "repo_manager-write_file")
    work = mocked(box, [("repo_manager-write_file", {"path": "f", "content": ""})], {"n": 1})
    studio(box, work, script(box, "b", context=words), script(box, "c"))
    for name in ("b.sh", "c.sh"):
        box.write(f"repo/{name}", "cat")
        (box.project / name).unlink()
    run = first = box.cli("run", "main", "--provider", "mock", "--repo", "repo")
    for _ in range(2):
        run = box.cli("retry", run["id"], "--from", "b", "--wait")
        assert run["stages"][0]["reason"] == f"carried over from {run['retry_of']}"
        assert run["stages"][1]["output"] == first["stages"][1]["output"]
    seen = run["stages"][1]["output"]
    assert (seen["previous_outputs"], list(seen["previous_tool_results"])) == (
        {"work": {"n": 1}},
        ["work"],
    )
    assert "work, b, c" in box.cli("retry", run["id"], "--from", "x", exits=2)["error"]["hint"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pipelines/child.pipeline.yaml", "stages: [{name: a, script: x, contract: typo}]"),
        ("config.yaml", "providers: [unclosed"),
        ("plugins/p/.mcp.json", "{not json"),
    ],
)
def test_07_a_fault_in_any_file_is_found_before_anything_runs(box, name, text):
    studio(box, script(box, "paid", "touch paid; echo 1"), {"call": "child"})
    studio(box, script(box, "a"), called="child")
    box.write(f".studio/{name}", text)
    (fault,) = box.cli("run", "main", exits=2)["error"]["faults"]
    assert (fault["file"], box.cli("runs"), (box.project / "paid").exists()) == (
        f".studio/{name}",
        [],
        False,
    )


def test_08_a_run_from_a_subfolder_works_in_the_project(box):
    studio(box, script(box, "a", 'echo "\\"$PWD\\""'))
    (box.project / "sub/.studio/runs").mkdir(parents=True)
    assert box.cli("run", "main", cwd=box.project / "sub")["output"] == str(box.project)
    assert os.listdir(box.project / ".studio") == ["pipelines"]


GATE = {"verdict": {"field": "v", "approved": ["ok"], "blockers": "bugs"}}


@pytest.mark.parametrize(
    ("stage", "exits", "words"),
    [
        ({"run": """echo '{"v": false}'""", "contract": GATE}, 1, "v is not text"),
        ({"run": "echo prose", "contract": GATE}, 1, "v is missing"),
        (
            {"run": """echo '{"v": "ok", "bugs": "one"}'""", "contract": GATE},
            1,
            "bugs is non-empty",
        ),
        ({"run": "true", "if": "input.strict == true", "contract": GATE}, 1, "may not skip"),
        ({"run": "true", "if": "input.strict == true", "on_failure": "reject"}, 1, "may not skip"),
        ({"run": "true", "if": "input = 1"}, 2, "write `==`"),
        ({"run": "true", "contract": {"custom_rules": []}}, 2, "unknown key"),
        (
            {"run": "true", "contract": {"tool_calls": {"required": ["x"]}}},
            2,
            "can be checked only",
        ),
        ({"run": "true", "hooks": {"before_tool": ["false"]}}, 2, "tool hooks apply"),
    ],
)
def test_09_our_own_gates_fail_closed(box, stage, exits, words):
    box.pipeline({"name": "gate", **stage})
    assert words in json.dumps(box.cli("run", "p", exits=exits))


def test_10_a_models_text_is_never_shell_syntax_and_harmless_commands_pass(box):
    builtins(box, "repo_manager-read_file", "shell-run_command")
    hostile = "x; touch pwned '$(touch pwned)'"
    hooks = {
        "pre_tool_use": [
            {"matcher": "repo_manager-read_file", "command": "echo {{tool.path}} >> log"}
        ],
        "on_stage_complete": [{"command": 'echo "{{output.text}}" {{output.list}} >> log'}],
    }
    calls = [("repo_manager-read_file", {"path": f"../{hostile}"})]
    calls += [("shell-run_command", {"command": c}) for c in ("echo format > /dev/null", "sudo x")]
    studio(box, mocked(box, calls, {"text": hostile, "list": [hostile, 2]}, hooks=hooks))
    run = box.cli("run", "main", "--provider", "mock")
    outside, harmless, rash = (event["error"] for event in box.events(run["id"], "tool_result"))
    assert ("outside the workspace" in outside, harmless, "refused" in rash) == (True, None, True)
    assert box.read("log") == f"../{hostile}\n{hostile} {hostile} 2\n"
    assert not (box.project / "pwned").exists()


@pytest.mark.slow
def test_11_a_parent_names_the_cause_and_passing_errors_are_tried_again(box, api):
    on_api(box, api)
    box.write(".studio/contracts/c.contract.yaml", {"schema": {"required_fields": ["total"]}})
    ralph = {"max_attempts": 2, "retry_strategy": "none"}
    studio(box, {"name": "a", "agent": "w", "contract": "c", "ralph": ralph}, called="child")
    studio(box, {"call": "child"})
    api.queue = [*[refuse(503, {"message": "down"}, {"retry-after": "0"})] * 4, say("{}")]
    assert "'total' is a required property" in box.cli("run", "main", exits=1)["reason"]
    box.config(limits={"tokens": 9000, "time": "1h"})
    plan = box.cli("check", "child")["plan"]
    assert ("time: 1h, tokens: 9,000" in plan, "2 attempts of 1d" in plan) == (True, True)


@pytest.mark.slow
def test_12_a_prompt_tells_the_truth_about_fields_errors_and_hooks(box, api):
    on_api(box, api)
    schema = {"required_fields": ["summary", "n"], "fields": {"summary": {"type": "integer"}}}
    box.write(".studio/contracts/c.contract.yaml", {"schema": schema})
    draft = {"name": "a", "agent": "w", "contract": "c", "ralph": {"retry_strategy": "none"}}
    hook = {
        "command": "[ -e seen ] || { touch seen; echo on-stdout; false; }",
        "on_failure": "reject",
    }
    judge = script(box, "judge", hooks={"on_stage_complete": [hook]})
    studio(
        box, {"group": "g", "stages": [draft | {"context": {"include": ["group_feedback"]}}, judge]}
    )
    api.queue = [say("{}"), *[say('{"summary": 1, "n": 1}')] * 2]
    box.cli("run", "main", "--input", "Count.")
    first, second, third = (request["messages"][-1]["content"] for request in api.requests)
    assert '"summary": {"type": "integer"}' in first
    assert (second.count("Attempt "), second.count("is a required"), "tool" in second) == (
        1,
        2,
        False,
    )
    assert "on-stdout" in third


@pytest.mark.slow
def test_13_the_cache_knows_provider_model_and_prompt_and_children_have_their_own_logs(box, api):
    def run(*args):
        return box.cli(
            "run", "main", "--input-file", str(box.write("in.json", {"l": [1, 2]})), *args
        )

    studio(box, mocked(box, []), called="item")
    studio(box, {"map": "m", "over": "input.l", "as": "n", "pipeline": "item", "resume": True})
    on_api(box, api)
    resumed = [run("--provider", "mock"), run(), run()]
    for change in ({"model": "other"}, {"system_prompt": "Be brief."}):
        on_api(box, api, **change)
        resumed.append(last := run())
    assert [each["output"]["resumed"] for each in resumed] == [0, 0, 2, 0, 0]
    for result in last["output"]["results"]:
        logged = box.events(result["run_id"], "run")
        assert {(e["run_id"], e["parent"], e["depth"]) for e in logged} == {
            (result["run_id"], last["id"], 1)
        }


def test_14_an_unknown_key_is_a_warning(box):
    contract = {"schema": {"field_constraints": {}}, "post_validation": {"constraints": []}}
    box.write(".studio/contracts/c.contract.yaml", contract)
    studio(box, script(box, "a", contract="c"))
    assert ["unknown key" in warning for warning in box.cli("run", "main")["warnings"]] == [
        True
    ] * 2
