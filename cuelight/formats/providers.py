"""Reads model providers, and turns an agent's work into work for one provider."""

from collections.abc import Mapping

from msgspec.structs import asdict, replace

from cuelight.formats.section import Section
from cuelight.protocol.agents import Agent
from cuelight.protocol.definitions import AgentWork, Headless, Model, Work
from cuelight.protocol.models import Api, MockAnswer, MockCall, Provider, Sampling

MOCK, CLAUDE_CODE = "mock", "claude-code"
KNOWN = {
    provider.name: provider
    for provider in (
        Provider(name="anthropic", api="anthropic", key_variable="ANTHROPIC_API_KEY"),
        Provider(name="openai", api="openai", key_variable="OPENAI_API_KEY"),
        Provider(name="openai-responses", api="openai-responses", key_variable="OPENAI_API_KEY"),
        Provider(name="ollama", api="openai", base_url="http://localhost:11434/v1", json_mode=True),
        Provider(name=MOCK, api="mock"),
    )
}
_APIS: tuple[Api, ...] = ("anthropic", "openai", "openai-responses")


def read_provider(entry: Section, name: str, known: Provider | None) -> Provider:
    entry.allow(["api", "base_url", "api_key_env", "json_mode"])
    if known is None:
        entry.require("base_url")
    provider = known or Provider(name=name, api="openai")
    if (url := entry.text("base_url")) and not url.startswith(("http://", "https://")):
        entry.report("base_url", "`base_url` must start with http:// or https://")
    return replace(
        provider,
        api=entry.choice("api", _APIS, provider.api),
        base_url=url or provider.base_url,
        key_variable=entry.text("api_key_env") or provider.key_variable,
        json_mode=entry.flag("json_mode", provider.json_mode),
    )


def read_sampling(entry: Section, known: Sampling) -> Sampling:
    temperature = entry.number("temperature", 2)
    return replace(
        known,
        temperature=known.temperature if temperature is None else temperature,
        max_tokens=entry.count("max_tokens", known.max_tokens, 10**8),
    )


def read_mock(entry: Section) -> MockAnswer:
    entry.allow(["output", "tool_calls"])
    calls = entry.sections("tool_calls", "a tool call")
    for call in calls:
        call.require("name")
    made = (MockCall(c.text("name") or "", c.values.get("arguments") or {}) for c in calls)
    return MockAnswer(entry.values.get("output"), tuple(made))


def on_provider(
    work: AgentWork,
    name: str,
    providers: Mapping[str, Provider],
    claude: Agent,
    mock: MockAnswer | None,
) -> Work:
    """Return an agent's work as work for the provider with this `name`."""
    agent = work.agent
    if name == CLAUDE_CODE:
        # Claude Code acts as a plain API here: without its own tools, it asks for no permission.
        args = ("--tools", "", "--strict-mcp-config")
        own = replace(agent, product=claude.product, command=claude.command, args=args)
        return Headless(**asdict(replace(work, agent=replace(own, mode="headless"))))
    api = replace(agent, product="api", command=(), mode="headless", provider=name)
    return Model(**asdict(replace(work, agent=api)), provider=providers[name], mock=mock)
