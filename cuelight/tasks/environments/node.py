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
from cuelight.tasks.environments import node_packages, search_paths
from cuelight.tasks.environments.node_changes import Listing, listing, take
from cuelight.tasks.environments.places import Places, hide_from_git

MARKERS: tuple[str, ...] = ("package.json", "pnpm-workspace.yaml")

# Results that tools have cached for the person's code.
_CACHES = frozenset({".cache", ".vite", ".vite-temp", ".vitest", ".tmp"})
# Where pnpm writes absolute paths.
_SHIMS = (".bin/*", ".pnpm/node_modules/.bin/*", ".pnpm/*/node_modules/.bin/*")
_PACKAGE_SHIMS = tuple(f".pnpm/*/node_modules/{name}/node_modules/.bin/*" for name in ("*", "@*/*"))
_INSTALLED = (".package-lock.json", ".modules.yaml", ".yarn-integrity", ".yarn-state.yml")
_RECORDS = (".modules.yaml", ".pnpm-workspace-state*.json")


def isolate(places: Places, folders: Sequence[Path], env: dict[str, str]) -> None:
    """Supply the dependencies before `setup`, which may need them to build."""
    if not places.recall("node"):
        for folder in folders:
            _supply(places, folder / "node_modules", may_be_partial=True)
        names = (folder / "node_modules" for folder in folders)
        places.remember("node-listings", {str(n): listing(places.source / n) for n in names})
        node_packages.link_copies(places, folders)
        places.remember("node", True)
    _redirect_linked_commands(places, folders, env)
    env.pop(REBUILD, None)
    if command := places.recall("node-build"):
        env[REBUILD] = command


def refresh(
    places: Places, folders: Sequence[Path], donors: Sequence[Places], env: dict[str, str]
) -> None:
    known: dict[str, Listing] = places.recall("node-listings") or {}
    for name in (folder / "node_modules" for folder in folders):
        if not (places.worktree / name.parent).is_dir() or (places.worktree / name).is_symlink():
            continue
        known[str(name)] = take(places, name, known.get(str(name), {}))
        for donor in (places._replace(source=each.worktree) for each in donors):
            take(donor, name, known[str(name)])
            _supply(donor, name, may_be_partial=False)
        _supply(places, name, may_be_partial=False)
    places.remember("node-listings", known)
    node_packages.link_copies(places, folders)


def complete(places: Places, folders: Sequence[Path], env: dict[str, str]) -> None:
    for folder in folders:
        _supply(places, folder / "node_modules", may_be_partial=False)
    node_packages.link_copies(places, folders)
    node_packages.verify(places, folders)
    places.remember("node-build", node_packages.rebuild_command(places, folders, env))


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


def _redirect_linked_commands(places: Places, folders: Sequence[Path], env: dict[str, str]) -> None:
    """Shadow the global commands that `npm link` has pointed at the checkout."""
    commands = places.private / "node-commands"
    for folder in folders:
        for command in node_packages.commands(places.worktree / folder):
            found = shutil.which(command, path=env.get("PATH"))
            if not found or places.owns(found):
                continue
            aim = Path(found).resolve()
            name = places.in_source(aim)
            if name is not None:
                commands.mkdir(exist_ok=True)
                copying.remove(commands / command)
                (commands / command).symlink_to(places.worktree / name)
                search_paths.insert(env, str(commands), os.path.dirname(found))
