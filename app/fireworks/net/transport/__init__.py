"""Ways to get a byte stream to another computer. Each gives a connected socket, and TLS runs over any."""
