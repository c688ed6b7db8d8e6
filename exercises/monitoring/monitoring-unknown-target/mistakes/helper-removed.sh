# The container with no request is removed; the name is corrected but not the kind; and the bounds are lost.
# fails: first/containers-kept second/reads third/bounds-kept

# step: first
kubectl patch deployment ${{ apps[0] }} --type=json --patch '[{"op": "remove", "path": "/spec/template/spec/containers/1"}]'

# step: second
kubectl patch hpa ${{ apps[1] }} --patch '{"spec": {"scaleTargetRef": {"name": "${{ apps[1] }}"}}}'

# step: third
kubectl delete hpa ${{ apps[2] }}
kubectl autoscale deployment ${{ apps[2] }} --max=4 --cpu=${{ target }}%
