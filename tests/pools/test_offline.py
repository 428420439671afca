"""What can be tried of pools with no Temporal server."""

import os
import random
import subprocess
import sys

import pytest

from cuelight.agents import TRAITS
from cuelight.drivers.temporal import chunks
from cuelight.formats.project import Project
from cuelight.pools import checkouts
from cuelight.protocol.attempts import Accepted
from cuelight.protocol.definitions import Headless, Pane, Temporal, Tls, stages_of
from cuelight.protocol.errors import CuelightError
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results.journal import Journal

NOISE = random.Random(1).randbytes(3 * chunks.SIZE)


def load(box):
    return Project(str(box.project), str(box.root / "config.yaml"), TRAITS).load("p")


def test_without_a_pool_nothing_of_temporal_is_imported(box):
    box.config(temporal="127.0.0.1:1")
    box.pipeline({"name": "a", "run": "true"})
    code = """
import asyncio, sys, cuelight
async def main():
    async with cuelight.Supervisor() as supervisor:
        print((await (await supervisor.start_run("p")).result()).status)
asyncio.run(main())
print([name for name in sys.modules if name.startswith("temporalio")])"""
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert said == "completed\n[]\n"


async def test_without_the_extra_a_pool_is_refused_with_what_to_install(box, host, monkeypatch):
    monkeypatch.setitem(sys.modules, "temporalio", None)
    box.config(temporal="127.0.0.1:1")
    with pytest.raises(CuelightError) as refusal:
        await host.start_run({"stages": [{"name": "a", "run": "true", "pool": "big"}]})
    assert ".[temporal]" in refusal.value.hint


def test_a_calls_pool_goes_to_its_childs_stages_and_agents_there_need_no_pane(box):
    box.config(temporal="127.0.0.1:1")
    agent = {"agent": "claude", "prompt": "Go."}
    box.pipeline(
        {"name": "usual", **agent},
        {"name": "insists", "mode": "pane", "pool": "gpu", **agent},
        {"name": "asks", "ask": "Sure?"},
        {"name": "again", "call": "child", "if": "input"},
        called="child",
    )
    box.pipeline({"name": "far", "call": "child", "pool": "big"}, {"name": "near", "call": "child"})
    snapshot = load(box)
    far, near = (snapshot.pipelines[stage.work.pipeline] for stage in snapshot.pipeline.stages)
    assert [stage.pool for stage in stages_of(far)] == ["big", "gpu", None, None]
    assert [stage.pool for stage in stages_of(near)] == [None, "gpu", None, None]
    assert [type(stage.work) for stage in far.stages[:2]] == [Headless, Pane]
    assert snapshot.pipelines[far.stages[-1].work.pipeline] is far


def test_a_project_that_names_another_address_does_not_get_the_users_key(box):
    (box.root / "config.yaml").write_text("temporal: {address: 'mine:1', api_key_file: key}")
    box.pipeline({"name": "a", "run": "true", "pool": "big"})
    box.config(temporal={"lost_after": "1h"})
    mine = Temporal(address="mine:1", tls=Tls(), api_key_file=str(box.root / "key"))
    assert (load(box).pooling.temporal, load(box).pooling.lost_after) == (mine, 3600)
    box.config(temporal="theirs:1")
    assert load(box).pooling.temporal == Temporal(address="theirs:1")


@pytest.mark.parametrize(
    ("settings", "fault"),
    [
        ({}, "`pool` needs to know where Temporal is"),
        ({"temporal": "http://host"}, "`address` must be HOST:PORT"),
        ({"temporal": "host:99999"}, "`address` must be HOST:PORT"),
        ({"temporal": {"namespace": "n"}}, "`temporal` needs `address`"),
        ({"temporal": {"address": "h:1", "tls": {"cert_file": "c"}}}, "go together"),
    ],
)
def test_faulty_settings_are_named(box, settings, fault):
    box.config(**settings)
    box.pipeline({"name": "a", "run": "true", "pool": "big"})
    with pytest.raises(CuelightError, match=fault):
        load(box)


@pytest.mark.parametrize("restarts_at", range(9))
async def test_a_worker_that_restarts_between_pieces_never_gets_or_gives_a_part(restarts_at):
    async def echo(message):
        assert message == NOISE
        return message[::-1]

    counters, carried = [chunks.Responder(echo)], []

    async def carry(piece, is_heavy):
        assert len(piece) < (2_000_000 if is_heavy else 50_000)
        if len(carried) == restarts_at:
            counters.append(chunks.Responder(echo))
        carried.append(piece)
        return await counters[-1].take(piece)

    if 0 < restarts_at < 7:
        with pytest.raises(chunks.ExchangeLost):
            await chunks.exchange(NOISE, carry)
    assert await chunks.exchange(NOISE, carry) == NOISE[::-1]


def test_code_past_the_limit_is_refused(box, monkeypatch):
    subprocess.run(["git", "init", "--quiet"], check=True)
    (box.project / "big").write_bytes(NOISE[: 2**20])
    monkeypatch.setattr(checkouts, "MAX_CODE_BYTES", 2**20)
    source = checkouts.HomeRepository.of(str(box.project), dict(os.environ), "me")
    with pytest.raises(CuelightError, match="work has 1 MiB, and at most 1 MiB can be sent"):
        source.pack((), None, (), box.root / "sent")


def committed(box, text):
    box.write("log", text)
    script = "git init -q && git add log && git -c user.name=A -c user.email=a@b.c commit -qm log"
    subprocess.run(script, shell=True, check=True)
    return checkouts.HomeRepository.of(str(box.project), dict(os.environ), "me")


def from_a_worker(box, source, text):
    code, env = source.pack((), None, (), box.root / "sent"), dict(os.environ)
    record = checkouts.Cache(box.root / "caches", env).check_out(code, box.root / "checkout")
    box.write(box.root / "checkout/log", text)
    return checkouts.changes_in(OpenWorktree(record, env, box.home), Accepted(None))


def test_after_a_crash_a_patch_lands_once_even_among_lines_that_repeat(box):
    source = committed(box, "again\n" * 9)
    result = from_a_worker(box, source, "again\n" * 10)
    for _ in range(2):
        source.merge_back(result, box.root / "sent", Journal(box.root / "journal"))
        assert box.read("log") == "again\n" * 10


def test_a_workers_change_is_merged_with_what_has_changed_at_home(box):
    block = "block:\n  pool: 5\n  a: 1\n  reset: no\n  b: 2\n  c: 3\n  d: 4\n"
    source = committed(box, block * 2)
    result = from_a_worker(box, source, block.replace("no", "yes") + block)
    box.write("log", (mine := block.replace("5", "10")) + block)
    source.merge_back(result, box.root / "sent", Journal(box.root / "journal"))
    assert box.read("log") == mine.replace("no", "yes") + block


def test_a_cache_goes_once_it_is_old_and_no_checkout_borrows_from_it(box):
    code = committed(box, "one").pack((), None, (), box.root / "sent")
    cache = checkouts.Cache(box.root / "caches", dict(os.environ))
    cache.check_out(code, checkout := box.root / "checkout")
    cache.prune([])
    os.utime(bare := cache.folder / code.project, (0, 0))
    cache.prune([checkout])
    assert bare.exists()
    cache.prune([])
    assert not bare.exists()


def test_a_tilde_is_the_callers_home(box):
    box.config(temporal={"address": "mine:1", "api_key_file": "~/key"})
    box.pipeline({"name": "a", "run": "true", "pool": "big"})
    box.write(".studio/config.yaml", {"paths": {"projects_dir": "~/clones"}})
    stages = [{"name": "a", "executor": "script", "runtime": "shell", "script": "a.sh"}]
    box.write(".studio/pipelines/s.pipeline.yaml", {"name": "s", "stages": stages})
    box.write(".studio/a.sh", ""), box.write("a.sh", "")
    project, env = Project(str(box.project), "/none", TRAITS), {"HOME": "/theirs"}
    assert project.load("p", env=env).pooling.temporal.api_key_file == "/theirs/key"
    assert project.config(env).pooling.temporal.api_key_file == "/theirs/key"
    assert project.load("s", env=env).clones == "/theirs/clones"
