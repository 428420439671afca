"""What each request about sessions and messages does."""
