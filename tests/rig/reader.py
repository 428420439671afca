"""Someone who follows a page of the manual, in a project with all that it takes for granted."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from itertools import starmap

from cuelight.testing import stand_in
from tests.rig import acp_agent
from tests.rig.forge import repository_on
from tests.rig.sandbox import until

LEFT_OUT = {
    r"make |\.ci/run": "runs these very tests",
    r"pipx? install |cd your-project": "`make test-install` does that",
    r"cuelight service install": "needs a service manager, and would change the user's",
    r"cuelight session attach ": "takes over a terminal",
    r"cuelight (serve|worker) |temporal ": "never returns",
}
"""Lines that are checked, but not run."""
PAGES_LEFT_OUT = {
    "docs/pools.md": "needs a Temporal server and another machine",
    "docs/tutorial.md": "tests/real/test_tutorial.py follows it, with the real Claude Code",
}

_RULES = [
    {"match": "Migrate it", "asks": ["true"], "report": "Done."},
    {"match": "Review the", "report": {"verdict": "approved", "summary": "Sound."}},
    {"match": "Write a digest", "report": "Nothing is new."},
    {"match": "marked json", "run": "echo $$ > made-$$", "report": {"summary": "Done."}},
]
_CURL = shutil.which("curl")


def _runnable(page):
    return [line for line in page.commands() if not re.match("|".join(LEFT_OUT), line)]


class Reader:
    @staticmethod
    def can_follow(page):
        return page.name not in PAGES_LEFT_OUT and bool(_runnable(page) or page.blocks("python"))

    def __init__(self, box, page):
        self._box, self._page = box, page
        self._agent = stand_in(_RULES)
        self._furnish()

    def _furnish(self):
        box, page, quick = self._box, self._page, self._agent | {"mode": "headless"}
        has_panes = any(re.search(r"\blead\b", line) for line in page.commands())
        agents = {"claude": self._agent if has_panes else quick, "codex": quick}
        box.config(agents=agents, tasks={"prefix": "SHOP"})
        acp = shlex.join(acp_agent.command([acp_agent.reports("Hello.")]))
        programs = {"make": "true", "gemini": f"exec {acp}", "opencode": f"exec {acp}"}
        programs["gh"] = 'test "$2" = login'
        box.write("open-tickets.sh", "#!/bin/sh\necho '{}'").chmod(0o755)
        os.environ["TRACKER_TOKEN"] = "made-up"
        for name, script in (programs | {"curl": f'exec {_CURL} --fail-with-body "$@"'}).items():
            box.write(box.root / "bin" / name, f"#!/bin/sh\n{script}").chmod(0o755)
        box.write("scribe.sh", "#!/bin/sh\necho Hello.").chmod(0o755)
        box.write("Makefile", "test:\n"), box.write("plan.md", "A plan.")
        if page.name.startswith("examples/"):
            box.cli("init", page.path.parent.name)
        elif "cuelight init" not in "".join(page.commands()):
            box.cli("init"), box.write("todo/faq.md", "Add a FAQ page.")
        box.write(box.root / ".gitconfig", "[user]\nname = T\nemail = t@t\n")
        for command in (["init", "-q"], ["add", "."], ["commit", "-qm."]):
            subprocess.run(["git", *command], check=True)

    def lines(self):
        """Each with real things for its made-up ones, and only once the work before it is over."""
        scripts = starmap(self._script, enumerate(self._page.blocks("python")))
        with self._forge():
            for line in (*_runnable(self._page), *scripts):
                for pattern, provide in self._props().items():
                    line = re.sub(pattern, provide, line, count=1)
                yield line
                self._wait()

    @contextmanager
    def _forge(self):
        """Put the project on the stand-in for GitHub, with a dozen issues, if the page needs it."""
        if not re.search(r"task pr |--pr\b|--issue", "\n".join(self._page.commands())):
            yield
            return
        with repository_on("github") as repo:
            repo.adopt(self._box.project)
            os.environ.update(repo.env)
            for number in range(12):
                repo.open_issue(f"Bug {number}")
            yield

    def _script(self, number, text):
        runner = "cuelight workflow run" if ".step(" in text else sys.executable
        return f"{runner} {self._box.write(f'shown-{number}.py', text)}"

    def _wait(self):
        runs = self._box.api.runs.list
        until(lambda: not {"queued", "running"} & {r["status"] for r in runs()}, 90)

    def _props(self):
        return {
            r"(?<!start )(?<=\s)lead(?=\s|$)": self._session,
            r"SHOP-1": self._task,
            r"\br-k3x9m2qa": self._run,
            r"\bm-7f3kq2xa": self._message,
            r"\bq-7f3kq2xa(?= (allow|reject)_)": self._permission,
            r"(?<=--screen )\w+": lambda _: self._box.api.sessions.capture("lead")["digest"],
            r"\bq-7f3kq2xa (\w+)": self._question,
            r"(?<=prefill )build-review": self._pipeline_that_asks,
            r"%3": self._pane,
            r"http://127.0.0.1:7470": self._server,
            r"/home/me/shop": lambda _: str(self._box.project),
        }

    def _session(self, found):
        if not self._box.api.sessions.list():
            self._box.cli("session", "start", "lead", "--agent", "claude")
            self._box.cli("send", "lead", "Hello.", "--wait")
        return found[0]

    def _task(self, found):
        if not self._box.cli("task", "list"):
            self._box.cli("task", "new", "Fix it.", "--agent", "codex", "--wait")
        return found[0]

    def _run(self, _):
        return self._box.cli("run", "build-review", "--input", "Fix it.")["id"]

    def _message(self, _):
        self._box.cli("session", "hold", "lead")
        return self._box.cli("send", "lead", "Later.")["id"]

    def _question(self, found):
        self._box.pipeline({"name": "a", "ask": {"prompt": "Which?", "options": [found[1], "no"]}})
        self._box.cli("run", "p", exits=3)
        return f"{self._box.cli('questions')[0]['id']} {found[1]}"

    def _permission(self, _):
        self._box.pipeline({"name": "a", "agent": "codex", "prompt": "Migrate it."})
        return self._box.cli("run", "p", exits=3)["questions"][0]

    def _pipeline_that_asks(self, found):
        pipeline = next(text for text in self._page.blocks("yaml") if text.startswith("stages:"))
        self._box.write(f".cuelight/pipelines/{found[0]}.yaml", pipeline)
        return found[0]

    def _pane(self, _):
        box, start = self._box, ("new-session", "-d", "-P", "-F", "#D")
        pane = box.tmux(box.user_tmux, *start, shlex.join(self._agent["command"])).strip()
        until(lambda: "❯" in box.screen({"tmux_socket": box.user_tmux, "pane": pane}))
        os.environ["TMUX"] = f"{box.user_tmux},0,0"
        return pane

    def _server(self, _):
        link = self._box.cli("web")
        os.environ["TOKEN"] = link["token"]
        return re.match(r"http://[^/]+", link["url"])[0]
