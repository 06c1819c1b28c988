"""Games in progress, the challenges, how each person is getting on, and background thinking."""
