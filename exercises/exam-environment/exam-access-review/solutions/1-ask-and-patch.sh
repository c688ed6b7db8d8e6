# step: review
mkdir -p /home/learner/access-review
for user in ${{ users | sort | join(' ') }}; do
  if kubectl -n ${{ namespace }} auth can-i list secrets --as=$user --quiet; then echo $user; fi
done > /home/learner/access-review/users.txt

# step: revoke
kubectl -n ${{ namespace }} get rolebindings -o wide
# The user is the second subject of one binding, and the first of another.
kubectl -n ${{ namespace }} patch rolebinding ${{ grants[2] }} --type=json --patch '[{"op": "remove", "path": "/subjects/1"}]'
kubectl -n ${{ namespace }} patch rolebinding ${{ grants[3] }} --type=json --patch '[{"op": "remove", "path": "/subjects/0"}]'

# step: grant
kubectl -n ${{ namespace }} create rolebinding ${{ binding }} --clusterrole=view --group=${{ group }}
