format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [strategies, services, rolling-updates]
docs:
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  Persistent Volumes: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [storage]}
images: ["busybox:1.36", "busybox:1.37"]

values:
  ns: {one_of: [ginger, garlic, guava, grape]}
  app: {one_of: [menu, gallery, tracker, portal]}
  writer: {one_of: [ledger, journal, archiver, tally]}
  green_port: {one_of: [8081, 8090, 9000, 9090]}
  port_name: {one_of: [web, www, site]}

setup:
  - apply: releases.yaml
  - wait: {object: "deployment/${{ writer }}", path: $.status.availableReplicas, equals: 1}
  - script: update.sh
  - wait: {object: pods, path: "$[?@.status.conditions[0].reason=='Unschedulable']", count: 1}
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 3}

steps:
  - id: switch
    checks:
      - id: blue-kept
        goal: Deployment `${{ app }}-blue` is unchanged
        guard: true
        unchanged: {objects: ["deployment/${{ app }}-blue"]}
      - id: way-back
        goal: A change of the selector would be enough to switch back to blue
        guard: true
        object: service/${{ app }}
        all_of:
          - {path: "$.spec.ports[?@.port==80]", message: The Service has no port 80.}
          - path: $.spec.ports[?@.port==80].targetPort
            one_of: [http, 8080]
            message: The Service's `targetPort` is `{found}`. The blue Pod has no such port, so switching back would not work.
      - id: answers
        goal: Service `${{ app }}` sends requests only to the green Pod
        points: 2
        within: 8
        parts:
          - request: {url: "http://${{ app }}/", count: 25}
            path: $.body
            matches: ^${{ app }}-green-
            message: Pod `{found}` answered, and it is not a green Pod.
          - object: service/${{ app }}
            path: $.spec.selector
            default: {app: none}
            not: {selects: {app: "${{ app }}", slot: blue}}
            message: The Service's selector is `{found}`, which selects the blue Pod too.

  - id: update
    checks:
      - id: same-job
        goal: Deployment `${{ writer }}` keeps its one replica and its Pod template
        guard: true
        unchanged: {objects: ["deployment/${{ writer }}"], only: [$.spec.replicas, $.spec.template]}
      - id: same-claim
        goal: Its PersistentVolumeClaim is unchanged
        guard: true
        unchanged: {objects: ["pvc/${{ writer }}-data"]}
      - id: next-time
        goal: Later updates will finish without manual steps
        object: deployment/${{ writer }}
        reveal: false
        all_of:
          - path: $.computed.leastAvailable
            equals: 0
            message: >-
              The Deployment still keeps {found} Pod available during an update, so the next update would get stuck
              in the same way.
          - path: $.spec.paused
            equals: false
            message: The Deployment's `paused` is `{found}`, so the next update would not start.
      - id: finished
        goal: This update has finished, and the new Pod has the old Pod's data
        reveal: false
        parts:
          - healthy: {object: "deployment/${{ writer }}", seconds: 0, ready_within: 15}
          - exec: {object: "deployment/${{ writer }}", command: [ls, /data]}
            contains: old-entries
            message: The file `/data/old-entries` is gone, so the new Pod does not use the original volume.

accepted:
  - changes: ["service/${{ app }}: touched", "deployment/${{ app }}-green: touched"]
    reason: The task allows changes to the Service and to the green Deployment.
  - changes: ["deployment/${{ app }}-green spec.template.spec.containers[server].ports[${{ port_name }}].containerPort: changed"]
    reason: The second solution gives `targetPort` as a number, so the Service does not use the declared port.
  - changes:
      - "deployment/${{ writer }} spec.strategy.rollingUpdate.maxSurge: dropped"
      - "deployment/${{ writer }} spec.strategy.rollingUpdate.maxSurge: raised a lot"
      - "deployment/${{ writer }} spec.strategy.rollingUpdate.maxUnavailable: raised a lot"
    reason: An update finishes whenever the one Pod may be unavailable, whatever the surge.
  - changes: ["deployment/${{ writer }} spec.strategy.rollingUpdate.maxUnavailable: dropped"]
    reason: With no surge, and a percentage that rounds down to 0, the controller lets one Pod be unavailable.
