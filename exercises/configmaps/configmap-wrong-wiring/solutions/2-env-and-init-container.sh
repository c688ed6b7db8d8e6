# step: variables
kubectl get deployment ${{ worker }} -o json | jq 'del(.metadata.resourceVersion)
  | .spec.template.spec.containers[0].env[0].valueFrom.configMapKeyRef.key = "${{ key }}"' | kubectl replace -f -
kubectl set env deployment/${{ worker }} --from=configmap/production
kubectl rollout status deployment/${{ worker }}

# step: files
kubectl patch deployment ${{ site }} --patch '
spec:
  template:
    spec:
      volumes: [{name: merged, emptyDir: {}}]
      initContainers:
        - name: merge
          image: nginx:1.27
          command: [sh, -c, "cp /usr/share/nginx/html/* /extra/robots.txt /merged/"]
          volumeMounts: [{name: extra, mountPath: /extra}, {name: merged, mountPath: /merged}]
      containers:
        - {name: web, volumeMounts: [{name: merged, mountPath: /usr/share/nginx/html}]}'
kubectl rollout status deployment/${{ site }}
