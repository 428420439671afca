"""What each request about runs and questions does."""
