format: 1
difficulty: exam
activity: build
minutes: 6
competencies: [ingress, services]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [ingress]}
images: ["nginx:1.27"]
docs:
  Ingress: https://kubernetes.io/docs/concepts/services-networking/ingress/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/

values:
  ns: {one_of: [linden-net, maple-net, myrtle-net]}
  app: {one_of: [blogs, wikis, forums]}
  port: {one_of: [8081, 8088, 8800]}
  front: {one_of: [3000, 4000, 5000]}
  name: {one_of: [tenants, customer-sites, hosted]}
  domain: {formula: "ns ~ '.apps.test'"}

setup:
  - apply: app.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 1

steps:
  - id: service
    checks:
      - id: rest
        goal: Deployment `${{ app }}` and its ConfigMap are unchanged
        guard: true
        unchanged:
          objects:
            - deployment/${{ app }}
            - configmap/${{ app }}
      - id: answers
        goal: The ClusterIP Service `${{ app }}-svc` reaches the Pods of `${{ app }}` on its port ${{ front }}
        within: 3
        parts:
          - object: service/${{ app }}-svc
            selects_pods_of: deployment/${{ app }}
            path: $.spec.type
            equals: ClusterIP
          - request: {url: "http://${{ app }}-svc:${{ front }}/"}
            path: $.json.app
            equals: ${{ app }}
            message: >-
              `{found}` answered a request for `http://${{ app }}-svc:${{ front }}/`. It must go to `${{ app }}`.

  - id: ingress
    checks:
      - id: rules
        goal: Ingress `${{ name }}` has the class `nginx`, and routes only the two hosts to the Service
        guard: true
        object: ingress/${{ name }}
        path: $.spec
        all_of:
          - {path: $.ingressClassName, equals: nginx}
          - path: $.defaultBackend
            present: false
            message: The Ingress has a default backend, which takes requests that the task does not list.
          - path: $.rules[*].host
            match: all
            default: "*"
            one_of: ["${{ domain }}", "*.${{ domain }}"]
            message: >-
              The Ingress has a rule for `{found}`. It needs one for the domain, and one for all of its subdomains.
          - path: $.rules[*].http.paths[*].backend.service.name
            match: all
            equals: ${{ app }}-svc
      - id: domain
        goal: Every path on `${{ domain }}` reaches `${{ app }}`
        within: 4
        parts:
          - request: {url: "http://${{ domain }}/"}
            path: $.json.app
            equals: ${{ app }}
            message: "`{found}` answered a request for `http://${{ domain }}/`. It must go to `${{ app }}`."
          - request: {url: "http://${{ domain }}/plans/team"}
            path: $.json.app
            equals: ${{ app }}
            message: "`{found}` answered a request for `http://${{ domain }}/plans/team`. It must go to `${{ app }}`."
      - id: subdomains
        goal: Every path on any direct subdomain of `${{ domain }}` reaches `${{ app }}`
        within: 4
        parts:
          - request: {url: "http://first.${{ domain }}/"}
            path: $.json.app
            equals: ${{ app }}
            message: "`{found}` answered a request for `http://first.${{ domain }}/`. It must go to `${{ app }}`."
          - request: {url: "http://new-customer.${{ domain }}/posts/7"}
            path: $.json.app
            equals: ${{ app }}
            message: >-
              `{found}` answered a request for `http://new-customer.${{ domain }}/posts/7`. It must go to `${{ app }}`.
