trial='{"apiVersion": "networking.istio.io/v1", "kind": "VirtualService", "metadata": {"name": "trial"},
  "spec": {"hosts": ["trial"], "http": [{"route": [{"destination": {"host": "trial"}, "weight": 1}]}]}}'
until kubectl create --dry-run=server -f - <<<"$trial" 2>&1 | grep -q 'must total 100'; do sleep 0.2; done
