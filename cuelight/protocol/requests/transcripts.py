"""The request for a transcript."""

from cuelight.protocol.requests import PageSize, Request
from cuelight.protocol.transcripts import Transcript

START = "start"
"""The `after` that gives a transcript's first page."""


class ShowTranscript(Request[Transcript], frozen=True, tag="show_transcript"):
    id: str
    stage: str | None = None
    before: str | None = None
    after: str | None = None
    limit: PageSize = 200
    """The most entries. A page also ends after about 1 KiB for each."""
