import sys
from pathlib import Path

from soil.advice import by_field
from soil.columns import SheetError
from soil.sheet import clean


def main(paths):
    samples = []
    for path in paths:
        try:
            result = clean(Path(path).read_bytes())
        except SheetError as error:
            sys.exit(f"{path}: {error}")
        samples += result["samples"]
        for problem in result["problems"]:
            print(f"{path}:{problem['line']}: {problem['reason']}", file=sys.stderr)
    for field, advice in by_field(samples).items():
        print(f"{field}: " + ", ".join(f"{name} {value}" for name, value in advice.items()))


if __name__ == "__main__":
    main(sys.argv[1:])
