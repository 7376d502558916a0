"""The `tableside` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from tableside import InputError

from .commands import add_commands
from .printing.command import add_commands as add_printing
from .serving.folders import bundled_lessons, lesson_folder, writable_copy
from .starting.command import add_commands as add_starting


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {_one_line(message)} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    try:
        try:
            args = _parser().parse_args(words)
            status: int = args.run(args)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except (InputError, OSError) as error:
        print(f"tableside: {_one_line(_cause(error))}", file=sys.stderr)
        return 2
    return status


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="tableside", description="Learn table games by playing each rule. With no command: serve."
    )
    parser.add_argument("--version", action="version", version=f"tableside {version('tableside')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, run, port, summary in (
        ("serve", _serve, 8866, "open the courses in a browser"),
        ("lab", _lab, 8888, "open the notebooks in JupyterLab, to change and run them"),
        ("class", _class, 8867, "host a class on the local network"),
    ):
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument(
            "dir", nargs="?", type=Path, metavar="DIR", help="a lesson folder (default: the bundled courses)"
        )
        command.add_argument(
            "--port", type=_port, default=port, help=f"default {port}; if it is taken, the next that is free"
        )
        command.add_argument("--no-browser", action="store_true", help="only print the address")
        command.set_defaults(run=run)
    hosting = commands.choices["class"]
    hosting.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all)")
    hosting.add_argument(
        "--data", type=Path, metavar="DIR", help="where classes are kept (default: your user's data folder)"
    )
    for add in (add_starting, add_commands, add_printing):
        add(commands)
    return parser


def _serve(args: argparse.Namespace) -> int:
    folder = lesson_folder(args.dir)
    from .serving.site import Site  # Voila takes a second to import

    site = Site(root_dir=str(folder), port=args.port, open_browser=not args.no_browser)
    site.initialize([])
    site.start()
    return 0


def _lab(args: argparse.Namespace) -> int:
    folder = lesson_folder(args.dir)
    if args.dir is None or not os.access(folder, os.W_OK):
        name = "lessons" if args.dir is None or folder == bundled_lessons() else args.dir.resolve().name
        folder = writable_copy(folder, Path.home() / f"tableside-{name}")
    from .serving.lab import run_lab

    run_lab(folder, args.port, open_browser=not args.no_browser)
    return 0


def _class(args: argparse.Namespace) -> int:
    folder = lesson_folder(args.dir)
    from .classroom.command import run_class

    run_class(folder, args.host, args.port, args.data, open_browser=not args.no_browser)
    return 0


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename and error.strerror:
        return f"{error.filename}: {error.strerror}"
    return str(error)


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())
