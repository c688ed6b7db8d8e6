"""A backup is a .tar.gz that is laid out as a data directory. Its database is SQLite, whatever the server's is."""

from labapp.settings import SECRETS, WORKSPACES

FORMAT = 1
MANIFEST = "backup.json"
FOLDERS = (SECRETS, WORKSPACES)
"""Of the data directory, which go in as they are."""
