# step: projected
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts:
            - {name: token, mountPath: /var/run/${{ audience }}, readOnly: true}
      volumes:
        - name: token
          projected:
            sources:
              - serviceAccountToken:
                  audience: ${{ audience }}
                  expirationSeconds: ${{ lifetime * 60 }}
                  path: token'
kubectl rollout status deployment/${{ app }}

# step: saved
kubectl create token ${{ robot }} --duration=${{ valid }}m > ~/${{ robot }}.token

# step: pull
kubectl patch serviceaccount ${{ account }} --type=json \
  --patch '[{"op": "add", "path": "/imagePullSecrets/-", "value": {"name": "${{ pull }}"}}]'
kubectl rollout restart deployment/${{ app }}
kubectl rollout status deployment/${{ app }}
