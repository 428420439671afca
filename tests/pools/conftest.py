"""The tests here share one Temporal server, but for those that kill theirs."""

import secrets
import subprocess

import pytest

from tests.rig.pool import Server, Worker


@pytest.fixture(scope="session")
def temporal(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("temporal"), remembers=False).start()
    yield server
    server.kill()


class Farm:
    """A project that is a repository, and a pool of its own to which workers can be added."""

    def __init__(self, box, server):
        self.box, self.server, self.pool = box, server, f"pool-{secrets.token_hex(3)}"
        self.workers = []
        self.configure()
        box.write(".gitignore", ".cuelight/\nignored\n")
        box.write("app.txt", "one\n")
        self.git("init", "--quiet", "--initial-branch=main")
        self.commit()

    def git(self, *args):
        argv = ["git", "-c", "user.name=A", "-c", "user.email=a@example.com", *args]
        return subprocess.run(argv, check=True, capture_output=True, text=True).stdout.strip()

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--message=more")

    def configure(self, temporal=(), **more):
        self.box.config(temporal={"address": self.server.address, **dict(temporal)}, **more)

    def hire(self, count=1, address=None, **options):
        address = self.server.address if address is None else address
        names = (f"w{len(self.workers) + number}" for number in range(count))
        hired = [Worker(self.box, name, address, self.pool, **options) for name in names]
        self.workers += [worker.launch() for worker in hired]
        return [worker.ready() for worker in hired]

    def stage(self, run, **more):
        return {"name": "work", "run": run, "pool": self.pool} | more

    def outside(self, name):
        """A path in the project that git ignores, for effects that no patch carries."""
        (self.box.project / "ignored").mkdir(exist_ok=True)
        return self.box.project / "ignored" / name

    def lines(self, name):
        return self.box.read(f"ignored/{name}").splitlines()

    def load(self):
        (pool,) = (pool for pool in self.box.cli("ps")["pools"] if pool["name"] == self.pool)
        return [worker["busy"] for worker in pool["workers"]]

    def close(self):
        for worker in self.workers:
            worker.kill()
            assert "Traceback" not in worker.log


@pytest.fixture
def farm_on(box):
    farms = []
    yield lambda server: farms.append(Farm(box, server)) or farms[-1]
    for each in farms:
        each.close()


@pytest.fixture
def farm(temporal, farm_on):
    return farm_on(temporal)
