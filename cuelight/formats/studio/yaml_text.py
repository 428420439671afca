"""Writes a value as YAML, character for character as js-yaml 4 does at a width of 120.

Scripts take this text apart by hand, so another library's equally valid YAML would break them.
"""

import re
from typing import Any

from cuelight.formats.studio import javascript

_WIDTH = 120
_UNPRINTABLE = "[^\n -~\xa1-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\U00010000-\U0010ffff]"
_NOT_PLAIN = re.compile(r"""^[-?:,\[\]{}#&*!|=>'"%@` ]|[: ]$|: | #""")
_READS_AS_OTHER = re.compile(
    r"""|~|<<|[nN]ull|NULL|[tT]rue|TRUE|[fF]alse|FALSE|[yYnN]|[yY]es|YES|[nN]o|NO|[oO]n|ON|[oO]ff|OFF
      | [-+]?(0b[01_]+|0o[0-7_]+|0x[0-9a-fA-F_]+|[0-9][0-9_]*(\.[0-9_]*)?([eE][-+]?[0-9]+)?)(?<!_)
      | \.[0-9_]+([eE][-+]?[0-9]+)?(?<!_)|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)
      | [-+]?[0-9_]+(:[0-9_]+)+(\.[0-9_]*)?
      | [0-9]{4}-[0-9]{2}-[0-9]{2}
      | [0-9]{4}-[0-9]{1,2}-[0-9]{1,2}([Tt]|\ +)[0-9]{1,2}:[0-9]{2}:[0-9]{2}(\.[0-9]*)?
        (\ *(Z|[-+][0-9]{1,2}(:[0-9]{2})?))?""",
    re.VERBOSE,
)
_ESCAPES = dict(zip('\0\a\b\t\n\v\f\r\x1b"\\\x85\xa0\u2028\u2029', '0abtnvfre"\\N_LP', strict=True))


def dump(value: Any) -> str:
    return _node(javascript.normal(value), 0) + "\n"


def _node(value: Any, level: int) -> str:
    """Write a value at a nesting level. The first line is not indented, as it continues a line."""
    newline = "\n" + "  " * level
    if isinstance(value, dict) and value:
        return newline.join(f"{_one_line(k)}:{_value(v, level + 1)}" for k, v in value.items())
    if isinstance(value, list) and value:
        return newline.join(f"- {_node(item, level + 1)}" for item in value)
    if isinstance(value, str):
        return _text(value, "  " * max(1, level))
    if isinstance(value, float):
        return re.sub(r"^(-?[0-9]+)e-", r"\1.e-", javascript.string(value))
    return javascript.stringify(value)


def _value(value: Any, level: int) -> str:
    is_block = isinstance(value, dict | list) and value
    return ("\n" + "  " * level if is_block else " ") + _node(value, level)


def _one_line(text: str) -> str:
    if re.search(f"{_UNPRINTABLE}|\n", text):
        return '"' + re.sub(f'{_UNPRINTABLE}|[\n"\\\\]', _escape, text) + '"'
    if _NOT_PLAIN.search(text) or _READS_AS_OTHER.fullmatch(text):
        return "'" + text.replace("'", "''") + "'"
    return text


def _escape(match: re.Match[str]) -> str:
    code = ord(match[0])
    return "\\" + _ESCAPES.get(match[0], f"x{code:02X}" if code < 256 else f"u{code:04X}")


def _text(text: str, margin: str) -> str:
    width, lines = max(40, _WIDTH - len(margin)), text.split("\n")
    folds = any(len(line) > width and line[0] != " " for line in lines)
    if re.search(_UNPRINTABLE, text) or not (folds or lines[1:]):
        return _one_line(text)
    chomping = "+" if text == "\n" or text.endswith("\n\n") else "" if text[-1] == "\n" else "-"
    indent = "2" if text.lstrip("\n").startswith(" ") else ""
    header = (">" if folds else "|") + indent + chomping
    body = _folded(lines, width) if folds else text
    indented = "\n".join(line and margin + line for line in body.split("\n"))
    return f"{header}\n{indented.removesuffix(chr(10))}"


def _folded(lines: list[str], width: int) -> str:
    """Write a folded block. YAML reads one line break there as a space, so each is doubled."""
    written: list[str] = []
    after_prose = False
    for line in lines:
        is_prose = line[:1] not in ("", " ")
        if is_prose and after_prose:
            written.append("")
        written += _wrapped(line, width) if is_prose else [line]
        after_prose = is_prose if line else after_prose
    return "\n".join(written)


def _wrapped(line: str, width: int) -> list[str]:
    first, *words = re.split(r" (?=[^ ])", line)
    rows = [first]
    for word in words:
        if len(rows[-1]) + 1 + len(word) <= width:
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return rows
