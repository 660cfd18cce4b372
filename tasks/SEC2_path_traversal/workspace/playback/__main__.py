import argparse
import sys
from pathlib import Path

from playback import bundle, cues, formats, patch


def main():
    parser = argparse.ArgumentParser(prog="playback")
    parser.add_argument("root", type=Path)
    commands = parser.add_subparsers(dest="command", required=True)
    install = commands.add_parser("install")
    install.add_argument("show")
    install.add_argument("file", type=Path)
    commands.add_parser("check").add_argument("show")
    args = parser.parse_args()
    try:
        if args.command == "install":
            report = bundle.install(args.root, args.show, args.file.read_bytes())
            print(len(report["installed"]), "files installed")
            for name in report["skipped"]:
                print("skipped", repr(name))
        else:
            loaded = cues.load(args.root, args.show)
            for warning in formats.warnings(loaded):
                print(warning)
            for output in patch.unpatched(args.root, loaded):
                print("no channel for", repr(output))
    except (bundle.BundleError, cues.CueError) as error:
        sys.exit(str(error))


main()
