"""The database: SQLite or PostgreSQL, with the same code and the same migrations."""
