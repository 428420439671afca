"""Whatever the OpenAPI document allows, and much that it does not, is no server error."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rig.sandbox import need
from tests.rig.web import Web, furnish

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

# Made-up names find nothing, so most calls are given those of real records.
SETTINGS = """
[dictionaries.known]
values = {known}
[parameters]
"path.run" = {{ dictionary = "known", probability = 0.8 }}
"path.task" = {{ dictionary = "known", probability = 0.8 }}
"path.name" = {{ dictionary = "known", probability = 0.8 }}
"path.session" = {{ dictionary = "known", probability = 0.8 }}
"path.trigger" = {{ dictionary = "known", probability = 0.8 }}
"path.id" = {{ dictionary = "known", probability = 0.8 }}
"""


def test_schemathesis_finds_no_server_error(panes):
    interfaces = {name for _, name in socket.if_nameindex()}
    need(not any(name.startswith(("e", "w")) for name in interfaces), "use `make test-slow`")
    furnish(web := Web(panes))
    records = [
        *web.api("GET /runs")[:4],
        *web.api("GET /questions"),
        *web.api("GET /routines/digest")["triggers"],
    ]
    known = ["SHOP-1", "lead", "digest", "notes", *(record["id"] for record in records)]
    panes.write(panes.root / "schemathesis.toml", SETTINGS.format(known=known))
    argv = [Path(sys.executable).with_name("schemathesis"), "run", f"{web.url}/api/v1/openapi.json"]
    argv += ["--header", f"Authorization: Bearer {web.token}", "--checks", "not_a_server_error"]
    argv += ["--exclude-operation-id", "events", "--phases", "fuzzing"]
    argv += ["--max-examples", "25", "--seed", "1", "--request-timeout", "60"]
    done = subprocess.run(argv, cwd=panes.root, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-12_000:] + done.stderr
    assert "Traceback" not in panes.home.log.read_text()
