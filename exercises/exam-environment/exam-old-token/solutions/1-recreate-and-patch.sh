# step: identity
kubectl -n ${{ namespace }} describe deployment ${{ app }} | grep SecretName
mkdir -p /home/learner/old-token
kubectl -n ${{ namespace }} get secret ${{ secrets[0] }} \
  -o jsonpath='{.metadata.annotations.kubernetes\.io/service-account\.name}' > /home/learner/old-token/account.txt

# step: binding
kubectl -n ${{ shared }} delete rolebinding ${{ account }}
kubectl -n ${{ shared }} create rolebinding ${{ account }} --role=read-rates \
  --serviceaccount=${{ namespace }}:${{ account }}

# step: switch
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      serviceAccountName: ${{ account }}
      automountServiceAccountToken: true
      containers:
        - name: app
          volumeMounts: null
      volumes: null'
kubectl -n ${{ namespace }} rollout status deployment/${{ app }}

# step: revoke
kubectl -n ${{ namespace }} delete secret ${{ secrets[0] }}
