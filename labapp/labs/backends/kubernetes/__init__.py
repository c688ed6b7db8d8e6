"""Runs each lab in a pod. The pod starts a local lab and forwards the server's requests to it."""
