"""The schema of a config file."""

from typing import get_args

from cuelight.formats.json_schemas import shapes as s
from cuelight.formats.json_schemas.shared import AGENT_SETTINGS, LIMITS, WORKTREE
from cuelight.formats.tools import OUTPUTS
from cuelight.protocol.forges import ForgeKind

_PRODUCTS = ("claude", "codex", "gemini", "opencode", "described", "command", "acp", "api")
_WEB_ADDRESS = "^https?://"

_COMPACTION = s.mapping(
    "When a session's context is compacted, and what the agent is told.",
    {
        "enabled": s.flag("Whether to compact the sessions that Cuelight started. It is on."),
        "adopted": s.flag("Whether to compact adopted sessions too. It is off."),
        "threshold": s.count("The percentage of the context window. The default is 80.", 100),
        "threshold_tokens": s.count("The threshold in tokens, if that comes first.", 10**9 - 1),
        "window": s.count("The window in tokens, for an agent that reports none.", 10**9 - 1),
        "cooldown": s.duration("The least time between compactions. The default is 10m."),
        "quiet": s.duration("The wait after a turn that a person began. The default is 1m."),
        "timeout": s.timeout("How long each step may take. The default is 15m."),
        "prepare": s.text("Your own words, added to the request for a restore map."),
        "summary": s.text("Your own words, added to the request for a summary."),
        "restore": s.text("Your own words, added to the request to read the restore map."),
        "audit": s.text("Your own words, added to the check of what the agent has read."),
    },
)
_SCREEN = s.mapping(
    "What the screens look like of an agent that Cuelight does not know.",
    {
        "input": s.text("A regular expression for the start of the row that takes input."),
        "placeholder": s.word_or_words("Regular expressions for input that nobody typed."),
        "working": s.word_or_words("Regular expressions that show that the agent is at work."),
        "blocked": s.word_or_words("Regular expressions that show that it waits for an answer."),
        "rows": s.count("How many of the last rows `working` and `blocked` search.", 200),
    },
    "input",
)
_AGENT = s.mapping(
    "An agent that stages and sessions can name.",
    {
        "product": s.choice("Which program or protocol the agent is.", _PRODUCTS),
        "command": s.words("The program and its first arguments. No shell is used.", minItems=1),
        **AGENT_SETTINGS,
        "system": s.text("Instructions that come before every prompt."),
        "anonymize": s.flag("Whether to mask personal data in what the agent is told."),
        "needs_report": s.flag("If false, a headless reply with no report is the output."),
        "concurrency": s.count("How many stages the agent may work on at once.", 10_000),
        "compaction": _COMPACTION,
        "screen": _SCREEN,
        "provider": s.text("The provider of the model API that the agent is."),
        "temperature": s.number("For a model API: the sampling temperature.", 2),
        "max_tokens": s.count("For a model API: the most tokens in one reply.", 10**8),
        "max_rounds": s.count("For a model API: the most rounds of tool calls.", 10_000),
    },
)
_PROVIDER = s.mapping(
    "A service that has a model API.",
    {
        "api": s.choice("The API that it speaks.", ("anthropic", "openai", "openai-responses")),
        "base_url": s.text("The API's address.", pattern=_WEB_ADDRESS),
        "api_key_env": s.text("The environment variable that holds the key."),
        "json_mode": s.flag("Whether to ask for the API's JSON mode when JSON is wanted."),
    },
)
_PRICE = s.mapping(
    "A model's prices, in dollars for a million tokens.",
    {
        "input": s.number("The price of input tokens.", 10**6),
        "output": s.number("The price of output tokens.", 10**6),
        "cache_read": s.number("The price of cache reads. The default is `input`.", 10**6),
        "cache_write": s.number("The price of cache writes. The default is `input`.", 10**6),
        "cache_write_1h": s.number("The price of writes that are cached for an hour.", 10**6),
    },
    "input",
    "output",
)
_DEFAULTS = s.mapping(
    "For agents on a model API that do not name their own.",
    {"provider": s.anything("The provider."), "model": s.anything("The model.")},
)
_PARAMETER = s.anything("A JSON Schema, which may have `required: true`, or only a type.")
_TOOL = s.mapping(
    "A command that agents can call as a tool.",
    {
        "description": s.text("What the agent is told that the tool does."),
        "run": s.text("The command. It gets each parameter as {{ args.NAME }}."),
        "parameters": s.named("The tool's parameters, by name.", _PARAMETER),
        "output": s.choice("How the command's output is read. The default is text.", OUTPUTS),
        "timeout": s.timeout("How long a call may take. The default is 30s."),
    },
    "description",
    "run",
)
_SERVER = s.mapping(
    "An MCP server, with either a `command` or a `url`.",
    {
        "command": s.words("The server's program and its arguments."),
        "env": s.texts("Variables for that program. ${NAME} is read from the environment."),
        "url": s.text("The address of a server that speaks HTTP."),
        "headers": s.texts("Headers for that server. ${NAME} is read from the environment."),
        "timeout": s.timeout("How long a call may take. The default is 10m."),
    },
    type="object",
    oneOf=[
        {"required": ["command"], "not": {"properties": {"command": {"const": []}}}},
        {"required": ["url"]},
    ],
)
_WORKER_KEYS = {
    "run": s.text("The command that does the work."),
    "agent": s.text("The agent that does the work."),
    "prompt": s.text("What the agent is told. It is a template."),
    **AGENT_SETTINGS,
    "attempts": s.count("How many times the work is tried. The default is 1.", 1000),
    "timeout": s.timeout("How long each attempt may take. The default is 1d."),
}
_WORKER = s.or_short(s.mapping("A worker, with either a `run` or an `agent`.", _WORKER_KEYS))
_BUILD_TEST = s.mapping(
    "The commands of the built-in worker. By default, the project's files suggest them.",
    {"build": s.text("The command that builds."), "test": s.text("The command that tests.")},
)
_LAND = s.mapping(
    "How accepted tasks land on a branch.",
    {
        "check": s.text("The command that must pass before a task lands, or `none`."),
        "onto": s.text("The branch. The default is the one that the task was made on."),
        "push": s.text("The remote to push to after landing. `true` means origin."),
        "parallel": s.count("How many tasks are checked at once. The default is 1.", 64),
        "repairs": s.count("How often a task may go back to its agent. The default is 2.", 20, 0),
        "timeout": s.timeout("For the check, each hook and a push. The default is 1h."),
        "pool": s.name("The pool of other machines that runs the check."),
    },
)
_FORGE = s.mapping(
    "Where the project's issues and pull requests are.",
    {
        "kind": s.choice("The kind of forge. By default, its host is asked.", get_args(ForgeKind)),
        "remote": s.text("The git remote that names the repository. The default is origin."),
        "url": s.text("The forge's web address, for an ssh remote.", pattern=_WEB_ADDRESS),
        "poll": s.timeout("How often to look for changes. The default is 1m."),
        "rounds": s.count("How often a pull request may go back to its agent unasked.", 100, 0),
    },
)
_NOTIFY = s.mapping(
    "How you are told that something needs you.",
    {
        "urls": s.word_or_words("Apprise URLs, such as ntfys://HOST/TOPIC. They may use ${NAME}."),
        "command": s.anything(
            "A command that gets each notice on stdin: a line of shell, or a list of words.",
            anyOf=[{"type": "string"}, s.WORDS],
        ),
    },
)
_TLS = s.mapping(
    "Whether to use TLS, or the files for it.",
    {
        "ca_file": s.text("The file of the authority that signed the server's certificate."),
        "cert_file": s.text("The file of this client's certificate."),
        "key_file": s.text("The file of that certificate's key."),
        "server_name": s.text("The name that the server's certificate must have."),
    },
    type=["object", "boolean"],
    dependencies={"cert_file": ["key_file"], "key_file": ["cert_file"]},
)
_ADDRESS = s.text("The server's HOST:PORT.", type="string", pattern=":[0-9]{1,5}$")
_TEMPORAL = s.mapping(
    "The Temporal server through which stages reach pools of other machines.",
    {
        "address": _ADDRESS,
        "namespace": s.text("The Temporal namespace. The default is `default`."),
        "tls": _TLS,
        "api_key_file": s.text("The file that holds the API key."),
        "git_remote": s.text("The git remote through which code goes to workers and back."),
        "lost_after": s.timeout("How long a worker may be silent before its stage is lost."),
    },
)
_PREFIX = s.text("What tasks' names start with, as in SHOP-1.", pattern="^[A-Z][A-Z0-9]{0,9}$")

CONFIG = s.mapping(
    "Cuelight's settings, for a project or for a user.",
    {
        "agents": s.named("Agents by name: your own, and settings for the built-in ones.", _AGENT),
        "providers": s.named("Providers of model APIs, by name.", _PROVIDER),
        "prices": s.named("Your own prices, by a model's name or a pattern such as qwen*.", _PRICE),
        "defaults": _DEFAULTS,
        "tools": s.named("Your own tools, by name.", _TOOL),
        "mcp_servers": s.named("MCP servers whose tools agents can be given, by name.", _SERVER),
        "workers": s.named(
            "What runs for each name in a stage's `uses`.",
            _WORKER,
            properties={"build-test": s.or_short(_BUILD_TEST, _WORKER)},
        ),
        "worktree": WORKTREE,
        "tasks": s.mapping("How tasks are named.", {"prefix": _PREFIX}),
        "land": _LAND,
        "forge": _FORGE,
        "limits": LIMITS,
        "compaction": _COMPACTION,
        "notify": _NOTIFY,
        "temporal": s.or_short(_TEMPORAL, _ADDRESS),
    },
)
