"""A language can be chosen, and follows the person who chose it."""

import json

import pytest
from msgspec.structs import replace

from fivecrowns.bots.casual import choose
from fivecrowns.game.players import Player
from fivecrowns.preferences import DisplayPreferences, commonest_language
from fivecrowns.ui.launch import opened
from fivecrowns.ui.render.typeset import Style, fitted
from fivecrowns.ui.screens.results.round_result import RoundResult
from fivecrowns.words.home.menus import SETTINGS
from fivecrowns.words.home.setup import PLAY_THE_COMPUTER
from fivecrowns.words.language import catalog, current_code
from fivecrowns.words.solitaire.table import NEW_DEAL, SOLITAIRE
from tests.phones.phone import Phone, with_phones
from tests.seating import prepared, seated
from tests.stress.screens import seeded_deals


def speakers(*languages):
    players = seated(len(languages), ["Ann", "Ben", "Cleo"][: len(languages)])
    pairs = zip(players, languages, strict=True)
    return tuple(replace(player, comfort=DisplayPreferences(language=code)) for player, code in pairs)


@pytest.mark.parametrize(
    ("wishes", "spoken"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "fr_CA"}, "fr"),
        ({"LANG": "de_DE", "LANGUAGE": "zz:es"}, "es"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_it_opens_in_the_systems_language(home, monkeypatch, wishes, spoken):
    monkeypatch.setattr("fivecrowns.ui.platform.system_language.sys", type("sys", (), {"platform": "linux"}))
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, wishes.get(name, ""))
    with opened(home):
        assert current_code() == spoken
    assert current_code() == "en"


def test_a_choice_in_the_settings_reletters_the_cards_and_can_be_undone(user):
    before = user.pixels()
    user.clicks(SETTINGS, "Deutsch")
    assert (user.app.settings.language, current_code()) == ("de", "de")
    assert user.pixels() != before
    user.click("English")
    assert (user.app.settings.language, current_code()) == ("", "en")


def test_a_language_that_has_gone_gives_way_to_the_systems(user):
    user.app.change_settings(language="../xx")
    assert user.offers(PLAY_THE_COMPUTER)


def test_between_turns_the_table_speaks_the_next_persons_language(user):
    user.drawing, spoken = False, {}
    table = user.sit(prepared("4H 9S QD", seats=3), speakers("de", "fr", None))
    while len(spoken) < 3:
        user.play_on()
        if table.awaited is not None:
            spoken[table.match.names[table.awaited]] = current_code()
    assert spoken == {"Ann": "de", "Ben": "fr", "Cleo": "en"}


@pytest.mark.parametrize(
    ("own", "shared"), [(["de", None], "es"), (["de", "fr", "fr"], "fr"), (["de", "fr"], "de"), ([], "es")]
)
def test_a_shared_screen_is_in_the_commonest(own, shared):
    assert (
        commonest_language([Player("Ann", comfort=DisplayPreferences(language=code)) for code in own], "es")
        == shared
    )


def test_a_phone_has_its_browsers_language_and_then_its_holders(user):
    user.drawing = False
    user.sit(prepared("4H 9S QD", seats=2), speakers("de", None))
    link = with_phones(user).link
    ann, ben = Phone(user, link), Phone(user, link)
    for key in ann.key, "wrong":
        reply = ann.request("GET", "/view", Accept_Language="zz,fr-CH;q=0.9,en;q=0.8", X_Key=key)
        assert json.loads(reply.body)["look"]["language"] == "fr"
    assert [each.view["look"]["language"] for each in (ann.tap("Ann"), ben.tap("Ben"))] == ["de", "en"]
    queen = next(held["small"] for held in ann.view["hand"] if held["card"] == "QD")
    assert ann.request("GET", queen).body != ann.request("GET", "/art/QD-large.png").body


def test_a_phone_keeps_its_browsers_language_and_leaves_the_laptop_to_those_who_play_there(user):
    user.drawing = False
    match = user.sit(prepared("4H 9S QD", seats=3), speakers(None, None, "de")).match
    link = with_phones(user).link
    ann = Phone(user, link)
    ann.headers = {"Accept-Language": "es-MX"}
    ann.request("GET", "/view")
    ann.tap("Ann"), Phone(user, link).tap("Ben")
    assert (ann.view["look"]["language"], current_code()) == ("es", "de")
    while not isinstance(user.app.scene, RoundResult):
        if match.table.in_play:
            match.play(choose(match.seats[match.table.turn].view))
            user.app.refresh()
        user.wait(0.3)
    user.wait(5)
    assert ann.view["toolbar"][-1]["label"] == catalog("es").gettext("Next round")
    assert current_code() == "de"


def test_the_settings_are_in_the_language_of_whoever_is_looking(user):
    user.sit(prepared("4H 9S QD", seats=2), (*speakers("de"), *seated(2)[1:]))
    user.clicks("Menü", "Einstellungen")
    assert user.app.scene.controls[user.find("Deutsch")].chosen
    assert current_code() == "de"


def test_a_court_pile_takes_its_own_letter_and_the_english_one(user):
    user.drawing = False
    with seeded_deals(0):  # In some deals a court pile starts closed.
        user.clicks(SOLITAIRE, NEW_DEAL)
        user.wait(3)
    user.app.change_settings(language="de")
    for key, shift, pile in ("b", 0, 11), ("d", 1, 12), ("j", 0, 11), ("k", 0, 13):
        user.key(key, shift)
        assert user.app.scene.cards.placed == pile


def test_a_line_never_breaks_at_a_no_break_space(user):
    lines, _ = fitted("Vous continuez\xa0?", Style(wrap=True), (95, 99), range(16, 15, -1))
    assert lines == ["Vous", "continuez\xa0?"]
