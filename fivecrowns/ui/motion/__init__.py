"""Cards and confetti on the move."""
