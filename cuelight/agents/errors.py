"""Tells a usage limit or an expired login from any other error of an agent's."""

import re

from cuelight.protocol.stored_sessions import TurnEnding

_STATUSES: dict[str, TurnEnding] = {"401": "login", "402": "limit", "429": "limit"}
_STATUS = re.compile(
    r"(?:^|\(|\b(?:status|error|code|http)(?:.?code)?\W{1,4})(401|402|429)\b(?![.,]\d| tokens)",
    re.I,
)
"""An HTTP status in the text of an error. Other numbers there may be counts."""
_LIMIT = re.compile(
    r"(usage|rate|spend|spending|credit)[ _-]?(limit|cap\b)|(hour|daily|weekly|monthly) limit"
    r"|(hit|reached) your (?!context)[\w'\u2019. -]{0,40}limit|too many requests"
    r"|out of (extra )?(usage|credits)|credit.balance|insufficient.(quota|credit|balance|funds)"
    r"|(usage credits?|extra usage) (is |are )?required|requires usage credits"
    r"|doesn.t include (extra )?usage|usage allocation|billing.error|payment required"
    r"|(?<!disk )quota.(exceeded|exhausted)|(exhausted|exceeded) your [\w ]{0,20}(quota|capacity)"
    r"|resource.{1,10}exhausted",
    re.I,
)
_LOGIN = re.compile(
    r"authentication.(failed|error)|unauthori[sz]ed|invalid api key|/login\b|sign in again"
    r"|(login|token|session) (has )?(expired|revoked)",
    re.I,
)


def ending_of(error: str, code: str = "") -> TurnEnding:
    """Tell from an error what ended a failed turn. Never pass text that a model wrote.

    `code` is the HTTP status or the agent's name for the error, and is looked at first.
    """
    for text in (code, error):
        if status := _STATUS.search(text):
            return _STATUSES[status[1]]
        if _LIMIT.search(text):
            return "limit"
        if _LOGIN.search(text):
            return "login"
    return "error"
