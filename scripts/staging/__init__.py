"""Games, screens and servers set up for the tests, the screenshots and the benchmark."""
