format: 1
difficulty: exam
activity: find
minutes: 5
competencies: [kustomize, configmaps]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Declarative Management of Kubernetes Objects Using Kustomize:
    https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
  kubectl diff: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_diff/

values:
  ns: {one_of: [kapok-release, kelp-release, kauri-release]}
  # In each of these lists, the first is for the overlay that was changed, and the second for the one to delete.
  sites: {shuffle: [east, north, west]}
  suffixes: {shuffle: [s14, s27, s35]}
  currencies: {shuffle: [EUR, CHF, SEK, PLN]}
  limits: {shuffle: [48Mi, 64Mi, 80Mi, 96Mi]}

setup:
  - script: sites.sh
  - wait: {healthy: {object: "deployment/shop-${{ suffixes[0] }}", seconds: 0}}

steps:
  - id: find
    checks:
      - id: overlay
        goal: The file has the name of the overlay that differed from the cluster
        label: Overlay
        answer: shop-sites/different.txt
        matches: ^((\S*/)?overlays/)?${{ sites[0] }}/?$
        reveal: false

  - id: restore
    checks:
      - id: files
        goal: The base and the overlays are unchanged
        guard: true
        unchanged: {files: [shop-sites/base, shop-sites/overlays]}
      - id: matches
        goal: The cluster matches that overlay, and the rollout has finished
        parts:
          - applied: shop-sites/overlays/${{ sites[0] }}
          - healthy: {object: "deployment/shop-${{ suffixes[0] }}", seconds: 0, ready_within: 15}

  - id: remove
    checks:
      - id: others
        goal: The objects of the other two overlays are still there
        guard: true
        parts:
          - applied: shop-sites/overlays/${{ sites[2] }}
          - object: deployment/shop-${{ suffixes[0] }}
          - object: service/shop-${{ suffixes[0] }}
          - object: serviceaccount/shop-${{ suffixes[0] }}
          - object: configmaps
            path: $[?match(@.metadata.name, 'settings-${{ suffixes[0] }}-.+')]
            present: true
            message: The ConfigMap of overlay `${{ sites[0] }}` has been deleted.
      - id: gone
        goal: No object of the closed site remains
        points: 2
        reveal: false
        parts:
          - object: deployments
            path: $[?@.metadata.name=='shop-${{ suffixes[1] }}']
            present: false
            message: The Deployment of the closed site still exists.
          - object: services
            path: $[?@.metadata.name=='shop-${{ suffixes[1] }}']
            present: false
            message: The Service of the closed site still exists.
          - object: serviceaccounts
            path: $[?@.metadata.name=='shop-${{ suffixes[1] }}']
            present: false
            message: The ServiceAccount of the closed site still exists.
          - object: configmaps
            path: $[?match(@.metadata.name, 'settings-${{ suffixes[1] }}-.+')]
            present: false
            message: The ConfigMap of the closed site still exists.

accepted:
  - changes: ["service/shop-${{ suffixes[0] }}: touched", "serviceaccount/shop-${{ suffixes[0] }}: touched"]
    reason: With one more label, the object still has every field of the output, and `kubectl diff` shows nothing.
