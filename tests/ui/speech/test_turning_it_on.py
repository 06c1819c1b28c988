from types import SimpleNamespace
from unittest.mock import patch

from fivecrowns.phones import speech
from fivecrowns.ui.platform import keyboard
from fivecrowns.words.devices.speech import TURN_OFF
from fivecrowns.words.home.setup import PLAY_THE_COMPUTER
from fivecrowns.words.language import catalog, using_language
from tests.seating import prepared
from tests.stress.screens import without_a_voice
from tests.ui.pseudo_language import PseudoLanguage
from tests.ui.test_languages import speakers


def test_the_key_works_in_a_text_field_and_off_lets_go_of_the_voice(user, ear):
    user.click(PLAY_THE_COMPUTER)
    user.send()
    assert "Name, text field, empty" in ear.press("f2")
    assert ear.press("c") == ""
    assert ear.press("f2") == "Speech is off."
    assert (ear.press("tab"), ear.voice.closed, user.app.narrator) == ("", True, None)


def test_a_screen_reader_is_told_of_the_key_once(user, ear, monkeypatch):
    user.app.begin()
    assert ear.wait() == ""
    monkeypatch.setattr("fivecrowns.ui.app.screen_reader", SimpleNamespace(is_running=lambda: True))
    for _ in range(2):
        user.app.begin()
    key = "Command 2" if keyboard.MAC else "F2"
    assert ear.wait() == f"Five Crowns can speak. Press {key} to turn speech on."


def test_with_no_service_it_says_so_and_plays_on(user):
    without_a_voice(user, 0)
    assert "No voice was found" in user.hears()
    assert user.app.settings.speech == "full"
    user.click(TURN_OFF())
    assert user.app.settings.speech == "off"
    assert user.offers(PLAY_THE_COMPUTER)
    assert not user.app.speaking


def test_effects_are_quieter_while_speech_is_on(user, ear):
    with patch.object(user.app.audio, "play") as play:
        user.app.sound("turn")
        user.key("f2")
        user.app.sound("turn")
    off, on = (call.args[1] for call in play.call_args_list)
    assert 0 < on < off


def test_cards_are_named_in_the_language_that_the_voice_is_set_to(user, ear):
    language = PseudoLanguage()
    language.info = lambda: {"language": "ru"}
    with using_language(language):
        user.key("f2")
        user.hold("8H KC 9S", top="QT")
    assert (
        language.gettext("{rank} of stars").format(rank=language.pgettext("a rank", "queen")) in ear.hears()
    )
    assert set(ear.voice.languages) == {"ru"}


def test_the_voice_follows_each_persons_language_and_repeats_a_thing_in_its_own(user, ear, monkeypatch):
    german = {"Q": "D", "queen": "Dame", "{rank} of stars": "Stern-{rank}"}
    monkeypatch.setattr(catalog("de"), "pgettext", lambda _, english: german.get(english, english))
    monkeypatch.setattr(catalog("de"), "gettext", lambda english: german.get(english, english))
    monkeypatch.setattr(speech, "_card_names", speech._card_names.__wrapped__)
    user.key("f2")
    user.sit(prepared("8H KC 9S", top="QT"), speakers("de", "en"))
    ear.wait_to_pick_up()
    ear.press("return")
    assert ("Stern-Dame" in (moves := ear.press("e")), ear.voice.languages[-1]) == (True, "de")
    user.key("d")
    user.key("left")
    user.key("return")
    ear.wait_to_pick_up()
    assert ear.voice.languages[-1] == "en"
    assert any(ear.press("f5") == moves for _ in range(9))
    assert ear.voice.languages[-1] == "de"
