"""From layout units to pixels: rectangles, text, and the canvas that paints only what has changed."""
