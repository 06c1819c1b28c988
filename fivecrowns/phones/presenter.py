"""Builds a phone's view of its seat, from only that seat and public information."""

from collections.abc import Mapping

from msgspec.structs import replace

from fivecrowns.commands import Command
from fivecrowns.core.cards import Card, Wild
from fivecrowns.game.actions import Draw, Pile
from fivecrowns.game.events import GameEnded, by_turn
from fivecrowns.game.players import Help
from fivecrowns.phones.hand import held_by, laid_down
from fivecrowns.phones.messages import Button, Look, Question, Urgency, View, Words
from fivecrowns.phones.offers import is_paused
from fivecrowns.phones.pictures import CardFace, back_path
from fivecrowns.phones.scores import moment, seat_lines, who_leads
from fivecrowns.phones.speech import in_words, news_for
from fivecrowns.phones.toolbar import button, toolbar
from fivecrowns.play.match import prompts
from fivecrowns.play.match.flow import Flow, Pause, Stage
from fivecrowns.play.match.seat import Seat, VisibleMatch
from fivecrowns.storage.settings import Settings
from fivecrowns.words import cards, common, descriptions
from fivecrowns.words.coach import hopes, options
from fivecrowns.words.devices import phones as words
from fivecrowns.words.language import current_code
from fivecrowns.words.lists import commas
from fivecrowns.words.match import results
from fivecrowns.words.match import table as table_words
from fivecrowns.words.match.events import told
from fivecrowns.words.match.highlights import told_of
from fivecrowns.words.match.seating import COST_OF_SITTING_OUT
from fivecrowns.words.text import NOTHING, Text, facts, sentences, verbatim

_TURNS_TOLD = 14


def notice(prompt: Text, settings: Settings) -> View:
    """Returns the view for a phone that has no cards to show."""
    own = Words(
        title=common.FIVE_CROWNS(),
        lost=words.LOST(),
        long_lost=words.LONG_LOST(),
        sending=words.SENDING(),
        read_more=table_words.READ_ON(),
        hand=words.YOUR_HAND(),
        table=words.THE_TABLE(),
        close=words.CLOSE(),
    )
    return View(words=own, look=_look(settings), heading=common.FIVE_CROWNS(), prompt=prompt, spoken=prompt)


def shared_view(match: VisibleMatch, settings: Settings, *, in_suspense: bool) -> View:
    """Returns the part of the view that every seat has in common.

    While the table is `in_suspense`, the game is over but the view does not show who won.
    """
    events = [event for event in match.log if not (in_suspense and isinstance(event, GameEnded))]
    log = (in_words(told(turn, match.names)) for turn in by_turn(events)[:-_TURNS_TOLD:-1])
    return replace(
        notice(NOTHING, settings),
        most_cards=match.table.hand_size + 1,
        seats=tuple(seat_lines(match, in_suspense=in_suspense)),
        log=tuple(log),
    )


def seat_view(
    shared: View,
    seat: Seat,
    offers: Mapping[str, Command],
    flow: Flow,
    refusal: Text,
    settings: Settings,
    *,
    in_suspense: bool,
) -> View:
    """Returns one seat's view. `settings` must already suit that seat's person."""
    table, player = seat.match.table, seat.match.players[seat.number]
    playing = table.in_play and seat.holds_cards and not player.away
    said, laid = refusal or (NOTHING if is_paused(flow) else _hint(seat)), dict(table.laid).get(seat.number)
    now = moment(seat.match, flow.stage, seat.number, in_suspense=in_suspense)
    prompt = said or _prompt(seat, flow, in_suspense=in_suspense)
    news = now.title if now and now.kind != "out" else news_for(seat)
    view = replace(
        shared,
        look=_look(settings),
        prompt=prompt,
        name=verbatim(player.name),
        seat=seat.number,
        heading=facts([table_words.round_name(table), table_words.wilds_in_short(table.wild)]),
        spoken=in_words(said or sentences(news, prompt)),
        urgency=_urgency(seat, answering=bool(said)) if playing and not is_paused(flow) else "calm",
        toolbar=toolbar(seat, offers),
        moment=now,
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
        piles=_piles(seat, settings, paused=is_paused(flow)),
        hand=held,
        groups=groups,
        score=prompts.score(seat) if seat.helped else (),
        question=_question(seat, offers),
    )


def farewell(last: View, why: Text) -> View:
    """Returns the view that a phone keeps once the server has stopped. A winner stays, but no cards do."""
    empty = View(words=last.words, look=last.look, heading=common.FIVE_CROWNS(), prompt=why, spoken=why)
    if last.moment and last.moment.kind == "winner":
        empty = replace(empty, moment=last.moment, seats=last.seats, seat=last.seat)
    return replace(empty, is_last=True)


def _look(settings: Settings) -> Look:
    return Look(settings.room, settings.text_size / 100, current_code())


def _prompt(seat: Seat, flow: Flow, *, in_suspense: bool) -> Text:
    match, table = seat.match, seat.match.table
    if flow.stage is Stage.WINNER and in_suspense:
        return words.LOOK_UP()
    if flow.stage is Stage.WINNER:
        notes = results.head_start_note(table), results.sitting_out_note(table)
        return sentences(*notes, told_of([seat.number], match.sheet))
    if seat.number not in table.seated:
        return words.JOINING() if seat.number in flow.match.seat_changes.returning else COST_OF_SITTING_OUT()
    if flow.stage is Stage.RESULT and not flow.pause:
        return who_leads(table, match.names)
    if match.players[seat.number].away:
        return words.MINDED()
    if is_paused(flow):
        return words.YOU_ARE_IN() if flow.pause is Pause.PHONES else words.PAUSED()
    return prompts.prompt(seat, by_keyboard=False, by_touch=True)


def _hint(seat: Seat) -> Text:
    if seat.hinted_card and (chosen := seat.hand.selected) and chosen.card != seat.hinted_card.card:
        # The melds and the hopes would be those of another discard.
        return sentences(verbatim(f"{options.heading(chosen.card)}…"), prompts.weighed(seat, chosen))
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


def _question(seat: Seat, offers: Mapping[str, Command]) -> Question | None:
    if not seat.question:
        return None
    answers = [do for do in offers if do.startswith("answer-")]
    buttons = tuple(button(do, offers[do], lit=do == answers[-1]) for do in answers)
    if "answer-keep" not in answers:  # A phone has no Esc key with which to think again.
        buttons = Button("dismiss", common.CANCEL()), *buttons
    return Question(seat.question.title, in_words(seat.question.text), buttons)


def _piles(seat: Seat, settings: Settings, *, paused: bool) -> tuple[Button, Button]:
    view, table, marks = seat.view, seat.match.table, seat.marks()
    stock = descriptions.CAPTIONED(
        caption=table_words.DRAW_PILE(), cards=descriptions.CARDS(table.stock_size)
    )
    top = descriptions.top_discard(table.top, table.wild)
    discards = descriptions.CAPTIONED(caption=table_words.DISCARD_PILE(), cards=top)
    picture = _face(table.top, table.wild, settings).path if table.top else ""
    return (
        Button(
            "draw",
            stock,
            words.DRAW_PILE_IN_SHORT(),
            view.must_draw and not paused,
            Pile.STOCK in marks,
            back_path(settings.back_name),
        ),
        Button(
            "pile",
            discards,
            words.DISCARDS(),
            view.on_turn and not paused,
            Pile.DISCARD in marks,
            picture,
            card=cards.label(table.top) if table.top else NOTHING,
        ),
    )


def _face(card: Card, wild: Wild, settings: Settings) -> CardFace:
    return CardFace(card, card.is_wild(wild), settings.colour_safe, True, current_code())
