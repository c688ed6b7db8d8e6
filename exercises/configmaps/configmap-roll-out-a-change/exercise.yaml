format: 1
difficulty: exam
activity: mend
minutes: 8
competencies: [configmaps]
docs:
  Updating Configuration via a ConfigMap: https://kubernetes.io/docs/tutorials/configuration/updating-configuration-via-a-configmap/
  ConfigMaps: https://kubernetes.io/docs/concepts/configuration/configmap/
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
      - id: rest-kept
        goal: "`storefront` and `refunds` keep their containers and their number of replicas"
        guard: true
        unchanged:
          objects: [deployment/storefront, deployment/refunds]
          only: [$.spec.replicas, "$.spec.template.spec.containers[?@.name=='app']['image','command','args']"]
      - id: source
        goal: "`contact` has the new address, and both Deployments still take it from there"
        parts:
          - {object: configmap/contact, path: $.data.address, equals: "${{ address }}"}
          - references: {object: deployment/storefront, container: app, variables: {CONTACT: configmap/contact/address}}
          - references: {object: deployment/refunds, container: app, files: {/etc/contact: configmap/contact/address}}
      - id: storefront
        goal: The running Pod of `storefront` has the new address
        needs: [source]
        within: 10
        parts:
          - healthy: {object: deployment/storefront, seconds: 0}
          - exec: {object: deployment/storefront, container: app, command: [printenv, CONTACT]}
            equals: ${{ address }}
            message: In the running container, `CONTACT` is `{found}`. It must be `${{ address }}`.
      - id: refunds
        goal: The running Pod of `refunds` has the new address
        needs: [source]
        within: 10
        parts:
          - healthy: {object: deployment/refunds, seconds: 0}
          - exec: {object: deployment/refunds, container: app, command: [cat, /etc/contact]}
            equals: ${{ address }}
            message: In the running container, `/etc/contact` holds `{found}`. It must hold `${{ address }}`.

  - id: rates
    checks:
      - id: old-kept
        goal: "`${{ old }}` is unchanged, and `refunds` still uses it"
        guard: true
        parts:
          - unchanged: {objects: ["configmap/${{ old }}"], not_recreated: true}
          - references:
              object: deployment/refunds
              container: app
              variables:
                TAX: configmap/${{ old }}/TAX
                POSTAGE: configmap/${{ old }}/POSTAGE
                CURRENCY: configmap/${{ old }}/CURRENCY
      - id: rest-kept
        goal: "`checkout` keeps its container and its number of replicas"
        guard: true
        unchanged:
          objects: [deployment/checkout]
          only: [$.spec.replicas, "$.spec.template.spec.containers[?@.name=='app']['image','command','args']"]
      - id: new-map
        goal: "`${{ new }}` has the new rates, and is immutable"
        object: configmap/${{ new }}
        all_of:
          - {path: $.data.TAX, equals: "${{ tax }}"}
          - path: $.data
            equals: {TAX: "${{ tax }}", POSTAGE: "${{ postage }}", CURRENCY: "${{ currency }}"}
            reveal: false
            message: "`${{ new }}` holds `{found}`. Except for `TAX`, it must have the same data as `${{ old }}`."
          - {path: $.immutable, default: false, equals: true}
      - id: switched
        goal: "`checkout` takes its variables and files from `${{ new }}`, and no longer refers to `${{ old }}`"
        parts:
          - references:
              object: deployment/checkout
              container: app
              variables:
                TAX: configmap/${{ new }}/TAX
                POSTAGE: configmap/${{ new }}/POSTAGE
                CURRENCY: configmap/${{ new }}/CURRENCY
              files:
                /etc/rates/TAX: configmap/${{ new }}/TAX
                /etc/rates/POSTAGE: configmap/${{ new }}/POSTAGE
                /etc/rates/CURRENCY: configmap/${{ new }}/CURRENCY
          - object: deployment/checkout
            path: $.spec.template.spec..['configMap','configMapRef','configMapKeyRef'].name
            match: all
            not: {equals: "${{ old }}"}
            message: The Pod template of `checkout` must no longer refer to `${{ old }}`.
      - id: running
        goal: The running Pod of `checkout` has the new rates, in its variables and in its files
        within: 10
        parts:
          - healthy: {object: deployment/checkout, seconds: 0}
          - exec: {object: deployment/checkout, container: app, command: [sh, -c, 'echo "$TAX $POSTAGE $CURRENCY"']}
            equals: ${{ tax }} ${{ postage }} ${{ currency }}
            reveal: false
            message: >-
              In the running container, the variables `TAX`, `POSTAGE` and `CURRENCY` are `{found}`.
              They must be `${{ tax }} ${{ postage }} ${{ currency }}`.
          - exec:
              object: deployment/checkout
              container: app
              command: [sh, -c, 'cd /etc/rates && echo $(cat TAX) $(cat POSTAGE) $(cat CURRENCY)']
            equals: ${{ tax }} ${{ postage }} ${{ currency }}
            reveal: false
            message: >-
              In the running container, the files `TAX`, `POSTAGE` and `CURRENCY` in `/etc/rates` hold `{found}`.
              They must hold `${{ tax }} ${{ postage }} ${{ currency }}`.

accepted:
  - changes: ["deployment/storefront: touched", "deployment/refunds: touched", "deployment/checkout: touched"]
    reason: The task protects the name, image and command of each container and the replicas, and no other field.
  - changes: ["configmap/contact: touched"]
    reason: The task does not forbid a label on the ConfigMap that it asks to change.
