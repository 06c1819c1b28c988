import os

import pytest

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a player's own data."""
    monkeypatch.setenv("FIVECROWNS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
