"""The score sheet, as a pad and as a chart."""
