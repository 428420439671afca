"""The supervisor's log. It goes to the standard logger `cuelight`, and configures nothing."""

import logging

import structlog

log: structlog.stdlib.BoundLogger = structlog.wrap_logger(
    logging.getLogger("cuelight"),
    wrapper_class=structlog.stdlib.BoundLogger,
    processors=[
        structlog.stdlib.filter_by_level,
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        # Plain tracebacks, without the values of variables, which may be secrets.
        structlog.processors.format_exc_info,
        structlog.processors.JSONRenderer(),
    ],
)
