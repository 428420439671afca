"""The inbox actor's two kinds of round: queueing what is new, and sending on one channel.

Each round starts from the store, and returns when the next is due, or None if nothing waits.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from sqlite3 import Connection

from cuelight.drivers.threads import in_thread
from cuelight.engine.store import environments
from cuelight.language.redaction import Redactor
from cuelight.log import log
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import InboxItem
from cuelight.protocol.stored import Unpushed
from cuelight.pushes import backlog, channels, outbox, rules, sending, texts
from cuelight.pushes.channels import Channel
from cuelight.pushes.rules import Push
from cuelight.services import Services
from cuelight.store import keys, rows, secrets
from cuelight.store.transaction import Transaction


def _to_do(db: Connection) -> tuple[list[Unpushed], list[str]]:
    return backlog.unpushed(db), outbox.channels(db)


async def queue_new(services: Services) -> tuple[set[str], datetime | None]:
    """Put new items in the outbox. Also return the channels for which something waits there."""
    items, waiting = await services.store.read(_to_do)
    busy, now, later = set(waiting), services.clock.now(), []
    by_place: dict[tuple[str, str], list[Unpushed]] = defaultdict(list)
    for item in items:
        until = rules.held_until(item, now, is_attended=item.run_id in services.attended)
        if until is None or until <= now:
            by_place[item.cwd, item.user_config].append(item)
        elif until != rules.UNTIL_COLLECTED:
            later.append(until)
    for place, group in by_place.items():
        found, fault = await channels.configured(services, *place)
        if fault:
            log.warning("the config has a fault, so `notify` may be incomplete", why=fault.message)
        if found:
            await _queue(services, group, found)
            busy.update(channel.name for channel in found)
        else:
            await services.store.write(backlog.mark_pushed, group)
    return busy, min(later, default=None)


async def _queue(services: Services, items: Sequence[Unpushed], found: Sequence[Channel]) -> None:
    told = [item for item in items if not item.is_silent]
    page, subjects = await services.store.read(
        lambda db: (backlog.page_address(db), [backlog.subject_of(db, item) for item in told])
    )
    described = await in_thread(
        lambda: [_described(services, *pair, page) for pair in zip(told, subjects, strict=True)]
    )

    def commit(tx: Transaction) -> None:
        backlog.mark_pushed(tx, items)
        for item, source in zip(described, told, strict=True):
            outbox.add(tx, item, source, [channel.name for channel in found if channel.is_allowed])
        if unallowed := [channel for channel in found if not channel.is_allowed]:
            channels.alert_to_unallowed(tx, unallowed, items[0].cwd, items[0].user_config)

    await services.store.write(commit)


def _described(
    services: Services, item: Unpushed, subject: texts.Subject, page: str | None
) -> InboxItem:
    """Describe an item without the page's token, its run's secrets, or anything like a key."""
    home = services.home
    env = (environments.load(home, item.run_id) if item.run_id else None) or {}
    tokens = secrets.in_force(home, secrets.WEB_TOKEN, services.clock.now())
    env |= {f"PAGE_TOKEN_{number}": token for number, token in enumerate(tokens)}

    def hide(text: str) -> str:
        return Redactor(env | {"": text}).text(text)

    return texts.described(rows.narrow(item, InboxItem), subject, page, hide)


async def send_next(services: Services, channel: str) -> datetime | None:
    """Take one step on a channel: drop what is settled, see a job to its end, or start one."""
    store = services.store
    waiting, settled = await store.read(outbox.waiting, channel)
    if settled:
        await store.write(outbox.remove, settled)
    elif not waiting:
        return None
    elif under_way := [push for push in waiting if push.job]:
        await _resume(services, under_way)
    else:
        now = services.clock.now()
        batch, due_at = rules.next_batch(waiting, now, gathers=channels.takes_batches(channel))
        if due_at > now:
            return due_at
        await _send(services, batch)
    return services.clock.now()


async def _resume(services: Services, batch: Sequence[Push]) -> None:
    """Learn what became of a job that an earlier supervisor was to start."""
    first = batch[0]
    job = sending.job_named(services, first.job or "", first.due_at)
    if job.status().state == "unstarted":
        await services.store.write(outbox.assign, batch, None)
    else:
        await _record(services, batch, await sending.failure_of(job, first.channel))


async def _send(services: Services, batch: Sequence[Push]) -> None:
    first = batch[0]
    found, fault = await channels.configured(services, first.cwd, first.user_config)
    channel = next((c for c in found if c.name == first.channel and c.is_allowed), None)
    if channel is None and fault:
        return await _record(services, batch, "the config has a fault; see `cuelight check`")
    if channel is None:  # The person has taken it away.
        return await services.store.write(outbox.remove, batch)
    job = sending.job_named(services, name := keys.new_id("p"), services.clock.now())
    await services.store.write(outbox.assign, batch, name)
    try:
        await sending.start(services, job, channel, [p.item for p in batch], first.user_config)
    except CuelightError as error:
        return await _record(services, batch, error.message)
    return await _record(services, batch, await sending.failure_of(job, channel.name))


async def _record(services: Services, batch: Sequence[Push], failure: str | None) -> None:
    if failure:
        log.warning("a push failed", channel=batch[0].channel, why=failure)
        await services.store.write(outbox.note_failure, batch, failure)
    else:
        await services.store.write(outbox.note_success, batch[0].channel, batch)
