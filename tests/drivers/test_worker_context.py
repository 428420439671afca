"""A function's context is its own, however long the run and however it is read."""

import copy
import json
import pickle

import msgspec
import pytest

from cuelight.drivers.worker_context import MAX_COPIED_STAGES, copy_of
from cuelight.protocol import codec

READS = {
    "index": lambda stages: stages["s0"],
    "get": lambda stages: stages.get("s0"),
    "values": lambda stages: next(iter(stages.values())),
    "items": lambda stages: next(iter(stages.items()))[1],
    "dict": lambda stages: dict(stages)["s0"],
    "unpacked": lambda stages: {**stages}["s0"],
    "joined": lambda stages: (stages | {})["s0"],
    "joined to": lambda stages: ({} | stages)["s0"],
    "copy": lambda stages: stages.copy()["s0"],
    "copy.copy": lambda stages: copy.copy(stages)["s0"],
    "pop": lambda stages: stages.pop("s0"),
    "popitem": lambda stages: stages.popitem()[1],
    "setdefault": lambda stages: stages.setdefault("s0", None),
    "pickle": lambda stages: pickle.loads(pickle.dumps(stages))["s0"],
}


@pytest.fixture(params=[1, MAX_COPIED_STAGES + 1])
def context(request):
    stages = {f"s{n}": {"status": "completed", "output": [1.5]} for n in range(request.param)}
    return {"input": {"a": []}, "stages": stages}


@pytest.mark.parametrize("read", READS.values(), ids=READS)
def test_a_change_reaches_no_original(context, read):
    before, given = copy.deepcopy(context), copy_of(context)
    given["input"]["a"].append(1)
    read(given["stages"])["output"].append(2)
    assert context == before


def test_it_reads_as_the_same_json_and_keeps_its_own_changes(context):
    given = copy_of(context)
    assert json.loads(json.dumps(given)) == json.loads(msgspec.json.encode(given)) == context
    given["stages"]["s0"]["output"].append(2)
    assert given["stages"]["s0"]["output"] == [1.5, 2]


def test_a_number_that_keeps_its_text_is_a_plain_float(context):
    context["stages"]["s0"]["output"] = codec.decode("1.10")
    assert type(copy_of(context)["stages"]["s0"]["output"]) is float
