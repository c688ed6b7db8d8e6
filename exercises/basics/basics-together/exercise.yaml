format: 1
difficulty: intro
activity: build
minutes: 8
competencies: [workloads, services]
docs:
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  Define Environment Variables for a Container: https://kubernetes.io/docs/tasks/inject-data-application/define-environment-variable-container/
  kubectl Quick Reference: https://kubernetes.io/docs/reference/kubectl/quick-reference/
shares_lab: false
namespace: basics
requires: {cluster_changes: true}
images: ["lab.test/app:v2", "nginx:1.27"]

values:
  app: {one_of: [bakery, bookshop, florist, grocery]}
  city: {one_of: [Lisbon, Nairobi, Osaka, Quito]}
  old: {one_of: [team-blue, team-green, team-red]}

setup:
  - apply: old.yaml
  - wait: {healthy: {object: pod/client, seconds: 0}}
  - wait: {object: pods, namespace: "${{ old }}", path: "$[?@.status.containerStatuses[0].ready==true]", count: 2}

steps:
  - id: deploy
    checks:
      - id: file
        goal: "`app.yaml` describes Deployment `${{ app }}`, with the replicas, the image and the variable"
        file: app.yaml
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.replicas, equals: 2, message: "In the file, the number of replicas is {found}. It must be 2."}
          - {path: "$.spec.template.spec.containers[0].image", image: "lab.test/app:v2"}
          - path: $.spec.template.spec.containers[0].env[?@.name=='SHOP_CITY'].value
            default: not set
            equals: ${{ city }}
            message: In the file, the container's variable `SHOP_CITY` is `{found}`. It must be `${{ city }}`.
      - id: running
        goal: The file has been applied, and the Pods are running
        needs: [file]
        parts:
          - applied: app.yaml
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 20}

  - id: expose
    checks:
      - id: answers
        goal: Service `${{ app }}` sends requests on port 80 to the new Pods
        points: 2
        within: 10
        parts:
          - object: service/${{ app }}
            all_of:
              - path: $.spec.ports[?@.port==80]
                message: The Service does not have port 80. Delete it, and create it again with `--port=80`.
          - {object: "service/${{ app }}", selects_pods_of: "deployment/${{ app }}"}
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 20}
          - request: {url: "http://${{ app }}/", count: 4}
        hint: The Service's target port must be the port that the application names in its log.

  - id: remove
    checks:
      - id: other
        goal: The other application in that namespace is still running
        guard: true
        namespace: ${{ old }}
        object: deployments
        path: $[?@.metadata.name=='calendar' && @.spec.replicas>0 && !@.metadata.deletionTimestamp]
        message: >-
          Deployment `calendar` in namespace `${{ old }}` has been deleted or stopped. Press Reset to start again.
      - id: gone
        goal: The old Pods are gone, and do not come back
        points: 2
        within: 5
        parts:
          - namespace: ${{ old }}
            object: deployments
            path: $[?@.metadata.name=='${{ app }}-v1' && @.spec.replicas>0]
            present: false
            message: A Deployment still runs the old version. It replaces each Pod that you delete.
          - namespace: ${{ old }}
            object: pods
            path: $[?@.metadata.labels.app=='${{ app }}' && !@.metadata.deletionTimestamp]
            present: false
            message: Namespace `${{ old }}` still has a Pod with the label `app=${{ app }}`.

accepted:
  - changes: ["app.yaml metadata.labels*", "service/${{ app }} metadata.labels*"]
    reason: kubectl adds these labels. The task asks for none on the Deployment or the Service.
  - changes: ["service/${{ app }} spec: widened to the nodes"]
    reason: The task does not name a type for the Service.
