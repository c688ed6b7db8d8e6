"""Holds only `porter`. The backend is `labapp.labs.backends.kubernetes`."""
