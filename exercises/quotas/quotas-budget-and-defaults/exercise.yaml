format: 1
difficulty: practice
activity: build
minutes: 8
competencies: [quotas, resources]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [quarry, quartz, quay, quince]}
  app: {one_of: [planner, tracker, notifier]}
  quota: {one_of: [team-budget, allowance, team-share]}
  range: {one_of: [container-sizes, house-rules, sizing]}
  pods: {between: [5, 9]}
  total_cpu: {one_of: [400, 600, 800]}
  total_memory: {one_of: [640, 768, 896]}
  cpu: {one_of: [10, 15, 20]}
  memory: {one_of: [16, 20, 24]}
  limit: {one_of: [48, 64, 80]}
  most: {one_of: [160, 192, 256]}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0}}

steps:
  - id: quota
    checks:
      - id: totals
        goal: ResourceQuota `${{ quota }}` caps the pods, the CPU requests and the memory limits
        points: 2
        object: resourcequota/${{ quota }}
        all_of:
          - path: $.spec.hard['pods','count/pods']
            quantity: ${{ pods }}
            message: The quota does not cap the number of pods at ${{ pods }}.
          - path: $.spec.hard['requests.cpu','cpu']
            quantity: ${{ total_cpu }}m
            message: The quota does not cap the sum of the CPU requests at ${{ total_cpu }}m.
          - path: $.spec.hard['limits.memory']
            quantity: ${{ total_memory }}Mi
            message: The quota does not cap the sum of the memory limits at ${{ total_memory }}Mi.
          - path: $.spec['scopes','scopeSelector']
            present: false
            message: The quota has a scope, so it does not count every pod.
      - id: node-ports
        goal: It refuses a NodePort Service, and admits a ClusterIP one
        within: 10
        run:
          script: |
            for type in nodeport clusterip; do
              if said=$(kubectl create service $type dry-run-trial --tcp=80 --dry-run=server 2>&1); then
                echo "$type: admitted."
              else
                echo "$type: ${said##*forbidden: }"
              fi
            done
        all_of:
          - matches: "nodeport: exceeded quota"
            message: A dry run of a NodePort Service was not refused by a quota.
          - matches: "clusterip: admitted"
            message: A dry run of a ClusterIP Service was refused too.

  - id: range
    checks:
      - id: defaults
        goal: LimitRange `${{ range }}` gives the defaults to a container that states nothing
        points: 2
        within: 5
        run:
          format: json
          # A full quota refuses the trial pod. The LimitRange's own fields then stand in for it.
          script: |
            range=$(kubectl get limitrange ${{ range }} -o json)
            if pod=$(kubectl run dry-run-trial --image=busybox:1.37 --dry-run=server -o json 2>/dev/null); then
              jq '.spec.containers[0].resources' <<<"$pod"
            else
              jq '[.spec.limits[]? | select(.type == "Container")][0] | {requests: .defaultRequest, limits: .default}' \
                <<<"$range"
            fi
        message: LimitRange `${{ range }}` is missing.
        all_of:
          - path: $.requests.cpu
            quantity: ${{ cpu }}m
            message: Such a container does not get a CPU request of ${{ cpu }}m.
          - path: $.requests.memory
            quantity: ${{ memory }}Mi
            message: Such a container does not get a memory request of ${{ memory }}Mi.
          - path: $.limits.memory
            quantity: ${{ limit }}Mi
            message: Such a container does not get a memory limit of ${{ limit }}Mi.
      - id: ceiling
        goal: A container may have a memory limit of ${{ most }}Mi, and no more
        within: 5
        run:
          script: |
            for size in ${{ most }} ${{ most + 1 }}; do
              said=$(kubectl run dry-run-trial --image=busybox:1.37 --dry-run=server --override-type=strategic \
                --overrides='{"spec": {"containers": [{"name": "dry-run-trial",
                  "resources": {"limits": {"memory": "'$size'Mi"}}}]}}' 2>&1) || true
              case $said in
                *"maximum memory usage per Container"*) echo "${size}Mi is too much." ;;
                *) echo "${size}Mi is not too much." ;;
              esac
            done
        all_of:
          - matches: "${{ most }}Mi is not too much"
            message: In a dry run, a container with a limit of exactly ${{ most }}Mi was refused as too large.
          - matches: "${{ most + 1 }}Mi is too much"
            message: In a dry run, no maximum for containers stopped a limit of ${{ most + 1 }}Mi.

  - id: running
    checks:
      - id: template
        goal: The pod template of `${{ app }}` still states no resources
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec..resources['requests','limits'].*
        match: any
        present: false
        message: The template now has amounts of its own. They should come from the LimitRange.
      - id: defaulted
        goal: Its running pod has the defaults
        within: 20
        object: pods
        path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp]
        message: "`${{ app }}` does not have a running pod with the default amounts, or still has one without them."
        all_of:
          - {path: $.status.phase, equals: Running}
          - {path: "$.spec.containers[0].resources.requests.cpu", quantity: "${{ cpu }}m"}
          - {path: "$.spec.containers[0].resources.requests.memory", quantity: "${{ memory }}Mi"}
          - {path: "$.spec.containers[0].resources.limits.memory", quantity: "${{ limit }}Mi"}
