"""The commands and their options."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from fivecrowns import __version__
from fivecrowns.cli.errors import BadInput
from fivecrowns.cli.output import say
from fivecrowns.core.rules import ROUNDS, SEATS
from fivecrowns.game.players import Level

DEFAULT_LEVEL = Level.CASUAL
_SPEAK = "turn speech on, for playing without sight"
_LEVELS = ", ".join(Level)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")

    def _print_message(self, message: str, file: object = None) -> None:
        """Prints the help or the version. argparse's own method would hide a failure to write."""
        say(message.rstrip("\n"))


def parse_level(text: str) -> Level:
    try:
        return Level(text.strip().lower())
    except ValueError:
        raise BadInput(f"{text[:20]!r} is not a level: choose from {_LEVELS}") from None


def parse(argv: Sequence[str]) -> Namespace:
    """Parses the arguments. A double click passes a file as the command, which argparse cannot express."""
    positional = [each for each in argv if not each.startswith("-")]
    if len(positional) == 1 and positional[0].lower().endswith(".fivecrowns"):
        options = [each for each in argv if each.startswith("-")]
        return _parser().parse_args(options, Namespace(to_import=Path(positional[0])))
    return _parser().parse_args(argv, Namespace(to_import=None))


def _parser() -> ArgumentParser:
    top = _Parser(
        prog="fivecrowns",
        description="The five-suit rummy game. With no command, opens its window. "
        "Given FILE.fivecrowns, opens its window and offers to import that file.",
    )
    top.add_argument("--version", action="version", version=f"fivecrowns {__version__}")
    top.add_argument("--speak", action="store_true", help=_SPEAK)
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    _play_options(command("play", "Open the game straight at a new table."))
    _solve_options(command("solve", "Find a hand's best melds, leftover and discard."))
    _advise_options(command("advise", "Say which move to make with a hand, and why."))
    _review_options(command("review", "Split a finished game into play and luck."))
    _arena_options(command("arena", "Measure one level of computer player against another."))
    _export_options(command("export", "Put all the people, games and settings in one file."))
    _import_options(command("import", "Add what is new in a file that was exported on another computer."))
    check = command("check", "Play a short game in the real window, and report whether all worked.")
    check.add_argument(
        "--report", type=Path, metavar="FILE", help="write the JSON report here instead of printing it"
    )
    check.add_argument("--phones", action="store_true", help="also seat a phone, on the loopback address")
    check.add_argument("--speak", action="store_true", default=SUPPRESS, help="also speak the game aloud")
    return top


def _play_options(play: ArgumentParser) -> None:
    play.add_argument(
        "--seat",
        action="append",
        default=[],
        metavar="WHO",
        help=f"a person's name, cpu or cpu:LEVEL ({_LEVELS}); give {SEATS[0]} to {SEATS[-1]}, clockwise, "
        "or one name for solitaire",
    )
    play.add_argument("--deal", type=int, metavar="N", help="the same number always gives the same cards")
    play.add_argument(
        "--phones",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="people hold their hands on phones; listens on ADDRESS[:PORT] alone, and prints the link",
    )
    play.add_argument("--speak", action="store_true", default=SUPPRESS, help=_SPEAK)
    house = play.add_argument_group("house rules")
    house.add_argument("--rounds", type=int, default=ROUNDS, metavar="N", help="end after round N")
    house.add_argument("--first-round", type=int, default=1, metavar="N", help="start at round N")
    house.add_argument("--odd-rounds", action="store_true", help="play only the odd rounds")
    house.add_argument("--shuffled-rounds", action="store_true", help="play the rounds in a shuffled order")
    house.add_argument(
        "--head-start",
        action="append",
        default=[],
        metavar="NAME=POINTS",
        help="a player, by name or seat number, starts this far below zero; give it once for each",
    )
    house.add_argument("--only-jokers", action="store_true", help="no rank is wild")
    house.add_argument("--cap", type=int, metavar="POINTS", help="the most that one round can score")
    house.add_argument("--tiebreak", action="store_true", help="settle a tie with a six-card round")
    house.add_argument("--open-hands", action="store_true", help="people's cards stay face up")


def _solve_options(solve: ArgumentParser) -> None:
    solve.add_argument("cards", nargs="*", metavar="CARD", help="such as 3C 10D JH QS KT (stars) JK (joker)")
    solve.add_argument("--wild", metavar="RANK", help="3 to 10, J, Q, K, or none for only jokers")
    solve.add_argument(
        "--json",
        action="store_true",
        help='answer in JSON; with no cards, read lines such as {"wild":"8","cards":["9H","QS","8C"]}',
    )


def _advise_options(advise: ArgumentParser) -> None:
    advise.add_argument("cards", nargs="*", metavar="CARD", help="your hand, with the card just drawn if any")
    advise.add_argument("--top", metavar="CARD", help="the top discard, to ask which pile to draw from")
    advise.add_argument("--wild", metavar="RANK", help="to check the round, or none for only jokers")
    advise.add_argument("--players", type=int, choices=SEATS, metavar="N", help="how many are playing")
    advise.add_argument("--last-turn", action="store_true", help="someone has gone out")
    advise.add_argument(
        "--json",
        action="store_true",
        help='read lines such as {"round":1,"hand":["5H","6H","QS"],"top":"7H"}',
    )
    advise.add_argument("--all", action="store_true", help="also list the other moves, and what each costs")
    advise.add_argument("--level", type=parse_level, default=Level.EXPERT, help=f"one of: {_LEVELS}")


def _review_options(review: ArgumentParser) -> None:
    review.add_argument("file", type=Path, metavar="FILE", help="from finished/ in the game's data folder")
    review.add_argument("--json", action="store_true", help="answer with one JSON object")


def _export_options(export: ArgumentParser) -> None:
    export.add_argument("file", type=Path, metavar="FILE", help="such as family.fivecrowns")
    export.add_argument("--force", action="store_true", help="replace FILE, whatever it holds")


def _import_options(import_: ArgumentParser) -> None:
    import_.add_argument("file", type=Path, metavar="FILE", help="made by export")
    import_.add_argument("--join-names", action="store_true", help="take people of the same name for one")


def _arena_options(arena: ArgumentParser) -> None:
    arena.add_argument("level", type=parse_level, metavar="A", help=f"takes one seat: {_LEVELS}")
    arena.add_argument("opponent", type=parse_level, metavar="B", help="takes all the other seats")
    arena.add_argument("--games", type=int, default=200, metavar="N", help="at least this many (default 200)")
    arena.add_argument(
        "--players", type=int, default=SEATS[0], metavar="N", help=f"{SEATS[0]} (default) to {SEATS[-1]}"
    )
    arena.add_argument("--seed", default="1", help="any text; the same seed gives the same games")
