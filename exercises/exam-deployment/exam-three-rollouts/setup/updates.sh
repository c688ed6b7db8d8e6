set -e
kubectl rollout pause deployment/${{ paused }}
kubectl set image deployment/${{ paused }} deployment/${{ done }} main=busybox:1.37

# The deadline is short only until it has passed. The condition stays until the rollout makes progress.
kubectl patch deployment ${{ failed }} -p '
spec:
  progressDeadlineSeconds: 1
  template:
    spec:
      nodeSelector: {example.com/pool: retired}
      containers: [{name: main, image: "busybox:1.37"}]'
kubectl wait deployment/${{ failed }} --for=jsonpath='{.status.replicas}'=2 --timeout=60s
kubectl wait deployment/${{ failed }} --for=condition=Progressing=False --timeout=60s
kubectl patch deployment ${{ failed }} -p '{"spec": {"progressDeadlineSeconds": 600}}'
