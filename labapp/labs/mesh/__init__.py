"""A small service mesh that takes Istio's VirtualService and DestinationRule.

One proxy on the lab's hub stands in for all the sidecars: each node redirects connections to a Service's
HTTP ports there. `definitions` and `install` run on the server; the rest runs in the lab.
"""

from labapp.labs.guest import HUB as HUB
from labapp.labs.guest.history import MESH_PORT

ADMIN_PORT, WEBHOOK_PORT = MESH_PORT, 15017
GROUP = "networking.istio.io"
