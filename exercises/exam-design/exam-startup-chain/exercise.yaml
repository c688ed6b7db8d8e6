format: 1
activity: mend
difficulty: hard
minutes: 9
competencies: [multi-container, volumes, secrets, debugging]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Init Containers: https://kubernetes.io/docs/concepts/workloads/pods/init-containers/
  Sidecar Containers: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/

values:
  ns: {one_of: [gallery-apps, museum-apps, studio-apps]}
  app: {one_of: [exhibit, catalogue, brochure]}
  layout: {token: 6}
  owner: {token: 6}
  render: {formula: "'sed s/OWNER/$OWNER/ /work/page.tpl > /site/index.html && echo rendered >> /logs/start.log'"}
  fetch: {formula: "'until wget -T 2 -O /work/page.tpl http://templates/page.tpl; do sleep 3; done; echo fetched >> /logs/start.log'"}

setup:
  - apply: app.yaml
  - wait: {healthy: {object: deployment/template-store, seconds: 0}}
  - wait: {object: pods, path: "$[*].status.initContainerStatuses[?@.name=='render' && @.restartCount>0]", match: any}

steps:
  - id: service
    checks:
      - id: templates
        goal: The template can be downloaded from the ClusterIP Service `templates`
        parts:
          - object: service/templates
            selects_pods_of: deployment/template-store
            all_of:
              - {path: $.spec.type, equals: ClusterIP}
              - path: $.spec.selector
                not: {selects: {app: "${{ app }}", site: public}}
                message: The selector `{found}` also selects the Pods of `${{ app }}`.
              - path: $.spec.ports[*].targetPort
                match: any
                equals: 8090
                reveal: false
                message: The target port of the Service is `{found}`. `template-store` does not listen there.
          - request: {url: "http://templates/page.tpl"}
        within: 4

  - id: start
    checks:
      - id: same-programs
        goal: The four containers have the same images and commands
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec
        reveal: false
        all_of:
          - {path: "$['containers','initContainers'][*].image", match: all, image: "busybox:1.37"}
          - path: $['containers','initContainers'][?@.name=='render'].commandLine
            match: any
            equals: sh -c '${{ render }}'
            message: Container `render` has been removed, or its command has been changed.
          - path: $['containers','initContainers'][?@.name=='fetch'].commandLine
            match: any
            equals: sh -c '${{ fetch }}'
            message: Container `fetch` has been removed, or its command has been changed.
          - path: $['containers','initContainers'][?@.name=='shipper'].commandLine
            match: any
            equals: sh -c 'touch /logs/start.log; exec tail -n +1 -f /logs/start.log'
            message: Container `shipper` has been removed, or its command has been changed.
          - path: $.containers[?@.name=='web'].commandLine
            equals: httpd -f -p 8080 -h /site
            message: Container `web` has been removed, or its command has been changed.
      - id: order
        goal: "`shipper` starts first and keeps running, and `fetch` finishes before `render` starts"
        object: deployment/${{ app }}
        path: $.spec.template.spec
        reveal: false
        all_of:
          - formula: initContainers | default([]) | map(attribute='name') | join(', ')
            matches: ^shipper, (.*, )?fetch, (.*, )?render(,|$)
            message: The init containers are `{found}`. They must start in the order `shipper`, `fetch`, `render`.
          - path: $.initContainers[?@.name=='shipper' && @.restartPolicy=='Always']
            message: "`shipper` is an ordinary init container, so the next container waits for it to finish."
          - path: $.initContainers[?@.name=='fetch' || @.name=='render'].restartPolicy
            present: false
            message: "`fetch` or `render` has a `restartPolicy`, so the next container does not wait for it to finish."
      - id: ready
        goal: The Pod is Ready, `web` serves the rendered page, and `shipper` logs both steps
        needs: [order]
        points: 2
        parts:
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 10}
          - exec: {object: "deployment/${{ app }}", container: web, command: [sh, -c, "wget -qO- 127.0.0.1:8080 2>&1; true"]}
            contains: layout ${{ layout }}
            reveal: false
            message: "`web` answers `{found}`, which is not made from the template."
          - logs: {object: "deployment/${{ app }}", container: shipper}
            matches: fetched\s+rendered
            message: The log of `shipper` is `{found}`. It must have the lines `fetched` and `rendered`.
        within: 3

  - id: secret
    checks:
      - id: only-render
        goal: "`render` gets `OWNER` from the Secret, and no other container has access to the Secret"
        parts:
          - references: {object: "deployment/${{ app }}", container: render, variables: {OWNER: secret/site-licence/OWNER}}
          - object: deployment/${{ app }}
            all_of:
              - path: $.spec.template.spec['containers','initContainers'][?@.name!='render']..['secretRef','secretKeyRef']
                present: false
                message: A container other than `render` still gets a variable from a Secret.
              - path: $.computed.containers[?@.name!='render'].mounts..secret
                present: false
                message: A container other than `render` mounts a Secret.
      - id: page
        goal: The page names the owner
        needs: [start/ready]
        exec: {object: "deployment/${{ app }}", container: web, command: [cat, /site/index.html]}
        contains: licensed to ${{ owner }}
        reveal: false
        message: The page is `{found}`, and does not have the owner from the Secret.

accepted:
  - changes: ["deployment/${{ app }}: touched", "deployment/template-store: touched", "secret/site-licence: touched"]
    reason: The task protects only the names, images and commands of the four containers.
