import pytest

from fivecrowns.words.forms import filled

KING = filled("der {card}|dative=dem {card}|it=ihn", {"card": "K♥"})
SEVEN = filled("die {card}|dative=der {card}", {"card": "7♥"})
BOTH = filled("{earlier} oder {last}", {"earlier": KING, "last": SEVEN})


@pytest.mark.parametrize(
    ("message", "value", "said"),
    [
        ("{x} passt", KING, "der K♥ passt"),
        ("mit {x:dative}", KING, "mit dem K♥"),
        ("Nimm {x:it}", KING, "Nimm ihn"),
        ("{x:capital}", KING, "Der K♥"),
        ("{x:dative,capital}", KING, "Dem K♥"),
        ("mit {x:dative}", BOTH, "mit dem K♥ oder der 7♥"),
        ("mit {x:dative}", "A|b={c}", "mit A|b={c}"),
        ("{x:02}", 7, "07"),
    ],
)
def test_a_sentence_gets_the_form_that_it_asks_for(message, value, said):
    assert filled(message, {"x": value}) == said
