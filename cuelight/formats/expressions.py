"""Reads the expressions and templates in our own files, and checks the names that they use."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

from cuelight.formats.section import Section
from cuelight.language import expressions, templates
from cuelight.protocol.errors import suggest
from cuelight.protocol.expressions import Expression

IN_SET_UP = ("input", "run_id")
BEFORE_START = (*IN_SET_UP, "stages", "startup", "iteration", "feedback", "answers", "conversation")
AT_START = (*BEFORE_START, "stage", "attempt", "faults", "previous", "critique")
AT_END = (*AT_START, "output")
IN_A_TOOL = ("input", "args")


class Names:
    """What a file's expressions and templates may refer to, at one point in it."""

    def __init__(
        self, stages: Collection[str] | None = (), startup: Collection[str] | None = ()
    ) -> None:
        """Pass None where the names are not known, as in a config file: any is then accepted."""
        self._all = stages
        self._startup = startup
        self.inputs: Collection[str] = ()
        self.visible: set[str] = set()
        """The stages that may have run before this point."""

    def expression(self, section: Section, key: str, roots: Collection[str]) -> Expression | None:
        if (source := section.text(key)) is None:
            return None
        try:
            expression = expressions.parse(source)
        except expressions.ExpressionError as error:
            section.report(key, f"`{key}`: {error}")
            return None
        for path in expressions.paths(expression.tree):
            if fault := self.fault(path, roots):
                if len(path) == 1 and not get_close_matches(path[0].lower(), roots):
                    fault += ". Text goes in quotes"
                section.report(key, f"`{key}`: {fault}")
        return expression

    def template(self, section: Section, key: str, roots: Collection[str] = AT_START) -> str:
        source = section.text(key) or ""
        self.check(section, key, source, roots)
        return source

    def check(self, section: Section, key: str, value: Any, roots: Collection[str]) -> None:
        """Check every template in a value."""
        if isinstance(value, dict | list):
            for item in value.values() if isinstance(value, dict) else value:
                self.check(section, key, item, roots)
        if not isinstance(value, str):
            return
        # A block of several lines starts on the line below its key.
        first_line = 0 if "\n" in value.rstrip("\n") else 1
        try:
            for line, path in templates.paths(value):
                if fault := self.fault(path, roots):
                    if any("-" in name for name in self._all or ()) and path[0] == "stages":
                        fault += ' (a template writes a name with a hyphen as stages["a-b"])'
                    section.report(key, f"`{key}`: {fault}", below=line - first_line)
        except templates.BadTemplate as error:
            section.report(key, f"`{key}`: {error}", below=error.line - first_line)

    def fault(self, path: tuple[str, ...], roots: Collection[str]) -> str | None:
        match path:
            case [root, *_] if root not in roots:
                return f"unknown name `{root}`{suggest(root, roots)}"
            case ["startup", name, *_] if self._startup is not None and name not in self._startup:
                return f"there is no start-up command `{name}`{suggest(name, self._startup)}"
            case ["input", name, *_] if self.inputs and name not in self.inputs:
                return f"there is no input `{name}`{suggest(name, self.inputs)}"
            case ["stages", *_] if self._all is None:
                return None
            case ["stages", name, *_] if name not in (self._all or ()):
                return f"there is no stage `{name}`{suggest(name, self.visible)}"
            case ["stages", name, *_] if name not in self.visible:
                return f"the stage `{name}` has not run by then"
            case ["stages", _, field, *_] if field not in ("output", "status"):
                return f"a stage has no `{field}`{suggest(field, ['output', 'status'])}"
        return None
