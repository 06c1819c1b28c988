"""Five Crowns, the five-suit rummy game."""

__version__ = "1.1.0"
