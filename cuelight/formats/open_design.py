"""Reads an Open Design manifest (`open-design.json`): its stages, atoms, inputs and surfaces."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.formats import loops, questions
from cuelight.formats.expressions import Names
from cuelight.formats.section import Section
from cuelight.formats.sources import Sources
from cuelight.formats.workers import DIFF_REVIEW, WorkerReader, review_question
from cuelight.language import expressions
from cuelight.language.templates import literal
from cuelight.protocol.definitions import BuildAndTest, Input, Loop, Part, Pipeline, Stage, Uses
from cuelight.protocol.errors import suggest
from cuelight.protocol.questions import Ask, Kind, Persist

SUFFIX = "open-design.json"

_KINDS: dict[str, Kind] = {
    "form": "form",
    "choice": "choice",
    "confirmation": "confirmation",
    "oauth-prompt": "connect",
}
_TIERS: tuple[Persist, ...] = ("run", "conversation", "project")
_CAPABILITIES = (
    "prompt:inject",
    "fs:read",
    "fs:write",
    "mcp",
    "subprocess",
    "bash",
    "network",
    "connector",
)
_MAX_ITERATIONS = 10


def read_manifest(path: Path, sources: Sources) -> Pipeline:
    root = sources.loader.json(path, "a manifest")
    root.require("name", "version")
    if (name := root.text("name")) and not re.fullmatch(r"[a-z0-9][a-z0-9._-]*", name):
        root.report(
            "name", f"`{name}` is not a valid name: use small letters, digits, `.`, `_` and `-`"
        )
    od = root.section("od")
    capabilities = od.words("capabilities") or ()
    for capability in capabilities:
        if capability not in _CAPABILITIES and not capability.startswith("connector:"):
            od.warn("capabilities", f"the capability `{capability}` is unknown")
    inputs = tuple(map(_input, od.sections("inputs", "an input")))
    surfaces = od.section("genui").sections("surfaces", "a surface")
    return Pipeline(
        name=name or path.parent.name,
        description=root.text("description"),
        isolation=sources.config.isolation,
        limits=sources.config.limits,
        inputs=inputs,
        input_check="open",
        query=_query(od.section("useCase"), sources.env.get("LANG", "")),
        capabilities=capabilities,
        needs=tuple(need for s in surfaces for need in s.words("capabilitiesRequired") or ()),
        stages=_StageReader(od, sources, inputs).read(),
    )


def _input(entry: Section) -> Input:
    entry.require("name")
    name = entry.text("name") or ""
    return questions.read_input(entry, name, entry.text("label"), required=False)


def _query(use_case: Section, language: str) -> str | None:
    if isinstance(use_case.values.get("query"), dict):
        texts, locale = use_case.texts("query"), language.partition(".")[0].replace("_", "-")
        choices = (locale, locale.partition("-")[0], "en", *texts)
        query = next(filter(None, map(texts.get, choices)), None)
    else:
        query = use_case.text("query")
    return query and _as_template(query)


def _as_template(text: str) -> str:
    parts = enumerate(re.split(r"\{\{\s*([\w-]+)\s*\}\}", text))
    return "".join(
        f"{{{{ js('input', {p!r}) | js_text }}}}" if n % 2 else literal(p) for n, p in parts
    )


class _StageReader:
    def __init__(self, od: Section, sources: Sources, inputs: tuple[Input, ...]) -> None:
        self._od = od
        self._workers = WorkerReader(sources)
        self._inputs = {declared.name for declared in inputs}
        self._surfaces = od.section("genui").sections("surfaces", "a surface")
        self._connectors = od.section("connectors")

    def read(self) -> tuple[Stage, ...]:
        pipeline = self._od.section("pipeline")
        if not (entries := pipeline.sections("stages", "a stage")):
            fault = "`od.pipeline.stages` must list a stage: there are no stock pipelines"
            pipeline.report("stages", fault)
        ids = [entry.text("id") or "" for entry in entries]
        reviewing = (e.text("id") for e in entries if DIFF_REVIEW in (e.words("atoms") or ()))
        self._reviews = {review_question(stage or "").name.lower() for stage in reviewing}
        bound: dict[str, list[Ask]] = {stage: [] for stage in ids}
        for stage, ask in self._questions(ids) if ids else ():
            bound[stage].append(ask)
        for index, entry in enumerate(entries):
            entry.require("id")
            if ids[index] in ids[:index]:
                entry.report("id", f"the stage id `{ids[index]}` is used twice")
        return tuple(self._stage(entry, ids[index], bound) for index, entry in enumerate(entries))

    def _questions(self, ids: list[str]) -> Iterator[tuple[str, Ask]]:
        """Yield each question with its stage's id. One with no trigger goes to the first stage."""
        taken = [(surface.text("id") or "").lower() for surface in self._surfaces]
        for connector in self._connectors.sections("required", "a connector"):
            if (name := f"__auto_connector_{connector.text('id')}").lower() not in taken:
                yield ids[0], _connection(name, connector.text("id") or "")
        triggered = []
        for index, surface in enumerate(self._surfaces):
            if taken[index] in taken[:index]:
                surface.report("id", f"the surface id `{surface.text('id')}` is used twice")
            trigger, ask = surface.section("trigger"), self._surface(surface)
            if (stage := trigger.text("stageId")) is None:
                yield ids[0], ask
            elif stage in ids:
                triggered.append((stage, ask))
            else:
                trigger.report("stageId", f"there is no stage `{stage}`{suggest(stage, ids)}")
        yield from triggered

    def _surface(self, surface: Section) -> Ask:
        surface.require("id", "kind", "persist")
        name, kind = surface.text("id") or "", _KINDS[surface.choice("kind", _KINDS, "form")]
        default = _connection(name, self._connector(surface)) if kind == "connect" else None
        milliseconds = surface.count("timeout", None, 10**11)
        how: Any = surface.choice("onTimeout", ("abort", "default", "skip"), "abort")
        ask = Ask(
            name=name,
            kind=kind,
            prompt=_as_template(surface.text("prompt") or "")
            or (default.prompt if default else literal(name)),
            schema=questions.read_schema(surface) if kind in ("form", "choice") else None,
            connector=default.connector if default else None,
            persist=surface.choice("persist", _TIERS, "run"),
            audience=questions.default_audience(kind),
            timeout=milliseconds and milliseconds / 1000,
            on_timeout="fail" if how == "abort" else how,
            default=surface.values.get("default"),
        )
        if kind in ("form", "choice") and ask.schema is None:
            ask = replace(ask, schema={"type": ["object", "array", "string", "number", "boolean"]})
        if fault := questions.timeout_fault(ask):
            surface.warn("onTimeout", f"`onTimeout` of `{name}` is ignored: {fault}")
            return replace(ask, on_timeout="fail")
        return ask

    def _connector(self, surface: Section) -> str:
        oauth = surface.section("oauth")
        route = oauth.choice("route", ("connector", "mcp", "plugin"), "plugin")
        if route == "plugin":
            return (surface.text("id") or "").removeprefix("__auto_connector_")
        if route == "connector":
            key = "connectorId"
            lists = (self._connectors.sections(k, "a connector") for k in ("required", "optional"))
            known = [entry.text("id") or "" for entries in lists for entry in entries]
        else:
            servers = self._od.section("context").sections("mcp", "a server")
            key, known = "mcpServerId", [s.text("name") or s.text("id") or "" for s in servers]
        oauth.require(key)
        if (wanted := oauth.text(key)) and known and wanted not in known:
            oauth.report(key, f"`{wanted}` is not declared{suggest(wanted, known)}")
        return wanted or ""

    def _stage(self, entry: Section, name: str, questions_of: dict[str, list[Ask]]) -> Stage:
        atoms = entry.words("atoms") or ()
        on_failure = entry.choice("onFailure", ("abort", "skip", "retry"), "abort")
        repeats = entry.flag("repeat", False)
        if repeats and not entry.text("until"):
            entry.report("repeat", f"the stage `{name}` repeats, so it needs an `until`")
        until = loops.read_until(entry, "until", Names(), entry.words("signals") or ())
        bound, after = questions_of[name], []
        if DIFF_REVIEW in atoms:
            # A surface with the review's name replaces its wording, but is still asked here.
            review = review_question(name)
            declared = {ask.name.lower(): ask for asks in questions_of.values() for ask in asks}
            own = declared.get(review.name.lower(), review)
            after.append(replace(own, audience="person", covers_new_files=True))
        bound = [ask for ask in bound if ask.name.lower() not in self._reviews]
        if until and ("user", "confirmed") in expressions.paths(until.tree):
            # The loop waits for a yes, so each pass ends by asking for one.
            after += [ask for ask in bound if ask.kind == "confirmation"]
            bound = [ask for ask in bound if ask.kind != "confirmation"]
            after = [replace(ask, on_no="continue", persist="none") for ask in after]
        parts = map(self._with_commands, self._workers.parts(atoms, optional=True))
        passes = entry.count("maxIterations", _MAX_ITERATIONS, 10_000, least=0) if repeats else 1
        on_cap: Any = "accept" if on_failure == "skip" else "reject"
        return Stage(
            name=name,
            work=Uses((*parts, *(Part(name=ask.name, otherwise=ask) for ask in after))),
            questions=tuple(bound),
            loop=Loop(until=until, max_iterations=max(passes, 1), on_cap=on_cap) if until else None,
            attempts=3 if on_failure == "retry" else 1,
            on_failure="continue" if on_failure == "skip" else "fail",
        )

    def _with_commands(self, part: Part) -> Part:
        """Use the inputs `buildCommand` and `testCommand`, if declared, as the part's commands."""
        if not isinstance(commands := part.otherwise, BuildAndTest):
            return part
        given = {
            step: f"{{% if input.{key} %}}sh -c {{{{ input.{key} }}}}{{% endif %}}"
            for step, key in (("build", "buildCommand"), ("test", "testCommand"))
            if key in self._inputs and not getattr(commands, step)
        }
        return replace(part, otherwise=replace(commands, **given))


def _connection(name: str, connector: str) -> Ask:
    return Ask(
        name=name,
        kind="connect",
        prompt=literal(f"Connect an account for {connector}, and say which."),
        connector=connector,
        persist="project",
        audience="person",
    )
