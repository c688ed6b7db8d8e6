# step: variables
# With kubectl edit: correct the key, and swap the two envFrom entries.
kubectl patch deployment ${{ worker }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          envFrom:
            - configMapRef: {name: defaults}
            - configMapRef: {name: production}
          env:
            - name: QUEUE
              valueFrom:
                configMapKeyRef: {name: broker, key: ${{ key }}}'
kubectl rollout status deployment/${{ worker }}

# step: files
kubectl patch deployment ${{ site }} --type=json --patch '
- op: replace
  path: /spec/template/spec/containers/0/volumeMounts/0
  value: {name: extra, mountPath: /usr/share/nginx/html/robots.txt, subPath: robots.txt}'
kubectl rollout status deployment/${{ site }}
