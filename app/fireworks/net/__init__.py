"""Playing over a network. docs/protocol.md describes the wire, and docs/network.md is for players."""
