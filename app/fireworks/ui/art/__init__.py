"""Vector drawing. Each function paints what it is given into a rectangle, at any size."""
