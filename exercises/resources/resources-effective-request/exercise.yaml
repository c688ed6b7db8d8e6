format: 1
difficulty: exam
activity: build
minutes: 10
competencies: [resources, multi-container]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [rook, rye, rushes, radish]}
  app: {one_of: [encoder, compiler, resampler]}
  variable: {one_of: [MEMORY_LIMIT_MIB, MAX_MEMORY_MIB, BUDGET_MIB]}
  folder: {one_of: [/etc/sizing, /etc/podinfo, /etc/budget]}
  agent_cpu: {one_of: [6, 8, 12]}
  migrate_cpu: {one_of: [35, 40, 45]}
  agent_memory: {one_of: [12, 14, 16]}
  app_memory: {one_of: [34, 37, 40]}
  # CPU peaks while `migrate` runs beside the sidecar, and memory once `app` does.
  cpu: {formula: "agent_cpu + migrate_cpu"}
  memory: {formula: "agent_memory + app_memory"}
  cpu_limit: {one_of: [150, 250, 350]}
  memory_limit: {one_of: [80, 96, 112]}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 90}, within: 90}

steps:
  - id: effective
    checks:
      - id: cpu
        goal: "`effective-cpu.txt` has the pod's effective CPU request"
        label: CPU, in millicores
        answer: effective-cpu.txt
        message: That is not the effective CPU request. Which containers run at the same time?
        any_of:
          - {equals: "${{ cpu }}"}
          - {matches: "^${{ cpu }} ?(m|millicores)$"}
          - {equals: "${{ cpu / 1000 }}"}
      - id: memory
        goal: "`effective-memory.txt` has its effective memory request"
        label: Memory, in Mi
        answer: effective-memory.txt
        message: That is not the effective memory request. Which containers run at the same time?
        matches: "(?i)^${{ memory }} ?(mib?)?$"

  - id: variable
    checks:
      - id: source
        goal: Container `app` takes a variable from its memory limit, which is unchanged
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='app']
        all_of:
          - path: $.env[*].valueFrom.resourceFieldRef.resource
            match: any
            equals: limits.memory
            reveal: false
            message: No variable of container `app` refers to a memory limit.
          - {path: $.resources.limits.memory, quantity: "${{ memory_limit }}Mi",
             reveal: false, message: That limit of `app` has been changed.}
      - id: value
        goal: In the running container, `${{ variable }}` is that limit in mebibytes
        needs: [source]
        within: 20
        exec: {object: "deployment/${{ app }}", container: app, command: [printenv, "${{ variable }}"]}
        equals: ${{ memory_limit }}
        reveal: false
        message: In the running container, `${{ variable }}` is `{found}`.

  - id: file
    checks:
      - id: source
        goal: A volume takes a file from the CPU limit of `app`, which is unchanged
        object: deployment/${{ app }}
        path: $.spec.template.spec
        all_of:
          - path: $.volumes..resourceFieldRef
            match: any
            contains: {containerName: app, resource: limits.cpu}
            reveal: false
            message: No volume refers to the CPU limit of container `app`.
          - {path: "$.containers[?@.name=='app'].resources.limits.cpu", quantity: "${{ cpu_limit }}m",
             reveal: false, message: That limit of `app` has been changed.}
      - id: value
        goal: In the running `agent`, `${{ folder }}/cpu` holds that limit in millicores
        needs: [source]
        within: 20
        exec: {object: "deployment/${{ app }}", container: agent, command: [cat, "${{ folder }}/cpu"]}
        equals: ${{ cpu_limit }}
        reveal: false
        message: In the running `agent`, the file holds `{found}`.
