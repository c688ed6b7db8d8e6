format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [ingress, debugging]
docs:
  Ingress: https://kubernetes.io/docs/concepts/services-networking/ingress/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [ingress]}
images: ["nginx:1.27"]

values:
  ns: {one_of: [ukulele, viola, violin, vibraphone]}
  name: {one_of: [box-office, concerts, festival]}
  site: {one_of: [programme, listings, calendar]}
  api: {one_of: [seats, tickets, passes]}
  old_class: {one_of: [traefik, haproxy, contour, nginx-internal]}
  api_port: {one_of: [3000, 4000, 5000]}
  container_port: {one_of: [8081, 8088, 8800]}
  host: {formula: "name ~ '.' ~ ns ~ '.apps.test'"}

setup:
  - apply: apps.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 2}

steps:
  - id: mend
    checks:
      - id: only-ingress
        goal: Only Ingress `${{ name }}` has changed, and it keeps its host
        guard: true
        parts:
          - object: ingress/${{ name }}
            path: $.spec.rules[*].host
            match: all
            default: "*"
            equals: ${{ host }}
            message: The Ingress has a rule for the host `{found}`. Its only host must be `${{ host }}`.
          - object: ingresses
            path: $[*].metadata.name
            match: all
            equals: ${{ name }}
            message: There is also an Ingress named `{found}`. The task allows no second Ingress.
          - unchanged: {objects: [services, deployments, "configmap/${{ site }}", "configmap/${{ api }}"]}
      - id: front-page
        goal: The path `/` goes to `${{ site }}`
        within: 5
        hint: Begin with `kubectl get ingress -n ${{ ns }}`.
        parts:
          - request: {url: "http://${{ host }}/"}
            path: $.json.app
            equals: ${{ site }}
            message: "`{found}` answered a request for `/`. It must go to `${{ site }}`."
          - object: ingress/${{ name }}
            path: $.spec.ingressClassName
            default: nginx
            equals: nginx
            message: The Ingress has the class `{found}`. Use the class that this cluster already had.
      - id: other-pages
        goal: All other paths outside `/api` go to `${{ site }}`
        within: 5
        hint: Read the rules with `kubectl get ingress -n ${{ ns }} -o yaml`.
        parts:
          - request: {url: "http://${{ host }}/events/spring"}
            all_of:
              - {path: $.json.app, equals: "${{ site }}", message: "`{found}` answered a request for `/events/spring`. It must go to `${{ site }}`."}
              - path: $.json.path
                equals: /events/spring
                reveal: false
                message: A request for `/events/spring` reached `${{ site }}` as `{found}`. It must arrive as `/events/spring`.
          - request: {url: "http://${{ host }}/api-guide"}
            path: $.json.app
            equals: ${{ site }}
            message: "`{found}` answered a request for `/api-guide`. It must go to `${{ site }}`."
          - object: ingress/${{ name }}
            path: $.spec.rules[*].http.paths[?@.backend.service.name!='${{ site }}'].path
            match: all
            default: /api
            matches: ^/api($|[^\w.-])
            message: The path `{found}` does not go to `${{ site }}`.
      - id: api
        goal: "`/api` and the paths below it go to `${{ api }}`"
        within: 5
        hint: "`kubectl describe ingress -n ${{ ns }}` shows each rule and its endpoints."
        parts:
          - request: {url: "http://${{ host }}/api/prices"}
            all_of:
              - {path: $.json.app, equals: "${{ api }}", message: "`{found}` answered a request for `/api/prices`. It must go to `${{ api }}`."}
              - path: $.json.path
                equals: /api/prices
                reveal: false
                message: A request for `/api/prices` reached `${{ api }}` as `{found}`. It must arrive as `/api/prices`.
          - request: {url: "http://${{ host }}/api"}
            path: $.json.app
            equals: ${{ api }}
            message: "`{found}` answered a request for `/api`. It must go to `${{ api }}`."
          - request: {url: "http://${{ host }}/api/rows/12"}
            path: $.json.app
            equals: ${{ api }}
            message: "`{found}` answered a request for `/api/rows/12`. It must go to `${{ api }}`."
          - object: ingress/${{ name }}
            path: $.spec.rules[*].http.paths[?@.backend.service.name!='${{ api }}'].path
            match: all
            default: /
            not: {matches: ^/api/}
            message: The path `{found}` is below `/api`, and does not go to `${{ api }}`.
