"""The commands: thin doors onto the table of requests."""
