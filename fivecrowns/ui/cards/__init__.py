"""Cards and players on a screen, shared by the table, solitaire and the screens that show hands."""
