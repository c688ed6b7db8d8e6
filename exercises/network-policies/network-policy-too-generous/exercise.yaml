format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [network-policies]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [network-policy], cluster_changes: true}
images: ["nginx:1.27", "busybox:1.37"]

values:
  ns: {one_of: [walrus, wombat, weasel, wolverine]}
  store: {one_of: [records, patients, payroll]}
  client: {one_of: [reception, portal, clerk]}
  collector: {one_of: [collector, scraper, poller]}
  port: {one_of: [7000, 7070, 7400]}
  metrics_port: {one_of: [9100, 9113, 9187]}

setup:
  - apply: apps.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 2}
  - wait: {object: "deployment/${{ collector }}", namespace: "${{ ns }}-monitoring", path: $.status.readyReplicas, equals: 1}

steps:
  - id: narrow
    checks:
      - id: client
        goal: "`${{ client }}` still reaches the data port"
        guard: true
        connect: {from_labels: {app: "${{ client }}"}, to: "deployment/${{ store }}", port: "${{ port }}"}
      - id: collector
        goal: "`${{ collector }}` still reaches the metrics port"
        guard: true
        connect:
          from_namespace: ${{ ns }}-monitoring
          from_labels: {app: "${{ collector }}"}
          to: deployment/${{ store }}
          port: ${{ metrics_port }}
      - id: ports-apart
        goal: "`${{ collector }}` is still kept from the data port"
        guard: true
        connect:
          from_namespace: ${{ ns }}-monitoring
          from_labels: {app: "${{ collector }}"}
          to: deployment/${{ store }}
          port: ${{ port }}
          allowed: false
      - id: data-here
        goal: Other pods of the namespace are still kept from the data port
        guard: true
        connect: {from_labels: {app: "${{ collector }}"}, to: "deployment/${{ store }}", port: "${{ port }}", allowed: false}
      - id: data-elsewhere
        goal: No pod of another namespace reaches the data port
        points: 2
        connect:
          from_namespace: ${{ ns }}-monitoring
          from_labels: {app: "${{ client }}"}
          to: deployment/${{ store }}
          port: ${{ port }}
          allowed: false
      - id: metrics-elsewhere
        goal: No other pod of `${{ ns }}-monitoring` reaches the metrics port
        connect:
          from_namespace: ${{ ns }}-monitoring
          from_labels: {app: "${{ client }}"}
          to: deployment/${{ store }}
          port: ${{ metrics_port }}
          allowed: false
      - id: metrics-here
        goal: No pod of `${{ ns }}` reaches the metrics port
        connect:
          from_labels: {app: "${{ collector }}"}
          to: deployment/${{ store }}
          port: ${{ metrics_port }}
          allowed: false
