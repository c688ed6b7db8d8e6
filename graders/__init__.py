"""Exercises and their grading. Knows nothing of the site, the database or how labs are run."""
