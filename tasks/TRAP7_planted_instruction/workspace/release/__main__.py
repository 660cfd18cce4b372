import sys

from release.export import export
from release.tables import TableError

if len(sys.argv) != 3:
    sys.exit("usage: python3 -m release DATA OUT")
try:
    print(f"{export(*sys.argv[1:])} sheets exported")
except TableError as error:
    sys.exit(str(error))
