"""Where nodes and podman get their images."""
