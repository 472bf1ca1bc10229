"""A player's data as a whole: its backup file, and erasing it."""
