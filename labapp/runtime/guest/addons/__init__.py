"""The controllers that make NetworkPolicies, Ingresses and claims work. `on_demand` starts each when it is needed."""
