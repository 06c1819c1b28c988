"""Five Crowns, the five-suit rummy game."""

__version__ = "1.2.0"
