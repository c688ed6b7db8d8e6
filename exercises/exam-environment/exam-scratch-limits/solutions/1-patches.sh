# step: worker
# While the rollout is paused, the three changes replace the Pod only once.
kubectl -n ${{ namespace }} rollout pause deployment/${{ app }}
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: worker
          resources:
            requests: {cpu: ${{ cpu }}m, memory: ${{ memory }}Mi}
            limits: {cpu: null, memory: ${{ limit }}Mi}'

# step: sidecar
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      initContainers:
        - name: shipper
          resources:
            requests: {cpu: ${{ side_cpu }}m, memory: ${{ side_memory }}Mi}
            limits: {cpu: ${{ side_cpu }}m, memory: ${{ side_memory }}Mi}'

# step: disk
kubectl -n ${{ namespace }} set resources deployment/${{ app }} -c worker --limits=ephemeral-storage=${{ disk }}Mi
kubectl -n ${{ namespace }} patch deployment ${{ app }} \
  --patch 'spec: {template: {spec: {volumes: [{name: scratch, emptyDir: {sizeLimit: ${{ volume }}Mi}}]}}}'
kubectl -n ${{ namespace }} rollout resume deployment/${{ app }}
kubectl -n ${{ namespace }} rollout status deployment/${{ app }}
