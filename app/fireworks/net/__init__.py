"""Playing over a network. docs/protocol.md describes the wire, and docs/friends.md is for players."""
