import argparse
import os
import sys
from pathlib import Path

from scope.options import ConfigError
from scope.settings import resolve
from scope.sources import read_files

parser = argparse.ArgumentParser(prog="scope")
parser.add_argument("--conf", type=Path, default=Path("conf"))
parser.add_argument("--profile")
parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
parser.add_argument("--explain", action="store_true")
arguments = parser.parse_args()
try:
    settings = resolve(read_files(arguments.conf), os.environ, arguments.set, arguments.profile)
except ConfigError as error:
    sys.exit(str(error))
for name, setting in settings.items():
    print(f"{name} = {setting.value}" + (f"  ({setting.source})" if arguments.explain else ""))
