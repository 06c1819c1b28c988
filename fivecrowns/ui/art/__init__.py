"""Pictures at any size. Everything here draws afresh; the canvas does the caching."""
