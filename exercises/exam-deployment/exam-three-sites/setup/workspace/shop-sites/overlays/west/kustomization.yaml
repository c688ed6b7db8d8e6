${% set n = sites.index("west") %}
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ${{ namespace }}
nameSuffix: -${{ suffixes[n] }}
resources:
  - ../../base
labels:
  - pairs: {site: ${{ suffixes[n] }}}
    includeSelectors: true
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - CURRENCY=${{ currencies[n] }}
patches:
  - target: {kind: Deployment, name: shop}
    patch: |
      - op: replace
        path: /spec/template/spec/containers/0/resources/limits/memory
        value: ${{ limits[n] }}
