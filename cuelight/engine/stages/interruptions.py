"""Reads from a headless agent's job what cut it short, and where its work can be taken up."""

import signal
import time
from collections.abc import Iterable
from pathlib import Path

from cuelight.agents.product import Product
from cuelight.drivers import journals
from cuelight.drivers.jobs import Job
from cuelight.protocol.attempts import Limited, Lost

TOLD_TO_END = Lost("the agent was told to end, as at a shutdown, before it reported")

DISMISSED = "dismissed"
"""The suffix of a job's file which says that we ended it, so that its exit status means nothing."""
_AT_SHUTDOWN = (128 + signal.SIGHUP, 128 + signal.SIGTERM)
_MAX_LOG_BYTES = 2**16


def was_dismissed(job: Job) -> bool:
    return Path(f"{job.files}.{DISMISSED}").exists()


def was_told_to_end(job: Job) -> bool:
    """Tell whether a job ended by one of the signals that a machine sends as it shuts down."""
    is_signalled = job.status().exit_status in _AT_SHUTDOWN
    return is_signalled and not (was_dismissed(job) or job.printed_too_much())


def conversation_of(job: Job, product: Product) -> str | None:
    """Return the conversation that a headless agent has named, however far it got."""
    rows = journals.Cursor(f"{job.files}.stdout", 0).rows(b"{", until=2**20)
    return next(filter(None, map(product.conversation_in, rows)), None)


def limit_waited_out(job: Job, product: Product) -> Limited | None:
    """Return the limit at which an agent has stood still since it last printed anything."""
    quiet_since = journals.modified_at(Path(f"{job.files}.stdout"))
    said = product.limit_waited_out(job.tail("stderr", _MAX_LOG_BYTES)[0], quiet_since, time.time())
    return Limited(said) if said else None


def lost_conversation(jobs: Iterable[Job], product: Product) -> str | None:
    """Return the conversation to resume, given the jobs of the lost attempts, the latest first."""
    for job in jobs:
        if conversation := conversation_of(job, product):
            return conversation
        if job.status().state == "finished" and not was_told_to_end(job):
            break  # The agent has refused to resume it.
    return None
