"""Fills a layer's site-packages: links to the person's dependencies, and the project itself."""

import os
import shutil
from collections.abc import Set
from pathlib import Path

from cuelight.drivers.journals import contents
from cuelight.tasks import copying
from cuelight.tasks.environments.python import distributions, records, uv
from cuelight.tasks.environments.python.interpreters import BORROWED, Interpreter
from cuelight.tasks.environments.python.redirects import Redirects, path_line

# Python reads .pth files in the order of their names, and the others may import dependencies.
PATH_FILE = "00-cuelight.pth"
_START = "import os; os.path.exists({0!a}) and exec(open({0!a}).read(), {{'__name__': 'startup'}})"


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
        taken |= distributions.take_own(origin, site, redirects)
        taken |= _take_pointers(origin, site, redirects, taken)
        if uv.is_used(under, redirects):
            taken |= uv.declare_installed(origin, site, taken)
        is_borrowed = (origin / BORROWED).exists()
        above = {str(parent) for name in taken for parent in Path(name).parents}
        _borrow(origin, links, "", taken, above, may_vanish and (is_borrowed or number == 0))
        lines += [path_line(links), f"import site; site.addsitedir({str(links)!a})"]
    lines.append(
        _START.format(str(redirects.places.private / "python-startup" / "sitecustomize.py"))
    )
    (site / PATH_FILE).write_bytes(os.fsencode("\n".join(lines) + "\n"))


def inherit(origin: Path, site: Path, redirects: Redirects) -> None:
    """Copy into `site` what another task has installed in its own layer, whose site is `origin`."""
    own = distributions.take_own(origin, site, redirects)
    for info in origin.glob("*.dist-info"):
        if info.name in own or (site / info.name).exists():
            continue
        for older in site.glob(f"{info.name.partition('-')[0]}-*.dist-info"):
            copying.remove(older)
        for name in records.read(info):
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
