"""The SQLite store: its schema, its migrations and all SQL."""
