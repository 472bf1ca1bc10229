"""`python -m scopa`."""

from scopa.cli import main

if __name__ == "__main__":
    main()
