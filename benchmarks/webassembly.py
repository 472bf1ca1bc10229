"""The champion under Pyodide in Node, beside the native one: python -m benchmarks.webassembly

It needs the `site` extra.
"""

import argparse
import sys

from tests.kernel import hosts

LEAST_AGREEMENT, MOST_TIME = 0.995, 4


def compare(positions: int) -> bool:
    """Print how the two champions compare, and tell whether that meets the targets."""
    here, there = (
        run(positions, "champion")["champion"] for run in (hosts.native, hosts.webassembly)
    )
    same = sum(ours == theirs for ours, theirs in zip(here["moves"], there["moves"], strict=True))
    ratio = there["seconds"] / here["seconds"]
    print(f"The native move in {same} of {positions} positions")
    print(
        f"CPU time: {there['seconds']:.1f} s against {here['seconds']:.1f} s, or {ratio:.2f} times"
    )
    return same >= LEAST_AGREEMENT * positions and ratio <= MOST_TIME


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=2000)
    sys.exit(not compare(parser.parse_args().positions))


if __name__ == "__main__":
    main()
