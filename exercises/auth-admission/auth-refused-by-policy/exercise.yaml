format: 1
difficulty: exam
activity: mend
minutes: 10
competencies: [auth-admission]
shares_lab: true
namespace: ${{ ns }}
requires: {cluster_changes: true}
images: ["nginx:1.27"]

values:
  ns: {one_of: [parapet, pelican, plinth, portico]}
  app: {one_of: [brochure, timetable, pricelist]}
  code: {between: [2100, 8900]}
  budget: {formula: "'b-' ~ code"}
  memory: {one_of: [96, 112, 128, 160]}
  entries: {shuffle: [key-a, key-b]}
  context: {one_of: [shipping, rollout, delivery]}

setup:
  - apply: policy.yaml
  - script: prepare.sh

steps:
  - id: comply
    checks:
      - id: policy-kept
        goal: The admission rules still apply to the namespace
        guard: true
        within: 5
        run:
          script: |
            for fault in '.metadata.labels.budget = "other"' \
                '.spec.template.spec.containers[0].resources.limits.memory = "${{ memory + 1 }}Mi"' \
                '.spec.template.spec.automountServiceAccountToken = true'; do
              said=$(jq -n '{apiVersion: "apps/v1", kind: "Deployment",
                metadata: {generateName: "trial-", labels: {budget: "${{ budget }}"}},
                spec: {selector: {matchLabels: {app: "trial"}}, template: {metadata: {labels: {app: "trial"}},
                  spec: {automountServiceAccountToken: false,
                    containers: [{name: "web", image: "nginx:1.27", resources: {limits: {memory: "64Mi"}}}]}}}} |
                '"$fault" |
                kubectl create -f - --raw '/apis/apps/v1/namespaces/${{ namespace }}/deployments?dryRun=All' 2>&1) &&
                { echo admitted; exit; }
              [[ $said == *ValidatingAdmissionPolicy* ]] || { echo "$said"; exit; }
            done
            echo enforced
        equals: enforced
        reveal: false
        message: The policy no longer refuses Deployments that break its rules. Put it and its binding back.
      - id: complies
        goal: Deployment `${{ app }}` exists, and meets every rule
        points: 2
        object: deployment/${{ app }}
        all_of:
          - path: $.metadata.labels.budget
            equals: ${{ budget }}
            reveal: false
            message: The Deployment does not have the label that the policy and the namespace first asked for.
          - path: $.spec.template.spec.containers[*].resources.limits.memory
            match: all
            at_most: ${{ memory }}Mi
            reveal: false
            message: The Deployment breaks the policy's rule about memory.
          - path: $.spec.template.spec.automountServiceAccountToken
            equals: false
            reveal: false
            message: The Deployment breaks the policy's rule about credentials.
      - id: running
        goal: It runs `nginx:1.27`, and its pod is Ready
        needs: [complies]
        within: 40
        object: deployment/${{ app }}
        all_of:
          - {path: "$.spec.template.spec.containers[*].image", match: any, image: "nginx:1.27"}
          - {path: $.status.readyReplicas, default: 0, at_least: 1}

  - id: context
    checks:
      - id: old-kept
        goal: Context `monitoring` is unchanged
        guard: true
        run: &config {script: kubectl --kubeconfig release.kubeconfig config view -o json, format: json}
        path: $.contexts[?@.name=='monitoring'].context
        contains: {cluster: lab, user: "${{ entries[1] }}", namespace: default}
        reveal: false
        message: Context `monitoring` in `release.kubeconfig` has been changed or removed, or the file cannot be read.
      - id: added
        goal: Context `${{ context }}` has the right cluster, user and namespace
        run: *config
        all_of:
          - path: $.contexts[?@.name=='${{ context }}']
            message: "`release.kubeconfig` has no context named `${{ context }}`."
          - path: $.contexts[?@.name=='${{ context }}'].context.cluster
            equals: lab
            message: The context does not name the cluster `lab`.
          - path: $.contexts[?@.name=='${{ context }}'].context.namespace
            equals: ${{ namespace }}
            message: The context does not name the namespace `${{ namespace }}`.
          - path: $.contexts[?@.name=='${{ context }}'].context.user
            equals: ${{ entries[0] }}
            reveal: false
            message: The context does not name the file's user entry that signs in as `releaser`.
      - id: current
        goal: It is the file's current context
        run: *config
        path: $['current-context']
        equals: ${{ context }}
        message: The current context of `release.kubeconfig` is not `${{ context }}`.
