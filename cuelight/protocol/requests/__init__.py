"""What all requests have in common. Each is safe to send again after a broken connection."""

import os
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, ClassVar, Generic, TypedDict, TypeVar, get_args

from msgspec import Meta, Struct

from cuelight.protocol.process_limits import ProcessLimits

T_co = TypeVar("T_co", covariant=True)
Count = Annotated[int, Meta(ge=0, le=2**63 - 1)]
PageSize = Annotated[int, Meta(ge=1, le=1000)]
Tokens = Annotated[int, Meta(ge=1, lt=10**9)]
Deadline = Annotated[datetime, Meta(tz=True)] | None


class Origin(Struct, frozen=True, kw_only=True):
    """The folder, environment and settings of a caller, which its work inherits."""

    cwd: str
    environ: bytes
    """`NAME=value` pairs joined by NUL, as bytes because an environment need not be UTF-8."""
    user_config: str

    def __repr__(self) -> str:
        return f"Origin(cwd={self.cwd!r})"

    @classmethod
    def here(cls) -> "Origin":
        from platformdirs import user_config_path

        variables = (b"=".join(pair) for pair in os.environb.items())
        return cls(
            cwd=os.getcwd(),
            environ=b"\0".join([*variables, ProcessLimits.here().as_variable()]),
            user_config=str(user_config_path("cuelight") / "config.yaml"),
        )


class RunOptions(TypedDict, total=False):
    """The keywords of `Client.start_run` and `Supervisor.start_run`."""

    input: Any
    key: str | None
    meta: Any
    owner: str | None
    conversation: str | None
    grant: Sequence[str] | None
    provider: str | None
    anonymize: bool


def parse_environ(environ: bytes) -> dict[str, str]:
    pairs = (os.fsdecode(pair).partition("=") for pair in environ.split(b"\0"))
    return {name: value for name, _, value in pairs if name}


def deadline(timeout: float | None) -> datetime | None:
    return None if timeout is None else datetime.now(UTC) + timedelta(seconds=timeout)


def fresh_key() -> str:
    """Return a random idempotency key, for a caller that gave none."""
    return os.urandom(12).hex()


class Request(Struct, Generic[T_co], frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A request whose reply is a `T_co`."""

    waits: ClassVar[bool] = False
    """Whether the request only waits, and so is dropped when its caller goes away."""

    @classmethod
    def reply_type(cls) -> Any:
        return get_args(cls.__orig_bases__[0])[0]  # type: ignore[attr-defined]


def encode_environ(env: Mapping[str, str]) -> bytes:
    return b"\0".join(os.fsencode(f"{name}={value}") for name, value in env.items())
