"""The engine's SQL."""
