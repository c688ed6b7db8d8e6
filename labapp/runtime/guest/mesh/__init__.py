"""A small service mesh that takes Istio's VirtualService and DestinationRule.

One proxy does the work of all the sidecars: each node redirects connections to a Service's HTTP ports to it.
"""
