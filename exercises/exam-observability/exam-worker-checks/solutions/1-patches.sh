# step: startup
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: worker
          startupProbe:
            exec:
              command: [test, -f, /tmp/${{ flag }}]
            periodSeconds: 2
            failureThreshold: ${{ tries }}'

# step: liveness
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: worker
          livenessProbe:
            exec:
              command: [sh, /checks/alive.sh]
            periodSeconds: ${{ period }}
            timeoutSeconds: ${{ timeout }}'

# step: readiness
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  minReadySeconds: ${{ settle }}
  template:
    spec:
      containers:
        - name: status
          readinessProbe:
            httpGet: {path: /ok, port: ${{ port }}}'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }} --timeout=120s
