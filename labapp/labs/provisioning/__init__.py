"""What the server fetches, builds and checks before a lab can start, and what it installs in a new one."""
