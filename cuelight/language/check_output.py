"""Finds how many tests passed in what a check printed."""

import re
from collections import Counter
from collections.abc import Iterator

from cuelight.language.text import printable

_MAX_LINE_CHARS = 300
_MEANINGS = {
    **dict.fromkeys(["passed", "passing", "pass", "xpassed"], "passed"),
    **dict.fromkeys(["failed", "failing", "fail", "error", "errors", "failures"], "failed"),
    **dict.fromkeys(["skipped", "skip", "ignored", "pending", "todo"], "skipped"),
    **dict.fromkeys(["xfailed", "xfail", "expected failures"], "expected to fail"),
}
_COUNT_FIRST = re.compile(
    r"""=*\ ?\d+\ [a-z ]+(,\ \d+\ [a-z ]+)*\ in\ [\d.]+s\b.*   # pytest
    | Tests:\ +\d+\ .*\ total                                  # jest
    | Tests\ +\d+\ .*\(\d+\)                                   # vitest
    | test\ result:\ \w+\.\ \d+\ passed;.*                     # cargo, once for each target
    | Summary\ \[.*\]\ \d+\ tests?\ run:.*                     # cargo nextest
    | \d+\ (passing\ \(\w+\)|pending|failing)                  # mocha
    """,
    re.VERBOSE,
)
_COUNT_LAST = re.compile(r"[#\u2139] (\w+):? +(\d+)")  # node --test, and automake's `make check`
_UNITTEST = re.compile(r"^Ran (\d+) tests? in \S+\n+(?:OK|FAILED|NO TESTS RAN)(.*)", re.MULTILINE)
_GO_TEST = re.compile(r"^--- (PASS|FAIL|SKIP): ", re.MULTILINE)
_GO_PACKAGE = re.compile(r"^ok +\t\S+\t(?!.*\[no tests to run\])", re.MULTILINE)


def summary(output: str) -> str | None:
    """Return words such as `297 passed, 2 skipped`, or None if no test runner is recognised.

    The counts of several runners are added up, since `make test` may start any number.
    """
    text, totals = printable(output), Counter[str]()
    for word, count in _counts(text):
        totals[_MEANINGS.get(word.lower(), "")] += count
    parts = [f"{totals[w]:,} {w}" for w in dict.fromkeys(_MEANINGS.values()) if totals[w]]
    if not _GO_TEST.search(text) and (packages := len(_GO_PACKAGE.findall(text))):
        parts.append(f"{packages:,} package{'s' * (packages > 1)} passed")
    if not parts and (totals or re.search(r"^=* ?no tests ran in ", text, re.MULTILINE)):
        return "no tests ran"
    return ", ".join(parts) or None


def _counts(text: str) -> Iterator[tuple[str, int]]:
    for line in (each.strip() for each in text.split("\n") if len(each) <= _MAX_LINE_CHARS):
        if _COUNT_FIRST.fullmatch(line):
            found = re.findall(r"(\d+) ([a-z]+)", line)
            yield from ((word, int(count)) for count, word in found if word in _MEANINGS)
        elif (last := _COUNT_LAST.fullmatch(line)) and last[1].lower() in _MEANINGS:
            yield last[1], int(last[2])
    for ran, details in _UNITTEST.findall(text):
        others = [(word, int(n)) for word, n in re.findall(r"(\w[a-z ]*)=(\d{1,9})", details)]
        yield "passed", max(0, int(ran[:9]) - sum(count for _, count in others))
        yield from others
    yield from ((word, 1) for word in _GO_TEST.findall(text))
