"""Five Crowns, the five-suit rummy game."""

__version__ = "0.1.0"
