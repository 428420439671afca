"""Holds one conversation with an agent that speaks the Agent Client Protocol."""
