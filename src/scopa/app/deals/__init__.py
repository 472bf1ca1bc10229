"""Any position and any deal: typed, entered move by move, or brought by a link."""
