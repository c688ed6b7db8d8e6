# step: start
kubectl get deployment ${{ app }} -o json | jq 'del(.metadata.resourceVersion) | .spec.paused = true
  | .spec.template.spec |= (del(.volumes[0].secret.items)
    | .containers[0].volumeMounts[0] += {mountPath: "/etc/site/token", subPath: "${{ key }}"})' | kubectl replace -f -

# step: pages
kubectl get deployment ${{ app }} -o json | jq 'del(.metadata.resourceVersion) | .spec.template.spec.containers[0].volumeMounts[1] +=
  {mountPath: "/usr/share/nginx/html/notice.html", subPath: "notice.html"}' | kubectl replace -f -

# step: cache
kubectl patch deployment ${{ app }} --patch '{"spec": {"paused": false, "template": {"spec": {"volumes": [
  {"name": "cache", "hostPath": null, "emptyDir": {"sizeLimit": "${{ limit }}"}}]}}}}'
kubectl rollout status deployment/${{ app }} --timeout=90s
