# The pods labelled v1 run v2; and the day is given to a stage, and not to the clean-up.
# fails: restore/old-version restore/evidence-kept plan/keeps-old plan/rest

# step: restore
kubectl scale deployment checkout-v1 --replicas=2
kubectl scale deployment checkout-v2 --replicas=0

# step: plan
yq -i '.rollback.to = "v1" | .cleanup.afterSeconds = 24 | .stages[1].observeSeconds = 86400' canary-plan.yaml
