# fails: label/labels delete/gone
# step: label
kubectl label pod ${{ pods[1] }} team=${{ team }} environment=prod

# step: delete
kubectl label pod ${{ pods[3] }} ${{ pods[4] }} env-
