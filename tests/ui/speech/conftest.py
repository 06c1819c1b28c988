import pytest

from tests.ui.speech.listening import Listener, Notebook


@pytest.fixture
def ear(user, monkeypatch):
    """Speech is still off."""
    voice, user.drawing = Notebook(), False
    monkeypatch.setattr("fivecrowns.ui.speech.speaker.Voice", lambda: voice)
    return Listener(user, voice)
