"""Turns a command's template into a script in which every value is data.

No value is ever written into the script. Each becomes a shell variable, and its place in the
script gets a reference to that variable. The scan below only chooses how the reference is quoted,
so a construct that it misjudges can garble a value but cannot run it.
"""

import re
import shlex
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cuelight.language import templates
from cuelight.language.templates import PLAIN, Dialect
from cuelight.protocol.attempts import CannotStart

_PLACEHOLDER = "\0"
_HEREDOC = re.compile(r"""<<(-?)[ \t]*((?:'[^'\0]*'|"[^"\\\0]*"|\\[^\0]|[^\s;&|<>()'"\\\0])+)""")
_KEYWORD = re.compile(r"(case|esac)(?![^\s;)])")
_PLAIN = re.compile(r"[A-Za-z0-9_./][A-Za-z0-9_./:=,+@ -]*")
# The keywords and built-ins of dash and bash that no separate program can stand in for.
_SHELL_BUILTINS = frozenset(
    """. alias bg bind break builtin caller case cd chdir command compgen complete continue coproc
    declare dirs disown do done elif else enable esac eval exec exit export fc fg fi for function
    getopts hash history if in jobs kill let local logout mapfile popd pushd read readarray readonly
    return select set shift shopt source suspend then time times trap type typeset ulimit umask
    unalias unset until wait while""".split()  # noqa: SIM905
)


class ShellScript(NamedTuple):
    text: str
    assignments: str
    """Shell code that sets the variables to which `text` refers."""

    def argv(self, save: Callable[[bytes], str]) -> list[str]:
        """Return the command. `save` puts values in a file, as arguments are limited and public."""
        if self.assignments:
            values = save(self.assignments.encode(errors="replace"))
            return ["/bin/sh", "-c", f'. "$1"; shift; {self.text}', "sh", values]
        return plain_words(self.text) or ["/bin/sh", "-c", self.text]


class _Heredoc(NamedTuple):
    delimiter: str
    written: str
    strips_tabs: bool
    position: int
    """Where in the output the delimiter stands."""


def plain_words(text: str) -> list[str] | None:
    """Split a script that is only a program and its arguments into words; else return None.

    As in make, such a script needs no shell of its own.
    """
    words = text.split()
    if not _PLAIN.fullmatch(text.strip()) or words[0] in _SHELL_BUILTINS or "=" in words[0]:
        return None
    return words


def render(source: str, context: Mapping[str, Any], *, dialect: Dialect = PLAIN) -> ShellScript:
    values: list[str] = []

    def placeholder(value: str) -> str:
        values.append(value)
        return _PLACEHOLDER

    text = templates.render(source, context, placeholder, dialect=dialect)
    if text.count(_PLACEHOLDER) != len(values) or any(_PLACEHOLDER in value for value in values):
        raise CannotStart("its command would hold a NUL character, which no shell can pass on")
    if not values:
        return ShellScript(text, "")
    scanner = _Scanner(text, values)
    try:
        scanner.code(closer="")
    except RecursionError:
        raise CannotStart("its command is nested too deeply") from None
    lines = (f"_cuelight_{n}={shlex.quote(value)}\n" for n, value in enumerate(values))
    return ShellScript("".join(scanner.out), "".join(lines))


class _Scanner:
    """Copies a script to `out`, with a variable reference in the place of each placeholder."""

    def __init__(self, text: str, values: list[str], first: int = 0) -> None:
        self.out: list[str] = []
        self._text = text
        self._at = 0
        self._values = values
        self._value_index = first

    def _looking_at(self, *starts: str) -> bool:
        return self._text.startswith(starts, self._at)

    def _has_more(self, closer: str) -> bool:
        return self._at < len(self._text) and not (closer and self._looking_at(closer))

    def _copy(self, count: int = 1) -> None:
        self.out.append(self._text[self._at : self._at + count])
        self._at += count

    def _refer(self, quoting: str) -> None:
        value = self._values[self._value_index]
        if quoting == '"{}"' and isinstance(value, templates.Quoted):
            self._values[self._value_index] = value.bare
        self.out.append(quoting.format(f"${{_cuelight_{self._value_index}}}"))
        self._value_index += 1
        self._at += 1

    def code(self, closer: str) -> None:
        heredocs: list[_Heredoc] = []
        open_cases = 0
        # Inside `case`, a `)` ends a pattern.
        while self._has_more("" if open_cases and closer == ")" else closer):
            starts_word = self._at == 0 or self._text[self._at - 1] in " \t\n;&|("
            if starts_word and (keyword := _KEYWORD.match(self._text, self._at)):
                if self._starts_command():
                    open_cases = max(0, open_cases + (1 if keyword[1] == "case" else -1))
                self._copy(4)
            elif starts_word and self._looking_at("#") and closer != "}":
                self._literal("\n", "{}")
            elif self._looking_at("<<<"):
                self._copy(3)
            elif match := _HEREDOC.match(self._text, self._at):
                self._copy(match.start(2) - self._at)
                delimiter = "".join(shlex.split(match[2]))
                heredocs.append(_Heredoc(delimiter, match[2], bool(match[1]), len(self.out)))
                self._copy(len(match[2]))
            elif self._looking_at("\n"):
                self._copy()
                while heredocs:
                    self._heredoc(heredocs.pop(0))
            elif self._looking_at("'", '"'):
                quote = self._text[self._at]
                self._copy()
                self._literal("'", "'\"{}\"'") if quote == "'" else self._expanding('"')
                self._copy()
            elif self._looking_at("(("):
                self._arithmetic(opener=2)
            elif self._looking_at("("):
                self._nested(opener=1, closer=")")
            else:
                self._expansion('"{}"')

    def _starts_command(self) -> bool:
        before = self._text[max(0, self._at - 80) : self._at].rstrip(" \t")
        return not before or before.endswith((*"\n;&|({", "then", "do", "else"))

    def _nested(self, opener: int, closer: str) -> None:
        self._copy(opener)
        self.code(closer)
        self._copy()

    def _literal(self, closer: str, quoting: str) -> None:
        while self._has_more(closer):
            self._refer(quoting) if self._looking_at(_PLACEHOLDER) else self._copy()

    def _expanding(self, closer: str) -> None:
        """Copy the inside of double quotes or a heredoc, where a reference needs no quotes."""
        while self._has_more(closer):
            self._expansion("{}")

    def _expansion(self, quoting: str) -> None:
        if self._looking_at(_PLACEHOLDER):
            self._refer(quoting)
        elif self._looking_at("\\" + _PLACEHOLDER, "$" + _PLACEHOLDER):
            self.out.append("\\")
            self._copy()
        elif self._looking_at("\\", "$$"):
            self._copy(2)
        elif self._looking_at("$(("):
            self._arithmetic(opener=3)
        elif self._looking_at("$("):
            self._nested(opener=2, closer=")")
        elif self._looking_at("`"):
            self._nested(opener=1, closer="`")
        elif self._looking_at("${") and quoting != "{}":
            self._nested(opener=2, closer="}")
        else:
            self._copy()

    def _arithmetic(self, opener: int) -> None:
        """Copy `((…))`, allowing only integers as values: some shells run text there as code."""
        self._copy(opener)
        depth = 2
        while depth and self._has_more(""):
            if not self._looking_at(_PLACEHOLDER):
                depth += self._looking_at("(") - self._looking_at(")")
                self._copy()
            elif re.fullmatch(r"-?[0-9]+", value := self._values[self._value_index]):
                self._refer("{}")
            else:
                raise CannotStart(
                    f"{value[:40]!r} is used in shell arithmetic, but is not an integer"
                )

    def _heredoc(self, heredoc: _Heredoc) -> None:
        tabs = r"\t*" if heredoc.strips_tabs else ""
        last_line = re.compile(rf"^{tabs}{re.escape(heredoc.delimiter)}$", re.MULTILINE)
        match = last_line.search(self._text, self._at)
        start, end = match.span() if match else (len(self._text),) * 2
        body, closing = self._text[self._at : start], self._text[start:end]
        self._at = end
        if _PLACEHOLDER not in body:
            self.out.append(body + closing)
            return
        if heredoc.written != heredoc.delimiter:
            # A quoted heredoc expands nothing. Unquote it, and escape its own text instead.
            body = re.sub(r"[\\$`]", r"\\\g<0>", body)
            self.out[heredoc.position] = closing = "_CUELIGHT_END_OF_TEXT"
        inner = _Scanner(body, self._values, self._value_index)
        inner._expanding("")
        self._value_index = inner._value_index
        self.out += [*inner.out, closing]
