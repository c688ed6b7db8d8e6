format: 1
difficulty: hard
activity: build
minutes: 9
competencies: [strategies, services, configmaps]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27", "nginx:1.28"]
docs:
  Managing Workloads: https://kubernetes.io/docs/concepts/workloads/management/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/
  ConfigMaps: https://kubernetes.io/docs/concepts/configuration/configmap/

values:
  ns: {one_of: [cedar-release, cypress-release, cherry-release]}
  app: {one_of: [museum, library, theatre]}
  port: {one_of: [8081, 8088, 8800]}
  edition: {token: 6}

setup:
  - apply: site.yaml
  - wait: {object: "deployment/${{ app }}-stable", path: $.status.readyReplicas, equals: 1}

steps:
  - id: page
    checks:
      - id: stored
        goal: ConfigMap `${{ app }}-next` has the new page under the key `index.html`
        object: configmap/${{ app }}-next
        path: $.data['index.html']
        matches: ^<h1>New page, edition ${{ edition }}</h1>\s*$
        reveal: false
        message: The key `index.html` holds `{found}`, which is not the page in `next.html`.

  - id: canary
    checks:
      - id: labels
        goal: The canary's Pods have `track=canary`, and its selector matches no Pods of the other Deployments
        object: deployment/${{ app }}-canary
        all_of:
          - {path: $.spec.template.metadata.labels.track, equals: canary}
          - path: $.spec.selector
            not: {selects: {app: "${{ app }}", component: web, track: stable}}
            message: The selector is `{found}`, which matches the stable Pods too.
          - path: $.spec.selector
            not: {selects: {app: "${{ app }}", component: export, track: nightly}}
            message: The selector is `{found}`, which matches the export Pods too.
      - id: serves
        goal: It runs `nginx:1.28`, and serves the page from ConfigMap `${{ app }}-next`
        points: 2
        within: 5
        parts:
          - object: deployment/${{ app }}-canary
            path: $.spec.template.spec.containers[*].image
            match: any
            image: nginx:1.28
          - references:
              object: deployment/${{ app }}-canary
              files: {/usr/share/nginx/html/index.html: "configmap/${{ app }}-next"}
          - request: {url: "http://${{ app }}-canary/", to: "deployment/${{ app }}-canary"}
            path: $.body
            contains: edition ${{ edition }}
            reveal: false
            message: The canary answers with `{found}`, which is not the new page.

  - id: split
    checks:
      - id: rest
        goal: Only the Service's selector and the replicas of `${{ app }}-stable` have changed
        guard: true
        parts:
          - unchanged: {objects: ["service/${{ app }}"], except: [$.spec.selector]}
          - unchanged: {objects: ["deployment/${{ app }}-stable"], except: [$.spec.replicas]}
          - unchanged: {objects: ["deployment/${{ app }}-export"]}
      - id: selector
        goal: Service `${{ app }}` selects the stable and the canary Pods, and not the export Pods
        points: 2
        parts:
          - {object: "service/${{ app }}", selects_pods_of: "deployment/${{ app }}-stable"}
          - {object: "service/${{ app }}", selects_pods_of: "deployment/${{ app }}-canary"}
          - object: service/${{ app }}
            path: $.spec.selector
            not: {selects: {app: "${{ app }}", component: export, track: nightly}}
            message: The selector is `{found}`, which matches the Pods of `${{ app }}-export` when they start.
      - id: share
        goal: There are 3 Ready Pods, and the canary answers about one third of the requests
        within: 5
        parts:
          - object: deployment/${{ app }}-canary
            path: $.spec.replicas
            equals: 1
            reveal: false
            message: The canary's `replicas` is {found}, which is not one third of 3 Pods.
          - object: deployment/${{ app }}-stable
            path: $.spec.replicas
            equals: 2
            reveal: false
            message: The stable Deployment's `replicas` is {found}, which is not two thirds of 3 Pods.
          - healthy: {object: "deployment/${{ app }}-stable", seconds: 0, ready_within: 15}
          - request: {url: "http://${{ app }}/", count: 90, share: 0.3333}
            path: $.body
            contains: New page
            reveal: false
            message: The new page was in {found} of the replies.

  - id: preview
    checks:
      - id: service
        goal: ClusterIP Service `${{ app }}-preview` sends requests on port ${{ port }} only to the canary
        within: 5
        parts:
          - {object: "service/${{ app }}-preview", selects_pods_of: "deployment/${{ app }}-canary"}
          - object: service/${{ app }}-preview
            all_of:
              - {path: $.spec.type, equals: ClusterIP}
              - path: $.spec.selector
                not: {selects: {app: "${{ app }}", component: web, track: stable}}
                message: The selector is `{found}`, which matches the stable Pods too.
              - path: $.spec.selector
                not: {selects: {app: "${{ app }}", component: export, track: nightly}}
                message: The selector is `{found}`, which matches the export Pods too.
          - request: {url: "http://${{ app }}-preview:${{ port }}/"}

accepted:
  - changes: ["configmap/${{ app }}-current: touched"]
    reason: The task does not forbid a new label on this ConfigMap, and the label changes no page.
  - changes:
      - "deployment/${{ app }}-canary spec.selector.matchLabels.app: dropped"
      - "deployment/${{ app }}-canary spec.selector.matchLabels.component: dropped"
      - "service/${{ app }}-preview spec.selector.app: dropped"
      - "service/${{ app }}-preview spec.selector.component: dropped"
    reason: The selector still has `track=canary`, which only the canary Pods have.
  - changes: ["deployment/${{ app }}-canary spec.template.spec.terminationGracePeriodSeconds: *"]
    reason: The task asks for no grace period. The first solution only copies it from the stable Deployment.
