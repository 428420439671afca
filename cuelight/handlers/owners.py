"""Works out which agent, if any, a caller is."""

from contextlib import suppress

from cuelight.actors.control import Caller
from cuelight.actors.world import World
from cuelight.agents import PANE_PRODUCTS
from cuelight.drivers import processes
from cuelight.drivers.tmux_control import TmuxError
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.stored import StoredSession
from cuelight.store import sessions


async def session_of(world: World, caller: Caller) -> str | None:
    """The known session from whose agent the caller descends."""
    live = await world.store.read(sessions.live)
    if caller.pid is None or not live:
        return None
    names = {session.process: session.name for session in live}
    return next((names[p] for p in processes.ancestry(caller.pid) if p in names), None)


async def adopt_caller(world: World, caller: Caller, origin: Origin) -> str | None:
    """Make a session of the agent in the caller's tmux pane.

    Variables are inherited and can be stale, so they only say where to look. The agent must be an
    ancestor of the caller, and the pane's own process must be that agent or an ancestor of it.
    """
    env = parse_environ(origin.environ)
    socket, pane_id = env.get("TMUX", "").rsplit(",", 2)[0], env.get("TMUX_PANE", "")
    if caller.pid is None or not socket or not pane_id.startswith("%"):
        return None
    ancestors = processes.ancestry(caller.pid)[1:]
    agents = (
        (depth, process, name, product.state_dir(env))
        for depth, process in enumerate(ancestors)
        for name, product in PANE_PRODUCTS.items()
        if product.recognises(process, product.state_dir(env))
    )
    if (nearest := next(agents, None)) is None:
        return None
    depth, process, product_name, state_dir = nearest
    pane = None
    with suppress(TmuxError):
        pane = await world.tmux.at(socket).look(pane_id)
    if pane is None or pane.pid not in [ancestor.pid for ancestor in ancestors[depth:]]:
        return None
    session = StoredSession(
        name=f"{product_name}-{process.pid}",
        agent=product_name,
        product=product_name,
        adopted=True,
        state="unknown",
        since=world.clock.now(),
        cwd=origin.cwd,
        tmux_socket=socket,
        pane=pane.id,
        pane_pid=pane.pid,
        process=process,
        state_dir=str(state_dir),
    )
    return (await world.store.write(sessions.adopt, session)).name
