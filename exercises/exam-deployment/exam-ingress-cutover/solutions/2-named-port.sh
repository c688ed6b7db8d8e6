# step: green
kubectl patch deployment ${{ app }}-green -p '{"spec": {"replicas": 2}}'
kubectl apply -f - <<EOF
apiVersion: v1
kind: Service
metadata: {name: ${{ app }}-green}
spec:
  selector: {colour: green}
  ports: [{name: web, port: ${{ port }}, targetPort: ${{ green_port }}}]
EOF
kubectl rollout status deployment/${{ app }}-green

# step: switch
for rule in 0 1; do
  kubectl patch ingress ${{ app }} --type=json -p '[{"op": "replace", "path": "/spec/rules/'$rule'/http/paths/0/backend",
    "value": {"service": {"name": "${{ app }}-green", "port": {"name": "web"}}}}]'
done

# step: blue
kubectl patch deployment ${{ app }}-blue -p '{"spec": {"replicas": 0}}'
