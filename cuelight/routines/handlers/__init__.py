"""What each request about routines does."""
