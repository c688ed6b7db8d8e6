format: 1
difficulty: practice
activity: build
minutes: 10
competencies: [crds]
docs:
  Extend the Kubernetes API with CustomResourceDefinitions: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}

values:
  ns: {one_of: [nursery, nettle, nutmeg, nectar]}
  group: {formula: "ns ~ '.growers.test'"}
  kind: {one_of: [Seedbed, Hotbed, Planter]}
  plural: {formula: "(kind | lower) ~ 's'"}
  short: {one_of: [grw, sow, plt]}
  most: {between: [12, 40]}
  name: {one_of: [east-row, west-row, top-shelf]}
  crop: {one_of: [basil, fennel, sorrel, chard]}
  trays: {between: [3, 9]}

steps:
  - id: define
    checks:
      - id: served
        goal: The API serves the namespaced kind `${{ kind }}` in `${{ group }}/v1`
        within: 5
        object: customresourcedefinition/${{ plural }}.${{ group }}
        all_of:
          - {path: $.spec.names.kind, equals: "${{ kind }}"}
          - {path: $.spec.scope, equals: Namespaced}
          - path: $.spec.versions[?@.name=='v1'].served
            equals: true
            message: The CRD does not serve a version named `v1`.
          - path: $.status.conditions[?@.type=='Established'].status
            equals: "True"
            message: The CRD is not established. Its `status.conditions` say why.
      - id: short-name
        goal: The CRD has the short name `${{ short }}`
        needs: [served]
        object: customresourcedefinition/${{ plural }}.${{ group }}
        path: $.spec.names.shortNames
        default: []
        contains: ["${{ short }}"]
        message: The short names of the CRD are `{found}`. The task asks for `${{ short }}`.
      - id: accepts
        goal: Valid objects are accepted, and keep their fields
        needs: [served]
        within: 5
        dry_run:
          keeps_fields: true
          manifests:
            - {apiVersion: &version "${{ group }}/v1", kind: &kind "${{ kind }}", spec: {crop: kale, light: sun, trays: 1}}
            - {apiVersion: *version, kind: *kind, spec: {crop: mint, light: shade, trays: "${{ most }}"}}
            - {apiVersion: *version, kind: *kind, spec: {crop: dill}}
            - {apiVersion: *version, kind: *kind, spec: {crop: Red cabbage no. 2, trays: 2}}
            - {apiVersion: *version, kind: *kind, spec: {crop: leek, light: sun}}
        hint: "Read the schema in `kubectl get crd ${{ plural }}.${{ group }} -o yaml`."
      - id: refuses
        goal: Objects that break a rule are refused
        needs: [accepts]
        points: 2
        within: 5
        parts:
          - dry_run:
              allowed: false
              manifests:
                - {apiVersion: *version, kind: *kind, spec: {light: sun, trays: 1}}
                - {apiVersion: *version, kind: *kind, spec: {}}
                - {apiVersion: *version, kind: *kind, spec: {crop: 7}}
                - {apiVersion: *version, kind: *kind, spec: {crop: null}}
                - {apiVersion: *version, kind: *kind, spec: {crop: kale, trays: 0}}
                - {apiVersion: *version, kind: *kind, spec: {crop: kale, trays: -1}}
                - {apiVersion: *version, kind: *kind, spec: {crop: kale, trays: 1.5}}
                - {apiVersion: *version, kind: *kind, spec: {crop: kale, trays: "${{ most + 1 }}"}}
                - {apiVersion: *version, kind: *kind, spec: {crop: kale, trays: two}}
                - {apiVersion: *version, kind: *kind, spec: {crop: kale, light: dusk}}
                - {apiVersion: *version, kind: *kind, spec: {crop: kale, light: sunny}}
                - {apiVersion: *version, kind: *kind, spec: {crop: kale, light: half-shade}}
                - {apiVersion: *version, kind: *kind, spec: {crop: kale, light: Sun}}
                - {apiVersion: *version, kind: *kind, spec: {crop: kale, light: ""}}
                - {apiVersion: *version, kind: *kind, spec: {crop: kale, light: 7}}
          - object: customresourcedefinition/${{ plural }}.${{ group }}
            path: $.spec.versions[?@.name=='v1'].schema.openAPIV3Schema.properties.spec.properties.light.enum[*]
            match: all
            default: sun
            one_of: [sun, shade]
            message: The schema allows `{found}` for `light`. The task allows only `sun` and `shade`.
        hint: "Read the schema in `kubectl get crd ${{ plural }}.${{ group }} -o yaml`."

  - id: object
    checks:
      - id: stored
        goal: ${{ kind }} `${{ name }}` is stored with its three fields
        needs: [define/served]
        points: 2
        object: ${{ plural }}.${{ group }}/${{ name }}
        all_of:
          - {path: $.spec.crop, equals: "${{ crop }}"}
          - {path: $.spec.trays, equals: "${{ trays }}"}
          - {path: $.spec.light, equals: shade}

accepted:
  - changes: ["customresourcedefinition/* spec.names.shortNames[xyz]: *"]
    reason: The task asks for one short name, and does not forbid others.
  - changes: ["customresourcedefinition/*.light.default: dropped"]
    reason: The task asks for no default. The stored object already has its value.
