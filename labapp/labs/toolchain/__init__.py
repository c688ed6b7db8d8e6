"""The programs that labs are made of, fetched once into the user's cache."""
