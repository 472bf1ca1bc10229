"""The rules again, on bitboards."""
