format: 1
difficulty: hard
activity: build
minutes: 9
competencies: [crds, auth-admission, service-accounts]
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}
docs:
  Extend the Kubernetes API with CustomResourceDefinitions:
    https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/
  Using RBAC Authorization: https://kubernetes.io/docs/reference/access-authn-authz/rbac/

values:
  ns: {one_of: [hawthorn-team, hemlock-team, hickory-team]}
  group: {formula: "'data.' ~ (ns | replace('-', '')) ~ '.test'"}
  crd: {formula: "'logstreams.' ~ group"}
  streams: {shuffle: [audit, billing, traffic]}
  usual: {one_of: [7, 10, 14]}
  most: {one_of: [90, 120, 180]}
  days: {between: [31, 75]}
  account: {one_of: [stream-operator, stream-controller, stream-manager]}

setup:
  - apply: definition.yaml
  - script: established.sh
  - apply: streams.yaml

steps:
  - id: field
    checks:
      - id: kept
        goal: The CRD and its objects were not deleted, and keep what they had
        guard: true
        parts:
          - unchanged: {objects: ["customresourcedefinition/${{ crd }}"], may_add: true, not_recreated: true}
          - unchanged: {objects: ["${{ crd }}"], may_add: true, not_recreated: true}
      - id: rules
        goal: "`retentionDays` accepts the integers from 1 to ${{ most }}, and nothing else"
        points: 2
        within: 3
        parts:
          - dry_run:
              keeps_fields: true
              manifests:
                - {apiVersion: &version "${{ group }}/v1", kind: LogStream, spec: {source: web, retentionDays: 1}}
                - {apiVersion: *version, kind: LogStream, spec: {source: web, retentionDays: "${{ most }}"}}
          - dry_run:
              allowed: false
              manifests:
                - {apiVersion: *version, kind: LogStream, spec: {source: web, retentionDays: 0}}
                - {apiVersion: *version, kind: LogStream, spec: {source: web, retentionDays: -1}}
                - {apiVersion: *version, kind: LogStream, spec: {source: web, retentionDays: "${{ most + 1 }}"}}
                - {apiVersion: *version, kind: LogStream, spec: {source: web, retentionDays: 1.5}}
                - {apiVersion: *version, kind: LogStream, spec: {source: web, retentionDays: week}}
      - id: default
        goal: A LogStream that leaves out `retentionDays` gets ${{ usual }}
        within: 3
        dry_run: {manifests: [{apiVersion: *version, kind: LogStream, spec: {source: web}}]}
        path: $.spec.retentionDays
        equals: ${{ usual }}

  - id: column
    checks:
      - id: shown
        goal: "`kubectl get` shows the field in the column `Retention`"
        object: customresourcedefinition/${{ crd }}
        path: $.spec.versions[?@.name=='v1']
        reveal: false
        all_of:
          - path: &column $.additionalPrinterColumns[?match(@.name, '[Rr]etention|RETENTION')]
            message: Version `v1` of the CRD has no column named `Retention`.
          - path: *column
            all_of:
              - {path: $.jsonPath, equals: .spec.retentionDays, message: "The column shows `{found}`, and not `.spec.retentionDays`."}
              - path: $.type
                one_of: [integer, number, string]
                message: A column of type `{found}` cannot show an integer.
              - path: $.priority
                default: 0
                equals: 0
                message: The column has the priority {found}, so it is shown only with `-o wide`.

  - id: object
    checks:
      - id: set
        goal: LogStream `${{ streams[0] }}` has a retention of ${{ days }} days, and the others have the default
        parts:
          - object: ${{ crd }}/${{ streams[0] }}
            path: $.spec.retentionDays
            equals: ${{ days }}
          - object: ${{ crd }}
            path: $[?@.metadata.name=='${{ streams[1] }}' || @.metadata.name=='${{ streams[2] }}']
            all_of:
              - {path: $.spec.retentionDays, default: "${{ usual }}", equals: "${{ usual }}"}

  - id: access
    checks:
      - id: granted
        goal: Role and RoleBinding `${{ account }}` let the ServiceAccount read LogStreams and update their status
        points: 2
        parts:
          - object: rolebinding/${{ account }}
            all_of:
              - {path: $.roleRef.kind, equals: Role}
              - {path: $.roleRef.name, equals: "${{ account }}"}
          - permissions:
              as: serviceaccount/${{ account }}
              must: &rights
                - {verbs: [get, list, watch], resources: ["${{ crd }}"]}
                - {verbs: [update], resources: ["${{ crd }}/status"]}
      - id: nothing-more
        goal: The ServiceAccount has no other permission, and nobody else gets this access
        guard: true
        permissions: {as: "serviceaccount/${{ account }}", may: *rights, nothing_else: true, nobody_else: true}

accepted:
  - changes: ["serviceaccount/*: touched", "customresourcedefinition/*: touched", "logstream/*: touched"]
    reason: The task protects what these objects already have, and does not forbid a new label.
  - changes: ["logstream/${{ streams[1] }}: not changed", "logstream/${{ streams[2] }}: not changed"]
    reason: No solution edits these two. The API adds the default whenever they are read.
