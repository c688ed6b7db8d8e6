format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [configmaps, debugging]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37", "nginx:1.27"]

values:
  ns: {one_of: [fig, finch, fjord, flax]}
  worker: {one_of: [packer, sorter, shipper]}
  site: {one_of: [brochure, landing, showroom]}
  key: {one_of: [queue.name, queue_name, queueName]}
  suffix: {token: 5}
  batch: {between: [120, 480]}
  retries: {between: [3, 9]}

setup:
  - apply: apps.yaml
  - wait: {object: "deployment/${{ site }}", path: $.status.readyReplicas, equals: 1}
  - wait:
      object: pods
      path: $[?@.metadata.labels.app=='${{ worker }}'].status.containerStatuses[0].state.waiting.reason
      match: any
      equals: CreateContainerConfigError

steps:
  - id: variables
    checks:
      - id: sources-kept
        goal: The ConfigMaps are unchanged, and no value has been copied out of them
        guard: true
        run:
          script: kubectl get configmap/broker configmap/defaults configmap/production deployment/${{ worker }} -o json
          format: json
        message: One of the three ConfigMaps, or the Deployment, is missing.
        all_of:
          - path: $.items[0]
            formula: data.items() | map('join', '=') | list
            equals: ["${{ key }}=jobs-${{ suffix }}", "dead-letters=failed-${{ suffix }}"]
            message: ConfigMap `broker` has been changed.
          - path: $.items[1].data
            equals: {BATCH_SIZE: "10", RETRIES: "${{ retries }}"}
            message: ConfigMap `defaults` has been changed.
          - path: $.items[2].data
            equals: {BATCH_SIZE: "${{ batch }}"}
            message: ConfigMap `production` has been changed.
          - path: >-
              $.items[3].spec.template.spec.containers[0].env[?@.value=='jobs-${{ suffix }}' || @.value=='${{ batch }}' || @.value=='${{ retries }}']
            present: false
            message: A value from a ConfigMap has been typed into the Deployment.
      - id: queue
        goal: "`${{ worker }}` runs, and has the name of its queue"
        within: 10
        exec: {object: "deployment/${{ worker }}", command: [sh, -c, 'echo "QUEUE=$QUEUE"']}
        equals: QUEUE=jobs-${{ suffix }}
        reveal: false
        message: The container has `{found}`. Compare that with ConfigMap `broker`.
      - id: settings
        goal: It has the production settings, and the defaults for the rest
        within: 10
        exec: {object: "deployment/${{ worker }}", command: [sh, -c, 'echo "BATCH_SIZE=$BATCH_SIZE RETRIES=$RETRIES"']}
        equals: BATCH_SIZE=${{ batch }} RETRIES=${{ retries }}
        reveal: false
        message: The container has `{found}`. Compare that with ConfigMaps `production` and `defaults`.

  - id: files
    checks:
      - id: source-kept
        goal: ConfigMap `crawlers` is unchanged, and `${{ site }}` still uses it
        guard: true
        run: {script: "kubectl get configmap/crawlers deployment/${{ site }} -o json", format: json}
        message: ConfigMap `crawlers`, or the Deployment, is missing.
        all_of:
          - path: $.items[0].data
            equals: {rules: "User-agent: *\nDisallow: /${{ suffix }}\n"}
            message: ConfigMap `crawlers` has been changed.
          - path: $.items[1].spec.template.spec.volumes..configMap.name
            match: any
            equals: crawlers
            message: No volume of `${{ site }}` comes from ConfigMap `crawlers`.
      - id: home-page
        goal: "`${{ site }}` serves the image's page at `/`"
        points: 2
        within: 10
        exec: {object: "deployment/${{ site }}", command: [curl, -sS, -m, "3", "http://127.0.0.1/"]}
        contains: Welcome to nginx
        reveal: false
        message: The reply to `/` is not the image's welcome page. The pod's log says what nginx made of the request.
      - id: robots
        goal: It still serves the rules at `/robots.txt`
        guard: true
        within: 5
        exec: {object: "deployment/${{ site }}", command: [curl, -sS, -m, "3", "http://127.0.0.1/robots.txt"]}
        contains: "Disallow: /${{ suffix }}"
        message: The reply to `/robots.txt` is not the rules. Use `ls -l` on nginx's folder in the container.
