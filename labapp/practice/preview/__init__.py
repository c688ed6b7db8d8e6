"""Shows a Service, an Ingress or a forwarded port of a lab in its owner's browser."""
