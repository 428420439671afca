"""One page of a long list, and the addresses of its neighbours."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

import msgspec
from starlette.requests import Request as Http

_SIZE = 50
_Number = Annotated[int, msgspec.Meta(ge=1, le=10**9)]


class Page:
    limit = _SIZE + 1
    """How many items to fetch: one more than is shown, to learn whether there is a next page."""

    def __init__(self, http: Http, parameter: str = "page") -> None:
        self._url = http.url
        self._parameter = parameter
        asked = http.query_params.get(parameter, 1)
        self.number: int = msgspec.convert(asked, _Number, strict=False)
        self.offset = (self.number - 1) * _SIZE
        self.items: Sequence[Any] = ()
        self.has_more = False

    @classmethod
    def of(cls, http: Http, whole: Sequence[Any], parameter: str = "page") -> Self:
        page = cls(http, parameter)
        return page.holding(whole[page.offset : page.offset + page.limit])

    def holding(self, items: Sequence[Any]) -> Self:
        self.items, self.has_more = items[:_SIZE], len(items) > _SIZE
        return self

    def link(self, step: int) -> str:
        return "?" + self._url.include_query_params(**{self._parameter: self.number + step}).query
