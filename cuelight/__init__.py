"""Cuelight, a local supervisor for coding agents."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cuelight.client import Client
    from cuelight.protocol.errors import CuelightError
    from cuelight.supervisor import Supervisor

__all__ = ["Client", "CuelightError", "Supervisor"]

# Loaded on first use, so that the CLI does not pay for asyncio and the actors.
_MODULES = {"Client": "client", "CuelightError": "protocol.errors", "Supervisor": "supervisor"}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'cuelight' has no attribute {name!r}")
    return getattr(import_module(f"cuelight.{_MODULES[name]}"), name)
