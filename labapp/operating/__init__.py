"""For whoever runs the server: the page of labs, and the metrics."""
