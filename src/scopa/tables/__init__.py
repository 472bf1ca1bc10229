"""The one authority over live games. It is handed a store and bots, and knows no transport."""
