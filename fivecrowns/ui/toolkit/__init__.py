"""Scenes, dialogs, the focus and general widgets. It knows no card game."""
