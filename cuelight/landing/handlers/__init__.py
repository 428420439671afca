"""The requests about landing."""
