"""Reading a class list as people and learning platforms save it: bytes to text, text to a table, rows to learners."""
