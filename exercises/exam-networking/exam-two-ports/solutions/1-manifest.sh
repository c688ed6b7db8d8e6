# step: ports
kubectl -n ${{ ns }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: server
          ports:
            - {name: web, containerPort: ${{ web }}}
            - {name: metrics, containerPort: ${{ metrics }}}'
kubectl -n ${{ ns }} rollout status deployment/${{ app }}

# step: service
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}-svc
spec:
  selector: {app: ${{ app }}}
  ports:
    - {name: http, port: 80, targetPort: web}
    - {name: monitoring, port: 9090, targetPort: metrics}
END

# step: affinity
kubectl -n ${{ ns }} patch service ${{ app }}-svc --patch '
spec:
  sessionAffinity: ClientIP
  sessionAffinityConfig:
    clientIP: {timeoutSeconds: ${{ sticky * 60 }}}'
