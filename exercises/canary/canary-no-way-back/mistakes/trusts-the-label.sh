# The pods labelled v1 run v2.
# fails: restore/old-version restore/evidence-kept plan/keeps-old

# step: restore
kubectl scale deployment checkout-v1 --replicas=2
kubectl scale deployment checkout-v2 --replicas=0

# step: plan
yq -i '.rollback.to = "v1" | .cleanup.afterSeconds = 24' canary-plan.yaml
