format: 1
activity: mend
difficulty: practice
minutes: 7
competencies: [images, debugging, security-contexts]
docs:
  Define a Command and Arguments for a Container: https://kubernetes.io/docs/tasks/inject-data-application/define-command-argument-container/
  Configure a Security Context for a Pod or Container: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
  Images: https://kubernetes.io/docs/concepts/containers/images/
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [registry]}

values:
  ns: {one_of: [amber, agate, azure, auburn]}
  app: {one_of: [greeter, doorbell, usher, porter]}
  uid: {between: [20001, 20099]}
  word: {token: 5}
  greeting: {formula: "'welcome-' ~ word"}
  repository: {formula: "'registry.lab.test/' ~ ns ~ '/' ~ app"}

setup:
  - script: publish.sh
  - apply: app.yaml
  - wait: {object: pods, path: "$[?@.status.containerStatuses[0].state.waiting.reason=='CreateContainerConfigError']"}

steps:
  - id: image
    checks:
      - id: script
        goal: The script has not changed
        guard: true
        unchanged: {files: [images-wrong-start/serve.sh]}
      - id: dockerfile
        goal: The Dockerfile has been updated
        guard: true
        file: images-wrong-start/Dockerfile
        format: text
        not: {matches: '\nUSER app\nENTRYPOINT sh /app/serve\.sh\nCMD \["hello"\]\s*$'}
        message: "`images-wrong-start/Dockerfile` still has its faults, so the next build would have them too."
      - id: user
        goal: Version 1.1 is in the registry, and the kubelet can verify that it runs as user ${{ uid }}
        built_image: {name: "${{ repository }}:1.1", pushed: true}
        path: $.user
        matches: ^${{ uid }}(:|$)
        message: The user of version 1.1 in the registry is `{found}`. The task asks for user ID ${{ uid }}, in a form that the kubelet can verify.
      - id: arguments
        goal: It passes its arguments to the script, and its default argument is `hello`
        built_image: {name: "${{ repository }}:1.1", pushed: true}
        reveal: false
        all_of:
          - path: $.entrypoint
            message: The entrypoint of version 1.1 in the registry is `{found}`, so the script does not get all the arguments.
            any_of:
              - all_of:
                  - {path: "$[0]", present: true}
                  - not: {path: "$[1]", matches: "^-[a-z]*c[a-z]*$"}
              # With `sh -c`, the word after the script is $0, and the others are "$@".
              - all_of:
                  - {path: "$[2]", matches: '\$\{?[@*]'}
                  - any_of: [{path: "$[3]", present: true}, {path: "$[2]", matches: '\$\{?0'}]
          - path: $.entrypoint
            not: {any_of: [{contains: hello}, {one_of: [[sh], [/bin/sh]]}]}
            message: The entrypoint of version 1.1 in the registry is `{found}`. It should start the script, with no greeting.
          - path: $.cmd
            equals: [hello]
            message: The `CMD` of version 1.1 in the registry is `{found}`. The task asks for the one argument `hello`.

  - id: deployment
    checks:
      - id: non-root
        goal: The container still has `runAsNonRoot`, and the other settings of the Deployment have not changed
        guard: true
        parts:
          - object: deployment/${{ app }}
            path: $.computed.containers[0].securityContext.runAsNonRoot
            default: false
            equals: true
            message: For the container, `runAsNonRoot` is now {found}. It must stay true.
          - unchanged:
              objects: ["deployment/${{ app }}"]
              except:
                - $.spec.template.spec.containers[*]['image','command','args','env','envFrom']
                - $.spec.template.spec.containers[*].securityContext['runAsNonRoot','runAsUser']
                - $.spec.template.spec.securityContext['runAsNonRoot','runAsUser']
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[0].imagePullPolicy
            equals: Always
            message: The container's `imagePullPolicy` is now `{found}`. It must stay `Always`.
      - id: by-the-image
        goal: Deployment `${{ app }}` uses version 1.1, and does not override the entrypoint or the user
        object: deployment/${{ app }}
        all_of:
          - {path: "$.spec.template.spec.containers[0].image", image: "${{ repository }}:1.1"}
          - path: $.spec.template.spec.containers[0].command
            present: false
            message: The container has a `command`, which overrides the entrypoint of the image.
          - path: $.spec.template.spec.securityContext.runAsUser
            present: false
            message: The security context of the Pod has `runAsUser`, which overrides the user of the image.
          - path: $.spec.template.spec.containers[0].securityContext.runAsUser
            present: false
            message: The security context of the container has `runAsUser`, which overrides the user of the image.
      - id: ready
        goal: Its Pod is Ready
        needs: [by-the-image]
        healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 15}
      - id: greets
        goal: It serves the greeting `${{ greeting }}`, as user ${{ uid }}
        needs: [ready]
        within: 4
        request: {url: "http://${{ app }}:8080/", to: "deployment/${{ app }}"}
        path: $.body
        formula: value | trim
        equals: ${{ greeting }} from user ${{ uid }}
        reveal: false
        message: The Pod serves `{found}`. The task asks for `${{ greeting }} from user ${{ uid }}`.
        hint: The script uses the arguments of the container as its greeting.
