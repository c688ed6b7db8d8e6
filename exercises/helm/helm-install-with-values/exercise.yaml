format: 1
difficulty: intro
activity: build
minutes: 7
competencies: [helm]
docs:
  Using Helm: https://helm.sh/docs/intro/using_helm/
  helm install: https://helm.sh/docs/helm/helm_install/
  Values Files: https://helm.sh/docs/chart_template_guide/values_files/
shares_lab: true
namespace: ${{ ns }}
requires: {addons: [charts]}
images: ["lab.test/app:v1", "lab.test/app:v2", "nginx:1.27"]

values:
  ns: {one_of: [ibis, icicle, igloo, indigo]}
  repo: {one_of: [workshop, depot, shelf, pantry]}
  api: {one_of: [tickets, seating, lockers, passes]}
  version: {one_of: ["1.0.0", "1.1.0"]}
  app_version: {formula: "'v1' if version == '1.0.0' else 'v2'"}
  port: {one_of: [8081, 8090, 8800, 9090]}
  site: {one_of: [notices, foyer, bulletin]}
  title: {one_of: [Theatre, Museum, Stadium]}
  hour: {between: [7, 11]}
  text: {formula: "'Open daily, from ' ~ hour ~ ' until sunset'"}

steps:
  - id: repository
    checks:
      - id: added
        goal: Helm has the repository under the name `${{ repo }}`
        run: {script: "helm repo list -o json 2>/dev/null || echo '[]'", format: json}
        hint: "`helm repo list` shows each repository's name and URL."
        all_of:
          - path: $[?@.name=='${{ repo }}']
            present: true
            message: Helm has no repository named `${{ repo }}`.
          - path: $[?@.name=='${{ repo }}'].url
            matches: ^http://charts\.lab\.test(:80)?/*$
            message: Repository `${{ repo }}` has the URL `{found}`. The task asks for `http://charts.lab.test`.

  - id: api
    checks:
      - id: chart
        goal: Release `${{ api }}` is deployed from version ${{ version }} of `webapp`
        helm: {release: "${{ api }}"}
        all_of:
          - {path: $.chart, equals: webapp}
          - {path: $.version, equals: "${{ version }}"}
      - id: values
        goal: Its values set 2 replicas and Service port ${{ port }}, and the other values are the defaults
        parts:
          - helm: {release: "${{ api }}"}
            path: $.values
            all_of:
              - {path: $.replicaCount, equals: 2}
              - {path: $.service.port, equals: "${{ port }}"}
              - reveal: false
                message: The task asks you to leave the other values at their defaults.
                all_of:
                  - {path: $.image.repository, equals: lab.test/app}
                  - {path: $.image.tag, default: "", equals: ""}
                  - {path: $.service.type, default: ClusterIP, equals: ClusterIP}
                  - {path: $.env, default: {}, equals: {}}
                  - {path: $.resources, default: {}, equals: {}}
                  - {path: $.podLabels, default: {}, equals: {}}
                  - {path: $.ingress.enabled, default: false, equals: false}
                  - {path: $.ingress.host, default: "", equals: ""}
          - {object: "deployment/${{ api }}", path: $.spec.replicas, equals: 2}
      - id: answers
        goal: Its Service answers on that port
        needs: [values]
        within: 30
        request: {url: "http://${{ api }}:${{ port }}/"}
        path: $.json.version
        equals: ${{ app_version }}
        reveal: false
        message: The application reports version {found}. Version ${{ version }} of the chart installs ${{ app_version }}.

  - id: site
    checks:
      - id: file
        goal: "`helm-install-with-values/site.yaml` is a values file that changes only the title and the text"
        file: helm-install-with-values/site.yaml
        format: yaml
        hint: Use the same keys as in `helm show values ${{ repo }}/site`.
        all_of:
          - {path: $.page.title, equals: "${{ title }}"}
          - {path: $.page.text, present: true}
          - path: $.page.text
            matches: ^${{ text }}\s*$
            message: The file sets the text `{found}`. The task asks for `${{ text }}`.
          - &site-defaults
            reveal: false
            message: The task asks you to leave the other values at their defaults.
            all_of:
              - {path: $.replicaCount, default: 1, equals: 1}
              - {path: $.image.tag, default: "", equals: ""}
              - {path: $.service.port, default: 80, equals: 80}
      - id: chart
        goal: Release `${{ site }}` is deployed from version 0.1.0 of `site`, with the defaults for the other values
        parts:
          - helm: {release: "${{ site }}"}
            all_of:
              - {path: $.chart, equals: site}
              - {path: $.version, equals: 0.1.0}
          - helm: {release: "${{ site }}"}
            path: $.values
            <<: *site-defaults
      - id: page
        goal: Its values set the title and the text, and its Service serves that page
        needs: [chart]
        within: 30
        parts:
          - helm: {release: "${{ site }}"}
            all_of:
              - {path: $.values.page.title, equals: "${{ title }}"}
              - path: $.values.page.text
                matches: ^${{ text }}\s*$
                message: The release has the text `{found}`. The task asks for `${{ text }}`.
          - request: {url: "http://${{ site }}/"}
            path: $.body
            all_of:
              - {contains: "<title>${{ title }}</title>", reveal: false, message: "The page does not have the title `${{ title }}`."}
              - {contains: "${{ text }}"}

accepted:
  - changes:
      - "helm-install-with-values/site.yaml replicaCount: dropped"
      - "helm-install-with-values/site.yaml image*: dropped"
      - "helm-install-with-values/site.yaml service*: dropped"
    reason: The second solution repeats the chart's defaults in the file. They apply without it too.
