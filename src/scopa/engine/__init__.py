"""The rules of Scopa: immutable, with no input or output, on the standard library alone."""
