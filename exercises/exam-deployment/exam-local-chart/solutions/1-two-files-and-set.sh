# step: secret
helm show values /home/learner/noticeboard/chart
kubectl create secret generic ${{ secret }} --from-literal=${{ key }}=${{ token }} -n ${{ namespace }}

# step: install
helm install ${{ release }} /home/learner/noticeboard/chart -n ${{ namespace }} \
  -f /home/learner/noticeboard/values/shared.yaml -f /home/learner/noticeboard/values/production.yaml \
  --set auth.existingSecret=${{ secret }},replicaCount=2

# step: notes
helm get notes ${{ release }} -n ${{ namespace }} > /home/learner/noticeboard/notes.txt
