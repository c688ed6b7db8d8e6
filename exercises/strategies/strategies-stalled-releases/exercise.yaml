format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [strategies, services, rolling-updates]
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
        goal: "`${{ app }}-blue` still runs as it did"
        guard: true
        object: deployment/${{ app }}-blue
        all_of:
          - {path: $.spec.replicas, equals: 1}
          - {path: $.spec.template.metadata.labels.slot, equals: blue}
          - {path: "$.spec.template.spec.containers[0].ports", contains: {name: http, containerPort: 8080}}
      - id: way-back
        goal: A change of selector would be enough to go back to blue
        guard: true
        object: service/${{ app }}
        path: $.spec.ports[?@.port==80].targetPort
        one_of: [http, 8080]
        message: The Service's port 80 would no longer lead to blue's server, if the selector were switched back.
      - id: answers
        goal: Service `${{ app }}` answers from green alone
        points: 2
        within: 8
        request: {url: "http://${{ app }}/", count: 25}
        path: $.body
        matches: ^${{ app }}-green-
        message: Pod {found} answered, and it is not green.

  - id: update
    checks:
      - id: same-job
        goal: "`${{ writer }}` keeps its one replica, its new image and its volume"
        guard: true
        object: deployment/${{ writer }}
        all_of:
          - {path: $.spec.replicas, equals: 1}
          - {path: "$.spec.template.spec.containers[0].image", image: "busybox:1.37"}
          - path: $.spec.template.spec.volumes
            contains: {persistentVolumeClaim: {claimName: "${{ writer }}-data"}}
            message: The pod no longer uses the claim `${{ writer }}-data`.
      - id: same-claim
        goal: Its claim is unchanged
        guard: true
        object: pvc/${{ writer }}-data
        path: $.spec.accessModes
        equals: [ReadWriteOncePod]
      - id: next-time
        goal: Later updates will finish by themselves
        object: deployment/${{ writer }}
        path: $.spec.strategy
        reveal: false
        any_of:
          - {path: $.type, equals: Recreate}
          - {path: $.rollingUpdate.maxSurge, one_of: [0, "0%"]}
          - {path: $.rollingUpdate.maxUnavailable, matches: "^([1-9][0-9]*|100%)$"}
        message: The next update would stall as this one did. Describe the new pod, and then the Deployment.
      - id: finished
        goal: This update has finished
        healthy: {object: "deployment/${{ writer }}", seconds: 0, ready_within: 15}
