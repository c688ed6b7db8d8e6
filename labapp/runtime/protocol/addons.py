"""The names, addresses and ports of a lab's add-ons and of its mesh."""

INGRESS, REGISTRY, CHARTS, DNS = "10.99.0.2", "10.99.0.3", "10.99.0.4", "10.99.0.5"
LOAD_BALANCERS = "10.99.1.0/24"
REGISTRY_NAME, CHARTS_NAME, APPS_DOMAIN = "registry.lab.test", "charts.lab.test", "apps.test"

INGRESS_CONTROLLER, INGRESS_NAMESPACE = "lab.test/nginx", "ingress-nginx"
PROVISIONER, VOLUMES = "lab.test/volumes", "/srv/volumes"

POLICY_PORT, INGRESS_PORT, STORAGE_PORT, NEW_POD_PORT, LOAD_BALANCER_PORT = 4501, 4502, 4503, 4504, 4509
"""On the hub. A controller answers a connection to its port once it has caught up with the API."""
INGRESS_WEBHOOK_PORT = 4508

MESH_GROUP, MESH_ADMIN_PORT, MESH_WEBHOOK_PORT = "networking.istio.io", 15000, 15017
