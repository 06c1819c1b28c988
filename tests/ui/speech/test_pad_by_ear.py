from fivecrowns.commands import Gamepad
from fivecrowns.words.devices.speech import SIGNS
from fivecrowns.words.pad import ENTER_SCORES, NO_HAND_LEAVES
from tests.ui.screens.pad.test_score_pad import sit


def test_a_controller_and_a_voice_can_question_change_and_write_a_score(user, ear, sofa):
    user.drawing = False
    pad = sit(user)
    user.key("f2")
    for control in ENTER_SCORES, SIGNS["−"], "7":
        sofa.choose(control)
    sofa.press(Gamepad.START)
    assert NO_HAND_LEAVES(points=-7) in ear.wait()
    sofa.press(Gamepad.START, Gamepad.Y, Gamepad.START, Gamepad.X, Gamepad.Y)
    sofa.choose("Ann")
    assert (pad.sheet.scores[0].points, pad.sheet.scores[0].out) == ((-7, 0, 0), 0)
