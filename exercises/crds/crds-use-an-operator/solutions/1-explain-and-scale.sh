# step: discover
kubectl get deployment ${{ names[0] }} -o jsonpath='{.metadata.ownerReferences}'
kubectl api-resources --api-group=${{ group }}
echo ${{ plural }}.${{ group }} > demo-resource.txt

# step: scale
kubectl scale ${{ plural }} ${{ names[0] }} --replicas=2

# step: create
# kubectl explain ${{ plural }}.spec describes the two fields.
kubectl apply -f - <<EOF
apiVersion: ${{ group }}/${{ version }}
kind: ${{ kind }}
metadata:
  name: ${{ names[1] }}
  namespace: ${{ namespace }}
spec:
  ${{ count_field }}: 1
  ${{ track_field }}: ${{ track }}
EOF
