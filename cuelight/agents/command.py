"""Any command as an agent: the prompt goes to its stdin, and its stdout is the reply."""

from cuelight.agents.product import Product


class PlainCommand(Product):
    name = "command"
    modes = ("headless",)
