format: 1
difficulty: practice
activity: mend
minutes: 7
competencies: [configmaps, debugging]
docs:
  Configure a Pod to Use a ConfigMap: https://kubernetes.io/docs/tasks/configure-pod-container/configure-pod-configmap/
  Volumes: https://kubernetes.io/docs/concepts/storage/volumes/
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
        goal: The ConfigMaps and the image are unchanged, and no value has been copied into the Deployment
        guard: true
        parts:
          - unchanged: {objects: [configmap/broker, configmap/defaults, configmap/production]}
          - unchanged:
              objects: ["deployment/${{ worker }}"]
              only: ["$.spec.template.spec.containers[?@.name=='app'].image"]
          - object: deployment/${{ worker }}
            path: >-
              $.spec.template.spec.containers[*].env[?@.value=='jobs-${{ suffix }}'
              || @.name=='BATCH_SIZE' && @.value=='${{ batch }}' || @.name=='RETRIES' && @.value=='${{ retries }}'].name
            match: all
            default: ""
            equals: ""
            message: The value of `{found}` is typed into the Deployment. It must come from its ConfigMap.
      - id: queue
        goal: "`${{ worker }}` runs, and gets the name of its queue from `broker`"
        within: 10
        parts:
          - healthy: {object: "deployment/${{ worker }}", seconds: 0}
          - exec: {object: "deployment/${{ worker }}", container: app, command: [sh, -c, 'echo "QUEUE=$QUEUE"']}
            equals: QUEUE=jobs-${{ suffix }}
            reveal: false
            message: The container has `{found}`. `QUEUE` must be the name of the jobs queue from ConfigMap `broker`.
          - references:
              object: deployment/${{ worker }}
              container: app
              variables: {QUEUE: "configmap/broker/${{ key }}"}
      - id: settings
        goal: It gets the settings from `production`, and all other settings from `defaults`
        within: 10
        parts:
          - exec:
              object: deployment/${{ worker }}
              container: app
              command: [sh, -c, 'echo "BATCH_SIZE=$BATCH_SIZE RETRIES=$RETRIES"']
            equals: BATCH_SIZE=${{ batch }} RETRIES=${{ retries }}
            reveal: false
            message: The container has `{found}`. It must have `BATCH_SIZE=${{ batch }} RETRIES=${{ retries }}`.
          - references:
              object: deployment/${{ worker }}
              container: app
              variables: {BATCH_SIZE: configmap/production/BATCH_SIZE, RETRIES: configmap/defaults/RETRIES}

  - id: files
    checks:
      - id: source-kept
        goal: ConfigMap `crawlers` and the image are unchanged, `${{ site }}` still mounts `crawlers`, and nothing is copied
        guard: true
        parts:
          - unchanged: {objects: [configmap/crawlers]}
          - unchanged:
              objects: ["deployment/${{ site }}"]
              only: ["$.spec.template.spec.containers[?@.name=='web'].image"]
          - object: deployment/${{ site }}
            all_of:
              - path: $.computed.containers..[?@.configMap.name=='crawlers']
                match: any
                present: true
                message: No container of `${{ site }}` mounts a volume from ConfigMap `crawlers`.
              - path: "$.spec..[?search(@, 'Disallow: /${{ suffix }}')]"
                present: false
                message: The rules are typed into the Deployment. They must come from ConfigMap `crawlers`.
              - path: $.spec.template.spec..['command','args'][?search(@, '<title>')]
                present: false
                message: A page is typed into a command of the Deployment. The page must come from the image.
          - object: configmaps
            all_of:
              - path: "$[?@.metadata.name!='crawlers' && @.data[?search(@, 'Disallow: /${{ suffix }}')]].metadata.name"
                default: ""
                equals: ""
                message: ConfigMap `{found}` has a copy of the rules. They must come from ConfigMap `crawlers`.
              - path: $[?@.data[?search(@, 'Welcome to nginx')]].metadata.name
                default: ""
                equals: ""
                message: ConfigMap `{found}` has a copy of the welcome page. The page must come from the image.
      - id: home-page
        goal: "`${{ site }}` serves the image's welcome page at `/`"
        points: 2
        within: 10
        parts:
          - healthy: {object: "deployment/${{ site }}", seconds: 0}
          - exec: {object: "deployment/${{ site }}", container: web, command: [curl, -sS, -m, "3", "http://127.0.0.1/"]}
            contains: <title>Welcome to nginx!</title>
            reveal: false
            message: The reply to `/` is not the image's welcome page.
      - id: robots
        goal: It still serves the rules at `/robots.txt`
        guard: true
        within: 5
        exec:
          object: deployment/${{ site }}
          container: web
          command: [curl, -sS, -m, "3", "http://127.0.0.1/robots.txt"]
        contains: "Disallow: /${{ suffix }}"
        message: The reply to `/robots.txt` does not have the rules from ConfigMap `crawlers`.
        hint: Run `ls -l /usr/share/nginx/html` in the container. `robots.txt` must be a file.
      - id: new-pods
        goal: A new Pod of `${{ site }}` serves both too
        guard: true
        needs: [home-page, robots]
        next_pod:
          object: deployment/${{ site }}
          container: web
          command: [curl, -sS, --retry, "8", --retry-delay, "1", --retry-connrefused, "http://127.0.0.1/", "http://127.0.0.1/robots.txt"]
        all_of:
          - contains: Welcome to nginx
            reveal: false
            message: A new Pod does not serve the welcome page. Fix the Pod template, and not only the running Pod.
          - contains: "Disallow: /${{ suffix }}"
            message: A new Pod does not serve the rules at `/robots.txt`. Fix the Pod template, and not only the running Pod.

accepted:
  - changes: ["deployment/${{ worker }}: touched", "deployment/${{ site }}: touched"]
    reason: The task protects the name and image of each container, and leaves the rest of the Deployments free.
