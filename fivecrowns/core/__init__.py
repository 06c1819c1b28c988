"""Cards, rules, melds, the exact solver and shuffling."""
