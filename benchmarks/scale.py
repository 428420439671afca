"""How a map's cost grows with its length."""

import time

CONCURRENCY = 8


def fan_out(box):
    """Each item is a child run of one command. Two short maps bracket the long one."""
    box.pipeline({"name": "work", "run": "true"}, called="item")
    box.pipeline({"name": "m", "map": "item", "over": "input", "concurrency": CONCURRENCY})
    most_actors = 0

    def seconds_for(items):
        nonlocal most_actors
        began = time.perf_counter()
        run_id = box.api.start_run("p", input=list(range(items)))["id"]
        while not box.api.runs.list(limit=1)[0]["ended_at"]:
            (runs,) = (c for c in box.api.admin.actors()["children"] if c["name"] == "runs")
            most_actors = max(most_actors, len(runs["children"]))
            time.sleep(0.05)
        took = time.perf_counter() - began
        assert box.show(run_id)["output"]["succeeded"] == items
        return took

    _, before, long, after = map(seconds_for, (100, 1000, 10_000, 1000))
    ratio = long / (short := (before + after) / 2)
    verdict = "met" if ratio <= 12 else "MISSED"
    return (
        f"{ratio:.1f}x ({long:.1f} s against {short:.1f} s); target 12x {verdict}; "
        f"at most {most_actors} run actors at a concurrency of {CONCURRENCY}"
    )


BENCHMARKS = (fan_out,)
