format: 1
activity: mend
difficulty: exam
minutes: 7
competencies: [volumes, secrets, configmaps, debugging]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27"]
docs:
  Volumes: https://kubernetes.io/docs/concepts/storage/volumes/
  Secrets: https://kubernetes.io/docs/concepts/configuration/secret/

values:
  ns: {one_of: [campus-apps, college-apps, school-apps]}
  app: {one_of: [portal, intranet, homepage]}
  key: {one_of: [api-token, access-token, portal-token]}
  limit: {one_of: [40Mi, 60Mi, 80Mi]}
  token: {token: 10}
  notice: {token: 6}

setup:
  - apply: app.yaml
  - wait: {object: pods, path: "$[?@.spec.nodeName]"}

steps:
  - id: start
    checks:
      - id: sources
        goal: The Secret and the ConfigMap have not changed
        guard: true
        unchanged: {objects: [secret/site-credentials, configmap/site-notice]}
      - id: token
        goal: The Pod is running, and `/etc/site` has only the file `token`, from the Secret
        parts:
          - references: {object: "deployment/${{ app }}", files: {/etc/site/token: "secret/site-credentials/${{ key }}"}}
          - healthy: {object: "deployment/${{ app }}", seconds: 0, ready_within: 10}
          - exec: {object: "deployment/${{ app }}", command: [ls, /etc/site]}
            equals: token
            message: "`/etc/site` contains `{found}`. It must contain only `token`."

  - id: pages
    checks:
      - id: both
        goal: nginx serves the image's own page at `/`, and the notice from the ConfigMap at `/notice.html`
        needs: [start/token]
        points: 2
        within: 3
        parts:
          - references:
              object: deployment/${{ app }}
              files: {/usr/share/nginx/html/notice.html: configmap/site-notice/notice.html}
          - exec: {object: "deployment/${{ app }}", command: [curl, -s, -m, "3", "http://127.0.0.1/"]}
            contains: Welcome to nginx
            reveal: false
            message: The reply to `/` is not the welcome page of the image. List `/usr/share/nginx/html` in the container.
          - exec: {object: "deployment/${{ app }}", command: [curl, -s, -m, "3", "http://127.0.0.1/notice.html"]}
            contains: notice ${{ notice }}
            reveal: false
            message: The reply to `/notice.html` is not the notice from the ConfigMap.

  - id: cache
    checks:
      - id: temporary
        goal: "`/var/cache/site` is a temporary volume on disk, limited to ${{ limit }}, and no host path is left"
        object: deployment/${{ app }}
        all_of:
          - path: $.spec.template.spec.volumes[*].hostPath
            present: false
            message: The Pod template still has a `hostPath` volume.
          - path: $.computed.containers[0].mounts['/var/cache/site'].emptyDir
            message: The container has no `emptyDir` volume at `/var/cache/site`.
            all_of:
              - path: $.sizeLimit
                default: not set
                quantity: ${{ limit }}
                message: The size limit of the volume is {found}. The task asks for ${{ limit }}.
              - path: $.medium
                default: ""
                equals: ""
                message: The medium of the volume is `{found}`. The task asks for the disk of the node.

accepted:
  - changes: ["deployment/${{ app }}: touched"]
    reason: The task protects only the Secret and the ConfigMap.
