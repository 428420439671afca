"""The decisions, as pure functions of state, evidence and time: no I/O and no asyncio."""
