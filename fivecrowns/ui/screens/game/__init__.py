"""A real game at the table."""
