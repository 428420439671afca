"""A real Gitea on loopback. Each process of tests starts one, and each test gets a repository."""

import atexit
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from urllib.parse import quote

import httpx2

from tests.rig.forge import OWNER, PATH, READER, WRITER, Pull, Repo
from tests.rig.sandbox import need, until

_GITEA = Path(__file__).parents[2].resolve() / ".cache" / "gitea" / "bin" / "gitea"
_PASSWORD = "made-up-password"
_SCOPES = ("write:repository", "write:issue", "read:user", "read:organization")
"""Those that the manual asks for."""
_UNTIL_STDIN_CLOSES = 'exec 3<&0; (read -r _ <&3; kill -9 $$) & exec "$@"'
"""So that the server stops with the tests, even if they are killed."""
_CONFIG = """
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[repository]
ROOT = {folder}/repositories
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[oauth2]
ENABLED = false
[api]
MAX_RESPONSE_ITEMS = 3
DEFAULT_PAGING_NUM = 3
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
"""
_numbers = itertools.count(1)


class Server:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="cuelight-gitea-")).resolve()
        atexit.register(shutil.rmtree, self.folder, ignore_errors=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.site = f"http://127.0.0.1:{port}"
        (config := self.folder / "custom" / "conf" / "app.ini").parent.mkdir(parents=True)
        config.write_text(_CONFIG.format(port=port, folder=self.folder))
        self.http = httpx2.Client(base_url=f"{self.site}/api/v1", trust_env=False, timeout=60)
        self._users, self._tokens, self._token_names = set(), {}, {}

        account = ("--username", "boss", "--password", _PASSWORD, "--email", "boss@example.com")
        assert self._start("migrate").wait() == 0, self.log()
        admin = ("admin", "user", "create", "--admin", "--must-change-password=false", *account)
        assert self._start(*admin).wait() == 0, self.log()
        web = self._start("web", under=("sh", "-c", _UNTIL_STDIN_CLOSES, "sh"))
        atexit.register(web.communicate)
        until(lambda: self._is_up(web), timeout=90)
        self._users.add("boss")

    def _start(self, *args, under=()):
        # Gitea does not run as root, which everyone is inside offline.sh.
        as_a_user = ["unshare", "--map-user=1000", "--map-group=1000"] if os.getuid() == 0 else []
        here = str(self.folder)
        env = {"PATH": PATH, "HOME": here, "GITEA_WORK_DIR": here, "USER": "gitea"}
        with (self.folder / "log").open("a") as log:
            argv = [*under, *as_a_user, _GITEA, *args]
            return subprocess.Popen(
                argv, cwd=here, env=env, stdin=subprocess.PIPE, stdout=log, stderr=log
            )

    def log(self):
        return (self.folder / "log").read_text()[-3000:]

    def _is_up(self, web):
        assert web.poll() is None, self.log()
        with suppress(httpx2.TransportError):
            return self.http.get("/version").is_success
        return False

    def request(self, by, method, path, /, **body):
        headers = {"Authorization": f"token {self.token_of(by)}"}
        return self.http.request(method, path, headers=headers, json=body or None)

    def call(self, by, method, path, /, **body):
        reply = self.request(by, method, path, **body)
        assert reply.is_success, f"{method} {path}: {reply.status_code} {reply.text}"
        return reply.json() if reply.content else None

    def token_of(self, user):
        if user not in self._tokens:
            self._tokens[user] = self.new_token(user, ["all"])
        return self._tokens[user]

    def new_token(self, user, scopes=_SCOPES):
        if user not in self._users:
            account = {"username": user, "password": _PASSWORD, "email": f"{user}@example.com"}
            self.call("boss", "POST", "/admin/users", **account, must_change_password=False)
            self._users.add(user)
        asked = {"name": f"token-{next(_numbers)}", "scopes": scopes}
        reply = self.http.post(f"/users/{user}/tokens", auth=(user, _PASSWORD), json=asked)
        token = reply.raise_for_status().json()["sha1"]
        self._token_names[token] = (user, asked["name"])
        return token

    def revoke(self, token):
        user, name = self._token_names[token]
        self.http.delete(f"/users/{user}/tokens/{name}", auth=(user, _PASSWORD)).raise_for_status()


_server = cache(Server)


@contextmanager
def repository():
    need(_GITEA.exists(), "Gitea is not installed: run tests/rig/install-gitea.sh")
    yield GiteaRepo(_server())


class GiteaRepo(Repo):
    kind = "gitea"

    def __init__(self, server):
        self.server, self.site, self.name = server, server.site, f"shop-{next(_numbers)}"
        self.bare = server.folder / "repositories" / OWNER / f"{self.name}.git"
        self.token, self._labels = server.new_token(OWNER), {}
        self._path = f"/repos/{OWNER}/{self.name}"
        made = {"name": self.name, "private": True, "default_branch": "main"}
        server.call(OWNER, "POST", "/user/repos", **made)
        self.grant(WRITER, "write")
        self.grant(READER, "read")

    def call(self, by, method, path, /, **body):
        return self.server.call(by, method, self._path + path, **body)

    def _pushed(self, branch):
        def is_known():
            found = self.server.request(OWNER, "GET", f"{self._path}/branches/{quote(branch)}")
            return found.is_success and not self.call(OWNER, "GET", "")["empty"]

        until(is_known)
        tip = self.tip(branch)
        ours = (branch, "open")
        until(lambda: all(it.head == tip for it in self.pulls() if (it.branch, it.state) == ours))

    def later(self):
        time.sleep(1.01 - time.time() % 1)

    def token_of(self, user):
        return self.server.token_of(user)

    def new_token(self):
        return self.server.new_token(OWNER)

    def revoke(self, token):
        self.server.revoke(token)

    def grant(self, user, right):
        self.token_of(user)
        self.call(OWNER, "PUT", f"/collaborators/{user}", permission=right)

    def open_issue(self, title, body="", *, by=READER):
        return self.call(by, "POST", "/issues", title=title, body=body)["number"]

    def edit_issue(self, number, *, title=None, body=None, by=READER):
        self.later()
        self.later()  # Cuelight allows Gitea a second between a label and the issue's own time.
        self.call(by, "PATCH", f"/issues/{number}", title=title or "", body=body)

    def label(self, number, label, *, by=WRITER):
        if label not in self._labels:
            made = self.call(OWNER, "POST", "/labels", name=label, color="#00aabb")
            self._labels[label] = made["id"]
        self.call(by, "POST", f"/issues/{number}/labels", labels=[self._labels[label]])

    def unlabel(self, number, label, *, by=WRITER):
        self.call(by, "DELETE", f"/issues/{number}/labels/{self._labels[label]}")

    def comment(self, number, body, *, by=WRITER):
        self.call(by, "POST", f"/issues/{number}/comments", body=body)

    def comments(self, number):
        found = self.call(OWNER, "GET", f"/issues/{number}/comments")
        return [(each["user"]["login"], each["body"]) for each in found]

    def open_pull(self, branch, base="main", title="By hand", *, by=WRITER):
        return self.call(by, "POST", "/pulls", head=branch, base=base, title=title)["number"]

    def pulls(self):
        pages = (self.call(OWNER, "GET", f"/pulls?state=all&page={n}") for n in itertools.count(1))
        return sorted(
            Pull(
                number=each["number"],
                title=each["title"].removeprefix("WIP: "),
                body=each["body"],
                state="merged" if each["merged"] else each["state"],
                draft=each["draft"],
                branch=each["head"]["label"],
                base=each["base"]["ref"],
                head=each["head"]["sha"],
            )
            for page in itertools.takewhile(bool, pages)
            for each in page
        )

    def status(self, commit, name, state, description=""):
        posted = {"context": name, "state": state, "description": description}
        self.call(WRITER, "POST", f"/statuses/{commit}", **posted)

    def check(self, commit, name, state, *, step="Run tests", log=""):
        self.status(commit, name, state, log)

    def run_job(self, *, failing_step, log):
        """Play a runner of Gitea Actions, which fails the job that a pushed workflow has queued."""
        headers = {}

        def rpc(method, **body):
            url = f"{self.site}/api/actions/runner.v1.RunnerService/{method}"
            return self.server.http.post(url, json=body, headers=headers).raise_for_status().json()

        token = self.call(OWNER, "POST", "/actions/runners/registration-token")["token"]
        runner = rpc("Register", name="runner", token=token, labels=["any"])["runner"]
        headers |= {"x-runner-uuid": runner["uuid"], "x-runner-token": runner["token"]}
        task = until(lambda: rpc("FetchTask").get("task"))["id"]
        now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        lines = [*log.splitlines(), f"  ❌  Failure - Main {failing_step}", "Cleaning up container"]
        rows = [{"time": now, "content": line} for line in lines]
        rpc("UpdateLog", taskId=task, rows=rows, noMore=True)
        rpc("UpdateTask", state={"id": task, "result": "RESULT_FAILURE", "stoppedAt": now})

    def review(self, number, body="", *, lines=(), verdict="comment", by=WRITER):
        event = "APPROVED" if verdict == "approve" else verdict.upper()
        comments = [{"path": path, "new_position": n, "body": text} for path, n, text in lines]
        self.call(by, "POST", f"/pulls/{number}/reviews", event=event, body=body, comments=comments)

    def merge(self, number, style="merge", *, delete_branch=False, by=WRITER):
        def is_merged():
            path, asked = f"{self._path}/pulls/{number}/merge", {"Do": style}
            reply = self.server.request(
                by, "POST", path, **asked, delete_branch_after_merge=delete_branch
            )
            # Gitea says this while it is looking for conflicts.
            assert reply.is_success or "try again later" in reply.text, reply.text
            return reply.is_success

        until(is_merged)
        return self.tip(self.pull(number).base)

    def close(self, number, *, by=WRITER):
        self.call(by, "PATCH", f"/issues/{number}", state="closed")

    def reopen(self, number, *, by=WRITER):
        self.call(by, "PATCH", f"/issues/{number}", state="open")
