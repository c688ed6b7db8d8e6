format: 1
difficulty: hard
activity: mend
minutes: 9
competencies: [helm, configmaps, volumes]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [storage]}
images: ["busybox:1.37"]
docs:
  helm upgrade: https://helm.sh/docs/helm/helm_upgrade/
  helm get values: https://helm.sh/docs/helm/helm_get_values/
  Chart Development Tips and Tricks: https://helm.sh/docs/howto/charts_tips_and_tricks/

values:
  ns: {one_of: [iris-release, indigo-release, ironwood-release]}
  release: {one_of: [entrance, foyer, kiosk]}
  legacy: {one_of: [phrases, glossary, wordlist]}
  port: {one_of: [8040, 8050, 8060]}
  greeting: {one_of: [Welkom, Bienvenue, Willkommen]}
  language: {formula: "{'Welkom': 'nl', 'Bienvenue': 'fr', 'Willkommen': 'de'}[greeting]"}
  claims: {shuffle: [data, files]}
  logins: {shuffle: [login, token]}

setup:
  - apply: others.yaml
  - script: releases.sh
  - wait: {object: "deployment/${{ release }}", path: $.status.readyReplicas, equals: 2}

steps:
  - id: save
    checks:
      - id: values
        goal: "`old-values.yaml` has all values of revision 1, and nothing else"
        file: greeter-upgrade/old-values.yaml
        format: yaml
        reveal: false
        equals: {replicas: 2, port: "${{ port }}", greeting: "${{ greeting }}", language: "${{ language }}"}
        message: The file holds `{found}`. It must hold the four values of revision 1, and nothing else.

  - id: upgrade
    checks:
      - id: kept
        goal: The release has not been uninstalled, and the chart is unchanged
        guard: true
        parts:
          - object: secrets
            all_of:
              - path: $[?@.metadata.labels.name=='${{ release }}' && @.metadata.labels.origin=='platform']
                present: true
                message: Release `${{ release }}` has been uninstalled, and its history is lost.
              - path: $[?@.metadata.labels.name=='${{ release }}' && @.metadata.labels.status=='uninstalled']
                present: false
                message: Release `${{ release }}` has been uninstalled, and the task does not allow that.
          - unchanged: {files: [greeter-upgrade/chart]}
      - id: version
        goal: Release `${{ release }}` is deployed with version 2.0.0 of the chart
        helm: {release: "${{ release }}"}
        all_of:
          - {path: $.chart, equals: greeter}
          - {path: $.version, equals: 2.0.0}
      - id: values
        goal: It has the four earlier settings under their new keys, and no other value
        needs: [version]
        points: 2
        helm: {release: "${{ release }}"}
        path: $.values
        reveal: false
        all_of:
          - {path: $.replicaCount, equals: 2, message: "`replicaCount` is {found}. The release had 2 replicas."}
          - path: $.service.port
            equals: "${{ port }}"
            message: "`service.port` is {found}. The port was ${{ port }}."
          - path: $.page.greeting
            equals: ${{ greeting }}
            message: "`page.greeting` is `{found}`. The greeting was `${{ greeting }}`."
          - path: $.page.language
            equals: ${{ language }}
            message: "`page.language` is `{found}`. The language was `${{ language }}`, the default of the old chart."
          - equals:
              replicaCount: 2
              service: {port: "${{ port }}"}
              page: {greeting: "${{ greeting }}", language: "${{ language }}"}
            message: The values are `{found}`. The new chart does not use all of them.
      - id: answers
        goal: Its 2 Pods serve the same greeting and language on the same port
        needs: [version]
        within: 10
        parts:
          - {object: "deployment/${{ release }}", path: $.spec.replicas, equals: 2, reveal: false}
          - healthy: {object: "deployment/${{ release }}", seconds: 0, ready_within: 15}
          - request: {url: "http://${{ release }}:${{ port }}/", count: 4}
            path: $.body
            contains: ${{ language }} ${{ greeting }}
            reveal: false
            message: The page is `{found}`. Before the upgrade it was `${{ language }} ${{ greeting }}`.

  - id: remove
    checks:
      - id: others
        goal: The Secret and the PersistentVolumeClaim that belong to no release are unchanged
        guard: true
        unchanged:
          objects: ["secret/${{ legacy }}-${{ logins[1] }}", "pvc/${{ legacy }}-${{ claims[1] }}"]
          not_recreated: true
      - id: uninstalled
        goal: Release `${{ legacy }}` is uninstalled
        helm: {release: "${{ legacy }}", installed: false}
      - id: leftovers
        goal: None of its objects remains
        within: 5
        parts:
          - object: configmaps
            path: $[?@.metadata.name=='${{ legacy }}']
            present: false
            message: ConfigMap `${{ legacy }}` still exists.
          - object: secrets
            path: $[?@.metadata.name=='${{ legacy }}-${{ logins[0] }}']
            present: false
            message: Secret `${{ legacy }}-${{ logins[0] }}` still exists.
          - object: persistentvolumeclaims
            path: $[?@.metadata.name=='${{ legacy }}-${{ claims[0] }}']
            present: false
            message: PersistentVolumeClaim `${{ legacy }}-${{ claims[0] }}` still exists.
