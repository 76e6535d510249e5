"""The host's side: admitting connections to a Room, and keeping the table reachable and saved."""
