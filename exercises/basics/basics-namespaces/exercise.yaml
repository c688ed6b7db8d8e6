format: 1
difficulty: intro
activity: build
minutes: 5
competencies: [workloads]
docs:
  Namespaces: https://kubernetes.io/docs/concepts/overview/working-with-objects/namespaces/
shares_lab: false
namespace: basics
requires: {cluster_changes: true}
images: ["nginx:1.27"]

values:
  app: {one_of: [reports, payroll, archive, calendar]}
  teams: {shuffle: [team-green, team-red]}
  new: {one_of: [testing, staging, preview, training]}

setup:
  - apply: teams.yaml
  - wait: {healthy: {object: pod/cache, seconds: 0}}
  - wait: {healthy: {object: pod/cache, seconds: 0}, namespace: "${{ teams[1] }}"}

steps:
  - id: find
    checks:
      - id: namespace
        goal: You found the namespace of Pod `${{ app }}`
        label: Namespace
        answer: namespace.txt
        equals: ${{ teams[0] }}
        hint: Look at the first column of `kubectl get pods -A`.

  - id: delete
    checks:
      - id: kept
        goal: Pod `cache` in namespace `basics` still exists
        guard: true
        object: pods
        path: &cache $[?@.metadata.name=='cache' && !@.metadata.deletionTimestamp]
        message: >-
          Pod `cache` in namespace `basics` has been deleted. Without `-n`, kubectl uses the current namespace. Create
          the Pod again with `kubectl run cache --image=nginx:1.27`.
      - id: gone
        goal: Pod `cache` in namespace `${{ teams[1] }}` has been deleted
        namespace: ${{ teams[1] }}
        object: pods
        path: *cache
        present: false
        message: Namespace `${{ teams[1] }}` still has a Pod named `cache`.

  - id: create
    checks:
      - id: namespace
        goal: Namespace `${{ new }}` exists
        object: namespaces
        path: $[?@.metadata.name=='${{ new }}']
        message: There is no namespace named `${{ new }}`. Create it with `kubectl create namespace`.
      - id: pod
        goal: Pod `web` runs `nginx:1.27` in that namespace
        needs: [namespace]
        parts:
          - namespace: ${{ new }}
            object: pods
            path: $[?@.metadata.name=='web']
            message: Namespace `${{ new }}` has no Pod named `web`. Add `-n ${{ new }}` to your `kubectl run` command.
          - namespace: ${{ new }}
            object: pod/web
            path: $.spec.containers[0].image
            image: nginx:1.27
            message: The Pod has the image `{found}`. Delete it, and run it again with `nginx:1.27`.
          - namespace: ${{ new }}
            healthy: {object: pod/web, seconds: 0, ready_within: 20}

accepted:
  - changes: ["pod/web in ${{ new }} metadata.labels*", "pod/web in ${{ new }} spec.containers[web].name: changed"]
    reason: "`kubectl run` chooses the label and the container's name. The task asks for neither."
