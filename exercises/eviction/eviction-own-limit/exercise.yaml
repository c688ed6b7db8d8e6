format: 1
difficulty: practice
minutes: 10
competencies: [resources, volumes, debugging]
beyond_exam: true
namespace: shop
requires:
  kubelet: {volumeStatsAggPeriod: 2s}
images: ["lab.test/app:v1"]

values:
  volumes: {shuffle: [cache, scratch]}
  thumbnails_mib: {one_of: [32, 40, 48]}
  invoices_mib: {one_of: [44, 52, 60]}

setup:
  - apply: shop.yaml
  - wait:
      within: 120
      object: pods
      all_of:
        - {path: "$[?@.metadata.labels.app=='thumbnails' && search(@.status.message, 'EmptyDir')]"}
        - {path: "$[?@.metadata.labels.app=='invoices' && search(@.status.message, 'ephemeral')]"}

steps:
  - id: volume
    checks:
      - id: same-work
        goal: "`thumbnails` does the same work, and its other volume is as it was"
        guard: true
        object: deployment/thumbnails
        path: $.spec.template.spec
        all_of:
          - path: $.containers[0].env
            contains:
              - {name: DISK_MIB, value: "${{ thumbnails_mib }}"}
              - {name: DISK_PATH, value: "/${{ volumes[0] }}/data"}
            message: The environment of `thumbnails` has been changed.
          - {path: "$.volumes[?@.name=='${{ volumes[1] }}'].emptyDir.sizeLimit", quantity: 20Mi}
      - id: limit
        goal: The volume that it fills has a limit that fits the rule
        needs: [same-work]
        object: deployment/thumbnails
        path: $.spec.template.spec.volumes[?@.name=='${{ volumes[0] }}'].emptyDir.sizeLimit
        at_least: ${{ thumbnails_mib * 5 // 4 }}Mi
        at_most: 200Mi
        reveal: false
        message: The volume that the eviction names is limited to {found}, which does not fit the team's rule. Mind that M is less than Mi.
      - id: stays-up
        goal: Its pod stays up
        needs: [limit]
        healthy: {object: deployment/thumbnails, seconds: 30}

  - id: container
    checks:
      - id: same-work
        goal: "`invoices` does the same work"
        guard: true
        object: deployment/invoices
        path: $.spec.template.spec.containers[0].env
        equals: [{name: DISK_MIB, value: "${{ invoices_mib }}"}, {name: SHUTDOWN, value: abrupt}]
        message: The environment of `invoices` has been changed.
      - id: limit
        goal: Its limit fits the rule
        needs: [same-work]
        object: deployment/invoices
        path: $.spec.template.spec.containers[0].resources.limits['ephemeral-storage']
        at_least: ${{ invoices_mib * 5 // 4 }}Mi
        at_most: 200Mi
        reveal: false
        message: The limit that the eviction names is {found}, which does not fit the team's rule. Mind that M is less than Mi.
      - id: request
        goal: Its request covers what it writes
        hint: Mind that M is less than Mi.
        needs: [same-work]
        object: deployment/invoices
        path: $.spec.template.spec.containers[0].resources
        any_of:
          - {path: "$.requests['ephemeral-storage']", at_least: "${{ invoices_mib }}Mi", reveal: false}
          # With no request, the limit is the request.
          - all_of:
              - {path: "$.requests['ephemeral-storage']", present: false}
              - {path: "$.limits['ephemeral-storage']", at_least: "${{ invoices_mib }}Mi"}
      - id: stays-up
        goal: Its pod stays up
        needs: [limit]
        healthy: {object: deployment/invoices, seconds: 30}
