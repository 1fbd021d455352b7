"""The service's Storage, in SQLite."""
