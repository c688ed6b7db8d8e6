# step: access
kubectl get configmap ${{ site }}-conf -o yaml | sed 's|${{ site }}.log;|& access_log /dev/stderr;|' | kubectl replace -f -
kubectl rollout restart deployment/${{ site }}
kubectl rollout status deployment/${{ site }}

# step: level
kubectl set env deployment/${{ worker }} LOG_LEVEL=info
kubectl rollout status deployment/${{ worker }}
