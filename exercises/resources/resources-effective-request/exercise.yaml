format: 1
difficulty: exam
activity: build
minutes: 10
competencies: [resources, multi-container]
docs:
  Sidecar Containers: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/
  Downward API: https://kubernetes.io/docs/concepts/workloads/pods/downward-api/
  Expose Pod Information to Containers Through Files: https://kubernetes.io/docs/tasks/inject-data-application/downward-api-volume-expose-pod-information/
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
        goal: "`effective-cpu.txt` has the Pod's effective CPU request"
        label: CPU, in millicores
        answer: effective-cpu.txt
        matches: ^${{ cpu }} ?(m|millicores?)?$
        message: "`{found}` is not the effective CPU request in millicores. Check which containers run at the same time."
        hint: "Read the requests with `kubectl -n ${{ namespace }} get deployment ${{ app }} -o yaml`."
      - id: memory
        goal: "`effective-memory.txt` has its effective memory request"
        label: Memory, in Mi
        answer: effective-memory.txt
        matches: ^${{ memory }} ?(mib?|mebibytes?)?$
        message: "`{found}` is not the effective memory request in Mi. Check which containers run at the same time."
        hint: "Read the requests with `kubectl -n ${{ namespace }} get deployment ${{ app }} -o yaml`."

  - id: variable
    checks:
      - id: rest-kept
        goal: Only variables, volumes and volume mounts have changed in `${{ app }}`
        guard: true
        unchanged:
          objects: ["deployment/${{ app }}"]
          except: ["$.spec.template.spec['containers','initContainers'][*]['env','volumeMounts']", $.spec.template.spec.volumes]
      - id: source
        goal: Container `app` takes `${{ variable }}` from its memory limit
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='app']
        all_of:
          - path: $.env[?@.name=='${{ variable }}']
            present: true
            message: Container `app` has no variable `${{ variable }}`.
          # It may be a copy of another variable, as `$(NAME)`.
          - formula: >-
              env | selectattr('name', 'eq', (env | selectattr('name', 'eq', '${{ variable }}') | list | last)
              .get('value', '$(${{ variable }})')[2:-1]) | map(attribute='valueFrom.resourceFieldRef', default={}) | list | last | default({})
            all_of:
              - path: $.resource
                present: true
                message: "`${{ variable }}` has no `resourceFieldRef`, so it would not change with the limit."
              - path: $.resource
                equals: limits.memory
                reveal: false
                message: "`${{ variable }}` comes from `{found}`. It must come from the memory limit."
              - path: $.containerName
                default: app
                equals: app
                message: "`${{ variable }}` comes from container `{found}`. It must come from container `app`."
      - id: value
        goal: In the running container, `${{ variable }}` is that limit in mebibytes
        needs: [source]
        within: 10
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[?@.name=='app'].env..[?@.resource=='limits.memory'].divisor
            match: any
            quantity: 1Mi
            reveal: false
            message: The `divisor` of the reference is `{found}`, so the variable is not in mebibytes. A divisor of 0 means that none is set.
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 90}
          - exec: {object: "deployment/${{ app }}", container: app, command: [printenv, "${{ variable }}"]}
            equals: ${{ memory_limit }}
            reveal: false
            message: In the running container, `${{ variable }}` is `{found}`. It must be `${{ memory_limit }}`.

  - id: file
    checks:
      - id: rest-kept
        goal: Only variables, volumes and volume mounts have changed in `${{ app }}`
        guard: true
        unchanged:
          objects: ["deployment/${{ app }}"]
          except: ["$.spec.template.spec['containers','initContainers'][*]['env','volumeMounts']", $.spec.template.spec.volumes]
      - id: source
        goal: Container `agent` mounts a volume that takes the file from the CPU limit of `app`
        object: deployment/${{ app }}
        path: $.computed.containers[?@.name=='agent'].mounts['${{ folder }}','${{ folder }}/cpu']
        message: Container `agent` mounts no volume at `${{ folder }}`.
        all_of:
          - path: $..resourceFieldRef
            match: any
            message: The volume at `${{ folder }}` has no `resourceFieldRef`, so the file would not change with the limit.
            all_of:
              - path: $.resource
                equals: limits.cpu
                reveal: false
                message: The file comes from `{found}`. It must come from the CPU limit.
              - path: $.containerName
                equals: app
                message: The file comes from container `{found}`. It must come from container `app`.
      - id: value
        goal: In the running `agent`, `${{ folder }}/cpu` holds that limit in millicores
        needs: [source]
        within: 10
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.volumes..[?@.resource=='limits.cpu'].divisor
            match: any
            quantity: 1m
            reveal: false
            message: The `divisor` of the reference is `{found}`, so the file is not in millicores. A divisor of 0 means that none is set.
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 90}
          - exec: {object: "deployment/${{ app }}", container: agent, command: [cat, "${{ folder }}/cpu"]}
            equals: ${{ cpu_limit }}
            reveal: false
            message: In the running `agent`, the file holds `{found}`. It must hold `${{ cpu_limit }}`.

accepted:
  - changes: ["deployment/${{ app }} spec.template.spec.containers[app].env[LIMIT].valueFrom.resourceFieldRef.containerName: dropped"]
    reason: A variable refers to its own container by default.
