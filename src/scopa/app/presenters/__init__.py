"""From the game's objects to replies. A presenter is handed all that it shows."""
