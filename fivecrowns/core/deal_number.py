"""Reading a deal number as people write it."""

import re

from fivecrowns.core.shuffle import DEAL_NUMBERS


class BadDealNumber(ValueError):
    pass


def deal_number(text: str) -> int | None:
    """None for an empty field. Raises BadDealNumber for any other text that is no deal number."""
    if not text.strip():
        return None
    match = re.fullmatch(r"(?:deal)?\s*#?\s*(\d+|\d{1,3}(?:[ ,.'’]\d{3})+)", text.strip(), re.IGNORECASE)
    number = int(re.sub(r"\D", "", match[1])) if match else 0
    if number not in DEAL_NUMBERS:
        raise BadDealNumber(text)
    return number
