format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [ingress, debugging]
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
        goal: The Services are as they were, and `${{ name }}` is the only Ingress
        guard: true
        run:
          script: kubectl get ingresses,services -o json
          format: json
        all_of:
          - path: $.items[?@.kind=='Ingress'].metadata.name
            equals: ${{ name }}
            message: The namespace must have one Ingress, named `${{ name }}`.
          - path: $.items[?@.kind=='Service' && @.metadata.name=='${{ api }}'].spec.ports[*].port
            match: all
            equals: ${{ api_port }}
            message: Service `${{ api }}` must keep its one port, ${{ api_port }}.
          - path: $.items[?@.kind=='Service' && @.metadata.name=='${{ site }}'].spec.ports[*].port
            match: all
            equals: 80
            message: Service `${{ site }}` must keep its one port, 80.
      - id: front-page
        goal: The front page comes from `${{ site }}`
        within: 5
        request: {url: "http://${{ host }}/"}
        path: $.json.app
        equals: ${{ site }}
        hint: Begin with `kubectl get ingress`.
      - id: other-pages
        goal: So do the other pages
        within: 5
        request: {url: "http://${{ host }}/events/spring"}
        path: $.json.app
        equals: ${{ site }}
        hint: Read its rules with `kubectl get ingress -o yaml`.
      - id: api
        goal: Paths below `/api` go to `${{ api }}`
        within: 5
        request: {url: "http://${{ host }}/api/prices"}
        path: $.json.app
        equals: ${{ api }}
        hint: "`kubectl describe ingress` shows each rule and its endpoints."
