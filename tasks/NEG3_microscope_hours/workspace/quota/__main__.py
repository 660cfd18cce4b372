import sys

from quota.allot import allot
from quota.logs import LogError


def notice(result):
    yield f"{'Group':<12}{'Claim':>7}{'Quota':>7}"
    for group, hours in sorted(result["quotas"].items()):
        yield f"{group:<12}{result['claims'][group]:>7}{hours:>7}"
    yield f"Open to all: {result['open_pool']} hours"


if __name__ == "__main__":
    try:
        print("\n".join(notice(allot(sys.argv[1]))))
    except LogError as error:
        sys.exit(f"error: {error}")
