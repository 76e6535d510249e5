"""The window and everything in it.

PySide6 builds its `Qt` namespace on first use, which takes a seventh as long as opening an empty window. So
the home screen's modules write `QtCore.Qt` inside functions, none of which runs before the first paint.
"""
