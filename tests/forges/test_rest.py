"""Limits, outages, ETags and redirects, against the stand-in for GitHub."""

import json
import shutil
import ssl
import subprocess
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from jsonschema import ValidationError

from cuelight.forges.finding import open_forge
from cuelight.forges.remotes import repository_at
from cuelight.forges.seam import Failure, NotFound, Refused, Unavailable
from tests.rig import github_description as description
from tests.rig.forge import OWNER, repository_on
from tests.rig.sandbox import need

COMMIT = "c" * 40


class Clock:
    """Years off the forge's own, as a laptop's may be by minutes."""

    time = datetime(2001, 1, 1, tzinfo=UTC)

    def now(self):
        return self.time


@pytest.fixture
def repo():
    with repository_on("github") as repo:
        repo.open_issue("Bug")
        yield repo


@pytest.fixture
def clock():
    return Clock()


def at(site):
    return repository_at(site, "github", OWNER, "shop", "origin")


@pytest.fixture
async def forge(repo, clock):
    return await open_forge(at(repo.site), repo.env, clock)


async def test_an_unchanged_list_costs_nothing_and_a_new_page_is_not_missed(repo, forge):
    repo.server.page_size = 100
    for n in range(99):
        repo.comment(1, str(n))
    first, left = await forge.comments(1), repo.server.remaining
    assert (await forge.comments(1), repo.server.remaining) == (first, left)
    for count in (100, 101):
        repo.comment(1, "more")
        assert len(await forge.comments(1)) == count


@pytest.mark.parametrize(
    ("limit", "seconds"),
    [
        (lambda server: server.exhaust(600), 600),
        (lambda server: server.throttle(30), 30),
        (lambda server: server.throttle(45, status=429), 45),
        (lambda server: server.throttle(), 60),
        (lambda server: server.throttle(10**20), 3600),
        (lambda server: server.fail_next(503, headers={"Retry-After": 20}), 20),
    ],
)
async def test_nothing_is_sent_until_a_limit_has_passed(repo, forge, clock, limit, seconds):
    limit(repo.server)
    for _ in range(3):
        with pytest.raises(Unavailable) as refusal:
            await forge.issue(1)
    assert len(repo.server.requests) == 1
    assert (refusal.value.retry_at - clock.time).total_seconds() == pytest.approx(seconds, abs=2)
    clock.time, repo.ahead = refusal.value.retry_at, seconds + 1
    assert (await forge.issue(1)).title == "Bug"


async def test_a_clock_that_is_set_back_does_not_make_a_limit_last(repo, forge, clock):
    repo.server.throttle(30)
    with pytest.raises(Unavailable):
        await forge.issue(1)
    clock.time, repo.ahead = clock.time - timedelta(days=1), 31
    assert (await forge.issue(1)).title == "Bug"


async def test_a_repeated_secondary_limit_doubles_the_wait(repo, forge, clock):
    for minutes in (1, 2, 4):
        repo.server.throttle()
        with pytest.raises(Unavailable) as refusal:
            await forge.issue(1)
        clock.time += timedelta(minutes=minutes)
        assert refusal.value.retry_at == clock.time


async def test_the_last_request_of_the_hour_is_not_followed_by_another(repo, forge):
    repo.server.remaining = 1
    await forge.issue(1)
    with pytest.raises(Unavailable, match="asked for no requests"):
        await forge.issue(1)
    assert [each.status for each in repo.server.requests] == [200]


async def test_an_outage_is_unknown_and_a_write_is_never_repeated(repo, forge):
    repo.server.fail_next(None, on="POST", after_effect=True)
    with pytest.raises(Unavailable, match="cannot be reached"):
        await forge.comment(1, "Once")
    assert repo.comments(1) == [(OWNER, "Once")]
    repo.server.is_down = True
    with pytest.raises(Unavailable, match="not working"):
        await forge.can_write(OWNER)
    repo.server.is_down = False
    repo.server.fail_next(403, f"Resource not accessible by {repo.token}")
    with pytest.raises(Refused, match=r"not accessible by \*\*\*"):
        await forge.issue(1)
    with pytest.raises(NotFound):
        await forge.pull(1)


async def test_a_log_comes_from_another_host_which_gets_no_token(repo, forge):
    noise = "".join(f"line {n}\n" for n in range(5000))
    repo.check(COMMIT, "unit", "failure", step="Test", log=f"{noise}\x1b[31mFAILED\x1b[0m")
    for state in ("cancelled", "action_required", "timed_out"):
        repo.check(COMMIT, state, state, log="Said by the app", app="other")
    unit, *others = await forge.checks(COMMIT)
    assert [each.state for each in others] == ["skipped", "pending", "failed"]
    assert (others[2].summary, await forge.failure(others[2])) == ("Said by the app", Failure())

    failure = await forge.failure(unit)
    assert failure.step == "Test"
    assert failure.log.endswith("4999\nFAILED\n##[error]Process completed with exit code 1.")
    assert failure.log.startswith("line 4902\n")
    assert len(repo.server.elsewhere) == 1
    assert repo.token not in str(repo.server.elsewhere)
    repo.server.fail_next(404, on="logs")
    assert await forge.failure(unit) == Failure(step="Test")


async def test_only_the_forges_own_address_is_followed(repo, forge):
    server, path = repo.server, f"/api/v3/repos/{OWNER}/shop/issues"
    server.link_site = server.other_site
    for n in range(7):
        repo.comment(1, str(n))
    assert len(await forge.comments(1)) == 7
    server.fail_next(301, "Moved Permanently", {"Location": f"{server.site}{path}/1"})
    assert (await forge.issue(2)).number == 1
    server.fail_next(301, "Moved Permanently", {"Location": f"{server.other_site}{path}/1"})
    with pytest.raises(Refused, match="redirects to"):
        await forge.issue(1)
    assert server.elsewhere == []


async def test_a_callers_proxy_is_used_unless_it_excepts_the_host(repo):
    proxied = repo.env | {"http_proxy": repo.server.other_site}
    with pytest.raises(NotFound):
        await (await open_forge(at(repo.site), proxied)).me()
    assert await (await open_forge(at(repo.site), proxied | {"NO_PROXY": "127.0.0.1"})).me()
    assert len(repo.server.elsewhere) == len(repo.server.requests) == 1
    with pytest.raises(Refused, match="proxy") as refusal:
        await (await open_forge(at(repo.site), repo.env | {"ALL_PROXY": "x://a:secret@b"})).me()
    assert "secret" not in repr(refusal.value)


class _AnyUser(BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Length: 16\r\n\r\n")
        self.wfile.write(json.dumps({"login": "ann"}).encode())


@pytest.mark.slow
async def test_a_callers_certificates_are_trusted_and_no_others(tmp_path):
    need(shutil.which("openssl"), "openssl is not installed")
    subject = "-subj /CN=forge -addext subjectAltName=IP:127.0.0.1"
    made = f"openssl req -x509 -newkey ed25519 -nodes -keyout key -out cert {subject}"
    subprocess.run(made.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    with HTTPServer(("127.0.0.1", 0), _AnyUser) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        ours, env = at(f"https://127.0.0.1:{server.server_port}"), {"GH_ENTERPRISE_TOKEN": "t"}
        try:
            with pytest.raises(Unavailable, match="certificate"):
                await (await open_forge(ours, env)).me()
            trusting = await open_forge(ours, env | {"SSL_CERT_FILE": str(tmp_path / "cert")})
            assert await trusting.me() == "ann"
        finally:
            server.shutdown()


def test_the_description_rejects_what_github_would_not_send_or_take():
    need(description.FILE.exists(), "run tests/rig/install-github-api.sh")
    pulls = "/repos/{owner}/{repo}/pulls"
    for wrong in (
        lambda: description.check_request("GET", pulls, {}, {"limit": "5"}, None),
        lambda: description.check_request("GET", pulls, {}, {"sort": "recentupdate"}, None),
        lambda: description.check_request("POST", pulls, {}, {}, {"head": "a"}),
        lambda: description.checked_reply("GET", pulls, 200, [{"number": "1"}]),
        lambda: description.checked_reply("GET", pulls, 200, [{"mergeable": True}]),
        lambda: description.checked_reply("POST", pulls, 409, {}),
    ):
        with pytest.raises((AssertionError, ValidationError)):
            wrong()
