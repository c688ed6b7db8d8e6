format: 1
difficulty: exam
activity: find
minutes: 10
competencies: [deprecations, crds]
docs:
  Deprecated API Migration Guide: https://kubernetes.io/docs/reference/using-api/deprecation-guide/
  kubectl explain: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_explain/
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}

values:
  ns: {one_of: [hangar, harvest, hatch, hyacinth]}
  group: {formula: "ns ~ '.archive.test'"}
  files: {shuffle: [billing, catalog, chat, export, gateway, ledger, maps, search, stock]}
  removed: {formula: "files[:3] | sort | join(' ')"}
  days: {between: [11, 45]}
  store: {one_of: [cold, glacier, offsite, tape]}

setup:
  - script: folder.sh

steps:
  - id: audit
    checks:
      - id: list
        goal: "`api-audit-removed.txt` lists exactly the files that use a version that is not served"
        points: 3
        file: api-audit-removed.txt
        format: text
        all_of:
          - matches: ^(?:[\s,"'-]*(?:[^\s,]*/)?(?:${{ files | join('|') }})(?:\.yaml)?)*[\s,"'-]*$
            message: "The file must contain only names of files in `api-audit`. It contains: `{found}`."
          - not: {matches: '\b(?:${{ files[3:] | join("|") }})\b'}
            message: "The list has a file in which every API version is still served. The list is: `{found}`."
          - message: "A file that uses a removed API version is missing from the list. The list is: `{found}`."
            all_of:
              - matches: \b${{ files[0] }}\b
              - matches: \b${{ files[1] }}\b
              - matches: \b${{ files[2] }}\b
        hint: A server-side dry run of each file shows whether the cluster serves its versions.

  - id: warning
    checks:
      - id: version
        goal: "`api-audit-ported.yaml` uses the version that the warning recommends"
        file: api-audit-ported.yaml
        format: text
        matches: '(?m)^[^#\n]*apiVersion["'']?:\s*["'']?${{ group }}/v2\b'
        reveal: false
        message: The `apiVersion` in the file is not the one that the warning recommends.
      - id: settings
        goal: The API accepts the object, and it has the same name, namespace and settings
        needs: [version]
        points: 2
        parts:
          - file: api-audit-ported.yaml
            object: archive/${{ files[3] }}
            reveal: false
            all_of:
              - {path: $.apiVersion, equals: "${{ group }}/v2"}
              - path: $.spec
                default: {}
                equals: {store: "${{ store }}", retention: {days: "${{ days }}"}}
                message: >-
                  Its `spec` is `{found}`. The old object has only two settings: it uses store `${{ store }}`, and keeps a
                  copy for ${{ days }} days.
          # A manifest that names no namespace is seen with the exercise's, so only its text can tell.
          - file: api-audit-ported.yaml
            format: text
            matches: '(?m)^[^#\n]*namespace["'']?\s*:\s*["'']?${{ namespace }}\b'
            message: The object in the file has no `namespace`. The old object has `${{ namespace }}`.

accepted:
  - changes: ["archive/${{ files[3] }}: not created"]
    reason: The task asks only for the file, and says that no object needs to be created.
