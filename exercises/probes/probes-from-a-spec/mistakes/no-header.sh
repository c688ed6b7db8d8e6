# No probe sends the header, and the startup probe's time is taken to be its period times its threshold.
# fails: checks/ready start/budget

# step: checks
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: server
          ports:
            - {name: ${{ port_name }}, containerPort: ${{ port }}}
          readinessProbe:
            httpGet: {path: /serving, port: ${{ port_name }}}
          livenessProbe:
            httpGet: {path: /alive, port: ${{ port_name }}}'

# step: start
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: server
          startupProbe:
            httpGet: {path: /alive, port: ${{ port_name }}}
            periodSeconds: 10
            failureThreshold: ${{ start_seconds // 10 }}'
