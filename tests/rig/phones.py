"""What receives pushes in tests, on loopback: a plain webhook, and a real ntfy server."""

import json
import os
import shutil
import socket
import subprocess
import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.rig.sandbox import need, until

_INSTALLED = Path(__file__).parents[2] / ".cache" / "ntfy" / "bin"
_NTFY = shutil.which("ntfy", path=f"{_INSTALLED}{os.pathsep}{os.environ['PATH']}")


class Webhook(ThreadingHTTPServer):
    """Keeps what Apprise's `json://` posts. It replies with `status`, once `replies` is set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Receiver)
        self.url = f"json://127.0.0.1:{self.server_port}"
        self.pushes, self.refused, self.status = [], [], 200
        self.replies = threading.Event()
        self.replies.set()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.replies.set()
        self.shutdown()
        self.server_close()

    def received(self, count):
        until(lambda: len(self.pushes) >= count)
        return self.pushes


class _Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        push = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status = self.server.status
        kept = self.server.pushes if status == 200 else self.server.refused
        kept.append(push | {"path": self.path})
        self.server.replies.wait(60)
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_):
        pass


class Ntfy:
    def __init__(self, address):
        self.address = address

    def url(self, topic):
        return f"ntfy://{self.address}/{topic}?mode=private"

    def get(self, path):
        with closing(HTTPConnection(self.address, timeout=30)) as wire:
            wire.request("GET", path)
            return wire.getresponse().read().decode()

    def is_up(self):
        with suppress(OSError):
            return self.get("/v1/health")
        return False

    def received(self, topic, count):
        until(lambda: self.get(f"/{topic}/json?poll=1").count("\n") >= count)
        return [json.loads(line) for line in self.get(f"/{topic}/json?poll=1").splitlines()]


@contextmanager
def ntfy_server(box):
    need(_NTFY, "ntfy is not installed: run tests/rig/install-ntfy.sh")
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    config = box.write(box.root / "ntfy.yml", {"visitor-request-limit-exempt-hosts": "127.0.0.1"})
    argv = [_NTFY, "serve", "--config", config, "--listen-http", address]
    with subprocess.Popen(argv, cwd=box.root, stderr=subprocess.DEVNULL) as server:
        try:
            until((ntfy := Ntfy(address)).is_up)
            yield ntfy
        finally:
            server.kill()
