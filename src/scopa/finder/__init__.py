"""Finding a family's rules by asking how it plays."""
