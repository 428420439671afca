"""The SQLite store: connections, transactions, migrations and the event log."""
