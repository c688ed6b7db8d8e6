format: 1
difficulty: practice
activity: build
minutes: 7
competencies: [monitoring, resources]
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
      - id: cpu
        goal: The container of `${{ app }}` requests ${{ request }}m of CPU
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0].resources.requests.cpu
        quantity: ${{ request }}m

  - id: autoscale
    checks:
      - id: same-load
        goal: The application does the same work as before
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0].env[?@.name=='CPU_MILLICORES'].value
        equals: "8"
        message: The environment of `${{ app }}` has been changed. Put it back as it was.
      - id: settings
        goal: Autoscaler `${{ app }}` has the Deployment, the bounds and the target that were asked for
        object: horizontalpodautoscaler/${{ app }}
        all_of:
          - {path: $.spec.scaleTargetRef.kind, equals: Deployment}
          - {path: $.spec.scaleTargetRef.name, equals: "${{ app }}"}
          - {path: $.spec.minReplicas, equals: 1}
          - {path: $.spec.maxReplicas, equals: 3}
          - path: $.spec.metrics[?@.resource.name=='cpu' || @.containerResource.name=='cpu']..averageUtilization
            match: all
            equals: ${{ target }}
            message: The autoscaler does not aim for an average CPU use of ${{ target }}% of the request.
      - id: scaled
        goal: It reads the load, and has taken the Deployment to 3 Ready pods
        needs: [request/cpu, settings]
        points: 2
        within: 90
        run: {script: "kubectl get hpa/${{ app }} deployment/${{ app }} -o json", format: json}
        message: There is no autoscaler `${{ app }}`, or no Deployment of that name.
        all_of:
          - path: $.items[0].status.conditions[?@.type=='ScalingActive'].status
            equals: "True"
            message: The autoscaler has no figure for the load. `kubectl describe hpa` says why.
          - path: $.items[0].status.desiredReplicas
            equals: 3
            message: The autoscaler does not ask for 3 replicas. Compare the two figures under TARGETS.
          - path: $.items[1].status.readyReplicas
            at_least: 3
            message: The Deployment does not have 3 Ready pods.

  - id: calm
    checks:
      - id: window
        goal: The autoscaler looks back ${{ window }} seconds before it removes pods, and still adds them at once
        object: horizontalpodautoscaler/${{ app }}
        all_of:
          - path: $.spec.behavior.scaleDown.stabilizationWindowSeconds
            default: 300
            equals: ${{ window }}
            message: Before it removes pods, the autoscaler looks back {found} seconds.
          - path: $.spec.behavior.scaleUp.stabilizationWindowSeconds
            default: 0
            equals: 0
            message: The autoscaler now waits before it adds pods.
