"""The requests about pull requests and issues."""
