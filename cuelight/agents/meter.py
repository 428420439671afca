"""Estimates the cost that an agent has not reported, or for which the user has set the price."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from msgspec.structs import replace

from cuelight.drivers.prices import list_prices
from cuelight.protocol.activity import Activity, Metered, Usage, Used, combined, without_price
from cuelight.protocol.costs import Price, Tiers


class Meter:
    """Prices each request by its own model. `model` and `provider` are for those that name none."""

    def __init__(
        self, folder: Path, overrides: Mapping[str, Price], model: str, provider: str
    ) -> None:
        self._folder = folder
        """Where the list prices that have been looked up are kept."""
        self._overrides = overrides
        self.model = model
        self.provider = provider
        self._tiers: dict[tuple[str, str], Tiers] = {}
        self._reported: Usage | None = None
        self._new: dict[str, Metered] = {}
        self._estimates: dict[str, Usage] = {}
        self._estimated = Usage()
        self._all: dict[str, Metered] = {}
        """Every request, if the user has prices. One of them may yet set the agent's aside."""
        self._own_model = ""
        """The first model that has a price of the user's."""

    def note(self, activity: Activity) -> None:
        match activity:
            case Metered(key):
                if self._overrides:
                    self._all[key] = activity
                if self._own_model or activity.usage.cost_usd is None:
                    self._new[key] = activity
            case Used(usage):
                self._reported = usage
                if usage.cost_usd is not None and not (usage.unpriced_tokens or self._own_model):
                    self._new, self._estimates, self._estimated = {}, {}, Usage()

    def total(self) -> Usage | None:
        """Return all that has been used. This blocks while a new model's prices are looked up."""
        if self._overrides and not self._own_model:
            used = dict.fromkeys(each.model or self.model for each in self._all.values())
            own = (model for model in used or [self.model] if override_for(model, self._overrides))
            self._own_model = next(own, "")
            self._new |= self._all if self._own_model else {}
        for key, request in self._new.items():
            others = combined(self._estimated, self._estimates.get(key), -1)
            self._estimates[key] = self._estimate(request)
            self._estimated = combined(others, self._estimates[key]) or Usage()
        self._new = {}
        if (reported := self._reported) is None:
            return None
        estimated = self._estimated
        if self._own_model and reported.total_tokens:
            reported = replace(reported, cost_usd=None, unpriced_tokens=0)
        if reported.cost_usd is None and reported.total_tokens > estimated.total_tokens:
            unmetered = combined(reported, estimated, -1) or reported
            rest = Metered("", self._own_model, unmetered, is_sum=True)
            estimated = combined(estimated, self._estimate(rest)) or estimated
        if estimated.cost_usd is None:
            return replace(reported, unpriced_tokens=without_price(reported))
        priced = estimated.total_tokens - estimated.unpriced_tokens
        return replace(
            reported,
            cost_usd=round((reported.cost_usd or 0) + estimated.cost_usd, 8),
            cost_is_estimate=estimated.cost_usd > 0,
            estimated_usd=estimated.cost_usd,
            unpriced_tokens=max(0, without_price(reported) - priced),
        )

    def price(self, request: Metered) -> Usage:
        """Return one request's usage with its cost. This too may block for a new model's prices."""
        has_own_price = override_for(request.model or self.model, self._overrides)
        if request.usage.cost_usd is not None and not has_own_price:
            return request.usage
        cost = (usage := self._estimate(request)).cost_usd or 0
        return replace(usage, cost_is_estimate=cost > 0, estimated_usd=cost)

    def _estimate(self, request: Metered) -> Usage:
        usage = request.usage
        counted = usage.input_tokens + usage.output_tokens
        tiers = self._prices(request.model or self.model, request.provider or self.provider)
        if not (tiers and counted > 0):
            return replace(usage, cost_usd=None)
        unpriced = max(0, usage.total_tokens - counted)
        return replace(usage, cost_usd=cost_of(request, tiers), unpriced_tokens=unpriced)

    def _prices(self, model: str, provider: str) -> Tiers:
        if model and (model, provider) not in self._tiers:
            own = override_for(model, self._overrides)
            tiers = [(0, own)] if own else list_prices(self._folder, model, provider)
            self._tiers[model, provider] = tiers
        return self._tiers.get((model, provider), [])


def override_for(model: str, overrides: Mapping[str, Price]) -> Price | None:
    """Return the user's price for a model: under its name, or else the longest matching pattern."""
    patterns = (pattern for pattern in overrides if fnmatchcase(model, pattern))
    return overrides.get(model) or overrides.get(max(patterns, key=len, default=model))


def cost_of(request: Metered, tiers: Tiers) -> float:
    """Price a request at the tier that its input reaches. A sum of requests gets the lowest."""
    usage = request.usage
    size = 0 if request.is_sum else usage.input_tokens
    price = next((price for start, price in reversed(tiers) if size > start), tiers[0][1])
    fresh = usage.input_tokens - usage.cached_input_tokens - request.cache_writes
    parts = (
        (fresh, price.input),
        (usage.cached_input_tokens, price.cache_read),
        (request.cache_writes - request.cache_writes_1h, price.cache_write),
        (request.cache_writes_1h, price.cache_write_1h),
        (usage.output_tokens, price.output),
    )
    return round(sum(max(0, count) * rate for count, rate in parts) / 10**6, 8)
