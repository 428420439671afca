"""Sends one push as a detached job, so that a crash neither loses nor repeats it."""

import asyncio
import os
import re
from collections.abc import Sequence
from datetime import datetime

from cuelight.drivers.clock import machine_timestamp
from cuelight.drivers.jobs import Job
from cuelight.drivers.programs import own_program
from cuelight.drivers.threads import in_thread
from cuelight.formats.notify import VARIABLE
from cuelight.language.text import headline
from cuelight.log import log
from cuelight.protocol import codec
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import InboxItem
from cuelight.pushes import texts, variables
from cuelight.pushes.channels import Channel, takes_batches
from cuelight.services import Services

_TIMEOUT = 30.0
_FOR_THE_NETWORK = re.compile(r"(?i:(https?|all|no)_proxy)|(REQUESTS|CURL)_CA_BUNDLE|SSL_CERT_\w+")


def job_named(services: Services, name: str, since: datetime) -> Job:
    files = f"{services.home.pushes}/{name}"
    return Job(files, files, machine_timestamp(services.clock, since))


async def start(
    services: Services, job: Job, channel: Channel, items: Sequence[InboxItem], user_config: str
) -> None:
    """Start the job that sends some items. Raise `CuelightError` if a secret is missing."""
    env = {**os.environ, "CUELIGHT_HOME": str(services.home.path)}
    argv: Sequence[str] = channel.command
    if channel.url is None:
        stdin = codec.encode(items[0]) + b"\n"
    else:
        where = (services.home, user_config, tuple(services.recent_environments), items[0].run_id)
        known = await in_thread(variables.available, *where)
        names = VARIABLE.findall(channel.url)
        if missing := [name for name in names if name not in known]:
            file = variables.secrets_file(user_config)
            raise CuelightError("unavailable", f"{missing[0]} is not set; put it in {file}")
        url = VARIABLE.sub(lambda found: known[found[1]], channel.url)
        order = {"url": url, "secrets": [known[name] for name in names]}
        argv = own_program("cuelight.pushes.sender")
        stdin = codec.encode(order | texts.words_for(items)._asdict())
        env |= {name: known[name] for name in known if _FOR_THE_NETWORK.fullmatch(name)}
    job.make_folder()
    if job.status().state == "unstarted":
        job.start(argv, stdin, channel.cwd, env)


async def failure_of(job: Job, channel: str) -> str | None:
    """Wait for a job, and return why its push failed if it did."""
    try:
        await asyncio.wait_for(job.wait(), _TIMEOUT)
    except TimeoutError:
        await job.end()
        return f"it took more than {_TIMEOUT:.0f} s"
    finally:
        job.detach()
    if (status := job.status().exit_status) == 0:
        return None
    if status is None:
        return "it was cut off"
    said = job.tail("stderr", 500)[0]
    if takes_batches(channel):
        return headline(said, 300).rstrip(".") or f"Apprise exited with status {status}"
    # Nothing is known of what a command prints, so that goes no further than the log.
    log.warning("notify.command failed", status=status, stderr=said)
    return f"it exited with status {status}; see supervisor.log"
