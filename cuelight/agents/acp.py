"""Any agent that speaks the Agent Client Protocol. Cuelight's runner is its client."""

from cuelight.agents.api import RunnerMeter
from cuelight.agents.product import Product


class AcpAgent(Product):
    name = "acp"
    modes = ("headless",)
    meter = RunnerMeter
