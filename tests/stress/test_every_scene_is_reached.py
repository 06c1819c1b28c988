import importlib
import pkgutil

import pytest

from fivecrowns import ui
from fivecrowns.ui.launch import opened
from fivecrowns.ui.toolkit.scene import Scene
from fivecrowns.words.home.title import FAMILY_RECORD
from tests.seating import InstantWorker
from tests.stress.screens import SCREENS, clicking, furnish
from tests.ui.user import User

NEVER_SHOWN_THEMSELVES = {
    "Page",
    "PassingTable",
    "Dialog",
    "ScrollingScene",
    "CardScene",
    "CardTable",
    "LiveTable",
    "PositionTable",
    "AnimatedScene",
    "Gallery",
    "PersonalPage",
}


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


@pytest.mark.slow
def test_some_way_ends_at_each_scene(tmp_path, monkeypatch):
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        if ".platform." not in module.name:  # Some of those are for other systems.
            importlib.import_module(module.name)
    missing = {each for each in descendants(Scene) if each.__module__.startswith(ui.__name__)}
    for number, way in enumerate(SCREENS.values()):
        monkeypatch.setenv("FIVECROWNS_HOME", str(home := tmp_path / str(number)))
        with opened(home) as app:
            app.worker, user = InstantWorker(), User(app)
            user.drawing = False
            furnish(user, home)
            way(user, 0)
            missing.discard(type(app.scene))
    assert {each.__name__ for each in missing} == NEVER_SHOWN_THEMSELVES, "add a way to screens.py"


def test_a_way_that_has_lost_a_control_fails_on_a_first_visit(user):
    with pytest.raises(AssertionError, match="no control is 'Bell'"):
        clicking(FAMILY_RECORD, "Bell")(user, 0)
