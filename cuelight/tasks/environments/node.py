"""Gives a worktree its own copy of each `node_modules`, leading to the worktree's packages."""

import json
import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from cuelight.drivers.journals import contents
from cuelight.protocol.names import REBUILD
from cuelight.tasks import copying
from cuelight.tasks.environments import node_packages
from cuelight.tasks.environments.places import Places, hide_from_git, put_on_path

MARKERS: tuple[str, ...] = ("package.json", "pnpm-workspace.yaml")

# Results that tools have cached for the person's code.
_CACHES = frozenset({".cache", ".vite", ".vite-temp", ".vitest", ".tmp"})
# Where pnpm writes absolute paths.
_SHIMS = (".bin/*", ".pnpm/node_modules/.bin/*", ".pnpm/*/node_modules/.bin/*")
_PACKAGE_SHIMS = tuple(f".pnpm/*/node_modules/{name}/node_modules/.bin/*" for name in ("*", "@*/*"))
_ENTRIES = ("[!.@]*", "@*/*", ".bin/*", ".pnpm/*@*", ".pnpm/node_modules/[!.@]*")
_INSTALLED = (".package-lock.json", ".modules.yaml", ".yarn-integrity", ".yarn-state.yml")
_RECORDS = (".modules.yaml", ".pnpm-workspace-state*.json")
Listing = dict[str, str]
"""Each package and command in a `node_modules`, with its version or its link's text."""


def isolate(places: Places, env: dict[str, str]) -> None:
    """Supply the dependencies before `setup`, which may need them to build."""
    if not places.recall("node"):
        for name in (names := [folder / "node_modules" for folder in places.folders]):
            _supply(places, name, may_be_partial=True)
        places.remember("node-listings", {str(n): _listing(places.source / n) for n in names})
        node_packages.link_copies(places)
        places.remember("node", True)
    _redirect_linked_commands(places, env)
    env.pop(REBUILD, None)
    if command := places.recall("node-build"):
        env[REBUILD] = command


def refresh(places: Places, donors: Sequence[Places], env: dict[str, str]) -> None:
    known: dict[str, Listing] = places.recall("node-listings") or {}
    for name in (folder / "node_modules" for folder in places.folders):
        if not (places.worktree / name.parent).is_dir() or (places.worktree / name).is_symlink():
            continue
        known[str(name)] = _copy_new_installs(places, name, known.get(str(name), {}))
        for donor in (places._replace(source=each.worktree) for each in donors):
            _copy_new_installs(donor, name, known[str(name)])
            _supply(donor, name, may_be_partial=False)
        _supply(places, name, may_be_partial=False)
    places.remember("node-listings", known)
    node_packages.link_copies(places)


def complete(places: Places, env: dict[str, str]) -> None:
    for folder in places.folders:
        _supply(places, folder / "node_modules", may_be_partial=False)
    node_packages.link_copies(places)
    node_packages.verify(places)
    places.remember("node-build", node_packages.rebuild_command(places, env))


def _supply(places: Places, name: Path, may_be_partial: bool) -> None:
    """Copy a `node_modules` rather than link to it, since installers and caches write there.

    It `may_be_partial` after `copy`, whose globs can match a few files in it.
    """
    origin, modules = places.source / name, places.worktree / name
    if modules.is_symlink() and not places.owns(modules.resolve()):
        origin = modules.resolve()
        modules.unlink()
    if places.recall("node-copying") == str(name):
        copying.remove(modules)
    is_installed = any((modules / record).exists() for record in _INSTALLED)
    is_wanted = not os.path.lexists(modules) or (may_be_partial and not is_installed)
    if is_wanted and origin.is_dir() and modules.parent.is_dir() and not modules.is_symlink():
        kept = {str(path.relative_to(modules)) for path in modules.rglob("*") if not path.is_dir()}
        places.add_made(name)
        places.remember("node-copying", None if kept else str(name))
        modules.mkdir(mode=origin.stat().st_mode & 0o777 | 0o700, exist_ok=True)
        tops = str(places.source), str(places.worktree)
        copying.copy_tree(str(origin), str(modules), *tops, _CACHES | kept)
        places.remember("node-copying", None)
    if modules.is_dir() and places.owns(modules.resolve()):
        if not (modules / ".gitignore").exists():
            places.add_made(name)
            hide_from_git(modules)
        _repair(places, modules)


def _repair(places: Places, modules: Path) -> None:
    """Rewrite the links and files that name the person's checkout."""
    for link in (*modules.glob("*"), *modules.glob("@*/*"), *modules.glob(".bin/*")):
        if link.is_symlink() and places.owns(link.parent.resolve()):
            name = places.in_source(link.parent / link.readlink())
            if name is not None:
                link.unlink()
                link.symlink_to(os.path.relpath(places.worktree / name, link.parent))
    source, worktree = str(places.source), str(places.worktree)
    for pattern in (*_SHIMS, *_PACKAGE_SHIMS):
        for shim in modules.glob(pattern):
            for spelling in {source, _in_double_quotes(source)}:
                _replace(places, shim, spelling, _in_double_quotes(worktree))
    old, new = (json.dumps(top, ensure_ascii=False)[1:-1] for top in (source, worktree))
    for pattern in _RECORDS:
        for record in modules.glob(pattern):
            _replace(places, record, old, new)


def _in_double_quotes(path: str) -> str:
    return re.sub(r'(["$`\\])', r"\\\1", path)


def _replace(places: Places, path: Path, old: str, new: str) -> None:
    if path.is_symlink() or not path.is_file() or path.stat().st_size > 1 << 22:
        return
    before = os.fsdecode(contents(path))
    # The worktree's path may begin with the source's, so it is matched too and kept.
    either = rf"""(?<![\w./-])(?:{re.escape(new)}|{re.escape(old)})(?=[/"':\n])"""
    after = re.sub(either, lambda _: new, before) if old in before else before
    if after != before and "\0" not in before and places.owns(path.resolve()):
        mode = path.stat().st_mode
        path.unlink()
        path.write_bytes(os.fsencode(after))
        path.chmod(mode)


def _redirect_linked_commands(places: Places, env: dict[str, str]) -> None:
    """Shadow the global commands that `npm link` has pointed at the checkout."""
    commands = places.private / "node-commands"
    for folder in places.folders:
        for command in node_packages.commands(places.worktree / folder):
            found = shutil.which(command, path=env.get("PATH"))
            if not found or places.owns(found):
                continue
            if (name := places.in_source(Path(found).resolve())) is not None:
                commands.mkdir(exist_ok=True)
                copying.remove(commands / command)
                (commands / command).symlink_to(places.worktree / name)
                put_on_path(env, str(commands), os.path.dirname(found))


def _listing(modules: Path) -> Listing:
    entries = (path for pattern in _ENTRIES for path in modules.glob(pattern))
    return {str(path.relative_to(modules)): _version(path) for path in entries}


def _version(path: Path) -> str:
    if path.is_symlink():
        return os.readlink(path)
    manifest = contents(path / "package.json") if path.is_dir() else b""
    return os.fsdecode(found[1]) if (found := re.search(rb'"version":\s*"(.*?)"', manifest)) else ""


def _copy_new_installs(places: Places, name: Path, known: Listing) -> Listing:
    """Copy what the source has added or upgraded since `known`, unless the task has changed it.

    Return the source's listing.
    """
    origin, modules = places.source / name, places.worktree / name
    theirs, ours = _listing(origin), _listing(modules)
    wanted = {
        entry
        for entry, version in theirs.items()
        if version != known.get(entry) and ours.get(entry) == known.get(entry)
    }
    for entry in wanted:
        copying.remove(modules / entry)
    copying.copy_names(str(places.source), str(places.worktree), (str(name / e) for e in wanted))
    return theirs
