"""The verbs of `Client`, `AsyncClient` and `Supervisor`, each written once for all three."""
