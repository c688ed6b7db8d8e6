"""Each lab as a pod on a cluster that the operator has. In the pod, the porter runs an ordinary local lab."""

PORT = 7400
ORDER = "LABAPP_ORDER"
"""The variable that tells a porter which lab to run."""
WORKSPACE = "/workspace"
