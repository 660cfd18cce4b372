import argparse
import json
import sys
from pathlib import Path

from gate.bom import BomError, Product
from gate.expressions import ExpressionError
from gate.notices import leaflet
from gate.verdicts import review


def main():
    parser = argparse.ArgumentParser(prog="gate")
    parser.add_argument("bom", type=Path)
    parser.add_argument("--notices", action="store_true")
    args = parser.parse_args()
    try:
        product = Product.from_json(json.loads(args.bom.read_text()))
        if args.notices:
            print(leaflet(product))
            return 0
        verdicts = review(product)
    except (BomError, ExpressionError) as error:
        return f"{args.bom}: {error}"
    for name, verdict in sorted(verdicts.items()):
        print(f"{verdict:7}{name} {product.components[name].version}")
    return int("block" in verdicts.values())


sys.exit(main())
