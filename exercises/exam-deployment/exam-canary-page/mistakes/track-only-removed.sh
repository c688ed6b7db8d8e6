# The split works today, but the Service would select the export Pods. The testers get both versions.
# fails: split/selector preview/service

# step: split
kubectl set selector service ${{ app }} app=${{ app }}
kubectl scale deployment ${{ app }}-stable --replicas=2
kubectl rollout status deployment/${{ app }}-stable

# step: preview
kubectl expose service ${{ app }} --name=${{ app }}-preview --port=${{ port }} --target-port=80
