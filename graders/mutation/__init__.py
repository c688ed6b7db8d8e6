"""Finding the holes in an exercise's checks, by spoiling a right answer in one way at a time."""
