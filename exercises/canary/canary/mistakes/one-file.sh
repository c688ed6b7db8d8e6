# Every stage is edited into the same file, and the refusal goes to the screen.
# fails: baseline/routes split/routes rejected/saved mirror/replies plan/way-back live/routes

# step: live
kubectl apply -f vs-invalid.yaml > rejected.txt || true
cp vs-90-10.yaml vs-baseline.yaml
yq -i '.spec.http[0].route[0].weight = 90 | .spec.http[0].route[1].weight = 10' vs-mirror.yaml
yq -i '.spec.http[0].route[0].weight = 10 | .spec.http[0].route[1].weight = 90' vs-90-10.yaml
yq -i '.cleanup.deployment = "checkout-v2"' canary-plan.yaml
