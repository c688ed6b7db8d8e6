"""What authors write: the exercise format, and reading it."""
