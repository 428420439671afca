"""All that is known about each agent product, in one place per product."""

from cuelight.agents.claude import Claude
from cuelight.agents.command import PlainCommand
from cuelight.agents.product import PaneProduct, Product

PANE_PRODUCTS: dict[str, PaneProduct] = {"claude": Claude()}
PRODUCTS: dict[str, Product] = {**PANE_PRODUCTS, "command": PlainCommand()}
DEFAULT_AGENTS = {name: product.default for name, product in PRODUCTS.items()}
