# step: describe
kubectl get pod ${{ pods[0] }} -o jsonpath='{.status.containerStatuses[0].image}' > image.txt

# step: delete
kubectl delete pod/${{ pods[1] }} --now

# step: replace
kubectl set image pod/${{ pods[2] }} web=nginx:1.27
kubectl wait --for=condition=Ready pod/${{ pods[2] }}
