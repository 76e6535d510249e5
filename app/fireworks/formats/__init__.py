"""How values are written, on the wire and on disk. Every key is spelled out, apart from the classes."""
