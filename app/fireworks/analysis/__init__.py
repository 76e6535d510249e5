"""What a deal allowed, had everyone seen every card and the order of the deck. See docs/performance.md."""
