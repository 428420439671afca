"""What tokens cost."""

from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory

import genai_prices
import pytest
from msgspec.structs import replace

from cuelight.agents.meter import Meter
from cuelight.protocol.activity import Metered, Usage, Used, combined, tokens
from cuelight.protocol.costs import Price
from cuelight.wording.narration import describe_cost
from tests.rig.talker import ends, says, talker

FOLDER = TemporaryDirectory()
SONNET = "claude-sonnet-4-5"
OWN = Price(input=1, output=2, cache_read=0, cache_write=1, cache_write_1h=1)


def total(*requests, provider="", prices=None):
    meter = Meter(Path(FOLDER.name), prices or {}, "", provider)
    for request in requests:
        meter.note(request)
    meter.note(Used(reduce(combined, (request.usage for request in requests))))
    return meter.total()


@pytest.mark.parametrize("model", [SONNET, "gemini-2.5-pro", "openai/gpt-5"])
def test_each_request_costs_what_genai_prices_says_at_its_own_tier(model):
    sizes = (150_000, 200_000, 200_001, 150_000)
    requests = [
        Metered(str(key), model, tokens(size, 900, 100_000), 30_000, 10_000)
        for key, size in enumerate(sizes)
    ]
    cache = {"cache_read_tokens": 100_000, "cache_write_tokens": 30_000}
    cache["cache_write_1h_tokens"] = 10_000
    theirs = (genai_prices.Usage(input_tokens=size, output_tokens=900, **cache) for size in sizes)
    name = model.rpartition("/")[2]
    expected = sum(genai_prices.calc_price(usage, name).total_price for usage in theirs)
    usage = total(*requests)
    assert (usage.cost_usd, usage.cost_is_estimate) == (pytest.approx(float(expected)), True)


def test_a_sum_of_requests_is_not_priced_as_one_long_one():
    assert total(Metered("", SONNET, tokens(10**6, 0), is_sum=True)).cost_usd == 3


def test_a_local_model_has_no_price_but_the_users():
    request = Metered("", "gpt-5", tokens(10**6, 10**6))
    assert describe_cost(total(request, provider="ollama")) == "cost unknown"
    prices = {"*": Price(**dict.fromkeys(Price.__struct_fields__, 9)), "gpt-*": OWN}
    assert describe_cost(total(request, provider="ollama", prices=prices)) == "about $3.00"


@pytest.mark.parametrize(("model", "cost"), [(SONNET, "about $5.00"), ("another", "$70.00")])
def test_the_users_price_wins_over_the_agents_own_for_that_model_alone(model, cost):
    meter, request = Meter(Path(FOLDER.name), {SONNET: OWN}, "an-alias", ""), tokens(10**6, 10**6)
    meter.note(Metered("1", model, request))
    # A headless Claude Code counts most of its output only in its result.
    meter.note(Used(replace(tokens(10**6, 2 * 10**6), cost_usd=70.0)))
    assert describe_cost(meter.total()) == cost


def test_a_request_that_comes_with_its_cost_is_not_priced_twice():
    paid = Metered("1", SONNET, replace(tokens(10**6, 0), cost_usd=7.0))
    free = Metered("2", "mine", tokens(10**6, 0))
    assert total(paid, replace(free, model=SONNET)).cost_usd == 7 + 6
    assert total(paid, prices={SONNET: OWN}).cost_usd == 1


def test_an_unknown_part_is_named_and_is_never_nothing():
    known, unknown = Usage(total_tokens=5, cost_usd=1e-7), Usage(total_tokens=1200)
    assert describe_cost(combined(known, unknown)) == "$0.0001 + 1,200 tokens of unknown price"
    assert describe_cost(combined(Usage(cost_usd=0.0), unknown)) == "cost unknown"
    assert describe_cost(None) == "cost unknown"


@pytest.mark.slow
def test_a_report_tells_reported_estimated_and_unknown_costs_apart(box):
    counts = {"input_tokens": 10_000, "cache_read_input_tokens": 100_000, "output_tokens": 1000}
    reply = says("Hi.", model=SONNET, **counts)
    box.agents(
        told=talker(box, "told", [reply, ends(usage=counts, total_cost_usd=0.5)]),
        guessed=talker(box, "guessed", [reply, reply, ends()]),
        mute={"command": ["sh", "-c", "echo 1"], "needs_report": False},
        odd=talker(box, "odd", [says("Hi.", model="nobody-knows", input_tokens=700), ends()]),
    )
    names = ("told", "guessed", "odd", "mute")
    box.pipeline(*({"name": a, "agent": a, "prompt": "Go."} for a in names))
    box.cli("budget", "set", "project", "--usd", "5")
    run = box.cli("run", "p")
    usages = [(s["usage"]["cost_usd"], s["usage"]["cost_is_estimate"]) for s in run["stages"][:3]]
    assert run["stages"][3]["usage"] is None
    assert usages == [(0.5, False), (0.075, True), (None, False)]
    assert run["usage"]["cached_input_tokens"] == 200_000

    told, guessed, odd, mute, whole = box.shell("report", "--by", "agent").stdout.splitlines()[2:7]
    assert (told.split()[-2:], guessed.split()[-2:]) == (["1,000", "$0.50"], ["about", "$0.0750"])
    assert (odd.endswith("cost unknown"), mute.endswith("cost unknown")) == (True, True)
    assert whole.endswith("+ 700 tokens of unknown price + 1 attempt of unknown cost")
    (day,) = box.cli("report", "--by", "day")["costs"]
    assert (day["runs"], day["usage"]) == (1, run["usage"])
    assert "of 5.00, not counting 700 tokens of unknown price" in box.shell("budget", "list").stdout

    box.config(prices={"m": {"input": -1}})
    faults = box.cli("run", "p", exits=2)["error"]["message"]
    assert ("`input` must be a number" in faults, "`output`" in faults) == (True, True)
