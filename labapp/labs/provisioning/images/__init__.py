"""Stand-in container images: real programs from the distribution, under the names people type."""
