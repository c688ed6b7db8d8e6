format: 1
difficulty: intro
activity: build
minutes: 8
competencies: [services]
docs:
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
  kubectl edit: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_edit/
shares_lab: false
namespace: basics
images: ["nginx:1.27"]

values:
  apps: {shuffle: [blog, forum, shop, wiki]}
  port: {one_of: [8000, 8080, 8888, 9000]}
  ticket: {between: [1000, 7999]}

setup:
  - apply: apps.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].ready==true]", count: 4}

steps:
  - id: expose
    checks:
      - id: answers
        goal: Service `${{ apps[0] }}` sends requests on port 80 to the Pods of Deployment `${{ apps[0] }}`
        within: 4
        parts:
          - object: service/${{ apps[0] }}
            all_of:
              - path: $.spec.ports[?@.port==80]
                message: The Service does not have port 80. Delete it, and create it again with `--port=80`.
              - path: $.spec.ports[?@.port==80].targetPort
                equals: ${{ port }}
                message: >-
                  The Service's target port is {found}, but the Pods listen on port ${{ port }}. Delete the Service, and
                  create it again with `--target-port`.
          - {object: "service/${{ apps[0] }}", selects_pods_of: "deployment/${{ apps[0] }}"}
          - request: {url: "http://${{ apps[0] }}/", count: 2}
            path: $.body
            contains: This is ${{ apps[0] }}
            reveal: false

  - id: request
    checks:
      - id: ticket
        goal: You found the ticket number in the reply
        label: Ticket number
        answer: ticket.txt
        matches: ^(.*ticket number is )?${{ ticket }}\.?$
        hint: Give the number from the reply of Service `${{ apps[0] }}`.

  - id: fix
    checks:
      - id: deployment
        goal: Deployment `${{ apps[1] }}` has not changed
        guard: true
        unchanged: {objects: ["deployment/${{ apps[1] }}"]}
      - id: answers
        goal: Service `${{ apps[1] }}` sends requests on port 80 to the Pods of Deployment `${{ apps[1] }}`
        within: 4
        parts:
          - {object: "service/${{ apps[1] }}", selects_pods_of: "deployment/${{ apps[1] }}"}
          - request: {url: "http://${{ apps[1] }}/", count: 4}
            path: $.body
            contains: This is ${{ apps[1] }}
            reveal: false

accepted:
  - changes:
      - "configmap/*: touched"
      - "pod/client: touched"
      - "service/${{ apps[1] }}: touched"
      - "deployment/${{ apps[0] }}: touched"
    reason: The task protects only the Deployment behind the Service that is to be fixed.
  - changes: ["service/${{ apps[0] }} spec: widened to the nodes"]
    reason: The task describes the default type, and does not demand it. Other types are taught later.
