"""The parts of scripts/benchmark.py. Each benchmark is a function that takes a `Setup` and yields rows."""
