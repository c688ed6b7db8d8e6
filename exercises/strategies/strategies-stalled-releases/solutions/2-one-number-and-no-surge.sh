# step: switch
kubectl get deployment ${{ app }}-green -o json |
  jq 'del(.metadata.resourceVersion) | .spec.template.spec.containers[0] |=
    (.env[0].value = "8080" | .ports[0].containerPort = 8080 | .readinessProbe.httpGet.port = 8080)' | kubectl replace -f -
kubectl patch service ${{ app }} -p '{"spec": {"ports": [{"port": 80, "targetPort": 8080}]}}'
kubectl rollout status deployment/${{ app }}-green

# step: update
kubectl patch deployment ${{ writer }} -p '{"spec": {"strategy": {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}}}}'
kubectl rollout status deployment/${{ writer }}
