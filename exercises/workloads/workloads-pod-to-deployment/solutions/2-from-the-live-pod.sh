# step: deployment
kubectl get pod ${{ app }} -o json | jq '{apiVersion: "apps/v1", kind: "Deployment", metadata: {name: .metadata.name},
  spec: {replicas: 1, selector: {matchLabels: {app: .metadata.labels.app}},
    template: {metadata: {labels: .metadata.labels}, spec: (.spec | del(.nodeName, .restartPolicy))}}}' | kubectl create -f -
kubectl scale deployment ${{ app }} --replicas=${{ replicas }}
kubectl rollout status deployment/${{ app }}

# step: retire
kubectl delete pod -l 'app=${{ app }},!pod-template-hash'
