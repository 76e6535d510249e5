"""What differs between operating systems, and the threads, tasks and signals that the other layers use."""
