"""A stand-in agent under an embedded supervisor, on the manual clock."""

import asyncio
import time

from cuelight import Supervisor
from cuelight.testing import ManualClock, stand_in
from tests.rig.sandbox import gate

CYCLE = ["prepare", "compact", "boundary", "restore", "audit"]
WORDS = ("restore map for", "/compact", "READY", "restore it now", "Audit your")
FILL = {"match": "fill", "tokens": 160_000}


class Scene:
    """One session, `s`, whose screen is `frame` while that is set."""

    def __init__(self, box):
        self.box, self.clock, self.frame = box, ManualClock(), None

    def configure(self, *rules, **policy):
        agent = stand_in([*rules, FILL], log=self.box.prompt_log)
        self.box.write(".cuelight/config.yaml", {"agents": {"claude": agent}, "compaction": policy})

    async def start(self, *rules, **policy):
        self.configure(*rules, **policy)
        starting = asyncio.create_task(self.supervisor.sessions.start("s", "claude"))
        await self.until(starting.done)
        return starting.result()

    async def up(self):
        self.supervisor = Supervisor(self.box.home.path, clock=self.clock, serve=True)  # For hooks.
        await self.supervisor.__aenter__()

    async def down(self):
        await self.supervisor.__aexit__()

    async def session(self, name="s"):
        return await self.supervisor.sessions.show(name)

    async def send(self, text, **options):
        return await self.supervisor.sessions.send(session="s", text=text, **options)

    async def compact(self, **options):
        return await self.supervisor.sessions.compact(name="s", **options)

    async def until(self, probe):
        """Let time pass no faster than it does for the stand-in."""
        give_up_at = time.monotonic() + 30
        while not (await found if asyncio.iscoroutine(found := probe()) else found):
            assert time.monotonic() < give_up_at, self.told()
            await asyncio.sleep(0.02)
            self.clock.advance(0.02)

    async def reach(self, name="s", **fields):
        async def has_them():
            session = await self.session(name)
            return all(getattr(session, field) == value for field, value in fields.items())

        await self.until(has_them)
        return await self.session(name)

    async def ended(self):
        return (await self.reach(compaction=None)).last_compaction

    async def wait(self, seconds):
        """Move on by `seconds`, then give the session several looks in which to go wrong."""
        self.clock.advance(seconds)
        for _ in range(8):
            await self.session()
            self.clock.advance(0.3)

    def told(self):
        names = dict(zip(WORDS, CYCLE, strict=True))
        prompts = (prompt.partition("this: ")[2] or prompt for prompt in self.box.prompts())
        return [next((names[words] for words in WORDS if words in p), p) for p in prompts]

    async def told_all(self, *texts):
        await self.until(lambda: len(self.told()) >= len(texts))
        await self.reach(state="idle", compaction=None)
        await self.wait(0)
        assert self.told() == list(texts)

    async def alerts(self):
        return [item.reason for item in await self.supervisor.inbox() if item.type == "alert"]

    async def owe(self, purpose, frame):
        """Bring a cycle to the point where `purpose` is owed, with `frame` on the screen."""
        before = CYCLE[CYCLE.index(purpose) - 1]
        await self.start({"match": WORDS[CYCLE.index(before)], "run": gate("go")})
        await self.send("fill")
        await self.until(lambda: self.box.read("go.pid"))
        self.frame = frame
        self.box.write("go", "")
        step = {"boundary": "compacted", "restore": "restoring", "audit": "auditing"}[purpose]
        await self.reach(compaction=step)
        return step

    def transcript(self):
        return next((self.box.root / "claude").glob("projects/*/*.jsonl"))
