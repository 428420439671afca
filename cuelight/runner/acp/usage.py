"""Counts what a conversation has used, in whichever way its agent reports that."""

from contextlib import suppress

from acp import schema
from acp.connection import StreamDirection, StreamEvent
from msgspec.structs import replace

from cuelight.protocol.activity import Usage, Used, combined, tokens
from cuelight.runner.stdout import emit


class UsageCounter:
    def __init__(self) -> None:
        self._usage = Usage()
        self._has_running_total = False

    def take_update(self, update: schema.UsageUpdate) -> None:
        """Take in the session's running totals of cost and of tokens."""
        usage = self._usage
        if total := update.cumulative_usage:
            self._has_running_total = True
            usage = replace(_counted(total), cost_usd=usage.cost_usd)
        if update.cost and update.cost.currency == "USD":
            usage = replace(usage, cost_usd=update.cost.amount)
        self._record(usage)

    def observe(self, event: StreamEvent) -> None:
        """Add the tokens that an agent reports with the end of a turn.

        Agents send this field, but the library's schema drops it, so it is read from the wire.
        """
        if event.direction != StreamDirection.INCOMING or self._has_running_total:
            return
        match event.message:
            case {"result": {"stopReason": _, "usage": dict(fields)}}:
                with suppress(ValueError):  # A count that cannot be read fails no turn.
                    turn = _counted(schema.Usage.model_validate(fields))
                    self._record(combined(self._usage, turn) or turn)

    def _record(self, usage: Usage) -> None:
        if usage != self._usage:
            self._usage = usage
            emit(Used(usage))


def _counted(reported: schema.Usage | schema.CumulativeUsage) -> Usage:
    """Convert ACP's token counts, of which only the total is sure to be given."""
    usage = tokens(reported.input_tokens or 0, reported.output_tokens or 0)
    if reported.input_tokens is None or reported.output_tokens is None:
        return replace(usage, total_tokens=reported.total_tokens)
    return usage
