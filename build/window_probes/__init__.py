"""The measurements that bench_window.py takes, each in a process of its own."""
