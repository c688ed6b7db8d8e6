"""Courses, their lessons and their exercises, as found on disk."""
