"""Taking quizzes, and reviewing the questions that were missed."""
