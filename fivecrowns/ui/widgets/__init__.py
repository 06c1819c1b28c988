"""Buttons, labels and the like."""
