# step: access
kubectl patch deployment ${{ site }} --patch '
spec:
  template:
    spec:
      containers:
        - name: nginx
          command: [sh, -c, "ln -sf /dev/stdout /var/log/nginx/${{ site }}.log; exec nginx -g \"daemon off;\""]'
kubectl rollout status deployment/${{ site }}

# step: level
kubectl set env deployment/${{ worker }} LOG_LEVEL=INFO
kubectl rollout status deployment/${{ worker }}
