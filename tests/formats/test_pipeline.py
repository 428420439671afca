import codecs
from textwrap import dedent

import pytest

from cuelight.commands.project import project_here
from cuelight.protocol.errors import CuelightError

SOUND = """\
name: café
stages:
  - name: no
    run: true
    timeout: 1.5m
  - &shared
    name: b
    agent: claude
    prompt: |
      one
      {{ stages.no.output }}
  - <<: *shared
    name: c
"""


def load(box, text):
    box.write("p.yaml", dedent(text))
    return project_here().load("p.yaml").pipeline


def faults(box, text):
    with pytest.raises(CuelightError) as raised:
        load(box, text)
    return str(raised.value).split("\n")


def test_all_faults_come_together_with_their_lines(box):
    found = faults(
        box,
        """\
        stages:
          - name: a
            run: echo {{ stages.b.output }}
            atempts: 2
          - name: b
            agent: claud
            prompt: |
              fine
              {{ inptu }}
            timeout: soon
          - group: a
            max_iterations: 0
            stages:
              - name: c
                if: stages.b.output = 1
                contract:
                  schema: {type: objekt}
                  accept_if: output.verdict == approved
        """,
    )
    expected = [
        (3, "the stage `b` has not run by then"),
        (4, "unknown key `atempts` in a stage; did you mean `attempts`?"),
        (6, "unknown agent `claud`; did you mean `claude`?"),
        (9, "unknown name `inptu`; did you mean `input`?"),
        (10, "`soon` is not a duration"),
        (11, "the name `a` is used twice"),
        (12, "whole number from 1"),
        (14, "exactly one of `run`, `script`"),
        (15, "write `==`"),
        (17, "not a valid JSON Schema"),
        (18, "Text goes in quotes"),
    ]
    for fault, (line, words) in zip(found, expected, strict=True):
        assert fault.startswith(f"p.yaml:{line}: ")
        assert words in fault


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "needs `stages`"),
        ("name:\xa0a\nstages: []", "no-break space"),
        ("stages: []", "at least one stage"),
        ("stages:\n\t- name: a", "p.yaml:2: YAML does not allow a tab"),
        ("stages:\n- name: a\n  run: x\n  run: y", "p.yaml:4: `run` is given twice"),
        ("stages:\n- name: a\n  agent: claude\n  prompt: {{ input }}", "must be in quotes"),
        ("stages:\n- name: a\n  run: x\n  if: !input.x", "put the value in quotes"),
        ("stages:\n- name: a\n  run: ! grep x", "put the value in quotes"),
        ("stages:\n- {name: a, run: x, prompt: y}", "goes with `agent`"),
        ("stages:\n- {name: ../a, run: x}", "is not a valid name"),
        ("stages:\n- {name: a, run: 'x {{.Id}}'}", "{% raw %}"),
        ("stages:\n- {name: a, run: '{% filter upper %}x{% endfilter %}'}", "only `if`"),
        ("stages:\n- {name: a, run: x, contract: {schema: {$ref: 'a.json'}}}", "leads nowhere"),
        ("stages: &a [{group: g, stages: *a}]", "aliases are expanded"),
    ],
)
def test_a_fault_names_its_cause(box, text, words):
    assert words in "\n".join(faults(box, text))


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + SOUND.encode(),
        SOUND.encode("utf-16"),
        SOUND.replace("\n", "\r\n").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(box, saved):
    clean = load(box, SOUND)
    assert (clean.stages[0].name, clean.stages[0].work.script) == ("no", "true")
    assert (clean.stages[0].timeout, clean.stages[2].work) == (90, clean.stages[1].work)
    (box.project / ".cuelight/pipelines/other.yml").write_bytes(saved)
    assert project_here().load("other").pipeline == clean


def test_a_stage_overrides_the_project_which_overrides_the_user(box):
    user = "agents: {claude: {command: [my-claude], model: a, args: [--max-turns, 3]}}"
    box.write(box.root / ".config/cuelight/config.yaml", user)
    box.agents(claude={"model": "b", "permission_mode": "plan"})
    stage = "stages: [{name: a, agent: claude, prompt: x, permission_mode: acceptEdits}]"
    agent = load(box, stage).stages[0].work.agent
    assert (agent.command, agent.args) == (("my-claude",), ("--max-turns", "3"))
    assert (agent.model, agent.permission_mode) == ("b", "acceptEdits")


def test_a_fault_in_the_config_is_not_passed_over(box):
    box.write(".cuelight/config.yaml", "agents:\n  scribe:\n    comand: [x]\n")
    assert ".cuelight/config.yaml:3: unknown key `comand`" in "\n".join(faults(box, SOUND))
