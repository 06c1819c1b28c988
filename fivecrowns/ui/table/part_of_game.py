"""The mixin that marks a scene as part of a game. Any other scene pauses the game and hides the hand."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fivecrowns.play.match.flow import Flow, Pause


class PartOfGame:
    flow: "Flow"
    pause: "Pause | None" = None  # A scene that covers the game sets the kind of pause here.
    is_private = False  # A dialog that tells of the shown hand is read aloud only if that hand may be.
