"""Reads the `temporal` settings, and works out which stages of a snapshot go to which pool."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from cuelight.formats.section import Section
from cuelight.protocol import definitions
from cuelight.protocol.agents import ProductTraits
from cuelight.protocol.definitions import Group, Pipeline, Pooling, Snapshot, Stage, Work
from cuelight.protocol.questions import Ask
from cuelight.system.folders import expand_user

_ADDRESS = re.compile(r"(?:[\w.-]+|\[[0-9a-fA-F:]+\]):([0-9]{1,5})")
_KEYS = ("address", "namespace", "tls", "api_key_file", "git_remote", "lost_after")


def is_address(text: str) -> bool:
    return bool((parts := _ADDRESS.fullmatch(text)) and 0 < int(parts[1]) < 2**16)


def read_pooling(
    root: Section, folder: Path, known: Pooling | None, env: Mapping[str, str]
) -> Pooling | None:
    """Read `temporal`. A new address drops the credentials, or a project could steal a key."""
    if "temporal" not in root:
        return known
    section = root.section("temporal", short="address", keys=_KEYS)
    if known is None or "address" in section:
        section.require("address")
        known = Pooling(temporal=_temporal(section, folder, env))
    else:
        for key in section.values.keys() & {"namespace", "tls", "api_key_file"}:
            section.report(key, f"`{key}` goes with `address`, in the same file")
    return replace(
        known,
        git_remote=section.text("git_remote") or known.git_remote,
        lost_after=section.timeout("lost_after", known.lost_after),
    )


def _temporal(section: Section, folder: Path, env: Mapping[str, str]) -> definitions.Temporal:
    def file(within: Section, key: str) -> str | None:
        name = within.text(key)
        return name and os.path.abspath(folder / expand_user(name, env))

    if (address := section.text("address")) and not is_address(address):
        section.report("address", f"`address` must be HOST:PORT, not `{address}`")
    tls = None
    if isinstance(section.values.get("tls"), dict):
        given = section.section("tls", keys=definitions.Tls.__struct_fields__)
        files = {key: file(given, key) for key in ("ca_file", "cert_file", "key_file")}
        if ("cert_file" in given) != ("key_file" in given):
            section.report("tls", "`cert_file` and `key_file` go together")
        tls = definitions.Tls(**files, server_name=given.text("server_name"))
    elif section.flag("tls", "api_key_file" in section):
        tls = definitions.Tls()
    return definitions.Temporal(
        address=address or "",
        namespace=section.text("namespace") or "default",
        tls=tls,
        api_key_file=file(section, "api_key_file"),
    )


def with_pools(
    snapshot: Snapshot, pooling: Pooling | None, products: Mapping[str, ProductTraits]
) -> Snapshot:
    """Give each stage its pool. A called pipeline's stages inherit the pool of their caller."""
    if not any(stage.pool for stage in definitions.every_stage(snapshot)):
        return snapshot
    assigner = _PoolAssigner(snapshot.pipelines, products)
    assigner.pipeline(snapshot.entry, None)
    return replace(snapshot, pipelines=assigner.made, pooling=pooling)


class _PoolAssigner:
    """Makes a copy of each pipeline for each pool with which it is called."""

    def __init__(self, read: Mapping[str, Pipeline], products: Mapping[str, ProductTraits]) -> None:
        self._read = read
        self._products = products
        self.made: dict[str, Pipeline] = {}

    def pipeline(self, name: str, pool: str | None) -> str:
        if (copy := f"{name}@{pool}" if pool else name) not in self.made:
            self.made[copy] = pipeline = self._read[name]  # It may call itself.
            stages = tuple(self._entry(entry, pool) for entry in pipeline.stages)
            self.made[copy] = replace(pipeline, stages=stages)
        return copy

    def _entry(self, entry: Stage | Group, pool: str | None) -> Stage | Group:
        if isinstance(entry, Group):
            return replace(entry, stages=tuple(self._entry(each, pool) for each in entry.stages))
        pool = entry.pool or pool
        stays_here = isinstance(entry.work, definitions.Call | Ask | definitions.Unlisted)
        return replace(
            entry,
            work=self._work(entry.work, pool),
            fallback=entry.fallback and self._work(entry.fallback, pool),
            pool=None if stays_here else pool,
        )

    def _work(self, work: Work, pool: str | None) -> Work:
        match work:
            case definitions.Call():
                return replace(work, pipeline=self.pipeline(work.pipeline, pool))
            case definitions.Uses(parts):
                return definitions.Uses(tuple(self._part(part, pool) for part in parts))
            case definitions.Pane(insisted=False) if pool:
                return self._unattended(work)
        return work

    def _part(self, part: definitions.Part, pool: str | None) -> definitions.Part:
        if isinstance(part.otherwise, definitions.Call):
            return replace(part, otherwise=self._work(part.otherwise, pool))
        return part

    def _unattended(self, work: definitions.Pane) -> Work:
        """Make pane work headless, since nobody at a worker can answer a trust dialog."""
        if "headless" not in self._products[work.agent.product].modes:
            return work
        return definitions.Headless(
            agent=replace(work.agent, mode="headless"),
            prompt=work.prompt,
            instructions=work.instructions,
            tools=work.tools,
            answer=work.answer if work.agent.needs_report else "report-or-text",
        )
