# The Pod keeps env=test, so it is deleted with the others.
# fails: select/name label/labels delete/kept
# step: select
kubectl get pods -l env=prod -o name > pod.txt

# step: label
kubectl label pod ${{ pods[1] }} team=${{ team }}
kubectl label pod ${{ pods[1] }} env=prod || true
