# A TCP probe never sees a hang; and the gRPC probes are the wrong way round.
# fails: http/hang http/no-traffic grpc/survives grpc/no-traffic

# step: http
kubectl patch deployment storefront --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app",
  "livenessProbe": {"httpGet": null, "tcpSocket": {"port": 8080}},
  "readinessProbe": {"httpGet": {"path": "/healthz", "port": 8080}, "periodSeconds": 2}}]}}}}'

# step: grpc
kubectl patch deployment pricing --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app",
  "readinessProbe": {"grpc": {"port": 9090, "service": "liveness"}}}]}}}}'
