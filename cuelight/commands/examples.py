"""The examples that `init` and `demo` copy. In a clone, the package has links to them."""

import re
from pathlib import Path

import cuelight
from cuelight.commands.survey import Survey, yaml_text

_FOLDER = Path(cuelight.__file__).with_name("examples")
_GUIDE = "README.md"
_LEAD = Path(".cuelight/lead.md")
_AGENT_STAGE = re.compile(
    r"(?P<head>- name: (?P<stage>\w+)\n(?P<indent> +)agent: )(?P<agent>\w+).*\n"
    r"(?P<keys>(?: +(?:mode|permission_mode|allow|args):.*\n)*)"
)

NO_TESTS = "echo Put your test command here."

NAMES = sorted(guide.parent.name for guide in _FOLDER.glob(f"*/{_GUIDE}"))


def files(name: str, tests: str) -> dict[Path, str]:
    """Return each file's text by its path, for a project whose test command is `tests`."""
    folder, run = _FOLDER / name, f"run: {yaml_text(tests)}"
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.name != _GUIDE)
    return {
        path.relative_to(folder): path.read_text("utf-8").replace("run: make test", run)
        for path in paths
    }


def fitted(name: str, survey: Survey) -> tuple[dict[Path, str], dict[str, str]]:
    """Return an example's files for this project and its agents, and the agent of each stage."""
    roles: dict[str, str] = {}

    def fit(found: re.Match[str]) -> str:
        agent = roles[found["stage"]] = survey.agent_for(found["agent"])
        keys = found["keys"].splitlines(keepends=True)
        if agent == found["agent"]:
            rule = survey.test_rule
            kept = "".join(key for key in keys if rule or "allow:" not in key)
            return found[0].removesuffix(found["keys"]) + kept.replace(
                "Bash(make test *)", rule or ""
            )
        lines = [key.strip() for key in keys if key.lstrip().startswith("mode:")]
        if "permission_mode:" in found["keys"]:
            lines += survey.permissions(agent, edits=found["stage"] == "build")
        return f"{found['head']}{agent}\n" + "".join(f"{found['indent']}{k}\n" for k in lines)

    texts = files(name, survey.tests or NO_TESTS)
    texts = {path: _AGENT_STAGE.sub(fit, text) for path, text in texts.items()}
    if _LEAD in texts:
        roles = {"lead": survey.agent_for("claude"), "work": survey.agent_for("codex")}
        texts[_LEAD] = texts[_LEAD].replace("`codex`", f"`{roles['work']}`")
    return texts, roles


def first_commands(name: str, roles: dict[str, str]) -> list[str]:
    """Return the commands that start an example, when these agents play it."""
    _, commands = introduction(name)
    if (lead := roles.get("lead", "claude")) != "claude":  # Only that takes a file of instructions.
        tell = f'cuelight send lead "Read {_LEAD}, and follow it from now on."'
        return [f"cuelight session start lead --agent {lead}", tell, *commands[1:]]
    return commands


def write(texts: dict[Path, str], project: Path) -> None:
    """Write new files. Raise `FileExistsError` rather than replace one."""
    for place, text in texts.items():
        (project / place).parent.mkdir(parents=True, exist_ok=True)
        with (project / place).open("x", encoding="utf-8") as file:
            file.write(text)


def introduction(name: str) -> tuple[str, list[str]]:
    """Return how an example's README opens: what it does, and the commands that start it."""
    _title, purpose, commands, *_ = (_FOLDER / name / _GUIDE).read_text("utf-8").split("\n\n")
    return purpose, commands.splitlines()[1:-1]
