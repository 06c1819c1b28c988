"""Rows, columns, grids and scrolling areas that measure their contents, and stack when the room runs out."""
