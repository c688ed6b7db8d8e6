# step: effective
# CPU: migrate and agent together. Memory: app and agent together.
echo ${{ cpu }} > effective-cpu.txt
echo ${{ memory }} > effective-memory.txt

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
                resourceFieldRef: {resource: limits.memory, divisor: 1Mi}'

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
                resourceFieldRef: {containerName: app, resource: limits.cpu, divisor: 1m}'
kubectl rollout status deployment/${{ app }}
