"""The parts of the solitaire table."""
