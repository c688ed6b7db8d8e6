# step: forbidden
kubectl get deployment ${{ lister }} -o json |
  jq '.metadata |= {name} | .spec.template.spec.serviceAccountName = "${{ accounts[1] }}"' |
  kubectl replace --force -f -
kubectl rollout status deployment/${{ lister }}

# step: no-token
kubectl patch deployment ${{ loader }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
          volumeMounts: [{name: api, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}]
      volumes:
        - name: api
          projected:
            sources:
              - serviceAccountToken: {path: token}
              - configMap: {name: kube-root-ca.crt}'
kubectl rollout status deployment/${{ loader }}
