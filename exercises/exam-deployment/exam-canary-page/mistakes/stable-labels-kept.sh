# The key is the file's name, the copy keeps the stable labels and page, and the export Deployment is deleted.
# fails: page/stored canary/labels canary/serves split/rest split/share preview/service

# step: page
kubectl create configmap ${{ app }}-next --from-file=canary-page/next.html

# step: canary
kubectl get deployment ${{ app }}-stable -o yaml |
  sed 's/${{ app }}-stable/${{ app }}-canary/g; s/nginx:1.27/nginx:1.28/' | kubectl create -f -
kubectl rollout status deployment/${{ app }}-canary

# step: split
kubectl delete deployment ${{ app }}-export
