"""A real Temporal server on loopback, and workers that each have a home and a HOME of their own."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import threading
from contextlib import closing, suppress
from pathlib import Path

from tests.rig.sandbox import CUELIGHT, need, until

_INSTALLED = Path(__file__).parents[2] / ".cache" / "temporal" / "bin"
TEMPORAL = shutil.which("temporal", path=_INSTALLED) or shutil.which("temporal")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, folder, *, remembers=True):
        need(TEMPORAL, "Temporal's CLI is not installed")
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"
        self._folder = folder
        self._store = ["--db-filename", str(folder / "temporal.db")] * remembers

    def start(self):
        argv = [TEMPORAL, "server", "start-dev", "--headless", "--log-level", "never"]
        argv += ["--ip", "127.0.0.1", "--port", str(self.port), *self._store]
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
        self.process = subprocess.Popen(argv, cwd=self._folder, env={"HOME": self._folder}, **quiet)
        until(lambda: self.cli("operator", "namespace", "describe", "-n", "default"), 60)
        return self

    def cli(self, *args):
        argv = [TEMPORAL, *args, "--address", self.address, "--output", "json"]
        done = subprocess.run(argv, env={"HOME": self._folder}, capture_output=True, text=True)
        return json.loads(done.stdout) if done.returncode == 0 else None

    def kill(self):
        self.process.kill()
        self.process.wait()


class Worker:
    def __init__(self, box, name, address, pool="big", slots=1, **env):
        self.folder = box.root / name
        self.folder.mkdir()
        self._argv = [CUELIGHT, "worker", "--json", "--pool", pool, "--slots", str(slots)]
        self._argv += ["--temporal", address] * bool(address)
        self._env = {key: os.environ[key] for key in ("PATH", "LANG", "TERM")} | env
        self._env |= {"HOME": str(self.folder), "WHO": name}

    def launch(self):
        with (self.folder / "log").open("a") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": log}
            self.process = subprocess.Popen(self._argv, cwd=self.folder, env=self._env, **streams)
        return self

    def ready(self):
        line = self.process.stdout.readline()
        assert line, self.log
        facts = json.loads(line)
        self.machine, self.home = facts["machine"], Path(facts["home"])
        return self

    def start(self):
        return self.launch().ready()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Relay:
    """A way to a server that can be cut. With `tls`, it is a proxy in front of one."""

    def __init__(self, server, tls=None):
        self.bytes_a_second = None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._port, self._tls, self._open = server.port, tls, set()
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"

    def __enter__(self):
        self._thread.start()
        self.mend()
        return self

    def __exit__(self, *_):
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def mend(self):
        listening = asyncio.start_server(self._join, "127.0.0.1", self.port, ssl=self._tls)
        self._listener = asyncio.run_coroutine_threadsafe(listening, self._loop).result()

    def cut(self):
        async def hang_up():
            self._listener.close()
            for task in self._open:
                task.cancel()
            await asyncio.gather(*self._open, return_exceptions=True)

        asyncio.run_coroutine_threadsafe(hang_up(), self._loop).result()

    async def _join(self, reader, writer):
        async def copy(source, sink):
            with closing(sink), suppress(OSError):
                while data := await source.read(2**16):
                    if self.bytes_a_second:
                        await asyncio.sleep(len(data) / self.bytes_a_second)
                    sink.write(data)

        their_reader, their_writer = await asyncio.open_connection("127.0.0.1", self._port)
        for source, sink in ((reader, their_writer), (their_reader, writer)):
            self._open.add(asyncio.create_task(copy(source, sink)))
