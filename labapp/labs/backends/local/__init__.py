"""The local backend: a real cluster in Linux namespaces on this machine."""
