"""A value goes on as it was printed, and still compares as a number."""

import msgspec
import pytest

from tests.rig.sandbox import gate

NUMBERS = ["1.10", "5123e45", "1E3", "0.50", "0.1234567890123456789012", "-0.0", "1e-7", "3.0"]


async def output_of(host, *stages):
    record = await (await host.start_run({"stages": stages})).result()
    assert record.status == "completed", record.reason
    return record.output


@pytest.mark.parametrize("number", [*NUMBERS, "1e999", "007", "9" * 40])
async def test_alone_and_inside_json(host, number):
    stages = [{"name": "a", "run": f"echo {number}"}]
    stages.append(
        {"name": "b", "run": "echo 'v{{ stages.a.output }} {{ \"v\" ~ stages.a.output }}'"}
    )
    assert await output_of(host, *stages) == f"v{number} v{number}"
    if number in NUMBERS:
        stages[0]["run"] = f"""echo '{{"n": [{number}]}}'"""
        stages[1]["run"] = f"grep -qF '[{number}]' && echo v{{{{ stages.a.output.n }}}}"
        assert await output_of(host, *stages) == f"v[{number}]"


async def test_it_is_a_number_to_expressions_schemas_and_hosts(host):
    holds = "output > 1 && output == 1.1 && output < 1.2"
    contract = {"schema": {"type": "number"}, "accept_if": holds}
    output = await output_of(host, {"name": "a", "run": "echo 1.10", "contract": contract})
    assert msgspec.json.encode(output) == b"1.1"


async def test_through_tojson_and_a_script(host, box):
    box.write("says.sh", """echo '{"v": 1.10, "2": 5123e45}'""")
    box.write("repeats.sh", "cat")
    stages = [{"name": "a", "script": "says.sh"}, {"name": "b", "script": "repeats.sh"}]
    stages.append({"name": "c", "run": "echo is {{ stages.b.output.stages.a.output | tojson }}"})
    assert await output_of(host, *stages) == 'is {"2": 5123e45, "v": 1.10}'


@pytest.mark.slow
def test_through_a_restart_a_map_a_call_and_the_command_line(box):
    box.pipeline({"name": "a", "run": "echo {{ input }}"}, called="echo")
    box.write(
        ".cuelight/pipelines/p.yaml",
        f"""
        inputs: {{given: {{type: number}}}}
        stages:
          - {{name: a, run: "echo [3.10, 3.1]"}}
          - {{name: wait, run: "{gate("go")}"}}
          - {{name: each, map: echo, over: stages.a.output, input: "v{{{{ item }}}}"}}
          - {{name: one, call: echo, input: 2.50}}
          - name: all
            run: >
              echo {{{{ stages.each.output.outputs }}}}
              {{{{ stages.one.output }}}} {{{{ input.given }}}}
        """,
    )
    run_id = box.start("--set", "given=7.0e1")
    box.pid_at("go"), box.kill_supervisor(), box.write("go", "")
    assert box.cli("wait", run_id)["output"] == '["v3.10", "v3.1"] 2.50 7.0e1'
    assert '"output":2.50' in box.shell("--json", "show", run_id).stdout
