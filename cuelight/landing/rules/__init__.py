"""Pure decisions about landing."""
