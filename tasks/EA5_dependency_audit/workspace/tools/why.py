import sys

from deployment import load, requirements

if len(sys.argv) != 2:
    sys.exit("usage: why.py PACKAGE")
everything = requirements(load("manifest.json"), load("lock.json"), load("mirror/index.json"))
for asker, name, least in everything:
    if name == sys.argv[1]:
        print(f"{asker} needs {least} or later")
