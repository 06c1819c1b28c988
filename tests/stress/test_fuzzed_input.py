import json
import random
import shutil
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from fivecrowns.core.cards import NotationError, parse_cards, parse_wild
from fivecrowns.ui.launch import opened
from tests.seating import InstantThinker
from tests.stress.screens import clicking
from tests.ui.user import User

STORED = Path(__file__).parents[1] / "storage"
ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    12,
    15,
    10**30,
    1.5,
    "",
    "JK",
    "\0",
    "../x",
    "é" * 99,
    "0001-01-01T00:00:00+23:00",
    "9999-12-31T23:59:59-23:00",
    [],
    {},
]
TOURS = [
    ("Score pad", "Back", "Continue", "Enter scores", "Back", "Score sheet", "Done", "Menu", "Join or leave"),
    ("Continue", "Show my cards", "Scores", "Show the race"),
    ("More…", "Saved games", "Continue ", "Show my cards", "Scores"),
    ("Solitaire", "Continue", "Undo", "Redo", "Hint"),
    ("Solitaire", "New deal", "Give it up"),
    ("New game", "Change ", "Cancel", "Deal"),
    ("More…", "Family record", "More about Ann", "Back", "Games", "Score sheet", "Show the race", "Review"),
]


def test_any_text_is_cards_or_is_refused_in_words(long):
    @settings(max_examples=20_000 if long else 300, derandomize=True, database=None, deadline=None)
    @given(st.text() | st.text("0123456789JQKTHCDSjkoer*★♥️ ,;\ufeff"))
    def check(text):
        for parse in (parse_cards, parse_wild):
            try:
                found = parse(text)
            except NotationError as error:
                assert " is not a " in str(error)
            else:
                assert parse(" ".join(found) if parse is parse_cards else str(found)) == found

    check()


def damaged(content, chance):
    if chance.random() < 0.15:
        at = chance.randrange(len(content))
        return (
            content[:at]
            + chance.randbytes(chance.randrange(3))
            + content[at + chance.choice([1, 9, 99_999]) :]
        )
    whole = holder = json.loads(content)
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and chance.random() < 0.85):
            break
        holder = holder[key]
    if chance.random() < 0.15:
        del holder[key]
    else:
        holder[key] = chance.choice([*ODD, [holder[key]] * 20])
    return json.dumps(whole).encode()


def test_no_damage_to_a_stored_file_stops_any_screen_or_changes_the_file_if_it_is_refused(tmp_path, long):
    files, refused = sorted(path.relative_to(STORED) for path in STORED.glob("format-*/**/*.json")), 0
    for seed in range(500 if long else 8):
        chance = random.Random(seed)
        format_, *inside = chance.choice(files).parts
        home = shutil.copytree(STORED / format_, tmp_path / str(seed))
        path = home.joinpath(*inside)
        path.write_bytes(content := damaged(path.read_bytes(), chance))
        with opened(home) as app:
            app.thinker, user = InstantThinker(), User(app)
            user.drawing = False
            for tour in TOURS:
                for name in tour:
                    clicking(name)(user, seed)
                    app.draw()
                app.go_home()
        if path in app.store.unreadable():
            refused += 1
            assert path.read_bytes() == content
        shutil.rmtree(home)
    assert refused
