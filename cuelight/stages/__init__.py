"""How each kind of stage is carried out."""

from collections.abc import Callable
from typing import Any

from cuelight.protocol import definitions
from cuelight.protocol.attempts import Attempt
from cuelight.protocol.questions import Ask
from cuelight.rules.pools import is_remote
from cuelight.stages.acp import AcpStage
from cuelight.stages.ask import AskStage
from cuelight.stages.call import CallStage
from cuelight.stages.command import CommandStage
from cuelight.stages.headless import HeadlessStage
from cuelight.stages.map import MapStage
from cuelight.stages.model import ModelStage
from cuelight.stages.pane import PaneStage
from cuelight.stages.remote import RemoteStage
from cuelight.stages.script import ScriptStage
from cuelight.stages.seam import Site, StageKind
from cuelight.stages.startup import StartupStage
from cuelight.stages.unrunnable import UnrunnableStage
from cuelight.stages.uses import UsesStage
from cuelight.tasks.stages.checkout import CheckoutStage
from cuelight.tasks.stages.seal import SealStage
from cuelight.tasks.stages.teardown import TeardownStage

_KINDS: dict[type, Callable[[Attempt, Any, Site], StageKind]] = {
    definitions.Command: CommandStage,
    definitions.Script: ScriptStage,
    definitions.Headless: HeadlessStage,
    definitions.Acp: AcpStage,
    definitions.Pane: PaneStage,
    definitions.Model: ModelStage,
    definitions.Call: CallStage,
    definitions.Map: MapStage,
    definitions.Uses: UsesStage,
    Ask: AskStage,
    definitions.Startup: StartupStage,
    definitions.Checkout: CheckoutStage,
    definitions.Seal: SealStage,
    definitions.Teardown: TeardownStage,
    definitions.Unrunnable: UnrunnableStage,
}


def kind_for(attempt: Attempt, site: Site) -> StageKind:
    if is_remote(attempt.stage, site.run.snapshot):
        return RemoteStage(attempt, site)
    return _KINDS[type(attempt.stage.work)](attempt, attempt.stage.work, site)
