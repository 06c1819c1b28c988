"""Remakes the README's pictures in docs/images. Needs a display of at least 1280x800, and ImageMagick.

xvfb-run -s "-screen 0 1920x1200x24" python build/screenshots.py
"""

import subprocess
from pathlib import Path

import pygame
from staging import Stagehand, staged

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SIZE = 1280, 800
LARGEST_FILE = 450_000


def shoot(hand: Stagehand, name: str) -> None:
    for _ in range(2):
        hand.send(hand.mouse(pygame.MOUSEMOTION, (0, 0)), seconds=2)
    path = IMAGES / f"{name}.png"
    pygame.image.save(hand.app.display.surface, path)
    # The felt's grain does not compress in full colour.
    subprocess.run(["mogrify", "-strip", "+dither", "-colors", "255", "-quality", "90", path], check=True)
    if path.stat().st_size > LARGEST_FILE:
        raise SystemExit(f"{path} is over {LARGEST_FILE} bytes")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with staged(SIZE) as hand:
        shoot(hand, "title")
        table = hand.sit(3, deal=6)
        hand.play_to_turn(table, 8)
        for _ in range(2):
            hand.play_on()
            hand.play_to_turn(table, 8)
        hand.click("Arrange")
        shoot(hand, "table")
        hand.play_until(lambda: hand.app.scene is not table and not table.match.table.in_play)
        shoot(hand, "result")


if __name__ == "__main__":
    main()
