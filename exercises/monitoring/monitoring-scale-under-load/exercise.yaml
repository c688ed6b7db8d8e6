format: 1
difficulty: practice
activity: build
minutes: 7
competencies: [monitoring, resources]
docs:
  HorizontalPodAutoscaler Walkthrough: https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale-walkthrough/
shares_lab: true
namespace: ${{ ns }}
images: ["lab.test/app:v1"]

values:
  ns: {one_of: [meadow, mesa, moraine, mulberry]}
  app: {one_of: [thumbnails, transcoder, renderer, resizer]}
  request: {between: [10, 12]}
  target: {one_of: [25, 30, 35]}
  window: {one_of: [90, 120, 180, 420, 600]}

setup:
  - apply: app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: request
    checks:
      - &same-load
        id: same-load
        goal: The container has the same name, image, command and environment variables
        guard: true
        unchanged:
          objects: ["deployment/${{ app }}"]
          only: ["$.spec.template.spec.containers[?@.name=='app']['image','command','args','env','envFrom']"]
      - id: cpu
        goal: The container of `${{ app }}` requests ${{ request }}m of CPU
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='app'].resources.requests.cpu
        quantity: ${{ request }}m

  - id: autoscale
    checks:
      - *same-load
      - id: settings
        goal: Autoscaler `${{ app }}` scales the Deployment between 1 and 3 replicas, with a CPU target of ${{ target }}%
        object: horizontalpodautoscaler/${{ app }}
        all_of:
          - {path: $.spec.scaleTargetRef.kind, equals: Deployment}
          - {path: $.spec.scaleTargetRef.name, equals: "${{ app }}"}
          - path: $.spec.scaleTargetRef.apiVersion
            default: ""
            matches: ^apps/
            message: The `apiVersion` in `scaleTargetRef` is `{found}`. A Deployment has `apps/v1`.
          - {path: $.spec.minReplicas, equals: 1}
          - {path: $.spec.maxReplicas, equals: 3}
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
      - id: scaled
        goal: The autoscaler reads the CPU usage, and has scaled the Deployment to 3 Ready Pods
        needs: [request/cpu, settings]
        points: 2
        within: 90
        parts:
          - object: horizontalpodautoscaler/${{ app }}
            all_of:
              - path: $.status.conditions[?@.type=='ScalingActive' && @.status=='True']
                message: The autoscaler cannot read the CPU usage. Its `status.conditions` give the reason.
              - path: $.status.desiredReplicas
                equals: 3
                message: The autoscaler sets the number of replicas to {found}. With this load it must set it to 3.
          - object: deployment/${{ app }}
            path: $.status.readyReplicas
            at_least: 3
            message: The number of Ready Pods is {found}. The task asks for 3.

  - id: calm
    checks:
      - id: window
        goal: The autoscaler waits ${{ window }} seconds before it removes Pods, and adds Pods without a wait
        object: horizontalpodautoscaler/${{ app }}
        all_of:
          - path: $.spec.behavior.scaleDown.stabilizationWindowSeconds
            default: 300
            equals: ${{ window }}
            message: The autoscaler waits {found} seconds before it removes Pods. The task asks for ${{ window }}.
          - path: $.spec.behavior.scaleUp.stabilizationWindowSeconds
            default: 0
            equals: 0
            message: The autoscaler waits {found} seconds before it adds Pods. It must add them without a wait.
          - path: $.spec.behavior.scaleDown[?@=='Disabled']
            present: false
            message: "`scaleDown.selectPolicy` is `Disabled`, so the autoscaler never removes Pods."
          - path: $.spec.behavior.scaleUp[?@=='Disabled']
            present: false
            message: "`scaleUp.selectPolicy` is `Disabled`, so the autoscaler never adds Pods."

accepted:
  - changes: ["deployment/${{ app }} spec.replicas: *"]
    reason: The autoscaler sets this field again within seconds.
  - changes: ["deployment/${{ app }}: touched", "deployment/${{ app }} *.resources.limits*"]
    reason: The task protects only the image, command and environment variables, and asks for no limit.
  - changes: ["horizontalpodautoscaler/${{ app }} spec.scaleTargetRef.apiVersion: changed"]
    reason: The autoscaler finds its workload by the group and the kind, and ignores the version. The group is checked.
