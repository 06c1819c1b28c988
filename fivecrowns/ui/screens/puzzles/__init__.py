"""Puzzles: the page that leads to them, and their table."""
