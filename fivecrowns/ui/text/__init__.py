"""Text on the screen, in any script."""
