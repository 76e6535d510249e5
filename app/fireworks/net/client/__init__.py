"""The guest's side: joining, reconnecting, and checking what the host sends."""
