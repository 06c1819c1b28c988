"""Builds a phone's view of its seat, from only that seat and public information."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from fivecrowns.commands import Command
from fivecrowns.core.cards import Card, Wild
from fivecrowns.game.actions import Draw, Pile
from fivecrowns.game.events import GameEnded, by_turn
from fivecrowns.game.players import Help
from fivecrowns.phones.hand import held_by, laid_down
from fivecrowns.phones.messages import Button, Look, Question, SeatLine, Urgency, View, Words
from fivecrowns.phones.pictures import CardFace, back_path, portrait_path
from fivecrowns.phones.speech import in_words, news_for
from fivecrowns.play.match import prompts
from fivecrowns.play.match.flow import Flow, Pause, Stage
from fivecrowns.play.match.seat import Seat, VisibleMatch
from fivecrowns.storage.settings import Settings
from fivecrowns.words import cards, common, descriptions
from fivecrowns.words.coach import hopes
from fivecrowns.words.devices import phones as words
from fivecrowns.words.language import current_code
from fivecrowns.words.lists import commas
from fivecrowns.words.match import results
from fivecrowns.words.match import table as table_words
from fivecrowns.words.match.events import told
from fivecrowns.words.match.highlights import told_of
from fivecrowns.words.match.seat import LEFT_OVER
from fivecrowns.words.match.seating import COST_OF_SITTING_OUT
from fivecrowns.words.text import NOTHING, Text, facts, sentences, verbatim

_ACTIONS = "move-left", "move-right", "close-hint", "discard", "go-out", "come-back", "go-on"
_MAIN = "discard", "go-out", "come-back", "go-on"
_CAPTIONS = {"move-left": verbatim("←"), "move-right": verbatim("→")}
_TURNS_TOLD = 14


def notice(prompt: Text, settings: Settings) -> View:
    """Returns the view for a phone that has no cards to show."""
    own = Words(common.FIVE_CROWNS(), words.LOST(), words.YOUR_HAND(), words.THE_TABLE(), words.CLOSE())
    return View(
        words=own,
        look=_look(settings),
        heading=common.FIVE_CROWNS(),
        prompt=prompt,
        spoken=prompt,
    )


def shared_view(match: VisibleMatch, settings: Settings, *, in_suspense: bool) -> View:
    """Returns the part of the view that every seat has in common.

    While the table is `in_suspense`, the game is over but the view does not show who won.
    """
    events = [event for event in match.log if not (in_suspense and isinstance(event, GameEnded))]
    log = (in_words(told(turn, match.names)) for turn in by_turn(events)[:-_TURNS_TOLD:-1])
    return replace(
        notice(NOTHING if in_suspense else _crowning(match), settings),
        most_cards=match.table.hand_size + 1,
        seats=tuple(_seats(match, in_suspense)),
        log=tuple(log),
    )


def _crowning(match: VisibleMatch) -> Text:
    if not (table := match.table).over:
        return NOTHING
    winners = [match.names[seat] for seat in table.leaders]
    return sentences(results.crowning(winners), results.head_start_note(table))


def seat_view(
    shared: View,
    seat: Seat,
    offers: Mapping[str, Command],
    flow: Flow,
    refusal: Text,
    settings: Settings,
) -> View:
    """Returns one seat's view. `settings` must already suit that seat's person."""
    table, name = seat.match.table, seat.match.players[seat.number].name
    playing = table.in_play and seat.holds_cards and not seat.match.players[seat.number].away
    said, laid = refusal or _hint(seat), dict(table.laid).get(seat.number)
    ending = sentences(shared.prompt, told_of([seat.number], seat.match.sheet)) if shared.prompt else NOTHING
    prompt = said or ending or _prompt(seat, flow)
    view = replace(
        shared,
        look=_look(settings),
        prompt=prompt,
        heading=facts(
            [verbatim(name), table_words.round_name(table), table_words.wilds_in_short(table.wild)]
        ),
        spoken=in_words(said or sentences(news_for(seat), prompt)),
        urgency=_urgency(seat, answering=bool(said)) if playing else "calm",
        actions=tuple(_actions(offers)),
        tools=tuple(_tools(seat, offers)),
    )
    if laid and flow.stage in (Stage.TABLE, Stage.PASSING):
        score = words.THIS_ROUND(), table_words.POINTS(table.rules.score(laid.penalty))
        held, groups = laid_down(laid, table.wild, settings)
        return replace(view, hand=held, groups=groups, score=score)
    if not playing:
        return view
    held, groups = held_by(seat, settings)
    return replace(
        view,
        piles=_piles(seat, settings),
        hand=held,
        groups=groups,
        score=(LEFT_OVER(), prompts.score(seat)[1]) if seat.helped else (),
        question=_question(seat, offers),
    )


def _look(settings: Settings) -> Look:
    return Look(settings.room, settings.text_size / 100, current_code())


def _prompt(seat: Seat, flow: Flow) -> Text:
    match, table = seat.match, seat.match.table
    if flow.stage is Stage.WINNER:
        return results.suspense(table, finalists_only=True)
    if seat.number not in table.seated:
        return words.JOINING() if seat.number in flow.match.seat_changes.returning else COST_OF_SITTING_OUT()
    if flow.stage is Stage.RESULT and not flow.pause:
        return results.round_over(table, match.names, table.all_rounds_played and not table.over)
    if match.players[seat.number].away:
        return words.MINDED()
    if flow.pause and not seat.view.on_turn:
        return words.YOU_ARE_IN() if flow.pause is Pause.PHONES else words.PAUSED()
    return prompts.prompt(seat, by_keyboard=False, by_touch=True)


def _hint(seat: Seat) -> Text:
    said = sentences(prompts.hinted(seat), _melds_to_keep(seat))
    if not (seat.hint and (hope := seat.hint.reason.hope)):
        return said
    return sentences(said, hopes.cards_hoped_for(hope) if seat.help is Help.GUIDED else hopes.hope(hope))


def _melds_to_keep(seat: Seat) -> Text:
    """Names a hint's melds when Arrange cannot show them: without help, or before their card is taken."""
    if not seat.hint or seat.holds_the_hinted_melds:
        return NOTHING
    if seat.helped and seat.hint.move != Draw(seat.number, Pile.DISCARD):
        return NOTHING
    melds = (verbatim(" ".join(map(cards.label, meld.cards))) for meld in seat.hint.plan.melds)
    return words.FULL_STOP(
        said=descriptions.CAPTIONED(caption=table_words.MELDS_TO_KEEP(), cards=commas(melds))
    )


def _urgency(seat: Seat, *, answering: bool) -> Urgency:
    if answering:
        return "answer"
    if not seat.view.on_turn:
        return "calm"
    return "last-turn" if seat.match.table.last_turn else "turn"


def _button(do: str, command: Command, lit: bool) -> Button:
    label = in_words(command.label)  # A screen reader is given a card's name in place of its symbol.
    caption = _CAPTIONS.get(do, NOTHING if label == command.label else command.label)
    return Button(do, label, caption, command.enabled, lit, repeats=command.repeats)


def _actions(offers: Mapping[str, Command]) -> Iterator[Button]:
    shown = [do for do in _ACTIONS if do in offers and offers[do].enabled]
    return (_button(do, offers[do], do == shown[-1] and do in _MAIN) for do in shown)


def _tools(seat: Seat, offers: Mapping[str, Command]) -> Iterator[Button]:
    """Arrange and Undo show only when they apply. The page keeps a place for each tool."""
    if "arrange" in offers and seat.arranging_helps:
        yield _button("arrange", offers["arrange"], not seat.shows_its_best)
    for do in "undo", "sort":
        if do in offers and offers[do].enabled:
            yield _button(do, offers[do], False)
    if "hint" in offers:
        yield replace(_button("hint", offers["hint"], False), enabled=seat.view.on_turn)


def _question(seat: Seat, offers: Mapping[str, Command]) -> Question | None:
    if not seat.question:
        return None
    answers = [do for do in offers if do.startswith("answer-")]
    buttons = tuple(_button(do, offers[do], do == answers[-1]) for do in answers)
    return Question(seat.question.title, in_words(seat.question.text), buttons)


def _piles(seat: Seat, settings: Settings) -> tuple[Button, Button]:
    view, table, marks = seat.view, seat.match.table, seat.marks()
    stock = descriptions.CAPTIONED(
        caption=table_words.DRAW_PILE(), cards=descriptions.CARDS(table.stock_size)
    )
    top = descriptions.held(table.top, table.wild, None) if table.top else descriptions.EMPTY()
    discards = descriptions.CAPTIONED(caption=table_words.DISCARD_PILE(), cards=top)
    picture = _face(table.top, table.wild, settings).path if table.top else ""
    return (
        Button(
            "draw",
            stock,
            table_words.DRAW_PILE(),
            view.must_draw,
            Pile.STOCK in marks,
            back_path(settings.back_name),
        ),
        Button("pile", discards, table_words.DISCARD_PILE(), view.on_turn, Pile.DISCARD in marks, picture),
    )


def _face(card: Card, wild: Wild, settings: Settings) -> CardFace:
    return CardFace(card, card.is_wild(wild), settings.colour_safe, True, current_code())


def _seats(match: VisibleMatch, in_suspense: bool) -> Iterator[SeatLine]:
    """Yields a line for each seat in ranking order or, in suspense, in seat order and without totals."""
    table, players, laid = match.table, match.sheet.players, dict(match.table.laid)
    tally = table.running_tally
    totals = tally.totals
    for seat in tally.listed if in_suspense else tally.listed_by_place:
        news = table_words.ON_TURN() if table.in_play and seat == table.turn else NOTHING
        if hand := None if table.ended_early else laid.get(seat):
            news = table_words.OUT() if seat == table.out else verbatim(f"+{table.rules.score(hand.penalty)}")
        if seat not in tally.contenders:
            news = table_words.SITS_OUT()
        total = NOTHING if in_suspense else results.TOTAL_SO_FAR(points=totals[seat])
        player, standing = players[seat], facts(filter(None, (news, total)))
        picture = portrait_path(player.portrait, player.backdrop)
        yield SeatLine(
            picture,
            verbatim(player.name),
            standing,
            descriptions.laid_down(hand, table.wild) if hand else NOTHING,
        )
