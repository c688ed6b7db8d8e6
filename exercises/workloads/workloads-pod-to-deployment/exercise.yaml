format: 1
activity: build
difficulty: practice
minutes: 7
competencies: [workloads]
docs:
  Deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  Pods: https://kubernetes.io/docs/concepts/workloads/pods/
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.28"]

values:
  ns: {one_of: [beacon, bridge, belfry, bastion]}
  app: {one_of: [timetable, gazette, almanac, bulletin]}
  tier: {one_of: [front, public, edge]}
  replicas: {one_of: [2, 3]}
  edition: {token: 6}
  site: {token: 6}

setup:
  - apply: site.yaml
  - wait: {healthy: {object: "pod/${{ app }}", seconds: 0}}

steps:
  - id: deployment
    checks:
      - id: replicas
        goal: Deployment `${{ app }}` has ${{ replicas }} replicas, which may run on any node
        object: deployment/${{ app }}
        all_of:
          - {path: $.spec.replicas, equals: "${{ replicas }}"}
          - path: $.spec.template.spec.nodeName
            present: false
            message: The Pod template has a `nodeName`, so every replica goes to that node. The scheduler must choose the node.
          - path: $.spec.template.spec.nodeSelector
            default: {}
            one_of: [{}, {kubernetes.io/os: linux}]
            message: The Pod template has the node selector `{found}`. The Pods must be able to run on any node.
          - path: >-
              $.spec.template.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[*][*][?@.key!='kubernetes.io/os']
            present: false
            message: The Pod template has a required node affinity. The Pods must be able to run on any node.
      - id: ready
        goal: Its Pods are Ready
        healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 15}
      - id: container
        goal: They have the old Pod's image, readiness probe and volume
        needs: [ready]
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[0]
            reveal: false
            all_of:
              - {path: $.image, image: "nginx:1.28", message: "The image is `{found}`. The old Pod had `nginx:1.28`."}
              - path: $.readinessProbe
                message: The container has no readiness probe. The old Pod had one.
              - path: $.readinessProbe.httpGet
                default: not set
                equals: {path: /healthz, port: 8080, scheme: HTTP}
                message: The readiness probe's `httpGet` is `{found}`. The old Pod's probe used HTTP, the path `/healthz` and port 8080.
              - path: $.readinessProbe.periodSeconds
                equals: 2
                message: The readiness probe has `periodSeconds` {found}. The old Pod's probe had 2.
              - path: $.readinessProbe
                contains: {initialDelaySeconds: 0, timeoutSeconds: 1, successThreshold: 1, failureThreshold: 3}
                message: The readiness probe is `{found}`. The old Pod's probe had the default delay, timeout and thresholds.
          - references:
              object: deployment/${{ app }}
              files: {/etc/nginx/conf.d/default.conf: "configmap/${{ app }}-site/default.conf"}
      - id: environment
        goal: They have the old Pod's environment variable
        needs: [ready]
        exec: {object: "deployment/${{ app }}", command: [sh, -c, "echo $SITE_ID"]}
        equals: ${{ site }}
        reveal: false
        message: In the new Pods, `SITE_ID` is `{found}`. In the old Pod, it was `${{ site }}`.

  - id: retire
    checks:
      - id: same-service
        goal: Service `${{ app }}` has not changed
        guard: true
        unchanged: {objects: ["service/${{ app }}"]}
      - id: gone
        goal: The old Pod has been deleted
        needs: [deployment/ready]
        object: pods
        path: $[?@.metadata.name=='${{ app }}' && !@.metadata.deletionTimestamp]
        present: false
        message: Pod `${{ app }}` still exists.
      - id: served
        goal: The Service returns the same page, from the Deployment's Pods
        needs: [same-service, gone]
        points: 2
        within: 6
        parts:
          - object: deployment/${{ app }}
            reveal: false
            all_of:
              - path: $.spec.template.metadata.labels
                contains: {app: "${{ app }}", tier: "${{ tier }}"}
                message: The Pod template has the labels `{found}`. The Service selects `app=${{ app }},tier=${{ tier }}`.
              - path: $.spec.template.spec.containers[*].ports[?@.name=='http']
                message: The Pod template has no port named `http`. The Service uses that name as its target port.
              - path: $.spec.template.spec.containers[*].ports[?@.name=='http'].containerPort
                match: any
                equals: 8080
                message: The port named `http` is {found}. In the old Pod, it was 8080.
          - request: {url: "http://${{ app }}/", count: 3}
            path: $.body
            matches: ^edition ${{ edition }} from ${{ app }}-\S+\s*$
            message: The Service returns `{found}`. It must return `edition ${{ edition }} from` and the name of a Pod of the Deployment.
          - object: configmap/${{ app }}-site
            path: $.data['default.conf']
            default: ""
            contains: [listen 8080, "edition ${{ edition }} from $hostname"]
            reveal: false
            message: ConfigMap `${{ app }}-site` has been changed, so a new Pod would not serve the same page on port 8080.

accepted:
  - changes: ["deployment/${{ app }} spec.selector.matchLabels*: dropped"]
    reason: The Deployment may select its Pods by either label.
  - changes:
      - "deployment/${{ app }} spec.template.spec.volumes[kube-api-access-*"
      - "deployment/${{ app }} *.volumeMounts[/var/run/secrets/kubernetes.io/serviceaccount]*"
      - "deployment/${{ app }} spec.template.spec.tolerations*"
      - "deployment/${{ app }} spec.template.spec.enableServiceLinks: *"
      - "deployment/${{ app }} spec.template.spec.preemptionPolicy: dropped"
      - "deployment/${{ app }} spec.template.spec.priority: dropped"
      - "deployment/${{ app }} spec.template.spec.serviceAccountName: dropped"
    reason: The cluster added these to the old Pod. The task does not ask for them.
  - changes: ["deployment/${{ app }} spec.template.spec.terminationGracePeriodSeconds: *"]
    reason: The task lists what the new Pods must have, and the grace period is not in that list.
  - changes: ["configmap/${{ app }}-site: touched"]
    reason: A label on the ConfigMap does not change the page.
