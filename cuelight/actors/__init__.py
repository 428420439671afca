"""The actors, one a file, with the runtime and the supervision that they stand on."""
