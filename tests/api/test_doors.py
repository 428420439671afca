"""`Client`, `AsyncClient` and `Supervisor` do the same with the same verbs."""

import asyncio
import inspect
import os
import shutil
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, aclosing
from multiprocessing import get_context

import psutil
import pytest

import cuelight
from cuelight import CuelightError
from cuelight.testing import stand_in
from tests.rig.sandbox import gate, until
from tests.rig.shop import Shop, git

ECHO = {"stages": [{"name": "a", "run": "echo {{ input }}"}]}
ASKS = {"stages": [{"name": "a", "ask": "Well?"}]}


@pytest.fixture(params=["Client", "AsyncClient", "Supervisor"])
async def enter(request, box):
    async with AsyncExitStack() as stack:

        async def enter(*args, **options):
            door = getattr(cuelight, request.param)(*args, **options)
            if request.param == "Client":
                return stack.enter_context(door)
            return await stack.enter_async_context(door)

        yield enter


async def got(reply):
    return await reply if inspect.isawaitable(reply) else reply


async def test_a_task_is_made_revised_and_applied_in_another_folder(box, enter):
    Shop(box).commit()
    os.chdir(box.root)
    tasks = (await enter(cwd=box.project)).tasks
    task = await got(tasks.new("DO: echo 1 > a", agent="sh", criteria=["It is there."]))
    assert (await got(tasks.wait(task.id))).status == "candidate"
    await got(tasks.revise(task.id, "DO: echo 2 > a"))
    result = (await got(tasks.finished(task.identifier))).result
    assert b"+2" in await got(tasks.diff(task.id))
    with pytest.raises(CuelightError):
        await got(tasks.accept(task.id, digest="0" * 12))
    await got(tasks.accept(task.id, digest=result.digest))
    assert ((await got(tasks.apply(task.id))).status, box.read("a")) == ("applied", "2\n")
    assert [each.id for each in await got(tasks.list())] == [task.id]
    assert await got(tasks.list(cwd=box.root / "bin")) == []


async def test_cwd_and_env_govern_settings_paths_and_git(box, enter):
    Shop(box).commit()
    other, home = box.root / "other", box.root / "theirs"
    line = 'echo "$PWD $WHO ${LEAK-} $(git config user.name)"'
    box.write(other / "p.yaml", {"stages": [{"name": "a", "run": line}]})
    box.write(home / ".gitconfig", "[user]\nname = Them\nemail = them@example.com\n")
    agent = {"command": ["sh", "-c", "echo $WHO > made; echo Done."], "needs_report": False}
    box.write(home / ".config/cuelight/config.yaml", {"agents": {"theirs": agent}})
    os.environ.update(LEAK="leaked", GIT_DIR=str(box.root / "nowhere"))
    env = {"PATH": os.environ["PATH"], "HOME": home, "WHO": "them"}
    door = await enter(cwd=box.root)
    run = await got(door.start_run("p.yaml", cwd="other", env=env))
    for handle in (run, await got(run.replay())):
        assert (await got(handle.finished())).output.strip() == f"{other} them  Them"
    with pytest.raises(CuelightError, match="theirs"):
        await got(door.tasks.new("Go.", agent="theirs", cwd=box.project))
    task = await got(door.tasks.new("Go.", agent="theirs", cwd=box.project, env=env))
    assert (await got(door.tasks.wait(task.id))).result.files == ("made",)
    await got(door.tasks.accept(task.id, cwd=box.project, env=env))
    await got(door.tasks.apply(task.id, cwd=box.project, env=env))
    del os.environ["GIT_DIR"]
    assert (box.read("made"), git("status", "--short")) == ("them\n", "?? made")


async def test_the_home_comes_from_the_env_that_is_given(box, enter):
    box.use_home(home := box.root / "theirs/.local/state/cuelight")
    os.environ["CUELIGHT_HOME"] = str(box.root / "the-hosts")
    door = await enter(env={"PATH": os.environ["PATH"], "HOME": str(box.root / "theirs")})
    assert (await got(door.up())).home == str(home)


async def test_finished_waits_through_a_block_and_result_does_not(box, enter):
    door = await enter()
    run = await got(door.start_run(ASKS))
    assert (await got(run.result())).status == "blocked"
    assert (await got(run.finished(timeout=0.05))).status == "blocked"
    await got(door.answer((await got(door.questions(run.id)))[0].id, "Yes."))
    assert (await got(run.finished(timeout=float("inf")))).output == "Yes."
    stream = door.events(after=0, follow=False)
    events = [event async for event in stream] if inspect.isasyncgen(stream) else list(stream)
    changes = [event.status for event in events if isinstance(event, cuelight.RunChanged)]
    assert ("blocked" in changes, changes[-1]) == (True, "completed")


async def test_routines_budgets_and_runs_take_plain_values(box, enter):
    box.pipeline({"name": "a", "run": "test -e fixed && echo $MINE"})
    door = await enter(env=os.environ | {"MINE": "mine"})
    added = await got(door.routines.add("r", pipeline="p", every=3600, pass_env=["MINE"]))
    assert (added.env, added.triggers[0].every) == (("MINE",), 3600)
    assert (await got(door.routines.edit("r", in_place=True))).revision == 2
    await got(door.triggers.add("r", manual=True))
    assert (await got(door.routines.pause("r"))).paused
    failed = await got((await got(door.start_run("p"))).result())
    box.write("fixed", "")
    firing = await got(door.routines.run("r"))
    assert (await got(door.runs.wait(firing.run))).stages[0].output.strip() == "mine"
    again = await got(door.runs.retry(failed.id))
    assert (failed.status, (await got(door.runs.wait(again.id))).status) == ("failed", "completed")
    (budget,) = await got(door.budgets.set("project", runs=5))
    assert (budget.subject, await got(door.budgets.set("project"))) == (str(box.project), [])


async def test_a_bad_argument_is_named(box, enter):
    door = await enter()
    for words, call in {
        "agnet": lambda: door.tasks.new("Go.", agnet="codex"),
        "criteria takes a list": lambda: door.tasks.new("Go.", criteria="One."),
        "priority": lambda: door.tasks.new("Go.", agent="codex", priority="soon"),
        "no folder .*nowhere": lambda: door.start_run(ECHO, cwd="nowhere"),
        "cwd takes a path": lambda: door.start_run(ECHO, cwd=3),
        "cwd holds a NUL": lambda: door.start_run(ECHO, cwd="a\0"),
        "pipeline takes a path": lambda: door.start_run(b"p"),
        "belongs to no workflow": lambda: door.step("k", "Go.", agent="codex"),
        "'PORT'": lambda: door.start_run(ECHO, env={"PORT": 80}),
        "'A=B'": lambda: door.start_run(ECHO, env={"A=B": ""}),
        "timeout takes": lambda: door.runs.wait("r-1", timeout="5s"),
        "limit": lambda: door.runs.list(limit=-1),
        "crom": lambda: door.routines.add("r", crom="@daily"),
        "only JSON values": lambda: door.start_run(ECHO, input=object()),
    }.items():
        with pytest.raises((TypeError, CuelightError), match=words):
            await got(call())
    assert await got(door.runs.list()) == []


async def test_every_wait_and_stream_raises_once_its_supervisor_has_exited(panes):
    panes.agents(claude=stand_in([]))
    panes.pipeline(*ASKS["stages"])
    async with cuelight.Supervisor(serve=True) as host:
        run, task = await host.start_run(ASKS), await host.tasks.new("Go.", pipeline="p")
        await host.sessions.start("s", "claude"), await host.sessions.hold("s")
        message, _ = await host.sessions.send("s", "Later."), await host.sessions.compact("s")
        workflow = await host.workflows.create(max_parallel=1)
        step = await host.step("one", "Go.", pipeline="p", workflow=workflow.id)
        await host.pause()
        queued = await host.start_run(ECHO)

        async def read(events):
            return [event async for event in events]

        def waits():
            yield from (
                queued.result(),
                run.finished(),
                step.result(),
                host.tasks.finished(task.id),
            )
            yield from (host.messages.wait(message.id), host.sessions.wait_compaction("s"))
            yield host.step("two", "Go.", pipeline="p", workflow=workflow.id)
            yield from (read(host.events()), read(run.events()))

        under_way = asyncio.gather(*waits(), return_exceptions=True)
        for _ in range(10):
            await host.runs.list()
    errors = [*await under_way, *await asyncio.gather(*waits(), return_exceptions=True)]
    assert {getattr(error, "code", error) for error in errors} == {"shutting_down", "unavailable"}


@pytest.mark.slow
async def test_an_async_client_makes_many_calls_at_once_and_starts_one_supervisor(box):
    async with cuelight.AsyncClient() as client:
        statuses = await asyncio.gather(*(client.up() for _ in range(300)))
        assert len({status.pid for status in statuses}) == 1
        large = "x" * 3 * 2**20  # More than a socket holds, in either direction.
        runs = await asyncio.gather(*(client.start_run(ASKS, meta=meta) for meta in (large, "y")))
        assert [(await run.result()).meta for run in runs] == [large, "y"]


@pytest.mark.slow
async def test_an_async_client_goes_on_from_its_cursor_when_the_supervisor_dies(box):
    async with cuelight.AsyncClient() as client:
        run = await client.start_run({"stages": [{"name": "a", "run": gate("go")}]})
        waiting, events = asyncio.create_task(run.finished()), run.events()
        seen = [await anext(events)]
        box.pid_at("go"), box.kill_supervisor(), box.write("go", "")
        seen += [event async for event in events]
        assert (await waiting).status == "completed"
        assert seen == [event async for event in client.events(run=run.id)]


async def test_a_cancelled_call_leaves_no_descriptor_task_thread_or_child(box):
    def holdings():
        process = psutil.Process()
        counts = (process.num_fds(), len(asyncio.all_tasks()), threading.active_count())
        return counts, process.children()

    async def cancel(call):
        task = asyncio.create_task(call)
        for _ in range(5):
            await asyncio.sleep(0)
        assert task.cancel(), "it kept the loop until it was done"
        await asyncio.wait([task])

    before = holdings()
    async with cuelight.AsyncClient() as client:
        await cancel(client.up())  # While it starts a supervisor.
        assert holdings() == before
        run = await client.start_run(ASKS)
        await cancel(run.finished())
        async with aclosing(client.events(after=10**9)) as silent:
            await cancel(anext(silent))
        abandoned = client.events()
        await anext(abandoned)
    assert holdings() == before
    await abandoned.aclose()
    assert until(box.has_supervisor)


@pytest.mark.slow
def test_threads_and_forked_processes_share_a_client(box):
    with cuelight.Client() as client, ThreadPoolExecutor(4) as pool:

        def echoes(text):
            return client.start_run(ECHO, input=text).result(10).output == text

        asking = client.start_run(ASKS)
        waiting = pool.submit(asking.finished, 30)
        assert all(pool.map(echoes, "abcdef", timeout=30))
        asking.cancel()
        assert waiting.result().status == "cancelled"
        pool.shutdown()
        child = get_context("fork").Process(target=lambda: sys.exit(not all(map(echoes, "ghij"))))
        child.start()
        assert all(map(echoes, "klmn"))
        child.join()
        assert child.exitcode == 0


@pytest.mark.slow
def test_an_async_client_outlives_its_loop(box):
    client = cuelight.AsyncClient()

    async def pids():
        return {status.pid for status in await asyncio.gather(*(client.up() for _ in range(70)))}

    assert asyncio.run(pids()) == asyncio.run(pids())


async def test_a_supervisor_refuses_a_call_from_another_loop(host):
    with pytest.raises(CuelightError, match="another event loop"):
        await asyncio.to_thread(asyncio.run, asyncio.wait_for(host.start_run(ECHO), 5))
    loop = asyncio.get_running_loop()
    handed_over = await asyncio.to_thread(asyncio.run_coroutine_threadsafe, host.runs.list(), loop)
    assert await asyncio.wrap_future(handed_over) == []


async def test_a_change_is_made_whole_though_its_caller_is_cancelled(box, host):
    Shop(box).commit()
    task = await host.tasks.new("DO: echo 1 > a", agent="sh")
    await host.tasks.wait(task.id), await host.tasks.accept(task.id)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(host.tasks.apply(task.id), 0.001)
    await asyncio.to_thread(until, lambda: box.api.tasks.show(task.id)["status"] == "applied", 10)
    assert box.read("a") == "1\n"


async def test_leaving_a_supervisor_ends_a_change_whose_caller_has_gone(box):
    before = asyncio.all_tasks()
    async with cuelight.Supervisor() as host:
        starting = asyncio.create_task(host.start_run(ECHO))
        await asyncio.sleep(0)
        starting.cancel()
    assert asyncio.all_tasks() == before


async def test_a_pipeline_may_be_a_path_for_every_verb(box, host):
    box.pipeline({"name": "a", "ask": {"prompt": "Well?", "persist": "project"}})
    path = box.project / ".cuelight/pipelines/p.yaml"
    await host.answers.prefill(path, "a", "Yes.")
    step = await host.step("k", "Go.", pipeline=path, workflow=(await host.workflows.create()).id)
    assert (await step.result()).status == "candidate"
    assert (await host.routines.add("r", pipeline=path)).pipeline == str(path)


async def test_a_host_whose_own_folder_is_deleted_serves_other_folders(box, host):
    (gone := box.root / "gone").mkdir()
    os.chdir(gone), gone.rmdir()
    with pytest.raises(CuelightError, match="folder has been deleted"):
        await host.start_run(ECHO)
    run = await host.start_run(ECHO, input="a", cwd=box.project)
    assert ((await run.result()).output, (await host.ps()).pid) == ("a", os.getpid())


async def test_a_moved_project_is_repaired_by_the_callers_git(box, host):
    Shop(box).commit()
    await host.tasks.wait((await host.tasks.new("DO: touch a", agent="sh")).id)
    wrapper = f'#!/bin/sh\necho "$*" >> {box.root}/calls\nexec {shutil.which("git")} "$@"\n'
    box.write(box.root / "theirs/git", wrapper).chmod(0o755)
    box.project.rename(moved := box.root / "moved")
    env = os.environ | {"PATH": f"{box.root}/theirs:{os.environ['PATH']}"}
    assert [task.project for task in await host.tasks.list(cwd=moved, env=env)] == [str(moved)]
    assert "repair" in box.read(box.root / "calls")
