"""How each kind of stage is carried out."""

from collections.abc import Callable
from typing import Any

from cuelight.protocol.attempts import Attempt
from cuelight.protocol.definitions import Command, Headless, Pane
from cuelight.stages.command import CommandStage
from cuelight.stages.headless import HeadlessStage
from cuelight.stages.pane import PaneStage
from cuelight.stages.seam import Site, StageKind

_KINDS: dict[type, Callable[[Attempt, Any, Site], StageKind]] = {
    Command: CommandStage,
    Headless: HeadlessStage,
    Pane: PaneStage,
}


def kind_for(attempt: Attempt, site: Site) -> StageKind:
    return _KINDS[type(attempt.stage.work)](attempt, attempt.stage.work, site)
