"""The decisions about sessions, as pure functions of state, evidence and time."""
