format: 1
difficulty: exam
activity: find
minutes: 7
competencies: [crds]
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}
docs:
  Custom Resources: https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/custom-resources/
  kubectl explain: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_explain/
  kubectl api-resources: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_api-resources/

values:
  ns: {one_of: [sycamore-team, teak-team, walnut-team]}
  domain: {formula: "(ns | replace('-', '')) ~ '.test'"}
  shop: {formula: "'shop.' ~ domain"}
  partner: {formula: "'partner.' ~ domain"}
  names: {shuffle: [autumn, spring, summer, winter]}
  new: {one_of: [welcome, loyalty, referral]}
  percent: {between: [11, 35]}
  uses: {between: [2, 6]}
  fields: {shuffle: [cap, ceiling, quota]}

setup:
  - apply: definitions.yaml
  - script: established.sh
  - apply: vouchers.yaml

steps:
  - id: list
    checks:
      - id: saved
        goal: "`crds.txt` lists the CRDs of the two groups, and no others"
        saved_list:
          file: vouchers/crds.txt
          of: customresourcedefinitions
          rows: $[?@.spec.group=='${{ shop }}' || @.spec.group=='${{ partner }}']

  - id: delete
    checks:
      - id: others-kept
        goal: The other Vouchers of both groups are unchanged
        guard: true
        unchanged:
          objects: ["vouchers.${{ partner }}", "vouchers.${{ shop }}/${{ names[2] }}", "vouchers.${{ shop }}/${{ names[3] }}"]
      - id: deleted
        goal: The expired Vouchers of `${{ shop }}` are deleted
        object: vouchers.${{ shop }}
        path: $[?@.metadata.name=='${{ names[0] }}' || @.metadata.name=='${{ names[1] }}'].metadata.name
        default: ""
        equals: ""
        reveal: false
        message: Voucher `{found}` of group `${{ shop }}` was expired, and it still exists.

  - id: create
    checks:
      - id: created
        goal: Voucher `${{ new }}` of `${{ shop }}` has the discount and the limit for each customer, and no other limit
        points: 2
        object: vouchers.${{ shop }}/${{ new }}
        all_of:
          - {path: $.spec.percent, equals: "${{ percent }}"}
          - path: $.spec.redemption
            default: {}
            equals: "${{ {fields[0]: uses} }}"
            reveal: false
            message: >-
              `spec.redemption` is `{found}`. It must have only the field for the uses by one customer, with the value
              ${{ uses }}.

accepted:
  - changes: ["customresourcedefinition/*"]
    reason: The task protects the Vouchers, and does not mention changes to their definitions.
