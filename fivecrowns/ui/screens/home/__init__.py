"""The title screen, and the games that it keeps."""
