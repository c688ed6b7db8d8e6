format: 1
difficulty: practice
minutes: 10
competencies: [resources, volumes, debugging]
docs:
  Resource Management for Pods and Containers: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
  Volumes: https://kubernetes.io/docs/concepts/storage/volumes/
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
        goal: In `thumbnails`, only the limit of the full volume and the resources have changed
        guard: true
        unchanged:
          objects: [deployment/thumbnails]
          except:
            - $.spec.template.spec.volumes[?@.name=='${{ volumes[0] }}'].emptyDir.sizeLimit
            - $.spec.template.spec.containers[*].resources
      - id: limit
        goal: The limit of the full volume follows the team's rule
        object: deployment/thumbnails
        path: $.spec.template.spec
        reveal: false
        all_of:
          - path: $.volumes[?@.name=='${{ volumes[0] }}'].emptyDir.sizeLimit
            all_of:
              - at_least: ${{ thumbnails_mib * 5 // 4 }}Mi
                message: The limit is {found}. The team's rule asks for at least 25% more than the application writes. Note that 1M is less than 1Mi.
              - at_most: 200Mi
                message: The limit is {found}. The team's rule allows at most 200Mi.
          - path: $.containers[0].resources.limits['ephemeral-storage']
            default: 200Mi
            at_least: ${{ thumbnails_mib * 5 // 4 }}Mi
            at_most: 200Mi
            message: The container now has an `ephemeral-storage` limit of {found}. That limit also counts the volume, so it must follow the team's rule too.
      - id: stays-up
        goal: The Pod of `thumbnails` keeps running
        needs: [limit]
        healthy: {object: deployment/thumbnails, seconds: 30}

  - id: container
    checks:
      - id: same-work
        goal: In `invoices`, only the resources have changed
        guard: true
        unchanged:
          objects: [deployment/invoices]
          except: ["$.spec.template.spec.containers[*].resources"]
      - id: limit
        goal: Its storage limit follows the team's rule
        needs: [same-work]
        object: deployment/invoices
        path: $.spec.template.spec.containers[0].resources.limits['ephemeral-storage']
        reveal: false
        all_of:
          - at_least: ${{ invoices_mib * 5 // 4 }}Mi
            message: The limit is {found}. The team's rule asks for at least 25% more than the application writes. Note that 1M is less than 1Mi.
          - at_most: 200Mi
            message: The limit is {found}. The team's rule allows at most 200Mi.
      - id: request
        goal: Its storage request is at least what it writes
        needs: [same-work]
        object: deployment/invoices
        path: $.spec.template.spec.containers[0].resources
        # With no request, the limit is the request.
        formula: (requests | default({})).get('ephemeral-storage') or (limits | default({})).get('ephemeral-storage', 0)
        at_least: ${{ invoices_mib }}Mi
        default: {}
        reveal: false
        message: The request is {found}, which is less than the application writes. Note that 1M is less than 1Mi.
      - id: stays-up
        goal: The Pod of `invoices` keeps running
        needs: [limit]
        healthy: {object: deployment/invoices, seconds: 30}

accepted:
  - changes:
      - "deployment/thumbnails *.sizeLimit: lowered"
      - "deployment/invoices *.ephemeral-storage: lowered"
      - "deployment/invoices *.limits.ephemeral-storage: raised"
    reason: The amount is still within the range that the task allows.
  - changes: ["deployment/invoices *.requests.ephemeral-storage: dropped"]
    reason: A request that is not set is equal to its limit, which is more than the application writes.
