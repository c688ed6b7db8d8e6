# step: review
mkdir -p access-review
printf '%s\n' ${{ users[1] }} ${{ users[0] }} > access-review/users.txt

# step: revoke
kubectl get rolebindings -o json | jq '.items[].subjects |= (map(select(.name != "${{ leaver }}")) | reverse)' |
  kubectl replace -f -

# step: grant
kubectl apply -f - <<'EOF'
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: ${{ binding }}}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: Group, name: ${{ group }}}]
EOF
