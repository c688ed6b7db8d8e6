format: 1
difficulty: intro
activity: build
minutes: 7
competencies: [helm]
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
  text: {formula: "'Open daily, from ' ~ hour ~ ' until dusk'"}

steps:
  - id: repository
    checks:
      - id: added
        goal: Helm knows the repository as `${{ repo }}`
        run: {script: "helm repo list -o json 2>/dev/null || echo '[]'", format: json}
        all_of:
          - path: $[?@.name=='${{ repo }}']
            present: true
            message: Helm's list has no repository named `${{ repo }}`.
          - path: $[?@.name=='${{ repo }}'].url
            matches: ^http://charts\.lab\.test(:80)?/*$
            message: The repository `${{ repo }}` has the address `{found}`.

  - id: api
    checks:
      - id: chart
        goal: Release `${{ api }}` is deployed from version ${{ version }} of `webapp`
        run: {script: "helm get metadata ${{ api }} -o json", format: json}
        message: Namespace `${{ ns }}` has no release `${{ api }}`.
        all_of:
          - {path: $.chart, equals: webapp, message: "The release comes from chart `{found}`."}
          - {path: $.version, equals: "${{ version }}", message: "The release has version {found} of the chart."}
          - {path: $.status, equals: deployed, reveal: false, message: "The release's status is `{found}`."}
      - id: values
        goal: Its values ask for 2 replicas, and Service port ${{ port }}
        run: {script: "helm get values ${{ api }} --all -o json", format: json}
        message: Namespace `${{ ns }}` has no release `${{ api }}`.
        all_of:
          - path: $.replicaCount
            equals: 2
            message: By the release's values, the number of replicas is {found}. Use the chart's own key for it.
          - path: $.service.port
            equals: ${{ port }}
            message: By the release's values, the Service's port is {found}. Use the chart's own key for it.
      - id: answers
        goal: Its Service answers on that port
        needs: [values]
        within: 30
        request: {url: "http://${{ api }}:${{ port }}/"}
        path: $.json.version
        equals: ${{ app_version }}
        reveal: false
        message: The application reports version {found}, which is not the one that this chart version comes with.

  - id: site
    checks:
      - id: file
        goal: "`helm-install-with-values/site.yaml` holds the title and the text, as the chart's values"
        file: helm-install-with-values/site.yaml
        format: yaml
        all_of:
          - path: $.page.title
            equals: ${{ title }}
            message: The file does not give the title under the key that the chart reads. See its default values.
          - path: $.page.text
            contains: ${{ text }}
            message: The file does not give the whole text under the key that the chart reads.
      - id: chart
        goal: Release `${{ site }}` is deployed from version 0.1.0 of `site`
        run: {script: "helm get metadata ${{ site }} -o json", format: json}
        message: Namespace `${{ ns }}` has no release `${{ site }}`.
        all_of:
          - {path: $.chart, equals: site, message: "The release comes from chart `{found}`."}
          - {path: $.version, equals: 0.1.0, message: "The release has version {found} of the chart."}
          - {path: $.status, equals: deployed, reveal: false, message: "The release's status is `{found}`."}
      - id: page
        goal: Its Service serves that page
        needs: [chart]
        within: 30
        request: {url: "http://${{ site }}/"}
        path: $.body
        contains: ["<title>${{ title }}</title>", "${{ text }}"]
        reveal: false
        message: "The page lacks the title or the text. It is: {found}"
