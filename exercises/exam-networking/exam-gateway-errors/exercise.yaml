format: 1
difficulty: exam
activity: mend
minutes: 7
competencies: [ingress, services, debugging]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [ingress]}
images: ["nginx:1.27"]
docs:
  Ingress: https://kubernetes.io/docs/concepts/services-networking/ingress/
  Debug Services: https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/

values:
  ns: {one_of: [oak-net, olive-net, pine-net]}
  site: {one_of: [museum, theatre, aquarium]}
  api: {one_of: [visits, tours, donations]}
  port_name: {one_of: [pages, public, front]}
  site_port: {one_of: [8081, 8088, 8800]}
  api_port: {one_of: [3000, 4000, 5000]}
  host: {formula: "site ~ '.' ~ ns ~ '.apps.test'"}

setup:
  - apply: apps.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 1

steps:
  - id: site
    checks:
      - id: rest
        goal: The Ingress, Deployment `${{ site }}` and its ConfigMap are unchanged
        guard: true
        unchanged:
          objects:
            - ingresses
            - deployment/${{ site }}
            - configmap/${{ site }}
      - id: answers
        goal: "`http://${{ host }}/` reaches the Pods of `${{ site }}`"
        within: 4
        hint: Compare the backend of this path with the Services that exist, and with the names of their ports.
        parts:
          - request: {url: "http://${{ host }}/", count: 4}
            path: $.json.app
            equals: ${{ site }}
            message: "`{found}` answered a request for `http://${{ host }}/`. It must go to `${{ site }}`."
          - {object: "service/${{ site }}-web", selects_pods_of: "deployment/${{ site }}"}

  - id: api
    checks:
      - id: rest
        goal: The Ingress, the Pod template of `${{ api }}` and its ConfigMap are unchanged
        guard: true
        unchanged:
          objects: [ingresses, "deployment/${{ api }}", "configmap/${{ api }}"]
          except: [$.spec.replicas]
      - id: running
        goal: Deployment `${{ api }}` runs one Ready Pod
        parts:
          - {object: "deployment/${{ api }}", path: $.spec.replicas, equals: 1}
          - healthy: {object: "deployment/${{ api }}", seconds: 0, ready_within: 15}
      - id: answers
        goal: "`http://${{ host }}/api` reaches the Pods of `${{ api }}`"
        needs: [running]
        within: 4
        hint: Compare the Service's endpoints with the address and the port of the Pod.
        parts:
          - request: {url: "http://${{ host }}/api", count: 4}
            path: $.json.app
            equals: ${{ api }}
            message: "`{found}` answered a request for `http://${{ host }}/api`. It must go to `${{ api }}`."
          - {object: "service/${{ api }}", selects_pods_of: "deployment/${{ api }}"}

accepted:
  - changes: ["service/${{ api }}: touched", "service/${{ site }}-web spec: widened*"]
    reason: The task allows any change to the Services, and does not prescribe their type.
  - changes: ["service/${{ site }}-web spec.ports[*].port: *"]
    reason: The Ingress refers to this port by its name, so any number works.
