format: 1
difficulty: intro
activity: build
minutes: 8
competencies: [workloads]
docs:
  kubectl explain: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_explain/
  Define Environment Variables for a Container: https://kubernetes.io/docs/tasks/inject-data-application/define-environment-variable-container/
shares_lab: false
namespace: basics
images: ["nginx:1.27"]

values:
  app: {one_of: [blog, forum, shop, wiki]}
  folder: {one_of: [/tmp, /var/log, /usr/share]}
  greeting: {one_of: [hello, welcome, hola, bonjour]}

setup:
  - script: start.sh
  - wait: {healthy: {object: "pod/${{ app }}", seconds: 0}}

steps:
  - id: explain
    checks:
      - id: file
        goal: In `pod.yaml`, the container's working directory is `${{ folder }}`
        file: pod.yaml
        object: pod/${{ app }}
        path: $.spec.containers[0].workingDir
        default: not set
        one_of: ["${{ folder }}", "${{ folder }}/"]
        message: >-
          In the file, the container's working directory is `{found}`. Look for its field in
          `kubectl explain pod.spec.containers`.
      - id: running
        goal: The running Pod has that working directory
        needs: [file]
        parts:
          - &exists
            object: pods
            path: $[?@.metadata.name=='${{ app }}']
            message: There is no Pod named `${{ app }}`. Create it with `kubectl apply -f pod.yaml`.
          - &healthy {healthy: {object: "pod/${{ app }}", seconds: 0, ready_within: 20}}
          - exec: {object: "pod/${{ app }}", command: [pwd]}
            matches: ^${{ folder }}\s*$
            message: In the running Pod, the working directory is `{found}`. Delete the Pod, and apply the file again.

  - id: example
    checks:
      - id: file
        goal: In `pod.yaml`, the container has the variable `GREETING` with the value `${{ greeting }}`
        file: pod.yaml
        object: pod/${{ app }}
        path: $.spec.containers[0].env[?@.name=='GREETING'].value
        default: not set
        equals: ${{ greeting }}
        message: >-
          In the file, the container's variable `GREETING` is `{found}`. It must be `${{ greeting }}`, and its name must
          be in capitals.
      - id: running
        goal: The running Pod has that variable
        needs: [file]
        parts:
          - *exists
          - *healthy
          - exec: {object: "pod/${{ app }}", command: [sh, -c, 'echo "${GREETING-not set}"']}
            matches: ^${{ greeting }}\s*$
            message: In the running Pod, `GREETING` is `{found}`. Delete the Pod, and apply the file again.
