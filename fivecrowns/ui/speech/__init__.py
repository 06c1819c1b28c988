"""Playing by ear: what the voice says of each screen, and when. Loaded only when speech is on."""
