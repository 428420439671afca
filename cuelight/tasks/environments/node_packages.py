"""Makes a Node project load its own packages from the worktree, and checks that they are built."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cuelight.drivers.git import Git
from cuelight.drivers.journals import contents, parse_object
from cuelight.protocol.errors import CuelightError
from cuelight.tasks import copying
from cuelight.tasks.environments.places import Places, setting

_SCRIPTS = ("build", "compile", "prepare", "prepack")
_BUILDS = re.compile(r"\b(build|compile|tsc(?! .*--noEmit)|turbo|nx|wireit)\b")


class _Dependency(NamedTuple):
    user: Path
    """The folder of the package that depends on it, relative to the top."""
    name: str
    wanted: str
    installed: Path
    """Where Node finds it, before following links."""


def commands(package: Path) -> list[str]:
    """Return the names of the commands that a package provides."""
    manifest = _manifest(package)
    is_single = isinstance(manifest.get("bin"), str)
    names = [str(manifest.get("name"))] if is_single else _table(manifest, "bin")
    return [name for name in map(os.path.basename, names) if name]


def link_copies(places: Places) -> None:
    """Replace installed copies of the project's own packages with links, so edits reach them.

    pnpm copies `file:` and injected dependencies, and so does `npm install --install-links`.
    """
    by_name = {str(_manifest(places.worktree / each).get("name")): each for each in places.folders}
    for user, name, wanted, installed in _dependencies(places):
        if wanted.startswith(("file:", "./", "../")):
            package = (places.worktree / user / wanted.removeprefix("file:")).resolve()
            if (in_source := places.in_source(package)) is not None:
                package = places.worktree / in_source
        elif wanted.startswith("workspace:") and name in by_name:
            package = places.worktree / by_name[name]
        else:
            continue
        copy = installed.resolve()
        if not (package.is_dir() and places.owns(package) and copy.is_relative_to(places.worktree)):
            continue
        if "node_modules" in copy.relative_to(places.worktree).parts and copy != package:
            _keep_dependencies(places, package, copy, name)
            copying.remove(copy)
            copy.symlink_to(os.path.relpath(package, copy.parent))


def _keep_dependencies(places: Places, package: Path, copy: Path, name: str) -> None:
    """Let a package find the dependencies that were installed in or beside its copy."""
    modules = package / "node_modules"
    for needed in _wanted(_manifest(package)):
        inside, beside = copy / "node_modules" / needed, copy.parents[name.count("/")] / needed
        if os.path.lexists(modules / needed) or not (inside.exists() or beside.exists()):
            continue
        if not modules.exists():
            places.add_made(modules.relative_to(places.worktree))
            modules.mkdir()
            (modules / ".gitignore").write_text("*\n")
        (modules / needed).parent.mkdir(exist_ok=True)
        if inside.exists():
            inside.rename(modules / needed)
        else:
            (modules / needed).symlink_to(os.path.relpath(beside, (modules / needed).parent))


def verify(places: Places) -> None:
    """Raise if one package needs another that the worktree lacks, or has not built."""
    for (user, name, _, installed), folder in _own_dependencies(places):
        if not installed.exists() and (places.source / folder).exists():
            raise CuelightError(
                "usage",
                f"the package `{name}` is installed from {folder}, which is not committed",
                f"Commit it, or set {setting('copy', [os.path.relpath(folder, places.within)])}.",
            )
        if (entry := _unbuilt(places, folder)) and not _tests_build(places, user):
            build = _build_command(places, folder)
            raise CuelightError(
                "usage",
                f"the package `{name}` is loaded from {folder / entry}, which git does not have: "
                "your build of it would not hold the task's changes",
                f"Set {setting('setup', build)}. It is then built again before each check.",
            )


def rebuild_command(places: Places, env: Mapping[str, str]) -> str | None:
    """Return the command that builds again the packages which are loaded from a build."""
    commands, git = [], Git.in_checkout(str(places.worktree), env)
    for dependency, folder in _own_dependencies(places):
        manifest, here = (_manifest(places.worktree / each) for each in (folder, places.within))
        scripts = {*_table(manifest, "scripts"), *_table(here, "scripts").keys() & {"build"}}
        if scripts.isdisjoint(_SCRIPTS) or _tests_build(places, dependency.user):
            continue
        entries = (str(folder / each.partition("*")[0]) for each in _entry_points(manifest))
        built = [name for name in entries if (places.worktree / name).exists()]
        if any(git.try_text("check-ignore", f"./{name}") for name in built):
            commands.append(_build_command(places, folder))
    return " && ".join(dict.fromkeys(commands)) or None


def _own_dependencies(places: Places) -> Iterator[tuple[_Dependency, Path]]:
    """Yield each dependency that is one of the worktree's own packages, with its folder."""
    for dependency in _dependencies(places):
        if (package := dependency.installed.resolve()).is_relative_to(places.worktree):
            folder = package.relative_to(places.worktree)
            if "node_modules" not in folder.parts:
                yield dependency, folder


def _entry_points(manifest: dict[str, Any]) -> Iterator[str]:
    return _strings([manifest.get(key) for key in ("main", "exports", "bin")])


def _unbuilt(places: Places, folder: Path) -> str | None:
    """Return an entry point of the package that the source has and the worktree lacks."""
    for entry in _entry_points(_manifest(places.worktree / folder)):
        stem = entry.partition("*")[0]
        in_source, in_worktree = (
            any(os.path.exists(f"{top / folder / stem}{ending}") for ending in ("", ".js"))
            for top in (places.source, places.worktree)
        )
        if in_source and not in_worktree:
            return entry
    return None


def _tests_build(places: Places, user: Path) -> bool:
    """Tell whether the test script of a package, or of the run's folder, builds first."""
    scripts = (_table(_manifest(places.worktree / at), "scripts") for at in (user, places.within))
    return any(_BUILDS.search(each.get(n, "")) for each in scripts for n in ("pretest", "test"))


def _build_command(places: Places, folder: Path) -> str:
    scripts = _table(_manifest(places.worktree / folder), "scripts")
    script = next((n for n in _SCRIPTS if n in scripts), None)
    if any((places.source / each / "pnpm-workspace.yaml").exists() for each in folder.parents):
        return f"pnpm -r run {script}" if script else "pnpm -w run build"
    here = _manifest(places.worktree / places.within)
    if not script or "build" in _table(here, "scripts"):
        return "npm run build"
    if "workspaces" in here:
        return f"npm run {script} --workspaces --if-present"
    return f"npm run {script} --prefix {shlex.quote(os.path.relpath(folder, places.within))}"


def _dependencies(places: Places) -> Iterator[_Dependency]:
    for user in places.folders:
        above = [places.worktree / each / "node_modules" for each in (user, *user.parents)]
        for name, wanted in _wanted(_manifest(places.worktree / user)).items():
            if found := next(filter(os.path.lexists, (each / name for each in above)), None):
                yield _Dependency(user, name, wanted, found)


def _wanted(manifest: dict[str, Any]) -> dict[str, str]:
    kinds = ("peerDependencies", "optionalDependencies", "devDependencies", "dependencies")
    listed = {name: wanted for kind in kinds for name, wanted in _table(manifest, kind).items()}
    return {n: wanted for n, wanted in listed.items() if re.fullmatch(r"(@[^/]+/)?[^./][^/]*", n)}


def _manifest(package: Path) -> dict[str, Any]:
    """Return a package.json. One that is broken counts as empty: mending it may be the task."""
    return parse_object(contents(package / "package.json")) or {}


def _table(manifest: dict[str, Any], key: str) -> dict[str, str]:
    table = manifest.get(key)
    items = table.items() if isinstance(table, dict) else ()
    return {name: value for name, value in items if isinstance(value, str)}


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings([each for key, each in value.items() if key != "types"])
    elif isinstance(value, list):
        for each in value:
            yield from _strings(each)
