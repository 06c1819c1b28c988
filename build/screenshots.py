"""Remakes the README's pictures in docs/images. Needs a display of at least 1280x800, and ImageMagick.

xvfb-run -s "-screen 0 1920x1200x24" python build/screenshots.py
"""

import subprocess
from pathlib import Path

import pygame
from staging import ScriptedPlayer, staged

from fivecrowns.play.seat_commands import Play

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SIZE = 1280, 800
LARGEST_FILE = 450_000


def shoot(player: ScriptedPlayer, name: str) -> None:
    for _ in range(2):
        player.send(player.mouse(pygame.MOUSEMOTION, (0, 0)), seconds=2)
    path = IMAGES / f"{name}.png"
    pygame.image.save(player.app.display.surface, path)
    # The felt's grain does not compress in full colour.
    subprocess.run(["mogrify", "-strip", "+dither", "-colors", "255", "-quality", "90", path], check=True)
    if path.stat().st_size > LARGEST_FILE:
        raise SystemExit(f"{path} is over {LARGEST_FILE} bytes")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with staged(SIZE) as player:
        shoot(player, "title")
        table = player.sit(3, deal=6)
        player.play_to_turn(table, 8)
        for _ in range(2):
            player.play_on()
            player.play_to_turn(table, 8)
        player.click(Play.ARRANGE)
        shoot(player, "table")
        player.play_until(lambda: player.app.scene is not table and not table.match.table.in_play)
        shoot(player, "result")


if __name__ == "__main__":
    main()
