"""The styles of text that screens share."""

from dataclasses import replace

from fivecrowns.ui import theme
from fivecrowns.ui.art.fonts import Face
from fivecrowns.ui.render.typeset import LEFT, Style

BODY = Style()
PARAGRAPH = Style(wrap=True)
SIDE_TEXT = replace(PARAGRAPH, align=LEFT)
STRONG = Style(face=Face.BOLD)
SMALL_BUTTON = replace(STRONG, size=theme.TEXT_COMPACT)
NAME = Style(face=Face.BOLD, align=LEFT)
NOTE = Style(theme.TEXT_SMALL, theme.MUTED)
SIDE_NOTE = replace(NOTE, align=LEFT, wrap=True)
FIGURE = replace(STRONG, size=theme.TEXT_LARGE)
WARNING = Style(theme.TEXT, theme.GOLD_BRIGHT, Face.BOLD, wrap=True)
SUBHEADING = Style(theme.TEXT_LARGE, theme.GOLD_LIGHT, Face.SERIF)
HEADING = replace(SUBHEADING, size=theme.HEADING)
