import pytest

from fivecrowns.ui.launch import opened
from tests.seating import InstantThinker
from tests.ui.user import User


@pytest.fixture
def user(home):
    with opened(home) as app:
        app.thinker = InstantThinker()
        user = User(app)
        user.resize(1024, 640)
        yield user
