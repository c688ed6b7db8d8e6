"""Writing exercises and quizzes in the browser. Nothing written here is run on the server."""
