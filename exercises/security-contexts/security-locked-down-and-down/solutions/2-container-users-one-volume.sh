# step: non-root
kubectl get deployment ${{ api }} -o json | jq '.metadata |= {name} | .spec.template.spec |= (del(.securityContext)
  | (.initContainers[], .containers[]).securityContext = {runAsNonRoot: true, runAsUser: ${{ uid }}})' |
  kubectl replace -f -
kubectl rollout status deployment/${{ api }}

# step: read-only
kubectl patch deployment ${{ site }} --patch '
spec:
  template:
    spec:
      containers:
        - name: web
          volumeMounts:
            - {name: scratch, mountPath: /var/cache/nginx, subPath: cache}
            - {name: scratch, mountPath: /run, subPath: run}
      volumes:
        - {name: scratch, emptyDir: {medium: Memory, sizeLimit: 16Mi}}'
kubectl rollout status deployment/${{ site }} --timeout=120s
