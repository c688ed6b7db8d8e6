"""The admin's view of accounts, and everyone's right to a copy of their data and to its deletion."""
