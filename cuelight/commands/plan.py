"""Draws a pipeline's plan, as a tree with the limits in force or as a Mermaid flowchart."""

import itertools
from collections.abc import Iterator

from cuelight.language.text import headline
from cuelight.protocol import definitions
from cuelight.protocol.durations import format_duration
from cuelight.protocol.questions import Ask

Entry = definitions.Stage | definitions.Group


def tree(snapshot: definitions.Snapshot) -> Iterator[str]:
    for name, pipeline in snapshot.pipelines.items():
        yield f"{name} ({_limits(pipeline.limits, is_entry=name == snapshot.entry)})"
        yield from _branches(pipeline.stages, "")


def _limits(limits: definitions.Limits, *, is_entry: bool) -> str:
    time = format_duration(limits.time) if limits.time else "no limit"
    tokens = f"{limits.tokens:,}" if limits.tokens else "no limit"
    depth = f", depth: {limits.depth}" if is_entry else ""
    return f"time: {time}, tokens: {tokens}{depth}, agents at once: {limits.agents}"


def _branches(entries: tuple[Entry, ...], margin: str) -> Iterator[str]:
    for entry in entries:
        fork, trunk = ("└─ ", "   ") if entry is entries[-1] else ("├─ ", "│  ")
        notes = "; ".join(_notes(entry))
        yield f"{margin}{fork}{entry.name}: {_what(entry)}" + (f"  [{notes}]" if notes else "")
        if isinstance(entry, definitions.Group):
            yield from _branches(entry.stages, margin + trunk)


def _what(entry: Entry) -> str:
    if isinstance(entry, definitions.Stage):
        return _work(entry.work)
    rounds = f"up to {entry.max_iterations} iterations" if entry.max_iterations > 1 else "once"
    pace = "fail-fast" if entry.fail_fast else "collect-all"
    width = f"{entry.concurrency or len(entry.stages)} at once"
    return f"in parallel ({width}, {pace}), {rounds}" if entry.parallel else rounds


def _work(work: definitions.Work) -> str:
    match work:
        case definitions.Command(script):
            return headline(script, 60)
        case definitions.Script(runtime=runtime, path=path):
            return f"{path} ({runtime})"
        case definitions.Model(agent=agent, provider=provider):
            return f"{agent.name} ({' '.join(filter(None, (provider.name, agent.model)))})"
        case definitions.AgentWork(agent=agent):
            return f"{agent.name} ({agent.mode})"
        case definitions.Map():
            cached = "" if work.cache is None else ", cached"
            return f"{work.pipeline} for each item, {work.concurrency} at once{cached}"
        case definitions.Call():
            return f"call {work.pipeline}"
        case definitions.Uses(parts):
            return "uses " + (", ".join(part.name for part in parts) or "nothing")
        case Ask(kind=kind, prompt=prompt):
            return f"{kind}: {headline(prompt, 60)}"
        case definitions.Startup(commands):
            return ", ".join(command.name for command in commands)
        case definitions.Unrunnable(reason):
            return f"fails: {reason}"
    return "its worktree"


def _notes(entry: Entry) -> Iterator[str]:
    if entry.condition:
        yield f"if {headline(entry.condition.source, 60)}"
    if isinstance(entry, definitions.Group) or isinstance(work := entry.work, definitions.Startup):
        return
    for question in entry.questions:
        yield f"first asks {question.name}"
    if loop := entry.loop:
        yield f"until {headline(loop.until.source, 60)}"
        yield f"up to {loop.max_iterations} times, then {loop.on_cap}"
    each = format_duration(entry.timeout)
    yield f"{entry.attempts} attempt{'s' if entry.attempts > 1 else ''} of {each}"
    if isinstance(work, definitions.Model) and work.tools:
        yield f"{work.agent.sampling.max_rounds} rounds of tools"
    if isinstance(work, definitions.AgentWork) and work.agent.concurrency:
        yield f"{work.agent.concurrency} of it at once"
    if entry.contract.is_gate:
        yield "gate"
    if entry.on_failure != "fail":
        yield f"on failure, {entry.on_failure}"


def mermaid(snapshot: definitions.Snapshot) -> Iterator[str]:
    ids = (f"n{number}" for number in itertools.count(1))
    pipelines = {name: next(ids) for name in snapshot.pipelines}
    links: list[str] = []

    def nodes(entries: tuple[Entry, ...], margin: str, *, in_turn: bool = True) -> Iterator[str]:
        own = [next(ids) for _ in entries]
        for node, entry in zip(own, entries, strict=True):
            label = _label(f"{entry.name}: {_what(entry)}")
            if isinstance(entry, definitions.Group):
                yield f"{margin}subgraph {node} [{label}]"
                yield from nodes(entry.stages, margin + "  ", in_turn=not entry.parallel)
                yield f"{margin}end"
                continue
            shape = "{{" + label + "}}" if entry.contract.is_gate else f"[{label}]"
            yield f"{margin}{node}{shape}"
            if isinstance(entry.work, definitions.Call):
                links.append(f"  {node} -.-> {pipelines[entry.work.pipeline]}")
        for before, after, entry in zip(own, own[1:] if in_turn else (), entries[1:], strict=False):
            condition = f"|{_label(entry.condition.source)}|" if entry.condition else ""
            yield f"{margin}{before} -->{condition} {after}"

    yield "flowchart TD"
    for name, node in pipelines.items():
        yield f"  subgraph {node} [{_label(name)}]"
        yield from nodes(snapshot.pipelines[name].stages, "    ")
        yield "  end"
    yield from links


def _label(text: str) -> str:
    escaped = (f"#{ord(c)};" if c in '"#<>&`|' else c for c in headline(text, 100))
    return f'"{"".join(escaped)}"'
