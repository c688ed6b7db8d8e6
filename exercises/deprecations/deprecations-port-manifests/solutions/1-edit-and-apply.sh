# step: ingress
cat > ~/old-release/ingress.yaml <<EOF
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ${{ app }}
  namespace: ${{ namespace }}
spec:
  ingressClassName: nginx
  rules:
    - host: ${{ host }}
      http:
        paths:
          - path: /api
            pathType: Prefix
            backend:
              service:
                name: ${{ app }}
                port: {number: ${{ port }}}
EOF
kubectl apply -f ~/old-release/ingress.yaml

# step: cronjob
sed -i -e 's|batch/v1beta1|batch/v1|' -e 's|CRON_TZ=[^ ]* ||' \
  -e '/schedule:/a\  timeZone: ${{ zone }}' ~/old-release/cronjob.yaml
kubectl apply -f ~/old-release/cronjob.yaml

# step: budget
sed -i -e 's|policy/v1beta1|policy/v1|' \
  -e 's|selector: {}|selector: {matchLabels: {app: ${{ app }}}}|' ~/old-release/budget.yaml
kubectl apply -f ~/old-release/budget.yaml
