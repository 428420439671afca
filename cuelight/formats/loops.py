"""Reads a stage's loop: `until` and the keys that go with it."""

from collections.abc import Collection
from typing import Literal

from cuelight.formats.expressions import AT_END, Names
from cuelight.formats.section import Section
from cuelight.language import expressions, signals
from cuelight.protocol.definitions import Loop
from cuelight.protocol.errors import suggest
from cuelight.protocol.expressions import Constant, Expression, Lookup

KEYS = ("until", "max_iterations", "on_cap", "progress", "patience", "signals")
_ON_CAP: tuple[Literal["reject", "accept", "ask"], ...] = ("reject", "accept", "ask")
_DEFAULT = Loop(until=Expression("", Constant(False)))


def read_loop(section: Section, names: Names) -> Loop | None:
    if "until" not in section:
        for key in section.values.keys() & set(KEYS):
            section.report(key, f"`{key}` goes with `until`")
        return None
    declared = section.words("signals") or ()
    progress = read_until(section, "progress", names, declared)
    if progress and not isinstance(progress.tree, Lookup):
        fault = "`progress` must be the path of a number, such as critique.score"
        section.report("progress", fault)
    if "patience" in section and "progress" not in section:
        section.report("patience", "`patience` goes with `progress`")
    return Loop(
        until=read_until(section, "until", names, declared) or _DEFAULT.until,
        max_iterations=section.count("max_iterations", _DEFAULT.max_iterations, 10_000),
        on_cap=section.choice("on_cap", _ON_CAP, _DEFAULT.on_cap),
        progress=progress.tree.path if progress and isinstance(progress.tree, Lookup) else None,
        patience=section.count("patience", _DEFAULT.patience, 10_000),
    )


def read_until(
    section: Section, key: str, names: Names, declared: Collection[str]
) -> Expression | None:
    known = {*signals.KNOWN, *declared}
    roots = {name.partition(".")[0] for name in known}
    if expression := names.expression(section, key, (*AT_END, "iterations", "signals", *roots)):
        for path in expressions.paths(expression.tree):
            if path[0] in roots and (name := ".".join(path)) not in known:
                section.report(key, f"`{key}`: there is no signal `{name}`{suggest(name, known)}")
        if key == "until" and (fault := signals.type_fault(expression.tree)):
            section.report(key, f"`until`: {fault}")
    return expression
