"""The transcript tab of a task, a run or a session."""

from urllib.parse import urlencode

from starlette.requests import Request as Http

from cuelight.protocol.requests.transcripts import ShowTranscript
from cuelight.web.context import WebContext
from cuelight.web.pages import Context, _page
from cuelight.wording import transcripts as words

_PAGE_ENTRIES = 60


@_page("/tasks/{id}/transcript")
@_page("/runs/{id}/transcript")
@_page("/sessions/{id}/transcript")
async def transcript(web: WebContext, http: Http) -> Context:
    stage, before, after = (http.query_params.get(k) or None for k in ("stage", "before", "after"))
    shown = await web.call(
        ShowTranscript(http.path_params["id"], stage, before, after, _PAGE_ENTRIES)
    )

    def link(**changes: str | None) -> str:
        return "?" + urlencode({k: v for k, v in ({"stage": stage} | changes).items() if v})

    steps = words.paired(shown.entries)
    return {"shown": shown, "steps": steps, "stage": stage, "link": link, "words": words}
