# step: canary
# A copy of the stable Deployment, with another name, track and image.
kubectl get deployment ${{ app }}-stable -o yaml | sed 's/stable/canary/g; s/app:v1/app:v2/' | kubectl create -f -

# step: share
kubectl scale deployment ${{ app }}-canary --replicas=${{ canaries }}
kubectl scale deployment ${{ app }}-stable --replicas=${{ total - canaries }}
kubectl rollout status deployment/${{ app }}-canary
kubectl rollout status deployment/${{ app }}-stable
