import pytest

from fivecrowns.core.deal_number import BadDealNumber, deal_number


@pytest.mark.parametrize(
    "text",
    ["123456", " 123,456 ", "#123456", "Deal 123 456", "１２３４５６", "Spiel Nr.\xa0123456", "123\xa0456"],
)
def test_a_deal_number_is_read_as_people_write_it(text):
    assert deal_number(text) == 123456


@pytest.mark.parametrize("text", ["0", "-5", "1.5", "seven", "l23", "9" * 10])
def test_anything_else_is_not_a_deal_number(text):
    with pytest.raises(BadDealNumber):
        deal_number(text)
