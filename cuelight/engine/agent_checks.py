"""Checks that a run's agents are installed and usable, before any work is paid for."""

from collections.abc import Iterator, Mapping
from importlib.util import find_spec

from msgspec.structs import replace

from cuelight.agents import receipts
from cuelight.agents.projects import project_of
from cuelight.drivers import temporal
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules import remote
from cuelight.protocol import definitions, names
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.sessions.panes.launch import check_installed


def _stages_to_run(snapshot: definitions.Snapshot) -> Iterator[definitions.Stage]:
    replaced = {names.pipeline_for(name) for name in snapshot.workers}
    pipelines = (pipeline for name, pipeline in snapshot.pipelines.items() if name not in replaced)
    stages = (stage for pipeline in pipelines for stage in definitions.stages_of(pipeline))
    return (stage for stage in stages if not remote.is_remote(stage, snapshot))


async def with_upgrades_noted(
    snapshot: definitions.Snapshot, origin: Origin
) -> definitions.Snapshot:
    works, warnings = (stage.work for stage in _stages_to_run(snapshot)), list(snapshot.warnings)
    for agent in dict.fromkeys(
        work.agent for work in works if isinstance(work, definitions.Headless | definitions.Acp)
    ):
        env = parse_environ(origin.environ)
        upgrade = await in_thread(receipts.check, agent, origin.user_config, origin.cwd, env)
        warnings += [upgrade] if upgrade and upgrade not in warnings else []
    return replace(snapshot, warnings=tuple(warnings))


def check(
    snapshot: definitions.Snapshot, user_config: str, cwd: str, env: Mapping[str, str]
) -> None:
    """Raise if an agent or provider that the run needs on this machine cannot be used."""
    if snapshot.pooling:
        temporal.check_installed()
    for stage in _stages_to_run(snapshot):
        if isinstance(stage.work, definitions.Model):
            _check_provider(stage.work, env, is_certain=stage.condition is None)
        elif isinstance(stage.work, definitions.AgentWork):
            check_installed(stage.work.agent, cwd, env)
            receipts.check(stage.work.agent, user_config, cwd, env)


def _check_provider(work: definitions.Model, env: Mapping[str, str], *, is_certain: bool) -> None:
    provider = work.provider
    cannot = f"the agent `{work.agent.name}` cannot use {provider.name}"
    if provider.api != "mock" and not find_spec(sdk := provider.api.partition("-")[0]):
        hint = (
            "Install Cuelight again with its `api` extra: in its clone, "
            "run `pipx install --force '.[api]'` or `pip install '.[api]'`."
        )
        raise CuelightError("unavailable", f"{cannot}: `{sdk}` is not installed", hint)
    if is_certain and provider.key_variable and not env.get(provider.key_variable):
        raise CuelightError("unavailable", f"{cannot}: {provider.missing_key_message}")


def checked_environment(
    snapshot: definitions.Snapshot, origin: Origin, cwd: str
) -> Mapping[str, str]:
    """Return a run's environment, after checking that its agents can be started there."""
    env = project_of(origin).environment(snapshot, parse_environ(origin.environ))
    check(snapshot, origin.user_config, cwd, env)
    return env
