"""Quizzes: their format, and the marking of answers. No lab is needed."""
