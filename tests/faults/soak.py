"""`make soak`: every story with a SIGKILL at each of its points in turn, beside a long load."""

import argparse
import itertools
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import partial

from tests.faults.load import bear_load
from tests.faults.stories import STORIES
from tests.rig.ordeal import kills, nursery, once, play
from tests.rig.sandbox import Sandbox

FEWEST_KILLS = 1000
STORMS = 10
"""Plays of each story in which no supervisor is spared."""
STRIDES = {"kill": 1, "back": 10, "full": 25}
"""Each fault falls at every so many points."""


def try_story(story, seed):
    """Returns lines that say how it went, its failures, and how many kills it took."""
    failures, dealt = [], dict.fromkeys(STRIDES, 0)

    def survives(what, lives):
        """The blows that fell; None if the story did not stand them."""
        with Sandbox() as box:
            try:
                return play(story, box, bear, lives)
            except Exception:  # noqa: BLE001 - the other points are still worth trying
                failures.append(f"{story.__name__} with {what}")
                print(f"FAILED: {failures[-1]}\n{traceback.format_exc()}", flush=True)
                return None

    with nursery() as bear:
        for fault, stride in STRIDES.items():
            for point in itertools.count(1 + seed % stride, stride):
                blows = survives(f"`{fault}` at point {point}", once(fault, point))
                if blows == [] or len(failures) > 20:
                    break
                dealt[fault] += 1
        seeds = range(seed * STORMS, (seed + 1) * STORMS)
        stormed = sum(len(survives(f"kills from seed {n}", kills(n)) or ()) for n in seeds)
    line = (
        f"{story.__name__}: killed at {dealt['kill']} points in turn and {stormed} seeded ones; "
        f"the clock set back at {dealt['back']}; the disk full at {dealt['full']}"
    )
    return [line], failures, dealt["kill"] + stormed


def try_load(minutes):
    with Sandbox() as box:
        return *bear_load(box, minutes), 0


def main():
    stories = {story.__name__: story for story in STORIES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["load", *stories], action="append")
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    trials = {"load": partial(try_load, args.minutes)}
    trials |= {name: partial(try_story, story, args.seed) for name, story in stories.items()}
    failed, killed = [], 0
    with ProcessPoolExecutor(4) as pool:  # They spend most of their time waiting.
        for done in as_completed([pool.submit(trials[name]) for name in args.only or trials]):
            lines, failures, count = done.result()
            print(*lines, sep="\n", flush=True)
            failed, killed = failed + failures, killed + count
    if killed < FEWEST_KILLS and not args.only:
        failed.append(f"there were fewer than {FEWEST_KILLS:,} SIGKILLs")
    print(f"{killed:,} SIGKILLs, {len(failed)} failures", *failed, sep="\n  ")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
