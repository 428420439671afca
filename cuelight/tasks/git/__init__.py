"""Trees, commits, merges and patches, made without touching an index or a branch."""
