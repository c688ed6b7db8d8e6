# step: first
kubectl set selector service ${{ apps[0] }} app=${{ apps[0] }}

# step: second
kubectl patch service ${{ apps[1] }} --patch '{"spec": {"ports": [{"port": 80, "targetPort": "${{ port_name }}"}]}}'

# step: third
kubectl patch deployment ${{ apps[2] }} --patch '
spec:
  template:
    spec:
      containers:
        - name: server
          readinessProbe:
            httpGet: {path: ${{ health }}}'
kubectl rollout status deployment/${{ apps[2] }}
