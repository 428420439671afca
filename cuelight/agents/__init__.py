"""All that is known about each agent product, in one place per product."""

from cuelight.agents.claude import Claude
from cuelight.agents.codex import Codex
from cuelight.agents.gemini import Gemini
from cuelight.agents.generic import AcpAgent, Described, ModelApi, PlainCommand
from cuelight.agents.opencode import Opencode
from cuelight.agents.product import Product
from cuelight.protocol.agents import Agent

PRODUCTS: dict[str, type[Product]] = {
    product.name: product
    for product in (Claude, Codex, Gemini, Opencode, Described, PlainCommand, AcpAgent, ModelApi)
}
TRAITS = {name: product.traits() for name, product in PRODUCTS.items()}


def product_of(agent: Agent) -> Product:
    return PRODUCTS[agent.product](agent)
