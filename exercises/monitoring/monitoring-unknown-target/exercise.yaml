format: 1
difficulty: practice
activity: mend
minutes: 8
competencies: [monitoring, debugging, resources]
docs:
  HorizontalPodAutoscaler Walkthrough: https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale-walkthrough/
  Resource Management for Pods and Containers: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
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
        goal: In Deployment `${{ apps[0] }}` only requests and limits have changed, and its autoscaler is unchanged
        guard: true
        parts:
          - unchanged:
              objects: ["deployment/${{ apps[0] }}"]
              except: [$.spec.replicas, $.spec.template.spec.resources, "$.spec.template.spec.containers[*].resources"]
          - unchanged: {objects: ["horizontalpodautoscaler/${{ apps[0] }}"], only: [$.spec]}
      - id: reads
        goal: Autoscaler `${{ apps[0] }}` can calculate the CPU utilization of the Deployment's Pods
        points: 2
        within: 60
        parts:
          - object: horizontalpodautoscaler/${{ apps[0] }}
            all_of:
              - &active
                path: $.status.conditions[?@.type=='ScalingActive' && @.status=='True']
                message: The autoscaler cannot read the CPU usage. Its `status.conditions` give the reason.
              - &figure
                path: $.status.currentMetrics..averageUtilization
                message: The autoscaler has not calculated a percentage yet. Wait a minute, and check again.
          - object: deployment/${{ apps[0] }}
            path: $.spec.template.spec
            any_of:
              - path: $.containers[?!@.resources.requests.cpu && !@.resources.limits.cpu].name
                match: all
                default: ""
                equals: ""
                message: In the Deployment, container `{found}` has no CPU request. The task asks for the fix to be in the Deployment.
              - path: $.resources['requests','limits'].cpu

  - id: second
    checks:
      - id: reads
        goal: Autoscaler `${{ apps[1] }}` scales its Deployment between 1 and 2 replicas, with a CPU target of ${{ target }}%
        points: 2
        within: 60
        parts:
          - unchanged: {objects: ["deployment/${{ apps[1] }}"], except: [$.spec.replicas]}
          - object: horizontalpodautoscaler/${{ apps[1] }}
            all_of:
              - {path: $.spec.scaleTargetRef.name, equals: "${{ apps[1] }}"}
              - &kind {path: $.spec.scaleTargetRef.kind, equals: Deployment}
              - &group
                path: $.spec.scaleTargetRef.apiVersion
                default: ""
                matches: ^apps/
                message: The `apiVersion` in `scaleTargetRef` is `{found}`. A Deployment has `apps/v1`.
              - {path: $.spec.minReplicas, equals: 1}
              - {path: $.spec.maxReplicas, equals: 2}
              - &metric
                all_of:
                  - path: $.spec.metrics[*]
                    count: 1
                    message: The autoscaler has {found} metrics. The task asks for CPU as the only metric.
                  - path: &cpu $.spec.metrics[?@.resource.name=='cpu' || @.containerResource.name=='cpu']..averageUtilization
                    message: The autoscaler's target is not a percentage of the CPU request. The task asks for ${{ target }}%.
                  - path: *cpu
                    match: all
                    equals: ${{ target }}
                    message: The autoscaler's CPU target is {found}%. The task asks for ${{ target }}%.
                  - path: $.spec.metrics[0].containerResource.container
                    default: app
                    equals: app
                    message: The autoscaler measures container `{found}`. The Pod's container is named `app`.
                  - path: $.spec.behavior.scaleUp[?@=='Disabled']
                    present: false
                    message: "`scaleUp.selectPolicy` is `Disabled`, so the autoscaler never adds Pods."
                  - path: $.spec.behavior.scaleDown[?@=='Disabled']
                    present: false
                    message: "`scaleDown.selectPolicy` is `Disabled`, so the autoscaler never removes Pods."
              - *active
              - *figure

  - id: third
    checks:
      - id: bounds-kept
        goal: Autoscaler `${{ apps[2] }}` still scales the same, unchanged Deployment between 1 and 2 replicas
        guard: true
        parts:
          - unchanged: {objects: ["deployment/${{ apps[2] }}"], except: [$.spec.replicas]}
          - object: horizontalpodautoscaler/${{ apps[2] }}
            all_of:
              - {path: $.spec.scaleTargetRef.name, equals: "${{ apps[2] }}"}
              - *kind
              - *group
              - {path: $.spec.minReplicas, equals: 1}
              - {path: $.spec.maxReplicas, equals: 2}
      - id: reads
        goal: It compares the CPU utilization with a target of ${{ target }}%
        points: 2
        within: 60
        object: horizontalpodautoscaler/${{ apps[2] }}
        all_of: [*metric, *active, *figure]

accepted:
  - changes:
      - "deployment/${{ apps[0] }} *.cpu: raised*"
      - "deployment/${{ apps[0] }} *.cpu: lowered*"
      - "deployment/${{ apps[0] }} *.requests.memory: *"
    reason: The task allows any requests and limits with which the autoscaler can calculate a percentage.
  - changes: ["horizontalpodautoscaler/*: touched"]
    reason: A label on an autoscaler does not change how it scales.
