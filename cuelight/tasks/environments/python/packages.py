"""Fills a layer's site-packages: links to the person's dependencies, and the project itself."""

import json
import os
import shutil
from collections.abc import Sequence, Set
from pathlib import Path
from urllib.parse import unquote, urlsplit

from cuelight.drivers.journals import contents
from cuelight.tasks import copying
from cuelight.tasks.environments.places import BUILD_FOLDERS, walk
from cuelight.tasks.environments.python import manifests, uv
from cuelight.tasks.environments.python.interpreters import BORROWED, Interpreter
from cuelight.tasks.environments.python.redirects import Redirects, path_line

# Python reads .pth files in the order of their names, and the others may import dependencies.
PATH_FILE = "00-cuelight.pth"
_START = "import os; os.path.exists({0!a}) and exec(open({0!a}).read(), {{'__name__': 'startup'}})"
NEEDS_INSTALL = "cuelight-needs-install.json"
"""A file in a dist-info that says why the project needs a real install, which then removes it."""

EXTENSIONS = (".so", ".pyd", ".dylib")


def fill(
    site: Path, notes: Path, under: Interpreter, may_vanish: bool, redirects: Redirects
) -> None:
    """Make `site` offer what the sites of `under` do.

    Dependencies are linked from folders outside the layer, where no installer deletes or writes.
    What another task's layer holds itself `may_vanish` with that task, so it is copied.
    """
    # Bytecode would otherwise be written beside the person's packages.
    cache = ascii(str(notes / "bytecode"))
    lines = [f"import sys; sys.pycache_prefix = getattr(sys, 'pycache_prefix', None) or {cache}"]
    for number, origin in enumerate(under.sites):
        links = notes / f"site-packages-{number}"
        copying.remove(links)
        links.mkdir()
        (links / BORROWED).touch()
        taken = {PATH_FILE, BORROWED, "__pycache__"}
        taken |= _take_own(origin, site, redirects)
        taken |= _take_pointers(origin, site, redirects, taken)
        if uv.is_used(under, redirects.places):
            taken |= uv.declare_installed(origin, site, taken)
        is_borrowed = (origin / BORROWED).exists()
        above = {str(parent) for name in taken for parent in Path(name).parents}
        _borrow(origin, links, "", taken, above, may_vanish and (is_borrowed or number == 0))
        lines += [path_line(links), f"import site; site.addsitedir({str(links)!a})"]
    lines.append(_START.format(f"{redirects.places.private}/python-startup/sitecustomize.py"))
    (site / PATH_FILE).write_bytes(os.fsencode("\n".join(lines) + "\n"))


def inherit(origin: Path, site: Path, redirects: Redirects) -> None:
    """Copy into `site` what another task has installed in its own layer, whose site is `origin`."""
    own = _take_own(origin, site, redirects)
    for info in origin.glob("*.dist-info"):
        if info.name in own or (site / info.name).exists():
            continue
        for older in site.glob(f"{info.name.partition('-')[0]}-*.dist-info"):
            copying.remove(older)
        for name in manifests.read_record(info):
            if not name.startswith(("../", "/")) and (origin / name).is_file():
                (site / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(origin / name, site / name)


def _take_pointers(origin: Path, site: Path, redirects: Redirects, taken: Set[str]) -> set[str]:
    """Rewrite the links and path files that no distribution lists. Return their names."""
    names = set()
    for path in origin.iterdir():
        if path.name in taken:
            continue
        if path.suffix in (".pth", ".egg-link"):
            old = os.fsdecode(contents(path))
            if (new := redirects.in_path_file(old, origin)) != old:
                names.add(path.name)
                with (site / path.name).open("ab") as file:  # Each site has an easy-install.pth.
                    file.write(os.fsencode(new.rstrip("\n") + "\n"))
        elif path.is_symlink() and (aim := redirects.path(real := os.path.realpath(path))) != real:
            names.add(path.name)
            if not os.path.lexists(site / path.name):
                (site / path.name).symlink_to(aim)
    return names


def _borrow(
    origin: Path, links: Path, lead: str, taken: Set[str], above: Set[str], may_vanish: bool
) -> None:
    """Link to all that is in `origin` but the `taken` paths, whose parents are `above`."""
    for name in os.listdir(origin):
        path, relative = origin / name, lead + name
        if relative in taken or f"{relative}/__init__.py" in taken or name == "__pycache__":
            continue
        if relative in above:  # A namespace, which other distributions may share.
            (links / name).mkdir()
            _borrow(path, links / name, f"{relative}/", taken, above, may_vanish)
            if not os.listdir(links / name):
                (links / name).rmdir()
        elif path.is_symlink() or not may_vanish:
            (links / name).symlink_to(os.path.realpath(path) if path.is_symlink() else path)
        elif path.is_dir():
            shutil.copytree(path, links / name, symlinks=True)
        else:
            shutil.copy2(path, links / name)


def _take_own(origin: Path, site: Path, redirects: Redirects) -> set[str]:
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
        files = manifests.read_record(info)
        taken |= {info.name, *(name for name in files if not name.startswith("../"))}
        if not (site / info.name).exists():
            _install(info, files, folder, is_editable, site, redirects)
    return taken


def _provenance(info: Path) -> tuple[Path | None, bool]:
    """Return the folder that a distribution was installed from, and whether it is editable."""
    try:
        direct = json.loads(contents(info / "direct_url.json"))
        folder = Path(unquote(urlsplit(direct["url"]).path)) / direct.get("subdirectory", "")
        return folder, bool(direct["dir_info"].get("editable"))
    except (ValueError, KeyError, TypeError, AttributeError):
        return None, False


def _project_of(info: Path, built_from: Path | None, redirects: Redirects) -> Path | None:
    places = redirects.places
    folder = places.in_source(built_from) if built_from else None
    if folder in places.folders:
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
    manifests.write_record(ours, files)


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
    """Return the folders from which the installed modules came, and the packages that none has."""
    packages: dict[str, list[str]] = {}
    for name in modules:
        if name.endswith(".py"):
            packages.setdefault(name.partition("/")[0], []).append(name)
    if not packages:
        return [], []
    below = (Path(folder) for folder, _ in walk(project))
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
