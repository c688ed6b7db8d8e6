# The sidecar is left out of the sums, and neither reference has a divisor.
# fails: effective/cpu effective/memory variable/value file/value

# step: effective
echo ${{ migrate_cpu + 3 }} > effective-cpu.txt
echo 44 > effective-memory.txt

# step: variable
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          env:
            - name: ${{ variable }}
              valueFrom:
                resourceFieldRef: {resource: limits.memory}'

# step: file
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      initContainers:
        - name: agent
          volumeMounts:
            - {name: sizes, mountPath: ${{ folder }}}
      volumes:
        - name: sizes
          downwardAPI:
            items:
              - path: cpu
                resourceFieldRef: {containerName: app, resource: limits.cpu}'
kubectl rollout status deployment/${{ app }}
