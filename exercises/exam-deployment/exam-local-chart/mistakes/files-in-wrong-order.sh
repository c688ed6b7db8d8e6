# The key is guessed, the shared file comes last, and the template of the notes is saved.
# fails: secret/token install/values install/running notes/saved

# step: secret
kubectl create secret generic ${{ secret }} --from-literal=token=${{ token }}

# step: install
helm install ${{ release }} noticeboard/chart -f noticeboard/values/production.yaml -f noticeboard/values/shared.yaml \
  --set auth.existingSecret=${{ secret }},replicaCount=2

# step: notes
cp noticeboard/chart/templates/NOTES.txt noticeboard/notes.txt
