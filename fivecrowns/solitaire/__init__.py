"""The game for one: its rules, its record, and an adviser."""
