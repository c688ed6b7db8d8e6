# step: orders
kubectl patch service orders --patch '{"spec": {"ports": [{"port": 80, "targetPort": ${{ orders_port }}}]}}'

# step: search
kubectl set selector service search app=search,role=web

# step: profile
kubectl patch deployment profile --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          env:
            - {name: DEPENDENCY_URL, value: "http://${{ store }}/healthz"}
          readinessProbe:
            tcpSocket: null
            httpGet: {path: /readyz, port: 8080}'
