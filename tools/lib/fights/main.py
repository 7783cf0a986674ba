"""Measures the fights on Normal. The exit status is 1 if a target is missed."""

import argparse
import sys

import crowds
import duels


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/fights", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    duel = commands.add_parser("duels", help="the champions' duels")
    duel.add_argument("names", nargs="*", default=duels.DUELS, help=", ".join(duels.DUELS))
    duel.add_argument("--loops", type=int, default=200, help="how many blind loops to try")
    crowd = commands.add_parser("crowds", help="the locked fights of the campaign, and its pace")
    crowd.add_argument("level", nargs="?", help="only this level's")
    for command in (duel, crowd):
        command.add_argument("--seeds", type=int, default=20, help="seeds 1 to this are played")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds must be at least 1")

    misses = (duels.report(options.names, options.seeds, options.loops)
              if options.command == "duels" else crowds.report(options.level, options.seeds))
    for miss in misses:
        print(miss, file=sys.stderr)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
