# step: checks
edit() { jq ".spec.template.spec.containers[0] |= ($1)" probed.json > next.json; mv next.json probed.json; }
ask() { echo "{path: \"$1\", port: \"${{ port_name }}\", httpHeaders: [{name: \"x-health-key\", value: \"${{ key }}\"}]}"; }
kubectl get deployment ${{ app }} -o json | jq 'del(.metadata.resourceVersion, .status)' > probed.json
edit '.name = "main" | .ports += [{containerPort: ${{ port }}, name: "${{ port_name }}"}]'
edit ".readinessProbe.httpGet = $(ask /serving) | .livenessProbe.httpGet = $(ask /alive)"

# step: timing
edit '.readinessProbe += {periodSeconds: 2, failureThreshold: ${{ ready_seconds // 2 }}, initialDelaySeconds: 2}'
edit '.livenessProbe += {periodSeconds: 2, failureThreshold: ${{ live_seconds // 2 }}, timeoutSeconds: 2}'

# step: start
edit ".startupProbe = {httpGet: $(ask /serving), initialDelaySeconds: 5, failureThreshold: 30}"
kubectl replace -f probed.json
kubectl rollout status deployment/${{ app }}
