"""How long the benchmark's players think. Importing it from `handsets` would load OpenSSL into the game."""

THINKING = 0.4, 0.5  # The wait, in seconds, varies so that requests do not keep step with the frames.
