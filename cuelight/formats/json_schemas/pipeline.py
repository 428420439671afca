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

_RUN = s.text("A command for `/bin/sh`. It is a template.")
_SHORT_TIMEOUT = s.timeout("How long the command may take.", default="30s")
_STAGES = s.anything(
    "The stages and groups, in order.",
    type="array",
    minItems=1,
    items={"$ref": "#/definitions/entry"},
)

_QUESTION = s.or_short(
    s.mapping(
        "A question for a person or an agent. The run waits for the answer. Plain text is "
        "short for `prompt`.",
        {
            "prompt": s.text("What is asked. It is a template."),
            "kind": s.choice(
                "The kind of answer. If unset, `options` means `choice`, `connector` means "
                "`connect`, and anything else is a `form`.",
                get_args(Kind),
            ),
            "options": s.anything("A list of answers to choose from, or a template of one."),
            "schema": s.anything(
                "A JSON Schema that the answer must fit.", type=["object", "null"]
            ),
            "connector": s.text(
                "For a `connect` question: the service whose account is asked for."
            ),
            "persist": s.choice(
                "How long the answer is remembered. If unset, it is `project` with a `connector`, "
                "and otherwise `none`.",
                get_args(Persist),
            ),
            "audience": s.choice(
                "Who may answer. If unset, it is `person` for `confirmation` and `connect`, and "
                "otherwise `anyone`, which includes agents.",
                get_args(Audience),
            ),
            "on_no": s.choice(
                "What happens when a confirmation is answered no. If unset, it is `continue` for "
                "an `ask` with `until`, and otherwise `reject`.",
                ("reject", "continue"),
            ),
            "timeout": s.timeout("How long to wait for an answer."),
            "on_timeout": s.choice(
                "What happens after `timeout`. If unset, the `default` answer is taken, and "
                "without one the stage fails.",
                get_args(OnTimeout),
            ),
            "default": s.anything("The answer that is taken after the timeout."),
        },
    )
)

_TOOL_CALLS = s.mapping(
    "Rules for the tool calls that the agent really made.",
    {
        "minimum": s.count("The fewest calls that the agent must make.", 10**6, least=0),
        "maximum": s.count("The most calls that the agent may make.", 10**6, least=0),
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
    "A command that checks the output. Plain text is short for `run`.",
    {"run": _RUN, "name": s.text("The name of this check in messages."), "timeout": _SHORT_TIMEOUT},
    "run",
)
_CONTRACT = s.mapping(
    "Checks that the stage's work must pass.",
    {
        "schema": s.anything("A JSON Schema that the output must fit.", type=["object", "boolean"]),
        "required": s.words("Keys that the output must have."),
        "tool_calls": _TOOL_CALLS,
        "validators": s.commands("Commands that get the output, and must exit 0.", _VALIDATOR),
        "files": s.words("Paths or globs that must each match something in the workspace."),
        "accept_if": s.text("An expression over `output`. Unless it holds, the work is rejected."),
        "verdict": _VERDICT,
    },
)


def _hook(**keys: s.Schema) -> s.Schema:
    return s.mapping(
        "A command that runs as a hook. Plain text is short for `run`.",
        {"run": _RUN, "timeout": _SHORT_TIMEOUT, **keys},
        "run",
    )


_STAGE_HOOK = _hook(
    on_failure=s.choice(
        "What happens to the stage if the hook fails.", ON_HOOK_FAILURE, default="fail"
    )
)
_TOOL_HOOK = _hook(tool=s.text("Run the hook only for calls of this tool."))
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
        "include": s.words(
            "The parts of the run's context. If unset, an agent gets `feedback`, and other "
            "stages get `input` too.",
            items={"enum": list(INCLUDES)},
        ),
        "outputs": s.words("The stages whose outputs this stage is given."),
        "packs": s.words(
            "Names of files in `.cuelight/packs`, each of which lists texts to give the stage."
        ),
    },
)

_WORK = {
    "run": _RUN,
    "script": s.text("The path of a program that prints one JSON value."),
    "runtime": s.choice("What runs the script.", RUNTIMES, default="shell"),
    "agent": s.text(
        "The agent that does the work: a built-in one such as `claude`, or one from the "
        "config file."
    ),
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
    "concurrency": s.count("How many child runs work at once.", 10_000, default=1),
    "on_item_failure": s.choice(
        "What happens when an item fails: begin no more, do every item and then fail, or "
        "fail only if all items do.",
        (*FAIL_MODES, "continue"),
        default="fail-fast",
    ),
    "cache": s.anything(
        "Whether to reuse the results of unchanged items: `true`, or globs of the files "
        "that the results depend on.",
        anyOf=[{"type": "boolean"}, s.WORDS],
        default=False,
    ),
}
_LOOP = {
    "until": s.text("An expression. The stage repeats until it holds."),
    "max_iterations": s.count(
        "With `until`: the most times that the stage runs.", 10_000, default=10
    ),
    "on_cap": s.choice(
        "What happens if `until` is still false after the last iteration.",
        ("reject", "accept", "ask"),
        default="reject",
    ),
    "progress": s.text(
        "The path of a number that should rise with each iteration, such as `critique.score`."
    ),
    "patience": s.count(
        "How many iterations in a row may fail to raise `progress`.", 10_000, default=2
    ),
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
        "attempts": s.count("How many times the stage is tried.", 1000, default=1),
        "backoff": s.duration(
            "The wait before another attempt. It doubles each time, up to 5 minutes.", default="1s"
        ),
        "timeout": s.timeout("How long each attempt may take.", default="1d"),
        "on_failure": s.choice(
            "What happens if the last attempt fails: fail the run, reject the work, or continue.",
            get_args(OnFailure),
            default="fail",
        ),
        "idempotent": s.flag(
            "Whether Cuelight may run the stage again by itself, if a crash leaves its outcome "
            "unknown.",
            default=False,
        ),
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
        "max_iterations": s.count(
            "The most times that the group runs. If unset, it is 3, or 1 for a parallel group.",
            1000,
        ),
        "if": s.text("An expression. Unless it is true, every member is skipped."),
        "mode": s.choice(
            "Whether the members run one after another or at the same time.",
            ("sequential", "parallel"),
            default="sequential",
        ),
        "concurrency": s.count(
            "For a parallel group: how many members work at once. If unset, all of them do.", 10_000
        ),
        "on_failure": s.choice(
            "For a parallel group: whether a failure cancels the other members, or lets them "
            "finish.",
            FAIL_MODES,
            default="fail-fast",
        ),
    },
    "group",
    "stages",
)

_INPUT_TYPE = s.choice(
    "The kind of value. If unset, it is `select` with `options`, and otherwise `string`.",
    get_args(InputType),
)
_INPUT = s.mapping(
    "One key of the run's input. Plain text is short for `type`.",
    {
        "type": _INPUT_TYPE,
        "required": s.flag(
            "Whether the input must be given. If unset, an input is required unless it has a "
            "`default`."
        ),
        "default": s.anything("The value when none is given."),
        "options": s.anything("The values to choose from.", type=["array", "null"], minItems=1),
        "description": s.text("What the input is for. The person who gives it reads this."),
    },
)
_STARTUP = s.mapping(
    "A command whose output becomes `startup.NAME`. Plain text is short for `run`.",
    {
        "run": _RUN,
        "timeout": s.timeout("How long the command may take.", default="60s"),
        "required": s.flag("Whether a failure ends the run.", default=True),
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
        "name": s.text("The pipeline's name. If unset, it is the file's name."),
        "description": s.text("What the pipeline is for."),
        "stages": _STAGES,
        "inputs": s.named("The keys of the run's input.", s.or_short(_INPUT, _INPUT_TYPE)),
        "startup": s.named("Commands that run before the first stage.", s.or_short(_STARTUP)),
        "worktree": s.anything(
            "Whether each run gets its own git worktree: `true`, or how to set the worktree up.",
            anyOf=[WORKTREE | {"type": "object"}, {"type": "boolean"}],
            default=False,
        ),
        "pr": s.flag(
            "Whether each task that uses this pipeline ends in a pull request.", default=False
        ),
        "repo": _REPO,
        "capabilities": s.words(
            "Names of what the run asks to be allowed to do. Workers can read them. They are "
            "not a sandbox."
        ),
        "limits": LIMITS,
    },
    "stages",
    definitions={"entry": {"if": _IS_GROUP, "then": _GROUP, "else": _STAGE}},
)
