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
            httpGet:
              path: /serving
              port: ${{ port_name }}
              httpHeaders:
                - {name: X-Health-Key, value: "${{ key }}"}
          livenessProbe:
            httpGet:
              path: /alive
              port: ${{ port_name }}
              httpHeaders:
                - {name: X-Health-Key, value: "${{ key }}"}'

# step: timing
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: server
          readinessProbe: {failureThreshold: ${{ ready_misses + 1 }}, periodSeconds: 3}
          livenessProbe: {failureThreshold: ${{ live_misses + 1 }}, periodSeconds: 5}'

# step: start
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: server
          startupProbe:
            httpGet:
              path: /alive
              port: ${{ port_name }}
              httpHeaders:
                - {name: X-Health-Key, value: "${{ key }}"}
            periodSeconds: 5
            failureThreshold: ${{ start_seconds // 5 + 2 }}'
kubectl rollout status deployment/${{ app }}
