format: 1
difficulty: practice
activity: build
minutes: 6
competencies: [ingress]
docs:
  Ingress: https://kubernetes.io/docs/concepts/services-networking/ingress/
  kubectl create ingress: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_create/kubectl_create_ingress/
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [ingress]}
images: ["nginx:1.27"]

values:
  ns: {one_of: [umber, ultramarine, umbra, upland]}
  name: {one_of: [entrance, front-door, public, routes]}
  site: {one_of: [storefront, brochure, portal]}
  api: {one_of: [orders, bookings, quotes]}
  prefix: {one_of: [/api, /rest, /data]}
  api_port: {one_of: [3000, 4000, 5000]}
  monitor_port: {one_of: [9000, 9090, 9100]}
  exact: {one_of: [/ping, /alive, /summary]}
  www: {formula: "'www.' ~ ns ~ '.apps.test'"}
  status: {formula: "'status.' ~ ns ~ '.apps.test'"}

setup:
  - apply: apps.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 3}

steps:
  - id: routes
    checks:
      - id: two-hosts
        goal: Ingress `${{ name }}` has only the routes in the table, and nothing else has changed
        guard: true
        parts:
          - object: ingress/${{ name }}
            path: $.spec
            all_of:
              - path: $.rules[*].host
                match: all
                default: "*"
                one_of: ["${{ www }}", "${{ status }}"]
                message: It has a rule for the host `{found}`, which is not one of the task's two hosts.
              - {path: "$.rules[?@.host=='${{ www }}']", message: "It has no rule for `${{ www }}`."}
              - {path: "$.rules[?@.host=='${{ status }}']", message: "It has no rule for `${{ status }}`."}
              - path: $.defaultBackend
                present: false
                message: It has a default backend, which takes requests that the task does not list.
              - {path: $.tls, present: false, message: "It has a `tls` section. The task asks for plain HTTP."}
              - path: $.rules[?@.host=='${{ www }}'].http.paths[*]
                match: all
                any_of:
                  - all_of:
                      - {path: $.backend.service.name, equals: "${{ api }}"}
                      - {path: $.path, matches: "^${{ prefix }}($|[^\\w.-])"}
                  - all_of:
                      - {path: $.backend.service.name, equals: "${{ site }}"}
                      - {path: $.path, default: /, not: {matches: "^${{ prefix }}(/|$)"}}
                message: A route for `${{ www }}` sends a path to the wrong Service. Compare its routes with the table.
              - path: $.rules[?@.host=='${{ status }}'].http.paths[*]
                match: all
                all_of:
                  - path: $.path
                    default: /
                    one_of: ["${{ exact }}", "${{ exact }}$"]
                    message: It has a route for `{found}` on `${{ status }}`. The task asks for `${{ exact }}` only.
                  - {path: $.backend.service.name, equals: monitor}
          - object: ingresses
            path: $[*].metadata.name
            match: all
            equals: ${{ name }}
            message: There is also an Ingress named `{found}`. The task asks for one Ingress only.
          - unchanged:
              objects:
                - deployment/${{ site }}
                - deployment/${{ api }}
                - deployment/monitor
                - service/${{ site }}
                - service/${{ api }}
                - service/monitor
                - configmap/${{ site }}
                - configmap/${{ api }}
                - configmap/monitor
      - id: site
        goal: All other paths on `${{ www }}` go to `${{ site }}`
        within: 5
        hint: &describe "`kubectl describe ingress -n ${{ ns }}` shows each rule and its endpoints."
        parts:
          - request: {url: "http://${{ www }}/about/team"}
            all_of:
              - {path: $.json.app, equals: "${{ site }}", message: "`{found}` answered a request for `/about/team`. It must go to `${{ site }}`."}
              - path: $.json.path
                equals: /about/team
                reveal: false
                message: A request for `/about/team` reached `${{ site }}` as `{found}`. It must arrive as `/about/team`.
          - request: {url: "http://${{ www }}/"}
            path: $.json.app
            equals: ${{ site }}
            message: "`{found}` answered a request for `/`. It must go to `${{ site }}`."
          - request: {url: "http://${{ www }}${{ prefix }}-guide"}
            path: $.json.app
            equals: ${{ site }}
            message: "`{found}` answered a request for `${{ prefix }}-guide`. It must go to `${{ site }}`."
      - id: api
        goal: "`${{ prefix }}` and the paths below it go to `${{ api }}`"
        within: 5
        hint: *describe
        parts:
          - request: {url: "http://${{ www }}${{ prefix }}/items/7"}
            all_of:
              - {path: $.json.app, equals: "${{ api }}", message: "`{found}` answered a request for `${{ prefix }}/items/7`. It must go to `${{ api }}`."}
              - path: $.json.path
                equals: ${{ prefix }}/items/7
                reveal: false
                message: A request for `${{ prefix }}/items/7` reached `${{ api }}` as `{found}`. It must arrive as `${{ prefix }}/items/7`.
          - request: {url: "http://${{ www }}${{ prefix }}"}
            all_of:
              - {path: $.json.app, equals: "${{ api }}", message: "`{found}` answered a request for `${{ prefix }}`. It must go to `${{ api }}`."}
              - path: $.json.path
                equals: ${{ prefix }}
                reveal: false
                message: A request for `${{ prefix }}` reached `${{ api }}` as `{found}`. It must arrive as `${{ prefix }}`.
      - id: monitor
        goal: "`${{ exact }}` on `${{ status }}` goes to `monitor`"
        within: 5
        hint: *describe
        request: {url: "http://${{ status }}${{ exact }}"}
        all_of:
          - {path: $.json.app, equals: monitor, message: "`{found}` answered a request for `${{ exact }}`. It must go to `monitor`."}
          - path: $.json.path
            equals: ${{ exact }}
            message: A request for `${{ exact }}` reached `monitor` as `{found}`. The path must not change.
      - id: nothing-more
        goal: Other paths on `${{ status }}` get status 404
        needs: [monitor]
        within: 2
        request: {url: "http://${{ status }}${{ exact }}/details", status: 404}
        hint: Look at the `pathType` of the route.
