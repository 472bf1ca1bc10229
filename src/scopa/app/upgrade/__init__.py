"""From what 1.0 and 1.1 stored, on a server or on a phone, to players and results."""
