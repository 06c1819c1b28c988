"""The settings, for the person who is looking and for this computer. Each change applies at once."""

from collections.abc import Iterator
from enum import Enum
from functools import partial

from fivecrowns.commands import Command, Item
from fivecrowns.core.cards import parse_cards
from fivecrowns.game.players import Player, Sorting
from fivecrowns.play.personal_settings import PersonalSettings
from fivecrowns.preferences import TextSize
from fivecrowns.ui import toolkit as ui
from fivecrowns.ui.cards.card_row import card_row
from fivecrowns.ui.cards.players import named_portrait
from fivecrowns.words.devices import speech
from fivecrowns.words.home import menus as words
from fivecrowns.words.home.setup import HELP, HELP_NAMES, HELP_NOTES
from fivecrowns.words.language import codes, first_known, one_message
from fivecrowns.words.phrase import said
from fivecrowns.words.text import Text, verbatim

Set = Enum("Set", "PERSON TEXT_SIZE COLOR_SAFE LANGUAGE HELP SORTING OWN ROOM SPEED VOLUME SPEECH SWITCH")
_SAMPLE = (None, *parse_cards("7T QH 10C 5D KS JK"))
_VOLUMES = range(0, 101, 10)
_NORMAL_TEXT = min(words.TEXT_SIZES)


class SettingsPage(ui.Page):
    edits = True

    def __init__(self, app: ui.Host, personal: PersonalSettings, *, in_solitaire: bool = False) -> None:
        """Someone with no name has a level of help only `in_solitaire`."""
        super().__init__(app)
        self._personal, self._in_solitaire = personal, in_solitaire
        if in_solitaire and not app.viewers:
            personal.chosen = None

    def viewers(self) -> list[Player]:
        return [player] if (player := self._personal.player) else []

    def title(self) -> Text:
        return words.SETTINGS()

    def body(self) -> ui.Node:
        player = self._personal.player
        sample = card_row(_SAMPLE, size=ui.Size.MEDIUM if player else ui.Size.LARGE, spoken=False)
        own = ui.panel(
            None if player else sample,
            ui.fields((*self._display(), *self._play(player))),
            *self._own_switches(player),
            title=words.FOR_PERSON(name=player.name) if player else words.FOR_EVERYONE(),
        )
        shared = ui.panel(
            sample if player else None,
            ui.fields(self._table()),
            *self._switches(),
            title=words.THIS_COMPUTER(),
        )
        return ui.column(self._who(), ui.row(own, shared))

    def _who(self) -> ui.Node | None:
        personal = self._personal

        def choice(place: int | None, label: Text, face: ui.Node) -> ui.Node:
            choose = Command(Item(Set.PERSON, place), label, partial(setattr, personal, "chosen", place))
            return ui.snug(ui.tile(choose, face, chosen=place == personal.chosen))

        people = [
            choice(place, verbatim(each.name), named_portrait(each, size=ui.Size.TINY))
            for place, each in enumerate(personal.people)
        ]
        if personal.includes_everyone:
            people.insert(0, choice(None, words.EVERYONE(), ui.text(words.EVERYONE(), ui.STRONG)))
        return ui.flow(people, ui.Gap.TIGHT) if people[1:] else None

    def _display(self) -> Iterator[tuple[Text, ui.Node]]:
        shown = self.app.canvas.settings
        yield (
            words.TEXT_SIZE(),
            ui.choices(Set.TEXT_SIZE, said(words.TEXT_SIZES), shown.text_size, self._resize),
        )
        names = {each: verbatim(one_message(each, words.OWN_NAME.english)) for each in codes()}
        code = first_known(shown.language, otherwise=self.app.system_language)
        yield words.LANGUAGE(), ui.choices(Set.LANGUAGE, names, code, self._choose_language)

    def _play(self, player: Player | None) -> Iterator[tuple[Text, ui.Node]]:
        personal = self._personal
        if player or self._in_solitaire:
            level = player.help if player else self.app.settings.solitaire_help
            yield (
                HELP(),
                ui.choices(Set.HELP, said(HELP_NAMES), level, personal.change_help, said(HELP_NOTES)),
            )
        if player:
            ways = ui.choices(Set.SORTING, said(words.SORTINGS), player.sorting, personal.change_sorting)
            yield words.SORT_EACH_DEAL(), ways

    def _own_switches(self, player: Player | None) -> Iterator[ui.Node]:
        def own(field: str, label: Text) -> ui.Node:
            on = getattr(player, field)
            flip = partial(self._personal.change, **{field: not on})
            return ui.switch(Command(Item(Set.OWN, field), label, flip), on=on)

        if player and player.sorting is not Sorting.NONE:
            yield own("sorts_draws", words.DRAWS_TOO())
        if player:
            yield own("feedback", words.FEEDBACK())
        is_safe = self.app.canvas.settings.colour_safe
        flip = Command(
            Set.COLOR_SAFE,
            words.COLOR_SAFE(),
            partial(self._personal.change_display, colour_safe=not is_safe),
        )
        yield ui.switch(flip, on=is_safe, note=words.COLOR_SAFE_NOTE())

    def _table(self) -> Iterator[tuple[Text, ui.Node]]:
        settings, change = self.app.settings, self.app.change_settings
        rooms, speeds = said(words.COLOR_THEMES), said(words.SPEEDS)
        yield words.TABLE(), ui.choices(Set.ROOM, rooms, settings.room, lambda name: change(room=name))
        yield words.SPEED(), ui.choices(Set.SPEED, speeds, settings.speed, lambda name: change(speed=name))
        level = words.MUTED() if settings.muted else words.PERCENT(percent=settings.volume)
        yield (
            words.VOLUME(),
            ui.stepper(Set.VOLUME, words.VOLUME(), level, settings.volume, _VOLUMES, self._set_volume),
        )
        modes, notes = said(speech.MODES), said(speech.MODE_NOTES)
        yield (
            speech.SPEECH(),
            ui.choices(Set.SPEECH, modes, settings.speech, lambda mode: change(speech=mode), notes),
        )

    def _switches(self) -> Iterator[ui.Node]:
        app = self.app
        for field, (name, note) in words.SWITCHES.items():
            on = getattr(app.settings, field)
            flip = partial(app.change_settings, **{field: not on})
            yield ui.switch(Command(Item(Set.SWITCH, field), name(), flip), on=on, note=note())
        yield ui.switch(app.everywhere()[ui.Everywhere.FULL_SCREEN], on=app.display.full_screen)

    def _resize(self, size: TextSize) -> None:
        self._personal.change_display(text_size=size, large_print=size > _NORMAL_TEXT)

    def _choose_language(self, code: str) -> None:
        """The system's own language is stored as none, so that it keeps following the system."""
        overrides = self._personal.player and self.app.settings.language
        is_usual = code == self.app.system_language and not overrides
        self._personal.change_display(language="" if is_usual else code)

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(volume=volume, muted=False)
        self.app.sound("meld")
