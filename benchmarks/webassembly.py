"""The champion under Pyodide in Node, beside the native one: python -m benchmarks.webassembly

It needs the `site` extra.
"""

import argparse
import sys

from tests.kernel import hosts

LEAST_AGREEMENT, MOST_TIME = 0.995, 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=2000)
    positions = parser.parse_args().positions
    here, there = (
        run(positions, "champion")["champion"] for run in (hosts.native, hosts.webassembly)
    )
    same = sum(ours == theirs for ours, theirs in zip(here["moves"], there["moves"], strict=True))
    ratio = there["seconds"] / here["seconds"]
    print(f"The native move in {same} of {positions} positions")
    print(
        f"CPU time: {there['seconds']:.1f} s against {here['seconds']:.1f} s, or {ratio:.2f} times"
    )
    sys.exit(same < LEAST_AGREEMENT * positions or ratio > MOST_TIME)


if __name__ == "__main__":
    main()
