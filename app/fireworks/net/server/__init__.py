"""The host's side: admitting connections to a Room, and keeping it reachable."""
