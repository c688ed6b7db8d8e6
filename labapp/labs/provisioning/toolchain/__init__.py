"""The programs that labs are made of, fetched once into the user's cache."""

ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}
"""From the kernel's name for a machine to the one that Debian, Go and images use."""
