# The port is a number, liveness lacks the header, a threshold is one short, and a delay is added for the start.
# fails: checks/by-name checks/alive timing/traffic timing/restart start/prompt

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
            httpGet: {path: /serving, port: ${{ port }}, httpHeaders: [{name: X-Health-Key, value: "${{ key }}"}]}
          livenessProbe:
            httpGet: {path: /alive, port: ${{ port_name }}}
            initialDelaySeconds: ${{ start_seconds }}'

# step: timing
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: server
          readinessProbe: {failureThreshold: ${{ ready_misses }}, periodSeconds: 3}
          livenessProbe: {failureThreshold: ${{ live_misses + 1 }}}'
