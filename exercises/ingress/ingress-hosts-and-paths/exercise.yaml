format: 1
difficulty: practice
activity: build
minutes: 6
competencies: [ingress]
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
        goal: Ingress `${{ name }}` serves the two hosts, and no others
        guard: true
        object: ingress/${{ name }}
        all_of:
          - path: $.spec.rules[*].host
            match: all
            default: any host
            one_of: ["${{ www }}", "${{ status }}"]
            message: It has a rule for `{found}`, which is not one of the task's two hosts.
          - {path: "$.spec.rules[?@.host=='${{ www }}']", message: "It has no rule for `${{ www }}`."}
          - {path: "$.spec.rules[?@.host=='${{ status }}']", message: "It has no rule for `${{ status }}`."}
          - path: $.spec.defaultBackend
            present: false
            message: It has a default backend, which takes requests that the task does not list.
      - id: site
        goal: The pages of the site come from `${{ site }}`
        within: 5
        request: {url: "http://${{ www }}/about/team"}
        path: $.json.app
        equals: ${{ site }}
        hint: "`kubectl describe ingress` shows each rule and its endpoints."
      - id: api
        goal: Paths below `${{ prefix }}` go to `${{ api }}`
        within: 5
        request: {url: "http://${{ www }}${{ prefix }}/items/7"}
        all_of:
          - {path: $.json.app, equals: "${{ api }}", message: "A request for `${{ prefix }}/items/7` was answered by `{found}`."}
          - path: $.json.path
            equals: ${{ prefix }}/items/7
            reveal: false
            message: A request for `${{ prefix }}/items/7` reached the application as `{found}`.
      - id: monitor
        goal: "`${{ exact }}` on the status host goes to `monitor`"
        within: 5
        request: {url: "http://${{ status }}${{ exact }}"}
        path: $.json.app
        equals: monitor
        hint: "`kubectl describe ingress` shows each rule and its endpoints."
      - id: nothing-more
        goal: Paths below `${{ exact }}` are not published
        needs: [monitor]
        within: 2
        request: {url: "http://${{ status }}${{ exact }}/details", status: 404}
