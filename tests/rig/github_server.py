"""Serves the stand-in for GitHub: git over http, the REST API, and a second host for logs.

Paging, ETags and rate limits follow GitHub's guides. A request or a reply that is not as GitHub
describes it fails the test when the server stops.
"""

import base64
import json
import re
import subprocess
import threading
import traceback
from contextlib import suppress
from email.utils import formatdate
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from tests.rig import github_description as description
from tests.rig.forge import PATH
from tests.rig.github_routes import ROUTES, Call, Page, Rejected, graphql

_PATTERNS = [
    (method, template, re.compile("/api/v3" + re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template)))
    for method, template in ROUTES
]


class Seen(NamedTuple):
    method: str
    path: str
    status: int


class _Listener(ThreadingHTTPServer):
    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.site = answer, f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        with suppress(ConnectionError):  # Tests kill the client at any point.
            body = self._body()
            if body is not None and (answer := self.server.answer(self, body)):
                status, headers, content = answer
                self.send_response_only(status)
                for name, value in {**headers, "Content-Length": len(content)}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(content)

    def _body(self):
        if self.headers["Transfer-Encoding"] != "chunked":
            body = self.rfile.read(size := int(self.headers["Content-Length"] or 0))
            return body if len(body) == size else None
        body = b""
        while size := int(self.rfile.readline().strip() or b"0", 16):
            body += self.rfile.read(size + 2)[:size]
        self.rfile.readline()
        return body

    do_GET = do_POST = do_PATCH = _serve

    def log_message(self, *_):
        pass


class Server:
    def __init__(self, repo):
        assert description.FILE.exists() or not description.IS_REQUIRED, "install-github-api.sh"
        self.repo, self.validates = repo, description.FILE.exists()
        self.page_size = 3
        """The most that a page holds. GitHub's is 100."""
        self.is_down = False
        self.remaining, self.resets_at = 5000, repo.time() + 3600
        self.requests = []
        """Each call of the API that has been answered."""
        self.elsewhere = []
        """The headers of each request to the other host, which holds the logs."""
        self.on_request = lambda method, path: None
        """Called after a call has had its effect, and before it is answered."""
        self.link_site = None
        """The address in `Link` headers, if it is not to be the server's own."""
        self.logs, self.merges, self._planned, self._faults = {}, {}, [], []
        self._own, self._other = _Listener(self._answer), _Listener(self._answer_elsewhere)
        self.site, self.other_site = self._own.site, self._other.site

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for listener in (self._own, self._other):
            listener.shutdown()
            listener.server_close()
        assert not self._faults, self._faults[0]

    def exhaust(self, seconds):
        """Use up the hourly limit, until `seconds` from now."""
        self.remaining, self.resets_at = 0, self.repo.time() + seconds

    def throttle(self, retry_after=None, *, status=403):
        """Answer the next call with a secondary rate limit."""
        headers = {} if retry_after is None else {"Retry-After": retry_after}
        self.fail_next(status, "You have exceeded a secondary rate limit.", headers)

    def fail_next(self, status, message="Server Error", headers=None, *, on="", after_effect=False):
        """Fail the next call whose `METHOD path` matches `on`. A status of None just hangs up."""
        self._planned.append((on, after_effect, Rejected(status, message, headers)))

    def posts(self):
        """Return the paths of the calls that changed something."""
        writes = (it for it in self.requests if it.method != "GET" and it.path != "/api/graphql")
        return [each.path for each in writes if each.status < 300]

    def _answer_elsewhere(self, request, _):
        self.elsewhere.append(dict(request.headers))
        log = self.logs.get(request.path)
        return (404, {}, b"") if log is None else (200, {}, log.encode())

    def _answer(self, request, body):
        url = urlsplit(request.path)
        try:
            if not url.path.startswith("/api/"):
                return self._git(request, url, body)
            with self.repo.lock:
                answer = self._api(request, url, json.loads(body) if body else None)
                self.requests.append(Seen(request.command, url.path, answer[0] or 0))
        except Exception:  # noqa: BLE001
            self._faults.append(f"{request.requestline}\n{traceback.format_exc()[-3000:]}")
            return 500, {}, b""
        self.on_request(request.command, url.path)
        return answer if answer[0] else None

    def _git(self, request, url, body):
        given = base64.b64decode((request.headers["Authorization"] or "").removeprefix("Basic "))
        login = self.repo.logins.get(given.decode().partition(":")[2])
        is_a_push = "git-receive-pack" in request.path
        if self.is_down:
            return 503, {}, b""
        if login is None:
            return 401, {"WWW-Authenticate": 'Basic realm="GitHub"'}, b""
        if is_a_push and self.repo.rights.get(login) not in ("write", "admin"):
            return 403, {}, b""
        env = {
            "PATH": PATH,
            "GIT_PROJECT_ROOT": str(self.repo.bare.parents[1]),
            "GIT_HTTP_EXPORT_ALL": "1",
            "REMOTE_USER": login,
            "REQUEST_METHOD": request.command,
            "PATH_INFO": re.sub(r"^(/[^/]+/[^/]+?)(\.git)?/", r"\1.git/", url.path),
            "QUERY_STRING": url.query,
            "CONTENT_TYPE": request.headers["Content-Type"] or "",
            "HTTP_CONTENT_ENCODING": request.headers["Content-Encoding"] or "",
            "GIT_PROTOCOL": request.headers["Git-Protocol"] or "",
        }
        with self.repo.lock:
            argv = ["git", "http-backend"]
            said = subprocess.run(argv, cwd="/", env=env, input=body, capture_output=True).stdout
            if is_a_push and request.command == "POST":
                self.repo.follow_branches()
        head, _, content = said.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        return int(headers.pop("Status", "200")[:3]), headers, content

    def _api(self, request, url, body):
        method, query = request.command, dict(parse_qsl(url.query))
        if url.path == "/api/v1/version":  # This is how Cuelight looks for a Gitea.
            return 404, {}, b""
        template, in_path = self._route(method, url.path)
        assert request.headers["User-Agent"], "GitHub refuses a request with no User-Agent"
        if self.validates and template:
            description.check_request(method, template, in_path, query, body)
        login = self.repo.logins.get((request.headers["Authorization"] or "").partition(" ")[2])
        call = Call(self.repo, login, in_path, query, body)
        try:
            status, headers, reply = self._carry_out(method, url.path, template, call)
        except Rejected as no:
            status, headers, reply = no.status, no.headers, no.reply
        if self.validates and template and status:
            reply = description.checked_reply(method, template, status, reply)
        content = b"" if reply is None else json.dumps(reply).encode()
        if method == "GET" and status == 200:
            # A page that is short only by `page_size` would have grown on GitHub.
            more = headers.get("Link", "") if self.page_size < 100 else ""
            headers["ETag"] = f'W/"{sha256(content + more.encode()).hexdigest()}"'
            if request.headers["If-None-Match"] == headers["ETag"]:
                status, content, headers = 304, b"", {"ETag": headers["ETag"]}
        if login and status != 304 and self.remaining:
            self.remaining -= 1
        return status, self._usual_headers() | headers, content

    def _route(self, method, path):
        for allowed, template, pattern in _PATTERNS:
            if allowed == method and (found := pattern.fullmatch(path)):
                return template, {name: unquote(it) for name, it in found.groupdict().items()}
        assert (method, path) == ("POST", "/api/graphql"), "the stand-in has no such route"
        return None, {}

    def _carry_out(self, method, path, template, call):
        if self.repo.time() >= self.resets_at:
            self.remaining, self.resets_at = 5000, self.repo.time() + 3600
        if self.is_down:
            raise Rejected(503, "No server is currently available to service your request.")
        if call.login is None and template != "/meta":
            raise Rejected(401, "Bad credentials")
        if call.login and self.remaining == 0:
            raise Rejected(403, "API rate limit exceeded for user ID 1.")
        self._fail_if_planned(f"{method} {path}", after_effect=False)
        if call.in_path.get("repo", self.repo.name) != self.repo.name:
            raise Rejected(404, "Not Found")
        reply = ROUTES[method, template](call) if template else graphql(call)
        self._fail_if_planned(f"{method} {path}", after_effect=True)
        if isinstance(reply, Page):
            return self._page(path, call.query, reply)
        return 201 if template and method == "POST" else 200, {}, reply

    def _fail_if_planned(self, line, *, after_effect):
        for planned in self._planned:
            if re.search(planned[0], line) and planned[1] == after_effect:
                self._planned.remove(planned)
                raise planned[2]

    def _page(self, path, query, page):
        size = min(int(query.get("per_page", 30)), self.page_size)
        number, headers = int(query.get("page", 1)), {}
        if number * size < len(page.items):
            following = urlencode(query | {"page": number + 1})
            headers["Link"] = f'<{self.link_site or self.site}{path}?{following}>; rel="next"'
        return 200, headers, page.wrap(page.items[(number - 1) * size : number * size])

    def _usual_headers(self):
        return {
            "Content-Type": "application/json; charset=utf-8",
            "Date": formatdate(self.repo.time(), usegmt=True),
            "X-GitHub-Request-Id": f"0400:{len(self.requests):X}",
            "X-RateLimit-Limit": 5000,
            "X-RateLimit-Remaining": self.remaining,
            "X-RateLimit-Reset": int(self.resets_at),
        }
