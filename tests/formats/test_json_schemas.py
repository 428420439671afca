"""The JSON Schemas say what the loader does."""

import json
from collections import defaultdict
from contextlib import suppress

import pytest
from click.testing import CliRunner
from jsonschema import Draft7Validator
from msgspec.structs import replace
from ruamel.yaml import YAML

from cuelight.cli import cuelight
from cuelight.commands.project import project_here
from cuelight.formats.json_schemas import schema_for
from cuelight.formats.section import Section
from cuelight.protocol.errors import CuelightError
from tests.rig.manual import PAGES, ROOT

KINDS = ("pipeline", "config")
parse = YAML(typ="safe", pure=True).load
USES_WORKERS = {"stages": [{"name": "a", "uses": ["x", "build-test"]}]}
# The loader reads some keys only when another stands beside them.
BESIDE = {
    "runtime": {"script": "a.sh"},
    **{key: {"map": "pipeline"} for key in ("concurrency", "on_item_failure")},
    **{key: {"until": "true"} for key in ("on_cap", "max_iterations", "patience")},
    **{key: {"agent": "claude"} for key in ("mode", "on_permission")},
}


def faults(kind, value):
    return [error.message for error in Draft7Validator(schema_for(kind)).iter_errors(value)]


def load(box, kind, value):
    if kind == "config":
        box.write(".cuelight/config.yaml", json.dumps(value))
    project_here().load(USES_WORKERS if kind == "config" else value)


def places(schema, root, path=(), wrap=lambda value: value):
    """Each place in a file: its path, its schema, and what makes a file with a value there."""
    if "$ref" in schema:
        if path.count("stages") == 1:
            entry = root["definitions"]["entry"]
            yield from places(entry["then"], root, path, lambda v: wrap({"group": "g"} | v))
            yield from places(
                entry["else"], root, path, lambda v: wrap(BESIDE.get(next(iter(v), ""), {}) | v)
            )
        return
    if forms := schema.get("anyOf"):  # A mapping comes before its short form.
        schema = forms[0] | {"description": schema["description"]}
    yield path, schema, wrap
    inner = dict(schema.get("properties", {}))
    if isinstance(schema.get("additionalProperties"), dict):
        inner["x"] = schema["additionalProperties"]
    for key, child in inner.items():
        yield from places(child, root, (*path, key), lambda v, key=key: wrap({key: v}))
    if "items" in schema:
        yield from places(schema["items"], root, (*path, 0), lambda v: wrap([v]))


@pytest.fixture
def asked(monkeypatch):
    """What the loader has allowed at each path, as a schema would put it."""
    seen = defaultdict(dict)

    def watch(method, note):
        real = getattr(Section, method)

        def watched(section, *args, **kwargs):
            steps, rules = note(*args, **kwargs)
            seen[section._is_config, (*section.path, *steps)].update(rules)
            return real(section, *args, **kwargs)

        monkeypatch.setattr(Section, method, watched)

    is_config = property(lambda section: "config" in section.document.label)
    monkeypatch.setattr(Section, "_is_config", is_config, raising=False)
    watch("allow", lambda keys=(), needs=(): ((), {"properties": {*keys, *needs}}))
    watch("choice", lambda key, options, default: ([key], {"enum": set(options)}))
    watch("count", lambda key, _, most, least=1: ([key], {"minimum": least, "maximum": most}))
    watch("number", lambda key, most: ([key], {"minimum": 0, "maximum": most}))
    return seen


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_the_schema_has_the_loaders_keys_choices_and_ranges_and_no_others(box, asked, kind):
    root, wrong = schema_for(kind), {}
    for path, schema, file_with in places(root, root):
        asked.clear()
        file = file_with({})
        if path[:2] == ("workers", "x"):
            file["workers"]["x"] |= {"agent": "claude"}
        with suppress(CuelightError):
            load(box, kind, file)
        said = {key: set(schema[key]) for key in ("enum",) if key in schema}
        if schema.get("additionalProperties") is False:
            said["properties"] = set(schema["properties"])
        if "maximum" in schema:
            said |= {key: schema[key] for key in ("minimum", "maximum")}
        if path[-2:] != ("include", 0) and said != (allowed := asked[kind == "config", path]):
            wrong[path] = (said, allowed)
    assert wrong == {}


@pytest.mark.parametrize("kind", KINDS)
def test_the_command_prints_a_sound_schema_that_describes_each_key(kind):
    root = json.loads(CliRunner().invoke(cuelight, ["schema", kind]).output)
    Draft7Validator.check_schema(root)
    keys = [item for _, s, _ in places(root, root) for item in s.get("properties", {}).items()]
    assert len(keys) > 100
    assert [key for key, schema in keys if not schema["description"].endswith(".")] == []


# Files that have every mapping in which the schemas give a default.
WITH_EACH_MAPPING = {
    "config": """
        agents: {x: {command: [x], screen: {input: '>'}, compaction: {}}, api: {provider: mock}}
        tools: {x: {description: X, run: x}}
        mcp_servers: {x: {command: [x]}}
        workers: {x: {run: x}}
        temporal: {address: 'h:1'}
        land: {}
        forge: {}
        limits: {}
        compaction: {}
    """,
    "pipeline": """
        limits: {}
        startup: {x: {run: x}}
        stages:
          - name: a
            run: x
            until: 'true'
            progress: output.score
            contract: {validators: [{run: x}]}
            hooks: {before: [{run: x}], after: [{run: x}]}
          - name: b
            agent: claude
            prompt: Go
            tools: [read_file]
            hooks: {before_tool: [{run: x}], after_tool: [{run: x}]}
          - {name: c, script: x.sh}
          - {name: d, map: self, over: [1]}
          - {group: e, stages: [{name: f, run: x}]}
          - {group: g, mode: parallel, stages: [{name: h, run: x}]}
        name: self
    """,
}


def mappings_at(value, path):
    """The mappings of a file that a path of `places` leads to."""
    if not path:
        return [value]
    if path[0] in (0, "x"):
        inner = value if isinstance(value, list) else value.values()
    else:
        inner = [value[path[0]]] if path[0] in value else []
    return [found for each in inner for found in mappings_at(each, path[1:])]


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_writing_a_default_out_changes_nothing(box, kind):
    def loaded():
        if kind == "pipeline":
            return project_here().load(file)
        box.write(".cuelight/config.yaml", json.dumps(file))
        config = project_here().config()
        policies = [config.policy_for(agent) for agent in config.agents]
        return (
            replace(config, workers={}, compaction={}),
            policies,
            project_here().load(USES_WORKERS),
        )

    root, file = schema_for(kind), parse(WITH_EACH_MAPPING[kind])
    usual, wrong = loaded(), {}
    for path, schema, _ in places(root, root):
        for key in (key for key, of in schema.get("properties", {}).items() if "default" in of):
            same = []
            for mapping in mappings_at(file, path):
                is_other_entry = ("group" in mapping) != ("group" in schema["properties"])
                if key not in mapping and not is_other_entry:
                    mapping[key] = schema["properties"][key]["default"]
                    with suppress(CuelightError):  # The key is not for this kind of entry.
                        same.append(loaded() == usual)
                    del mapping[key]
            if set(same) != {True}:
                wrong[*path, key] = same
    assert wrong == {}


def test_each_example_and_each_block_of_the_manual_fits():
    files = list(ROOT.glob("examples/*/.cuelight/**/*.yaml"))
    texts = [p.read_text() for p in files if p.stem == "config" or p.parent.name == "pipelines"]
    texts += [text for page in PAGES for text in page.blocks("yaml")]
    assert len(texts) > 20
    for text in texts:
        match value := parse(text):
            case {"stages": _}:
                found = faults("pipeline", value)
            case list():
                found = faults("pipeline", {"stages": value})
            case {"hooks": _} | {"context": _} | {"contract": _}:
                found = faults("pipeline", {"stages": [{"name": "a", "run": "true"} | value]})
            case _:
                found = faults("config", value)
        assert found == [], text


def stage(keys):
    return "pipeline", f"stages: [{{name: a, {keys}}}]"


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        stage("run: true, attempts: '2', timeout: 90, backoff: 0, contract: , hooks: {after: ls}"),
        stage("ask: Why?, questions: {go: {prompt: Go, kind: confirmation}}"),
        ("pipeline", "{worktree: true, inputs: {a: , b: text}, stages: [{name: é-1, run: 1}]}"),
        ("config", "{agents: {claude: }, land: {push: true}, temporal: 'h:1', workers: {x: ls}}"),
        ("config", "workers: {build-test: {run: make}}"),
        ("config", ""),
    ],
)
def test_short_and_empty_forms_pass_both(box, kind, text):
    load(box, kind, parse(text))
    assert faults(kind, parse(text)) == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("pipeline", "name: no-stages"),
        ("pipeline", "stages: []"),
        ("pipeline", "stages: {a: {run: ls}}"),
        ("pipeline", "stages: [ls]"),
        ("pipeline", "stages: [{run: ls}]"),
        ("pipeline", "stages: [{name: two words, run: ls}]"),
        ("pipeline", "stages: [{name: g, stages: [{name: a, run: ls}]}]"),
        ("pipeline", "stages: [{group: g, stages: [{name: a, rnu: ls}]}]"),
        ("pipeline", "{inputs: {a: str}, stages: [{name: a, run: ls}]}"),
        stage("timeout: 1m"),
        stage("run: ls, agent: claude, prompt: Go"),
        stage("agent: claude"),
        stage("run: ls, prompt: Go"),
        stage("run: [ls, -l]"),
        stage("run: ''"),
        stage("run: ls, timeout: 5 minutes"),
        stage("run: ls, timeout: 0"),
        stage("run: ls, attempts: 0"),
        stage("run: ls, on_failure: retry"),
        stage("run: ls, idempotent: yes"),
        stage("run: ls, max_iterations: 3"),
        stage("run: ls, contract: {files: a.txt}"),
        stage("run: ls, context: {include: [output]}"),
        stage("run: ls, hooks: {after: [{timeout: 1m}]}"),
        ("config", "agent: {claude: {}}"),
        ("config", "agents: [claude]"),
        ("config", "agents: {mine: {command: my-agent --fast}}"),
        ("config", "agents: {claude: {mode: background}}"),
        ("config", "worktree: {copy: .env}"),
        ("config", "tasks: {prefix: shop}"),
        ("config", "compaction: {threshold: 0.8}"),
        ("config", "tools: {count: {run: wc}}"),
        ("config", "mcp_servers: {github: {env: {A: b}}}"),
        ("config", "temporal: localhost"),
    ],
)
def test_a_common_mistake_fails_both(box, kind, text):
    with pytest.raises(CuelightError):
        load(box, kind, parse(text))
    assert faults(kind, parse(text))
