# step: shape
yq -i '.stages = [.stages[0], .stages[0]] | .stages[0].weight = 20 | .stages[1].weight = 50' canary-plan.yaml

# step: gates
yq -i '.stages[].maxErrorPercent = 2 | .stages[].maxP95Milliseconds = 400' canary-plan.yaml
