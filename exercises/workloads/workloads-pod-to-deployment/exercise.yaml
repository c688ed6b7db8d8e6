format: 1
activity: build
difficulty: practice
minutes: 7
competencies: [workloads]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.28"]

values:
  ns: {one_of: [beacon, bridge, belfry, bastion]}
  app: {one_of: [timetable, gazette, almanac, bulletin]}
  tier: {one_of: [front, public, edge]}
  replicas: {one_of: [2, 3]}
  edition: {token: 6}
  site: {token: 6}

setup:
  - apply: site.yaml
  - wait: {healthy: {object: "pod/${{ app }}", seconds: 0}}

steps:
  - id: deployment
    checks:
      - id: replicas
        goal: Deployment `${{ app }}` has ${{ replicas }} replicas, which may run on any node
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.replicas, equals: "${{ replicas }}"}
          - path: $.spec.template.spec.nodeName
            present: false
            message: The template names a node, so every replica bypasses the scheduler and goes there.
      - id: ready
        goal: Its pods are Ready
        healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 15}
      - id: container
        goal: They have the old pod's image and readiness probe
        needs: [ready]
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[0]
        reveal: false
        all_of:
          - {path: $.image, image: "nginx:1.28"}
          - {path: $.readinessProbe.httpGet, contains: {path: /healthz, port: 8080}}
      - id: environment
        goal: They have its environment
        needs: [ready]
        exec: {object: "deployment/${{ app }}", command: [printenv]}
        contains: SITE_ID=${{ site }}
        reveal: false
        message: The new pods do not have `SITE_ID` as the old pod was given it, which was `${{ site }}`.

  - id: retire
    checks:
      - id: same-service
        goal: Service `${{ app }}` has the same selector
        guard: true
        object: service/${{ app }}
        path: $.spec.selector
        equals: {app: "${{ app }}", tier: "${{ tier }}"}
      - id: gone
        goal: The bare pod is gone
        needs: [deployment/ready]
        object: pods
        path: $[?@.metadata.name=='${{ app }}' && !@.metadata.deletionTimestamp]
        present: false
        message: Pod `${{ app }}` is still there.
      - id: served
        goal: The Service gives the same page, from the Deployment's pods
        needs: [same-service, gone]
        points: 2
        within: 6
        request: {url: "http://${{ app }}/", count: 3}
        matches: edition ${{ edition }} from ${{ app }}-
        path: $.body
        hint: Compare the Service's selector and target port with the new pods.
