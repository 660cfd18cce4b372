"""Build the sandbox's images ahead of their first use."""

import argparse
import sys

from runner.errors import JobError, UserError
from runner.sandbox import Software, build_images


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m runner.sandbox", description=__doc__)
    parser.add_argument("--image", help="an image to start from, in place of Debian slim")
    parser.add_argument("--packages", nargs="+", default=[], help="more Debian packages")
    arguments = parser.parse_args()
    try:
        print(*build_images(Software(arguments.image, tuple(arguments.packages))), sep="\n")
    except (UserError, JobError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
