"""For tests, Cuelight's own and an embedder's: a stand-in agent, and a clock to move by hand."""

from cuelight.testing.clock import ManualClock
from cuelight.testing.script import stand_in

__all__ = ["ManualClock", "stand_in"]
