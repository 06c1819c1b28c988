"""The parts of the table that a lesson hides until it has explained them."""

from enum import Flag, auto


class Topic(Flag):
    NONE = 0
    WILD = auto()
    POINTS = auto()
    DEALER = auto()
