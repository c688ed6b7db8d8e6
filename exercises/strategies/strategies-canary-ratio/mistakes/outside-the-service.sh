# The counts are right, but the Service does not select the canary.
# fails: canary/same-settings share/ratio share/traffic

# step: canary
kubectl create deployment ${{ app }}-canary --image=lab.test/app:v2 --dry-run=client -o yaml |
  yq '.spec.template.metadata.labels.track = "canary"' | kubectl create -f -
