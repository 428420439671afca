"""`make soak`: every story with a SIGKILL at each of its points in turn, beside a long load.

The whole takes hours, nearly all for the stories that use git. `--part` runs it in pieces.
"""

import argparse
import itertools
import re
import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import partial

from tests.faults.load import bear_load
from tests.faults.stories import STORIES, WITH_GIT
from tests.rig.ordeal import kills, nursery, once, play
from tests.rig.sandbox import Sandbox

FEWEST_KILLS = 1000
STORMS = 10
"""Plays of each story in which no supervisor is spared."""
STRIDES = {"kill": 1, "back": 10, "full": 25}
"""Each fault falls at every so many points."""
PROGRESS_SECONDS = 60
WHOLE = (1, 1)


def share(plays, part):
    """Return the plays that belong to part K of N: every Nth, beginning with the Kth."""
    number, count = part
    return itertools.islice(plays, number - 1, None, count)


def try_story(story, seed, part):
    """Returns lines that say how it went, its failures, and how many kills it took."""
    failures, dealt = [], dict.fromkeys(STRIDES, 0)
    began = reported_at = time.monotonic()

    def survives(what, lives):
        """The blows that fell; None if the story did not stand them."""
        nonlocal reported_at
        if time.monotonic() > reported_at + PROGRESS_SECONDS:
            reported_at = time.monotonic()
            print(f"  now: {story.__name__} with {what}; {len(failures)} failures", flush=True)
        with Sandbox() as box:
            try:
                return play(story, box, bear, lives)
            except Exception:  # noqa: BLE001 - the other points are still worth trying
                failures.append(f"{story.__name__} with {what}")
                print(f"FAILED: {failures[-1]}\n{traceback.format_exc()}", flush=True)
                return None

    with nursery() as bear:
        for fault, stride in STRIDES.items():
            for point in share(itertools.count(1 + seed % stride, stride), part):
                blows = survives(f"`{fault}` at point {point}", once(fault, point))
                if blows == [] or len(failures) > 20:
                    break
                dealt[fault] += 1
        seeds = share(range(seed * STORMS, (seed + 1) * STORMS), part)
        stormed = sum(len(survives(f"kills from seed {n}", kills(n)) or ()) for n in seeds)
    line = (
        f"{story.__name__}: killed at {dealt['kill']} points in turn and {stormed} seeded ones; "
        f"the clock set back at {dealt['back']}; the disk full at {dealt['full']}; "
        f"{time.monotonic() - began:.0f} s"
    )
    return [line], failures, dealt["kill"] + stormed


def try_load(minutes):
    with Sandbox() as box:
        return *bear_load(box, minutes), 0


def read_part(text):
    found = re.fullmatch(r"(\d+)/(\d+)", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise argparse.ArgumentTypeError("give K/N, with K from 1 to N, such as 1/19")
    return int(found[1]), int(found[2])


def plan(args):
    """Return the trials to run, by name. The parts from 1/N to N/N make up the whole soak."""
    is_first = args.part[0] == 1
    trials = {"load": partial(try_load, args.minutes)} if is_first else {}
    for story in STORIES if is_first else WITH_GIT:
        part = args.part if story in WITH_GIT else WHOLE
        trials[story.__name__] = partial(try_story, story, args.seed, part)
    return {name: trial for name, trial in trials.items() if name in (args.only or trials)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    names = ["load", *(story.__name__ for story in STORIES)]
    parser.add_argument("--only", choices=names, action="append", help="may be repeated")
    parser.add_argument(
        "--part",
        type=read_part,
        default=WHOLE,
        metavar="K/N",
        help="every Nth point of the stories that use git. Part 1 also has all the rest",
    )
    parser.add_argument("--minutes", type=float, default=30, help="how long the load lasts")
    parser.add_argument("--seed", type=int, default=0)
    trials = plan(args := parser.parse_args())
    if elsewhere := sorted(set(args.only or ()) - set(trials)):
        parser.error(f"only part 1 has {', '.join(elsewhere)}")
    failed, killed = [], 0
    with ProcessPoolExecutor(4) as pool:  # They spend most of their time waiting.
        for number, done in enumerate(as_completed(map(pool.submit, trials.values())), 1):
            lines, failures, count = done.result()
            print(f"[{number}/{len(trials)}]", "\n".join(lines), flush=True)
            failed, killed = failed + failures, killed + count
    if killed < FEWEST_KILLS and not args.only and args.part[0] == 1:
        failed.append(f"there were fewer than {FEWEST_KILLS:,} SIGKILLs")
    print(f"{killed:,} SIGKILLs, {len(failed)} failures", *failed, sep="\n  ")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
