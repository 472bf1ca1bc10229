"""Web Push: calling a player back to a table, through their browser's push service."""
