format: 1
difficulty: practice
activity: mend
minutes: 8
competencies: [helm]
docs:
  helm rollback: https://helm.sh/docs/helm/helm_rollback/
  helm upgrade: https://helm.sh/docs/helm/helm_upgrade/
  helm get values: https://helm.sh/docs/helm/helm_get_values/
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [charts]}
images: ["lab.test/app:v1", "nginx:1.28"]

values:
  ns: {one_of: [inlet, island, ivory, ivy]}
  api: {one_of: [ferries, moorings, cargo, pilots]}
  site: {one_of: [timetable, harbour, tides]}
  port: {one_of: [8082, 8181, 8880, 9000]}
  site_port: {one_of: [8008, 8083, 9080]}
  good: {between: [2, 3]}
  batch: {between: [120, 480]}
  zone: {one_of: [north, south, east, west]}
  pier: {token: 5}
  text: {formula: "'Boats leave from pier ' ~ pier"}
  title: {one_of: [Sailings, Crossings, Departures]}

setup:
  - script: releases.sh
  - wait: {object: "service/${{ api }}", path: "$.spec.ports[0].port", equals: 80}

steps:
  - id: back
    checks:
      - id: history
        goal: Release `${{ api }}` has not been uninstalled
        guard: true
        object: secrets
        all_of:
          - path: $[?@.metadata.labels.name=='${{ api }}' && @.metadata.labels.origin=='platform']
            present: true
            message: Release `${{ api }}` has been uninstalled, and its history is lost. Reset the lab to get it back.
          - path: $[?@.metadata.labels.name=='${{ api }}' && @.metadata.labels.status=='uninstalled']
            present: false
            message: Release `${{ api }}` has been uninstalled, and the task does not allow that. Reset the lab to try again.
      - id: restored
        goal: It has the chart version and the values that it had just before the values were lost
        points: 2
        parts:
          - helm: {release: "${{ api }}"}
            reveal: false
            all_of:
              - {path: $.chart, equals: webapp}
              - path: $.version
                equals: 1.0.0
                message: The release has chart version {found}. It had another version before its values were lost.
          - helm: {release: "${{ api }}"}
            path: $.values
            reveal: false
            message: The values are not those of the last revision before the values were lost.
            all_of:
              - {path: $.service.port, equals: "${{ port }}"}
              - {path: $.env, default: {}, equals: {ZONE: "${{ zone }}", BATCH: "${{ batch }}"}}
              - {path: $.podLabels, default: {}, equals: {}}
              - {path: $.replicaCount, default: 1, equals: 1}
              - {path: $.image.repository, equals: lab.test/app}
              - {path: $.image.tag, default: "", equals: ""}
              - {path: $.service.type, default: ClusterIP, equals: ClusterIP}
              - {path: $.resources, default: {}, equals: {}}
              - {path: $.ingress.enabled, default: false, equals: false}
              - {path: $.ingress.host, default: "", equals: ""}
      - id: answers
        goal: The earlier application runs as the values say, and its Service answers on port ${{ port }}
        needs: [restored]
        within: 30
        parts:
          - object: deployment/${{ api }}
            reveal: false
            message: The Deployment does not agree with the values of the release.
            all_of:
              - {path: $.spec.replicas, equals: 1}
              - path: $.spec.template.spec.containers[0].env
                default: []
                equals: [{name: ZONE, value: "${{ zone }}"}, {name: BATCH, value: "${{ batch }}"}]
          - request: {url: "http://${{ api }}:${{ port }}/"}
            path: $.json.version
            equals: v1
            reveal: false
            message: The application reports version {found}. The earlier application is v1.

  - id: forward
    checks:
      - id: history
        goal: Release `${{ site }}` has not been uninstalled
        guard: true
        object: secrets
        all_of:
          - path: $[?@.metadata.labels.name=='${{ site }}' && @.metadata.labels.origin=='platform']
            present: true
            message: Release `${{ site }}` has been uninstalled, and its history is lost. Reset the lab to get it back.
          - path: $[?@.metadata.labels.name=='${{ site }}' && @.metadata.labels.status=='uninstalled']
            present: false
            message: Release `${{ site }}` has been uninstalled, and the task does not allow that. Reset the lab to try again.
      - id: merged
        goal: It has the new chart version, the new title, and the values that were lost
        points: 2
        parts:
          - helm: {release: "${{ site }}"}
            all_of:
              - {path: $.chart, equals: site}
              - {path: $.version, equals: 0.2.0}
          - helm: {release: "${{ site }}"}
            path: $.values
            all_of:
              - {path: $.page.title, equals: "${{ title }}"}
              - {path: $.service.port, equals: "${{ site_port }}"}
              - reveal: false
                message: A value is not the one that the release had before the upgrade.
                all_of:
                  - {path: $.page.text, equals: "${{ text }}"}
                  - {path: $.replicaCount, default: 1, equals: 1}
                  - {path: $.image.tag, default: "", equals: ""}
      - id: page
        goal: Its Service serves that page on port ${{ site_port }}
        within: 30
        request: {url: "http://${{ site }}:${{ site_port }}/"}
        path: $.body
        all_of:
          - {contains: "${{ title }}", message: "The page does not have the new title, `${{ title }}`."}
          - {contains: "${{ text }}", reveal: false, message: The page does not have the old text.}
