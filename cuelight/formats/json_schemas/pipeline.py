"""The schema of a pipeline file."""

from typing import get_args

from cuelight.formats.contract import ON_HOOK_FAILURE
from cuelight.formats.json_schemas import shapes as s
from cuelight.formats.json_schemas.shared import AGENT_SETTINGS, LIMITS, WORKTREE
from cuelight.formats.loops import KEYS as LOOP_KEYS
from cuelight.formats.pipeline import FAIL_MODES, INCLUDES, KINDS, RUNTIMES
from cuelight.formats.questions import OnTimeout
from cuelight.protocol.definitions import InputType, OnFailure
from cuelight.protocol.questions import Audience, Kind, Persist

_RUN = s.text("A command for /bin/sh. It is a template.")
_SHORT_TIMEOUT = s.timeout("How long the command may take. The default is 30s.")
_STAGES = s.anything(
    "The stages and groups, in order.",
    type="array",
    minItems=1,
    items={"$ref": "#/definitions/entry"},
)

_QUESTION = s.or_short(
    s.mapping(
        "A question for a person or an agent. The run waits for the answer.",
        {
            "prompt": s.text("What is asked. It is a template."),
            "kind": s.choice("The kind of answer. The other keys imply it.", get_args(Kind)),
            "options": s.anything("A list of answers to choose from, or a template of one."),
            "schema": s.anything("A JSON Schema that the answer fits.", type=["object", "null"]),
            "connector": s.text("The service for which an account is to be connected."),
            "persist": s.choice("For how long the answer is remembered.", get_args(Persist)),
            "audience": s.choice("Whether an agent may answer too.", get_args(Audience)),
            "on_no": s.choice("What a no to a confirmation does.", ("reject", "continue")),
            "timeout": s.timeout("How long to wait for an answer."),
            "on_timeout": s.choice("What happens when no answer comes.", get_args(OnTimeout)),
            "default": s.anything("The answer that is taken after the timeout."),
        },
    )
)

_TOOL_CALLS = s.mapping(
    "Rules for the tool calls that the agent really made.",
    {
        "minimum": s.count("The fewest calls.", 10**6, least=0),
        "maximum": s.count("The most calls.", 10**6, least=0),
        "required": s.words("Tools that must each be called."),
        "one_of": s.anything(
            "Lists of tools. One tool of each list must be called.",
            type=["array", "null"],
            items={"type": "array", "minItems": 1},
        ),
        "counted": s.words("The only tools whose calls count towards the minimum."),
    },
)
_VERDICT = s.mapping(
    "Rejects the work unless a key of the output approves it.",
    {
        "field": s.text("The key of the output that holds the verdict."),
        "approved": s.words("The values that approve the work.", minItems=1),
        "blockers": s.text("A key of the output that must be empty."),
        "summary": s.text("The key whose text is the reason for a rejection."),
        "details": s.text("The key whose text gives the details of a rejection."),
    },
    "field",
    "approved",
)
_VALIDATOR = s.mapping(
    "A command that checks the output.",
    {"run": _RUN, "name": s.text("What messages call this check."), "timeout": _SHORT_TIMEOUT},
    "run",
)
_CONTRACT = s.mapping(
    "What the stage's work must come to.",
    {
        "schema": s.anything("A JSON Schema that the output fits.", type=["object", "boolean"]),
        "required": s.words("Keys that the output must have."),
        "tool_calls": _TOOL_CALLS,
        "validators": s.commands("Commands that get the output, and must exit 0.", _VALIDATOR),
        "files": s.words("Paths or globs that must each match something in the workspace."),
        "accept_if": s.text("An expression over `output`. Unless it holds, the work is rejected."),
        "verdict": _VERDICT,
    },
)


def _hook(**keys: s.Schema) -> s.Schema:
    return s.mapping("A hook.", {"run": _RUN, "timeout": _SHORT_TIMEOUT, **keys}, "run")


_STAGE_HOOK = _hook(on_failure=s.choice("What a failure does. By default, fail.", ON_HOOK_FAILURE))
_TOOL_HOOK = _hook(tool=s.text("The one tool that the hook is for."))
_HOOKS = s.mapping(
    "Commands that run around the stage, or around its tool calls.",
    {
        "before": s.commands("Commands that run once, before the first attempt.", _STAGE_HOOK),
        "after": s.commands("Commands that run once the output is accepted.", _STAGE_HOOK),
        "before_tool": s.commands("Commands that run before a call, and may stop it.", _TOOL_HOOK),
        "after_tool": s.commands("Commands that run after each tool call.", _TOOL_HOOK),
    },
)
_CONTEXT = s.mapping(
    "What the stage is given to read.",
    {
        "include": s.words("The parts of the run's context.", items={"enum": list(INCLUDES)}),
        "outputs": s.words("The stages whose outputs it is given."),
        "packs": s.words("Names of files in .cuelight/packs."),
    },
)

_WORK = {
    "run": _RUN,
    "script": s.text("The path of a program that prints one JSON value."),
    "runtime": s.choice("What runs the script. The default is shell.", RUNTIMES),
    "agent": s.text("The agent that does the work: claude, codex, or one from the config file."),
    "prompt": s.text("What the agent is told. It is a template."),
    "fallback": s.text("Another agent, which takes over at a usage limit."),
    **AGENT_SETTINGS,
    "uses": s.word_or_words("The workers that do the work, in order."),
    "ask": _QUESTION,
    "call": s.text("A pipeline to run as a child run."),
    "input": s.anything("The child run's input. Any text in it is a template."),
    "map": s.text("A pipeline to run once for each item of `over`."),
    "over": s.anything("The items: a path, a template or a list."),
    "as": s.text("The key of the child's input that holds the item."),
    "concurrency": s.count("How many child runs work at once. The default is 1.", 10_000),
    "on_item_failure": s.choice("What an item's failure does.", (*FAIL_MODES, "continue")),
    "cache": s.anything(
        "Reuse the results of unchanged items: true, or globs of the files that they depend on.",
        anyOf=[{"type": "boolean"}, s.WORDS],
    ),
}
_LOOP = {
    "until": s.text("An expression. The stage repeats until it holds."),
    "max_iterations": s.count("The most times that the stage repeats. The default is 10.", 10_000),
    "on_cap": s.choice("What happens if `until` never holds.", ("reject", "accept", "ask")),
    "progress": s.text("The path of a number that should rise, such as critique.score."),
    "patience": s.count("How many iterations in a row may fail to raise `progress`.", 10_000),
    "signals": s.words("The names of further signals that `until` may use."),
}


def _what_goes_together() -> s.Schema:
    """Return, for each key of a stage that cannot stand alone, what it needs beside it."""
    needs: s.Schema = {key: ["until"] for key in LOOP_KEYS if key != "until"}
    for key in dict.fromkeys(key for keys in KINDS.values() for key in keys):
        needs[key] = {"anyOf": [{"required": [kind]} for kind in KINDS if key in KINDS[kind]]}
    return needs | {"agent": ["prompt"], "map": ["over"], "patience": ["progress"]}


_STAGE = s.mapping(
    "One piece of work: a command, a script, an agent, workers, a question or child runs.",
    {
        "name": s.name("The stage's name, which no other stage or group has."),
        **_WORK,
        "if": s.text("An expression. Unless it is true, the stage is skipped."),
        "context": _CONTEXT,
        "contract": _CONTRACT,
        "questions": s.named("Questions that are asked before the stage begins.", _QUESTION),
        "hooks": _HOOKS,
        "attempts": s.count("How many times the stage is tried. The default is 1.", 1000),
        "backoff": s.duration("The wait before another attempt. It doubles each time."),
        "timeout": s.timeout("How long each attempt may take. The default is 1d."),
        "on_failure": s.choice(
            "After the last attempt: fail the run, reject the work, or continue.",
            get_args(OnFailure),
        ),
        "idempotent": s.flag("Whether the stage may run again unasked after a crash."),
        "pool": s.name("The pool of other machines that runs the stage."),
        **_LOOP,
    },
    "name",
    oneOf=[{"required": [kind]} for kind in KINDS],
    dependencies=_what_goes_together(),
)
_GROUP = s.mapping(
    "Stages that start again from the first when any of them rejects the work.",
    {
        "group": s.name("The group's name, which no other stage or group has."),
        "stages": _STAGES,
        "max_iterations": s.count("The most times that it runs: 3, or 1 in parallel.", 1000),
        "if": s.text("An expression. Unless it is true, every member is skipped."),
        "mode": s.choice("Whether the members take turns.", ("sequential", "parallel")),
        "concurrency": s.count("In parallel: how many members work at once.", 10_000),
        "on_failure": s.choice("In parallel: whether a failure cancels the rest.", FAIL_MODES),
    },
    "group",
    "stages",
)

_INPUT_TYPE = s.choice("The kind of value. The default is string.", get_args(InputType))
_INPUT = s.mapping(
    "One key of the run's input.",
    {
        "type": _INPUT_TYPE,
        "required": s.flag("Whether it must be given. An input with no default must."),
        "default": s.anything("The value when none is given."),
        "options": s.anything("The values to choose from.", type=["array", "null"], minItems=1),
        "description": s.text("What to tell the person who gives it."),
    },
)
_STARTUP = s.mapping(
    "A command whose output is `startup.NAME`.",
    {
        "run": _RUN,
        "timeout": s.timeout("How long the command may take. The default is 60s."),
        "required": s.flag("Whether a failure ends the run. The default is true."),
    },
    "run",
)
_REPO = s.mapping(
    "A repository to clone afresh for each run.",
    {"url": s.text("The repository's address."), "branch": s.text("The branch to clone.")},
)
_IS_GROUP = {"anyOf": [{"required": ["group"]}, {"required": ["stages"]}]}

PIPELINE = s.mapping(
    "A pipeline: the stages of a run.",
    {
        "name": s.text("The pipeline's name. The default is the file's name."),
        "description": s.text("What the pipeline is for."),
        "stages": _STAGES,
        "inputs": s.named("The keys of the run's input.", s.or_short(_INPUT, _INPUT_TYPE)),
        "startup": s.named("Commands that run before the first stage.", s.or_short(_STARTUP)),
        "worktree": s.anything(
            "Gives each run a git worktree of its own: true, or how to set it up.",
            anyOf=[WORKTREE | {"type": "object"}, {"type": "boolean"}],
        ),
        "pr": s.flag("Whether each task that the pipeline does ends in a pull request."),
        "repo": _REPO,
        "capabilities": s.words("Words for what the run asks to be allowed. They are no sandbox."),
        "limits": LIMITS,
    },
    "stages",
    definitions={"entry": {"if": _IS_GROUP, "then": _GROUP, "else": _STAGE}},
)
