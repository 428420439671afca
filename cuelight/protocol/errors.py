"""The errors that users see: what was wrong, where, and what to try next."""

import errno
from collections.abc import Iterable
from typing import Literal, NoReturn

from msgspec import Struct

Code = Literal[
    "usage",
    "invalid_file",
    "not_found",
    "conflict",
    "forbidden",
    "unauthorized",
    "too_large",
    "at_capacity",
    "over_budget",
    "unavailable",
    "bad_request",
    "protocol_mismatch",
    "socket_denied",
    "already_running",
    "shutting_down",
    "too_limited",
    "timed_out",
    "store_newer",
    "store_damaged",
    "store_failed",
    "internal",
]


class Fault(Struct, frozen=True):
    """One mistake in a file that a user wrote."""

    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{where}: {self.message}"


class Problem(Struct, frozen=True, omit_defaults=True):
    """A `CuelightError` as it travels and as `--json` prints it."""

    code: Code
    message: str
    hint: str | None
    faults: tuple[Fault, ...] = ()


class CuelightError(Exception):
    """A request that Cuelight refused or could not carry out."""

    def __init__(
        self, code: Code, message: str, hint: str | None = None, faults: tuple[Fault, ...] = ()
    ) -> None:
        super().__init__(code, message, hint, faults)
        self.code = code
        self.message = message
        self.hint = hint
        self.faults = faults

    def __str__(self) -> str:
        return self.message

    @property
    def problem(self) -> Problem:
        return Problem(self.code, self.message, self.hint, self.faults)

    @classmethod
    def of(cls, problem: Problem) -> "CuelightError":
        return cls(problem.code, problem.message, problem.hint, problem.faults)


def not_found(noun: str, name: str, listing: str) -> NoReturn:
    """Refuse an id or a name that is not known. `listing` is the command that shows the known."""
    hint = f"`cuelight {listing}` lists them."
    raise CuelightError("not_found", f"there is no {noun} `{name}`", hint)


def store_failed(path: object, cause: object) -> CuelightError:
    hint = (
        "Check that the disk has room, that the file is yours to write, and that no other program "
        "has locked it. Then try again: work under way goes on by itself."
    )
    return CuelightError("store_failed", f"cannot use {path}: {cause}", hint)


def outage(error: BaseException | None) -> CuelightError | None:
    """Return the refusal to give if `error` is a lack of disk space or descriptors, not a bug."""
    match error:
        case CuelightError(code="store_failed"):
            return error
        case OSError(errno=errno.ENOSPC | errno.EDQUOT | errno.EROFS):
            return store_failed(error.filename or "the disk", error.strerror)
        case OSError(errno=errno.EMFILE | errno.ENFILE):
            hint = "Try again. Work under way continues by itself."
            return CuelightError("store_failed", "the supervisor has too many files open", hint)
    return None


def invalid_file(faults: Iterable[Fault]) -> CuelightError:
    ordered = tuple(sorted(set(faults), key=lambda f: (f.file, f.line or 0, f.message)))
    return CuelightError("invalid_file", "\n".join(map(str, ordered)), None, ordered)


def suggest(word: str, known: Iterable[str]) -> str:
    """Return the end of a sentence about an unknown `word`: "; did you mean…", or the choices."""
    from difflib import get_close_matches

    choices = sorted(known)
    if nearest := get_close_matches(word.lower(), choices, n=1):
        return f"; did you mean `{nearest[0]}`?"
    return f"; expected one of: {', '.join(choices)}" if choices else ""
