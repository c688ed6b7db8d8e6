# fails: gates/promotes

# step: gates
yq -i '.stages[].maxErrorPercent = 2 | .stages[].maxP95Milliseconds = 20' canary-plan.yaml
