format: 1
difficulty: exam
activity: mend
minutes: 8
competencies: [configmaps]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]

values:
  ns: {one_of: [flint, forest, fossil, fox]}
  desk: {token: 5}
  address: {formula: "'help-' ~ desk ~ '@shop.test'"}
  version: {between: [2, 7]}
  old: {formula: "'rates-v' ~ version"}
  new: {formula: "'rates-v' ~ (version + 1)"}
  tax: {between: [21, 27]}
  postage: {between: [310, 590]}
  currency: {one_of: [EUR, GBP, CHF]}

setup:
  - apply: shop.yaml
  - wait: {object: deployments, path: "$[?@.status.readyReplicas==1]", count: 3}

steps:
  - id: contact
    checks:
      - id: source
        goal: "`contact` has the new address, and both Deployments still take it from there"
        run: {script: kubectl get configmap/contact deployment/storefront deployment/refunds -o json, format: json}
        message: ConfigMap `contact`, or one of the Deployments, is missing.
        all_of:
          - path: $.items[0].data.address
            formula: value | trim
            equals: ${{ address }}
            message: The key `address` of ConfigMap `contact` does not hold the new address.
          - path: $.items[1].spec.template.spec..[?@.name=='contact']
            match: any
            present: true
            message: "`storefront` no longer refers to ConfigMap `contact`."
          - path: $.items[2].spec.template.spec..[?@.name=='contact']
            match: any
            present: true
            message: "`refunds` no longer refers to ConfigMap `contact`."
      - id: storefront
        goal: The running `storefront` has the new address
        needs: [source]
        within: 10
        exec: {object: deployment/storefront, command: [printenv, CONTACT]}
        equals: ${{ address }}
        message: In the running container, `CONTACT` is `{found}`.
      - id: refunds
        goal: The running `refunds` has the new address
        needs: [source]
        within: 10
        exec: {object: deployment/refunds, command: [cat, /etc/contact]}
        equals: ${{ address }}
        message: In the running container, `/etc/contact` holds `{found}`.

  - id: rates
    checks:
      - id: old-kept
        goal: "`${{ old }}` is unchanged, and `refunds` still uses it"
        guard: true
        run: {script: "kubectl get configmap/${{ old }} deployment/refunds -o json", format: json}
        message: ConfigMap `${{ old }}`, or Deployment `refunds`, is missing.
        all_of:
          - path: $.items[0].data
            equals: {TAX: "20", POSTAGE: "${{ postage }}", CURRENCY: "${{ currency }}"}
            message: ConfigMap `${{ old }}` has been changed.
          - path: $.items[1].spec.template.spec..[?@.name=='${{ old }}']
            match: any
            present: true
            message: "`refunds` no longer refers to ConfigMap `${{ old }}`."
      - id: new-map
        goal: "`${{ new }}` has the new rates, and is immutable"
        object: configmap/${{ new }}
        all_of:
          - {path: $.data.TAX, equals: "${{ tax }}"}
          - path: $.data
            contains: {POSTAGE: "${{ postage }}", CURRENCY: "${{ currency }}"}
            reveal: false
            message: "`${{ new }}` does not have all the other settings of `${{ old }}`. It holds `{found}`."
          - {path: $.immutable, default: false, equals: true}
      - id: switched
        goal: "`checkout` refers to `${{ new }}`, and no longer to `${{ old }}`"
        object: deployment/checkout
        path: $.spec.template.spec
        all_of:
          - path: $..[?@.name=='${{ new }}']
            match: any
            present: true
            message: "`checkout` does not refer to ConfigMap `${{ new }}`."
          - path: $..[?@.name=='${{ old }}']
            match: any
            present: false
            message: Something in the pod template of `checkout` still refers to `${{ old }}`.
      - id: running
        goal: The running `checkout` has the new tax rate wherever it had the old
        within: 10
        exec:
          object: deployment/checkout
          command: [sh, -c, 'echo "variable $TAX, file $(cat /etc/rates/TAX)"']
        equals: variable ${{ tax }}, file ${{ tax }}
        reveal: false
        message: "The running container has these tax rates: {found}."
