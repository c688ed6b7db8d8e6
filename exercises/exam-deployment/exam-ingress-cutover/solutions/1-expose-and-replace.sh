# step: green
kubectl scale deployment ${{ app }}-green --replicas=2 -n ${{ namespace }}
kubectl describe deployment ${{ app }}-green -n ${{ namespace }} | grep Port
kubectl expose deployment ${{ app }}-green --port=${{ port }} --target-port=${{ green_port }} -n ${{ namespace }}
kubectl rollout status deployment/${{ app }}-green -n ${{ namespace }}

# step: switch
kubectl get ingress ${{ app }} -o yaml -n ${{ namespace }} |
  yq 'del(.metadata.resourceVersion) |
    .spec.rules[].http.paths[].backend.service = {"name": "${{ app }}-green", "port": {"number": ${{ port }}}}' |
  kubectl replace -f -

# step: blue
kubectl scale deployment ${{ app }}-blue --replicas=0 -n ${{ namespace }}
