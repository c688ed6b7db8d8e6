format: 1
difficulty: practice
activity: build
minutes: 10
competencies: [crds]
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
            message: The definition does not serve a version named `v1`.
          - path: $.status.conditions[?@.type=='Established'].status
            equals: "True"
            message: The definition is not established. Read its conditions with `kubectl describe`.
      - id: short-name
        goal: It has the short name `${{ short }}`
        needs: [served]
        object: customresourcedefinition/${{ plural }}.${{ group }}
        path: $.spec.names.shortNames
        contains: ["${{ short }}"]
      - id: accepts
        goal: Valid objects are accepted, and keep their fields
        needs: [served]
        within: 5
        run:
          script: |
            path=/apis/${{ group }}/v1/namespaces/${{ namespace }}/${{ plural }}
            for spec in '{"crop":"kale","light":"sun","trays":1}' \
                '{"crop":"mint","light":"shade","trays":${{ most }}}' '{"crop":"dill"}'; do
              said=$(jq -n --argjson spec "$spec" '{apiVersion: "${{ group }}/v1", kind: "${{ kind }}",
                  metadata: {generateName: "trial-"}, spec: $spec}' |
                kubectl create -f - --raw "$path?dryRun=All") ||
                { echo "The API refuses the spec $spec."; exit; }
              jq -e --argjson spec "$spec" '(.spec // {}) | . + $spec == .' <<<"$said" >/dev/null ||
                { echo "The API drops part of the spec $spec."; exit; }
            done
            echo fine
        equals: fine
        reveal: false
        message: "{found}"
      - id: refuses
        goal: Objects that break a rule are refused
        needs: [accepts]
        points: 2
        within: 5
        run:
          script: |
            path=/apis/${{ group }}/v1/namespaces/${{ namespace }}/${{ plural }}
            for spec in '{"light":"sun","trays":1}' '{"crop":7}' '{"crop":"kale","trays":0}' \
                '{"crop":"kale","trays":1.5}' '{"crop":"kale","trays":${{ most + 1 }}}' \
                '{"crop":"kale","trays":"two"}' '{"crop":"kale","light":"dusk"}'; do
              if jq -n --argjson spec "$spec" '{apiVersion: "${{ group }}/v1", kind: "${{ kind }}",
                  metadata: {generateName: "trial-"}, spec: $spec}' |
                kubectl create -f - --raw "$path?dryRun=All" &>/dev/null
              then echo "The API accepts the spec $spec."; exit; fi
            done
            echo fine
        equals: fine
        reveal: false
        message: "{found}"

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
