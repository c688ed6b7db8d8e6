# fails: gates/promotes

# step: gates
yq -i '.stages[].maxP95Milliseconds = 20' canary-plan.yaml
