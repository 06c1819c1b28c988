"""Every screen but solitaire's, and the ways from one to another."""
