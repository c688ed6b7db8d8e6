format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [crds, debugging]
docs:
  Extend the Kubernetes API with CustomResourceDefinitions: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/
  kubectl explain: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_explain/
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}

values:
  ns: {one_of: [oasis, onyx, opal, otter]}
  group: {formula: "ns ~ '.snapshots.test'"}
  dbs: {shuffle: [invoices, members, parcels, tickets]}
  cadence: {one_of: [Hourly, Weekly]}
  first_copies: {between: [4, 12]}
  second_copies: {between: [14, 35]}
  bucket: {one_of: [cold-store, deep-store, far-store]}

setup:
  - apply: definition.yaml
  - script: pruned.sh
  - wait: {object: "snapshotplans.${{ group }}/${{ dbs[1] }}", path: $.spec.retention.copies, equals: 1}

steps:
  - id: refused
    checks:
      - &definition
        id: definition-kept
        goal: The CustomResourceDefinition is unchanged
        guard: true
        unchanged: {objects: ["customresourcedefinition/snapshotplans.${{ group }}"]}
      - id: file
        goal: "`plan-refused.yaml` is valid, and has the same settings as before"
        file: plan-refused.yaml
        object: snapshotplans.${{ group }}/${{ dbs[0] }}
        reveal: false
        all_of: &first
          - path: $.spec.databases
            equals: ["${{ dbs[0] }}"]
            message: The plan's databases are `{found}`. The original file names only `${{ dbs[0] }}`.
          - path: $.spec.cadence
            equals: ${{ cadence }}
            message: The plan's cadence is `{found}`. The original file asks for ${{ cadence | lower }} snapshots.
          - path: $.spec.retention.copies
            equals: ${{ first_copies }}
            message: The number of copies in the plan is {found}. The original file asks for ${{ first_copies }}.
          - path: $.spec.storage
            default: {}
            equals: {}
            message: The plan has the storage settings `{found}`. The original file has none.
      - id: stored
        goal: SnapshotPlan `${{ dbs[0] }}` exists with those settings
        object: snapshotplans.${{ group }}/${{ dbs[0] }}
        reveal: false
        all_of: *first

  - id: pruned
    checks:
      - *definition
      - id: file
        goal: "`plan-pruned.yaml` is valid, and has all of its settings"
        file: plan-pruned.yaml
        object: snapshotplans.${{ group }}/${{ dbs[1] }}
        reveal: false
        all_of: &second
          - path: $.spec.databases
            equals: ["${{ dbs[1] }}"]
            message: The plan's databases are `{found}`. The original file names only `${{ dbs[1] }}`.
          - path: $.spec.cadence
            equals: Daily
            message: The plan's cadence is `{found}`. The original file asks for `Daily`.
          - path: $.spec.storage.bucket
            default: ""
            equals: ${{ bucket }}
            message: The plan's bucket is `{found}`. The original file asks for `${{ bucket }}`.
          - path: $.spec.retention.copies
            equals: ${{ second_copies }}
            message: The number of copies in the plan is {found}. The original file asks for ${{ second_copies }}.
          - path: $.spec.storage.encrypted
            default: false
            equals: true
            message: The plan does not enable encryption. The original file asks for it.
      - id: stored
        goal: SnapshotPlan `${{ dbs[1] }}` is stored with all of those settings
        object: snapshotplans.${{ group }}/${{ dbs[1] }}
        reveal: false
        all_of: *second

accepted:
  - changes: ["plan-refused.yaml: touched", "plan-pruned.yaml: touched"]
    reason: The task protects the settings of each plan, and a label is not a setting.
