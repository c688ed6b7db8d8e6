# Both tokens last an hour. The account's list is replaced, and the pod is not.
# fails: projected/claims saved/token pull/account pull/pod

# step: projected
kubectl patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts: [{name: token, mountPath: /var/run/${{ audience }}}]
      volumes:
        - name: token
          projected:
            sources:
              - serviceAccountToken: {audience: ${{ audience }}, path: token}'
kubectl rollout status deployment/${{ app }}

# step: saved
kubectl create token ${{ robot }} > ${{ robot }}.token

# step: pull
kubectl patch serviceaccount ${{ account }} --patch 'imagePullSecrets: [{name: ${{ pull }}}]'
