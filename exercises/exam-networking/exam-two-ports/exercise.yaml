format: 1
difficulty: exam
activity: build
minutes: 6
competencies: [services, workloads]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27"]
docs:
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
  Virtual IPs and Service Proxies: https://kubernetes.io/docs/reference/networking/virtual-ips/

values:
  ns: {one_of: [alder-net, aspen-net, birch-net]}
  app: {one_of: [basket, wishlist, configurator]}
  web: {one_of: [8081, 8088, 8800]}
  metrics: {one_of: [9102, 9113, 9145]}
  sticky: {one_of: [10, 15, 20, 30]}

setup:
  - apply: app.yaml
  - wait:
      object: pods
      path: $[?@.status.containerStatuses[0].ready==true]
      count: 1

steps:
  - id: ports
    checks:
      - id: rest
        goal: Only the ports of Deployment `${{ app }}` have changed
        guard: true
        unchanged:
          objects: ["deployment/${{ app }}"]
          except: ["$.spec.template.spec.containers[*].ports"]
      - id: named
        goal: The container declares both TCP ports with their names
        object: deployment/${{ app }}
        path: $.spec.template.spec.containers[?@.name=='server']
        all_of:
          - path: $.ports[?@.name=='web']
            message: The container has no port named `web`.
          - path: $.ports[?@.name=='web']
            all_of:
              - {path: $.containerPort, equals: "${{ web }}"}
              - {path: $.protocol, equals: TCP}
          - path: $.ports[?@.name=='metrics']
            message: The container has no port named `metrics`.
          - path: $.ports[?@.name=='metrics']
            all_of:
              - {path: $.containerPort, equals: "${{ metrics }}"}
              - {path: $.protocol, equals: TCP}

  - id: service
    checks:
      - id: shape
        goal: Service `${{ app }}-svc` is a ClusterIP Service with the two ports, and refers to the targets by name
        object: service/${{ app }}-svc
        path: $.spec
        all_of:
          - {path: $.type, equals: ClusterIP}
          - path: $.ports[*]
            count: 2
            message: The number of ports in the Service is {found}. The task asks for two.
          - path: $.ports[?@.name=='http']
            message: The Service has no port named `http`.
          - path: $.ports[?@.name=='http']
            all_of: [{path: $.port, equals: 80}, {path: $.targetPort, equals: web}]
          - path: $.ports[?@.name=='monitoring']
            message: The Service has no port named `monitoring`.
          - path: $.ports[?@.name=='monitoring']
            all_of: [{path: $.port, equals: 9090}, {path: $.targetPort, equals: metrics}]
      - id: answers
        goal: Each port of the Service reaches the right port of the Pods of `${{ app }}`
        within: 4
        parts:
          - {object: "service/${{ app }}-svc", selects_pods_of: "deployment/${{ app }}"}
          - request: {url: "http://${{ app }}-svc/"}
            path: $.json.port
            equals: ${{ web }}
            message: Port 80 of the Service reaches port {found} of the Pod. It must reach port ${{ web }}.
          - request: {url: "http://${{ app }}-svc:9090/"}
            path: $.json.port
            equals: ${{ metrics }}
            message: Port 9090 of the Service reaches port {found} of the Pod. It must reach port ${{ metrics }}.

  - id: affinity
    checks:
      - id: sticky
        goal: The Service keeps a client IP address on one Pod, with a timeout of ${{ sticky }} minutes
        object: service/${{ app }}-svc
        path: $.spec
        all_of:
          - {path: $.sessionAffinity, equals: ClientIP, reveal: false}
          - path: $.sessionAffinityConfig.clientIP.timeoutSeconds
            equals: ${{ sticky * 60 }}
            reveal: false
            message: The timeout is {found} seconds. The task asks for ${{ sticky }} minutes.

accepted:
  - changes: ["configmap/${{ app }}: touched"]
    reason: The task protects only the Deployment, and a label on the ConfigMap has no effect.
