"""The languages and the region that this computer's user has asked their system for."""

import os
import re
import sys

import pygame


def preferred_languages() -> list[str]:
    """Returns language codes, favorite first. On Linux, SDL ignores LC_ALL and misranks LANGUAGE."""
    wishes = os.environ.get("LANGUAGE", "").split(":")
    if sys.platform == "linux":
        return [*wishes, next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")]
    return [*wishes, *(f"{each['language']}-{each['country']}" for each in pygame.system.get_pref_locales())]


def preferred_region() -> str:
    """Returns the code of the country whose dates the user wants, such as "US", or an empty string."""
    if sys.platform == "linux":
        name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TIME", "LANG"))), "")
        return found[1] if (found := re.search("_([A-Z]{2})", name)) else ""
    return next((country for each in pygame.system.get_pref_locales() if (country := each["country"])), "")
