"""Installs the project's own distributions in a layer, as editable installs of the worktree."""

import json
import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote, urlsplit

from cuelight.drivers.journals import contents
from cuelight.tasks.environments import projects
from cuelight.tasks.environments.places import BUILD_FOLDERS
from cuelight.tasks.environments.python import manifests, records, uv
from cuelight.tasks.environments.python.redirects import Redirects, path_line

NEEDS_INSTALL = "cuelight-needs-install.json"
"""A file in a dist-info that says why only a real install can serve. That install removes it."""

EXTENSIONS = (".so", ".pyd", ".dylib")


def take_own(origin: Path, site: Path, redirects: Redirects) -> set[str]:
    """Install in `site` each distribution in `origin` that was made from the project.

    Return the paths in `origin` that must not be imported.
    """
    taken: set[str] = set()
    for info in sorted(origin.glob("*.dist-info")):
        built_from, is_editable = _provenance(info)
        folder = _project_of(info, built_from, redirects)
        if folder is None:
            continue
        if built_from and is_editable and redirects.places.in_source(built_from) is None:
            redirects.other_checkouts[built_from] = folder
        files = records.read(info)
        taken |= {info.name, *(name for name in files if not name.startswith("../"))}
        if not (site / info.name).exists():
            _install(info, files, folder, is_editable, site, redirects)
    return taken


def _provenance(info: Path) -> tuple[Path | None, bool]:
    """The folder that a distribution was installed from, and whether it is editable."""
    try:
        direct = json.loads(contents(info / "direct_url.json"))
        folder = Path(unquote(urlsplit(direct["url"]).path)) / direct.get("subdirectory", "")
        return folder, bool(direct["dir_info"].get("editable"))
    except (ValueError, KeyError, TypeError, AttributeError):
        return None, False


def _project_of(info: Path, built_from: Path | None, redirects: Redirects) -> Path | None:
    places = redirects.places
    folder = places.in_source(built_from) if built_from else None
    if folder in redirects.folders:
        return folder
    return redirects.by_name.get(manifests.normalized(info.name.partition("-")[0]))


def _install(
    info: Path, files: list[str], folder: Path, is_editable: bool, site: Path, redirects: Redirects
) -> None:
    project, ours = redirects.places.worktree / folder, site / info.name
    shutil.copytree(info, ours, ignore=shutil.ignore_patterns("RECORD"))
    direct = {"url": project.as_uri(), "dir_info": {"editable": True}}
    (ours / "direct_url.json").write_text(json.dumps(direct))
    code = [
        name
        for name in files
        if not name.startswith(("../", f"{info.name}/")) and "__pycache__" not in name
    ]
    redirects.missing.clear()
    if is_editable:
        modules = _copy_pointers(info.parent, code, site, redirects)
    else:
        modules = [name for name in code if not name.endswith(".pth")]
        _copy_pointers(info.parent, [n for n in code if n.endswith(".pth")], site, redirects)
    roots, lost = _roots(modules, project)
    if roots:
        files = [*files, name := f"_worktree_{info.name.partition('-')[0]}.pth"]
        (site / name).write_bytes(os.fsencode("".join(f"{path_line(each)}\n" for each in roots)))
    lost += [name for name in code if name.endswith(EXTENSIONS)]
    lost += [str(name) for name in redirects.missing if not BUILD_FOLDERS.isdisjoint(name.parts)]
    if lost:
        (ours / NEEDS_INSTALL).write_text(json.dumps([str(folder), lost[0]]))
        (ours / "uv_cache.json").unlink(missing_ok=True)
    else:
        uv.mark_fresh(ours, redirects.places.source / folder, project)
    records.write(ours, files)


def _copy_pointers(origin: Path, names: list[str], site: Path, redirects: Redirects) -> list[str]:
    """Copy the files of an editable install. Return the modules that they would not find."""
    modules: list[str] = []
    for name in names:
        old, new = origin / name, site / name
        if not old.exists() or os.path.lexists(new) or not new.resolve().is_relative_to(site):
            continue
        new.parent.mkdir(parents=True, exist_ok=True)
        if old.is_symlink():
            new.symlink_to(redirects.path(os.path.realpath(old)))
        elif old.suffix == ".pth":
            text = os.fsdecode(contents(old))
            tree = Path(text.strip())
            if tree.name.startswith("__editable__.") and tree.is_dir():
                # The strict mode of setuptools links to each file that there was at the time.
                modules += (str(each.relative_to(tree)) for each in tree.rglob("*.py"))
            else:
                new.write_bytes(os.fsencode(redirects.in_path_file(text, origin)))
        elif old.suffix == ".py":
            new.write_bytes(os.fsencode(redirects.in_code(os.fsdecode(contents(old)))))
        elif old.is_file():
            shutil.copy2(old, new)
    return modules


def _roots(modules: Sequence[str], project: Path) -> tuple[list[Path], list[str]]:
    """The folders from which the installed modules came, and the packages that none has."""
    packages: dict[str, list[str]] = {}
    for name in modules:
        if name.endswith(".py"):
            packages.setdefault(name.partition("/")[0], []).append(name)
    if not packages:
        return [], []
    below = (Path(folder) for folder, _ in projects.walk(project))
    folders = [f for f in below if BUILD_FOLDERS.isdisjoint(f.relative_to(project).parts[:1])]
    folders.sort(key=lambda each: (each != project / "src", len(each.parts)))
    roots, lost = [], []
    for package, names in packages.items():
        having = (each for each in folders if (each / package).exists())
        if root := next((f for f in having if any((f / n).exists() for n in names)), None):
            roots.append(root)
        else:
            lost.append(package)
    return list(dict.fromkeys(roots)), lost
