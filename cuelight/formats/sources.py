"""What the reader of a pipeline has to hand, whichever format it reads."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cuelight.formats.config import Config
from cuelight.formats.project_files import FileLoader
from cuelight.protocol.definitions import Pipeline


@dataclass(frozen=True)
class Sources:
    config: Config
    loader: FileLoader
    provider: str | None
    """The one that was asked for, in place of each agent's own."""
    env: Mapping[str, str] = field(repr=False)
    add_pipeline: Callable[[Path | None], str]
    """Has another pipeline's file read too, and gives the name that calls it. None is the first."""
    generated: dict[str, Pipeline] = field(default_factory=dict)
    """The pipelines that have no file."""
