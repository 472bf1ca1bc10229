"""The tables that one process holds in memory, kept in step with the store."""
