"""With seeded failures and outside pushes, the branch is never red and no entry starves."""

import random
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from typing import get_args

import pytest
from msgspec.structs import replace

from cuelight.landing.rules import queue
from cuelight.protocol.landing import Point, StoredLanding, Terms, Trial
from cuelight.protocol.tasks import Priority
from tests.rig.sandbox import until
from tests.rig.shop import git

BEGINNING = datetime(2026, 1, 1, tzinfo=UTC)


def point(names):
    """In the model, a tree is a set of changes, and a commit is its tree."""
    return Point(*[" ".join(sorted(names))] * 2)


class Model:
    """The queue's rules, in a world where checks end in any order."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.terms = Terms(check="x", parallel=chance.randint(1, 5), repairs=chance.randint(0, 2))
        self.unqueued = names = [f"T{number}" for number in range(chance.randint(1, 12))]
        self.faults = [set(chance.sample(names * 2, chance.randint(1, 2))) for _ in names[::3]]
        self.under = {b: a for a, b in pairwise(names) if chance.random() < 0.2}
        self.tree, self.passed, self.entries, self.runs, self.landed = set(), set(), {}, {}, []
        self.pushes = chance.randint(0, 4)

    def is_green(self, tree):
        return not any(fault <= set(tree.split()) for fault in self.faults)

    def view(self):
        in_line = [entry for entry in self.entries.values() if entry.state in queue.IN_LINE]
        unlanded = {
            task: {under: queue.needs_person(self.entries[under])}
            for task, under in self.under.items()
            if task in self.entries and under not in self.landed
        }
        return queue.QueueView(in_line, unlanded, len(self.runs))

    def save(self, entry):
        self.entries[entry.task] = entry
        trial = entry.trial
        if trial and trial.has_turn and trial.verdict is None:
            self.runs[trial.run] = entry.task, trial.merged.tree
        assert len(self.runs) <= self.terms.parallel

    def enqueue(self):
        name, priority = self.unqueued.pop(0), self.chance.choice(get_args(Priority))
        when = BEGINNING + timedelta(seconds=len(self.entries))
        about = {"queue": "q", "branch": "main", "environment": "", "terms": self.terms}
        times = {"queued_at": when, "since": when}
        self.save(
            StoredLanding(id=name, task=name, state="queued", priority=priority, **about, **times)
        )

    def push(self):
        self.pushes -= 1
        self.tree.add(f"outside{self.pushes}")

    def end_a_run(self):
        run = self.chance.choice(sorted(self.runs))
        task, tree = self.runs.pop(run)
        entry, is_green = self.entries[task], self.is_green(tree)
        if is_green:
            self.passed.add(tree)
        if (trial := entry.trial) and run == trial.base_run:
            self.save(replace(entry, trial=replace(trial, is_base_green=is_green)))
        elif trial and run == trial.run:
            self.save(replace(entry, trial=replace(trial, verdict="passed" if is_green else "red")))
            if is_green and (turn := queue.next_turn(self.view())):
                self.save(turn.changed)

    def next_step(self):
        return queue.next_step(self.view(), queue.Tip(point=point(self.tree)))

    def take_a_step(self):
        run = str(self.chance.random())
        match self.next_step():
            case queue.Save(_, changed):
                if changed.state == "failed":
                    self.assert_at_fault(changed)
                self.save(changed)
            case queue.Merge(entry, onto, _, has_turn):
                merged = point({*onto.tree.split(), entry.task})
                trial = Trial(base=onto, merged=merged, run=run, has_turn=has_turn)
                self.save(queue.with_trial(entry, trial))
            case queue.CheckBase(entry):
                self.runs[run] = entry.task, entry.trial.base.tree
                self.save(replace(entry, trial=replace(entry.trial, base_run=run)))
            case queue.Repair(entry):
                self.assert_at_fault(entry)
                if self.chance.random() < 0.5:
                    self.faults = [fault for fault in self.faults if entry.task not in fault]
                self.save(replace(queue.afresh(entry), repairs=entry.repairs + 1, place=None))
            case queue.Move(entry):
                self.tree.add(entry.task)
                assert entry.trial.merged == point(self.tree)
                assert point(self.tree).tree in self.passed
                assert self.under.get(entry.task) in (None, *self.landed)
                self.landed.append(entry.task)
                self.save(queue.moved_to(entry, "landed"))

    def assert_at_fault(self, entry):
        """A task is blamed only on top of work that has all landed, and that is green."""
        assert set(entry.trial.base.tree.split()) <= self.tree
        assert entry.trial.base.tree in self.passed

    def play(self):
        for _ in range(5000):
            possible = [self.enqueue] * bool(self.unqueued) + [self.end_a_run] * bool(self.runs)
            possible += [self.take_a_step] * 4 * bool(self.next_step())
            if not possible:
                return
            self.chance.choice(possible + [self.push] * bool(self.pushes))()
        pytest.fail("the queue never comes to rest")


def test_the_rules_land_only_what_passed_and_leave_no_entry_behind():
    for seed in range(300):
        (model := Model(seed)).play()
        assert len(set(model.landed)) == len(model.landed), seed
        for entry in model.entries.values():
            is_stuck = entry.cause == "stands_on" and entry.state == "waiting"
            assert entry.state in ("landed", "failed") or is_stuck, (seed, entry)


def test_an_urgent_entry_overtakes_all_but_those_that_have_had_their_turn():
    model = Model(0)
    model.terms, model.faults, model.under = Terms(check="x"), [], {}
    model.unqueued = ["begun", "old", "new", "urgent"]
    for priority in ("low", "normal", "normal", "urgent"):
        name = model.unqueued[0]
        model.enqueue()
        model.save(replace(model.entries[name], priority=priority))
        while model.next_step():
            model.take_a_step()
    model.play()
    assert model.landed == ["begun", "urgent", "old", "new"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_so_does_the_supervisor_on_real_git(shop, seed):
    chance = random.Random(seed)
    shop.add_remote(
        parallel=chance.randint(2, 4), repairs=0, check="sleep 0.$(($$ % 4)); sh ~/check"
    )
    names = ["bad", "left", "right", "a", "b", "c", "d"]
    chance.shuffle(names)
    tasks = [shop.begin(f"echo 1 > {n}", priority=chance.choice(get_args(Priority))) for n in names]
    shop.queue(*map(shop.wait, tasks))
    for number, checks in enumerate(sorted(chance.sample(range(1, 8), 3))):
        until(lambda checks=checks: len(shop.lines("begun")) >= checks)
        shop.push_from_outside(f"outside-{number}")
    ends = dict(
        zip(names, (task["landing"]["state"] for task in shop.settled(*tasks)), strict=True)
    )
    assert sorted([ends.pop("left"), ends.pop("right")]) == ["failed", "landed"]
    assert ends == {"bad": "failed"} | dict.fromkeys("abcd", "landed")
    git("fetch", "-q")
    shop.assert_all_passed("origin/main")
    assert len(shop.landed("origin/main")) == 5
    assert git("log", "--format=%s", "origin/main").count("Add outside") == 3
