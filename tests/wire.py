"""Sends a request as it is, for the tests and benchmarks of what no verb would send."""

import msgspec

from cuelight.connection import SupervisorConnection


def send(box, request):
    with SupervisorConnection(box.home) as link:
        return msgspec.to_builtins(link.call(request))
