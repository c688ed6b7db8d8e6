format: 1
activity: mend
difficulty: practice
minutes: 7
competencies: [images, debugging, security-contexts]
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
      - id: user
        goal: Version 1.1 is in the registry, and the kubelet can tell that it runs as user ${{ uid }}
        python: has_the_user
      - id: arguments
        goal: It hands its arguments to the script, and `hello` if it is given none
        python: passes_arguments

  - id: deployment
    checks:
      - id: non-root
        goal: The pods are still forbidden to run as root
        guard: true
        object: deployment/${{ app }}
        path: $.spec.template.spec
        message: The container is no longer bound by `runAsNonRoot`.
        any_of:
          - {path: "$.containers[0].securityContext.runAsNonRoot", equals: true}
          - all_of:
              - {path: $.securityContext.runAsNonRoot, equals: true}
              - {path: "$.containers[0].securityContext.runAsNonRoot", default: true, equals: true}
      - id: by-the-image
        goal: Deployment `${{ app }}` uses version 1.1, and lets it choose the program and the user
        object: deployment/${{ app }}
        path: $.spec.template.spec
        all_of:
          - {path: "$.containers[0].image", image: "${{ repository }}:1.1"}
          - path: $.containers[0].command
            present: false
            message: The Deployment puts a program of its own in the place of the image's. Look at its container.
          - path: $.securityContext.runAsUser
            present: false
            message: The pod's security context overrides the image's user.
          - path: $.containers[0].securityContext.runAsUser
            present: false
            message: The container's security context overrides the image's user.
      - id: ready
        goal: Its pod is Ready
        needs: [by-the-image]
        healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 15}
      - id: greets
        goal: It serves the greeting `${{ greeting }}`, as user ${{ uid }}
        needs: [ready]
        within: 4
        exec: {object: "deployment/${{ app }}", command: [wget, -qO-, "http://127.0.0.1:8080/"]}
        equals: ${{ greeting }} from user ${{ uid }}
        reveal: false
        hint: The greeting is whatever the container is given as its arguments.
