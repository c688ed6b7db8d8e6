format: 1
difficulty: exam
activity: mend
minutes: 10
competencies: [auth-admission]
docs:
  Validating Admission Policy: https://kubernetes.io/docs/reference/access-authn-authz/validating-admission-policy/
  Configure Access to Multiple Clusters: https://kubernetes.io/docs/tasks/access-application-cluster/configure-access-multiple-clusters/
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
        goal: The admission policy, its binding and the namespace's labels are unchanged
        guard: true
        parts:
          - unchanged:
              objects:
                - validatingadmissionpolicy/house-rules-${{ namespace }}
                - validatingadmissionpolicybinding/house-rules-${{ namespace }}
          - unchanged: {objects: ["namespace/${{ namespace }}"], only: [$.metadata.labels]}
      - id: complies
        goal: Deployment `${{ app }}` exists, and follows every rule of the policy
        points: 2
        object: deployment/${{ app }}
        all_of:
          - path: $.metadata.labels.budget
            default: not set
            equals: ${{ budget }}
            reveal: false
            message: The Deployment's label `budget` is {found}. The policy asks for the same value as on the namespace.
          - path: $.spec.template.spec.containers[*].resources.limits.memory
            match: all
            default: not set
            at_most: ${{ memory }}Mi
            reveal: false
            message: A container's memory limit is {found}. That breaks the policy's rule about memory.
          - path: $.spec.template.spec.automountServiceAccountToken
            default: not set
            equals: false
            reveal: false
            message: >-
              `automountServiceAccountToken` in the Pod template is {found}. That breaks the policy's rule about
              credentials.
      - id: running
        goal: The Deployment runs `nginx:1.27`, and its Pod is Ready
        needs: [complies]
        parts:
          - object: deployment/${{ app }}
            path: $.spec.template.spec.containers[*].image
            match: any
            image: nginx:1.27
          - healthy: {object: "deployment/${{ app }}", seconds: 0}

  - id: context
    checks:
      - id: old-kept
        goal: Context `monitoring` and the two user entries are unchanged
        guard: true
        file: release.kubeconfig
        format: yaml
        reveal: false
        all_of:
          - path: $.contexts[?@.name=='monitoring']
            message: "`release.kubeconfig` no longer has the context `monitoring`."
          - path: $.contexts[?@.name=='monitoring'].context
            equals: {cluster: lab, user: "${{ entries[1] }}", namespace: default}
            message: >-
              Context `monitoring` is now `{found}`. It had the cluster `lab`, the user `${{ entries[1] }}` and the
              namespace `default`.
          - path: $.users[?@.name=='${{ entries[0] }}'].user.token
            read_as: jwt
            all_of:
              - path: $.sub
                equals: system:serviceaccount:${{ namespace }}:releaser
                message: The user entry `${{ entries[0] }}` has been changed. It now signs in as `{found}`.
              - formula: exp - iat
                equals: 259200  # as set-up asked
                reveal: false
                message: The user entry `${{ entries[0] }}` has a new token, valid for {found} seconds. It must keep its token.
          - path: $.users[?@.name=='${{ entries[1] }}'].user.token
            read_as: jwt
            all_of:
              - path: $.sub
                equals: system:serviceaccount:${{ namespace }}:observer
                message: The user entry `${{ entries[1] }}` has been changed. It now signs in as `{found}`.
              - formula: exp - iat
                equals: 259200  # as set-up asked
                reveal: false
                message: The user entry `${{ entries[1] }}` has a new token, valid for {found} seconds. It must keep its token.
          - path: $.users[?@.name=='${{ entries[0] }}' || @.name=='${{ entries[1] }}'].user.*
            match: all
            count: 2
            message: The two user entries now have {found} settings in total. Each had only its `token`.
      - id: added
        goal: Context `${{ context }}` has the right cluster, user and namespace
        file: release.kubeconfig
        format: yaml
        all_of:
          - path: $.contexts[?@.name=='${{ context }}']
            message: "`release.kubeconfig` has no context named `${{ context }}`."
          - {path: "$.contexts[?@.name=='${{ context }}'].context.cluster", equals: lab}
          - {path: "$.contexts[?@.name=='${{ context }}'].context.namespace", equals: "${{ namespace }}"}
          - path: $.contexts[?@.name=='${{ context }}'].context.user
            default: ""
            equals: ${{ entries[0] }}
            reveal: false
            message: >-
              The context's user is `{found}`. The task asks for the user entry that signs in as `releaser`.
          - path: $.clusters[?@.name=='lab'].cluster.server
            message: "`release.kubeconfig` no longer has the address of the cluster `lab`."
      - id: current
        goal: Context `${{ context }}` is the file's current context
        file: release.kubeconfig
        format: yaml
        path: $['current-context']
        default: ""
        equals: ${{ context }}
        message: The current context of `release.kubeconfig` is `{found}`. The task asks for `${{ context }}`.

accepted:
  - changes: ["serviceaccount/*: touched", "rolebinding/releaser: touched"]
    reason: The task protects the admission objects and the namespace's labels, and not these.
  - changes:
      - "deployment/${{ app }} *.limits.memory: lowered*"
      - "deployment/${{ app }} *.requests*"
      - "deployment/${{ app }} *.terminationGracePeriodSeconds: *"
    reason: The task prescribes only the name and the image, and the policy allows any lower memory limit.
  - changes: ["release.kubeconfig clusters[lab].cluster.certificate-authority-data: changed"]
    reason: >-
      The task protects the old context and the user entries. The certificate differs from lab to lab, so a check has
      nothing to compare it with.
