"""Screens and widgets. They draw what the model gives them, and hold no rule."""
