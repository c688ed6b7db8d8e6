"""Fetches real images for one lab, from the registries that the operator allows.

Run as a program: its standard input is a socket that listens inside the lab, and the variable below has its settings.
It relays only reads of manifests and blobs, and sends nothing of the lab's but the name.
"""

SETTINGS = "LABAPP_PULL_THROUGH_JSON"
