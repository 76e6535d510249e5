"""Every sentence that a player reads about a game, made from typed values.

It imports no Qt, so the commands use the same words as the window.
"""
