format: 1
difficulty: hard
activity: build
minutes: 9
competencies: [secrets, configmaps, security-contexts, volumes]
shares_lab: true
namespace: ${{ ns }}
images: ["busybox:1.37"]
docs:
  Projected Volumes: https://kubernetes.io/docs/concepts/storage/projected-volumes/
  Distribute Credentials Securely Using Secrets:
    https://kubernetes.io/docs/tasks/inject-data-application/distribute-credentials-secure/
  Configure a Security Context for a Pod or Container:
    https://kubernetes.io/docs/tasks/configure-pod-container/security-context/

values:
  ns: {one_of: [cherry-team, chestnut-team, ebony-team]}
  app: {one_of: [forwarder, collector, publisher]}
  secret: {one_of: [upstream-auth, broker-auth, feed-auth]}
  token: {token: 14}
  uid: {between: [1200, 1800]}
  gid: {between: [5200, 5800]}
  folder: {formula: "'/etc/' ~ app"}

setup:
  - apply: app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: secret
    checks:
      - id: stored
        goal: Secret `${{ secret }}` holds exactly the token, under the key `api-token`
        object: secret/${{ secret }}
        path: $.computed.data['api-token']
        default: ""
        # As JSON, so that the message shows a newline.
        formula: value | tojson
        equals: '"${{ token }}"'
        reveal: false
        message: The key `api-token` holds `{found}`. It must hold exactly `"${{ token }}"`.
      - id: removed
        goal: The container no longer has the variable `API_TOKEN`, and keeps its other variable
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[?@.name=='app'].env[?@.name=='API_TOKEN']
            present: false
            message: The Pod template still sets the variable `API_TOKEN`.
          - &ready
            healthy: {object: "deployment/${{ app }}", seconds: 0}
          - exec: {object: "deployment/${{ app }}", container: app, command: [env]}
            read_as: lines
            reveal: false
            all_of:
              - path: $[?search(@, '${{ token }}')]
                present: false
                message: A variable of the running container still holds the token.
              - path: $[?@=='LOG_LEVEL=info']
                message: The running container no longer has the variable `LOG_LEVEL=info`.

  - id: mount
    checks:
      - id: map-kept
        goal: ConfigMap `settings` is unchanged
        guard: true
        unchanged: {objects: [configmap/settings]}
      - id: files
        goal: "`${{ folder }}` is one projected volume with the two files, and no others"
        points: 3
        parts:
          - object: deployment/${{ app }}
            path: $.computed.containers[?@.name=='app'].mounts['${{ folder }}'].projected
            message: Container `app` has no projected volume mounted at `${{ folder }}`.
          - references:
              object: deployment/${{ app }}
              container: app
              files: >-
                ${{ {folder ~ '/app.conf': 'configmap/settings/production.conf', folder ~ '/auth/token': 'secret/' ~ secret ~ '/api-token'} }}
          - object: deployment/${{ app }}
            path: $.computed.containers[?@.name=='app'].mounts[?@.mountPath=='${{ folder }}/app.conf' || search(@.mountPath, '^${{ folder }}/auth')].mountPath
            default: ""
            equals: ""
            message: The container has another mount at `{found}`. Both files must come from the one volume.
          - *ready
          - exec:
              object: deployment/${{ app }}
              container: app
              command: [sh, -c, "cd ${{ folder }} && find -L * -type f | sort | xargs"]
            equals: app.conf auth/token
            reveal: false
            message: The directory has the files `{found}`. It must have only `app.conf` and `auth/token`.

  - id: access
    checks:
      - id: user-kept
        goal: The container has the same user and primary group
        guard: true
        object: deployment/${{ app }}
        path: $.computed.containers[?@.name=='app'].securityContext
        all_of:
          - {path: $.runAsUser, equals: "${{ uid }}"}
          - {path: $.runAsGroup, equals: "${{ uid }}"}
      - id: mode
        goal: The token file has the mode `0440` and the group ${{ gid }}, and the container can read it
        points: 2
        parts:
          - *ready
          - exec: {object: "deployment/${{ app }}", container: app, command: [stat, -L, -c, "mode 0%a and group %g", "${{ folder }}/auth/token"]}
            equals: mode 0440 and group ${{ gid }}
            reveal: false
            message: The token file has {found}. The task asks for mode 0440 and group ${{ gid }}.
          - exec: {object: "deployment/${{ app }}", container: app, command: [wc, -c, "${{ folder }}/auth/token"]}
      - id: other-mode
        goal: "`app.conf` has the mode `0644`"
        parts:
          - *ready
          - exec: {object: "deployment/${{ app }}", container: app, command: [stat, -L, -c, "0%a", "${{ folder }}/app.conf"]}
            equals: "0644"
            message: "`app.conf` has the mode {found}. The task asks for 0644."

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: In the Deployment, the task protects only the container's user, its primary group and its other variable.
