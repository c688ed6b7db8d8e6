format: 1
difficulty: exam
activity: build
minutes: 6
competencies: [configmaps, volumes, services]
shares_lab: true
namespace: ${{ ns }}
images: ["nginx:1.27"]
docs:
  ConfigMaps: https://kubernetes.io/docs/concepts/configuration/configmap/
  Configure a Pod to Use a ConfigMap: https://kubernetes.io/docs/tasks/configure-pod-container/configure-pod-configmap/
  Service: https://kubernetes.io/docs/concepts/services-networking/service/

values:
  ns: {one_of: [alder-team, aspen-team, birch-team]}
  app: {one_of: [status-page, notice-page, outage-page]}
  map: {one_of: [server-block, site-config, virtual-host]}
  port: {between: [8100, 8900]}
  edition: {token: 6}

setup:
  - apply: app.yaml
  - wait: {object: "deployment/${{ app }}", path: $.status.readyReplicas, equals: 1}

steps:
  - id: create
    checks:
      - id: content
        goal: ConfigMap `${{ map }}` has the content of the file under the key `default.conf`, and no other key
        object: configmap/${{ map }}
        all_of:
          - path: $.data['default.conf']
            message: The ConfigMap has no key `default.conf`.
          - path: $.data['default.conf']
            formula: value.split() | join(' ')
            equals: server { listen ${{ port }}; location / { return 200 "status ${{ edition }}"; } }
            reveal: false
            message: The key `default.conf` holds `{found}`. That is not the content of `site.conf`.
          - path: $['data', 'binaryData'].*
            count: 1
            message: The ConfigMap has {found} keys. It must have only `default.conf`.
      - id: immutable
        goal: The ConfigMap is immutable
        object: configmap/${{ map }}
        path: $.immutable
        default: false
        equals: true

  - id: mount
    checks:
      - id: mounted
        goal: Container `nginx` has the ConfigMap as the directory `/etc/nginx/conf.d`, and its Pod is Ready
        points: 2
        parts:
          - object: deployment/${{ app }}
            reveal: false
            all_of:
              - path: $.computed.containers[?@.name=='nginx'].mounts['/etc/nginx/conf.d']
                message: Container `nginx` has no volume mounted at `/etc/nginx/conf.d`.
          - references:
              object: deployment/${{ app }}
              container: nginx
              files: {/etc/nginx/conf.d/default.conf: "configmap/${{ map }}/default.conf"}
          - healthy: {object: "deployment/${{ app }}", seconds: 0}

  - id: service
    checks:
      - id: answers
        goal: Port 80 of Service `${{ app }}` answers with the text from the new configuration
        points: 2
        within: 5
        request: {url: "http://${{ app }}:80/"}
        path: $.body
        contains: status ${{ edition }}
        reveal: false
        message: The Service answers, but not with the text that `site.conf` sets.
