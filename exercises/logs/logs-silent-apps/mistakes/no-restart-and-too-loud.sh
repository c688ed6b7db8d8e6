# fails: access/logged level/no-debug

# step: access
kubectl get configmap ${{ site }}-conf -o yaml | sed 's|/var/log/nginx/${{ site }}.log|/dev/stdout|' |
  kubectl replace -f -

# step: level
kubectl set env deployment/${{ worker }} LOG_LEVEL=debug
kubectl rollout status deployment/${{ worker }}
