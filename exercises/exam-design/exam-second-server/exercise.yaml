format: 1
activity: mend
difficulty: exam
minutes: 6
competencies: [multi-container, debugging, configmaps, services]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Pods: https://kubernetes.io/docs/concepts/workloads/pods/
  Define Environment Variables for a Container: https://kubernetes.io/docs/tasks/inject-data-application/define-environment-variable-container/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/

values:
  ns: {one_of: [bakery-apps, grocery-apps, florist-apps]}
  app: {one_of: [storefront, webshop, showroom]}
  port: {one_of: [8181, 8282, 8383]}
  shop: {token: 6}

setup:
  - apply: app.yaml
  - wait: {object: pods, path: "$[*].status.containerStatuses[?@.name=='admin' && @.restartCount>0]", match: any}

steps:
  - id: start
    checks:
      - id: rest
        goal: The ConfigMap, the images and the commands have not changed
        guard: true
        parts:
          - unchanged: {objects: [configmap/server-settings]}
          - unchanged:
              objects: ["deployment/${{ app }}"]
              only: ["$.spec.template.spec.containers[*]['image','command','args']"]
      - id: running
        goal: Both containers keep running
        healthy: {object: "deployment/${{ app }}", seconds: 4, ready_within: 10}
      - id: ports
        goal: "`shop` answers on port 8080 and `admin` on port ${{ port }}, both with the shop's ID from the ConfigMap"
        needs: [running]
        parts:
          - exec:
              object: deployment/${{ app }}
              container: shop
              command: [sh, -c, "for p in 8080 ${{ port }}; do echo -n \"$p: $(wget -qO- -T 2 127.0.0.1:$p 2>&1); \"; done"]
            equals: "8080: shop of ${{ shop }}; ${{ port }}: admin of ${{ shop }};"
            reveal: false
            message: The two ports answer `{found}`. They must answer `shop of ${{ shop }}` and `admin of ${{ shop }}`.
          - references: {object: "deployment/${{ app }}", container: admin, variables: {SHOP_ID: configmap/server-settings/SHOP_ID}}

  - id: service
    checks:
      - id: same-service
        goal: The Service has not changed
        guard: true
        unchanged: {objects: ["service/${{ app }}"]}
      - id: routes
        goal: Port 80 of the Service reaches `shop`, and port 81 reaches `admin`
        needs: [start/running]
        within: 4
        parts:
          - request: {url: "http://${{ app }}:81/"}
            path: $.body
            contains: admin of
            reveal: false
            message: Port 81 of the Service answers `{found}`, which is not the page of `admin`.
          - request: {url: "http://${{ app }}/"}
            path: $.body
            contains: shop of
            reveal: false
            message: Port 80 of the Service answers `{found}`, which is not the page of `shop`.

  - id: default
    checks:
      - id: annotation
        goal: kubectl chooses the container `admin` by default, and the containers are in the same order
        object: deployment/${{ app }}
        all_of:
          - path: $.computed.defaultContainer
            equals: admin
            message: In new Pods of the Deployment, kubectl chooses the container `{found}`. The task asks for `admin`.
          - path: $.spec.template.spec.containers[0].name
            equals: shop
            message: The first container is now `{found}`. The order must stay the same.

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: In the Deployment, the task protects only the images, the commands and the order of the containers.
  - changes: ["deployment/${{ app }} *[admin].envFrom*: PORT typed in"]
    reason: The task does not say where `admin` gets its port from.
