"""What build/bench_sounds.py listens with."""
