"""The schema of a config file."""

from typing import get_args

from cuelight.formats.json_schemas import shapes as s
from cuelight.formats.json_schemas.shared import AGENT_SETTINGS, LIMITS, WORKTREE
from cuelight.formats.tools import OUTPUTS
from cuelight.protocol.forges import ForgeKind

_PRODUCTS = ("claude", "codex", "gemini", "opencode", "described", "command", "acp", "api")
_WEB_ADDRESS = "^https?://"

_COMPACTION = s.mapping(
    "When Cuelight compacts an agent whose context is filling up, and what it tells the "
    "agent. An agent's own `compaction` overrides the top-level one.",
    {
        "enabled": s.flag("Whether to compact the sessions that Cuelight started.", default=True),
        "adopted": s.flag(
            "Whether to also compact the sessions that you started and Cuelight adopted.",
            default=False,
        ),
        "threshold": s.count(
            "Compact once this percentage of the context window is used.", 100, default=80
        ),
        "threshold_tokens": s.count(
            "Compact at this many tokens, if that comes before `threshold`. If unset, it is "
            "320,000 for Claude Code.",
            10**9 - 1,
        ),
        "window": s.count(
            "The context window in tokens, for an agent that does not report its size.", 10**9 - 1
        ),
        "cooldown": s.duration("The shortest time between two compactions.", default="10m"),
        "quiet": s.duration(
            "How long to wait before compacting, after a turn that a person began.", default="1m"
        ),
        "timeout": s.timeout("How long each step of a compaction may take.", default="15m"),
        "prepare": s.text(
            "Text added to the request for a restore map: the notes that the agent writes for "
            "itself before it is compacted."
        ),
        "summary": s.text("Text added to the request for a summary."),
        "restore": s.text("Text added to the request to read the restore map."),
        "audit": s.text("Text added to the last step, which checks what the agent has read."),
    },
)
_SCREEN = s.mapping(
    "How to read the screen of an agent that is not built in.",
    {
        "input": s.text("A regular expression for the start of the row that takes input."),
        "placeholder": s.word_or_words(
            "Regular expressions for the hint text in an empty input row."
        ),
        "working": s.word_or_words("Regular expressions that match while the agent is working."),
        "blocked": s.word_or_words(
            "Regular expressions that match while the agent waits for an answer."
        ),
        "rows": s.count(
            "How many rows at the bottom are searched for `working` and `blocked`.", 200, default=12
        ),
    },
    "input",
)
_AGENT = s.mapping(
    "An agent that stages and sessions can name.",
    {
        "product": s.choice(
            "The kind of agent. If unset, a built-in name keeps its kind, `screen` means "
            "`described`, `provider` or `model` with no `command` means `api`, and anything "
            "else is a `command`.",
            _PRODUCTS,
        ),
        "command": s.words("The program and its first arguments. No shell is used.", minItems=1),
        **AGENT_SETTINGS,
        "system": s.text("Instructions that come before every prompt."),
        "anonymize": s.flag(
            "Whether to mask personal data in what the agent is told.", default=False
        ),
        "needs_report": s.flag(
            "Whether the agent must report its result. If false, a headless reply with no "
            "report becomes the stage's output.",
            default=True,
        ),
        "concurrency": s.count(
            "How many stages the agent may work on at once. If unset, only `limits.agents` "
            "applies.",
            10_000,
        ),
        "compaction": _COMPACTION,
        "screen": _SCREEN,
        "provider": s.text(
            "Makes the agent a model API. Names a built-in provider, or one under `providers`."
        ),
        "temperature": s.number("For a model API: the sampling temperature.", 2),
        "max_tokens": s.count("For a model API: the most tokens in one reply.", 10**8),
        "max_rounds": s.count(
            "For a model API: the most rounds of tool calls in one attempt.", 10_000, default=20
        ),
    },
)
_PROVIDER = s.mapping(
    "A service that has a model API. `anthropic`, `openai`, `openai-responses`, "
    "`ollama` and `mock` are built in.",
    {
        "api": s.choice(
            "The API that the provider speaks. For a new provider it is `openai`, unless you "
            "set it.",
            ("anthropic", "openai", "openai-responses"),
        ),
        "base_url": s.text(
            "The API's address. A new provider must have one.", pattern=_WEB_ADDRESS
        ),
        "api_key_env": s.text("The name of the environment variable that holds the API key."),
        "json_mode": s.flag(
            "Whether to use the API's JSON mode when a stage wants JSON. If unset, only "
            "`ollama` does."
        ),
    },
)
_PRICE = s.mapping(
    "A model's prices, in dollars per million tokens.",
    {
        "input": s.number("The price of input tokens.", 10**6),
        "output": s.number("The price of output tokens.", 10**6),
        "cache_read": s.number(
            "The price of cache reads. If unset, it is the same as `input`.", 10**6
        ),
        "cache_write": s.number(
            "The price of cache writes. If unset, it is the same as `input`.", 10**6
        ),
        "cache_write_1h": s.number(
            "The price of cache writes that last an hour. If unset, it is the same as "
            "`cache_write`.",
            10**6,
        ),
    },
    "input",
    "output",
)
_DEFAULTS = s.mapping(
    "The provider and the model for model API agents that do not name their own.",
    {
        "provider": s.anything("The name of the provider.", **s.SCALAR),
        "model": s.anything("The name of the model.", **s.SCALAR),
    },
)
_PARAMETER = s.anything("A JSON Schema, which may have `required: true`, or only a type.")
_TOOL = s.mapping(
    "A command that agents can call as a tool.",
    {
        "description": s.text("What the tool does. The agent reads this."),
        "run": s.text("The shell command. It gets each parameter as `{{ args.NAME }}`."),
        "parameters": s.named(
            "The tool's parameters, by name. Each is a type, or a JSON Schema that may have "
            "`required: true`.",
            _PARAMETER,
        ),
        "output": s.choice("How the command's output is read.", OUTPUTS, default="text"),
        "timeout": s.timeout("How long a call may take.", default="30s"),
    },
    "description",
    "run",
)
_SERVER = s.mapping(
    "An MCP server, with either a `command` or a `url`.",
    {
        "command": s.words("The server's program and its arguments."),
        "env": s.texts(
            "Environment variables for the server's program. `${NAME}` is read from your "
            "environment."
        ),
        "url": s.text("The address of a server that speaks HTTP."),
        "headers": s.texts(
            "HTTP headers to send to the server. `${NAME}` is read from your environment."
        ),
        "timeout": s.timeout("How long a call may take.", default="10m"),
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
    "attempts": s.count("How many times the work is tried.", 1000, default=1),
    "timeout": s.timeout("How long each attempt may take.", default="1d"),
}
_WORKER = s.or_short(
    s.mapping(
        "A worker, with either a `run` or an `agent`. Plain text is short for `run`.", _WORKER_KEYS
    )
)
_BUILD_TEST = s.mapping(
    "The commands of the built-in worker `build-test`. If unset, they are chosen from "
    "the project's files.",
    {"build": s.text("The command that builds."), "test": s.text("The command that tests.")},
)
_LAND = s.mapping(
    "How accepted tasks land on a branch.",
    {
        "check": s.text(
            "The command that must pass before a task lands, or `none`. If unset, it is the "
            "test command that `cuelight init` finds."
        ),
        "onto": s.text(
            "The branch to land on. If unset, it is the branch that the task was made on."
        ),
        "push": s.text(
            "The git remote to push to after landing. `true` means `origin`. If unset, nothing "
            "is pushed."
        ),
        "parallel": s.count("How many tasks are checked at once.", 64, default=1),
        "repairs": s.count(
            "How many times a task that cannot land goes back to its agent for repair.",
            20,
            0,
            default=2,
        ),
        "timeout": s.timeout(
            "The time limit for the check, for each git hook and for the push.", default="1h"
        ),
        "pool": s.name("The pool of other machines that runs the check."),
    },
)
_FORGE = s.mapping(
    "The forge, GitHub or Gitea, that has the project's issues and pull requests.",
    {
        "kind": s.choice(
            "The kind of forge. If unset, Cuelight asks the remote's host.", get_args(ForgeKind)
        ),
        "remote": s.text("The git remote that names the repository.", default="origin"),
        "url": s.text(
            "The forge's web address. An ssh remote needs it if the address has a port or a path.",
            pattern=_WEB_ADDRESS,
        ),
        "poll": s.timeout("How often to check the forge for changes.", default="1m"),
        "rounds": s.count(
            "How many times a pull request goes back to its agent before you are asked.",
            100,
            0,
            default=5,
        ),
    },
)
_NOTIFY = s.mapping(
    "How Cuelight notifies you when something needs you.",
    {
        "urls": s.word_or_words(
            "Apprise URLs to push to, such as `ntfys://HOST/TOPIC`. `${NAME}` is read from the "
            "environment."
        ),
        "command": s.anything(
            "A command that gets each notification on stdin: a line of shell, or a list of words.",
            anyOf=[{"type": "string"}, s.WORDS],
        ),
    },
)
_TLS = s.mapping(
    "Whether to use TLS, or the files to use for it. If unset, TLS is used only with "
    "`api_key_file`.",
    {
        "ca_file": s.text(
            "The certificate file of the authority that signed the server's certificate."
        ),
        "cert_file": s.text("This client's certificate file. It needs `key_file`."),
        "key_file": s.text("The private key file for `cert_file`."),
        "server_name": s.text("The name that the server's certificate must have."),
    },
    type=["object", "boolean"],
    dependencies={"cert_file": ["key_file"], "key_file": ["cert_file"]},
)
_ADDRESS = s.text(
    "The server's `HOST:PORT`. Set `namespace`, `tls` and `api_key_file` in the same "
    "file as this key.",
    type="string",
    pattern=":[0-9]{1,5}$",
)
_TEMPORAL = s.mapping(
    "The Temporal server that carries stages to pools of other machines. Plain text is "
    "short for `address`.",
    {
        "address": _ADDRESS,
        "namespace": s.text("The Temporal namespace.", default="default"),
        "tls": _TLS,
        "api_key_file": s.text("The file that holds the API key."),
        "git_remote": s.text(
            "A git remote from which workers fetch commits, so that those need not be sent."
        ),
        "lost_after": s.timeout(
            "How long a worker may be silent before its stage counts as lost.", default="5m"
        ),
    },
)
_PREFIX = s.text(
    "The start of each task's name, such as `SHOP` in `SHOP-1`: up to ten capital "
    "letters and digits. If unset, it comes from the project folder's name.",
    pattern="^[A-Z][A-Z0-9]{0,9}$",
)

CONFIG = s.mapping(
    "Cuelight's settings, for a project or for a user.",
    {
        "agents": s.named("Agents by name: your own, and settings for the built-in ones.", _AGENT),
        "providers": s.named("Providers of model APIs, by name.", _PROVIDER),
        "prices": s.named(
            "Your own prices, by a model's name or by a pattern such as `qwen*`.", _PRICE
        ),
        "defaults": _DEFAULTS,
        "tools": s.named("Your own commands that agents can call as tools, by name.", _TOOL),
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
