"""Games and screens set up for the screenshots and the benchmark."""
