"""This lists a way to every screen, from the title screen of a family that has played before.

A way takes a user and a seed. Seed 0 is a first visit, on which nothing has been disturbed.
"""

import random
import time
from datetime import date
from itertools import count
from typing import NamedTuple
from unittest.mock import patch

import pygame
from msgspec.structs import replace

from fivecrowns.coach.puzzles import Ask
from fivecrowns.commands import do_nothing
from fivecrowns.core.cards import Suit
from fivecrowns.core.rules import Rules
from fivecrowns.game.actions import Discard, Draw, Pile
from fivecrowns.game.players import Help, Level, SeatChanges, Setup
from fivecrowns.game.record import Game
from fivecrowns.game.state import Phase
from fivecrowns.play.challenges.crowns import Crown, Goal
from fivecrowns.play.match.flow import Flow
from fivecrowns.play.pad.pad import Pad
from fivecrowns.storage.files.problems import WriteFailure
from fivecrowns.storage.store import Store
from fivecrowns.ui import theme
from fivecrowns.ui.screens.challenges.crown import CrownDialog
from fivecrowns.ui.screens.game.table import TableScene, start_game
from fivecrowns.ui.screens.home.person_page import PersonPage
from fivecrowns.ui.screens.menus.unsaved import CannotSave, Unsaved
from fivecrowns.ui.screens.pad.board import show_pad
from fivecrowns.ui.screens.people.editor import PersonEditor
from fivecrowns.ui.screens.rules.rule_book import Topic
from fivecrowns.ui.table.hoped_for import Hoping
from fivecrowns.ui.table.laid_hands import Hands
from fivecrowns.words.challenges.crowns import crown_of
from fivecrowns.words.challenges.daily import COPY
from fivecrowns.words.challenges.hub import CHALLENGES
from fivecrowns.words.challenges.ladder import HABIT_OF, PLAY
from fivecrowns.words.challenges.puzzles import NAMES, PRACTICE, PUZZLES
from fivecrowns.words.coach.retry import ANSWER
from fivecrowns.words.coach.review import MOVES_OF, NEXT_MISTAKE, PLAY_AND_LUCK, REVIEW, STEP_THROUGH
from fivecrowns.words.common import BACK, CONTINUE, DAILY_GAME, DEAL_NUMBER, LADDER, MENU, TRY_AGAIN
from fivecrowns.words.devices.keys import KEYS
from fivecrowns.words.devices.phones import TROUBLE, USE_PHONES
from fivecrowns.words.devices.speech import NO_VOICE
from fivecrowns.words.home.export import ANOTHER_COMPUTER, EXPORT, IMPORT, IMPORT_A_FILE
from fivecrowns.words.home.menus import SETTINGS
from fivecrowns.words.home.names import KEYBOARD
from fivecrowns.words.home.record import DELETED_GAMES, OTHER_KINDS, SAME_AS
from fivecrowns.words.home.setup import (
    ADD_A_COMPUTER,
    CHANGE,
    PLAY_THE_COMPUTER,
    PLAY_TOGETHER,
    WITH_REAL_CARDS,
)
from fivecrowns.words.home.title import DELETE, FAMILY_RECORD, FILES_UNREAD, SAVED_GAMES
from fivecrowns.words.lessons import LEARN, SKIP
from fivecrowns.words.match import seating as seating_words
from fivecrowns.words.match.house_rules import BY_FIELD, HOUSE_RULES, RARE_RULES
from fivecrowns.words.match.results import SAVE_A_PICTURE, SCORE_SHEET, SEE_WHO_WON, SHOW_THE_RACE
from fivecrowns.words.match.rule_book import RULES
from fivecrowns.words.match.seat import DISCARD_ANYWAY, HINT
from fivecrowns.words.match.seating import FINISH_EARLY, LEAVE_OF, SOMEONE_JOINS
from fivecrowns.words.match.table import DISCARD_PILE, DRAW_PILE, LOG_KEY, SEE_ALL
from fivecrowns.words.pad import (
    CARD_VALUES,
    CHANGE_THE_DEALER,
    CHECK_A_HAND,
    ENTER_SCORES,
    LEFTOVER,
    NEXT,
    WENT_OUT,
)
from fivecrowns.words.solitaire import table as solitaire_words
from fivecrowns.words.solitaire.table import DISCARD_TURNED, GIVE_IT_UP, NEW_DEAL
from tests.phones.phone import Phone, with_phones
from tests.play.challenging import caught_up, ladder_round, person, play_as, short_daily, short_match
from tests.puzzling import discard_a_joker
from tests.seating import EndlessWorker, IdleWorker, played, prepared, seated
from tests.storage.saving import act, begin, finish
from tests.storage.scoring import scored
from tests.storage.transfers import export
from tests.ui.user import held, label_at, pile_of


class Perhaps(NamedTuple):
    """Marks a control that even a first visit need not find."""

    name: object


FAMILY = ["Ann", "Ben", "Cleo"]
# Kings are wild. The labels have least room in a full hand.
EVERY_LABEL = "[3H 3S 3C JK] [8C 9C 10C 10D] [9T 10T] [QH QS] 5D"
ONLY_PAIRS = "[10H 10S] [8C 9C] [9T JT] [QH JK] [KH KS] [3D 7S] 5D"
SOLITAIRE = [solitaire_words.SOLITAIRE, NEW_DEAL, Perhaps(GIVE_IT_UP)]


def furnish(user, home):
    (home / "people").mkdir(parents=True, exist_ok=True)
    (home / "people" / "torn.json").write_text("{")
    finish(begin(user.app.store, FAMILY, seats=4, last_round=1))
    act(begin(user.app.store, FAMILY[:2], seats=3), 3)
    user.app.refresh()


def seeded_deals(seed):
    """While it is entered, new deals follow from the seed."""
    return patch("random.SystemRandom", return_value=random.Random(seed))


def clicking(*names, start=None):
    """Each name is one that `User.find` takes, except "nothing", which only waits.

    After the first visit a control may be missing, because random input has removed it.
    """

    def way(user, seed):
        with seeded_deals(seed):
            if start:
                start(user, seed)
            for name in names:
                user.wait(0.3)
                if isinstance(name, Perhaps):
                    _click(user, name.name)
                elif name != "nothing":
                    for _ in range(0 if seed else 200):  # A real worker may have games to grade first.
                        if user.find(name):
                            break
                        user.wait(0.1)
                    assert _click(user, name) or seed, f"no control is {name!r} in: {user.hears()}"
            user.wait(0.3)

    return way


def _click(user, name):
    if found := user.find(name):
        user.click(found)
    return found


def new_table(seats, people):
    return lambda user, seed: start_game(user.app, Setup(seated(seats, FAMILY[:people]), deal=seed + 1))


def table_when(seats, until, people=FAMILY[:1]):
    """Sits down at the first deal that comes to such a table."""

    def way(user, seed):
        games = (
            played(Game.new(Rules(tiebreak=True), seats, deal), lambda table: until(table) or table.over)
            for deal in count(seed + 1)
        )
        return user.sit(next(game for game in games if until(game.table)), seated(seats, people))

    return way


def passing(seats, people, when):
    """Comes to a table at which the next person has yet to pick up their cards."""

    def is_there(table):
        return table.in_play and table.turn < people and when(table)

    names = [*FAMILY, *(f"Alexandra {letter}" for letter in "ABCDEFGHIJK")][:people]
    return clicking(*["nothing"] * 3, start=table_when(seats, is_there, names))


def pad_of(seats):
    def way(user, seed):
        names = [*FAMILY, *(f"Αλεξάνδρα Παπαδοπούλου {letter}" for letter in "ΑΒΓΔΕΖΗΘΙΚΛ")][:seats]
        rules = Rules(first_round=9, cap=60, head_starts=(0, 200))
        pad = Pad.begin(Setup(seated(seats, names), rules, seed + 1), user.app.store)
        pad.write(0, {seat: 10 * seat for seat in range(seats)}, out=0)
        show_pad(user.app, pad)

    return way


def changing_pad(*, is_over=False):
    """Comes to a short game with a bonus, a latecomer, a round with nobody out, and Ben sitting out."""

    def way(user, seed):
        *players, latecomer = seated(4, [*FAMILY[:3], "Παπαδοπούλου"])
        pad = Pad.begin(Setup(tuple(players), Rules(last_round=3), seed + 1), user.app.store)
        pad.write(0, {0: -10, 1: 19, 2: 30}, out=0)
        pad.expect(SeatChanges(joining=(latecomer,), leaving=(1,), seating=(0, 3, 1, 2)))
        pad.write(1, {0: 4, 2: 25, 3: 5}, out=None)
        if is_over:
            pad.write(2, {0: 12, 2: 9, 3: 0}, out=3)
        show_pad(user.app, pad)

    return way


def after_a_pad(user, seed):
    show_pad(user.app, scored(user.app.store, (0, 9)))


def big_screen_of(seats):
    def way(user, seed):
        game = played(
            Game.new(Rules(first_round=11), seats, seed + 1), lambda table: len(table.laid) >= seats // 2
        )
        user.sit(game, seated(seats, FAMILY)).flow.hands.on_phones = frozenset(range(len(FAMILY)))
        user.app.refresh()

    return way


def holding(hand):
    return lambda user, seed: user.hold(hand, top="4S", stock="10S", deal=seed + 1)


def with_many_hopes(user, seed):
    user.hold("5H JK 9S JK KD 3C 7T 8T QS 4D", top="QD", seats=4, deal=seed + 1)


def to_draw_in(round_):
    return lambda table: table.round == round_ and table.in_play and table.turn == 0


def after_a_blunder(user, seed):
    game = prepared("8H 9H JK", top="QS", stock="KC", rules=Rules(last_round=1), deal=seed)
    game = game.play(Draw(0, Pile.STOCK)).play(Discard(0, game.state.hands[0][2]))
    user.sit(played(game, lambda table: table.phase is Phase.OVER))


def after_the_longest_hands(user, seed):
    game = Game.new(Rules(first_round=10), 4, 5)
    user.sit(played(game, lambda table: table.phase is Phase.OVER))


def after_a_round_of(seats, people):
    game = played(Game.new(Rules(last_round=1), seats, 1), lambda table: table.phase is Phase.OVER)
    return lambda user, seed: user.sit(game, seated(seats, people))


def with_feedback(user, seed):
    game = played(Game.new(Rules(), 7, 1), lambda table: len(table.scores) == 1)
    user.app.worker = IdleWorker()
    user.sit(game, tuple(replace(player, feedback=True) for player in seated(7, FAMILY)))
    user.wait(6)


def after_the_daily_game(user, seed):
    for name in FAMILY:
        short_daily(user.app.store, name, date.today())
    user.app.worker = IdleWorker()
    caught_up(user.app.progress)


def after_a_ladder_match(user, seed):
    match = ladder_round(user.app.store, "Ann", 6, deal=seed + 1)
    user.app.worker = IdleWorker()
    caught_up(user.app.progress)
    user.app.go(TableScene(user.app, Flow(match)))
    user.wait(3)


def in_a_ladder_match(user, seed):
    match = short_match(user.app.store, "Ann", 5, deal=seed + 1)
    play_as(Level.CASUAL, match, until=lambda table: table.in_play and table.turn == 0)
    user.app.go(TableScene(user.app, Flow(match)))
    user.wait(3)


def with_guided_solitaire(user, seed):
    user.app.change_settings(solitaire_help=Help.GUIDED)


def newly_crowned(user, seed):
    user.app.open(
        CrownDialog(user.app, person(user.app.store, "Ann"), Crown(Suit.STARS, Goal(1400, 1400), Goal(0, 20)))
    )


def puzzling(*names):
    """Opens the puzzles with a mistake to put right, from a full table."""

    def start(user, seed):
        for deal in 1, 2:
            discard_a_joker(user.app.store, person(user.app.store, "Ann"), deal, seats=9)
        user.app.worker = IdleWorker()

    return clicking(CHALLENGES, "Ann", PUZZLES, "nothing", *names, start=start)


def without_a_voice(user, seed):
    user.key("f2")
    for _ in range(500):
        if NO_VOICE() in user.hears():
            return
        time.sleep(0.01)  # The voice has a thread of its own.
        user.send()


def with_a_flat_battery(user, seed):
    user.sit(prepared("4H 9S QD", seats=3, deal=seed), seated(3, FAMILY[:2]))
    phone_table = with_phones(user)
    phone = Phone(user, phone_table.link)
    phone.ask(phone.view["names"][0]["do"])
    phone_table.server.heard[phone.token] -= 60
    for _ in range(3):
        user.send(seconds=theme.SILENT_PHONE)


def exporting(user, seed):
    def endless(store):
        while True:
            time.sleep(0.01)
            yield 0.4

    with patch("fivecrowns.ui.screens.home.transfer.pack", endless):
        clicking(FAMILY_RECORD, ANOTHER_COMPUTER, EXPORT)(user, seed)


def importing(*names, without=None):
    """The file is another family's, with an Ann of its own, or else a backup with someone since removed."""

    def start(user, seed):
        store = user.app.store
        theirs = Store(store.folder.with_name(f"{store.folder.name} theirs {seed}"))
        scored(theirs, (0, 9), names=("Ann", "Ben"))
        path = export(theirs if not without else store)
        if without:
            store.people.remove(person(store, without).person)
        user.send(pygame.Event(pygame.DROPFILE, file=str(path)))

    return clicking(*names, start=start)


def shuffling(user, seed):
    user.app.store.solitaire.dealing.change(winnable_only=True, spare=None)
    with patch.object(user.app, "worker", EndlessWorker()):
        clicking(*SOLITAIRE)(user, seed)


def anns_record(user, seed):
    """Opens the page directly, because in a large family she may be far down the list."""
    ann = person(user.app.store, "Ann")
    user.click(FAMILY_RECORD)
    user.app.open(PersonPage(user.app, ann.person, ann))
    user.send()


def with_a_deleted_game(user, seed):
    match = finish(begin(user.app.store, FAMILY, seats=3, last_round=1))
    user.app.store.games.deleted_endings.change(match.key, rounds=1)
    user.click(FAMILY_RECORD)


def after_joining(user, seed):
    store = user.app.store
    store.people.join(person(store, FAMILY[-1]).person, person(store, "Ann").person)
    anns_record(user, seed)


def after_another_kind_of_game(user, seed):
    finish(begin(user.app.store, FAMILY, seats=3, last_round=1, only_jokers=True, cap=25))
    anns_record(user, seed)


def entering_a_deal_number(user, seed):
    clicking(solitaire_words.SOLITAIRE, DEAL_NUMBER)(user, seed)
    for kind in pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP:
        user.send(pygame.Event(kind, instance_id=0, button=pygame.CONTROLLER_BUTTON_A), seconds=0.5)


def first_name(user, seed):
    with patch.object(user.app.store.people, "all", dict):
        user.app.open(PersonEditor(user.app, None))


def cannot_save(user, seed):
    user.app.open(CannotSave(user.app, WriteFailure(None)))


def unsaved(user, seed):
    user.app.open(Unsaved(user.app, WriteFailure(None), do_nothing))


def discarding_a_joker(user, seed):
    user.sit(prepared("JK 9S QD", stock="4C", deal=seed).play(Draw(0, Pile.STOCK)))


def reviewing(*names):
    return clicking(SEE_WHO_WON, REVIEW, *["nothing"] * 3, *names, start=after_a_blunder)


def first_game(user, seed):
    start_game(user.app, Setup(seated(3), deal=seed + 1)).explains_the_aim = True
    user.wait(3)


SCREENS = {
    "title": clicking(),
    "unreadable files": clicking(PLAY_THE_COMPUTER, BACK, FILES_UNREAD(1)),
    "challenges": clicking(CHALLENGES, "Ann"),
    "who is playing": clicking(CHALLENGES),
    "daily game": clicking(CHALLENGES, "Ann", DAILY_GAME),
    "daily results": clicking(CHALLENGES, "Ann", DAILY_GAME, start=after_the_daily_game),
    "copied": clicking(CHALLENGES, "Ann", DAILY_GAME, COPY, start=after_the_daily_game),
    "ladder": clicking(CHALLENGES, "Ann", LADDER, "Minerva", start=after_the_daily_game),
    "badges": clicking(SEE_WHO_WON, LADDER, start=after_a_ladder_match),
    "habit": clicking(CHALLENGES, "Ann", LADDER, PLAY(name="Puddle"), MENU, HABIT_OF),
    "cost of a hint": clicking(HINT, start=in_a_ladder_match),
    "rating": clicking(CHALLENGES, "Ann", start=after_the_daily_game),
    "crowns": clicking(CHALLENGES, "Ann", crown_of(Suit.CLUBS)),
    "new crown": clicking(start=newly_crowned),
    "puzzles": puzzling(),
    "own puzzle": puzzling(PRACTICE, "king of clubs", DISCARD_PILE),
    "puzzle of going out": clicking(CHALLENGES, "Ann", PUZZLES, NAMES[Ask.GO_OUT], "nothing"),
    "new game": clicking(PLAY_THE_COMPUTER),
    "person": clicking(PLAY_TOGETHER, CHANGE(name="Ann")),
    "play together": clicking(PLAY_TOGETHER),
    "real cards": clicking(PLAY_TOGETHER, WITH_REAL_CARDS),
    "full table": clicking(PLAY_TOGETHER, *[ADD_A_COMPUTER] * 11),
    "people": clicking(MENU, seating_words.WHO_IS_PLAYING, SOMEONE_JOINS, start=table_when(3, to_draw_in(2))),
    "letter keys": clicking(PLAY_TOGETHER, CHANGE(name="Ann"), KEYBOARD),
    "house rules": clicking(PLAY_THE_COMPUTER, HOUSE_RULES, BY_FIELD["cap"].name),
    "rare house rules": clicking(PLAY_TOGETHER, HOUSE_RULES, RARE_RULES),
    "pad": pad_of(5),
    "pad winner": clicking("nothing", start=after_a_pad),
    "pad entry": clicking(ENTER_SCORES, "Παπαδοπούλου Β", LEFTOVER(card="queen"), start=pad_of(14)),
    "pad question": clicking(ENTER_SCORES, "2", NEXT, "7", start=pad_of(5)),
    "pad first out": clicking(ENTER_SCORES, WENT_OUT, WENT_OUT, start=pad_of(2)),
    "pad values": clicking(ENTER_SCORES, CARD_VALUES, start=pad_of(2)),
    "hand check": clicking(CHECK_A_HAND, "joker", "nine of stars", start=pad_of(2)),
    "pad sheet": clicking(SCORE_SHEET, start=pad_of(14)),
    "full pad": clicking(CHANGE_THE_DEALER, start=pad_of(14)),
    "seats": clicking(MENU, seating_words.WHO_IS_PLAYING, start=new_table(4, 2)),
    "seat changes": clicking(MENU, seating_words.WHO_IS_PLAYING, LEAVE_OF(name="Ben"), start=pad_of(13)),
    "latecomer": clicking(
        MENU, seating_words.WHO_IS_PLAYING, SOMEONE_JOINS, "Ben", start=table_when(13, to_draw_in(2))
    ),
    "joining a pad": clicking(
        MENU,
        seating_words.WHO_IS_PLAYING,
        SOMEONE_JOINS,
        "Cleo",
        seating_words.AFTER(name="Ann"),
        start=pad_of(2),
    ),
    "changing places": clicking(
        MENU, seating_words.WHO_IS_PLAYING, seating_words.WHERE_TO_SIT(name="Ann"), start=changing_pad()
    ),
    "missed rounds": clicking(SCORE_SHEET, start=changing_pad()),
    "short game won": clicking("nothing", start=changing_pad(is_over=True)),
    "finishing": clicking(MENU, FINISH_EARLY, start=table_when(3, to_draw_in(2))),
    "computers": clicking(PLAY_THE_COMPUTER, CHANGE(name="Barnaby")),
    "saved games": clicking(SAVED_GAMES),
    "family record": clicking(FAMILY_RECORD),
    "game deleted": clicking(FAMILY_RECORD, SCORE_SHEET, DELETE),
    "deleted games": clicking(DELETED_GAMES, start=with_a_deleted_game),
    "person's record": anns_record,
    "joined people": after_joining,
    "export or import": clicking(FAMILY_RECORD, ANOTHER_COMPUTER),
    "exporting": exporting,
    "files to import": clicking(FAMILY_RECORD, ANOTHER_COMPUTER, IMPORT_A_FILE),
    "namesakes": importing(IMPORT, *["nothing"] * 3),
    "bringing back": importing(IMPORT, *["nothing"] * 3, without="Cleo"),
    "same person as": clicking(SAME_AS, start=anns_record),
    "kinds of game": clicking(OTHER_KINDS, start=after_another_kind_of_game),
    "cannot save": clicking(start=cannot_save),
    "unsaved": clicking(start=unsaved),
    "race": clicking(FAMILY_RECORD, SCORE_SHEET, SHOW_THE_RACE),
    "solo player": clicking(solitaire_words.SOLITAIRE, solitaire_words.WHO_IS_PLAYING),
    "phones notice": clicking(MENU, USE_PHONES, start=new_table(2, 1)),
    "phones": clicking(MENU, USE_PHONES, CONTINUE, start=new_table(14, 3)),
    "phone trouble": clicking(MENU, USE_PHONES, CONTINUE, TROUBLE, start=new_table(2, 1)),
    "flat battery": with_a_flat_battery,
    "big screen of 3": big_screen_of(3),
    "big screen of 14": big_screen_of(14),
    "settings": clicking(SETTINGS),
    "no voice": without_a_voice,
    "rules": clicking(RULES),
    "house rules in the book": clicking(RULES, Topic.HOUSE_RULES),
    "solitaire in the book": clicking(RULES, Topic.SOLITAIRE),
    "first name": clicking(start=first_name),
    "first game": first_game,
    "lesson": clicking(LEARN),
    "lesson on groups": clicking(LEARN, SKIP),
    "last lesson": clicking(LEARN, *[SKIP] * 4),
    "solitaire page": clicking(solitaire_words.SOLITAIRE),
    "number pad": entering_a_deal_number,
    "shuffling": shuffling,
    "solitaire": clicking(*SOLITAIRE),
    "solitaire discard": clicking(*SOLITAIRE, pile_of(13)),
    "solitaire menu": clicking(*SOLITAIRE, MENU),
    "solitaire guided": clicking(*SOLITAIRE, start=with_guided_solitaire),
    "solitaire ending": clicking(*SOLITAIRE, *[DISCARD_TURNED] * 28, *["nothing"] * 8),
    "deal": new_table(2, 1),
    "hot-seat": new_table(4, 3),
    "passing": passing(4, 3, lambda table: len(table.history) > 4 and table.history[-1].took),
    "passing in last turns": passing(4, 3, lambda table: table.round == 11 and len(table.laid) == 2),
    "passing among 14": passing(14, 14, lambda table: len(table.history) > 3 and not table.laid),
    "computers alone": new_table(3, 0),
    "own turn": table_when(3, to_draw_in(6)),
    "groups": clicking(start=holding(EVERY_LABEL)),
    "pairs": clicking(start=holding(ONLY_PAIRS)),
    "chosen card": clicking(DRAW_PILE, held(13), start=holding(EVERY_LABEL)),
    "chosen group": clicking(DRAW_PILE, label_at(0), start=holding(ONLY_PAIRS)),
    "slip": clicking("joker", DISCARD_PILE, start=discarding_a_joker),
    "hint to draw": clicking(HINT, start=table_when(14, to_draw_in(11))),
    "hint compared": clicking(DRAW_PILE, HINT, held(1), start=table_when(4, to_draw_in(11))),
    "hint to discard": clicking(DRAW_PILE, HINT, start=table_when(4, to_draw_in(11))),
    "last turns of 14": table_when(14, lambda table: table.round == 11 and len(table.laid) > 5),
    "more hands": clicking(
        Hands.SEE_ALL,
        start=table_when(14, lambda table: table.round == 11 and len(table.laid) > 8 and not table.turn),
    ),
    "all the cards to hope for": clicking(HINT, Hoping.SEE_ALL, start=with_many_hopes),
    "pause": clicking(MENU, start=new_table(2, 1)),
    "keys": clicking(MENU, KEYS, start=new_table(2, 1)),
    "settings in a game": clicking(MENU, SETTINGS, start=new_table(4, 3)),
    "log": clicking(MENU, LOG_KEY, start=new_table(2, 1)),
    "log of cards": clicking(
        MENU, LOG_KEY, start=table_when(5, lambda table: len(table.history) > 7 and not table.turn)
    ),
    "discards": clicking(
        SEE_ALL, start=table_when(7, lambda table: len(table.discards) > 12 and not table.turn)
    ),
    "result": table_when(9, lambda table: len(table.scores) == 10),
    "feedback": with_feedback,
    "last result": table_when(4, lambda table: len(table.scores) == 11),
    "score sheet": clicking(SCORE_SHEET, start=table_when(14, lambda table: len(table.scores) == 10)),
    "winner": clicking(SEE_WHO_WON, start=after_a_blunder),
    "saved picture": clicking(SEE_WHO_WON, SAVE_A_PICTURE, start=after_a_blunder),
    "review": reviewing(),
    "three moments": clicking(SEE_WHO_WON, REVIEW, *["nothing"] * 12, start=after_the_longest_hands),
    "long replay": clicking(
        SEE_WHO_WON, REVIEW, *["nothing"] * 12, STEP_THROUGH, NEXT_MISTAKE, start=after_the_longest_hands
    ),
    "play and luck": reviewing(PLAY_AND_LUCK),
    "review of 14": clicking(
        SEE_WHO_WON, REVIEW, *["nothing"] * 9, MOVES_OF(name="Ben"), start=after_a_round_of(14, FAMILY)
    ),
    "whose review": clicking(SEE_WHO_WON, REVIEW, *["nothing"] * 12, start=after_a_round_of(14, FAMILY)),
    "retry": reviewing(TRY_AGAIN),
    "answer": reviewing(TRY_AGAIN, ANSWER),
    "graded try": reviewing(TRY_AGAIN, "nine of hearts", DISCARD_PILE, DISCARD_ANYWAY, *["nothing"] * 6),
    "replay": reviewing(STEP_THROUGH),
}
