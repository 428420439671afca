"""A project whose pipeline builds, tests and reviews, and a second agent to compete with."""

import sys

from tests.rig.shop import Shop, numbered

CART = '''"""The cart."""


def total(items):
    prices = [item.price for item in items]
    return sum(prices)
'''
_TEST = """import os, unittest
class T(unittest.TestCase):
    def test_one(self): pass
    def test_two(self): self.assertFalse(os.path.exists("broken"))
"""
# Each runs the last `DO:` line of its prompt, in which $WHO is its name.
_BUILDER = """
own="$HOME/prompt.$$"; WHO=$0
cat > "$own"; cat "$own" > "$HOME/prompt"
line=$(sed -n 's/.*DO: //p' "$own" | tail -1); rm "$own"
eval "$line" >&2 </dev/null &&
echo '{"summary": "The **discount** now comes before tax."}'
"""
_REVIEWER = """cat > /dev/null; echo '{"verdict": "approved", "summary": "Rounding is kept."}'"""


def shop_with_reviewers(box):
    shop = Shop(box)
    agents = {name: {"command": ["sh", "-c", _BUILDER, name]} for name in ("ann", "bob", "cy")}
    agents["critic"] = {"command": ["sh", "-c", _REVIEWER]}
    shop.config(agents=agents, land={"check": "true"})
    gate = {"accept_if": 'output.verdict == "approved"'}
    stages = [
        {"name": "build", "agent": "ann", "prompt": "{{ input }}"},
        {"name": "test", "run": f"{sys.executable} -B -m unittest", "on_failure": "reject"},
        {"name": "review", "agent": "critic", "prompt": "Review.", "contract": gate},
    ]
    box.pipeline({"group": "implement", "stages": stages})
    shop.commit({"cart.py": CART, "test_cart.py": _TEST, "f": numbered()})
    return shop


def prompt(shop):
    """Return what the builder was told last."""
    return shop.box.read(shop.box.root / "prompt")
