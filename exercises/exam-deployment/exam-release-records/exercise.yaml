format: 1
difficulty: exam
activity: find
minutes: 6
competencies: [helm]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [charts]}
images: ["nginx:1.27"]
docs:
  Using Helm: https://helm.sh/docs/intro/using_helm/
  helm rollback: https://helm.sh/docs/helm/helm_rollback/
  helm get values: https://helm.sh/docs/helm/helm_get_values/

values:
  ns: {one_of: [hemlock-release, hickory-release, hawthorn-release]}
  names: {shuffle: [careers, events, press, support, partners]}
  removed: {formula: "names[0]"}
  audited: {formula: "names[1]"}
  port: {one_of: [8010, 8020, 8030]}
  edition: {token: 6}
  title: {one_of: [Bulletin, Newsroom, Updates]}
  changed: {between: [2, 4]}

setup:
  - script: releases.sh

steps:
  - id: find
    checks:
      - id: name
        goal: The file has the name of the release that was uninstalled
        label: Release
        answer: release-records/uninstalled.txt
        equals: ${{ removed }}
        reveal: false

  - id: restore
    checks:
      - id: others
        goal: The other releases are unchanged
        guard: true
        parts:
          - helm: {release: "${{ audited }}"}
            path: $.revision
            equals: 5
            reveal: false
            message: Release `${{ audited }}` is at revision {found}. It was at revision 5, and must not change.
          - helm: {release: "${{ names[2] }}"}
            path: $.revision
            equals: 1
            reveal: false
            message: Release `${{ names[2] }}` is at revision {found}. It was at revision 1, and must not change.
          - unchanged:
              objects:
                - deployment/${{ audited }}
                - service/${{ audited }}
                - configmap/${{ audited }}
                - deployment/${{ names[2] }}
                - service/${{ names[2] }}
                - configmap/${{ names[2] }}
      - id: deployed
        goal: The release is deployed, with the chart version and the values of its last revision
        points: 2
        helm: {release: "${{ removed }}"}
        reveal: false
        all_of:
          - {path: $.chart, equals: site}
          - path: $.version
            equals: 0.1.0
            message: The release has chart version {found}. It had a different one before it was uninstalled.
          - path: $.values
            message: The values are `{found}`. They were different just before the release was uninstalled.
            equals:
              replicaCount: 1
              image: {tag: ""}
              page: {title: Welcome, text: "Edition ${{ edition }}"}
              service: {port: "${{ port }}"}
      - id: answers
        goal: Its Service serves its page
        needs: [deployed]
        within: 20
        request: {url: "http://${{ removed }}:${{ port }}/"}
        path: $.body
        contains: Edition ${{ edition }}
        reveal: false

  - id: change
    checks:
      - id: revision
        goal: The file has the number of the first revision of `${{ audited }}` with the title `${{ title }}`
        label: Revision number
        answer: release-records/revision.txt
        equals: ${{ changed }}
        reveal: false
