"""The page of costs: a chart by day, and tables by agent and by task."""

from datetime import date, datetime, time, timedelta
from typing import Annotated

import msgspec
from starlette.requests import Request as Http

from cuelight.protocol.requests.supervisor import ShowReport
from cuelight.web.context import WebContext
from cuelight.web.pages import Context, Page, _page

_Days = Annotated[int, msgspec.Meta(ge=1, le=366)]


@_page("/costs")
async def costs(web: WebContext, http: Http) -> Context:
    span = msgspec.convert(http.query_params.get("days", 7), _Days, strict=False)
    today = web.services.clock.now().astimezone().date()
    first = today - timedelta(days=span - 1)
    since = datetime.combine(first, time()).astimezone()
    report = await web.call(ShowReport(since, "day"))
    by_day = {date.fromisoformat(cost.name): cost.usage for cost in report.costs}
    # A run that ended in the span counts whole, so it may reach back to earlier days.
    days = sorted({*by_day, *(first + timedelta(days=n) for n in range(span))})
    return {
        "span": span,
        "usage": report.usage,
        "days": [(day, by_day.get(day)) for day in days],
        "highest": max((usage.cost_usd or 0 for usage in by_day.values()), default=0),
        "by_agent": (await web.call(ShowReport(since, "agent"))).costs,
        "by_task": Page.of(http, (await web.call(ShowReport(since, "task"))).costs),
    }
