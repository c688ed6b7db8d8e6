format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [crds, debugging]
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
        goal: The definition's versions and schema are unchanged
        guard: true
        run:
          script: |
            kubectl get crd snapshotplans.${{ group }} -o json |
              jq '.spec.versions | map({name, schema}) | del(.. | .description?)'
          format: json
        equals:
          - name: v2
            schema:
              openAPIV3Schema:
                type: object
                required: [spec]
                properties:
                  spec:
                    type: object
                    required: [databases, cadence]
                    properties:
                      databases: {type: array, items: {type: string}}
                      cadence: {type: string, enum: [Hourly, Daily, Weekly]}
                      retention: {type: object, default: {}, properties: {copies: {type: integer, default: 1}}}
                      storage: {type: object, properties: {bucket: {type: string}, encrypted: {type: boolean}}}
        reveal: false
        message: The CustomResourceDefinition has been changed or removed. Put it back, and change the plans.
      - id: file
        goal: "`plan-refused.yaml` is valid, and asks for the same as before"
        file: plan-refused.yaml
        object: snapshotplans.${{ group }}/${{ dbs[0] }}
        all_of: &first
          - {path: $.spec.databases, equals: ["${{ dbs[0] }}"], reveal: false}
          - {path: $.spec.cadence, equals: "${{ cadence }}", reveal: false}
          - {path: $.spec.retention.copies, equals: "${{ first_copies }}", reveal: false}
      - id: stored
        goal: SnapshotPlan `${{ dbs[0] }}` is stored with those settings
        object: snapshotplans.${{ group }}/${{ dbs[0] }}
        all_of: *first

  - id: pruned
    checks:
      - *definition
      - id: file
        goal: "`plan-pruned.yaml` is valid, and loses none of its settings"
        file: plan-pruned.yaml
        object: snapshotplans.${{ group }}/${{ dbs[1] }}
        all_of: &second
          - {path: $.spec.databases, equals: ["${{ dbs[1] }}"]}
          - {path: $.spec.cadence, equals: Daily, reveal: false}
          - {path: $.spec.storage.bucket, equals: "${{ bucket }}", reveal: false}
          - path: $.spec.retention.copies
            equals: ${{ second_copies }}
            reveal: false
            message: The number of copies that the plan keeps is {found}, which is not what the file first asked for.
          - path: $.spec.storage.encrypted
            equals: true
            message: The plan does not ask for encryption in a field that the schema knows.
      - id: stored
        goal: SnapshotPlan `${{ dbs[1] }}` is stored with all of them
        object: snapshotplans.${{ group }}/${{ dbs[1] }}
        all_of: *second
