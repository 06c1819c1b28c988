"""The names and faces of the computer players. No name is used twice, so each stands for one strength."""

from collections.abc import Collection

from fivecrowns.game.players import Level, Player, same_name

CHARACTERS = {
    Level.BEGINNER: {"Puddle": "duckling", "Clover": "rabbit", "Pip": "mouse", "Truffle": "piglet"},
    Level.CASUAL: {"Barnaby": "dog", "Marmalade": "cat", "Fergus": "frog", "Bruna": "bear"},
    Level.STRONG: {"Rusty": "fox", "Bramble": "badger", "Rowan": "stag", "Luna": "wolf"},
    Level.EXPERT: {"Minerva": "owl", "Leopold": "lion", "Edgar": "raven", "Indira": "tiger"},
}
"""The characters who play exactly as each level does."""

# These fill the largest table. Each face has a name for each level, from the weakest.
_EXTRAS = {
    "panda": ("Dumpling", "Bao", "Ming", "Lotus"),
    "penguin": ("Waddle", "Pebble", "Nelson", "Aurora"),
    "hedgehog": ("Button", "Hazel", "Quill", "Beatrix"),
    "elephant": ("Peanut", "Tembo", "Rani", "Magnus"),
    "sheep": ("Cotton", "Dolly", "Angus", "Agatha"),
    "raccoon": ("Scamp", "Remy", "Bandit", "Cosmo"),
    "giraffe": ("Sprout", "Gigi", "Zuri", "Octavia"),
    "otter": ("Splash", "Ollie", "Marina", "Ulysses"),
    "koala": ("Snooze", "Sydney", "Banjo", "Adelaide"),
    "cow": ("Pudding", "Maisie", "Bertha", "Juno"),
}
# Each level's first character is also on the ladder. The others here have habits, and play nowhere else.
_LADDER = {
    Level.BEGINNER: {"Puddle": "duckling", "Buttercup": "cow", "Willa": "sheep", "Mochi": "panda"},
    Level.CASUAL: {"Stella": "giraffe", "Matilda": "koala", "Thistle": "hedgehog", "Barnaby": "dog"},
    Level.STRONG: {"Percy": "penguin", "Coco": "monkey", "Otto": "otter", "Rusty": "fox"},
    Level.EXPERT: {"Ziggy": "raccoon", "Hugo": "elephant", "Tobias": "turtle", "Minerva": "owl"},
}
_IN_ORDER = ((name, face, level) for level, faces in _LADDER.items() for name, face in faces.items())
ON_RUNG = {rung: Player(*each, rung=rung) for rung, each in enumerate(_IN_ORDER, start=1)}
"""The character on each rung of the ladder. The rung decides how it plays."""


def free_characters(level: Level, taken: Collection[str]) -> list[Player]:
    """Returns the level's characters whose names are free."""
    extras = {names[list(Level).index(level)]: face for face, names in _EXTRAS.items()}
    return [
        Player(name, face, level)
        for name, face in (CHARACTERS[level] | extras).items()
        if not any(same_name(name, other) for other in taken)
    ]


def character(level: Level, taken: Collection[str]) -> Player:
    return free_characters(level, taken)[0]
