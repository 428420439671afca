"""Replaces personal data and secrets by tokens such as `EMAIL_1`, and puts them back."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

KeyMap = dict[str, str]
"""Maps each token to the text that it stands for."""
_Span = tuple[int, int, str, str]

# Text may be JSON, in which a line break is a backslash and a letter.
_START = r"(?:(?<=\\[nrt])|(?<![\w\\])|(?<=\\)(?![nrt]))"
_AT_A_START = re.compile(_START)
_SPACE = r"(?:[ \t\n]|\\n)+"
_GREETINGS = (
    "dear|hi|hello|greetings|hey there|hey|bonjour|bonsoir|allo|salut|cher|chère|madame|monsieur"
)
_TITLES = r"(?:mr|mrs|ms|dr|prof|mme)\.?|m\."
_NAME = r"[A-ZÀ-ÖØ-Þ][^\W\d_]+(?:[-'][^\W\d_]+)*"
_STREETS = (
    "Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Court|Place|Square|Terrace|Way"
)
_SECRET_NAMES = r"(?i:api[_-]?key|secret(?:[_-]?(?:access[_-]?)?key)?|passw(?:or)?d|token)"
# Where two overlap, the earlier wins. Group 1 is what is replaced.
_PATTERNS = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        (
            "SECRET",
            r"(?s)(-----BEGIN [A-Z ]*PRIVATE KEY-----"
            r"(?:(?!-----BEGIN).)+?-----END [A-Z ]*KEY-----)",
        ),
        (
            "SECRET",
            _START + r"((?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_"
            r"|hf_|AIza)[\w-]{16,}|A[KS]IA[0-9A-Z]{16}"
            r"|eyJ(?:(?!-eyJ)[\w-]){8,}+\.[\w-]{8,}\.[\w-]{8,})",
        ),
        ("SECRET", r"://[^\s/:@]{1,100}:([^\s/@]{3,200})@"),
        ("SECRET", r"Bearer ([\w.~+/-]{16,}=*)"),
        (
            "SECRET",
            _SECRET_NAMES
            + r"""\\?["']? ?[:=] ?\\?["']?((?=[^\s"'\\]{0,200}\d)[^\s"'\\,;()]{8,})""",
        ),
        ("CREDIT_CARD", _START + r"(\d{4}(?:[ -]?\d{4}){3})(?!\w)"),
        ("SSN", _START + r"(\d{3}-\d{2}-\d{4})(?!\w)"),
        ("EMAIL", _START + r"(\w[\w.%+-]{0,63}@[\w-]+(?:\.[\w-]+)*\.[^\W\d_]{2,})"),
        ("PHONE", _START + r"((?:\+?1[ .-]?)?(?:\(\d{3}\)[ .-]?|\d{3}[ .-])\d{3}[ .-]\d{4})(?!\w)"),
        ("PHONE", _START + r"(\+\d(?:[ .-]?\d){8,14})(?!\w)"),
        (
            "ADDRESS",
            rf"{_START}(\d{{1,5}}[A-Za-z]? (?:{_NAME} |\d{{1,3}}[a-z]{{2}} ){{1,4}}"
            rf"(?:{_STREETS}))(?!\w)",
        ),
        (
            "PERSON",
            rf"{_START}(?i:{_GREETINGS}|{_TITLES}),?{_SPACE}(?:(?i:{_TITLES}) )?"
            rf"({_NAME}(?: {_NAME}){{0,3}})(?!\w)",
        ),
    )
]
_TOKEN = re.compile(
    rf"(?:{_START}|(?<=_))((?:{'|'.join({kind for kind, _ in _PATTERNS})})_[0-9]+)(?![0-9])"
)


def mask(text: str, keys: KeyMap) -> str:
    """Replace personal data by tokens, adding new ones to `keys`. Known values are replaced too."""
    tokens = {original: token for token, original in keys.items()}
    spans: list[_Span] = []
    taken = bytearray(len(text))
    for kind, pattern in _PATTERNS:
        for match in pattern.finditer(text):
            _claim(match, kind, taken, spans)
    # Text that looks like a token is masked too, or `restore` would put other data in its place.
    for match in _TOKEN.finditer(text):
        _claim(match, match[1].rpartition("_")[0], taken, spans)
    given = Counter(token.rpartition("_")[0] for token in keys)
    for _, _, kind, original in sorted(spans, reverse=True):
        if original not in tokens:
            given[kind] += 1
            keys[tokens.setdefault(original, f"{kind}_{given[kind]}")] = original
    # Only what is not yet claimed is searched again, and a pattern that begins with its own text
    # is found far sooner than one that begins by looking behind.
    rest = "\0".join(text[slice(*gap.span())] for gap in re.finditer(b"\0+", taken))
    for original in sorted(filter(rest.__contains__, tokens), key=len, reverse=True):
        for match in re.finditer(rf"({re.escape(original)})(?!\w)", text):
            if _AT_A_START.match(text, match.start()):
                _claim(match, "", taken, spans)
    parts, at = [], 0
    for start, end, _, original in sorted(spans):
        parts += [text[at:start], tokens[original]]
        at = end
    return "".join(parts) + text[at:]


def _claim(match: re.Match[str], kind: str, taken: bytearray, spans: list[_Span]) -> None:
    start, end = match.span(1)
    if not any(taken[start:end]):
        taken[start:end] = b"\1" * (end - start)
        spans.append((start, end, kind, match[1]))


def restore(text: str, keys: Mapping[str, str]) -> str:
    """Replace tokens by their original text. A token that a model made up is left as it is."""
    return _TOKEN.sub(lambda match: keys.get(match[1], match[1]), text)


def secrets_in(text: str) -> list[str]:
    """Return the keys, tokens and passwords that a text is seen to hold."""
    patterns = (pattern for kind, pattern in _PATTERNS if kind == "SECRET")
    return [found[1] for pattern in patterns for found in pattern.finditer(text)]


def map_strings(value: Any, change: Callable[[str], str]) -> Any:
    """Return a JSON value with `change` applied to every string in it, keys included."""
    if isinstance(value, dict):
        return {change(key): map_strings(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [map_strings(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
