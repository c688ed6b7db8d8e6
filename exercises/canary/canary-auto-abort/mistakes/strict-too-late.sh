# fails: gates/errors gates/slow

# step: gates
yq -i '.stages[1].maxErrorPercent = 2' canary-plan.yaml
