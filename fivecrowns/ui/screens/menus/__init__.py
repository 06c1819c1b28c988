"""What can be opened in the middle of anything."""
