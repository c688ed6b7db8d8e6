format: 1
difficulty: practice
activity: mend
minutes: 8
competencies: [helm]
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
        goal: Release `${{ api }}` has not been started afresh
        guard: true
        run: {script: "helm get metadata ${{ api }} -o json", format: json}
        path: $.revision
        at_least: ${{ good + 2 }}
        reveal: false
        message: Release `${{ api }}` has lost its history. Reset the lab to get it back.
      - id: restored
        goal: It has the chart version and the values that it had just before the loss
        points: 2
        run:
          script: |
            helm get metadata ${{ api }} -o yaml
            echo ---
            helm get values ${{ api }} --all -o yaml
          format: yaml
        reveal: false
        message: Namespace `${{ ns }}` has no release `${{ api }}`.
        all_of:
          - {path: "$[0].status", equals: deployed, reveal: false, message: "The release's status is `{found}`."}
          - path: $[0].version
            equals: 1.0.0
            reveal: false
            message: The release has version {found} of the chart, which is not the one that it had before the loss.
          - path: $[1]
            reveal: false
            all_of:
              - path: $.service.port
                equals: ${{ port }}
                message: By the release's values, the Service's port is {found}.
              - path: $.env
                equals: {ZONE: "${{ zone }}", BATCH: "${{ batch }}"}
                reveal: false
                message: The release's variables are not those of the last revision before the loss.
              - path: $.podLabels.audited
                present: false
                message: The release still has a value that came with the faulty upgrade.
              - path: $.replicaCount
                equals: 1
                reveal: false
                message: The release asks for {found} replicas, which is not what it had before the loss.
      - id: answers
        goal: Its Service answers on port ${{ port }}, from the earlier application
        needs: [restored]
        within: 30
        request: {url: "http://${{ api }}:${{ port }}/"}
        path: $.json.version
        equals: v1
        reveal: false
        message: The application still reports version {found}.

  - id: forward
    checks:
      - id: history
        goal: Release `${{ site }}` has not been started afresh
        guard: true
        run: {script: "helm get metadata ${{ site }} -o json", format: json}
        path: $.revision
        at_least: 2
        reveal: false
        message: Release `${{ site }}` has lost its history. Reset the lab to get it back.
      - id: merged
        goal: It has the new chart version, the new title, and the values that were lost
        points: 2
        run:
          script: |
            helm get metadata ${{ site }} -o yaml
            echo ---
            helm get values ${{ site }} --all -o yaml
          format: yaml
        message: Namespace `${{ ns }}` has no release `${{ site }}`.
        all_of:
          - {path: "$[0].status", equals: deployed, reveal: false, message: "The release's status is `{found}`."}
          - {path: "$[0].version", equals: 0.2.0, message: "The release has version {found} of the chart."}
          - path: $[1].page.title
            equals: ${{ title }}
            message: By the release's values, the title is `{found}`.
          - path: $[1].page.text
            equals: ${{ text }}
            reveal: false
            message: The page's text is not the one that it had before the upgrade.
          - path: $[1].service.port
            equals: ${{ site_port }}
            message: By the release's values, the Service's port is {found}.
      - id: page
        goal: Its Service serves that page on port ${{ site_port }}
        within: 30
        request: {url: "http://${{ site }}:${{ site_port }}/"}
        path: $.body
        contains: ["${{ title }}", "${{ text }}"]
        reveal: false
        message: "The page lacks the new title or the old text. It is: {found}"
