# fails: review/named revoke/others-kept grant/bound

# step: review
mkdir -p access-review
printf '%s\n' ${{ users[0] }} ${{ users[3] }} > access-review/users.txt

# step: revoke
kubectl delete rolebinding ${{ grants[2] }} ${{ grants[3] }}

# step: grant
kubectl create rolebinding ${{ binding }} --clusterrole=view --user=${{ group }}
