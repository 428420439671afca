"""The engine: runs, their stages, questions and contracts. It imports no feature."""
