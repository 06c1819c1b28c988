"""What there is for one person to come back to: the daily game, the ladder, a rating and crowns."""
