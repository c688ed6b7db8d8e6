# fails: list/saved delete/others-kept delete/deleted

# step: list
mkdir -p vouchers
kubectl get crds -o name | grep vouchers > vouchers/crds.txt

# step: delete
kubectl delete vouchers.${{ partner }} ${{ names[1] }} ${{ names[2] }}
