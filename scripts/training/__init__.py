"""The parts of train.py. They need NumPy, which nothing else does."""
