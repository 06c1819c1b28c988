"""`fivecrowns` and `fivecrowns play`: open the window."""

import re
from argparse import Namespace

from fivecrowns.bots.characters import character
from fivecrowns.cli.arguments import DEFAULT_LEVEL, parse_level
from fivecrowns.cli.errors import BadInput, Failure
from fivecrowns.cli.output import say
from fivecrowns.core.rules import SEATS, Rules
from fivecrowns.core.shuffle import DEAL_NUMBERS
from fivecrowns.game.players import BadName, Level, Player, Setup, checked_name, same_name
from fivecrowns.solitaire.record import SolitaireSetup
from fivecrowns.ui.platform.heap import collector_paused
from fivecrowns.words.refusals import why


def run(args: Namespace) -> int:
    """Opens the window: at a new table for `play`, or else at the title screen or with an export to offer."""
    setup, listener = _setup(args) if args.command else args.to_import, None
    if args.to_import and not args.to_import.is_file():
        raise BadInput(f"cannot import {args.to_import}: there is no such file")
    if args.command and args.phones is not None:
        from fivecrowns.cli.phones import listener_for

        listener = listener_for(setup, args.phones)
    with collector_paused():
        from fivecrowns.ui.launch import NoDisplay, Phones, open_game

    try:
        return open_game(setup, Phones(listener, say) if listener else None, speak=args.speak)
    except NoDisplay as error:
        raise Failure(str(error)) from None


def _setup(args: Namespace) -> Setup | SolitaireSetup:
    if not 1 <= len(args.seat) <= SEATS[-1]:
        raise BadInput(
            f"a game has 1 to {SEATS[-1]} seats, not {len(args.seat)}: "
            "give --seat for each, as in --seat Ann --seat cpu"
        )
    if args.deal is not None and args.deal not in DEAL_NUMBERS:
        raise BadInput(f"a deal number is {DEAL_NUMBERS[0]} to {DEAL_NUMBERS[-1]}, not {args.deal}")
    players = _players(args.seat)
    try:
        rules = Rules(
            last_round=args.rounds,
            only_jokers=args.only_jokers,
            cap=args.cap,
            tiebreak=args.tiebreak,
            first_round=args.first_round,
            odd_rounds=args.odd_rounds,
            shuffled_rounds=args.shuffled_rounds,
            head_starts=_head_starts(args.head_start, players),
            open_hands=args.open_hands,
        )
    except ValueError as error:
        raise BadInput(str(error)) from None
    if len(players) > 1:
        return Setup(players, rules, args.deal)
    if players[0].level:
        raise BadInput("one seat is solitaire, which a computer does not play: give a name, or more seats")
    if rules != Rules():
        raise BadInput("one seat is solitaire, which has no house rules: leave them out, or give more seats")
    return SolitaireSetup(args.deal, players[0].name)


def _players(seats: list[str]) -> tuple[Player, ...]:
    levels = [_level(who) for who in seats]
    players: dict[int, Player] = {}
    # People are seated first, so that no computer takes one of their names.
    for seat in sorted(range(len(seats)), key=lambda seat: levels[seat] is not None):
        taken, level = [player.name for player in players.values()], levels[seat]
        try:
            players[seat] = character(level, taken) if level else Player(checked_name(seats[seat], taken))
        except BadName as error:
            raise BadInput(f"seat {seat + 1}: {why(error)}") from None
    return tuple(players[seat] for seat in range(len(seats)))


def _head_starts(given: list[str], players: tuple[Player, ...]) -> tuple[int, ...]:
    starts: dict[int, int] = {}
    for each in given:
        if not (found := re.fullmatch(r"(.+)[=:]\s*(-?\d{1,9})\s*", each)):
            raise BadInput(f"a head start is a name and points, as in Ann=50, not {each[:40]!r}")
        who = " ".join(found[1].split())
        named = [seat for seat, player in enumerate(players) if same_name(player.name, who)]
        if not (seats := named or [seat for seat in range(len(players)) if who == str(seat + 1)]):
            raise BadInput(f"a head start for {who[:40]!r}, who has no seat")
        if seats[0] in starts:
            raise BadInput(f"two head starts for {players[seats[0]].name}")
        starts[seats[0]] = int(found[2])
    return tuple(starts.get(seat, 0) for seat in range(len(players))) * any(starts.values())


def _level(who: str) -> Level | None:
    kind, colon, level = who.partition(":")
    if kind.strip().lower() != "cpu":
        return None
    return parse_level(level) if colon else DEFAULT_LEVEL
