format: 1
difficulty: practice
activity: mend
minutes: 8
competencies: [monitoring, debugging, resources]
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v1", "busybox:1.37"]

values:
  ns: {one_of: [jetty, juniper, jasper, jungle]}
  apps: {shuffle: [booking, tickets, seating, fares, timetable]}
  helper: {one_of: [shipper, reloader, exporter]}
  target: {one_of: [65, 70, 75, 80]}

setup:
  - apply: apps.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas>=1]", count: 3}

steps:
  - id: first
    checks:
      - id: containers-kept
        goal: "`${{ apps[0] }}` still has both of its containers"
        guard: true
        object: deployment/${{ apps[0] }}
        path: $.spec.template.spec.containers
        all_of:
          - {path: "$[?@.name=='app']", message: Container `app` is gone.}
          - {path: "$[?@.name=='${{ helper }}']", message: "Container `${{ helper }}` is gone."}
      - id: reads
        goal: Autoscaler `${{ apps[0] }}` compares the CPU use of its Deployment with a target of ${{ target }}%
        points: 2
        within: 60
        object: horizontalpodautoscaler/${{ apps[0] }}
        all_of:
          - {path: $.spec.scaleTargetRef.name, equals: "${{ apps[0] }}"}
          - &percentage
            path: $.spec.metrics[?@.resource.name=='cpu' || @.containerResource.name=='cpu']..averageUtilization
            match: all
            equals: ${{ target }}
            message: Its target is not a CPU use of ${{ target }}% of the request.
          - &active
            path: $.status.conditions[?@.type=='ScalingActive'].status
            equals: "True"
            message: It has no figure for the load. `kubectl describe hpa` says why.
          - &figure
            path: $.status.currentMetrics..averageUtilization
            match: any
            present: true
            message: It shows no percentage under TARGETS yet.

  - id: second
    checks:
      - id: reads
        goal: Autoscaler `${{ apps[1] }}` compares the CPU use of its Deployment with a target of ${{ target }}%
        points: 2
        within: 60
        object: horizontalpodautoscaler/${{ apps[1] }}
        all_of:
          - path: $.spec.scaleTargetRef
            contains: {kind: Deployment, name: "${{ apps[1] }}"}
            reveal: false
            message: It does not act on the workload that the task names.
          - *percentage
          - *active
          - *figure

  - id: third
    checks:
      - id: bounds-kept
        goal: Autoscaler `${{ apps[2] }}` still keeps its Deployment between 1 and 2 replicas
        guard: true
        object: horizontalpodautoscaler/${{ apps[2] }}
        all_of:
          - {path: $.spec.scaleTargetRef.name, equals: "${{ apps[2] }}"}
          - {path: $.spec.minReplicas, equals: 1}
          - {path: $.spec.maxReplicas, equals: 2}
      - id: reads
        goal: It compares the CPU use with a target of ${{ target }}%
        points: 2
        within: 60
        object: horizontalpodautoscaler/${{ apps[2] }}
        all_of: [*percentage, *active, *figure]
