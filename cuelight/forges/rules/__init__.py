"""Pure decisions about pull requests and issues."""
