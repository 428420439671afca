"""Reads the `prices` settings."""

from cuelight.formats.section import Section
from cuelight.protocol.costs import Price

_MAX_DOLLARS = 10**6


def read_prices(root: Section) -> dict[str, Price]:
    """Read each model's price. By default, cached tokens cost what other input does."""
    prices, section = {}, root.section("prices")
    for model in section.values:
        entry = section.section(model)
        entry.allow(Price.__struct_fields__, needs=["input", "output"])
        numbers = {key: entry.number(key, _MAX_DOLLARS) for key in Price.__struct_fields__}
        given = {key: float(number) for key, number in numbers.items() if number is not None}
        read = given.get("input", 0.0)
        written = given.get("cache_write", read)
        usual = {"input": read, "output": 0.0, "cache_read": read, "cache_write": written}
        prices[str(model)] = Price(**(usual | {"cache_write_1h": written} | given))
    return prices
