"""What all requests have in common. Each is safe to send again after a broken connection."""

import math
import os
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Generic, TypeVar, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from cuelight.protocol.process_limits import BLANK_LIMITS, ProcessLimits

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
        return cls.of(os.getcwd(), None)

    @classmethod
    def of(cls, cwd: str, env: Mapping[str, str] | None, *, has_limits: bool = True) -> "Origin":
        """Return the origin of a caller in `cwd` that has `env`, or else this process's.

        Without `has_limits`, the process's limits are left blank, for `with_limits` to fill in.
        """
        environ = own_environ() if env is None else encode_environ(env)
        limits = ProcessLimits.here().as_variable() if has_limits else BLANK_LIMITS
        return cls(
            cwd=cwd,
            environ=b"\0".join([environ, limits]),
            user_config=_user_config(env) if env is not None else _own_config(environ),
        )

    def with_limits(self) -> "Origin":
        """Return this origin with the limits of this process, if its own were left blank."""
        if not self.environ.endswith(BLANK_LIMITS):
            return self
        environ = self.environ.removesuffix(BLANK_LIMITS) + ProcessLimits.here().as_variable()
        return replace(self, environ=environ)


def parse_environ(environ: bytes) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in os.fsdecode(environ).split("\0")]
    return {name: value for name, _, value in pairs if name}


def deadline(timeout: float | None) -> datetime | None:
    if timeout is None:
        return None
    if not isinstance(timeout, int | float) or math.isnan(timeout):
        raise TypeError(f"timeout takes a number of seconds, not {timeout!r}")
    return datetime.now(UTC) + timedelta(seconds=max(0, min(timeout, 10**9)))


def fresh_key() -> str:
    """Return a random idempotency key, for a caller that gave none."""
    return os.urandom(12).hex()


class Request(Struct, Generic[T_co], frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A request whose reply is a `T_co`."""

    waits: ClassVar[bool] = False
    """Whether the request only waits, and so is dropped when its caller goes away."""
    needs_key: ClassVar[bool] = True
    """Whether its handler needs an idempotency key even from a caller that asks only once."""

    @classmethod
    def reply_type(cls) -> Any:
        return get_args(cls.__orig_bases__[0])[0]  # type: ignore[attr-defined]


def with_key(request: Request[T_co]) -> Request[T_co]:
    """Return the request, with a fresh idempotency key if it takes one and was given none."""
    return request if getattr(request, "key", True) else replace(request, key=fresh_key())


def encode_environ(env: Mapping[str, str]) -> bytes:
    return os.fsencode("\0".join([f"{name}={value}" for name, value in env.items()]))


def _user_config(env: Mapping[str, str] | None) -> str:
    from cuelight.system.folders import config_folder

    return os.path.join(config_folder(env), "config.yaml")


@lru_cache(maxsize=1)
def _own_config(_environ: bytes) -> str:
    """Return this process's config file, which moves only if its environment changes."""
    return _user_config(None)


def own_environ() -> bytes:
    # `os.environb.items()` makes three calls for each variable. A test holds this to what it gives.
    return b"\0".join(map(b"=".join, os.environb._data.items()))  # type: ignore[attr-defined]
