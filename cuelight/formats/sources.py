"""What every pipeline reader is given, whichever format it reads."""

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
    folder: Path
    """The project's `.cuelight` folder."""
    provider: str | None
    """The provider given with `--provider`, which replaces each agent's own."""
    env: Mapping[str, str] = field(repr=False)
    add_pipeline: Callable[[Path | None], str]
    """Queues another pipeline's file to be read, and returns its name. A mapping has no file."""
    generated: dict[str, Pipeline] = field(default_factory=dict)
    """The pipelines that readers have made up, such as those for workers."""
