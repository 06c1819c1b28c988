"""The window, the keyboard and the speakers, as each system presents them."""
