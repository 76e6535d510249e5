"""What the screens show, as Qt objects over a Session."""
