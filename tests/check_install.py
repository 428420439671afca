"""Installs Cuelight as a user would, from a wheel and from a git URL, and tries each install.

`make test-install` runs this. It is no pytest test, because pip needs the network. It installs the
last commit. Under root, the trials are made as `nobody`, who cannot write to the install.
"""

import json
import os
import pwd
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[1]
NOBODY = pwd.getpwnam("nobody") if os.getuid() == 0 else None
AS_USER = {"user": NOBODY.pw_uid, "group": NOBODY.pw_gid, "extra_groups": []} if NOBODY else {}


def run(*argv, **options):
    done = subprocess.run(argv, input="", capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, f"{argv} exited {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout


def python():
    """One that the user can run, which one in root's own home is not."""
    for candidate in (os.path.realpath(sys.executable), "/usr/bin/python3"):
        with suppress(OSError):
            run(candidate, "-V", **AS_USER)
            return candidate
    sys.exit("No Python here can be run by `nobody`. Install the system's python3.")


def install(folder, requirement):
    run(python(), "-m", "venv", "--without-pip", folder)
    pip = (sys.executable, "-m", "pip", "--python", folder)
    run(*pip, "install", "--constraint", ROOT / "constraints.txt", requirement)
    return folder / "bin"


def build_wheel(scratch, clone):
    """By way of the source archive, as for a release."""
    run(install(scratch / "builder", "build") / "pyproject-build", "--outdir", scratch, clone)
    (wheel,) = scratch.glob("*.whl")
    return wheel


class User:
    """Someone who is not root, with an empty home and nothing of the clone."""

    def __init__(self, home, programs):
        home.mkdir()
        tools = {
            os.path.dirname(found) for name in ("git", "tmux") if (found := shutil.which(name))
        }
        path = os.pathsep.join([str(programs), *tools, os.defpath])
        self._program = programs / "cuelight"
        self._options = {"cwd": home, "env": {"HOME": str(home), "PATH": path, "LANG": "C.UTF-8"}}
        if NOBODY:
            os.chown(home, NOBODY.pw_uid, NOBODY.pw_gid)

    def cuelight(self, *args):
        return json.loads(run(self._program, "--json", *args, **self._options, **AS_USER))


def try_the_demo(user):
    played = user.cuelight("demo")
    assert [stage["name"] for stage in played["stages"]] == ["build", "test", "review"] * 2
    assert played["status"] == "completed"


def try_the_examples(user, home, clone):
    for guide in clone.glob("examples/*/README.md"):
        written = user.cuelight("init", guide.parent.name)["files"]
        files = (path for path in guide.parent.rglob("*") if path.is_file() and path != guide)
        assert set(written) >= {str(home / path.relative_to(guide.parent)) for path in files}
    for name in ("config.yaml", "schemas/config.json", "schemas/pipeline.json"):
        assert (home / ".cuelight" / name).is_file()


def try_the_page(user):
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    try:
        link = user.cuelight("web", "--port", "0")["url"]
        page = browser.open(link).read().decode()
        addresses = set(re.findall(r'(?:href|src)="(/[^"]*)"', page))
        assert {".css", ".js"} <= {Path(each.partition("?")[0]).suffix for each in addresses}
        for address in (*addresses, "/api/v1/openapi.json"):
            assert browser.open(urljoin(link, address)).read(), address
    finally:
        user.cuelight("down")


def main():
    os.umask(0o022)
    with tempfile.TemporaryDirectory(prefix="cuelight-install-", dir="/tmp") as name:
        (scratch := Path(name).resolve()).chmod(0o755)
        run("git", "clone", ROOT, clone := scratch / "clone")
        sources = {"wheel": build_wheel(scratch, clone), "git": f"git+{clone.as_uri()}"}
        for kind, source in sources.items():
            home = scratch / f"{kind}-user"
            user = User(home, install(scratch / kind, source))
            try_the_demo(user)
            try_the_examples(user, home, clone)
            try_the_page(user)
            print(f"Installed from {kind}: the demo, the examples and the web page work.")


if __name__ == "__main__":
    main()
