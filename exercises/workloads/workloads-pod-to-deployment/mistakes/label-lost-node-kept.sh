# fails: deployment/replicas retire/served

# step: deployment
kubectl get pod ${{ app }} -o json | jq '{apiVersion: "apps/v1", kind: "Deployment", metadata: {name: .metadata.name},
  spec: {replicas: ${{ replicas }}, selector: {matchLabels: {app: .metadata.name}},
    template: {metadata: {labels: {app: .metadata.name}}, spec: (.spec | del(.restartPolicy))}}}' | kubectl create -f -
kubectl rollout status deployment/${{ app }}
