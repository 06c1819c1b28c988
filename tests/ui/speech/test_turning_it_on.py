from types import SimpleNamespace
from unittest.mock import patch

from fivecrowns.words.language import speaking
from tests.stress.screens import without_a_voice
from tests.ui.pseudo_language import PseudoLanguage


def test_the_key_works_in_a_text_field_and_off_lets_go_of_the_voice(user, ear):
    user.click("New game")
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
    assert ear.wait() == "Five Crowns can speak. Press F2 to turn speech on."


def test_with_no_service_it_says_so_and_plays_on(user):
    without_a_voice(user, 0)
    assert "No voice was found" in user.hears()
    user.click("OK")
    assert user.offers("New game")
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
    with speaking(language):
        user.key("f2")
        user.hold("8H KC 9S", top="QT")
    assert (
        language.gettext("{rank} of stars").format(rank=language.pgettext("a rank", "queen")) in ear.hears()
    )
    assert ear.voice.languages == {"ru"}
