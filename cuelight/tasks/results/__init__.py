"""Results: sealed as commits, read as patches, merged into files and carried in backups."""
