format: 1
difficulty: exam
activity: build
minutes: 6
competencies: [strategies, ingress, services]
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [ingress]}
images: ["busybox:1.37"]
docs:
  Ingress: https://kubernetes.io/docs/concepts/services-networking/ingress/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/

values:
  ns: {one_of: [birch-release, beech-release, bamboo-release]}
  app: {one_of: [florist, bakery, cinema]}
  port: {one_of: [8000, 8100, 8200]}
  green_port: {one_of: [3000, 5000, 9090]}

setup:
  - apply: site.yaml
  - wait: {object: "deployment/${{ app }}-blue", path: $.status.readyReplicas, equals: 1}

steps:
  - id: green
    checks:
      - id: rest
        goal: In Deployment `${{ app }}-green`, only the number of replicas has changed
        guard: true
        unchanged: {objects: ["deployment/${{ app }}-green"], except: [$.spec.replicas]}
      - id: pods
        goal: It has 2 Ready Pods
        parts:
          - {object: "deployment/${{ app }}-green", path: $.spec.replicas, equals: 2}
          - healthy: {object: "deployment/${{ app }}-green", seconds: 0, ready_within: 15}
      - id: service
        goal: ClusterIP Service `${{ app }}-green` selects only the green Pods, and answers on port ${{ port }}
        points: 2
        within: 5
        parts:
          - {object: "service/${{ app }}-green", selects_pods_of: "deployment/${{ app }}-green"}
          - object: service/${{ app }}-green
            all_of:
              - {path: $.spec.type, equals: ClusterIP}
              - path: $.spec.selector
                not: {selects: {app: "${{ app }}", colour: blue}}
                message: The selector is `{found}`, which matches the blue Pods too.
          - request: {url: "http://${{ app }}-green:${{ port }}/"}
            path: $.body
            contains: green

  - id: switch
    checks:
      - id: rest
        goal: In the Ingress, only the backends of the rules have changed
        guard: true
        unchanged: {objects: ["ingress/${{ app }}"], except: ["$.spec.rules[*].http.paths[*].backend"]}
      - id: hosts
        goal: The Ingress sends both hosts to Service `${{ app }}-green`, and the green version answers
        points: 3
        within: 8
        parts:
          - object: ingress/${{ app }}
            path: $.spec.rules[*].http.paths[*].backend.service.name
            match: all
            equals: ${{ app }}-green
          - {request: {url: "http://${{ app }}.cutover.apps.test/"}, path: $.body, contains: green}
          - {request: {url: "http://${{ app }}-mobile.cutover.apps.test/"}, path: $.body, contains: green}

  - id: blue
    checks:
      - id: rest
        goal: Service `${{ app }}-blue` and the other fields of the blue Deployment are unchanged
        guard: true
        parts:
          - unchanged: {objects: ["service/${{ app }}-blue"]}
          - unchanged: {objects: ["deployment/${{ app }}-blue"], except: [$.spec.replicas]}
      - id: stopped
        goal: Deployment `${{ app }}-blue` has 0 replicas
        object: deployment/${{ app }}-blue
        path: $.spec.replicas
        equals: 0

accepted:
  - changes: ["service/${{ app }}-green spec.selector.app: dropped"]
    reason: The selector still has `colour=green`, which only the green Pods have.
