"""What travels between a host and a guest: messages, frames, invites and their limits."""
