# The file is mounted by itself, the saved token is not for the API, and the pull Secret is in the template.
# fails: projected/renewed saved/token pull/not-in-template pull/account pull/pod

# step: projected
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts: [{name: token, mountPath: /var/run/${{ audience }}/token, subPath: token}]
      volumes:
        - name: token
          projected:
            sources:
              - serviceAccountToken: {audience: ${{ audience }}, expirationSeconds: ${{ lifetime * 60 }}, path: token}'

# step: saved
kubectl create token ${{ robot }} --duration=${{ valid }}m --audience=${{ audience }} > ${{ robot }}.token

# step: pull
kubectl patch deployment ${{ app }} --patch 'spec: {template: {spec: {imagePullSecrets: [{name: ${{ pull }}}]}}}'
kubectl rollout status deployment/${{ app }}
