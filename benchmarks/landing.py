"""How soon a queue of 16 lands, against a shell loop that merges, checks and fast-forwards."""

from itertools import count

from benchmarks.timing import compare, seconds
from tests.rig.landing import LandingShop
from tests.rig.sandbox import CUELIGHT, until

_ENTRIES = 16
_CHECK = "sleep 2"
_LOOP = f"""
git worktree add -q --detach "$0" main
for commit; do
  git -C "$0" merge -q --squash "$commit" && git -C "$0" commit -qm Land
  (cd "$0" && {_CHECK})
  git merge -q --ff-only "$(git -C "$0" rev-parse HEAD)"
done
"""


def _race(box, parallel, target):
    shop, numbers = LandingShop(box), count()
    shop.settings(check=_CHECK, parallel=parallel)

    def candidates():
        return shop.adding(*(f"file-{next(numbers)}" for _ in range(_ENTRIES)))

    def ours():
        names = [task["identifier"] for task in candidates()]
        took = seconds([CUELIGHT, "task", "accept", *names, "--land", "--wait"])
        until(lambda: not shop.leftovers())  # The loop is not to pay for it.
        return took

    def by_hand():
        tasks = candidates()
        commits = [task["result"]["commit"] for task in tasks]
        for task in tasks:
            shop.discard(task)
        took = seconds(["sh", "-ec", _LOOP, box.root / "by-hand", *commits])
        shop.sh(f"git worktree remove {box.root / 'by-hand'}")
        return took

    return compare(ours, by_hand, rounds=3, target=target, digits=3)


def landing_four(box):
    return _race(box, 4, target=1 / 3.3)


def landing_one(box):
    return _race(box, 1, target=1.15)


BENCHMARKS = (landing_four, landing_one)
