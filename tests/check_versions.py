"""Runs chosen tests at both ends of each range of versions that Cuelight supports.

`make test-versions` runs this. The low end is the lowest release of each library that
pyproject.toml allows, with SQLite 3.35 and tmux 3.2a. The high end is the newest release of each,
as a fresh install gets today, with tmux 3.6a. Further arguments go to pytest in place of the
chosen tests: `python tests/check_versions.py lowest tests/web`.
"""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / ".cache"
EXTRAS = ("api", "temporal")
TEST_TOOLS = ("hypothesis", "pytest", "pytest-asyncio", "pytest-timeout", "pytest-xdist")
TMUX = {"lowest": "tmux-3.2a", "newest": "tmux-3.6a"}

# Each library and program, with the tests of its main use. A test is named by a part of its name.
USES = {
    "agent-client-protocol": {"engine/test_acp.py": ["each_permission_is_a_persons_question"]},
    "aiosqlite": {"store/test_store.py": ["writes_are", "a_read_does", "migrations_apply"]},
    "anthropic openai": {"runner/test_providers.py": ["a_tool_loop_outlasts"]},
    "apprise": {"pushes/test_pushes.py": ["a_test_says_how_each_channel_fared"]},
    "click platformdirs": {
        "commands/test_cli.py": ["json_and_home", "an_error_has_a_code", "completion_offers"]
    },
    "cronsim tzlocal": {"routines/test_cron.py": ["the_next_times", "what_cannot_fall_due"]},
    "genai-prices": {"budgets/test_costs.py": ["each_request_costs"]},
    "jinja2": {
        "language/test_shell.py": ["structures_arrive", "a_missing_value", "cannot_reach"],
        "test_limits.py": ["spent_the_memory"],
    },
    "jsonschema referencing": {"web/test_forms.py": ["a_schema_"]},
    "markdown-it-py markupsafe": {"web/test_pages.py": ["a_long_document"]},
    "mcp httpx2": {
        "mcp/test_lead.py": ["no_call_waits"],
        "forges/test_rest.py": ["a_log_comes_from", "a_callers_proxy"],
        "runner/test_tools.py": ["an_mcp_servers_error"],
    },
    "msgspec structlog": {
        "actors/test_control.py": ["a_bad_frame"],
        "engine/test_numbers.py": ["through_a_restart"],
    },
    "psutil": {"drivers/test_foreground.py": [""], "system/test_macos.py": ["seems_older"]},
    "pygments unidiff": {"web/test_diffs.py": [""]},
    "pykka": {"actors/test_supervision.py": [""]},
    "python-dotenv ruamel.yaml": {"formats/test_pipeline.py": [""], "formats/test_text.py": [""]},
    "regex": {"engine/test_resources.py": ["in_a_described_screen"]},
    "rich": {"commands/test_cli.py": ["on_a_terminal_a_blocked_run"]},
    "segno": {"web/test_phone.py": ["the_qr_code"]},
    "starlette uvicorn": {
        "web/test_api.py": ["the_api_gives", "the_stream_resumes"],
        "web/test_connections.py": [""],
    },
    "temporalio": {"pools/test_stages.py": ["a_stage_has_its_context"]},
    "SQLite": {
        "compatibility/test_homes.py": ["every_record_reads"],
        "web/test_pages.py": ["the_filters_follow"],
        "routines/test_routines.py": ["retention_spares"],
    },
    "tmux": {
        "drivers/test_tmux_control.py": [""],
        "sessions/test_session.py": [""],
        "engine/test_agent.py": ["the_builder_gets", "a_pane_has_its_callers", "a_time_out_closes"],
    },
}

# Python's own module is bound to the library that is loaded first. It may name functions that this
# SQLite lacks, and that Cuelight does not call.
LOAD_SQLITE = (
    "import ctypes, os, sys; ctypes.CDLL({library!r}); flags = sys.getdlopenflags(); "
    "sys.setdlopenflags(os.RTLD_LAZY); import _sqlite3; sys.setdlopenflags(flags)\n"
)


def output(*argv):
    return subprocess.run(argv, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout


def libraries():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = (line for extra in EXTRAS for line in project["optional-dependencies"][extra])
    return {re.match(r"[\w.-]+", line)[0] for line in (*project["dependencies"], *extras)}


def chosen_tests():
    """Return pytest's id of each test in USES. Exits if a library has none, or a test has gone."""
    if untried := libraries() - {name for names in USES for name in names.split()}:
        sys.exit(f"Add a test of {', '.join(sorted(untried))} to USES in {__file__}.")
    chosen = []
    for file, parts in (use for uses in USES.values() for use in uses.items()):
        names = re.findall(r"def (test_\w+)", (ROOT / "tests" / file).read_text())
        for part in parts:
            if not (found := [f"tests/{file}::{name}" for name in names if part in name]):
                sys.exit(f"No test in tests/{file} has `{part}` in its name. Mend USES.")
            chosen += found
    return chosen


def install(end):
    """Make an environment for one end, and return its Python."""
    uv, folder = ROOT / ".venv/uv/bin/uv", ROOT / ".venv" / end
    python, resolution = folder / "bin/python", "lowest-direct" if end == "lowest" else "highest"
    output(uv, "venv", "--quiet", "--clear", "--python", sys.executable, folder)
    pip = (uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", python)
    output(*pip, "--constraint", "constraints.txt", *TEST_TOOLS)
    extras = (f"--extra={extra}" for extra in EXTRAS)
    output(*pip, "--resolution", resolution, "--requirement", "pyproject.toml", *extras)
    output(*pip, "--no-deps", "--editable", ".")
    if end == "lowest":
        library = str(CACHE / "sqlite-3.35/lib/libsqlite3.so.0")
        (packages,) = folder.glob("lib/*/site-packages")
        (packages / "oldest_sqlite.pth").write_text(LOAD_SQLITE.format(library=library))
    frozen = output(uv, "pip", "freeze", "--quiet", "--python", python).split()
    ours = {name.replace(".", "-") for name in libraries()}
    print(f"{end}:", *(pin for pin in frozen if pin.partition("==")[0] in ours))
    return python


def passes(end, tests):
    python, tmux = install(end), CACHE / TMUX[end] / "bin/tmux"
    sqlite = output(python, "-c", "import sqlite3; print(sqlite3.sqlite_version)").strip()
    print(f"with SQLite {sqlite} and {output(tmux, '-V')}", flush=True)
    if end == "lowest" and not sqlite.startswith("3.35."):
        sys.exit("This Python has SQLite built in, so another cannot be tried.")
    (first := python.with_name("tmux")).symlink_to(tmux)
    env = os.environ | {"PATH": os.pathsep.join([str(first.parent), os.environ["PATH"]])}
    argv = ["tests/rig/offline.sh", python, "-m", "pytest", "-q", *tests]
    return subprocess.run(argv, cwd=ROOT, env=env).returncode == 0


def main(end=None, *arguments):
    tests = arguments or ["-n", "3", "--dist", "worksteal", *chosen_tests()]
    results = [passes(each, tests) for each in ([end] if end else TMUX)]
    sys.exit(not all(results))


if __name__ == "__main__":
    main(*sys.argv[1:])
