import pytest

from fivecrowns.ui.render.typeset import Style, fitted


@pytest.mark.parametrize("name", ["Wolfeschlegelsteinhausen", "Auntie Marguerite-Louise"])
def test_a_long_name_is_broken_rather_than_cut(user, name):
    lines, _ = fitted(name, Style(wrap=True), (84, 34), range(14, 11, -1))
    assert len(lines) == 2
    assert [*filter(str.isalpha, "".join(lines))] == [*filter(str.isalpha, name)]
