"""The engine's decisions, as pure functions of state, evidence and time."""
