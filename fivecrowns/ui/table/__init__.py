"""The parts of the card table."""
