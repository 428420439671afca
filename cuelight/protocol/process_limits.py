"""A caller's umask, niceness and resource limits, which travel in its environment to its work."""

import os
import re
import resource
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Self

import msgspec
from msgspec import Struct

from cuelight.protocol import codec

VARIABLE = "CUELIGHT_LIMITS"
BLANK_LIMITS = f"{VARIABLE}=".encode()

# Maps each `ulimit` option to its resource, and to the size of the option's unit.
_RESOURCES = {
    "c": (resource.RLIMIT_CORE, 512),
    "d": (resource.RLIMIT_DATA, 1024),
    "f": (resource.RLIMIT_FSIZE, 512),
    "l": (resource.RLIMIT_MEMLOCK, 1024),
    "n": (resource.RLIMIT_NOFILE, 1),
    "s": (resource.RLIMIT_STACK, 1024),
    "t": (resource.RLIMIT_CPU, 1),
    "u": (resource.RLIMIT_NPROC, 1),
    "v": (resource.RLIMIT_AS, 1024),
}
_UNLIMITED = 2**63 - 1
_UMASK = re.compile(rb"\nUmask:\s*(\d+)\n")


class ProcessLimits(Struct, frozen=True):
    umask: int
    niceness: int
    resources: dict[str, tuple[int, int]]
    """The soft and the hard limit of each resource, by its `ulimit` option."""

    @classmethod
    def here(cls) -> Self:
        return cls(_umask(), os.getpriority(os.PRIO_PROCESS, 0), _resources())

    @classmethod
    def of(cls, env: Mapping[str, str]) -> Self | None:
        with suppress(KeyError, msgspec.DecodeError):
            return msgspec.json.decode(os.fsencode(env[VARIABLE]), type=cls)
        return None

    def as_variable(self) -> bytes:
        return BLANK_LIMITS + codec.encode(self)

    def exceed_our_own(self) -> bool:
        """Tell whether these allow more than this process could give to a child."""
        own = _resources()
        is_larger = (soft > own[o][1] for o, (soft, _) in self.resources.items() if o in own)
        return self.niceness < os.getpriority(os.PRIO_PROCESS, 0) or any(is_larger)

    def as_shell(self, *, for_a_child: bool) -> str:
        """Return shell commands that set these limits. For a child, inherited ones are skipped."""
        commands = [f"umask {self.umask & 0o777:03o}", *self._ulimits(for_a_child)]
        if self.niceness != os.getpriority(os.PRIO_PROCESS, 0):
            commands.append(f"command -p renice {self.niceness:+d} -p $$")
        return f"{{ {'; '.join(commands)}; }} >/dev/null 2>&1"

    def _ulimits(self, for_a_child: bool) -> Iterator[str]:
        for option, own in _resources().items():
            if (wanted := self.resources.get(option)) and not (for_a_child and wanted == own):
                unit = _RESOURCES[option][1]
                soft, hard = ("unlimited" if n == _UNLIMITED else n // unit for n in wanted)
                for each in "up" if option == "u" else option:  # The `-u` of bash is dash's `-p`.
                    # The soft limit may never pass the hard one, whichever way both move.
                    for kind, value in (("S", soft), ("H", hard), ("S", soft)):
                        yield f"ulimit -{kind}{each} {value}"


def _resources() -> dict[str, tuple[int, int]]:
    found = {}
    for option, (number, _) in _RESOURCES.items():
        soft, hard = resource.getrlimit(number)
        found[option] = _UNLIMITED if soft < 0 else soft, _UNLIMITED if hard < 0 else hard
    return found


def _umask() -> int:
    """Read the umask. Only Linux can without setting it, which other threads would notice."""
    with suppress(OSError), open("/proc/self/status", "rb", buffering=0) as status:
        if found := _UMASK.search(status.read(256)):
            return int(found[1], 8)
    os.umask(umask := os.umask(0o077))
    return umask
